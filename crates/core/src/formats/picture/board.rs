//! A puzzle's own board: its squares, its constraints and its coordinates.

use super::canvas::Canvas;
use super::pieces::{Detail, pen, stretches};
use super::regions;
use super::style::{BLOCKED, DARK, INK, LIGHT};
use crate::board::{Base, Diagonal, Puzzle, Square};

/// Draws a puzzle in squares of `unit` pixels, inside an inset of that unit.
pub(super) fn draw(canvas: &mut Canvas, puzzle: &Puzzle, unit: f64) {
    let (size, detail) = (puzzle.size(), Detail::at(unit));
    writeln!(canvas, r#"<rect width="{size}" height="{size}" fill="{LIGHT}"/>"#);
    if !puzzle.regions().is_empty() {
        regions::fill(canvas, puzzle, unit);
    } else if detail == Detail::Pieces {
        // Each row's dark squares are the dashes of one broad line.
        let rows: String =
            (0..size).map(|row| format!("M{} {row}.5H{size}", 1 - row % 2)).collect();
        writeln!(canvas, r#"<path d="{rows}" stroke="{DARK}" stroke-dasharray="1"/>"#);
    }
    draw_constraints(canvas, puzzle, unit);
}

/// Draws all of a puzzle but the colours of its squares.
pub(super) fn draw_constraints(canvas: &mut Canvas, puzzle: &Puzzle, unit: f64) {
    let (size, detail) = (puzzle.size(), Detail::at(unit));
    if detail == Detail::Pieces {
        let blocked: Vec<Square> =
            puzzle.squares().filter(|&square| puzzle.is_blocked(square)).collect();
        draw_blocked(canvas, detail, &blocked);
    } else {
        draw_blocked(canvas, detail, puzzle.blocked());
        for &diagonal in puzzle.excluded() {
            draw_excluded(canvas, size, diagonal, unit);
        }
    }
    for &queen in puzzle.queens() {
        detail.fixed_queen(canvas, queen);
    }
    if !puzzle.regions().is_empty() {
        regions::outline(canvas, puzzle, unit);
    }
    writeln!(canvas, r#"<rect width="{size}" height="{size}" {}/>"#, pen(INK, 1.0 / unit));
}

fn draw_blocked(canvas: &mut Canvas, detail: Detail, squares: &[Square]) {
    for stretch in stretches(squares) {
        detail.blocked(canvas, stretch[0], stretch.len() as u32);
    }
}

fn draw_excluded(canvas: &mut Canvas, size: u32, diagonal: Diagonal, unit: f64) {
    // The diagonal's upper end, and how far right and down it runs from there.
    let (x, y, across) = match diagonal {
        Diagonal::Sum(sum) => {
            let (x, y) = ((sum + 1).min(size), (sum + 1).saturating_sub(size));
            (x, y, y as i32 - x as i32)
        }
        Diagonal::Difference(by) => ((-by).max(0) as u32, by.max(0) as u32, size as i32 - by.abs()),
    };
    let (down, pen) = (across.abs(), pen(BLOCKED, (0.6 / unit).max(0.7)));
    write!(canvas, r#"<path class="blocked" d="M{x} {y}l{across} {down}" {pen}/>"#);
}

/// Numbers the columns along the top and the rows down the left of a board at `corner`. Where the
/// squares are too small for that, it numbers round ones only.
pub(super) fn label(canvas: &mut Canvas, size: u32, (x, y): (f64, f64), unit: f64, base: Base) {
    let room = 8.0 * f64::from(size.max(1).ilog10() + 1) + 2.0;
    let mut strides = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].into_iter();
    let stride = strides.find(|&stride| f64::from(stride) * unit >= room).unwrap_or(2000);
    for line in 0..size {
        let (number, offset) = (line + base as u32, (f64::from(line) + 0.5) * unit);
        if number % stride == 0 {
            canvas.text((x + offset, y - 10.0), 12.0, "middle", &number.to_string());
            canvas.text((x - 6.0, y + offset), 12.0, "end", &number.to_string());
        }
    }
}
