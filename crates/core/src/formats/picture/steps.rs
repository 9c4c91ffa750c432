//! An explanation as a board for each step, or for each mistake.

use super::board;
use super::canvas::Canvas;
use super::page::Page;
use super::pieces::{Detail, pen};
use super::style::{FAULT, FIXED};
use crate::board::{Explanation, Flaw, Mark, Square};
use crate::formats::Labels;
use crate::runtime::Result;

const KEY: &str = "Blue frames show a step's reason. Its queen is green, and its crosses are red.";

pub(crate) fn draw_steps(explanation: &Explanation, labels: &Labels) -> Result<String> {
    let Explanation { puzzle, played, mistakes, steps, .. } = explanation;
    let title = labels.title.iter().map(|title| format!("{title}: "));
    let heading = title.chain([explanation.conclusion(labels.base)]).collect();
    let key = if steps.is_empty() { "" } else { KEY };
    let count = mistakes.len() + steps.len();
    let mut page = Page::to_print(puzzle.size(), count, heading, key, labels.base);

    let is_attacked = |square: Square| {
        played.queens().iter().any(|&queen| puzzle.attacks().between(queen, square))
    };
    let mut queens = played.queens().to_vec();
    queens.retain(|queen| !puzzle.queens().contains(queen));
    let mut crosses: Vec<Square> = (puzzle.squares())
        .filter(|at| !puzzle.is_blocked(*at) && !played.queens().contains(at))
        .filter(|&at| played.is_blocked(at) || is_attacked(at))
        .collect();
    let draw_known = |canvas: &mut Canvas, unit, queens: &[Square], crosses: &[Square]| {
        board::draw(canvas, puzzle, unit);
        Detail::Pieces.impossible(canvas, crosses);
        queens.iter().for_each(|&queen| Detail::Pieces.queen(canvas, queen));
    };
    for mistake in mistakes {
        page.add(&mistake.text, |canvas, unit| {
            draw_known(canvas, unit, &queens, &crosses);
            match mistake.mark {
                Mark::Queen => Detail::Pieces.queen(canvas, mistake.square),
                Mark::Cross => draw_new_crosses(canvas, &[mistake.square]),
            }
            Detail::Pieces.ring(canvas, mistake.square);
            match &mistake.flaw {
                Flaw::Attack { queen } => Detail::Pieces.attack(canvas, mistake.square, *queen),
                Flaw::Empties(chain) => draw_frames(canvas, &chain.forced),
                Flaw::Blocked | Flaw::Taken | Flaw::NoSolution | Flaw::WithOthers => {}
            }
        });
    }
    for (number, step) in (1..).zip(steps) {
        page.add(&format!("{number}. {}", step.text), |canvas, unit| {
            draw_known(canvas, unit, &queens, &crosses);
            draw_frames(canvas, &step.because);
            step.queens.iter().for_each(|&queen| Detail::Pieces.forced(canvas, queen));
            draw_new_crosses(canvas, &step.crosses);
        });
        queens.extend(&step.queens);
        crosses.extend(&step.crosses);
    }
    if mistakes.is_empty() && steps.is_empty() {
        page.add("", |canvas, unit| draw_known(canvas, unit, &queens, &crosses));
    }
    page.finish()
}

fn draw_frames(canvas: &mut Canvas, squares: &[Square]) {
    let frame = |at: &Square| format!("M{}.12 {}.12h.76v.76h-.76z", at.column, at.row);
    let frames: String = squares.iter().map(frame).collect();
    write!(canvas, r#"<path class="because" d="{frames}" {}/>"#, pen(FIXED, 0.1));
}

fn draw_new_crosses(canvas: &mut Canvas, squares: &[Square]) {
    let cross = |at: &Square| format!("M{}.3 {}.3l.4 .4m0-.4l-.4 .4", at.column, at.row);
    let crosses: String = squares.iter().map(cross).collect();
    write!(canvas, r#"<path class="crosses" d="{crosses}" {}/>"#, pen(FAULT, 0.1));
}
