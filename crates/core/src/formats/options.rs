//! The choices that reading and writing leave to the user.

use std::fmt;
use std::str::FromStr;

use crate::runtime::{Error, Result};

/// How a [`Writer`](crate::Writer) spells a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Lines of `Q`, `-` and `#`, with a blank line between boards. N <= 4096.
    Board,
    /// `1 3 0 2`: the column of each row.
    Columns,
    /// `[1, 3, 0, 2]`: the same as a JSON array.
    Json,
    /// `a2 b4 c1 d3`: chess squares, with rank 1 at the bottom.
    Squares,
    /// `1Q2/3Q/Q3/2Q1`: the placement field of Forsyth-Edwards Notation. N <= 4096.
    Fen,
    /// A picture of one board, or a sheet of several. N <= 4096.
    Svg,
}

impl Format {
    /// [`Board`](Self::Board) while it fits a screen, up to N = 64, and
    /// [`Columns`](Self::Columns) above.
    pub fn default_for(size: u32) -> Self {
        if size <= 64 { Self::Board } else { Self::Columns }
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "board" => Ok(Self::Board),
            "columns" => Ok(Self::Columns),
            "json" => Ok(Self::Json),
            "squares" => Ok(Self::Squares),
            "fen" => Ok(Self::Fen),
            "svg" => Ok(Self::Svg),
            _ => Err(Error::invalid(format!(
                "unknown format {name:?}; use board, columns, json, squares, fen or svg"
            ))),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Board => "board",
            Self::Columns => "columns",
            Self::Json => "json",
            Self::Squares => "squares",
            Self::Fen => "fen",
            Self::Svg => "svg",
        })
    }
}

/// What `*` stands for in a grid. Puzzle sites disagree, so there is no default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Star {
    /// `*` is a queen.
    Queen,
    /// `*` is a blocked square.
    Blocked,
}

impl FromStr for Star {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "queen" => Ok(Self::Queen),
            "blocked" => Ok(Self::Blocked),
            _ => Err(Error::invalid(format!("'*' cannot mean {name:?}; use queen or blocked"))),
        }
    }
}
