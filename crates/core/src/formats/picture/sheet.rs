//! Many solutions of one puzzle in one picture.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::board;
use super::canvas::text_width;
use super::input::{added_queens, within_limit};
use super::page::Page;
use super::pieces::Detail;
use super::single::Picture;
use crate::board::{Base, IntoPuzzle, Puzzle, Symmetry};
use crate::runtime::{Result, setters};

const MOST_BOARDS: usize = 100;

/// In pixels.
const WIDEST_SHEET: f64 = 1240.0;

/// Up to 100 boards, in the order that they are added. The heading says if some did not fit.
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
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sheet {
    puzzle: Puzzle,
    boards: Vec<Vec<u32>>,
    pub(crate) has_overflowed: bool,
    title: Option<String>,
    base: Base,
    skipped: u128,
    unique: bool,
    symmetry: Symmetry,
}

impl Sheet {
    /// An empty sheet for solutions of `puzzle`. Fails past N = 4096.
    pub fn new(puzzle: impl IntoPuzzle) -> Result<Self> {
        let puzzle = puzzle.into_puzzle()?;
        within_limit(puzzle.size())?;
        Ok(Self::of_any_size(puzzle))
    }

    pub(crate) fn of_any_size(puzzle: Puzzle) -> Self {
        Self { puzzle, ..Self::default() }
    }

    /// A heading, such as a file name. It is shown as text, whatever it holds.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    setters! {
        /// The number of the first row and column.
        base: Base,
        /// How many solutions come before the first board. The captions number on from there.
        skipped: u128,
        /// Says in the heading that each board stands for its rotations and reflections.
        unique: bool,
        /// Says in the heading that the boards were chosen for this symmetry.
        symmetry: Symmetry,
    }

    /// Adds a board. Returns false, and leaves it out, if the sheet is full.
    pub fn add(&mut self, columns: &[u32]) -> Result<bool> {
        added_queens(&self.puzzle, columns)?;
        self.has_overflowed = self.boards.len() == MOST_BOARDS;
        if !self.has_overflowed {
            self.boards.push(columns.to_vec());
        }
        Ok(!self.has_overflowed)
    }

    /// The sheet as an SVG document. Should memory run out, this panics and a
    /// [`Writer`](crate::Writer) fails.
    pub fn to_svg(&self) -> String {
        self.drawn().expect("drawing fails only for lack of memory")
    }

    /// A lone board gets a picture of its own, which is larger and has a key, unless there is more to
    /// say of it than a picture does.
    pub(crate) fn drawn_at_its_best(self) -> Result<String> {
        match &self.boards[..] {
            [columns] if self.skipped == 0 && !self.unique && self.symmetry == Symmetry::None => {
                let picture = Picture::new(&self.puzzle).solution(columns).base(self.base);
                self.title.iter().fold(picture, Picture::title).to_svg()
            }
            _ => self.drawn(),
        }
    }

    fn drawn(&self) -> Result<String> {
        let size = self.puzzle.size();
        let side = if size <= 30 { (160 / size.max(1)).clamp(10, 24) * size } else { 300 };
        let caption = |index: usize| format!("no. {}", self.skipped.saturating_add(index as u128));
        let mut page = Page::new(size, side.into(), Some(self.heading()), self.base);
        page.room = page.room.max(text_width(&caption(MOST_BOARDS), 12.0));
        page.across = (WIDEST_SHEET / (page.room + 32.0)) as usize;

        // The puzzle is drawn once. Its id is a hash, because the pictures of a notebook share ids.
        let mut hasher = DefaultHasher::new();
        self.puzzle.hash(&mut hasher);
        let name = format!("queenside-{:x}", hasher.finish());
        write!(page.canvas, r#"<defs><g id="{name}">"#);
        board::draw(&mut page.canvas, &self.puzzle, page.unit);
        writeln!(page.canvas, "</g></defs>");
        for (number, columns) in (1..).zip(&self.boards) {
            let queens = added_queens(&self.puzzle, columns)?;
            page.add(&caption(number), |canvas, unit| {
                write!(canvas, r##"<use class="board" href="#{name}"/>"##);
                queens.into_iter().for_each(|queen| Detail::at(unit).queen(canvas, queen));
            });
        }
        page.finish()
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
        if self.symmetry != Symmetry::None {
            subject += &format!(", with {} symmetry", self.symmetry);
        }
        if self.unique {
            subject += ", unique up to symmetry (rotation and reflection)";
        }
        format!("{subject}: {contents}")
    }
}
