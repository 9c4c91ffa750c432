//! An SVG document under construction.

use std::fmt::{self, Write};

use super::style::{INK, PAPER, QUEEN_OUTLINE};
use crate::formats::markup::{Content, escape};

/// The average width of a character over its font size, on the generous side.
const CHARACTER_WIDTH: f64 = 0.6;

#[derive(Clone, Debug, Default)]
pub(super) struct Canvas(String);

impl Canvas {
    /// Makes `write!` work, with no error to handle.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        self.0.write_fmt(text).expect("writing to memory does not fail");
    }

    /// Draws a line of text. `anchor` is `start`, `middle` or `end`. The text is centred on `y`.
    pub fn text(&mut self, (x, y): (f64, f64), size: f64, anchor: &str, text: &str) {
        let (baseline, text) = (y + 0.35 * size, escape(text, Content::Label));
        write!(self, r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size}" "#);
        writeln!(self, r#"text-anchor="{anchor}">{text}</text>"#);
    }

    /// Draws with (0, 0) at `corner`, in units of `unit` pixels.
    pub fn inset(&mut self, (x, y): (f64, f64), unit: f64, draw: impl FnOnce(&mut Self)) {
        write!(self, r#"<g transform="translate({x:.1} {y:.1}) scale({unit:.6})">"#);
        draw(self);
        writeln!(self, "</g>");
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns the document. It has a background of its own, so that it reads on a dark page too.
    pub fn finish(self, width: f64, height: f64, description: &str) -> String {
        let (width, height, body) = (width.ceil(), height.ceil(), self.0);
        let description = escape(description, Content::Label);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="system-ui, sans-serif" fill="{INK}" style="max-width:100%;height:auto">
<title>{description}</title>
<defs><path id="queenside-queen" transform="scale(.01)" d="{QUEEN_OUTLINE}"/></defs>
<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>
{body}</svg>
"#
        )
    }
}

/// Estimates how many pixels `text` takes.
pub(super) fn text_width(text: &str, size: f64) -> f64 {
    let ems = |character: char| if character.is_ascii() { CHARACTER_WIDTH } else { 1.0 };
    size * text.chars().map(ems).sum::<f64>()
}
