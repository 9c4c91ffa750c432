//! Solving as a person does, by the steps that docs/puzzles.md defines. It never guesses.
//!
//! A step that applies still does, or has been done, once more squares are crossed out. So what the
//! steps of some grades decide does not depend on their order.

mod confined;
mod follow;
mod grouping;
mod square_set;
mod steps;

use grouping::Grouping;

use crate::board::{Deduction, Difficulty, Ending, Puzzle, Refutation, Square};
use crate::runtime::{Result, Watch};

/// The groups of a family are the bits of a word.
pub(crate) const MAX_SIZE: u32 = u64::BITS;

/// Reasons about one puzzle.
pub(crate) trait Reasoner {
    /// Every step, always the easiest to see, still without its sentence.
    fn steps(&self, watch: &mut Watch) -> Result<(Vec<Deduction>, Ending)>;

    /// The puzzle's grade, or `Guess` if that is above `ceiling`. This is far quicker than the steps.
    fn grade(&self, ceiling: Difficulty, watch: &mut Watch) -> Result<Difficulty>;

    /// How last squares and shadows show that the puzzle has no solution, if they do.
    fn refutation(&self, watch: &mut Watch) -> Result<Option<Refutation>>;

    /// Gives a square to another region.
    fn set_region(&mut self, square: Square, region: u32);
}

/// A reasoner whose sets of squares are not much longer than the board needs.
pub(crate) fn reasoner(puzzle: &Puzzle) -> Box<dyn Reasoner> {
    match puzzle.size() {
        0..=11 => Box::new(Grouping::<2>::new(puzzle)),
        12..=32 => Box::new(Grouping::<16>::new(puzzle)),
        _ => Box::new(Grouping::<64>::new(puzzle)),
    }
}

impl<const WORDS: usize> Reasoner for Grouping<WORDS> {
    fn steps(&self, watch: &mut Watch) -> Result<(Vec<Deduction>, Ending)> {
        let (mut notes, mut steps) = (self.start(), Vec::new());
        let ending = loop {
            if let Some(group) = notes.unfilled().find(|&at| self.open(&notes, at).is_empty()) {
                break Ending::DeadEnd { group };
            }
            if notes.is_solved() {
                break Ending::Solved;
            }
            match self.take_easiest_step(&mut notes, watch)? {
                Some(step) => steps.push(step),
                None => break Ending::Stuck,
            }
        };
        Ok((steps, ending))
    }

    fn grade(&self, ceiling: Difficulty, watch: &mut Watch) -> Result<Difficulty> {
        let (mut notes, mut grade) = (self.start(), Difficulty::Easy);
        while self.follow(&mut notes, grade, &mut |_| {}, watch)?.is_none() {
            if notes.is_solved() {
                return Ok(grade);
            }
            if grade == Difficulty::Easy && ceiling > grade {
                grade = Difficulty::Medium;
            } else if ceiling >= Difficulty::Hard && self.cross_confined(&mut notes, watch)? {
                grade = grade.max(Difficulty::Hard);
            } else if ceiling >= Difficulty::Expert && self.cross_refuted(&mut notes, watch)? {
                grade = Difficulty::Expert;
            } else {
                break;
            }
        }
        Ok(Difficulty::Guess)
    }

    fn refutation(&self, watch: &mut Watch) -> Result<Option<Refutation>> {
        self.refute(&self.start(), watch)
    }

    fn set_region(&mut self, square: Square, region: u32) {
        self.move_to_region(self.number(square), region);
    }
}
