//! Shards: shares of one count, for separate processes.

use std::fmt;

use super::{Batches, batch_costs};
use crate::runtime::{Cancel, Error, Result, memory};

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

    /// Returns the index of the shard that computes each batch, when there are `of` shards.
    ///
    /// The dearest batch goes first, to shards 0, 1, ... and then back again. This is frozen, since
    /// the shards of one count may run under different versions of the program.
    pub fn owners(batches: &Batches, of: u32, cancel: &Cancel) -> Result<Vec<u32>> {
        let costs = batch_costs(batches, cancel)?;
        // One integer sorts several times faster than a pair, and no poll can interrupt a sort.
        let key = |(batch, &cost): (usize, &u32)| u64::from(!cost) << 32 | batch as u64;
        let mut by_cost = memory::collect(costs.len(), costs.iter().enumerate().map(key))?;
        by_cost.sort_unstable();
        cancel.poll()?;
        let mut owners = memory::filled(0, by_cost.len())?;
        for (key, owner) in by_cost.into_iter().zip((0..of).chain((0..of).rev()).cycle()) {
            owners[key as u32 as usize] = owner;
        }
        Ok(owners)
    }
}

impl serde::Serialize for Shard {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.of)
    }
}
