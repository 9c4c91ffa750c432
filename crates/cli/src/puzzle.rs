//! The PUZZLE argument and the options that go with it.

use std::path::PathBuf;

use queenside::{Base, Conflict, Puzzle, Square};

use crate::outcome::{Failure, Outcome};
use crate::{arguments, output};

#[derive(clap::Args)]
pub struct PuzzleArguments {
    /// A board size, a file, or - for standard input
    #[arg(allow_negative_numbers = true)]
    puzzle: PathBuf,

    /// The number of the first row and column, as typed and printed
    #[arg(long, default_value = "0", value_parser = arguments::choice::<Base>(&["0", "1"]))]
    pub base: Base,
}

impl PuzzleArguments {
    pub fn load(&self) -> Outcome<Puzzle> {
        let size = arguments::size(&self.puzzle.to_string_lossy()).map_err(Failure::bad_input)?;
        Ok(Puzzle::new(size)?)
    }

    /// Says so if the fixed queens alone rule out every solution, and returns whether they do.
    pub fn note_conflict(&self, puzzle: &Puzzle) -> Outcome<bool> {
        let shift = self.base as u32;
        let typed = |queen: Square| Square::new(queen.row + shift, queen.column + shift);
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
}
