//! A hint in words, as JSON and as a picture.

use std::fmt;

use super::picture::Picture;
use super::{Report, WriteReport, json};
use crate::board::{Base, Hint, Multiplicity, Square};

impl Report for Hint {
    const FORMATS: &'static [(&'static str, WriteReport<Self>)] = &[
        ("text", |hint, labels| Ok(hint.words(labels.base))),
        ("json", |hint, labels| {
            let mut shown = hint.clone();
            for square in shown.forced.iter_mut().chain(&mut shown.impossible) {
                *square = square.counted_from(labels.base);
            }
            Ok(json(&shown))
        }),
        ("svg", |hint, labels| Picture::new(hint.puzzle()).hint(hint).labels(labels).to_svg()),
    ];
}

impl Hint {
    fn words(&self, base: Base) -> String {
        let mut message = self.headline().to_owned();
        if self.solutions == Multiplicity::None {
            return message;
        }
        let shown = |at: &Square| at.counted_from(base).to_string();
        let forced = match &self.forced[..] {
            [] => "none".to_owned(),
            squares => squares.iter().map(shown).collect::<Vec<_>>().join(", "),
        };
        let impossible = match self.impossible.len() {
            0 => "none".to_owned(),
            1 => "1 square".to_owned(),
            count => format!("{count} squares"),
        };
        message += &format!("\nforced (!): {forced}\nimpossible (x): {impossible}");
        for square in self.puzzle.squares() {
            if square.column == 0 {
                message.push('\n');
            }
            let signs = [(self.puzzle.queens(), 'Q'), (&self.forced, '!'), (&self.impossible, 'x')];
            message.push(match signs.iter().find(|(all, _)| all.binary_search(&square).is_ok()) {
                Some(&(_, sign)) => sign,
                None if self.puzzle.is_blocked(square) => '#',
                None => '-',
            });
        }
        message
    }
}

/// The number of solutions, the forced squares, and the board with `!` on those and `x` on the
/// impossible ones. No line break follows.
impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Base::Zero))
    }
}
