//! Draws what stands on a square. One unit is one square.

use super::canvas::Canvas;
use super::style::{BLOCKED, DARK, FAULT, FIXED, FORCED, INK, LIGHT};
use crate::board::Square;

/// How finely a board is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Detail {
    /// The squares are chequered, and each queen is a crown.
    Pieces,
    /// The board is plain, and each queen is a dot of this radius.
    Dots(f64),
}

impl Detail {
    /// Chooses the detail for squares that are `unit` pixels wide.
    pub fn at(unit: f64) -> Self {
        if unit >= 10.0 { Self::Pieces } else { Self::Dots((1.3 / unit).max(0.45)) }
    }

    /// Draws a queen, as a dark crown or a round dot.
    pub fn queen(self, canvas: &mut Canvas, square: Square) {
        let (x, y) = centre(square);
        match self {
            Self::Pieces => crown(canvas, square, INK),
            Self::Dots(r) => {
                write!(canvas, r#"<circle class="queen" cx="{x}" cy="{y}" r="{r:.2}"/>"#)
            }
        }
    }

    /// Draws a fixed queen, as a white crown on a blue square or as a square dot.
    pub fn fixed_queen(self, canvas: &mut Canvas, square: Square) {
        let (half, corner) = match self {
            Self::Pieces => (0.46, 0.14),
            Self::Dots(radius) => (1.2 * radius, 0.0),
        };
        let ((x, y), side) = (centre(square), 2.0 * half);
        write!(canvas, r#"<rect class="fixed" x="{:.2}" y="{:.2}" "#, x - half, y - half);
        write!(canvas, r#"width="{side:.2}" height="{side:.2}" rx="{corner}" fill="{FIXED}"/>"#);
        if self == Self::Pieces {
            crown(canvas, square, "#fff");
        }
    }

    /// Draws a grey stretch of a row, with a cross on each square if there is room.
    pub fn blocked(self, canvas: &mut Canvas, first: Square, length: u32) {
        let Square { row, column } = first;
        write!(canvas, r#"<path class="blocked" d="M{column} {row}h{length}v1h-{length}z" "#);
        write!(canvas, r#"fill="{BLOCKED}"/>"#);
        if self == Self::Pieces {
            let cross = |column| format!("M{column}.3 {row}.3l.4 .4m0-.4l-.4 .4");
            let crosses: String = (column..column + length).map(cross).collect();
            write!(canvas, r#"<path d="{crosses}" {}/>"#, pen(LIGHT, 0.07));
        }
    }

    /// Draws a queen that every solution has, as a white crown on a green disc or as a green dot.
    pub fn forced(self, canvas: &mut Canvas, square: Square) {
        let ((x, y), r) =
            (centre(square), if let Self::Dots(radius) = self { radius } else { 0.46 });
        write!(canvas, r#"<circle class="forced" cx="{x}" cy="{y}" r="{r:.2}" fill="{FORCED}"/>"#);
        if self == Self::Pieces {
            let scale = format!("translate({x} {y})scale(.85)translate(-.5 -.5)");
            write!(canvas, r#"<g transform="{scale}">"#);
            crown(canvas, Square::new(0, 0), "#fff");
            write!(canvas, "</g>");
        }
    }

    /// Draws a small cross on each square, or shades them where there is no room. They come row by
    /// row.
    pub fn impossible(self, canvas: &mut Canvas, squares: &[Square]) {
        let (path, paint): (String, _) = if self == Self::Pieces {
            let cross =
                |at: &Square| format!("M{}.38 {}.38l.24 .24m0-.24l-.24 .24", at.column, at.row);
            (squares.iter().map(cross).collect(), pen(INK, 0.05))
        } else {
            let bar = |all: &[Square]| {
                format!("M{} {}h{2}v1h-{2}z", all[0].column, all[0].row, all.len())
            };
            (stretches(squares).map(bar).collect(), format!(r#"fill="{DARK}""#))
        };
        write!(canvas, r#"<path class="impossible" d="{path}" {paint}/>"#);
    }

    /// Draws a ring round a queen at fault.
    pub fn ring(self, canvas: &mut Canvas, square: Square) {
        let ((x, y), radius) = (centre(square), self.ring_radius());
        write!(canvas, r#"<circle cx="{x}" cy="{y}" r="{radius:.2}" {}/>"#, self.fault_pen());
    }

    /// Draws a line between the rings of two queens.
    pub fn attack(self, canvas: &mut Canvas, from: Square, to: Square) {
        let ((x, y), (to_x, to_y)) = (centre(from), centre(to));
        let length = ((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y)).sqrt();
        let share = (self.ring_radius() / length).min(0.5);
        let (inset_x, inset_y) = (share * (to_x - x), share * (to_y - y));
        write!(canvas, r#"<path class="attack" d="M{:.2} {:.2}"#, x + inset_x, y + inset_y);
        write!(canvas, r#"L{:.2} {:.2}" {}/>"#, to_x - inset_x, to_y - inset_y, self.fault_pen());
    }

    /// Draws a dashed line along a row that lacks its queen.
    pub fn missing_row(self, canvas: &mut Canvas, row: u32, length: u32) {
        let (dash, pen) = (0.4 * self.ring_radius(), self.fault_pen());
        write!(canvas, r#"<path class="missing" d="M.1 {row}.5H{}.9" "#, length - 1);
        write!(canvas, r#"stroke-dasharray="{dash:.2} {:.2}" {pen}/>"#, 1.2 * dash);
    }

    fn ring_radius(self) -> f64 {
        match self {
            Self::Pieces => 0.47,
            Self::Dots(radius) => 3.0 * radius,
        }
    }

    fn fault_pen(self) -> String {
        pen(FAULT, if self == Self::Pieces { 0.07 } else { 0.3 * self.ring_radius() })
    }
}

/// Cuts squares that come row by row into runs of neighbours.
pub(super) fn stretches(squares: &[Square]) -> impl Iterator<Item = &[Square]> {
    squares.chunk_by(|left, right| *right == Square::new(left.row, left.column + 1))
}

pub(super) fn pen(colour: &str, width: f64) -> String {
    format!(r#"fill="none" stroke="{colour}" stroke-width="{width:.3}" stroke-linecap="round""#)
}

fn crown(canvas: &mut Canvas, Square { row, column }: Square, fill: &str) {
    write!(canvas, r##"<use class="queen" href="#queenside-queen" x="{column}" y="{row}" "##);
    write!(canvas, r#"fill="{fill}"/>"#);
}

fn centre(square: Square) -> (f64, f64) {
    (f64::from(square.column) + 0.5, f64::from(square.row) + 0.5)
}
