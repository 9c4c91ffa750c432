//! The strips that wait for one card, by the shader that they need.

use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};

use super::dispatch::{Dispatch, Parcel};
use super::shaders::ShaderKey;
use crate::units::Unit;

/// Names a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct QueueKey {
    pub shader: ShaderKey,
    /// How often the card has lost a dispatch with these strips.
    pub losses: u32,
}

#[derive(Default)]
struct ParcelQueue {
    parcels: VecDeque<Parcel>,
    strips: usize,
}

/// None of the queues is empty.
#[derive(Default)]
pub(super) struct Queues(BTreeMap<QueueKey, ParcelQueue>);

impl Queues {
    pub fn add(&mut self, key: QueueKey, parcels: impl IntoIterator<Item = Parcel>) {
        for parcel in parcels {
            let queue = self.0.entry(key).or_default();
            queue.strips += parcel.strips.len();
            queue.parcels.push_back(parcel);
        }
    }

    /// Puts parcels at the front of a queue, and returns the number of their strips.
    pub fn add_first(&mut self, key: QueueKey, parcels: Vec<Parcel>) -> usize {
        let later = self.0.remove(&key).unwrap_or_default();
        self.add(key, parcels);
        let strips = self.strips(key);
        self.add(key, later.parcels);
        strips
    }

    /// The queue to serve next, and its first unit. What was lost goes first, then what is oldest.
    pub fn next(&self) -> Option<(QueueKey, Unit)> {
        let fronts = self.0.iter().map(|(&key, queue)| (key, &queue.parcels[0]));
        let next = fronts.min_by_key(|(key, parcel)| (Reverse(key.losses), parcel.account));
        next.map(|(key, parcel)| (key, parcel.unit))
    }

    pub fn strips(&self, key: QueueKey) -> usize {
        self.0.get(&key).map_or(0, |queue| queue.strips)
    }

    pub fn all_strips(&self) -> usize {
        self.0.values().map(|queue| queue.strips).sum()
    }

    pub fn take(&mut self, key: QueueKey, most: usize) -> Dispatch {
        let mut queue = self.0.remove(&key).unwrap_or_default();
        let dispatch = Dispatch::take(&mut queue.parcels, most);
        queue.strips -= dispatch.strips;
        if queue.strips > 0 {
            self.0.insert(key, queue);
        }
        dispatch
    }
}
