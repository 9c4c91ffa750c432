//! Checking and numbering the regions of a board.

use crate::runtime::{Error, Result};

/// The search keeps a row of a region board in one word.
const MAX_SIZE: u32 = u64::BITS;

/// Fails if no board of regions may have this size.
pub(crate) fn regions_fit(size: u32) -> Result<()> {
    Error::if_larger(size, MAX_SIZE, "the regions rules take", "use a smaller board")
}

/// Replaces each label with its rank among the labels.
pub(super) fn numbered(size: u32, labels: impl Iterator<Item = u32>) -> Result<Vec<u32>> {
    regions_fit(size)?;
    let area = (size * size) as usize;
    let labels: Vec<u32> = labels.take(area + 1).collect();
    if labels.len() != area {
        let given = if labels.len() > area { "more".into() } else { labels.len().to_string() };
        return Err(Error::invalid(format!(
            "the {size} x {size} board needs a region for each of its {area} squares, and got {given}"
        )));
    }
    let mut different = labels.clone();
    different.sort_unstable();
    different.dedup();
    if different.len() != size as usize {
        let count = different.len();
        let regions = if count == 1 { "region" } else { "regions" };
        return Err(Error::invalid(format!(
            "this {size} x {size} board has {count} {regions}, but needs {size}, one for each queen"
        )));
    }
    let rank = |label: &u32| different.partition_point(|other| other < label) as u32;
    Ok(labels.iter().map(rank).collect())
}
