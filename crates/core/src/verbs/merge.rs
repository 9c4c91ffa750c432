//! Adding up the checkpoints of one count.

use std::fmt::{self, Display};
use std::fs::File;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::board::{Puzzle, Symmetry};
use crate::formats::Report;
use crate::long_run::{CheckpointReader, Ledger};
use crate::runtime::{Call, Cancel, Control, Error, Result, control_setters, getters, memory};
use crate::units::{Batches, Scheme, Shard};
use crate::verbs::symmetry;

/// An error names this many missing ranges or shards, and counts the rest.
const MOST_NAMED: usize = 20;

/// The count that some checkpoints hold between them. [`Merge`] has the options.
///
/// The files may overlap, and are only read. This fails if they are of different boards, if two
/// records disagree, or if any unit is missing; the error names what is. The records of a
/// card that has miscounted are compared with the others, but fill no gap.
pub fn merge(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<u128> {
    Ok(Merge::new(paths).run()?.total())
}

/// A [`merge`] with options.
///
/// The total is checked by counting the half-turn symmetric solutions. That takes seconds at N = 24
/// and minutes at N = 28, and is what the threads and the progress are for.
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Merge<'a> {
    paths: Vec<PathBuf>,
    control: Control<'a>,
}

impl<'a> Merge<'a> {
    /// A merge of these checkpoints.
    pub fn new(paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        let paths = paths.into_iter().map(|path| path.as_ref().to_owned()).collect();
        Self { paths, control: Control::new() }
    }

    control_setters!();

    /// Reads the files, and checks their total.
    pub fn run(self) -> Result<Merged> {
        self.control.run(|call| {
            let mut ledger = read(&self.paths, call)?;
            let origins = ledger.settle(|_| true, &mut call.warn)?;
            let (size, batches) = (ledger.batches.size(), ledger.batches.count());
            let Some(total) = ledger.sum(0..batches) else {
                return Err(Error::checkpoint(describe_gaps(&ledger, &call.cancel)?));
            };
            let total = symmetry::settle(&Puzzle::new(size)?, Symmetry::None, total, false, call)?;
            Ok(Merged {
                size,
                total,
                batches: batches as u64,
                recounted_batches: origins.recounted_batches,
                engine: origins.engine(),
                digits: total.to_string(),
            })
        })
    }
}

fn read(paths: &[PathBuf], call: &mut Call) -> Result<Ledger> {
    if paths.is_empty() {
        return Err(Error::invalid("merge needs at least one checkpoint"));
    }
    let mut merged: Option<(Ledger, &Path)> = None;
    for path in paths {
        let name = path.display();
        let file = File::open(path);
        let file = file.map_err(|cause| Error::io(format_args!("cannot open {name}"), cause))?;
        let mut reader = CheckpointReader::new(&file, path);
        let Some(size) = reader.header()? else {
            (call.warn)(&format!("{name}: this file holds nothing yet"));
            continue;
        };
        let (ledger, first) = match &mut merged {
            Some(merged) => merged,
            None => merged.insert((Ledger::new(Batches::new(Scheme::new(size)))?, path)),
        };
        if size != ledger.batches.size() {
            return Err(Error::checkpoint(format!(
                "{name} is a checkpoint for N = {size}, but {} is one for N = {}; merge one \
                     board at a time",
                first.display(),
                ledger.batches.size()
            )));
        }
        reader.records(ledger, &mut call.warn, &call.cancel)?;
    }
    Ok(merged.ok_or_else(|| Error::checkpoint("none of these files holds a checkpoint"))?.0)
}

/// What some checkpoints hold between them. [`Merge::run`] gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Merged {
    #[serde(rename = "n")]
    size: u32,
    #[serde(rename = "count")]
    total: u128,
    batches: u64,
    recounted_batches: u64,
    engine: String,
    /// The total again, for readers of JSON that round a number past 2^53.
    digits: String,
}

impl Merged {
    getters! {
        /// N, the size of the board.
        size: u32,
        /// The number of solutions.
        total: u128,
        /// How many batches the count has.
        batches: u64,
        /// How many batches two or more runs have computed, which then agree on them.
        recounted_batches: u64,
        /// What made the records, named as by [`Counted::engine`](crate::Counted::engine).
        engine: &str,
    }
}

impl Report for Merged {}

impl Display for Merged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.total.fmt(f)
    }
}

fn describe_gaps(ledger: &Ledger, cancel: &Cancel) -> Result<String> {
    let (batches, gaps) = (&ledger.batches, ledger.gaps()?);
    let mut advice = match ledger.shards.last() {
        Some(&Shard { of, .. }) => {
            let owners = Shard::owners(batches, of, cancel)?;
            let missing = (0..batches.count()).filter(|&batch| ledger.value(batch).is_none());
            let shards = missing.map(|batch| Shard { index: owners[batch], of });
            let mut shards = memory::collect(batches.count(), shards)?;
            shards.sort_unstable();
            shards.dedup();
            format!("finish these shards, or add their files: {}", enumerate(&shards))
        }
        None => "resume the count with its checkpoint".to_owned(),
    };
    for mark in ledger.marks() {
        advice += &format!("; first add the line {mark:?} to each checkpoint that lacks it");
    }
    Ok(format!(
        "the count for N = {} is incomplete: {} of its {} units are missing ({}); {advice}",
        batches.size(),
        gaps.iter().map(|gap| gap.len()).sum::<u64>(),
        batches.scheme().unit_count(),
        enumerate(&gaps)
    ))
}

fn enumerate(items: &[impl Display]) -> String {
    let named: Vec<_> = items.iter().take(MOST_NAMED).map(ToString::to_string).collect();
    match items.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
