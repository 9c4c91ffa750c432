//! Random solutions to build puzzles on, each used once while the board has enough.

use std::collections::HashSet;

use crate::board::{Puzzle, Solution};
use crate::runtime::{Cancel, Random, Result, Watch};
use crate::verbs::find::find_columns;
use crate::verbs::solutions::List;

/// After this many used solutions in a row, the others are sought by listing.
const MOST_REPEATS: usize = 8;
/// Only a torus, whose random solutions are few past this size, runs short on a larger board.
const LARGEST_LISTED: u32 = 25;

pub(super) struct Answers {
    board: Puzzle,
    cancel: Cancel,
    used: HashSet<Vec<u32>>,
    listed: Vec<Vec<u32>>,
    may_repeat: bool,
}

impl Answers {
    pub fn new(board: Puzzle, cancel: &Cancel) -> Self {
        let (used, listed) = (HashSet::new(), Vec::new());
        Self { board, cancel: cancel.clone(), used, listed, may_repeat: false }
    }

    /// A solution, or `None` if the board has none.
    pub fn draw(&mut self, random: &mut Random, watch: &mut Watch) -> Result<Option<Vec<u32>>> {
        let mut repeats = 0;
        loop {
            if !self.listed.is_empty() {
                let at = random.below(self.listed.len());
                if !self.used.contains(&self.listed[at]) {
                    return Ok(Some(self.listed[at].clone()));
                }
                self.listed.swap_remove(at);
                continue;
            }
            match find_columns(&self.board, Some(random.next()), watch)? {
                Some(found) if !self.may_repeat && self.used.contains(&found) => repeats += 1,
                found => return Ok(found),
            }
            if repeats % MOST_REPEATS == 0 {
                self.list_unused()?;
                self.may_repeat = self.listed.is_empty();
            }
        }
    }

    pub fn use_up(&mut self, solution: &Solution) {
        self.used.insert(solution.to_vec());
    }

    /// Lets the used solutions be drawn again, and returns whether that adds any.
    pub fn allow_repeats(&mut self) -> bool {
        self.listed.clear();
        !std::mem::replace(&mut self.may_repeat, true) && !self.used.is_empty()
    }

    fn list_unused(&mut self) -> Result<()> {
        if self.board.size() <= LARGEST_LISTED {
            let mut all = List::new(&self.board).threads(1).run()?;
            while self.listed.len() <= self.used.len()
                && let Some(found) = all.try_next(&self.cancel)?
            {
                if !self.used.contains(found) {
                    self.listed.push(found.to_vec());
                }
            }
        }
        Ok(())
    }
}
