//! Puzzles as text that reads back.

use std::fmt::{self, Display, Formatter};

use super::display::{MAX_DRAWN, grid, joined};
use crate::board::{Puzzle, Rules};
use crate::formats::object::{PuzzleObject, numbered};
use crate::formats::picture::region_name;
use crate::formats::{Format, algebraic, puzz_link};
use crate::runtime::{Error, Result};

/// The board as lines of `Q`, `-` and `#`. No line break follows.
///
/// Rules other than the classic ones come first, as in `rules: toroidal`, and so does a grid of
/// regions. Where a grid cannot say it all (N = 0, N > 4096, a queen on a blocked square), the
/// squares print as CSPLib parameters. [`Puzzle::parse`] reads all of it.
impl Display for Puzzle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (size, queens) = (self.size(), self.queens().iter().copied());
        if self.rules() == Rules::Regions && size == 0 {
            return f.write_str(&self.to_text(Format::Json).map_err(|_| fmt::Error)?);
        }
        f.write_str(&rules_line(self))?;
        if self.rules() == Rules::Regions {
            joined(f, "\n", self.regions().chunks(size as usize).map(region_row))?;
            if queens.len() == 0 && !self.has_blocks() {
                return Ok(());
            }
            f.write_str("\n\n")?;
        }
        if (1..=MAX_DRAWN).contains(&size) && !queens.clone().any(|at| self.is_blocked(at)) {
            return grid(f, self, queens);
        }
        write!(f, "letting n = {size}")?;
        pairs(f, "\nletting init = ", queens.map(|at| (at.row, at.column)))?;
        let blocked = self.blocked().iter().map(|at| (at.row + 1, at.column + 1));
        pairs(f, "\nletting blocks = ", blocked)?;
        pairs(f, "\nletting diags = ", self.excluded().iter().map(|&at| numbered(at, size)))
    }
}

impl Puzzle {
    /// The puzzle in `format`, with no line break at the end. All but the picture read back.
    ///
    /// [`Format::Board`] is the `Display` form. [`Format::Json`] and [`Format::Puzzle`] are one JSON
    /// object, which holds any puzzle exactly. The other text formats hold only rules and queens,
    /// or for [`Format::PuzzLink`] only regions, and fail on a puzzle that has more.
    ///
    /// ```
    /// use queenside::{Format, Puzzle};
    ///
    /// let puzzle = Puzzle::new(8)?.with_queens([(4, 1)])?.with_blocked([(0, 0)])?;
    /// let saved = puzzle.to_text(Format::Json)?;
    /// assert_eq!(saved, r#"{"n": 8, "queens": [[4, 1]], "blocks": [[0, 0]]}"#);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn to_text(&self, format: Format) -> Result<String> {
        let (size, queens) = (self.size(), self.queens());
        let fits_rows = || {
            (3..=MAX_DRAWN).contains(&size) && queens.is_sorted_by(|one, next| one.row < next.row)
        };
        let rows = || {
            let find = |row| queens.binary_search_by_key(&row, |queen| queen.row).ok();
            (0..size).map(move |row| find(row).map(|index| queens[index].column))
        };
        let is_plain = self.rules() != Rules::Regions && !self.has_blocks();
        let board = match format {
            Format::Board => return Ok(self.to_string()),
            Format::Json | Format::Puzzle => return Ok(PuzzleObject::new(self)?.to_json()),
            Format::PuzzLink => return puzz_link::write(self),
            Format::Svg => return Ok(self.to_svg()?.trim_end().into()),
            Format::Squares if is_plain => {
                self.allow_names("the squares format")?;
                let names = queens.iter().map(|at| algebraic::name((size - at.row, at.column + 1)));
                format!("n = {size}\n{}", names.collect::<Vec<_>>().join(" ")).trim_end().into()
            }
            // A repeated 0 could be taken for open rows, and no puzzle with it has a solution.
            Format::Columns if is_plain && fits_rows() && self.conflict()?.is_none() => {
                let columns = rows().map(|column| column.map_or("-1".into(), |at| at.to_string()));
                columns.collect::<Vec<_>>().join(" ")
            }
            Format::Fen if is_plain && fits_rows() => {
                let run = |squares| if squares > 0 { format!("{squares}") } else { String::new() };
                let rank = |column: Option<u32>| {
                    column.map_or(run(size), |at| format!("{}Q{}", run(at), run(size - 1 - at)))
                };
                rows().map(rank).collect::<Vec<_>>().join("/")
            }
            Format::Squares | Format::Columns | Format::Fen => {
                let problem = format!("the {format} format cannot hold this puzzle");
                return Err(Error::invalid(problem + "; use board or json"));
            }
        };
        Ok(rules_line(self) + &board)
    }
}

fn rules_line(puzzle: &Puzzle) -> String {
    match puzzle.rules() {
        Rules::Classic => String::new(),
        rules => format!("rules: {rules}\n"),
    }
}

fn region_row(regions: &[u32]) -> String {
    let names = regions.iter().map(|&region| region_name(region, regions.len() as u32));
    if regions.len() <= 26 {
        names.collect()
    } else {
        Vec::from_iter(names.map(|name| format!("{name:>2}"))).join(" ")
    }
}

/// Writes a list after its `key`, or nothing if it is empty.
fn pairs(
    f: &mut Formatter<'_>,
    key: &str,
    pairs: impl ExactSizeIterator<Item = (u32, u32)>,
) -> fmt::Result {
    if pairs.len() == 0 {
        return Ok(());
    }
    write!(f, "{key}[")?;
    joined(f, ", ", pairs.map(|(first, second)| format!("[{first}, {second}]")))?;
    f.write_str("]")
}
