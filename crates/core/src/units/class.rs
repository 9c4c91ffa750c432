//! Classes of units, and the strips that a unit falls into.
//!
//! A *class* is the units with one number of odd rows. They put the same number of queens on each
//! colour, and have the same column sets. A *strip* is one unit on one set of even columns.

use super::columns::{ColumnSet, column_sets};
use super::crowding::{least_spread, spread};
use super::{EVEN, Lines, ODD, Unit};

/// The colours. Light squares have a row and a column of the same parity.
pub(crate) const LIGHT: usize = 0;
pub(crate) const DARK: usize = 1;

/// What the units with one number of odd rows have in common.
#[derive(Clone, Debug)]
pub(crate) struct Class {
    pub lines: Lines,
    /// The number of odd rows that the light queens take, which names the class.
    pub odd_rows: u32,
    /// The colour with more queens, or the light one if they have as many.
    pub fuller: usize,
    /// The light queens' sets of even columns, then of odd columns, each by rising rank.
    pub column_sets: [Vec<ColumnSet>; 2],
    /// Entry i is the widest spread of the fuller colour's columns in the first i + 1 sets.
    widest: [Vec<u32>; 2],
}

impl Class {
    pub fn new(lines: Lines, odd_rows: u32) -> Self {
        let light = [odd_rows + lines.size % 2, odd_rows];
        let fuller = if 2 * (light[EVEN] + light[ODD]) < lines.size { DARK } else { LIGHT };
        let column_sets = [EVEN, ODD].map(|parity| column_sets(lines, parity, light[parity]));
        let mut class = Self { lines, odd_rows, fuller, column_sets, widest: Default::default() };
        class.widest = [EVEN, ODD].map(|parity| {
            let spreads = class.column_sets[parity].iter();
            let widest_so_far = |widest: &mut u32, set: &ColumnSet| {
                *widest = class.fuller_spread(set.columns, parity).max(*widest);
                Some(*widest)
            };
            spreads.scan(0, widest_so_far).collect()
        });
        class
    }

    /// The lines of one parity that a colour takes, given those that the light queens take.
    pub fn lines_of(&self, colour: usize, light_lines: u32, parity: usize) -> u32 {
        if colour == LIGHT { light_lines } else { light_lines ^ self.lines.all(parity) }
    }

    /// How many queens a colour has on even columns, and on odd ones.
    pub fn queens(&self, colour: usize) -> [u32; 2] {
        let light = [self.odd_rows + self.lines.size % 2, self.odd_rows];
        [EVEN, ODD].map(|of| self.lines_of(colour, (1 << light[of]) - 1, of).count_ones())
    }

    /// The column sets of one parity that have a weight in a unit with these even rows.
    pub fn kept(&self, even_rows: u32, parity: usize) -> &[ColumnSet] {
        let sets = &self.column_sets[parity];
        &sets[..sets.partition_point(|set| set.rank <= even_rows)]
    }

    /// The spread of the fuller colour's lines of one parity, given the light queens' lines.
    pub fn fuller_spread(&self, light_lines: u32, parity: usize) -> u32 {
        spread(self.lines, self.lines_of(self.fuller, light_lines, parity), parity)
    }

    /// The least spread of its even columns that leaves the fuller colour room in a unit.
    pub fn least_even_spread(&self, unit: Unit) -> u32 {
        let [even_rows, odd_rows] = [EVEN, ODD].map(|of| self.fuller_spread(unit.rows[of], of));
        let others = even_rows + odd_rows + self.widest_kept(unit, ODD);
        least_spread(self.queens(self.fuller).iter().sum()).saturating_sub(others)
    }

    /// Whether the crowding bound leaves the unit a strip. If not, its value is 0.
    pub fn has_room(&self, unit: Unit) -> bool {
        self.least_even_spread(unit) <= self.widest_kept(unit, EVEN)
    }

    fn widest_kept(&self, unit: Unit, parity: usize) -> u32 {
        let kept = self.kept(unit.rows[EVEN], parity).len();
        self.widest[parity][..kept].last().copied().unwrap_or(0)
    }

    /// The even column sets of a unit's strips, without those that the crowding bound rules out.
    pub fn strips(&self, unit: Unit) -> impl Iterator<Item = &ColumnSet> {
        let least = self.least_even_spread(unit);
        let has_room = move |set: &&ColumnSet| self.fuller_spread(set.columns, EVEN) >= least;
        self.kept(unit.rows[EVEN], EVEN).iter().filter(has_room)
    }

    /// A colour's rows in the order of the search: those whose queens stand on even columns, then
    /// the others. The central ones of each kind come first, since they attack the most squares.
    pub fn rows(&self, unit: Unit, colour: usize) -> impl Iterator<Item = StripRow> {
        let size = self.lines.size;
        let outwards =
            move |i: u32| if (size + i) % 2 == 1 { (size + i) / 2 } else { (size - 1 - i) / 2 };
        [EVEN, ODD].into_iter().flat_map(move |column_parity| {
            let parity = column_parity ^ colour;
            let set = self.lines_of(colour, unit.rows[parity], parity);
            let is_taken =
                move |row: &u32| *row as usize % 2 == parity && set >> (row / 2) & 1 == 1;
            let column = column_parity as u32;
            (0..size).map(outwards).filter(is_taken).map(move |row| StripRow {
                sum: (row + column) / 2,
                difference: (size - 1 - row + column) / 2,
            })
        })
    }
}

/// A row of one colour, told by the two diagonals of its first square. Each colour numbers its own
/// diagonals from 0, so the square in column i of the row's parity lies on `sum + i` and
/// `difference + i`, which are below 30.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct StripRow {
    pub sum: u32,
    pub difference: u32,
}
