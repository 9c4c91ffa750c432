//! Squares and diagonals that are listed one by one. They wait here for the size and the base.

use super::source::Source;
use super::tokens::Gap;
use super::words::{self, BLOCK, COLUMN, FILLER, QUEEN, ROW};
use crate::board::{Base, Diagonal, Puzzle, Square};
use crate::formats::{algebraic, object};
use crate::runtime::{Error, Result, memory};

/// What a label says that the squares after it are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Role {
    #[default]
    Unlabelled,
    Queen,
    Blocked,
    Diagonal,
    /// The label is not understood, so its squares are queens only if they fill the board.
    Unknown,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Meaning {
    pub role: Role,
    /// The base that the form of the text fixes.
    pub base: Option<Base>,
    /// Whether pairs are a chess square's rank and file.
    pub is_chess: bool,
    pub is_column_first: bool,
}

impl Meaning {
    pub fn may_be_queens(self) -> bool {
        !matches!(self.role, Role::Blocked | Role::Diagonal)
    }

    /// What holds below a line of comment, which may be a heading such as `# blocked`.
    pub fn under_comment(self, comment: &str) -> Self {
        // With a number in it, the line is more likely one that was commented out.
        if comment.contains(|sign: char| sign.is_ascii_digit()) {
            return self;
        }
        let words = || comment.split(|sign: char| !sign.is_alphabetic()).map(words::topics);
        let role = match words().fold(0, |all, topics| all | topics) & !(FILLER | ROW | COLUMN) {
            BLOCK => Role::Blocked,
            topics if topics & BLOCK != 0 => Role::Unknown,
            topics if topics & QUEEN == 0 || self.role == Role::Queen => self.role,
            QUEEN => Role::Unlabelled,
            _ if self.may_be_queens() => self.role,
            _ => Role::Unknown,
        };
        let axes: Vec<_> = words().filter(|topics| topics & (ROW | COLUMN) != 0).take(3).collect();
        let is_column_first = self.is_column_first || axes == [COLUMN, ROW];
        Self { role, is_column_first, ..self }
    }

    /// Whether rows under the two cannot be parts of one table or one list.
    pub fn is_apart_from(self, earlier: Self) -> bool {
        self != earlier && (self.role, earlier.role) != (Role::Unlabelled, Role::Unknown)
    }
}

/// A pair of numbers, and the offset where it is written.
type Place = (u32, [u32; 2]);

#[derive(Default)]
pub(super) struct Places {
    groups: Vec<(Meaning, Vec<Place>)>,
    /// How many of the places may be queens, and the largest and whether a 0 is among their numbers.
    pub queens: u32,
    largest: u32,
    has_zero: bool,
    /// The widest gap among the queens so far.
    widest: Gap,
    /// The base that a field states.
    pub base: Option<Base>,
    /// Where a list of diagonals starts, and where `numdiags` says how long it is.
    pub diagonals: Option<u32>,
    pub announced: Option<(u32, u32)>,
    /// Excluded diagonals that are given by their sum or difference.
    pub excluded: Vec<Vec<Diagonal>>,
}

impl Places {
    pub fn start(&self) -> Option<u32> {
        self.groups.first().map(|(_, places)| places[0].0)
    }

    pub fn has_constraints(&self) -> bool {
        !self.groups.iter().all(|(meaning, _)| meaning.may_be_queens()) || !self.excluded.is_empty()
    }

    #[inline]
    pub fn push(&mut self, meaning: Meaning, at: u32, mut pair: [u32; 2], gap: Gap) -> Result<()> {
        if meaning.is_column_first {
            pair.reverse();
        }
        if meaning.may_be_queens() {
            let second = if meaning.is_chess { algebraic::without_piece(pair[1]) } else { pair[1] };
            self.widest = if self.queens > 0 { self.widest.max(gap) } else { Gap::Bar };
            (self.queens, self.largest) = (self.queens + 1, self.largest.max(pair[0]).max(second));
            self.has_zero |= pair.contains(&0);
        }
        match self.groups.iter_mut().find(|(other, _)| *other == meaning) {
            Some((_, places)) => memory::push(places, (at, pair)),
            None => memory::push(&mut self.groups, (meaning, vec![(at, pair)])),
        }
    }

    /// Whether the queens so far are a whole board, and a gap wider than any inside it ends it.
    pub fn ends_at(&self, gap: Gap, size: Option<u32>) -> bool {
        // Smaller boards have one solution at most, so nobody lists several.
        let fills = || self.queens >= 4 && self.largest <= self.queens - u32::from(self.has_zero);
        gap > self.widest && size.map_or_else(fills, |size| self.queens == size && size > 1)
    }

