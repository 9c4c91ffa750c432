//! Different boards of one size, each above its caption, in the width of a printed page.

use super::board;
use super::canvas::{Canvas, text_width};
use crate::board::{Base, Puzzle};
use crate::runtime::Result;

// These lengths are in pixels.
const PAGE_WIDTH: f64 = 740.0;
const MARGIN: f64 = 16.0;
const LABEL_WIDTH: f64 = 20.0;
const CAPTION_SIZE: f64 = 12.0;
const CAPTION_LINE: f64 = 16.0;
const SMALLEST_SQUARE: f64 = 24.0;

pub(super) struct Gallery {
    canvas: Canvas,
    heading: String,
    base: Base,
    across: usize,
    added: usize,
    /// Where the current row of boards begins, and where the longest of its captions ends.
    top: f64,
    bottom: f64,
}

impl Gallery {
    /// Makes room for `count` boards. `subheading` may be empty.
    pub fn new(size: u32, count: usize, heading: String, subheading: &str, base: Base) -> Self {
        let narrowest = SMALLEST_SQUARE * f64::from(size) + LABEL_WIDTH + MARGIN;
        let across = ((PAGE_WIDTH / narrowest) as usize).min(count).clamp(1, 3);
        let mut canvas = Canvas::default();
        canvas.text((MARGIN, MARGIN + 6.0), 16.0, "start", &heading);
        let bottom = paragraph(&mut canvas, (MARGIN, 2.0 * MARGIN), PAGE_WIDTH, subheading);
        Self { canvas, heading, base, across, added: 0, top: 0.0, bottom }
    }

    /// Adds a board, on which `draw` puts its marks in units of a square.
    pub fn add(&mut self, puzzle: &Puzzle, caption: &str, draw: impl FnOnce(&mut Canvas)) {
        let (size, place) = (puzzle.size(), self.added % self.across);
        if place == 0 {
            self.top = self.bottom + 2.0 * MARGIN;
        }
        let pitch = PAGE_WIDTH / self.across as f64;
        let width = pitch - LABEL_WIDTH - MARGIN;
        let unit = (width / f64::from(size.max(1))).floor().min(40.0);
        let corner = (MARGIN + LABEL_WIDTH + place as f64 * pitch, self.top);
        self.canvas.inset(corner, unit, |canvas| {
            board::draw(canvas, puzzle, unit);
            draw(canvas);
        });
        board::label(&mut self.canvas, size, corner, unit, self.base);
        let below = (corner.0, self.top + unit * f64::from(size));
        self.bottom = self.bottom.max(paragraph(&mut self.canvas, below, width, caption));
        self.added += 1;
    }

    pub fn finish(self) -> Result<String> {
        let width = PAGE_WIDTH.max(text_width(&self.heading, 16.0));
        self.canvas.finish(width + MARGIN, self.bottom + MARGIN, &self.heading)
    }
}

/// Writes `text` below a point, in lines of at most `width`, and returns where the last one lies.
fn paragraph(canvas: &mut Canvas, (x, mut y): (f64, f64), width: f64, text: &str) -> f64 {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive(' ') {
        match lines.last_mut() {
            // A square such as (1, 2) stays on one line.
            Some(line) if line.rfind('(') > line.rfind(')') => *line += word,
            Some(line) if text_width(&format!("{line}{word}"), CAPTION_SIZE) <= width => {
                *line += word
            }
            _ => lines.push(word.into()),
        }
    }
    for line in lines {
        y += CAPTION_LINE;
        canvas.text((x, y), CAPTION_SIZE, "start", line.trim_end());
    }
    y
}
