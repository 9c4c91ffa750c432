//! Where the queens of all the solutions stand.

use std::fmt;

use serde::{Serialize, Serializer};

use super::heat;
use crate::board::{IntoPuzzle, Puzzle};
use crate::formats::picture::draw_heat;
use crate::formats::{Labels, Report, WriteReport};
use crate::runtime::{Control, Error, Result, control_setters, getters, memory};
use crate::verbs::hopeless::is_hopeless;
use crate::verbs::subpuzzle::Subpuzzle;

/// The map has a count for every square, open or not.
const MAX_SIZE: u32 = 1024;

/// For each square, how many solutions of a puzzle have a queen there. [`Heatmapper`] has the options.
///
/// ```
/// let heatmap = queenside::heatmap(8)?;
/// assert_eq!(heatmap.rows().next().unwrap(), [4, 8, 16, 18, 18, 16, 8, 4]);
/// assert_eq!(heatmap.total(), 92);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn heatmap(puzzle: impl IntoPuzzle) -> Result<Heatmap> {
    Heatmapper::new(puzzle).run()
}

/// [`heatmap`] with options. It takes the puzzles that can be counted, up to N = 1024.
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Heatmapper<'a> {
    puzzle: Result<Puzzle>,
    control: Control<'a>,
}

impl<'a> Heatmapper<'a> {
    /// Prepares the heat map of `puzzle`, on all cores.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self { puzzle: puzzle.into_puzzle(), control: Control::new() }
    }

    control_setters!();

    /// Makes the map. A puzzle without a solution has a map of zeros.
    pub fn run(self) -> Result<Heatmap> {
        let puzzle = self.puzzle?;
        let instead = "use list for the solutions of a larger one";
        Error::if_larger(puzzle.size(), MAX_SIZE, "heatmap takes", instead)?;
        let counts = self.control.run(|call| {
            if is_hopeless(&puzzle, &call.cancel)? {
                return memory::filled(0, puzzle.size().pow(2) as usize);
            }
            let instead = "use a smaller board, or fix more queens";
            heat::of(&Subpuzzle::countable(puzzle.clone(), "heatmap", instead)?, call)
        })?;
        Heatmap::new(puzzle, counts)
    }
}

/// For each square of a puzzle, the number of its solutions that have a queen there.
///
/// Every row and every column adds up to the [`total`](Self::total). As a [`Report`] it is a `table`,
/// `csv` with no heading, `json` (an array of rows) or `svg`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heatmap {
    puzzle: Puzzle,
    counts: Vec<u128>,
}

impl Heatmap {
    /// A map from its [`counts`](Self::counts). Fails unless there is one for each square, and every
    /// row adds up to the same.
    pub fn new(puzzle: Puzzle, counts: Vec<u128>) -> Result<Self> {
        let (size, map) = (puzzle.size(), Self { puzzle, counts });
        let sum = |row: &[u128]| row.iter().try_fold(0_u128, |sum, &count| sum.checked_add(count));
        let first = map.rows().next().and_then(sum);
        if map.counts.len() as u64 != u64::from(size).pow(2)
            || !map.rows().all(|row| first.is_some() && sum(row) == first)
        {
            return Err(Error::invalid(format!("these counts are no heat map for N = {size}")));
        }
        Ok(map)
    }

    getters! {
        /// The puzzle whose solutions were counted.
        puzzle: &Puzzle,
        /// The count of each square, row by row.
        counts: &[u128],
    }

    /// N, the number of rows and of columns.
    pub fn size(&self) -> u32 {
        self.puzzle.size()
    }

    /// The number of solutions.
    pub fn total(&self) -> u128 {
        // The board without rows has one solution, which has no queens.
        self.rows().next().map_or(1, |row| row.iter().sum())
    }

    /// The counts of each row, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[u128]> {
        self.counts.chunks(self.size().max(1) as usize)
    }

    /// The board as an SVG document, darker where more solutions have a queen.
    pub fn to_svg(&self) -> String {
        self.drawn(&Labels::default()).expect("drawing fails only for lack of memory")
    }

    fn drawn(&self, labels: &Labels) -> Result<String> {
        draw_heat(&self.puzzle, &self.counts, self.total(), labels)
    }

    fn lines(&self, width: usize, separator: &str) -> Vec<String> {
        let line = |row: &[u128]| {
            Vec::from_iter(row.iter().map(|count| format!("{count:width$}"))).join(separator)
        };
        self.rows().map(line).collect()
    }
}

impl Report for Heatmap {
    const FORMATS: &'static [(&'static str, WriteReport<Self>)] = &[
        ("table", |map, _| Ok(map.to_string())),
        ("csv", |map, _| Ok(map.lines(0, ",").join("\n"))),
        ("json", |map, _| {
            let rows = map.lines(0, ", ").into_iter().map(|line| format!("[{line}]"));
            Ok(format!("[{}]", Vec::from_iter(rows).join(", ")))
        }),
        ("svg", |map, labels| map.drawn(labels)),
    ];
}

impl Serialize for Heatmap {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl fmt::Display for Heatmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.counts.iter().max().map_or(0, |most| most.to_string().len());
        f.write_str(&self.lines(width, " ").join("\n"))
    }
}
