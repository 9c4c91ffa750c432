//! The PUZZLE argument and the options that go with it.

use std::io::{self, StdoutLock};
use std::path::{Path, PathBuf};

use clap::ValueHint;
use queenside::{Base, Conflict, Format, Labels, Puzzle, Reader, Rules, Square, Star, Writer};

use crate::failure::{CommandResult, Failure};
use crate::status::Status;
use crate::{arguments, output};

const STANDARD_INPUT: &str = "<stdin>";

#[derive(Clone, clap::Args)]
pub struct PuzzleArguments {
    /// A board size, a file, a puzz.link address, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    pub puzzle: PathBuf,

    /// What counts as an attack [default: what the file says, or classic]
    #[arg(long, help_heading = "Puzzle", value_parser = arguments::any_name!(Rules))]
    rules: Option<Rules>,

    /// Fix a queen, as ROW,COLUMN or as a chess square such as b4 (repeatable)
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, help_heading = "Puzzle")]
    queen: Vec<String>,

    /// Block a square, written the same way (repeatable)
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, help_heading = "Puzzle")]
    block: Vec<String>,

    /// The number of the first row and column, as typed and printed [default: 0]
    #[arg(long, help_heading = "Puzzle", value_parser = arguments::any_name!(Base))]
    base: Option<Base>,

    /// The sign of a queen in a grid; its one other sign is then an empty square
    #[arg(long, value_name = "C", allow_hyphen_values = true, help_heading = "Puzzle")]
    queen_sign: Option<char>,

    /// What * means in a grid
    #[arg(long, help_heading = "Puzzle", value_parser = arguments::any_name!(Star))]
    star: Option<Star>,

    /// Exclude only the first D diagonals of a CSPLib file
    #[arg(long, value_name = "D", help_heading = "Puzzle")]
    #[arg(value_parser = arguments::whole_number::<usize>)]
    diagonals: Option<usize>,
}

