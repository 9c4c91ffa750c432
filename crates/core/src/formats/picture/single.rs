//! A picture of one board.

use super::board;
use super::canvas::{Canvas, text_width};
use super::input::{added_queens, within_limit};
use super::pieces::Detail;
use crate::board::{Base, IntoPuzzle, Kind, Puzzle, Solution, Square, Verdict};
use crate::runtime::{Error, Result};

// These lengths are in pixels. Squares shrink from the largest size to fit the widest board, which
// makes a dot plot of any board past N = 64.
const LARGEST_SQUARE: f64 = 48.0;
const WIDEST_BOARD: f64 = 640.0;
const MARGIN: f64 = 16.0;
const LINE: f64 = 26.0;

/// A picture of a puzzle, with a solution on it or the faults that a check found.
///
/// ```
/// use queenside::{Picture, check};
///
/// let columns = [0, 1, 3, 2];
/// let svg = Picture::new(4).solution(&columns).verdict(&check(&columns)?).to_svg()?;
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing is drawn until `to_svg`"]
pub struct Picture<'a> {
    puzzle: Result<Puzzle>,
    columns: Option<&'a [u32]>,
    verdict: Option<&'a Verdict>,
    title: Option<String>,
    base: Base,
}

impl<'a> Picture<'a> {
    /// The board of `puzzle`, with its fixed queens and blocked squares.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        let puzzle = puzzle.into_puzzle();
        Self { puzzle, columns: None, verdict: None, title: None, base: Base::Zero }
    }

    /// Adds a queen in the given column of each row. They need not be a true solution.
    pub fn solution(self, columns: &'a [u32]) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Marks the faults that a check of this board found.
    pub fn verdict(self, verdict: &'a Verdict) -> Self {
        Self { verdict: Some(verdict), ..self }
    }

    /// A heading, such as a file name. It is shown as text, whatever it holds.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The number of the first row and column.
    pub fn base(self, base: Base) -> Self {
        Self { base, ..self }
    }

    /// The picture as an SVG document. Fails past N = 4096.
    pub fn to_svg(self) -> Result<String> {
        let Self { puzzle, columns, verdict, title, base } = self;
        let mut puzzle = puzzle?;
        let size = puzzle.size();
        within_limit(size)?;
        if verdict.is_some_and(|verdict| verdict.size() != size) {
            return Err(Error::invalid("the verdict is for a board of another size"));
        }
        let mut queens =
            columns.map_or(Ok(Vec::new()), |columns| added_queens(&puzzle, columns))?;
        if verdict.is_some() && columns.is_none() {
            // On a board that was checked, the queens are drawn as placed and not as fixed.
            queens = puzzle.queens().to_vec();
            puzzle = puzzle.without_queens();
        }

        let unit = (WIDEST_BOARD / f64::from(size)).min(LARGEST_SQUARE);
        let unit = if unit >= 10.0 { unit.floor() } else { unit };
        let (side, detail) = (unit * f64::from(size), Detail::at(unit));
        let left = MARGIN + text_width(&size.to_string(), 12.0) + 4.0;
        let top = MARGIN + 14.0 + if title.is_some() { LINE } else { 0.0 };
        let mut canvas = Canvas::default();
        canvas.inset((left, top), unit, |canvas| {
            board::draw(canvas, &puzzle, unit);
            queens.iter().for_each(|&queen| detail.queen(canvas, queen));
            verdict.into_iter().for_each(|verdict| draw_faults(canvas, detail, verdict));
        });
        board::label(&mut canvas, size, (left, top), unit, base);

        let mut width =
            side.max(draw_key(&mut canvas, (left, top + side), detail, &puzzle, verdict));
        let key_height = if !matches!(puzzle.kind(), Kind::ClassicalEmpty) || has_faults(verdict) {
            LINE
        } else {
            0.0
        };
        if let Some(title) = &title {
            canvas.text((left, MARGIN + 6.0), 16.0, "start", title);
            width = width.max(text_width(title, 16.0));
        }
        let description = title.unwrap_or_else(|| format!("A board of {size} by {size} squares"));
        Ok(canvas.finish(left + width + MARGIN, top + side + key_height + MARGIN, &description))
    }
}

fn has_faults(verdict: Option<&Verdict>) -> bool {
    verdict.is_some_and(|verdict| !verdict.is_solution())
}

fn draw_faults(canvas: &mut Canvas, detail: Detail, verdict: &Verdict) {
    let mut at_fault = verdict.blocked_queens().to_vec();
    for &(earlier, later) in verdict.attacks() {
        detail.attack(canvas, earlier, later);
        at_fault.extend([earlier, later]);
    }
    at_fault.sort_unstable();
    at_fault.dedup();
    at_fault.into_iter().for_each(|queen| detail.ring(canvas, queen));
    for &row in verdict.missing_rows() {
        detail.missing_row(canvas, row, verdict.size());
    }
}

/// Explains the marks in use, on a line below `corner`. Returns its width.
fn draw_key(
    canvas: &mut Canvas,
    (left, top): (f64, f64),
    detail: Detail,
    puzzle: &Puzzle,
    verdict: Option<&Verdict>,
) -> f64 {
    const ICON: Square = Square::new(0, 0);
    let detail = if detail == Detail::Pieces { detail } else { Detail::Dots(0.2) };
    let has = |fault: fn(&Verdict) -> bool| verdict.is_some_and(fault);
    let mut x = left;
    let mut entry = |is_used: bool, name: &str, icon: &dyn Fn(&mut Canvas)| {
        if is_used {
            canvas.inset((x, top + 10.0), 18.0, icon);
            canvas.text((x + 24.0, top + 19.0), 12.0, "start", name);
            x += 32.0 + text_width(name, 12.0);
        }
    };
    let is_blocking = !(puzzle.blocked().is_empty() && puzzle.excluded().is_empty());
    entry(!puzzle.queens().is_empty(), "fixed", &|canvas| detail.fixed_queen(canvas, ICON));
    entry(is_blocking, "blocked", &|canvas| detail.blocked(canvas, ICON, 1));
    let has_rings = has(|found| !(found.attacks().is_empty() && found.blocked_queens().is_empty()));
    entry(has_rings, "at fault", &|canvas| Detail::Pieces.ring(canvas, ICON));
    let has_gaps = has(|found| !found.missing_rows().is_empty());
    entry(has_gaps, "no queen", &|canvas| Detail::Pieces.missing_row(canvas, 0, 1));
    x - left
}

impl Puzzle {
    /// A picture of the board. [`Picture`] has the options.
    pub fn to_svg(&self) -> Result<String> {
        Picture::new(self).to_svg()
    }
}

impl Solution {
    /// A picture of the board. [`Picture`] has the options.
    pub fn to_svg(&self) -> Result<String> {
        Picture::new(self.columns().len() as u32).solution(self.columns()).to_svg()
    }
}
