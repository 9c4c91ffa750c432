//! `queenside.Puzzle`.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};
use queenside::{Conflict, Diagonal, Format, Picture, Reader, Rules, Square};

use crate::arguments::Maybe;
use crate::call::Call;
use crate::display::{self, Str};
use crate::errors::OrRaise;
use crate::options::Options;
use crate::tuples::{self, Tuple};
use crate::{arguments, boards, guarded, rows};

/// An N x N board with fixed queens and blocked squares, and the rules of its queens.
///
/// A square is a (row, column) pair counted from 0 at the top left, or a chess name such as "b4".
/// A blocked square holds no queen and stops no attack. Whole diagonals are blocked by their
/// row + column in `excluded_sums`, or by their row - column in `excluded_differences`.
///
/// `rules` is "classic", "toroidal", "amazon" or "regions". `regions` implies the last, and is a
/// label for each square, row by row: strings of letters, or lists of integers or strings.
///
/// A puzzle is immutable. It prints as a board that `parse` reads back, and draws itself in a
/// notebook. `format` takes "board", "json" and "svg", and for a puzzle without blocks or regions
/// also "columns", "squares" and "fen". One of regions alone has a "puzz.link" address.
#[pyclass(frozen, eq, hash, module = "queenside")]
#[derive(PartialEq, Hash)]
pub struct Puzzle(pub queenside::Puzzle);

/// A `Puzzle`, or the size of an empty board.
pub fn or_size(value: &Bound<'_, PyAny>, name: &str) -> PyResult<queenside::Puzzle> {
    if let Ok(puzzle) = value.cast::<Puzzle>() {
        return Ok(puzzle.get().0.clone());
    }
    let size = arguments::saturated(value, name, "an integer or a Puzzle")?;
    let size = arguments::not_negative(size, "the board size")?;
    queenside::Puzzle::new(u32::try_from(size).unwrap_or(u32::MAX)).or_raise()
}

/// The keywords of `parse` and `read`.
fn reader(options: Option<Bound<'_, PyDict>>) -> PyResult<Reader> {
    let Some(options) = options else { return Ok(Reader::new()) };
    let known = ["base", "star", "diagonals", "queen_sign", "rules"];
    match options.keys().iter().find(|name| !known.contains(&name.to_string().as_str())) {
        Some(name) => Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'"))),
        None => rows::reader(&Options(options)),
    }
}

impl Puzzle {
    /// The excluded diagonals that are named by a sum, and those named by a difference.
    fn diagonals(&self) -> (&[Diagonal], &[Diagonal]) {
        let all = self.0.excluded();
        all.split_at(all.partition_point(|diagonal| matches!(diagonal, Diagonal::Sum(_))))
    }

    fn changed(
        &self,
        py: Python<'_>,
        change: impl FnOnce(queenside::Puzzle) -> queenside::Result<queenside::Puzzle> + Send,
    ) -> PyResult<Self> {
        Call::run(py, |_| change(self.0.clone()).map(Self))
    }
}

