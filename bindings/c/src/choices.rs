//! The enums that C passes in.

use queenside::{Difficulty, Engine, Format, Method, Rules, Star, Symmetry, TraceFormat};

use crate::numbered::numbered;

numbered! {
    /// How to search. Every method gives the same answers in the same order.
    queenside_method: Method {
        /// The fastest engine for the job. This is the default.
        QUEENSIDE_METHOD_AUTO = 0 => Method::Auto,
        /// The textbook recursion over a two-dimensional board.
        QUEENSIDE_METHOD_RECURSIVE = 1 => Method::Recursive,
        /// The textbook search with an explicit stack.
        QUEENSIDE_METHOD_STACK = 2 => Method::Stack,
    }

    /// What counts an empty board on the CPU. The two share no search code, so each checks the other.
    queenside_engine: Engine {
        /// The faster one for each part of the count. This is the default.
        QUEENSIDE_ENGINE_AUTO = 0 => Engine::Auto,
        QUEENSIDE_ENGINE_JOINS = 1 => Engine::Joins,
        /// Strips, the method that a GPU uses too.
        QUEENSIDE_ENGINE_STRIPS = 2 => Engine::Strips,
    }

    /// How to write a board.
    queenside_format: Option<Format> {
        /// A board up to N = 64, and columns above.
        QUEENSIDE_FORMAT_AUTO = 0 => None,
        /// Lines of `Q`, `-` and `#`.
        QUEENSIDE_FORMAT_BOARD = 1 => Some(Format::Board),
        /// `1 3 0 2`
        QUEENSIDE_FORMAT_COLUMNS = 2 => Some(Format::Columns),
        /// `[1, 3, 0, 2]`
        QUEENSIDE_FORMAT_JSON = 3 => Some(Format::Json),
        /// `a2 b4 c1 d3`
        QUEENSIDE_FORMAT_SQUARES = 4 => Some(Format::Squares),
        /// `1Q2/3Q/Q3/2Q1`
        QUEENSIDE_FORMAT_FEN = 5 => Some(Format::Fen),
        QUEENSIDE_FORMAT_SVG = 6 => Some(Format::Svg),
        /// A JSON object with the size, the rules and all else that a puzzle holds.
        QUEENSIDE_FORMAT_PUZZLE = 7 => Some(Format::Puzzle),
        /// The address of a puzzle of regions at puzz.link.
        QUEENSIDE_FORMAT_PUZZ_LINK = 8 => Some(Format::PuzzLink),
    }

    /// What queens attack. Under all of them, each row and each column has one queen.
    queenside_rules: Rules {
        /// Along the diagonals. This is the default.
        QUEENSIDE_RULES_CLASSIC = 0 => Rules::Classic,
        /// Along diagonals that wrap round the board.
        QUEENSIDE_RULES_TOROIDAL = 1 => Rules::Toroidal,
        /// Along the diagonals, and as knights.
        QUEENSIDE_RULES_AMAZON = 2 => Rules::Amazon,
        /// Their own region, and the squares that they touch, even at a corner.
        QUEENSIDE_RULES_REGIONS = 3 => Rules::Regions,
    }

    /// A turn of the board that leaves a solution unchanged.
    queenside_symmetry: Symmetry {
        /// No turn. As an option, this takes every solution.
        QUEENSIDE_SYMMETRY_NONE = 0 => Symmetry::None,
        QUEENSIDE_SYMMETRY_HALF_TURN = 1 => Symmetry::HalfTurn,
        /// A quarter turn, and so a half turn too.
        QUEENSIDE_SYMMETRY_QUARTER_TURN = 2 => Symmetry::QuarterTurn,
    }

    /// The grade of a step of reasoning, or of a puzzle's hardest one.
    queenside_difficulty: Difficulty {
        /// Last squares, and a group that is confined to one other.
        QUEENSIDE_DIFFICULTY_EASY = 0 => Difficulty::Easy,
        /// Shadows too.
        QUEENSIDE_DIFFICULTY_MEDIUM = 1 => Difficulty::Medium,
        /// Several groups that are confined to as many others, too.
        QUEENSIDE_DIFFICULTY_HARD = 2 => Difficulty::Hard,
        /// Suppositions too.
        QUEENSIDE_DIFFICULTY_EXPERT = 3 => Difficulty::Expert,
        /// The steps do not solve the puzzle.
        QUEENSIDE_DIFFICULTY_GUESS = 4 => Difficulty::Guess,
    }

    /// What a star stands for in a grid.
    queenside_star: Star {
        QUEENSIDE_STAR_QUEEN = 0 => Star::Queen,
        QUEENSIDE_STAR_BLOCKED = 1 => Star::Blocked,
    }

    /// How to write a trace.
    queenside_trace_format: TraceFormat {
        /// A line for each step, indented by depth.
        QUEENSIDE_TRACE_FORMAT_TEXT = 0 => TraceFormat::Text,
        /// A JSON object for each step.
        QUEENSIDE_TRACE_FORMAT_JSONL = 1 => TraceFormat::Jsonl,
        /// A page that plays both methods side by side, offline.
        QUEENSIDE_TRACE_FORMAT_HTML = 2 => TraceFormat::Html,
    }
}
