//! The enums that C passes in, and their meanings in the order of their numbers.

#![allow(dead_code, reason = "the enums are for the header")]

use queenside::{Difficulty, Engine, Format, Method, Rules, Star, Symmetry, TraceFormat};

use crate::arguments::choice;
use crate::status::Result;

/// How to search. Every method gives the same answers in the same order.
#[repr(C)]
pub enum queenside_method {
    /// The fastest engine for the job. This is the default.
    QUEENSIDE_METHOD_AUTO = 0,
    /// The textbook recursion over a two-dimensional board.
    QUEENSIDE_METHOD_RECURSIVE = 1,
    /// The textbook search with an explicit stack.
    QUEENSIDE_METHOD_STACK = 2,
}

/// What counts an empty board on the CPU. The two share no search code, so each checks the other.
#[repr(C)]
pub enum queenside_engine {
    /// The faster one for each part of the count. This is the default.
    QUEENSIDE_ENGINE_AUTO = 0,
    /// Joins of lists.
    QUEENSIDE_ENGINE_JOINS = 1,
    /// Strips, the method that a GPU uses too.
    QUEENSIDE_ENGINE_STRIPS = 2,
}

/// How to write a board.
#[repr(C)]
pub enum queenside_format {
    /// A board up to N = 64, and columns above.
    QUEENSIDE_FORMAT_AUTO = 0,
    /// Lines of `Q`, `-` and `#`.
    QUEENSIDE_FORMAT_BOARD = 1,
    /// `1 3 0 2`
    QUEENSIDE_FORMAT_COLUMNS = 2,
    /// `[1, 3, 0, 2]`
    QUEENSIDE_FORMAT_JSON = 3,
    /// `a2 b4 c1 d3`
    QUEENSIDE_FORMAT_SQUARES = 4,
    /// `1Q2/3Q/Q3/2Q1`
    QUEENSIDE_FORMAT_FEN = 5,
    /// A picture.
    QUEENSIDE_FORMAT_SVG = 6,
    /// A JSON object with the size, the rules and all else that a puzzle holds.
    QUEENSIDE_FORMAT_PUZZLE = 7,
    /// The address of a puzzle of regions at puzz.link.
    QUEENSIDE_FORMAT_PUZZ_LINK = 8,
}

/// What queens attack. Under all of them, each row and each column has one queen.
#[repr(C)]
pub enum queenside_rules {
    /// Along the diagonals. This is the default.
    QUEENSIDE_RULES_CLASSIC = 0,
    /// Along diagonals that wrap round the board.
    QUEENSIDE_RULES_TOROIDAL = 1,
    /// Along the diagonals, and as knights.
    QUEENSIDE_RULES_AMAZON = 2,
    /// Their own region, and the squares that they touch, even at a corner.
    QUEENSIDE_RULES_REGIONS = 3,
}

/// A turn of the board that leaves a solution unchanged.
#[repr(C)]
pub enum queenside_symmetry {
    /// No turn. As an option, this takes every solution.
    QUEENSIDE_SYMMETRY_NONE = 0,
    /// A half turn.
    QUEENSIDE_SYMMETRY_HALF_TURN = 1,
    /// A quarter turn, and so a half turn too.
    QUEENSIDE_SYMMETRY_QUARTER_TURN = 2,
}

/// The grade of a step of reasoning, or of a puzzle's hardest one.
#[repr(C)]
pub enum queenside_difficulty {
    /// Last squares, and a group that is confined to one other.
    QUEENSIDE_DIFFICULTY_EASY = 0,
    /// Shadows too.
    QUEENSIDE_DIFFICULTY_MEDIUM = 1,
    /// Several groups that are confined to as many others, too.
    QUEENSIDE_DIFFICULTY_HARD = 2,
    /// Suppositions too.
    QUEENSIDE_DIFFICULTY_EXPERT = 3,
    /// The steps do not solve the puzzle.
    QUEENSIDE_DIFFICULTY_GUESS = 4,
}

/// What a star stands for in a grid.
#[repr(C)]
pub enum queenside_star {
    /// A queen.
    QUEENSIDE_STAR_QUEEN = 0,
    /// A blocked square.
    QUEENSIDE_STAR_BLOCKED = 1,
}

/// How to write a trace.
#[repr(C)]
pub enum queenside_trace_format {
    /// A line for each step, indented by depth.
    QUEENSIDE_TRACE_FORMAT_TEXT = 0,
    /// A JSON object for each step.
    QUEENSIDE_TRACE_FORMAT_JSONL = 1,
    /// A page that plays both methods side by side, offline.
    QUEENSIDE_TRACE_FORMAT_HTML = 2,
}

pub(crate) fn method(value: i32) -> Result<Method> {
    choice(value, "queenside_method", &[Method::Auto, Method::Recursive, Method::Stack])
}

pub(crate) fn engine(value: i32) -> Result<Engine> {
    choice(value, "queenside_engine", &[Engine::Auto, Engine::Joins, Engine::Strips])
}

/// `None` leaves the choice to what is written.
pub(crate) fn format(value: i32) -> Result<Option<Format>> {
    use Format::*;
    let named = [Board, Columns, Json, Squares, Fen, Svg, Puzzle, PuzzLink].map(Some);
    choice(value, "queenside_format", &[&[None], &named[..]].concat())
}

pub(crate) const RULES: [Rules; 4] =
    [Rules::Classic, Rules::Toroidal, Rules::Amazon, Rules::Regions];

pub(crate) fn rules(value: i32) -> Result<Rules> {
    choice(value, "queenside_rules", &RULES)
}

pub(crate) const SYMMETRIES: [Symmetry; 3] =
    [Symmetry::None, Symmetry::HalfTurn, Symmetry::QuarterTurn];

pub(crate) fn symmetry(value: i32) -> Result<Symmetry> {
    choice(value, "queenside_symmetry", &SYMMETRIES)
}

pub(crate) const DIFFICULTIES: [Difficulty; 5] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Expert, Difficulty::Guess];

pub(crate) fn difficulty(value: i32) -> Result<Difficulty> {
    choice(value, "queenside_difficulty", &DIFFICULTIES)
}

pub(crate) fn star(value: i32) -> Result<Star> {
    choice(value, "queenside_star", &[Star::Queen, Star::Blocked])
}

pub(crate) fn trace_format(value: i32) -> Result<TraceFormat> {
    use TraceFormat::*;
    choice(value, "queenside_trace_format", &[Text, Jsonl, Html])
}

/// This is -1 for a meaning that has no number in C yet.
pub(crate) fn number_of<T: PartialEq>(meaning: T, members: &[T]) -> i32 {
    members.iter().position(|member| *member == meaning).map_or(-1, |number| number as i32)
}