enum PuzzleOrigin<'a> {
    Size(&'a str),
    Address(&'a str),
    StandardInput,
    File(&'a Path),
}

impl PuzzleArguments {
    pub fn load(&self) -> CommandResult<Puzzle> {
        let puzzle = match self.origin() {
            PuzzleOrigin::Size(text) => self.empty_board(text)?,
            PuzzleOrigin::Address(text) => self.reader().parse(text)?,
            PuzzleOrigin::StandardInput => {
                self.reader().read_from(io::stdin().lock(), STANDARD_INPUT)?
            }
            PuzzleOrigin::File(path) => self.reader().read(path)?,
        };
        Ok(self.with_typed_squares(puzzle)?)
    }

    /// Reads a player's board for `puzzle`.
    pub fn load_moves(&self, path: &Path, puzzle: &Puzzle) -> CommandResult<Puzzle> {
        let reader = self.reader_of_signs().played_on(puzzle);
        Ok(match path.to_str() {
            Some("-") => reader.read_from(io::stdin().lock(), STANDARD_INPUT)?,
            _ => reader.read(path)?,
        })
    }

    /// Hands `visit` each board of a file that may hold many solutions. For answers to a `puzzle`,
    /// digits name a file, as a student's number may.
    pub fn load_each(
        &self,
        puzzle: Option<&Puzzle>,
        mut visit: impl FnMut(Puzzle) -> queenside::Result<()>,
    ) -> CommandResult<()> {
        let reader =
            puzzle.map_or_else(|| self.reader(), |it| self.reader_of_signs().played_on(it));
        let mut visit =
            |board| visit(if puzzle.is_some() { board } else { self.with_typed_squares(board)? });
        Ok(match (self.origin(), puzzle) {
            (PuzzleOrigin::Size(text), None) => visit(self.empty_board(text)?),
            (PuzzleOrigin::Address(text), None) => visit(reader.parse(text)?),
            (PuzzleOrigin::StandardInput, _) => {
                reader.for_check().read_each_from(io::stdin().lock(), STANDARD_INPUT, visit)
            }
            _ => reader.for_check().read_each(&self.puzzle, visit),
        }?)
    }

    /// The same options, for another size or file.
    pub fn at(&self, puzzle: &Path) -> Self {
        Self { puzzle: puzzle.into(), ..self.clone() }
    }

    /// Returns the file's name, as a heading for a picture or a player.
    pub fn title(&self) -> Option<String> {
        let PuzzleOrigin::File(path) = self.origin() else { return None };
        Some(path.file_name()?.to_string_lossy().into_owned())
    }

    /// The base for typing and printing. Its default must not settle an ambiguous file.
    pub fn base(&self) -> Base {
        self.base.unwrap_or_default()
    }

    pub fn labels(&self) -> Labels {
        self.title().into_iter().fold(Labels::new(self.base()), Labels::title)
    }

    /// Makes a writer of `puzzle`'s solutions to standard output.
    pub fn writer(
        &self,
        puzzle: &Puzzle,
        format: Option<Format>,
    ) -> CommandResult<Writer<StdoutLock<'static>>> {
        let format = format.unwrap_or(Format::default_for(puzzle.size()));
        let writer = Writer::new(io::stdout().lock(), format, puzzle)?.base(self.base());
        Ok(self.title().into_iter().fold(writer, Writer::title))
    }

    /// Ends a search that found nothing.
    pub fn no_solution(&self, puzzle: &Puzzle) -> CommandResult {
        if !self.note_conflict(puzzle)? {
            output::note("no solution");
        }
        Ok(Status::NoSolution)
    }

    /// Says so if the fixed queens alone rule out every solution, and returns whether they do.
    pub fn note_conflict(&self, puzzle: &Puzzle) -> CommandResult<bool> {
        let typed = |queen: Square| queen.counted_from(self.base());
        let reason = match puzzle.conflict()? {
            None => return Ok(false),
            Some(Conflict::Attack(one, other)) => {
                format!("the queens at {} and {} attack each other", typed(one), typed(other))
            }
            Some(Conflict::Blocked(queen)) => {
                format!("the queen at {} is on a blocked square", typed(queen))
            }
            Some(_) => "the fixed queens cannot all stay".into(),
        };
        output::note(format_args!("no solution: {reason}"));
        Ok(true)
    }

    /// Digits are always a size (the file is `./8`). `8.5` is a bad size, unless it names a file.
    fn origin(&self) -> PuzzleOrigin<'_> {
        let is_size = |text: &str| {
            arguments::size(text).is_ok() || text.parse::<f64>().is_ok() && !self.puzzle.exists()
        };
        match self.puzzle.to_str() {
            Some("-") => PuzzleOrigin::StandardInput,
            Some(text) if text.contains("://") => PuzzleOrigin::Address(text),
            Some(text) if is_size(text) => PuzzleOrigin::Size(text),
            _ => PuzzleOrigin::File(&self.puzzle),
        }
    }

    fn empty_board(&self, text: &str) -> CommandResult<Puzzle> {
        let size = arguments::size(text)
            .map_err(|cause| Failure::bad_input(format!("invalid size '{text}': {cause}")))?;
        if self.diagonals.is_some() {
            return Err(Failure::bad_input("--diagonals needs a CSPLib file that lists diagonals"));
        }
        Ok(Puzzle::new(size)?.with_rules(self.rules.unwrap_or_default())?)
    }

    fn reader(&self) -> Reader {
        let reader = self.diagonals.into_iter().fold(self.reader_of_signs(), Reader::diagonals);
        self.rules.into_iter().fold(reader, Reader::rules)
    }

    fn reader_of_signs(&self) -> Reader {
        let reader = self.base.into_iter().fold(Reader::new(), Reader::base);
        let reader = self.queen_sign.into_iter().fold(reader, Reader::queen_sign);
        self.star.into_iter().fold(reader, Reader::star)
    }

    /// Adds the queens and the blocked squares of the command line.
    pub fn with_typed_squares(&self, puzzle: Puzzle) -> queenside::Result<Puzzle> {
        let squares = |texts: &[String]| -> queenside::Result<Vec<Square>> {
            texts.iter().map(|text| puzzle.square(text, self.base())).collect()
        };
        let (queens, blocked) = (squares(&self.queen)?, squares(&self.block)?);
        puzzle.with_queens(queens)?.with_blocked(blocked)
    }
}
