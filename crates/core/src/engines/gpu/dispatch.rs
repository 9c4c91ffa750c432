//! What one dispatch is given, and what its results say. strips.wgsl has the other side.

use std::collections::VecDeque;

use super::card::{Card, Commands};
use super::classes::GpuClass;
use crate::runtime::Result;
use crate::units::{EVEN, Unit};

/// A strip's code has its set of columns in this many bits, and its pass above them.
const SET_BITS: u32 = 13;

/// A strip's code has 16 bits for its parcel.
const MOST_PARCELS: usize = 1 << 16;

const UNIT_WORDS: usize = 31;
const TALLY_WORDS: usize = 6;

/// Some strips of one unit.
#[derive(Clone, Debug)]
pub(super) struct Parcel {
    /// The account that the value goes to, and the unit's place in it.
    pub account: u64,
    pub place: usize,
    pub unit: Unit,
    /// There are fewer than 2^16, so the sums of their 16-bit digits fit 32 bits.
    pub strips: Vec<u16>,
}

impl Parcel {
    pub fn new(account: u64, place: usize, unit: Unit, mut sets: Vec<u16>, passes: u32) -> Self {
        let count = sets.len();
        for pass in 1..passes as u16 {
            sets.extend_from_within(..count);
            sets[usize::from(pass) * count..].iter_mut().for_each(|set| *set |= pass << SET_BITS);
        }
        Self { account, place, unit, strips: sets }
    }
}

/// What became of a parcel whose strips all came back.
pub(super) struct ParcelResult {
    /// The sum of the strips that were counted, without the unit's weight.
    pub value: u128,
    /// These strips were not counted, because their frontier outgrew its room.
    pub overflowed: Vec<u16>,
    /// A cell was too large, so the value is wrong.
    pub has_large_cell: bool,
}

pub(super) struct Dispatch {
    pub parcels: Vec<Parcel>,
    pub strips: usize,
}

impl Dispatch {
    /// Takes up to `most` strips from the front of a queue, cutting a parcel if need be.
    pub fn take(queue: &mut VecDeque<Parcel>, most: usize) -> Self {
        let (mut parcels, mut strips) = (Vec::new(), 0);
        while strips < most
            && parcels.len() < MOST_PARCELS
            && let Some(mut parcel) = queue.pop_front()
        {
            if strips + parcel.strips.len() > most {
                let rest = parcel.strips.split_off(most - strips);
                queue.push_front(Parcel { strips: rest, ..parcel });
            }
            strips += parcel.strips.len();
            parcels.push(parcel);
        }
        Self { parcels, strips }
    }

    /// Uploads the dispatch. A workgroup takes at most `each` of its strips.
    pub fn prepare(
        &self,
        card: &Card,
        pipeline: &wgpu::ComputePipeline,
        class: &GpuClass,
        each: u32,
    ) -> Result<Commands> {
        let tally_words = TALLY_WORDS * self.parcels.len();
        let mut work = vec![self.strips as u32, each, 0b111, tally_words as u32];
        let mut units = Vec::with_capacity(UNIT_WORDS * self.parcels.len());
        for (number, parcel) in (0_u32..).zip(&self.parcels) {
            work.extend(parcel.strips.iter().map(|&strip| number << 16 | u32::from(strip)));
            units.push(parcel.unit.rows[EVEN]);
            for colour in class.colours() {
                let rows = class.class.rows(parcel.unit, colour);
                units.extend(rows.map(|row| row.sum | row.difference << 8));
            }
            units.resize(UNIT_WORDS * (number as usize + 1), 0);
        }
        let result_words = 1 + tally_words + self.strips.div_ceil(32);
        let groups = card.sizing.groups.min(self.strips as u32);
        card.prepare(pipeline, [&units, &class.set_words, &work], result_words, groups)
    }

    /// The result of each parcel, or `None` if any strip is not accounted for. Nothing of such a
    /// dispatch is to be trusted.
    pub fn read(&self, words: &[u32]) -> Option<Vec<ParcelResult>> {
        let (tallies, overflows) = words[1..].split_at(TALLY_WORDS * self.parcels.len());
        let has_overflows = overflows.iter().any(|&word| word != 0);
        let mut first = 0;
        let read = |(parcel, tally): (&Parcel, &[u32; TALLY_WORDS])| {
            let [digits @ .., finished, large_cells] = *tally;
            let mut overflowed = Vec::new();
            if has_overflows {
                let marked = (first..).zip(&parcel.strips);
                let marked = marked.filter(|(at, _)| overflows[at / 32] >> (at % 32) & 1 == 1);
                overflowed.extend(marked.map(|(_, strip)| strip));
            }
            first += parcel.strips.len();
            let value = digits.iter().rfold(0, |high, &digit| (high << 16) + u128::from(digit));
            let result = ParcelResult { value, overflowed, has_large_cell: large_cells != 0 };
            (finished as usize == parcel.strips.len()).then_some(result)
        };
        self.parcels.iter().zip(tallies.as_chunks().0).map(read).collect()
    }
}
