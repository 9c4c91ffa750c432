//! Any part of a search, on demand and in bounded memory, for the playground's player.
//!
//! The search is cut into stretches, and a few bookmarks are kept between them. To reach a step, in
//! either direction, it runs on from the nearest bookmark before that step.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::bookmark::Bookmark;
use super::constraints::Constraints;
use crate::board::{Base, Puzzle, Totals};
use crate::formats::trace::packed;
use crate::runtime::Result;

const MOST_BOOKMARKS: usize = 128;
const MOST_SOLUTIONS: usize = 1000;

/// One call passes at most this many stretches, divided by N, in about a fiftieth of a second. Other
/// rules than the classic ones are slower to test, and get half as many.
const WORK_PER_CALL: usize = 2048;

/// Serves the playground in this repository. Its methods and its JSON follow the player's needs, and
/// are no part of the library's interface.
#[doc(hidden)]
pub struct Replay {
    constraints: Constraints,
    /// These are in order, and the first is the start of the search.
    bookmarks: Vec<Bookmark>,
    furthest: Bookmark,
    /// The solutions nearest to the last one met, by number, each with its position.
    solutions: BTreeMap<u64, (u64, Vec<u32>)>,
}

impl Replay {
    /// Describes a puzzle as the player reads it.
    pub fn describe(puzzle: &Puzzle) -> Result<Value> {
        Constraints::of(puzzle)?;
        packed::puzzle(puzzle, Base::Zero)
    }

    /// Stands at the start of the search.
    pub fn new(puzzle: &Puzzle) -> Result<Self> {
        let constraints = Constraints::of(puzzle)?;
        let first = Bookmark::first();
        let bookmarks = vec![first.clone()];
        Ok(Self { constraints, bookmarks, furthest: first, solutions: BTreeMap::new() })
    }

    /// Returns the stretch that reaches `position` or the `solution` of that number, whichever is
    /// earlier, or else the last. If that is far, it returns one on the way: ask again to go on.
    pub fn approach(&mut self, position: u64, solution: u64) -> Value {
        let is_before = |at: &Bookmark| {
            !at.position.is_end && at.totals.steps() < position && at.totals.solutions() < solution
        };
        let mut index = self.bookmarks.partition_point(is_before).saturating_sub(1);
        let slowness = if self.constraints.is_classic() { 1 } else { 2 };
        let stretches = WORK_PER_CALL / (slowness * self.constraints.size.max(1));
        for stretches_left in (0..stretches).rev() {
            let next = self.bookmarks[index].next(&self.constraints, |totals, columns| {
                note_solution(&mut self.solutions, totals, columns);
            });
            if next.totals.steps() > self.furthest.totals.steps() {
                self.furthest = next.clone();
            }
            if stretches_left == 0 || !is_before(&next) {
                break;
            }
            index = self.keep(index + 1, next);
        }
        let mut excerpt = self.bookmarks[index].excerpt(&self.constraints);
        let totals = self.furthest.totals;
        excerpt["furthest"] = json!({ "position": totals.steps(), "found": totals.solutions() });
        excerpt["isComplete"] = self.furthest.position.is_end.into();
        excerpt
    }

    /// Lists the solutions that are at hand.
    pub fn solutions(&self) -> Value {
        Value::from_iter(self.solutions.iter().map(|(number, (position, columns))| {
            json!({ "number": number, "position": position, "columns": columns })
        }))
    }

    /// Inserts a bookmark, and returns its index. To make room, it drops the one that leaves the
    /// smallest gap for its distance from here. So single steps back are always quick, and the rest
    /// of the search stays evenly covered.
    fn keep(&mut self, index: usize, bookmark: Bookmark) -> usize {
        let (here, far) = (bookmark.totals.steps(), self.furthest.totals.steps() / 8);
        self.bookmarks.insert(index, bookmark);
        if self.bookmarks.len() <= MOST_BOOKMARKS {
            return index;
        }
        let position = |at: usize| self.bookmarks[at].totals.steps();
        let loss = |at: usize| {
            let distance = position(at).abs_diff(here).min(far);
            ((position(at + 1) - position(at - 1)) as f64 / distance as f64).to_bits()
        };
        // Positive floats are ordered as their bits are. The new bookmark's loss is infinite.
        let dropped = (1..MOST_BOOKMARKS).min_by_key(|&at| loss(at)).expect("there are many");
        self.bookmarks.remove(dropped);
        index - usize::from(dropped < index)
    }
}

fn note_solution(known: &mut BTreeMap<u64, (u64, Vec<u32>)>, totals: &Totals, columns: &[u32]) {
    let number = totals.solutions();
    known.insert(number, (totals.steps(), columns.to_vec()));
    if known.len() > MOST_SOLUTIONS {
        let ends = known.keys().next().into_iter().chain(known.keys().next_back());
        let furthest = *ends.max_by_key(|end| end.abs_diff(number)).expect("there are many");
        known.remove(&furthest);
    }
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use super::*;
    use crate::Tracer;
    use crate::board::{Method, Rules};

    fn number(value: &Value) -> u64 {
        value.as_u64().unwrap()
    }

    /// Returns the position of the excerpt's last step.
    fn end(excerpt: &Value) -> u64 {
        let steps = excerpt["recursive"].as_str().unwrap().matches(char::is_uppercase).count();
        number(&excerpt["start"]["position"]) + steps as u64
    }

    #[test]
    fn the_excerpts_join_into_the_trace_even_when_taken_backwards() {
        let torus = Puzzle::new(7).unwrap().with_rules(Rules::Toroidal).unwrap();
        let fixed = Puzzle::new(9).unwrap().with_queens([(4, 2)]).unwrap();
        for puzzle in [Puzzle::new(1).unwrap(), Puzzle::new(8).unwrap(), torus, fixed] {
            let mut replay = Replay::new(&puzzle).unwrap();
            let mut excerpts = vec![replay.approach(u64::MAX, u64::MAX)];
            while let start @ 1.. = number(&excerpts[0]["start"]["position"]) {
                excerpts.insert(0, replay.approach(start, u64::MAX));
            }
            for method in [Method::Recursive, Method::Stack] {
                let mut whole = String::new();
                let pack = |step: &_| {
                    whole += &packed::step(step);
                    ControlFlow::Continue(())
                };
                Tracer::new(&puzzle).method(method).for_each(pack).unwrap();
                let parts = excerpts.iter().map(|part| part[method.to_string()].as_str().unwrap());
                assert_eq!(String::from_iter(parts), whole, "{method} on {puzzle:?}");
            }
        }
    }

    #[test]
    fn a_long_search_keeps_little_and_steps_back_in_one_call() {
        let mut replay = Replay::new(&Puzzle::new(11).unwrap()).unwrap();
        let mut excerpt = replay.approach(u64::MAX, u64::MAX);
        assert_eq!(excerpt["isComplete"], false);
        while excerpt["isComplete"] == false {
            excerpt = replay.approach(u64::MAX, u64::MAX);
        }
        assert_eq!(excerpt["furthest"], json!({ "position": end(&excerpt), "found": 2680 }));
        for _ in 0..20 {
            let start = number(&excerpt["start"]["position"]);
            excerpt = replay.approach(start, u64::MAX);
            assert_eq!(end(&excerpt), start);
        }
        excerpt = replay.approach(u64::MAX, 700);
        let (position, _) = replay.solutions[&700];
        assert!((number(&excerpt["start"]["position"]) + 1..=end(&excerpt)).contains(&position));
        assert_eq!(replay.bookmarks.len(), MOST_BOOKMARKS);
        assert_eq!(replay.solutions.len(), MOST_SOLUTIONS);
    }
}
