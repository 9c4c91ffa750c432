//! The layout of every picture: a heading, and boards of one size with their coordinates.

use super::board;
use super::canvas::{Canvas, text_width};
use crate::board::{Base, Square};
use crate::runtime::Result;

// These lengths are in pixels.
const MARGIN: f64 = 16.0;
const LINE: f64 = 26.0;
const CAPTION_LINE: f64 = 16.0;
const LARGEST_SQUARE: f64 = 48.0;
const PRINTED_WIDTH: f64 = 740.0;
const SMALLEST_PRINTED_SQUARE: f64 = 24.0;

pub(super) struct Page {
    pub canvas: Canvas,
    /// The side of a square.
    pub unit: f64,
    /// The width of a board's caption, which is no less than the board's.
    pub room: f64,
    /// How many boards stand side by side.
    pub across: usize,
    size: u32,
    base: Base,
    description: String,
    added: usize,
    /// The upper left corner of the latest board.
    corner: (f64, f64),
    /// How far the drawing reaches so far.
    right: f64,
    bottom: f64,
}

impl Page {
    /// A page for one board, whose squares shrink to fit `widest`.
    pub fn new(size: u32, widest: f64, heading: Option<String>, base: Base) -> Self {
        let unit = (widest / f64::from(size)).min(LARGEST_SQUARE);
        let unit = if unit >= 10.0 { unit.floor() } else { unit };
        let (mut canvas, left) = (Canvas::default(), MARGIN + label_width(size));
        let (mut right, mut bottom) = (left, MARGIN);
        if let Some(heading) = &heading {
            canvas.text((left, MARGIN + 6.0), 16.0, "start", heading);
            (right, bottom) = (left + text_width(heading, 16.0), MARGIN + LINE);
        }
        let description = heading.unwrap_or_else(|| format!("A board of {size} by {size} squares"));
        let (room, across, added, corner) = (unit * f64::from(size), 1, 0, (left, bottom));
        Self { canvas, unit, room, across, size, base, description, added, corner, right, bottom }
    }

    /// A page to print, for `count` boards under a `note`, which may be empty.
    pub fn to_print(size: u32, count: usize, heading: String, note: &str, base: Base) -> Self {
        let gap = label_width(size) + MARGIN;
        let narrowest = SMALLEST_PRINTED_SQUARE * f64::from(size) + gap;
        let across = ((PRINTED_WIDTH / narrowest) as usize).min(count).clamp(1, 3);
        let room = PRINTED_WIDTH / across as f64 - gap;
        let mut page = Self { room, across, ..Self::new(size, room, Some(heading), base) };
        page.paragraph(page.bottom - MARGIN / 2.0, PRINTED_WIDTH - gap, note);
        page.bottom += MARGIN;
        page
    }

    /// Adds a board, which `draw` draws in units of a square, above a caption that may be empty.
    pub fn add(&mut self, caption: &str, draw: impl FnOnce(&mut Canvas, f64)) {
        let (size, unit, place) = (self.size, self.unit, self.added % self.across);
        let first = MARGIN + label_width(size);
        let left = first + place as f64 * (first + self.room);
        let above = if self.added == 0 { 14.0 } else { 2.0 * MARGIN };
        self.corner = (left, if place == 0 { self.bottom + above } else { self.corner.1 });
        self.canvas.inset(self.corner, unit, |canvas| draw(canvas, unit));
        board::label(&mut self.canvas, size, self.corner, unit, self.base);
        self.paragraph(self.corner.1 + unit * f64::from(size), self.room, caption);
        self.added += 1;
    }

    /// Lets `draw` write a line below the last board. It returns the line's width, or 0 for none.
    pub fn key(&mut self, draw: impl FnOnce(&mut Canvas, (f64, f64)) -> f64) {
        let width = draw(&mut self.canvas, (self.corner.0, self.bottom));
        self.right = self.right.max(self.corner.0 + width);
        self.bottom += if width > 0.0 { LINE } else { 0.0 };
    }

    /// The middle of a square of the last board.
    pub fn middle(&self, Square { row, column }: Square) -> (f64, f64) {
        let offset = |line: u32| (f64::from(line) + 0.5) * self.unit;
        (self.corner.0 + offset(column), self.corner.1 + offset(row))
    }

    pub fn finish(self) -> Result<String> {
        self.canvas.finish(self.right + MARGIN, self.bottom + MARGIN, &self.description)
    }

    /// Writes `text` below `y`, in lines of at most `width`.
    fn paragraph(&mut self, mut y: f64, width: f64, text: &str) {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_inclusive(' ') {
            match lines.last_mut() {
                // A square such as (1, 2) stays on one line.
                Some(line) if line.rfind('(') > line.rfind(')') => *line += word,
                Some(line) if text_width(&format!("{line}{word}"), 12.0) <= width => *line += word,
                _ => lines.push(word.into()),
            }
        }
        for line in lines {
            y += CAPTION_LINE;
            self.canvas.text((self.corner.0, y), 12.0, "start", line.trim_end());
        }
        (self.right, self.bottom) = (self.right.max(self.corner.0 + width), self.bottom.max(y));
    }
}

fn label_width(size: u32) -> f64 {
    text_width(&size.to_string(), 12.0) + 4.0
}
