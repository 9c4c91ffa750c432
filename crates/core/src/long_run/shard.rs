//! Shards: shares of one count, for separate processes.

use std::fmt;

use super::Batches;
use crate::{Cancel, Error, Result};

/// Share `index` of `of`, written `index/of`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Shard {
    pub of: u32,
    pub index: u32,
}

impl Shard {
    pub fn new(index: u32, of: u32) -> Result<Self> {
        match of {
            0 => Err(Error::invalid("a count needs at least one shard")),
            _ if index >= of => Err(Error::invalid(format!(
                "there is no shard {index}/{of}: shards are numbered from 0 to {}",
                of - 1
            ))),
            _ => Ok(Self { index, of }),
        }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (index, of) = text.split_once('/')?;
        Self::new(index.parse().ok()?, of.parse().ok()?).ok()
    }

    /// By batch: the index of the shard that computes it, when there are `of` shards.
    pub fn owners(batches: &Batches, of: u32, cancel: &Cancel) -> Result<Vec<u32>> {
        cancel.poll()?;
        Ok((0..batches.count() as u32).map(|batch| batch % of).collect())
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}
