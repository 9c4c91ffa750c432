//! A sheet of puzzles to print, and its key.

use super::board;
use super::page::Page;
use super::pieces::Detail;
use crate::board::{Base, Generated, Rules, queens_of};
use crate::runtime::Result;

pub(crate) fn draw_set(set: &[Generated], answers: bool) -> Result<String> {
    let (size, task) =
        set.first().map_or((0, ""), |made| (made.puzzle.size(), task(made.puzzle.rules())));
    let heading = format!("{}: {size} queens", if answers { "Answers" } else { "Puzzles" });
    let mut page = Page::to_print(size, set.len(), heading, task, Base::Zero);
    for (number, Generated { puzzle, solution, difficulty }) in (1..).zip(set) {
        let caption = match difficulty {
            Some(grade) => format!("no. {number}, {grade}"),
            None if answers => format!("no. {number}, no solution"),
            None => format!("no. {number}"),
        };
        let shown = solution.as_deref().filter(|_| answers).unwrap_or_default();
        page.add(&caption, |canvas, unit| {
            board::draw(canvas, puzzle, unit);
            let added = queens_of(shown).filter(|queen| !puzzle.queens().contains(queen));
            added.for_each(|queen| Detail::Pieces.queen(canvas, queen));
        });
    }
    page.finish()
}

fn task(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "One queen in each row and column. No two share a diagonal.",
        Rules::Toroidal => {
            "One queen in each row and column. No two share a diagonal, and diagonals wrap round."
        }
        Rules::Amazon => {
            "One queen in each row and column. No two share a diagonal or stand a knight's move apart."
        }
        Rules::Regions => {
            "One queen in each row, column and region. No two touch, even at a corner."
        }
    }
}
