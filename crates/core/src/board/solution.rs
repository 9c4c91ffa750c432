//! A finished board.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use super::attacks::attacking_queens;
use super::symmetry::{IMAGES, Symmetry, write_image};
use super::{Kind, Puzzle, Square};
use crate::runtime::{Error, Result, Watch};

/// N queens of which none attacks another, as the column of each row.
///
/// It keeps the [`puzzle`](Self::puzzle) that it was found for, but compares and hashes as its
/// columns, and so sorts lexicographically.
#[derive(Clone)]
pub struct Solution(Vec<u32>, Origin);

/// The puzzle that some solutions share. The empty classical board takes no counting of references.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin(Option<Arc<Puzzle>>);

impl Origin {
    pub fn of(puzzle: &Puzzle) -> Self {
        Self((!matches!(puzzle.kind(), Kind::ClassicalEmpty)).then(|| Arc::new(puzzle.clone())))
    }

    /// Takes columns from an engine, which vouches for them.
    #[inline]
    pub fn solution(&self, columns: Vec<u32>) -> Solution {
        Solution(columns, self.clone())
    }
}

impl Solution {
    /// Takes the column of each row, and fails unless they solve the empty classical board.
    pub fn new(columns: Vec<u32>) -> Result<Self> {
        let watch = &mut Watch::default();
        let board = board_of(&columns, watch)?;
        if let Some((earlier, later)) =
            attacking_queens(board.attacks(), queens_of(&columns), 1, watch)?.pop()
        {
            return Err(Error::invalid(format!("not a solution: {earlier} attacks {later}")));
        }
        Ok(Self(columns, Origin::default()))
    }

    /// The puzzle that this was found for, which [`check`](crate::check), [`rank`](crate::rank) and
    /// its picture go by.
    pub fn puzzle(&self) -> Puzzle {
        let empty = || Puzzle::new(self.len() as u32).expect("a solution fits its board");
        self.1.0.as_deref().map_or_else(empty, Puzzle::clone)
    }

    /// The column of each row, from the top.
    pub fn columns(&self) -> &[u32] {
        &self.0
    }

    /// The same columns, without a copy.
    pub fn into_columns(self) -> Vec<u32> {
        self.0
    }

    /// The solution itself, its three clockwise quarter turns, and then the mirror image of each of
    /// those four. If it has a symmetry, some are equal. Each solves the empty board under the same
    /// rules, with any regions turned likewise.
    ///
    /// ```
    /// let solution = queenside::Solution::new(vec![2, 0, 3, 1])?;
    /// assert_eq!(solution.images()[4].columns(), [1, 3, 0, 2]);
    /// assert_eq!(solution.canonical().columns(), [1, 3, 0, 2]);
    /// assert_eq!(solution.symmetry(), queenside::Symmetry::QuarterTurn);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn images(&self) -> [Self; 8] {
        std::array::from_fn(|number| self.image(number))
    }

    /// The smallest of the [`images`](Self::images), which stands for them all in a unique listing.
    pub fn canonical(&self) -> Self {
        (1..IMAGES).map(|number| self.image(number)).fold(self.image(0), Self::min)
    }

    /// The smallest turn that leaves the solution unchanged.
    pub fn symmetry(&self) -> Symmetry {
        Symmetry::of(&self.0)
    }

    fn image(&self, number: usize) -> Self {
        let mut image = vec![0; self.0.len()];
        write_image(&self.0, number, &mut image);
        let board = self.1.0.as_ref().map(|puzzle| Origin::of(&puzzle.empty_image(number)));
        Self(image, board.unwrap_or_default())
    }
}

impl PartialEq for Solution {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Eq for Solution {}

impl Ord for Solution {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Solution {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Solution {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Solution").field(&self.0).finish()
    }
}

/// A solution is a slice of columns: `solution[row]` is the column of that row's queen.
impl Deref for Solution {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.0
    }
}

impl<'a> IntoIterator for &'a Solution {
    type Item = &'a u32;
    type IntoIter = std::slice::Iter<'a, u32>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl AsRef<[u32]> for Solution {
    fn as_ref(&self) -> &[u32] {
        &self.0
    }
}

/// The empty board that has a row for each of `columns`. Fails on a column off that board.
pub(crate) fn board_of(columns: &[u32], watch: &mut Watch) -> Result<Puzzle> {
    let board = Puzzle::new(u32::try_from(columns.len()).unwrap_or(u32::MAX))?;
    let size = board.size();
    for Square { row, column } in queens_of(columns) {
        watch.tick(1)?;
        if column >= size {
            return Err(Error::invalid(format!(
                "the queen of row {row} is off the {size} x {size} board, \
                 whose columns count from 0 to {}",
                size - 1
            )));
        }
    }
    Ok(board)
}

/// The squares that `columns` stand for.
pub(crate) fn queens_of(
    columns: &[u32],
) -> impl ExactSizeIterator<Item = Square> + DoubleEndedIterator + Clone {
    columns.iter().enumerate().map(|(row, &column)| Square::new(row as u32, column))
}
