//! Choosing the step that is easiest to see: of the lowest grade, the one with the least to look at.

use super::grouping::{Grouping, Notes};
use super::square_set::SquareSet;
use crate::board::{Argument, Deduction, Square};
use crate::runtime::{Result, Watch};

/// The shortest supposition is sought among this many that succeed, which bounds a large board's time.
const SUPPOSITIONS_COMPARED: usize = 16;

struct Candidate<const WORDS: usize> {
    argument: Argument,
    because: SquareSet<WORDS>,
    crosses: SquareSet<WORDS>,
}

impl<const WORDS: usize> Grouping<WORDS> {
    pub fn take_easiest_step(
        &self,
        notes: &mut Notes<WORDS>,
        watch: &mut Watch,
    ) -> Result<Option<Deduction>> {
        watch.tick(self.size * WORDS)?;
        let mut found = self.last_square(notes);
        found = found.or_else(|| self.confined_to_one(notes)).or_else(|| self.shadow_step(notes));
        if found.is_none() {
            found = self.confined_to_several(notes, watch)?;
        }
        if found.is_none() {
            found = self.supposition(notes, watch)?;
        }
        let Some(Candidate { argument, because, crosses }) = found else { return Ok(None) };
        let queen = because.only().filter(|_| matches!(argument, Argument::LastSquare { .. }));
        queen.into_iter().for_each(|queen| self.place(notes, queen));
        notes.cross(crosses);
        Ok(Some(Deduction {
            difficulty: argument.difficulty(),
            argument,
            text: String::new(),
            because: self.squares(because),
            queens: queen.into_iter().map(|queen| self.square(queen)).collect(),
            crosses: self.squares(crosses),
        }))
    }

    fn squares(&self, set: SquareSet<WORDS>) -> Vec<Square> {
        set.iter().map(|number| self.square(number)).collect()
    }

    fn last_square(&self, notes: &Notes<WORDS>) -> Option<Candidate<WORDS>> {
        notes.unfilled().find_map(|group| {
            let because = self.open(notes, group);
            let crosses = notes.possible & self.attacked(because.only()?);
            Some(Candidate { argument: Argument::LastSquare { group }, because, crosses })
        })
    }

    fn confined_to_one(&self, notes: &Notes<WORDS>) -> Option<Candidate<WORDS>> {
        plainest(notes.unfilled().filter_map(|group| {
            let (holder, crosses) = self.holder(notes, group)?;
            let argument = Argument::Confined { groups: vec![group], within: vec![holder] };
            Some(Candidate { argument, because: self.open(notes, group), crosses })
        }))
    }

    fn shadow_step(&self, notes: &Notes<WORDS>) -> Option<Candidate<WORDS>> {
        plainest(notes.unfilled().filter_map(|group| {
            let because = self.open(notes, group);
            let crosses = Some(self.shadow(notes, &because)).filter(|all| !all.is_empty())?;
            Some(Candidate { argument: Argument::Shadow { group }, because, crosses })
        }))
    }

    fn confined_to_several(
        &self,
        notes: &Notes<WORDS>,
        watch: &mut Watch,
    ) -> Result<Option<Candidate<WORDS>>> {
        Ok(plainest(self.confinements(notes, watch)?.into_iter().map(|(groups, within)| {
            let because = self.open_in_all(notes, &groups);
            let crosses = self.open_in_all(notes, &within) - because;
            Candidate { argument: Argument::Confined { groups, within }, because, crosses }
        })))
    }

    fn supposition(
        &self,
        notes: &Notes<WORDS>,
        watch: &mut Watch,
    ) -> Result<Option<Candidate<WORDS>>> {
        let mut found = Vec::new();
        for (queen, supposed) in self.suppositions(*notes) {
            let Some(chain) = self.refute(&supposed, watch)? else { continue };
            let mut because =
                self.open_in_all(notes, &chain.shadows) | self.open(notes, chain.group);
            chain.forced.iter().for_each(|&forced| because.insert(self.number(forced)));
            let is_shortest = chain.forced.len() + chain.shadows.len() == 1;
            let mut crosses = SquareSet::EMPTY;
            crosses.insert(queen);
            found.push(Candidate { argument: Argument::Supposition(chain), because, crosses });
            if is_shortest || found.len() == SUPPOSITIONS_COMPARED {
                break;
            }
        }
        Ok(plainest(found.into_iter()))
    }
}

fn plainest<const WORDS: usize>(
    all: impl Iterator<Item = Candidate<WORDS>>,
) -> Option<Candidate<WORDS>> {
    all.min_by_key(|step| (step.argument.work(), step.because.len()))
}
