//! A picture of one board.

use super::board;
use super::input::{added_queens, within_limit};
use super::marks::{draw_faults, draw_hint, draw_key};
use super::page::Page;
use super::pieces::Detail;
use crate::board::{Base, Hint, IntoPuzzle, Puzzle, Solution, Verdict};
use crate::formats::Labels;
use crate::runtime::{Error, Result, setters};

/// In pixels. This makes a dot plot of any board past N = 64.
const WIDEST_BOARD: f64 = 640.0;

/// A picture of a puzzle, with a solution on it, a hint, or the faults that a check found.
///
/// ```
/// use queenside::{Picture, check};
///
/// let columns = [0, 1, 3, 2];
/// let svg = Picture::new(4).solution(&columns).verdict(&check(&columns)?).to_svg()?;
/// assert!(svg.starts_with("<svg"));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing is drawn until `to_svg`"]
pub struct Picture<'a> {
    puzzle: Result<Puzzle>,
    columns: Option<&'a [u32]>,
    verdict: Option<&'a Verdict>,
    hint: Option<&'a Hint>,
    title: Option<String>,
    base: Base,
}

impl<'a> Picture<'a> {
    /// The board of `puzzle`, with its regions, fixed queens and blocked squares.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        let puzzle = puzzle.into_puzzle();
        Self { puzzle, columns: None, verdict: None, hint: None, title: None, base: Base::Zero }
    }

    /// Adds a queen in the given column of each row. They need not be a true solution.
    pub fn solution(self, columns: &'a [u32]) -> Self {
        Self { columns: Some(columns), ..self }
    }

    setters! {
        /// Marks the faults that a check of this board found, and puts the verdict in the heading.
        verdict: &'a Verdict,
        /// Marks the forced and the impossible squares of this puzzle, and says in the heading how many
        /// solutions it has.
        hint: &'a Hint,
        /// The number of the first row and column.
        base: Base,
    }

    /// A heading, such as a file name. It is shown as text, whatever it holds.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }

    /// The [`title`](Self::title) and the [`base`](Self::base) at once.
    pub fn labels(self, labels: &Labels) -> Self {
        Self { title: labels.title.clone(), base: labels.base, ..self }
    }

    /// The picture as an SVG document. Fails past N = 4096.
    pub fn to_svg(self) -> Result<String> {
        let Self { puzzle, columns, verdict, hint, title, base } = self;
        let mut puzzle = puzzle?;
        let size = puzzle.size();
        within_limit(size)?;
        if verdict.is_some_and(|verdict| verdict.size() != size) {
            return Err(Error::invalid("the verdict is for a board of another size"));
        }
        if hint.is_some_and(|hint| *hint.puzzle() != puzzle) {
            return Err(Error::invalid("the hint is for another puzzle"));
        }
        let judgement = verdict
            .map(|verdict| if verdict.is_solution() { "a solution" } else { "not a solution" });
        let heading = [title.as_deref(), judgement, hint.map(Hint::headline)];
        let title =
            heading.into_iter().flatten().map(String::from).reduce(|all, next| all + ": " + &next);
        let mut queens =
            columns.map_or(Ok(Vec::new()), |columns| added_queens(&puzzle, columns))?;
        if verdict.is_some() && columns.is_none() {
            // On a board that was checked, the queens are drawn as placed and not as fixed.
            queens = puzzle.queens().to_vec();
            puzzle = puzzle.without_queens();
        }

        let mut page = Page::new(size, WIDEST_BOARD, title, base);
        let detail = Detail::at(page.unit);
        page.add("", |canvas, unit| {
            board::draw(canvas, &puzzle, unit);
            hint.into_iter().for_each(|hint| draw_hint(canvas, detail, hint));
            queens.iter().for_each(|&queen| detail.queen(canvas, queen));
            verdict.into_iter().for_each(|verdict| draw_faults(canvas, detail, verdict));
        });
        page.key(|canvas, corner| draw_key(canvas, corner, detail, &puzzle, verdict, hint));
        page.finish()
    }
}

impl Puzzle {
    /// A picture of the board. [`Picture`] has the options.
    pub fn to_svg(&self) -> Result<String> {
        Picture::new(self).to_svg()
    }
}

impl Solution {
    /// A picture of the queens on their puzzle. [`Picture`] has the options.
    pub fn to_svg(&self) -> Result<String> {
        Picture::new(self.puzzle()).solution(self.columns()).to_svg()
    }
}

impl Hint {
    /// A picture of the puzzle with its forced and impossible squares. [`Picture`] has the options.
    pub fn to_svg(&self) -> Result<String> {
        Picture::new(self.puzzle()).hint(self).to_svg()
    }
}
