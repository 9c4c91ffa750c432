//! The choices that reading and writing leave to the user.

use crate::runtime::names::named_enum;

named_enum! {
    /// How a [`Writer`](crate::Writer) spells a solution.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Format else "unknown format {:?}" {
        /// Lines of `Q`, `-` and `#`, with a blank line between boards. N <= 4096.
        Board = "board",
        /// `1 3 0 2`: the column of each row.
        Columns = "columns",
        /// `[1, 3, 0, 2]`: the same as a JSON array.
        Json = "json",
        /// `a2 b4 c1 d3`: chess squares, with rank 1 at the bottom.
        Squares = "squares",
        /// `1Q2/3Q/Q3/2Q1`: the placement field of Forsyth-Edwards Notation. N <= 4096.
        Fen = "fen",
        /// A picture of one board, or a sheet of several. N <= 4096.
        Svg = "svg",
        /// `{"n": 4, "queens": [[0, 1], ...]}`: the whole puzzle as a JSON object, with its rules,
        /// regions and blocked squares, and the solution as its queens. Squares count from 0.
        Puzzle = "puzzle",
        /// `https://puzz.link/p?starbattle/...`: the address at which a puzzle of regions can be played.
        /// It shows no queens, so a writer gives it once, whatever the solutions.
        PuzzLink = "puzz.link",
    }
}

impl Format {
    /// [`Board`](Self::Board) while it fits a screen, up to N = 64, and
    /// [`Columns`](Self::Columns) above.
    pub fn default_for(size: u32) -> Self {
        if size <= 64 { Self::Board } else { Self::Columns }
    }
}

named_enum! {
    /// What `*` stands for in a grid. Puzzle sites disagree, so there is no default.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Star else "'*' cannot mean {:?}" {
        /// `*` is a queen.
        Queen = "queen",
        /// `*` is a blocked square.
        Blocked = "blocked",
    }
}
