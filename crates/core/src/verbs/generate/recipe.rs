//! Making different puzzles of one kind, by trial, until there are enough or no more come.

use std::collections::HashSet;

use super::answers::Answers;
use super::{givens, regions};
use crate::board::{Difficulty, Generated, Origin, Puzzle, Rules};
use crate::engines::search::reasoning::reasoner;
use crate::runtime::{Call, Error, Random, Result, Watch};

/// The search for one more puzzle ends after this many steps, which is about a second, once the
/// boards that failed have this many squares in all.
const PATIENCE: u64 = 1 << 26;
const FEWEST_FAILED_SQUARES: u64 = 1 << 16;
/// What a trial costs besides the steps that it counts itself.
const STEPS_PER_TRIAL: usize = 1 << 10;
/// A puzzle that has been made before costs more patience, since it shows that few are left.
const STEPS_PER_REPEAT: usize = 1 << 14;

/// The kind of puzzle that is wanted.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Recipe {
    pub size: u32,
    pub rules: Rules,
    pub difficulty: Option<Difficulty>,
    pub givens: Option<u32>,
    pub unsolvable: bool,
    pub answers: bool,
}

impl Recipe {
    /// The board whose solutions are the answers. With a region for each row, the regions rules ask
    /// only that no two queens touch.
    pub fn blank(self) -> Result<Puzzle> {
        let empty = Puzzle::new(self.size)?;
        match self.rules {
            Rules::Regions => empty.clone().with_regions(empty.squares().map(|square| square.row)),
            rules => empty.with_rules(rules),
        }
    }

    /// Returns `None` if the board has no solution.
    pub fn make(self, count: usize, seed: u64, call: &mut Call) -> Result<Option<Vec<Generated>>> {
        let (random, watch) = (&mut Random::new(seed), &mut Watch::start(&call.cancel)?);
        let mut answers = Answers::new(self.blank()?, &call.cancel);
        let (mut made, mut seen) = (Vec::new(), HashSet::new());
        let (mut failed_squares, mut patient_until) = (0, PATIENCE);
        while made.len() < count {
            watch.tick(STEPS_PER_TRIAL)?;
            let Some(answer) = answers.draw(random, watch)? else { return Ok(None) };
            match self.try_one(answer, random, watch)? {
                Some(new) if seen.insert(new.puzzle.clone()) => {
                    new.solution.iter().for_each(|solution| answers.use_up(solution));
                    made.push(new);
                    call.progress.reach(made.len() as f64 / count as f64);
                }
                failure
                    if failed_squares < FEWEST_FAILED_SQUARES || watch.steps() < patient_until =>
                {
                    watch.tick(if failure.is_some() { STEPS_PER_REPEAT } else { 0 })?;
                    failed_squares += u64::from(self.size + 1).pow(2);
                    continue;
                }
                _ if answers.allow_repeats() => {}
                _ => return Err(self.shortage(made.len(), count)),
            }
            (failed_squares, patient_until) = (0, watch.steps() + PATIENCE);
        }
        Ok(Some(made))
    }

    fn try_one(
        self,
        answer: Vec<u32>,
        random: &mut Random,
        watch: &mut Watch,
    ) -> Result<Option<Generated>> {
        let (blank, count) = (self.blank()?, self.givens.map(|count| count as usize));
        let puzzle = match (self.rules, self.difficulty, count) {
            (Rules::Regions, ..) => {
                let fixed = count.filter(|_| !self.unsolvable).unwrap_or(0);
                let board = blank.with_queens(givens::some_queens(&answer, fixed, random))?;
                let any = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard][random.below(3)];
                let drawn =
                    regions::draw(board, &answer, self.difficulty.unwrap_or(any), random, watch)?;
                let Some(puzzle) = drawn else { return Ok(None) };
                puzzle
            }
            _ if self.unsolvable => blank,
            (_, None, Some(count)) => {
                blank.with_queens(givens::some_queens(&answer, count, random))?
            }
            (_, ceiling, _) => {
                givens::lift_queens(&blank, &answer, ceiling, count.unwrap_or(0), random, watch)?
            }
        };
        if self.unsolvable {
            let spoilt = givens::spoil(&puzzle, &answer, count, random, watch)?;
            return Ok(spoilt.map(|puzzle| Generated { puzzle, solution: None, difficulty: None }));
        }
        let is_graded = self.answers || self.difficulty.is_some() || self.rules == Rules::Regions;
        let grade = is_graded.then(|| reasoner(&puzzle).grade(Difficulty::Expert, watch));
        let difficulty = grade.transpose()?;
        let is_wanted = (self.difficulty.is_none() || difficulty == self.difficulty)
            && count.is_none_or(|count| count == puzzle.queens().len());
        let solution = Some(Origin::of(&puzzle).solution(answer));
        Ok(is_wanted.then_some(Generated { puzzle, solution, difficulty }))
    }

    /// Trials prove nothing, so this says what was found and not what exists.
    fn shortage(self, found: usize, count: usize) -> Error {
        let Self { size, rules, .. } = self;
        let grade = self.difficulty.map(|grade| format!("{grade} ")).unwrap_or_default();
        let kind = if self.unsolvable { "unsolvable " } else { &grade };
        let givens = self.givens.map(|count| format!(" with {count} of the queens given"));
        let board = format!("of N = {size} under the {rules} rules{}", givens.unwrap_or_default());
        Error::limit(match found {
            0 => format!(
                "found no {kind}puzzle {board}; there may be none, so try other options or another size"
            ),
            _ => format!(
                "found only {found} of {count} different {kind}puzzles {board}; ask for fewer, or use a larger size"
            ),
        })
    }
}
