//! The regions of a board. Outlines and letters show them without the colours.

use std::collections::BTreeSet;

use super::canvas::Canvas;
use super::pieces::pen;
use super::style::INK;
use crate::board::{Puzzle, Square};
use crate::formats::rooms::{rooms, walls};

/// One for each region of the largest board, all pale enough for a dark queen. After the sixteenth,
/// each is the one furthest in Oklab from those before it.
const COLOURS: [&str; 64] = [
    "#a9c8f5", "#ffc98f", "#b5dfa0", "#f7a8a0", "#cdb6ea", "#f2ee94", "#9fdcd6", "#e2e2e2",
    "#f5b9dc", "#cbbd9f", "#d9ecff", "#c3cc7a", "#ffe6cc", "#a5b4c4", "#d8f5d8", "#e0a97e",
    "#4bb76f", "#cf7bb7", "#579ff3", "#ab9f4b", "#e77b6f", "#ab93f3", "#57ffdb", "#4bb7b7",
    "#4bdbab", "#b79393", "#f393db", "#4bc3ff", "#93c357", "#abffab", "#93b793", "#ff879f",
    "#4be7ff", "#9f93c3", "#f3b74b", "#63cfcf", "#9fffff", "#ffabff", "#cf9357", "#cf9fb7",
    "#dbcfff", "#93abe7", "#cf9fff", "#cfab4b", "#cfe76f", "#ff9363", "#93db7b", "#ffcf57",
    "#ffdbff", "#93cfab", "#63abcf", "#f3c3b7", "#cfc3cf", "#939fab", "#db879f", "#7bf3ab",
    "#c393cf", "#87ab4b", "#57c39f", "#63e7cf", "#abe7ff", "#9f9f7b", "#dbdbb7", "#ff9fc3",
];

/// The colour of a region in pictures and in the player.
pub(crate) fn region_colour(region: u32) -> String {
    COLOURS[region as usize].to_owned()
}

/// Letters while the alphabet lasts, and numbers from 1 on larger boards, as in a written puzzle.
pub(crate) fn region_name(region: u32, size: u32) -> String {
    if size <= 26 { char::from(b'A' + region as u8).into() } else { (region + 1).to_string() }
}

/// Colours the squares, and rules faint lines between them.
pub(super) fn fill(canvas: &mut Canvas, puzzle: &Puzzle, unit: f64) {
    let size = puzzle.size();
    let mut shapes = vec![String::new(); size as usize];
    for (Square { row, column }, &region) in puzzle.squares().zip(puzzle.regions()) {
        shapes[region as usize] += &format!("M{column} {row}h1v1h-1z");
    }
    for (region, shape) in (0..).zip(shapes) {
        writeln!(canvas, r#"<path class="region" d="{shape}" fill="{}"/>"#, region_colour(region));
    }
    let lines: String = (1..size).map(|at| format!("M{at} 0V{size}M0 {at}H{size}")).collect();
    writeln!(canvas, r#"<path d="{lines}" opacity=".25" {}/>"#, pen(INK, 0.8 / unit));
}

/// Draws the borders, and names each part of a region in the corner of its first square.
pub(super) fn outline(canvas: &mut Canvas, puzzle: &Puzzle, unit: f64) {
    let (size, regions) = (puzzle.size() as usize, puzzle.regions());
    let (mut borders, mut doors) = (format!("M0 0H{size}V{size}H0z"), Vec::new());
    for (walls, stroke) in walls(size).into_iter().zip(["v1", "h1"]) {
        for (before, at) in walls {
            if regions[before] == regions[at] {
                doors.push((before, at));
            } else {
                borders += &format!("M{} {}{stroke}", at % size, at / size);
            }
        }
    }
    let width = (2.6 / unit).min(0.1);
    writeln!(canvas, r#"<path class="border" d="{borders}" {}/>"#, pen(INK, width));
    // Text this small in the board's units is blurred by some browsers, so it has its own.
    canvas.inset((0.0, 0.0), 0.02, |canvas| {
        for at in BTreeSet::from_iter(rooms(size, doors.into_iter())) {
            let (row, column) = (at / puzzle.size(), at % puzzle.size());
            let corner = (50.0 * f64::from(column) + 3.0, 50.0 * f64::from(row) + 8.5);
            canvas.text(corner, 11.0, "start", &region_name(regions[at as usize], puzzle.size()));
        }
    });
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_regions_of_the_largest_board_share_a_colour() {
        let rows_as_regions =
            |size| Puzzle::new(size)?.with_regions((0..size * size).map(|at| at / size));
        assert!(rows_as_regions(64).is_ok() && rows_as_regions(65).is_err());
        assert_eq!((0..64).map(region_colour).collect::<HashSet<_>>().len(), 64);
    }
}
