//! Writing generated puzzles, with their answers or without.

use super::{Format, json, picture};
use crate::board::{Generated, Puzzle};
use crate::runtime::{Error, Result};

const MOST_ON_A_SHEET: usize = 1000;

/// A way to write a set, which is known to be able to hold it.
pub(crate) struct PuzzleSet {
    format: Format,
    answers: bool,
}

impl PuzzleSet {
    /// Fails unless `format` can hold `count` puzzles such as `specimen`.
    pub fn new(specimen: &Puzzle, count: usize, format: Format, answers: bool) -> Result<Self> {
        specimen.to_text(format)?;
        if format == Format::Svg && count > MOST_ON_A_SHEET {
            let problem = format!("a sheet holds up to {MOST_ON_A_SHEET} puzzles; ask for fewer");
            return Err(Error::limit(problem));
        }
        if answers && !matches!(format, Format::Board | Format::Json | Format::Puzzle | Format::Svg)
        {
            let problem =
                format!("the {format} format cannot hold answers; use board, json or svg");
            return Err(Error::invalid(problem));
        }
        Ok(Self { format, answers })
    }

    pub fn write(&self, set: &[Generated]) -> Result<String> {
        if self.format == Format::Svg {
            return Ok(picture::draw_set(set, self.answers)?.trim_end().into());
        }
        let texts = set.iter().map(|made| self.write_one(made)).collect::<Result<Vec<_>>>()?;
        Ok(texts.join(if texts.iter().any(|text| text.contains('\n')) { "\n\n" } else { "\n" }))
    }

    fn write_one(&self, Generated { puzzle, solution, difficulty }: &Generated) -> Result<String> {
        let text = puzzle.to_text(self.format)?;
        if !self.answers {
            return Ok(text);
        }
        let columns = json(&solution.as_deref()).replace(',', ", ");
        Ok(match (text.strip_suffix('}'), difficulty) {
            (Some(fields), _) => {
                format!(r#"{fields}, "solution": {columns}, "difficulty": {}}}"#, json(difficulty))
            }
            (None, Some(grade)) => format!("{text}\nsolution: {columns}\ndifficulty: {grade}"),
            (None, None) => format!("{text}\n% no solution"),
        })
    }
}
