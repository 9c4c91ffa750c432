//! The rules, and the one statement of which squares attack which under each.

use super::Square;
use crate::runtime::names::named_enum;

named_enum! {
    /// What counts as an attack. Under all the rules, each row and each column has one queen.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Rules else "unknown rules {:?}" {
        /// Queens attack along the diagonals too.
        #[default]
        Classic = "classic",
        /// The diagonals wrap round the board.
        Toroidal = "toroidal",
        /// Queens also move as knights.
        Amazon = "amazon",
        /// Each region has one queen, and no two queens touch, even at a corner. Long diagonals do not
        /// attack. [`Puzzle::with_regions`](crate::Puzzle::with_regions) gives the regions.
        Regions = "regions",
    }
}

// The verbs ask these instead of naming rules. None has a wildcard, so new rules must answer each.
impl Rules {
    /// Whether queens attack at least as they do classically, so that every solution is a classical
    /// one too.
    pub(crate) fn includes_classic(self) -> bool {
        match self {
            Self::Classic | Self::Toroidal | Self::Amazon => true,
            Self::Regions => false,
        }
    }

    /// Whether the board is a torus, with nothing but its diagonals to attack along.
    pub(crate) fn is_torus(self) -> bool {
        match self {
            Self::Toroidal => true,
            Self::Classic | Self::Amazon | Self::Regions => false,
        }
    }

    /// Whether the empty board of this size has so many solutions that a random start and a few
    /// repairs are sure to reach one.
    pub(crate) fn is_roomy(self, size: u32) -> bool {
        match self {
            Self::Classic => size >= 4,
            Self::Amazon => size >= 32,
            Self::Toroidal | Self::Regions => false,
        }
    }
}

/// The attacks on one board. Two squares attack each other if they share one of their
/// [`lines`](Self::lines), or lie one of the [`leaps`](Self::leaps) apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attacks<'a> {
    pub size: u32,
    pub rules: Rules,
    /// The region of each square, row by row, if the rules have regions.
    pub regions: &'a [u32],
}

impl Attacks<'_> {
    /// The four sets through a square that may each hold only one queen. They are its row, its
    /// column, and its two diagonals or else its region twice. Each is numbered below 2N.
    #[inline]
    pub fn lines(self, square: Square) -> [u32; 4] {
        let [row, column, sum, difference] = square.lines(self.size);
        let wrapped = |line: u32| line.checked_sub(self.size).unwrap_or(line);
        match self.rules {
            Rules::Classic | Rules::Amazon => [row, column, sum, difference],
            Rules::Toroidal => [row, column, wrapped(sum), wrapped(difference)],
            Rules::Regions => {
                let region = self.regions[(row * self.size + column) as usize];
                [row, column, region, region]
            }
        }
    }

    /// The short moves that attack too, as rows down and columns to the right.
    #[inline]
    pub fn leaps(self) -> &'static [(i32, i32)] {
        match self.rules {
            Rules::Classic | Rules::Toroidal => &[],
            Rules::Amazon => {
                &[(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)]
            }
            Rules::Regions => &[(-1, -1), (-1, 1), (1, -1), (1, 1)],
        }
    }

    /// The squares of the board that lie a leap from `square`, row by row.
    #[inline]
    pub fn leaps_from(self, square: Square) -> impl Iterator<Item = Square> + use<> {
        let size = self.size;
        let landing = move |&(down, right): &(i32, i32)| {
            Square::new(
                square.row.wrapping_add_signed(down),
                square.column.wrapping_add_signed(right),
            )
        };
        self.leaps().iter().map(landing).filter(move |at| at.row < size && at.column < size)
    }

    /// Whether the third and fourth lines are the diagonals that end at the edges.
    pub fn has_plain_diagonals(self) -> bool {
        match self.rules {
            Rules::Classic | Rules::Amazon => true,
            Rules::Toroidal | Rules::Regions => false,
        }
    }

    /// Whether this is a torus whose size shares a factor with 6, and so has no solution (Pólya,
    /// 1918).
    pub fn is_unsolvable_torus(self) -> bool {
        self.rules.is_torus() && self.size > 0 && !matches!(self.size % 6, 1 | 5)
    }

    /// The columns in which `queen` attacks another `row`, apart from her own. Some may lie off
    /// the board. The rules must not have regions, and a torus must be of an odd size.
    #[inline]
    pub fn columns_reached(self, queen: Square, row: u32) -> impl Iterator<Item = u32> {
        let (column, reach) = (queen.column, row.abs_diff(queen.row));
        let diagonals = if self.rules.is_torus() {
            [column + self.size - reach, column + reach].map(|at| at % self.size)
        } else {
            [column.wrapping_sub(reach), column + reach]
        };
        let leaps = if reach <= 2 { self.leaps() } else { &[] };
        let leaps =
            leaps.iter().filter(move |(down, _)| queen.row.wrapping_add_signed(*down) == row);
        diagonals.into_iter().chain(leaps.map(move |&(_, right)| column.wrapping_add_signed(right)))
    }

    /// Whether queens on two different squares attack each other.
    #[inline]
    pub fn between(self, one: Square, other: Square) -> bool {
        let (lines, others) = (self.lines(one), self.lines(other));
        let offset = (other.row as i32 - one.row as i32, other.column as i32 - one.column as i32);
        (0..4).any(|direction| lines[direction] == others[direction])
            || self.leaps().contains(&offset)
    }
}
