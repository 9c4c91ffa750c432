//! The eight rotations and reflections of a board.

use super::Square;
use crate::runtime::names::named_enum;

named_enum! {
    /// A turn of the board that leaves a solution unchanged. No reflection does, from N = 2 on.
    ///
    /// A stronger symmetry includes the weaker ones and sorts after them. As an option, a symmetry keeps
    /// the solutions that have it or a stronger one.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Symmetry else "unknown symmetry {:?}" {
        /// Only the full turn, which every solution has.
        #[default]
        None = "none",
        /// A turn by 180 degrees.
        HalfTurn = "half-turn",
        /// A turn by 90 degrees.
        QuarterTurn = "quarter-turn",
    }
}

impl Symmetry {
    /// The numbers, for [`Square::image`], of the turns that take a queen round her *orbit*.
    pub(crate) fn turns(self) -> &'static [usize] {
        match self {
            Self::None => &[0],
            Self::HalfTurn => &[0, 2],
            Self::QuarterTurn => &[0, 1, 2, 3],
        }
    }

    /// The strongest symmetry of queens that each have a row and a column of their own.
    pub(crate) fn of(columns: &[u32]) -> Self {
        let size = columns.len() as u32;
        let is_kept = |number| {
            let images =
                (0..).zip(columns).map(|(row, &at)| Square::new(row, at).image(number, size));
            images.into_iter().all(|image| columns[image.row as usize] == image.column)
        };
        match is_kept(2) {
            false => Self::None,
            true if is_kept(1) => Self::QuarterTurn,
            true => Self::HalfTurn,
        }
    }
}

/// The number of rotations and reflections, with the one that moves nothing.
pub(crate) const IMAGES: usize = 8;

impl Square {
    /// The square after `number % 4` clockwise quarter turns, and from 4 on then mirrored left to
    /// right.
    pub(crate) fn image(self, number: usize, size: u32) -> Self {
        let (Self { row, column }, last) = (self, size - 1);
        let (row, column) = match number % 4 {
            0 => (row, column),
            1 => (column, last - row),
            2 => (last - row, last - column),
            _ => (last - column, row),
        };
        Self::new(row, if number < 4 { column } else { last - column })
    }
}

/// Writes [`Square::image`] of each queen of a solution.
pub(crate) fn write_image(columns: &[u32], number: usize, image: &mut [u32]) {
    for (row, &column) in (0..).zip(columns) {
        let queen = Square::new(row, column).image(number, columns.len() as u32);
        image[queen.row as usize] = queen.column;
    }
}
