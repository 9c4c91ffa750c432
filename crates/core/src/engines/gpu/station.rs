//! What a card's feeder works with.

use std::collections::{HashMap, HashSet};

use super::classes::Classes;
use super::shaders::{ShaderKey, Shaders};
use super::throttle::Throttle;
use crate::runtime::Cancel;
use crate::units::{Backend, Span};

/// What the feeders of one call share.
#[derive(Clone, Copy)]
pub(super) struct Supply<'a> {
    pub classes: &'a Classes,
    pub cpu: &'a dyn Backend,
    pub stop: &'a Cancel,
    /// Gives the next span and its number, until there is none.
    pub next_span: &'a (dyn Fn() -> Option<(usize, Span)> + Sync),
}

/// A card, and what it keeps from one call to the next.
pub(super) struct Station {
    pub shaders: Shaders,
    pub history: History,
}

#[derive(Default)]
pub(super) struct History {
    /// The shaders that have passed their trials.
    pub passed: HashSet<ShaderKey>,
    pub throttles: HashMap<ShaderKey, Throttle>,
    /// Tests look at these counts of lost dispatches and of strips whose frontier overflowed.
    pub losses: u64,
    pub overflows: u64,
}
