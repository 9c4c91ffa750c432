//! Groups whose open squares lie in as many groups of another family.

use super::grouping::{Grouping, Notes, groups};
use super::square_set::SquareSet;
use crate::board::SquareGroup;
use crate::engines::bits::bits;
use crate::engines::search::regions::Pairing;
use crate::runtime::{Result, Watch};

/// Some groups, and the groups that they lie in.
pub(super) type Confinement = (Vec<SquareGroup>, Vec<SquareGroup>);

impl<const WORDS: usize> Grouping<WORDS> {
    /// Another group that holds all the open squares of this one and more, with those further squares.
    pub fn holder(
        &self,
        notes: &Notes<WORDS>,
        group: SquareGroup,
    ) -> Option<(SquareGroup, SquareSet<WORDS>)> {
        let open = self.open(notes, group);
        let first = open.iter().next()?;
        let others = self.families.iter().map(|&family| self.group_of(first, family));
        others
            .filter(|&other| (open - self.members(other)).is_empty())
            .map(|other| (other, self.open(notes, other) - open))
            .find(|(_, rest)| !rest.is_empty())
    }

    pub fn open_in_all(&self, notes: &Notes<WORDS>, all: &[SquareGroup]) -> SquareSet<WORDS> {
        all.iter().fold(SquareSet::EMPTY, |open, &group| open | self.open(notes, group))
    }

    /// Confinements that cross something out. The one of the fewest groups is among them.
    pub fn confinements(
        &self,
        notes: &Notes<WORDS>,
        watch: &mut Watch,
    ) -> Result<Vec<Confinement>> {
        let mut found = Vec::new();
        for &inner in self.families {
            for &outer in self.families.iter().filter(|&&outer| outer != inner) {
                watch.tick(self.size * self.size)?;
                let mut options = vec![0; self.size];
                for square in notes.possible.iter() {
                    options[self.group_of(square, inner).index as usize] |=
                        1 << self.group_of(square, outer).index;
                }
                for tight in tight_sets(&options) {
                    let within = bits(tight).fold(0, |all, at| all | options[at]);
                    found.push((groups(inner, tight).collect(), groups(outer, within).collect()));
                }
            }
        }
        Ok(found)
    }

    /// Takes such steps, and returns false if there is none.
    pub fn cross_confined(&self, notes: &mut Notes<WORDS>, watch: &mut Watch) -> Result<bool> {
        let found = self.confinements(notes, watch)?;
        for (groups, within) in &found {
            notes.cross(self.open_in_all(notes, within) - self.open_in_all(notes, groups));
        }
        Ok(!found.is_empty())
    }
}

/// The least sets of k groups that have k options between them, one of which some other group has too.
fn tight_sets(options: &[u64]) -> Vec<u64> {
    let mut paired = options.to_vec();
    if let Err(crowded) = Pairing::default().narrow(&mut paired) {
        // These have one option too few, so all but any one of them take every option.
        return vec![crowded & (crowded - 1)];
    }
    let having = |options: &[u64], wanted: u64| {
        (0..options.len()).fold(0, |all, at| all | u64::from(options[at] & wanted != 0) << at)
    };
    // Narrowing cuts the groups into parts that share no option. A part that lost none is tight.
    let (mut sets, mut seen) = (Vec::new(), 0_u64);
    for first in 0..options.len() {
        if seen >> first & 1 == 1 {
            continue;
        }
        let (mut part, mut within) = (0, paired[first]);
        while having(&paired, within) != part {
            part = having(&paired, within);
            within = bits(part).fold(0, |all, at| all | paired[at]);
        }
        seen |= part;
        if bits(part).all(|at| options[at] == paired[at]) && having(options, within) != part {
            sets.push(part);
        }
    }
    sets
}
