//! An explanation in words, as JSON and as a picture.

mod sentences;

use std::fmt;

use sentences::Wording;

use super::{Report, WriteReport, json, picture};
use crate::board::{
    Argument, Base, Ending, Explanation, Family, Flaw, Refutation, Rules, Square, SquareGroup,
};

impl Report for Explanation {
    const FORMATS: &'static [(&'static str, WriteReport<Self>)] = &[
        ("text", |all, labels| Ok(all.clone().worded(labels.base).lines(labels.base))),
        ("json", |all, labels| {
            Ok(json(&all.clone().worded(labels.base).counted_from(labels.base)))
        }),
        ("svg", |all, labels| picture::draw_steps(&all.clone().worded(labels.base), labels)),
    ];
}

impl Explanation {
    /// Writes the sentence of each step and each mistake.
    pub(crate) fn worded(mut self, base: Base) -> Self {
        let wording = Wording { size: self.puzzle.size(), base };
        self.steps.iter_mut().for_each(|step| step.text = wording.step(step));
        self.mistakes.iter_mut().for_each(|mistake| mistake.text = wording.mistake(mistake));
        self
    }

    /// How it ends, in a sentence.
    pub(crate) fn conclusion(&self, base: Base) -> String {
        let grade = format!("{}, score {}", self.difficulty, self.score);
        match self.ending {
            Ending::Solved => format!("Solved: {grade}."),
            Ending::Limit => format!("More steps follow: {grade}."),
            Ending::Stuck => "No step applies: from here it takes a guess.".into(),
            Ending::Mistakes => "Take back the wrong moves to go on.".into(),
            Ending::DeadEnd { group } => {
                let group = Wording { size: self.puzzle.size(), base }.groups(&[group]);
                format!("No solution: {group} has no open square.")
            }
        }
    }

    fn lines(&self, base: Base) -> String {
        let mut lines = Vec::new();
        // A file may name its regions otherwise than the sentences do.
        if self.puzzle.rules() == Rules::Regions {
            lines.push(self.puzzle.to_string());
        }
        lines.extend(self.mistakes.iter().map(|mistake| mistake.text.clone()));
        for (number, step) in (1..).zip(&self.steps) {
            lines.push(format!("{number}. {}", step.text));
            let because = if step.queens.is_empty() { &step.because[..] } else { &[] };
            for (name, squares) in [("because", because), ("crosses", &step.crosses)] {
                let squares = squares.iter().map(|at| format!(" {}", at.counted_from(base)));
                if squares.len() > 0 {
                    lines.push(format!("   {name}:{}", squares.collect::<String>()));
                }
            }
        }
        lines.push(self.conclusion(base));
        lines.join("\n")
    }

    /// With its rows and columns numbered for writing.
    fn counted_from(mut self, base: Base) -> Self {
        let square = |at: &mut Square| *at = at.counted_from(base);
        let group = |group: &mut SquareGroup| {
            if matches!(group.family, Family::Row | Family::Column) {
                group.index += base as u32;
            }
        };
        let chain = |chain: &mut Refutation| {
            chain.forced.iter_mut().for_each(square);
            chain.shadows.iter_mut().chain([&mut chain.group]).for_each(group);
        };
        for step in &mut self.steps {
            step.because
                .iter_mut()
                .chain(&mut step.queens)
                .chain(&mut step.crosses)
                .for_each(square);
            match &mut step.argument {
                Argument::LastSquare { group: one } | Argument::Shadow { group: one } => group(one),
                Argument::Confined { groups, within } => {
                    groups.iter_mut().chain(within).for_each(group);
                }
                Argument::Supposition(refutation) => chain(refutation),
            }
        }
        for mistake in &mut self.mistakes {
            square(&mut mistake.square);
            match &mut mistake.flaw {
                Flaw::Attack { queen } => square(queen),
                Flaw::Empties(refutation) => chain(refutation),
                Flaw::Blocked | Flaw::Taken | Flaw::NoSolution | Flaw::WithOthers => {}
            }
        }
        if let Ending::DeadEnd { group: emptied } = &mut self.ending {
            group(emptied);
        }
        self
    }
}

/// Any regions, the mistakes or the numbered steps, and how it ends. No line break follows.
impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines(Base::Zero))
    }
}
