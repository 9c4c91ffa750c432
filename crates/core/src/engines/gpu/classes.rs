//! The classes of one board, as the shader sees them.

use std::sync::OnceLock;

use crate::runtime::Random;
use crate::units::{Class, EVEN, ODD, Scheme, Unit};

/// A class's shader is fitted to this many of its units at most.
const SAMPLED_UNITS: u64 = 2000;

pub(super) struct Classes {
    pub scheme: Scheme,
    by_odd_rows: Vec<OnceLock<GpuClass>>,
}

pub(super) struct GpuClass {
    pub class: Class,
    /// The shader's `ColumnSet` for each of the class's sets of even columns.
    pub set_words: Vec<u32>,
    /// The fuller colour's spread in each of those sets. A card takes millions of strips a second,
    /// which leaves no time to work it out for each.
    spreads: Vec<u32>,
}

impl Classes {
    pub fn new(scheme: Scheme) -> Self {
        let by_odd_rows = (0..=scheme.lines().count(ODD)).map(|_| OnceLock::new()).collect();
        Self { scheme, by_odd_rows }
    }

    pub fn get(&self, odd_rows: u32) -> &GpuClass {
        let make = || GpuClass::new(Class::new(self.scheme.lines(), odd_rows));
        self.by_odd_rows[odd_rows as usize].get_or_init(make)
    }

    /// Random units of a class that the crowding bound leaves some strips. They are always the same.
    pub fn sample(&self, odd_rows: u32) -> Vec<Unit> {
        let [first, end] = [odd_rows, odd_rows + 1].map(|rows| self.scheme.first_with(rows));
        let mut random = Random::new(1);
        let draw =
            |_| self.scheme.units_from(first + random.below((end - first) as usize) as u64).next();
        let draws = (0..SAMPLED_UNITS.min(end - first)).filter_map(draw);
        draws.filter(|&unit| self.get(odd_rows).class.has_room(unit)).collect()
    }
}

impl GpuClass {
    fn new(class: Class) -> Self {
        let (mut set_words, mut spreads) = (Vec::new(), Vec::new());
        for set in &class.column_sets[EVEN] {
            let columns = class.lines_of(class.fuller, set.columns, EVEN);
            set_words.extend([columns, set.rank, set.images.into()]);
            spreads.push(class.fuller_spread(set.columns, EVEN));
        }
        Self { class, set_words, spreads }
    }

    /// The fuller colour, then the emptier.
    pub fn colours(&self) -> [usize; 2] {
        [self.class.fuller, self.class.fuller ^ 1]
    }

    /// The shader needs both colours to have queens on both parities of columns.
    pub fn suits_shader(&self) -> bool {
        self.colours().iter().all(|&colour| !self.class.queens(colour).contains(&0))
    }

    /// The numbers of the column sets of a unit's strips.
    pub fn strips(&self, unit: Unit) -> Vec<u16> {
        if !self.class.has_room(unit) {
            return Vec::new();
        }
        let least = self.class.least_even_spread(unit);
        let kept = &self.spreads[..self.class.kept(unit.rows[EVEN], EVEN).len()];
        (0..).zip(kept).filter(|&(_, &spread)| spread >= least).map(|(set, _)| set).collect()
    }
}
