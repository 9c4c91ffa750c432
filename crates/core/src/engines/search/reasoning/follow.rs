//! Following last squares and shadows as far as they lead, which is also what a supposition does.

use super::grouping::{Grouping, Notes};
use super::square_set::SquareSet;
use crate::board::{Difficulty, Refutation, SquareGroup};
use crate::runtime::{Result, Watch};

impl<const WORDS: usize> Grouping<WORDS> {
    /// The open squares that attack all of `squares`.
    pub fn shadow(&self, notes: &Notes<WORDS>, squares: &SquareSet<WORDS>) -> SquareSet<WORDS> {
        let mut shadow = notes.possible - *squares;
        for square in squares.iter() {
            shadow = shadow & self.attacked(square);
            if shadow.is_empty() {
                break;
            }
        }
        shadow
    }

    /// Takes the easy steps, and above that grade the shadows, until none is left. `taken` hears of
    /// the group of each. Returns a group that has no open square, if it comes to one.
    pub fn follow(
        &self,
        notes: &mut Notes<WORDS>,
        grade: Difficulty,
        taken: &mut dyn FnMut(SquareGroup),
        watch: &mut Watch,
    ) -> Result<Option<SquareGroup>> {
        // Crosses wait until no queen can be placed, which is cheaper and keeps chains short.
        let mut may_cross = false;
        loop {
            let mut has_moved = false;
            for group in notes.unfilled() {
                if notes.is_filled(group) {
                    continue;
                }
                watch.tick(WORDS)?;
                let open = self.open(notes, group);
                if open.is_empty() {
                    return Ok(Some(group));
                } else if let Some(queen) = open.only() {
                    self.place(notes, queen);
                } else {
                    let crosses = match grade {
                        _ if !may_cross => None,
                        Difficulty::Easy => self.holder(notes, group).map(|(_, rest)| rest),
                        _ => Some(self.shadow(notes, &open)).filter(|all| !all.is_empty()),
                    };
                    let Some(crosses) = crosses else { continue };
                    notes.cross(crosses);
                }
                taken(group);
                has_moved = true;
            }
            if may_cross && !has_moved {
                return Ok(None);
            }
            may_cross = !has_moved;
        }
    }

    /// Each open square, and the notes as they would be with a queen there.
    pub fn suppositions(&self, notes: Notes<WORDS>) -> impl Iterator<Item = (usize, Notes<WORDS>)> {
        let open = notes.unfilled().fold(SquareSet::EMPTY, |all, at| all | self.open(&notes, at));
        (0..self.size * self.size).filter(move |&square| open.contains(square)).map(move |queen| {
            let mut supposed = notes;
            self.place(&mut supposed, queen);
            (queen, supposed)
        })
    }

    /// Crosses out the first square that a supposition refutes, and returns false if there is none.
    pub fn cross_refuted(&self, notes: &mut Notes<WORDS>, watch: &mut Watch) -> Result<bool> {
        for (queen, mut supposed) in self.suppositions(*notes) {
            if self.follow(&mut supposed, Difficulty::Medium, &mut |_| {}, watch)?.is_some() {
                notes.possible.remove(queen);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// How these notes lead to a group with no open square, by a chain that can spare no link.
    pub fn refute(&self, notes: &Notes<WORDS>, watch: &mut Watch) -> Result<Option<Refutation>> {
        let (mut chain, mut ahead) = (Vec::new(), *notes);
        let emptied =
            self.follow(&mut ahead, Difficulty::Medium, &mut |at| chain.push(at), watch)?;
        let Some(group) = emptied else { return Ok(None) };
        let take_step = |mut notes: Notes<WORDS>, &link: &SquareGroup| {
            notes.cross(self.shadow(&notes, &self.open(&notes, link)));
            notes
        };
        for link in (0..chain.len()).rev() {
            watch.tick(WORDS * chain.len())?;
            let without = chain[..link].iter().chain(&chain[link + 1..]).fold(*notes, take_step);
            if self.open(&without, group).is_empty() {
                chain.remove(link);
            }
        }
        let mut refutation = Refutation { group, forced: Vec::new(), shadows: Vec::new() };
        let mut notes = *notes;
        for link in chain {
            match self.open(&notes, link).only() {
                Some(queen) => refutation.forced.push(self.square(queen)),
                None => refutation.shadows.push(link),
            }
            notes = take_step(notes, &link);
        }
        Ok(Some(refutation))
    }
}