fn number(diagonal: &Diagonal) -> i32 {
    match *diagonal {
        Diagonal::Sum(sum) => sum as i32,
        Diagonal::Difference(difference) => difference,
    }
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(
        signature = (
            n, *, queens=None, blocked=None, excluded_sums=None, excluded_differences=None,
            rules=None, regions=None
        ),
        text_signature = "(n, *, queens=(), blocked=(), excluded_sums=(), excluded_differences=(), \
                          rules=None, regions=None)"
    )]
    fn new(
        n: &Bound<'_, PyAny>,
        queens: Maybe<'_, '_>,
        blocked: Maybe<'_, '_>,
        excluded_sums: Maybe<'_, '_>,
        excluded_differences: Maybe<'_, '_>,
        rules: Maybe<'_, '_>,
        regions: Maybe<'_, '_>,
    ) -> PyResult<Self> {
        let mut puzzle = Self(queenside::Puzzle::new(arguments::natural(n, "n")?).or_raise()?);
        type Change = fn(&Puzzle, &Bound<'_, PyAny>) -> PyResult<Puzzle>;
        let changes: [(_, Change); 4] = [
            (queens, Self::with_queens),
            (blocked, Self::with_blocked),
            (regions, Self::with_regions),
            (rules, Self::with_rules),
        ];
        for (value, change) in changes {
            if let Some(value) = value {
                puzzle = change(&puzzle, value)?;
            }
        }
        if regions.is_some() && puzzle.0.rules() != Rules::Regions {
            let rules = puzzle.0.rules();
            return Err(PyValueError::new_err(format!("the {rules} rules take no regions")));
        }
        puzzle.with_excluded(n.py(), excluded_sums, excluded_differences)
    }

    /// Read a board from a string, in any of the forms that the command reads.
    ///
    /// Anything malformed or ambiguous raises ValueError with its line and cause. The options
    /// settle what is ambiguous: `base` is 0 or 1, the number of the first column; `star` is
    /// "queen" or "blocked", the meaning of `*`; `queen_sign` is the sign of a queen, and makes the
    /// grid's one other sign an empty square; `diagonals` is how many of a CSPLib file's diagonals
    /// to exclude. With `rules="regions"`, the text is a grid of letters or numbers.
    #[staticmethod]
    #[pyo3(signature = (text, **options))]
    fn parse(text: &Bound<'_, PyAny>, options: Option<Bound<'_, PyDict>>) -> PyResult<Self> {
        rows::parse(text, reader(options)?).map(Self)
    }

    /// Read a file as `parse` reads a string. It may be in UTF-8 or UTF-16.
    #[staticmethod]
    #[pyo3(signature = (path, **options))]
    fn read(path: &Bound<'_, PyAny>, options: Option<Bound<'_, PyDict>>) -> PyResult<Self> {
        let (py, reader, path) = (path.py(), reader(options)?, arguments::path(path, "path")?);
        Call::new(None)
            .enter(py, Some(&path), |call| reader.cancel(&call.cancel).read(&path))
            .map(Self)
    }

    /// A copy with these queens fixed as well.
    fn with_queens(&self, squares: &Bound<'_, PyAny>) -> PyResult<Self> {
        let queens = boards::squares(squares, "queens", self.n())?;
        self.changed(squares.py(), |puzzle| puzzle.with_queens(queens))
    }

    /// A copy with these squares blocked as well.
    fn with_blocked(&self, squares: &Bound<'_, PyAny>) -> PyResult<Self> {
        let blocked = boards::squares(squares, "blocked", self.n())?;
        self.changed(squares.py(), |puzzle| puzzle.with_blocked(blocked))
    }

    /// A copy with these diagonals excluded as well.
    #[pyo3(signature = (*, sums=None, differences=None))]
    fn with_excluded(
        &self,
        py: Python<'_>,
        sums: Maybe<'_, '_>,
        differences: Maybe<'_, '_>,
    ) -> PyResult<Self> {
        let sums = sums.map(boards::sums).transpose()?;
        let differences = differences.map(boards::differences).transpose()?;
        self.changed(py, |puzzle| {
            puzzle.with_excluded(sums.into_iter().chain(differences).flatten())
        })
    }

    /// A copy under these rules. Any but "regions" drop the regions.
    fn with_rules(&self, rules: &Bound<'_, PyAny>) -> PyResult<Self> {
        self.0.clone().with_rules(arguments::choice(rules, "rules")?).or_raise().map(Self)
    }

    /// A copy with these regions, and their rules.
    fn with_regions(&self, regions: &Bound<'_, PyAny>) -> PyResult<Self> {
        let grid = rows::read(regions, "regions", Reader::new().rules(Rules::Regions))?;
        self.changed(regions.py(), |puzzle| puzzle.with_regions(grid.regions().iter().copied()))
    }

    /// The fixed queens that rule out every solution by themselves, or None.
    ///
    /// They are the first two that attack each other, or else the first one on a blocked square.
    fn conflict<'py>(&self, py: Python<'py>) -> PyResult<Option<Tuple<'py>>> {
        match Call::run(py, |_| self.0.conflict())? {
            Some(Conflict::Attack(one, other)) => tuples::squares(py, &[one, other]).map(Some),
            Some(Conflict::Blocked(queen)) => tuples::squares(py, &[queen]).map(Some),
            _ => Ok(None),
        }
    }

    /// The number of rows, and of columns.
    #[getter]
    fn n(&self) -> u32 {
        self.0.size()
    }

    /// The fixed queens, row by row.
    #[getter]
    fn queens<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        tuples::squares(py, self.0.queens())
    }

    /// The squares blocked one by one, row by row.
    #[getter]
    fn blocked<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        tuples::squares(py, self.0.blocked())
    }

    /// No queen stands where row + column is one of these.
    #[getter]
    fn excluded_sums<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        tuples::integers(py, self.diagonals().0.iter().map(number))
    }

    /// No queen stands where row - column is one of these.
    #[getter]
    fn excluded_differences<'py>(&self, py: Python<'py>) -> PyResult<Tuple<'py>> {
        tuples::integers(py, self.diagonals().1.iter().map(number))
    }

    /// "classic", "toroidal", "amazon" or "regions".
    #[getter]
    fn rules(&self) -> String {
        self.0.rules().to_string()
    }

    /// Each row's regions, numbered from 0 in the order of their labels. None under other rules.
    #[getter]
    fn regions<'py>(&self, py: Python<'py>) -> PyResult<Option<Tuple<'py>>> {
        if self.0.rules() != Rules::Regions {
            return Ok(None);
        }
        let rows = self.0.regions().chunks(self.n().max(1) as usize);
        let rows = rows.map(|row| tuples::integers(py, row.iter().map(|&region| region as i32)));
        PyTuple::new(py, rows.collect::<PyResult<Vec<_>>>()?).map(Some)
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Tuple<'py>> {
        let (py, options) = (this.py(), PyDict::new(this.py()));
        for name in
            ["queens", "blocked", "excluded_sums", "excluded_differences", "rules", "regions"]
        {
            options.set_item(name, this.getattr(name)?)?;
        }
        let construct = guarded::import(py, "copyreg", "__newobj_ex__")?;
        (construct, (this.get_type(), (this.get().n(),), options)).into_pyobject(py)
    }

    pub fn __repr__(&self) -> String {
        let (sums, differences) = self.diagonals();
        let numbers = |lines| display::list(lines, |line| number(line).to_string());
        let rows: Vec<_> = self.0.regions().chunks(self.n().max(1) as usize).collect();
        let options = [
            ("queens", display::list(self.0.queens(), Square::to_string)),
            ("blocked", display::list(self.0.blocked(), Square::to_string)),
            ("excluded_sums", numbers(sums)),
            ("excluded_differences", numbers(differences)),
            match self.0.rules() {
                Rules::Classic | Rules::Regions => ("regions", format!("{rows:?}")),
                rules => ("rules", format!("'{rules}'")),
            },
        ];
        let given = options.iter().filter(|(_, list)| list != "[]");
        let given: String = given.map(|(name, list)| format!(", {name}={list}")).collect();
        format!("Puzzle({}{given})", self.n())
    }

    fn __str__<'py>(&self, py: Python<'py>) -> PyResult<Str<'py>> {
        display::displayed(py, &self.0)
    }

    fn __format__<'py>(&self, format: &Bound<'py, PyAny>) -> PyResult<Str<'py>> {
        let py = format.py();
        match arguments::format(Some(format))? {
            None | Some(Format::Board) => self.__str__(py),
            Some(Format::Svg) => self.to_svg(py, None),
            Some(format) => display::string(py, &Call::run(py, |_| self.0.to_text(format))?),
        }
    }

    /// The board as an SVG document, labelled from `base`. Raises ValueError above N = 4096.
    #[pyo3(signature = (*, base=None), text_signature = "($self, *, base=0)")]
    fn to_svg<'py>(&self, py: Python<'py>, base: Maybe<'_, '_>) -> PyResult<Str<'py>> {
        display::svg(py, Picture::new(&self.0).base(arguments::output_base(base)?))
    }

    fn _repr_svg_<'py>(&self, py: Python<'py>) -> PyResult<Option<Str<'py>>> {
        display::can_draw(self.n()).then(|| self.to_svg(py, None)).transpose()
    }
}
