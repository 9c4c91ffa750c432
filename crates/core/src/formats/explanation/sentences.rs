//! The English for each typed reason.

use crate::board::{
    Argument, Base, Deduction, Family, Flaw, Mark, Mistake, Refutation, Square, SquareGroup,
};
use crate::formats::picture::region_name;

/// How the places of one board are named.
#[derive(Clone, Copy)]
pub(super) struct Wording {
    pub size: u32,
    pub base: Base,
}

impl Wording {
    pub fn step(self, step: &Deduction) -> String {
        let mut sentence = match &step.argument {
            Argument::LastSquare { group } => {
                let (group, queen) = (self.groups(&[*group]), self.squares(&step.queens));
                format!("{group} has one open square, so a queen stands on {queen}.")
            }
            Argument::Confined { groups, within } => {
                let (groups, within) = (self.groups(groups), self.groups(within));
                format!(
                    "The open squares of {groups} all lie in {within}: cross out the rest of {within}."
                )
            }
            Argument::Shadow { group } => {
                let place = match step.crosses.len() {
                    ..=3 => self.squares(&step.crosses).replace(" and ", " or "),
                    count => format!("any of {count} squares"),
                };
                let group = self.groups(&[*group]);
                let them = if step.crosses.len() == 1 { "it" } else { "them" };
                format!(
                    "A queen on {place} would attack every open square of {group}: cross {them} out."
                )
            }
            Argument::Supposition(chain) => {
                format!(
                    "A queen on {} would leave {}: cross it out.",
                    self.squares(&step.crosses),
                    self.chain(chain)
                )
            }
        };
        sentence[..1].make_ascii_uppercase();
        sentence
    }

    pub fn mistake(self, mistake: &Mistake) -> String {
        let (mark, opposite) = match mistake.mark {
            Mark::Queen => ("queen", "no solution has a queen there"),
            Mark::Cross => ("cross", "every solution has a queen there"),
        };
        let why = match &mistake.flaw {
            Flaw::Blocked => "that square is blocked".into(),
            Flaw::Attack { queen } => {
                format!("she attacks the queen on {}", self.squares(&[*queen]))
            }
            Flaw::Taken => "a queen stands there".into(),
            Flaw::Empties(chain) => format!("it leaves {}", self.chain(chain)),
            Flaw::NoSolution => opposite.into(),
            Flaw::WithOthers => "no solution agrees with it and the other moves".into(),
        };
        format!("The {mark} on {} is wrong: {why}.", self.squares(&[mistake.square]))
    }

    fn chain(self, Refutation { group, forced, shadows }: &Refutation) -> String {
        let mut means = Vec::new();
        if !forced.is_empty() {
            let queens = if forced.len() == 1 { "a queen" } else { "queens" };
            means.push(format!(", by forcing {queens} on {}", self.squares(forced)));
        }
        if !shadows.is_empty() {
            let noun = if shadows.len() == 1 { "shadow" } else { "shadows" };
            let casters = listed(shadows.iter().map(|&group| self.groups(&[group])));
            means.push(format!(", through the {noun} of {casters}"));
        }
        format!("{} no open square{}", self.groups(&[*group]), means.concat())
    }

    /// Names groups of one family, as in `rows 1, 2 and 4`.
    pub fn groups(self, groups: &[SquareGroup]) -> String {
        let plural = if groups.len() == 1 { "" } else { "s" };
        let noun = match groups[0].family {
            Family::Region => format!("region{plural}"),
            Family::Row => format!("row{plural}"),
            Family::Column => format!("column{plural}"),
            Family::Rising => format!("the rising diagonal{plural} through"),
            Family::Falling => format!("the falling diagonal{plural} through"),
        };
        let names = groups.iter().map(|&SquareGroup { family, index }| match family {
            Family::Region => region_name(index, self.size),
            Family::Row | Family::Column => (index + self.base as u32).to_string(),
            Family::Rising => self.squares(&[Square::new(0, index)]),
            Family::Falling => self.squares(&[Square::new(0, self.size - 1 - index)]),
        });
        format!("{noun} {}", listed(names))
    }

    fn squares(self, squares: &[Square]) -> String {
        listed(squares.iter().map(|at| at.counted_from(self.base).to_string()))
    }
}

fn listed(names: impl Iterator<Item = String>) -> String {
    let names: Vec<String> = names.collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}
