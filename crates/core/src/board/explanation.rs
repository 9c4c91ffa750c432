//! A puzzle reasoned out, and what a player got wrong in it.

use serde::Serialize;

use super::{Deduction, Difficulty, Puzzle, Refutation, Square, SquareGroup};

/// The steps by which a person can solve a puzzle, or else the mistakes in their moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[must_use]
pub struct Explanation {
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
    /// The puzzle with the player's right moves: queens as fixed, and crosses as blocked.
    #[serde(skip)]
    pub(crate) played: Puzzle,
    /// Whether the steps fill the board.
    pub solved: bool,
    /// The grade of the hardest step, also past a limit, or `Guess` unless the steps can solve it.
    pub difficulty: Difficulty,
    /// A number that grows with the work, also past a limit.
    pub score: usize,
    /// The player's wrong moves. If there are any, no steps are given.
    pub mistakes: Vec<Mistake>,
    /// The steps, each of the lowest grade that applies.
    pub steps: Vec<Deduction>,
    /// Why there are no more steps.
    pub ending: Ending,
}

/// Why an [`Explanation`] ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// Every queen stands, so this is the only solution.
    Solved,
    /// No more steps were asked for.
    Limit,
    /// No step applies. The puzzle may have any number of solutions.
    Stuck,
    /// The player's mistakes come first.
    Mistakes,
    /// A group has no open square, so the puzzle has no solution.
    DeadEnd {
        /// That group.
        group: SquareGroup,
    },
}

/// What a player puts on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// A queen stands here.
    Queen,
    /// No queen stands here.
    Cross,
}

/// A wrong move.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it is.
    pub square: Square,
    /// What the player put there.
    pub mark: Mark,
    /// Why it is wrong, for a program.
    #[serde(flatten)]
    pub flaw: Flaw,
    /// Why it is wrong, in an English sentence.
    pub text: String,
}

/// Why a [`Mistake`] is one. Where several hold, it gives the first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Flaw {
    /// The queen is on a blocked square.
    Blocked,
    /// The queen attacks another, fixed or the player's.
    Attack {
        /// That other.
        queen: Square,
    },
    /// The cross is on a queen.
    Taken,
    /// With the right moves, it soon leaves a group with no open square.
    Empties(Refutation),
    /// No solution agrees with it, for a reason that is too long to give.
    NoSolution,
    /// Some solution agrees with it, but none with the other moves too.
    WithOthers,
}
