//! Scheme 1: how the count of an empty board is cut into units.
//!
//! Checkpoints store the values of units, so nothing in this file may ever change its meaning.
//! docs/internals.md has the definition.

use std::ops::Range;

/// The two kinds of row, and of column. A set of such lines is a mask whose bit i is line
/// 2i + parity.
pub(crate) const EVEN: usize = 0;
pub(crate) const ODD: usize = 1;

/// The rows that the light queens take, and how many images under the symmetries that stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unit {
    /// The set of even rows comes first, then that of odd rows.
    pub rows: [u32; 2],
    pub weight: u32,
}

/// The even and odd lines of a board, and the ranks of their sets.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lines {
    pub size: u32,
    /// This is false under constraints, which break the symmetries: then every pair of row sets is a unit,
    /// and every weight is 1.
    pub symmetric: bool,
}

impl Lines {
    pub fn count(self, parity: usize) -> u32 {
        (self.size + 1 - parity as u32) / 2
    }

    pub fn all(self, parity: usize) -> u32 {
        (1 << self.count(parity)) - 1
    }

    pub fn reversed(self, set: u32, parity: usize) -> u32 {
        set.reverse_bits() >> (32 - self.count(parity))
    }

    /// Decides which of a solution's eight images is the one counted.
    pub fn rank(self, set: u32, parity: usize) -> u32 {
        match (self.size % 2, parity) {
            _ if !self.symmetric => 0,
            (0, EVEN) => set.min(set ^ self.all(EVEN)),
            (0, _) => self.rank(self.reversed(set, ODD), EVEN),
            (_, EVEN) => set.min(self.reversed(set, EVEN)),
            _ => 0,
        }
    }

    /// Whether a set of even lines is the one that stands for its mirror image too.
    pub fn leads(self, set: u32) -> bool {
        !self.symmetric || set == self.rank(set, EVEN)
    }

    /// The sets of `members` lines, rising.
    pub fn sets(self, parity: usize, members: u32) -> impl Iterator<Item = u32> {
        (0..=self.all(parity)).filter(move |set| set.count_ones() == members)
    }
}

/// The units of one board in order: by the number of odd rows, then the even rows, then the odd
/// rows. They are numbered from 0, and never all held in memory.
#[derive(Clone, Debug)]
pub(crate) struct Scheme {
    lines: Lines,
    runs: Vec<Run>,
    /// Entry k lists the sets of k odd rows in rising order, each with its rank.
    odd_sets: Vec<Vec<(u32, u32)>>,
    unit_count: u64,
}

/// The units that share their even rows.
#[derive(Clone, Copy, Debug)]
struct Run {
    first: u64,
    even_rows: u32,
}

impl Scheme {
    pub const MIN_SIZE: u32 = 4;
    pub const MAX_SIZE: u32 = 30;

    pub fn new(size: u32) -> Self {
        Self::over(Lines { size, symmetric: true })
    }

    pub fn over(lines: Lines) -> Self {
        let size = lines.size;
        assert!((Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size));
        let mut scheme = Self { lines, runs: Vec::new(), odd_sets: Vec::new(), unit_count: 0 };
        for members in 0..=lines.count(ODD) {
            let odd_sets: Vec<_> =
                lines.sets(ODD, members).map(|set| (set, lines.rank(set, ODD))).collect();
            let mut ranks: Vec<u32> = odd_sets.iter().map(|&(_, rank)| rank).collect();
            ranks.sort_unstable();
            for even_rows in lines.sets(EVEN, members + size % 2) {
                let units = ranks.partition_point(|&rank| rank <= even_rows) as u64;
                if lines.leads(even_rows) && units > 0 {
                    scheme.runs.push(Run { first: scheme.unit_count, even_rows });
                    scheme.unit_count += units;
                }
            }
            scheme.odd_sets.push(odd_sets);
        }
        scheme
    }

    pub fn lines(&self) -> Lines {
        self.lines
    }

    pub fn unit_count(&self) -> u64 {
        self.unit_count
    }

    /// The units numbered `first` and up.
    pub fn units_from(&self, first: u64) -> impl Iterator<Item = Unit> + '_ {
        let run = self.runs.partition_point(|run| run.first <= first) - 1;
        let units = self.runs[run..].iter().flat_map(|run| self.units_with(run.even_rows));
        units.skip((first - self.runs[run].first) as usize)
    }

    /// The units that share their even rows with `unit`.
    pub fn run_around(&self, unit: u64) -> Range<u64> {
        let next = self.runs.partition_point(|run| run.first <= unit);
        self.runs[next - 1].first..self.runs.get(next).map_or(self.unit_count, |run| run.first)
    }

    /// The number of the first unit with at least this many odd rows.
    #[cfg(feature = "gpu")]
    pub fn first_with(&self, odd_rows: u32) -> u64 {
        let is_fewer = |run: &Run| run.even_rows.count_ones() < odd_rows + self.lines.size % 2;
        self.runs.get(self.runs.partition_point(is_fewer)).map_or(self.unit_count, |run| run.first)
    }

    fn units_with(&self, even_rows: u32) -> impl Iterator<Item = Unit> + '_ {
        let lines = self.lines;
        let odd_sets = &self.odd_sets[(even_rows.count_ones() - lines.size % 2) as usize];
        odd_sets.iter().filter(move |&&(_, rank)| rank <= even_rows).map(
            move |&(odd_rows, rank)| {
                let weight = match lines.size % 2 {
                    _ if !lines.symmetric => 1,
                    0 if rank == even_rows => 2,
                    0 => 4,
                    _ if even_rows == lines.reversed(even_rows, EVEN) => 1,
                    _ => 2,
                };
                Unit { rows: [even_rows, odd_rows], weight }
            },
        )
    }
}
