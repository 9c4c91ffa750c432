//! One step of a person's reasoning, and how hard it is to see.

use serde::Serialize;

use super::Square;
use crate::runtime::Result;
use crate::runtime::names::{named_enum, unknown};

named_enum! {
    /// The grade of a [`Deduction`], or of a puzzle's hardest one. Harder grades compare as greater.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Difficulty else "unknown difficulty {:?}" {
        /// Last squares, and a group that is confined to one other.
        Easy = "easy",
        /// Shadows too.
        Medium = "medium",
        /// Several groups that are confined to as many others, too.
        Hard = "hard",
        /// Suppositions too.
        Expert = "expert",
        /// The steps do not solve the puzzle.
        Guess = "guess",
    }
}

impl Difficulty {
    /// The names of the grades that a puzzle can be made for: all but `Guess`.
    pub const GRADES: &'static [&'static str] = Self::NAMES.split_at(Self::Guess as usize).0;

    /// Parses one of [`GRADES`](Self::GRADES).
    pub fn grade(name: &str) -> Result<Self> {
        let refusal = || unknown(format_args!("{name:?} is no grade to ask for"), Self::GRADES);
        name.parse().ok().filter(|&grade| grade != Self::Guess).ok_or_else(refusal)
    }
}

/// A kind of [`SquareGroup`]. A board has N groups of each of its families.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Family {
    /// Regions, numbered as in [`Puzzle::regions`](crate::Puzzle::regions).
    Region,
    /// Rows.
    Row,
    /// Columns.
    Column,
    /// A torus's diagonals that rise to the right, numbered by (row + column) mod N.
    Rising,
    /// A torus's diagonals that fall to the right, numbered by (row - column - 1) mod N.
    Falling,
}

/// Squares that must hold exactly one queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct SquareGroup {
    /// Its kind.
    pub family: Family,
    /// Its number in that family, from 0.
    pub index: u32,
}

/// How last squares and shadows leave a group with no open square.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Refutation {
    /// The group that is left with none.
    pub group: SquareGroup,
    /// The queens that are forced on the way, in order.
    pub forced: Vec<Square>,
    /// The groups whose shadows are crossed out on the way, in order.
    pub shadows: Vec<SquareGroup>,
}

/// Why a [`Deduction`] holds. A square is *open* until it is crossed out.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Argument {
    /// A group has one open square, so a queen stands there.
    LastSquare {
        /// That group.
        group: SquareGroup,
    },
    /// The open squares of some groups lie in as many others, which have room for no more queens.
    Confined {
        /// These are of one family.
        groups: Vec<SquareGroup>,
        /// These are of another.
        within: Vec<SquareGroup>,
    },
    /// Each crossed square attacks every open square of a group.
    Shadow {
        /// That group.
        group: SquareGroup,
    },
    /// A queen on the one crossed square would lead to this.
    Supposition(Refutation),
}

impl Argument {
    pub(crate) fn difficulty(&self) -> Difficulty {
        match self {
            Self::Confined { groups, .. } if groups.len() > 1 => Difficulty::Hard,
            Self::LastSquare { .. } | Self::Confined { .. } => Difficulty::Easy,
            Self::Shadow { .. } => Difficulty::Medium,
            Self::Supposition(_) => Difficulty::Expert,
        }
    }

    /// Its share of a puzzle's score. docs/puzzles.md states these weights.
    pub(crate) fn work(&self) -> usize {
        match self {
            Self::LastSquare { .. } => 1,
            Self::Confined { groups, .. } => 4 * groups.len() - 2,
            Self::Shadow { .. } => 4,
            Self::Supposition(chain) => 10 + 2 * (chain.forced.len() + chain.shadows.len()),
        }
    }
}

/// One step of an [`Explanation`](crate::Explanation).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Deduction {
    /// The reason, for a program.
    #[serde(flatten)]
    pub argument: Argument,
    /// Its grade.
    pub difficulty: Difficulty,
    /// The reason, in an English sentence.
    pub text: String,
    /// The squares that show it.
    pub because: Vec<Square>,
    /// The queens that it places.
    pub queens: Vec<Square>,
    /// The open squares that it crosses out, with those that a new queen attacks.
    pub crosses: Vec<Square>,
}
