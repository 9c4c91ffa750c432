//! A heat map as a shaded board.

use super::board;
use super::canvas::{Canvas, text_width};
use super::page::Page;
use super::pieces::{Detail, pen};
use super::style::{INK, LIGHT, PAPER};
use crate::board::{Puzzle, Square};
use crate::formats::Labels;
use crate::runtime::Result;

// These lengths are in pixels.
const WIDEST_BOARD: f64 = 720.0;
const SWATCH: f64 = 12.0;

/// The shades run through these colours, which get steadily darker, so that they also read in grey.
const RAMP: [[f64; 3]; 4] =
    [[253.0, 238.0, 186.0], [244.0, 165.0, 86.0], [196.0, 66.0, 50.0], [88.0, 20.0, 56.0]];
const SWATCHES: u32 = 12;

/// The board as an SVG document, darker where more of the `total` solutions have a queen.
///
/// The shades span the counts of the open squares. A square that no solution uses stays blank.
pub(crate) fn draw_heat(
    puzzle: &Puzzle,
    counts: &[u128],
    total: u128,
    labels: &Labels,
) -> Result<String> {
    let size = puzzle.size();
    let subject = labels.title.clone().unwrap_or_else(|| format!("N = {size}"));
    let heading = match total {
        0 => format!("{subject}: no solution"),
        1 => format!("{subject}: the queens of 1 solution"),
        _ => format!("{subject}: the queens of {total} solutions"),
    };
    let mut page = Page::new(size, WIDEST_BOARD, Some(heading), labels.base);
    let (unit, detail) = (page.unit, Detail::at(page.unit));
    // A fixed queen is in every solution, and would leave few shades for the other squares.
    let mut shaded = Vec::from_iter(puzzle.squares().zip(counts.iter().copied()));
    shaded.retain(|(square, count)| *count > 0 && puzzle.queens().binary_search(square).is_err());
    let share = |count: u128| {
        format!("{:.1}%", 100.0 * count as f64 / total as f64).replace("100.0", "100")
    };
    let counts = || shaded.iter().map(|&(_, count)| count);
    let range = counts().min().zip(counts().max());
    let level = |count: u128| match range {
        Some((least, most)) if least < most => (count - least) as f64 / (most - least) as f64,
        _ => 0.5,
    };

    page.add("", |canvas, unit| {
        if detail == Detail::Pieces {
            // These lines show only between blank squares.
            let grid: String = (1..size).map(|i| format!("M0 {i}H{size}M{i} 0V{size}")).collect();
            writeln!(canvas, r#"<path d="{grid}" {}/>"#, pen(LIGHT, 1.0 / unit));
        }
        write!(canvas, r#"<g shape-rendering="crispEdges">"#);
        for &(square @ Square { row, column }, count) in &shaded {
            let (fill, square) = (shade(level(count)), square.counted_from(labels.base));
            let title = format!("<title>{square}: {count} ({})</title>", share(count));
            let place = format!(r#"x="{column}" y="{row}" width="1" height="1""#);
            writeln!(canvas, r#"<rect {place} fill="{fill}">{title}</rect>"#);
        }
        writeln!(canvas, "</g>");
        board::draw_constraints(canvas, puzzle, unit);
    });

    // The squares show their counts if those fit, and otherwise their shares if those do.
    let fits = |text: &str| detail == Detail::Pieces && text_width(text, 11.0) + 2.0 <= unit;
    let shows_counts = range.is_some_and(|(_, most)| fits(&most.to_string()));
    for &(square, count) in shaded.iter().filter(|_| shows_counts || fits("99.9%")) {
        let text = if shows_counts { count.to_string() } else { share(count) };
        let ink = if level(count) > 0.55 { PAPER } else { INK };
        write!(page.canvas, r#"<g fill="{ink}" pointer-events="none">"#);
        page.canvas.text(page.middle(square), 11.0, "middle", &text);
        write!(page.canvas, "</g>");
    }
    page.key(|canvas, corner| range.map_or(0.0, |range| draw_key(canvas, corner, range)));
    page.finish()
}

/// The colour for a `level` from 0 to 1.
fn shade(level: f64) -> String {
    let place = level * (RAMP.len() - 1) as f64;
    let stop = (place as usize).min(RAMP.len() - 2);
    let (from, to) = (RAMP[stop], RAMP[stop + 1]);
    let [red, green, blue] =
        [0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * (place - stop as f64)).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Draws the shades between their least and greatest count, below `corner`. Returns its width.
fn draw_key(canvas: &mut Canvas, (left, top): (f64, f64), (least, most): (u128, u128)) -> f64 {
    if least == most {
        return 0.0;
    }
    let (least, most) = (least.to_string(), format!("{most} with a queen on the square"));
    let start = left + text_width(&least, 12.0) + 6.0;
    canvas.text((start - 6.0, top + 19.0), 12.0, "end", &least);
    canvas.inset((start, top + 13.0), SWATCH, |canvas| {
        for swatch in 0..SWATCHES {
            let (fill, rest) =
                (shade(f64::from(swatch) / f64::from(SWATCHES - 1)), SWATCHES - swatch);
            write!(canvas, r#"<rect x="{swatch}" width="{rest}" height="1" fill="{fill}"/>"#);
        }
    });
    let end = start + f64::from(SWATCHES) * SWATCH + 6.0;
    canvas.text((end, top + 19.0), 12.0, "start", &most);
    end + text_width(&most, 12.0) - left
}
