//! An SVG document under construction.

use std::fmt::{self, Write};

use super::style::{INK, PAPER, QUEEN_OUTLINE};
use crate::formats::markup::escape;
use crate::runtime::{Result, memory};

/// The average width of a character over its font size, on the generous side.
const CHARACTER_WIDTH: f64 = 0.6;

#[derive(Default)]
pub(super) struct Canvas {
    body: String,
    /// Whether some of the drawing is missing, for lack of memory.
    is_exhausted: bool,
}

impl Write for Canvas {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.body.try_reserve(text.len()).map_err(|_| fmt::Error)?;
        self.body.write_str(text)
    }
}

impl Canvas {
    /// Makes `write!` work, with no error to handle until the drawing is read.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.is_exhausted = self.is_exhausted || fmt::write(self, text).is_err();
    }

    /// Draws a line of text. `anchor` is `start`, `middle` or `end`. The text is centred on `y`.
    pub fn text(&mut self, (x, y): (f64, f64), size: f64, anchor: &str, text: &str) {
        let (baseline, text) = (y + 0.35 * size, escape(text));
        write!(self, r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" "#);
        writeln!(self, r#"text-anchor="{anchor}">{text}</text>"#);
    }

    /// Draws with (0, 0) at `corner`, in units of `unit` pixels.
    pub fn inset(&mut self, (x, y): (f64, f64), unit: f64, draw: impl FnOnce(&mut Self)) {
        write!(self, r#"<g transform="translate({x:.1} {y:.1}) scale({unit:.6})">"#);
        draw(self);
        writeln!(self, "</g>");
    }

    /// Returns the document. It has a background of its own, so that it reads on a dark page too.
    pub fn finish(mut self, width: f64, height: f64, description: &str) -> Result<String> {
        let (width, height) = (width.ceil(), height.ceil());
        let description = escape(description);
        let head = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" fill="{INK}" style="max-width:100%;height:auto">
<title>{description}</title>
<defs><path id="queenside-queen" transform="scale(.01)" d="{QUEEN_OUTLINE}"/></defs>
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
"#
        );
        // Writing the head last finds the memory for it.
        write!(self, "</svg>\n{head}");
        if self.is_exhausted {
            return Err(memory::exhausted::<u8>(self.body.len()));
        }
        self.body.truncate(self.body.len() - head.len());
        self.body.insert_str(0, &head);
        Ok(self.body)
    }
}

/// Estimates how many pixels `text` takes.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let ems = |character: char| if character.is_ascii() { CHARACTER_WIDTH } else { 1.0 };
    size * text.chars().map(ems).sum::<f64>()
}
