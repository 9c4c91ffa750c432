//! Many solutions of one puzzle in one picture.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::board;
use super::canvas::{Canvas, text_width};
use super::input::{added_queens, within_limit};
use super::pieces::Detail;
use crate::board::{Base, IntoPuzzle, Puzzle, Square, Symmetry};
use crate::runtime::Result;

// These lengths are in pixels.
const WIDEST_SHEET: f64 = 1240.0;
const MARGIN: f64 = 16.0;
const LINE: f64 = 26.0;

/// A sheet of boards, in the order that they are added. Its heading says if some did not fit.
///
/// ```
/// let mut sheet = queenside::Sheet::new(6)?;
/// for solution in queenside::solutions(6)? {
///     if !sheet.add(solution.columns())? {
///         break;
///     }
/// }
/// assert!(sheet.to_svg().contains("4 solutions"));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Sheet {
    puzzle: Puzzle,
    boards: Vec<Vec<Square>>,
    has_overflowed: bool,
    title: Option<String>,
    base: Base,
    pub(crate) listing: Listing,
}

/// Which part of which listing some boards are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Listing {
    pub skipped: u128,
    pub unique: bool,
    pub symmetry: Symmetry,
}

impl Sheet {
    /// An empty sheet for solutions of `puzzle`. Fails past N = 4096.
    pub fn new(puzzle: impl IntoPuzzle) -> Result<Self> {
        let puzzle = puzzle.into_puzzle()?;
        within_limit(puzzle.size())?;
        Ok(Self {
            puzzle,
            boards: Vec::new(),
            has_overflowed: false,
            title: None,
            base: Base::Zero,
            listing: Listing::default(),
        })
    }

    /// A heading, such as a file name. It is shown as text, whatever it holds.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The number of the first row and column.
    pub fn base(self, base: Base) -> Self {
        Self { base, ..self }
    }

    /// How many solutions come before the first board. The captions number on from there.
    pub fn skipped(mut self, skipped: u128) -> Self {
        self.listing.skipped = skipped;
        self
    }

    /// Says in the heading that each board stands for its rotations and reflections.
    pub fn unique(mut self, unique: bool) -> Self {
        self.listing.unique = unique;
        self
    }

    /// Says in the heading that the boards were chosen for this symmetry.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.listing.symmetry = symmetry;
        self
    }

    /// The most boards that the sheet takes: 100.
    pub fn capacity(&self) -> usize {
        100
    }

    /// Adds a board. Returns false, and leaves it out, if the sheet is full.
    pub fn add(&mut self, columns: &[u32]) -> Result<bool> {
        let queens = added_queens(&self.puzzle, columns)?;
        self.has_overflowed = self.boards.len() == self.capacity();
        if !self.has_overflowed {
            self.boards.push(queens);
        }
        Ok(!self.has_overflowed)
    }

    /// The sheet as an SVG document. Should memory run out, this panics and a
    /// [`Writer`](crate::Writer) fails.
    pub fn to_svg(&self) -> String {
        self.drawn().expect("drawing fails only for lack of memory")
    }

    pub(crate) fn drawn(&self) -> Result<String> {
        let size = self.puzzle.size();
        let unit = match size {
            0..=30 => f64::from((160 / size.max(1)).clamp(10, 24)),
            _ => 300.0 / f64::from(size),
        };
        let (side, detail) = (unit * f64::from(size), Detail::at(unit));
        let label_width = text_width(&size.to_string(), 12.0) + 4.0;
        let widest = side.max(text_width(&self.caption(self.capacity()), 12.0));
        let (tile_width, tile_height) = (label_width + widest + MARGIN, side + 2.0 * LINE);
        let across = ((WIDEST_SHEET / tile_width) as usize).min(self.boards.len()).max(1);

        // The puzzle is drawn once. Its id is a hash of the drawing, because all the pictures in a
        // notebook share their ids.
        let mut puzzle = Canvas::default();
        puzzle.inset((0.0, 0.0), unit, |canvas| board::draw(canvas, &self.puzzle, unit));
        board::label(&mut puzzle, size, (0.0, 0.0), unit, self.base);
        let mut hasher = DefaultHasher::new();
        puzzle.as_str()?.hash(&mut hasher);
        let name = format!("queenside-{:x}", hasher.finish());
        let mut canvas = Canvas::default();
        writeln!(canvas, r#"<defs><g id="{name}">{}</g></defs>"#, puzzle.as_str()?);

        let heading = self.heading();
        canvas.text((MARGIN, MARGIN + 6.0), 16.0, "start", &heading);
        for (index, queens) in self.boards.iter().enumerate() {
            let x = MARGIN + label_width + (index % across) as f64 * tile_width;
            let y = MARGIN + 1.7 * LINE + (index / across) as f64 * tile_height;
            write!(canvas, r##"<use class="board" href="#{name}" x="{x:.1}" y="{y:.1}"/>"##);
            canvas.inset((x, y), unit, |canvas| {
                queens.iter().for_each(|&queen| detail.queen(canvas, queen));
            });
            let caption = self.caption(index);
            canvas.text((x + side / 2.0, y + side + 12.0), 12.0, "middle", &caption);
        }
        let width = (across as f64 * tile_width).max(text_width(&heading, 16.0) + MARGIN);
        let height = self.boards.len().div_ceil(across) as f64 * tile_height;
        canvas.finish(MARGIN + width, MARGIN + LINE + height, &heading)
    }

    fn caption(&self, index: usize) -> String {
        format!("no. {}", self.listing.skipped.saturating_add(index as u128 + 1))
    }

    /// The boards may be any part of a listing, so this says nothing of how many the puzzle has.
    fn heading(&self) -> String {
        let contents = match self.boards.len() {
            0 => "no solutions shown".to_owned(),
            1 => "1 solution shown".to_owned(),
            count if self.has_overflowed => {
                format!("{count} solutions shown (a sheet's limit; there are more)")
            }
            count => format!("{count} solutions shown"),
        };
        let mut subject =
            self.title.clone().unwrap_or_else(|| format!("N = {}", self.puzzle.size()));
        if self.listing.symmetry != Symmetry::None {
            subject += &format!(", with {} symmetry", self.listing.symmetry);
        }
        if self.listing.unique {
            subject += ", unique up to symmetry (rotation and reflection)";
        }
        format!("{subject}: {contents}")
    }
}
