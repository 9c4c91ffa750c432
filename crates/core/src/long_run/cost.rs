//! What each batch costs, relative to the others.

use super::Batches;
use crate::{Cancel, Result};

/// By batch.
pub(crate) fn batch_costs(batches: &Batches, cancel: &Cancel) -> Result<Vec<f64>> {
    cancel.poll()?;
    Ok((0..batches.count()).map(|batch| batches.span(batch).len() as f64).collect())
}
