//! The enums that C passes in, and their meanings.

use queenside::{Base, Engine, Format, Method, Rules, Star, Symmetry, TraceFormat};
use queenside_engine::*;
use queenside_format::*;
use queenside_method::*;
use queenside_rules::*;
use queenside_star::*;
use queenside_symmetry::*;
use queenside_trace_format::*;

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
    let members = [
        (QUEENSIDE_METHOD_AUTO as i32, Method::Auto),
        (QUEENSIDE_METHOD_RECURSIVE as i32, Method::Recursive),
        (QUEENSIDE_METHOD_STACK as i32, Method::Stack),
    ];
    choice(value, "queenside_method", &members)
}

pub(crate) fn engine(value: i32) -> Result<Engine> {
    let members = [
        (QUEENSIDE_ENGINE_AUTO as i32, Engine::Auto),
        (QUEENSIDE_ENGINE_JOINS as i32, Engine::Joins),
        (QUEENSIDE_ENGINE_STRIPS as i32, Engine::Strips),
    ];
    choice(value, "queenside_engine", &members)
}

/// `None` leaves the choice to what is written.
pub(crate) fn format(value: i32) -> Result<Option<Format>> {
    let members = [
        (QUEENSIDE_FORMAT_AUTO as i32, None),
        (QUEENSIDE_FORMAT_BOARD as i32, Some(Format::Board)),
        (QUEENSIDE_FORMAT_COLUMNS as i32, Some(Format::Columns)),
        (QUEENSIDE_FORMAT_JSON as i32, Some(Format::Json)),
        (QUEENSIDE_FORMAT_SQUARES as i32, Some(Format::Squares)),
        (QUEENSIDE_FORMAT_FEN as i32, Some(Format::Fen)),
        (QUEENSIDE_FORMAT_SVG as i32, Some(Format::Svg)),
        (QUEENSIDE_FORMAT_PUZZLE as i32, Some(Format::Puzzle)),
    ];
    choice(value, "queenside_format", &members)
}

const RULES: [(i32, Rules); 4] = [
    (QUEENSIDE_RULES_CLASSIC as i32, Rules::Classic),
    (QUEENSIDE_RULES_TOROIDAL as i32, Rules::Toroidal),
    (QUEENSIDE_RULES_AMAZON as i32, Rules::Amazon),
    (QUEENSIDE_RULES_REGIONS as i32, Rules::Regions),
];

pub(crate) fn rules(value: i32) -> Result<Rules> {
    choice(value, "queenside_rules", &RULES)
}

pub(crate) fn number_of_rules(rules: Rules) -> i32 {
    number_of(rules, &RULES)
}

const SYMMETRIES: [(i32, Symmetry); 3] = [
    (QUEENSIDE_SYMMETRY_NONE as i32, Symmetry::None),
    (QUEENSIDE_SYMMETRY_HALF_TURN as i32, Symmetry::HalfTurn),
    (QUEENSIDE_SYMMETRY_QUARTER_TURN as i32, Symmetry::QuarterTurn),
];

pub(crate) fn symmetry(value: i32) -> Result<Symmetry> {
    choice(value, "queenside_symmetry", &SYMMETRIES)
}

pub(crate) fn number_of_symmetry(symmetry: Symmetry) -> i32 {
    number_of(symmetry, &SYMMETRIES)
}

/// This is -1 for a meaning that has no number in C yet.
fn number_of<T: PartialEq>(meaning: T, members: &[(i32, T)]) -> i32 {
    members.iter().find(|member| member.1 == meaning).map_or(-1, |member| member.0)
}

pub(crate) fn star(value: i32) -> Result<Star> {
    let members = [
        (QUEENSIDE_STAR_QUEEN as i32, Star::Queen),
        (QUEENSIDE_STAR_BLOCKED as i32, Star::Blocked),
    ];
    choice(value, "queenside_star", &members)
}

pub(crate) fn trace_format(value: i32) -> Result<TraceFormat> {
    let members = [
        (QUEENSIDE_TRACE_FORMAT_TEXT as i32, TraceFormat::Text),
        (QUEENSIDE_TRACE_FORMAT_JSONL as i32, TraceFormat::Jsonl),
        (QUEENSIDE_TRACE_FORMAT_HTML as i32, TraceFormat::Html),
    ];
    choice(value, "queenside_trace_format", &members)
}

pub(crate) fn base(value: i32) -> Result<Base> {
    Ok(value.to_string().parse()?)
}