    /// Puts the places on the `drawn` board, or on an empty one of the size that is `known` or shows.
    pub fn onto(
        &self,
        source: &Source<'_>,
        drawn: Option<&Puzzle>,
        known: Option<u32>,
    ) -> Result<Puzzle> {
        let (start, is_for_check) = (self.start().unwrap_or(0), source.options.is_for_check);
        let is_chess = self.groups.iter().any(|(meaning, _)| meaning.is_chess);
        if known.is_none() && self.queens < if is_chess || is_for_check { 1 } else { 4 } {
            return Err(
                source.error(start, "the board's size is missing; add a line such as n = 8")
            );
        }
        let size = known.unwrap_or(self.queens);
        let mut board = drawn.cloned().map_or_else(|| source.empty_board(start, size), Ok)?;
        for (meaning, places) in
            self.groups.iter().filter(|(meaning, _)| meaning.role != Role::Diagonal)
        {
            let (at, base) = (places[0].0, self.base_of(source, *meaning, size));
            let squares = squares(source, places, meaning.is_chess, base, size, known.is_some())?;
            let is_drawn = |drawn: &Puzzle| {
                squares.clone().all(|at| drawn.queens().binary_search(&at).is_ok())
            };
            let may_add = |drawn: &Puzzle| meaning.role == Role::Queen && !is_full(drawn);
            let has_each_row =
                || is_for_check || places.is_sorted_by(|one, next| one.1[0] != next.1[0]);
            if meaning.may_be_queens()
                && drawn.is_some_and(|drawn| !may_add(drawn) && !is_drawn(drawn))
            {
                return Err(source.about(
                    at,
                    "names squares where the board has no queens; start a title with %",
                ));
            } else if meaning.role == Role::Unknown
                && drawn.is_none()
                && !(self.queens == size && has_each_row())
            {
                return Err(source.about(
                    at,
                    "may be queens or blocked squares; label them queens: or blocked:",
                ));
            } else if base.is_none() {
                return Err(source.no_base(at));
            } else if meaning.role == Role::Blocked {
                board = board.with_blocked(squares)?;
                continue;
            }
            let expected = board.queens().len() + places.len();
            board = board.with_queens(squares.clone())?;
            if is_for_check && drawn.is_none() && board.queens().len() < expected {
                let mut squares = memory::collect(places.len(), squares)?;
                squares.sort_unstable();
                let twice = squares.windows(2).find(|two| two[0] == two[1]);
                board.repeated = board.repeated.or(twice.map(|two| two[0]));
            }
        }
        if known.is_none() && !is_full(&board) && !is_for_check {
            return Err(
                source.error(start, "a square is listed twice, so the board's size is unknown")
            );
        }
        Ok(board)
    }

    /// The base of a group: by its form, by a 0 or an N among the pairs, or by the caller's word.
    fn base_of(&self, source: &Source<'_>, meaning: Meaning, size: u32) -> Option<Base> {
        let fills = self.queens == size && meaning.may_be_queens();
        if meaning.is_chess || fills && !self.has_zero && self.largest == size {
            return Some(Base::One);
        }
        let is_unbased = |meaning: &Meaning| {
            !meaning.is_chess && meaning.base.is_none() && meaning.role != Role::Diagonal
        };
        let pairs = || {
            self.groups
                .iter()
                .filter(|(meaning, _)| is_unbased(meaning))
                .flat_map(|(_, places)| places)
        };
        let shown = |number, base| pairs().any(|(_, pair)| pair.contains(&number)).then_some(base);
        let base = self
            .base
            .or(meaning.base)
            .or_else(|| shown(0, Base::Zero))
            .or_else(|| shown(size, Base::One));
        // N pairs with neither a 0 nor an N repeat a row, and fail in either base.
        base.or(source.options.base).or(fills.then_some(Base::Zero))
    }

    /// The diagonals that the caller wants of those listed. The board is written at the offset `at`.
    pub fn diagonals(&self, source: &Source<'_>, at: u32, size: u32) -> Result<Vec<Diagonal>> {
        let (mut diagonals, groups) = (Vec::new(), self.groups.iter());
        for &(at, pair) in groups
            .filter(|(meaning, _)| meaning.role == Role::Diagonal)
            .flat_map(|(_, places)| places)
        {
            let diagonal =
                object::diagonal(pair.into(), size).map_err(|problem| source.about(at, problem))?;
            memory::push(&mut diagonals, diagonal)?;
        }
        let listed = diagonals.len();
        let wanted = source.options.diagonals.unwrap_or(listed);
        if let Some((at, count)) = self.announced.filter(|&(_, count)| count as usize != listed) {
            return Err(
                source.error(at, format_args!("numdiags is {count}, but diags lists {listed}"))
            );
        }
        let (problem, advice) = match self.diagonals {
            None if source.options.diagonals.is_some() => {
                ("there is no list named diags".into(), "leave out {}")
            }
            _ if wanted > listed => {
                (format!("{wanted} diagonals are wanted, and this lists only {listed}"), "lower {}")
            }
            _ => {
                diagonals.truncate(wanted);
                return Ok(diagonals);
            }
        };
        Err(source.locate(
            self.diagonals.unwrap_or(at),
            Error::invalid(problem).advise(advice, "diagonals", &[]),
        ))
    }
}

/// The squares of `places`, if all are on the board. `is_known` says that its size is no guess.
fn squares<'a>(
    source: &Source<'_>,
    places: &'a [Place],
    is_chess: bool,
    base: Option<Base>,
    size: u32,
    is_known: bool,
) -> Result<impl Iterator<Item = Square> + Clone + use<'a>> {
    let first = base.unwrap_or_default() as u32;
    let line = move |number: u32| number.checked_sub(first).filter(|&line| line < size);
    let square = move |&(_, [row, column]): &Place| match is_chess {
        true => algebraic::on_board([row, column], size),
        false => line(row).zip(line(column)).map(Square::from),
    };
    let Some(&(at, _)) = places.iter().find(|place| square(place).is_none()) else {
        return Ok(places.iter().filter_map(square));
    };
    let which = match (is_known, is_chess) {
        (false, _) => " that these queens would fill; give the size in a line such as n = 8".into(),
        (true, false) => format!(", whose rows and columns count from {first} in this list"),
        (true, true) => String::new(),
    };
    Err(source.about(at, format_args!("is off the {size} x {size} board{which}")))
}

pub(super) fn is_full(board: &Puzzle) -> bool {
    board.queens().len() >= board.size() as usize
}
