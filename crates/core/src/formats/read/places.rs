//! Squares and diagonals that are listed one by one. They wait here for the size and the base.

use super::long_lists::Place;
use super::meaning::{Meaning, Role};
use super::records::Break;
use super::source::Source;
use crate::board::{Base, Diagonal, Puzzle, Square};
use crate::formats::{algebraic, object};
use crate::runtime::{Cause, Error, Result, memory};

#[derive(Default)]
pub(super) struct Places {
    groups: Vec<(Meaning, Vec<Place>)>,
    /// How many of the places may be queens, and the largest and whether a 0 is among their numbers.
    queens: u32,
    largest: u32,
    has_zero: bool,
    /// The widest break among the queens so far.
    widest: Break,
    /// Where a list of diagonals starts, and where `numdiags` says how long it is.
    pub diagonals: Option<u32>,
    pub announced: Option<(u32, u32)>,
    /// Excluded diagonals that are given by their sum or difference.
    pub excluded: Vec<Diagonal>,
}

/// What the rest of the text says about the board that the places are on.
pub(super) struct Settings {
    pub size: Option<u32>,
    /// Where the size is stated.
    pub size_at: Option<u32>,
    pub base: Option<Base>,
}

impl Places {
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.diagonals.is_none() && self.excluded.is_empty()
    }

    pub fn start(&self) -> Option<u32> {
        self.groups.first().map(|(_, places)| places[0].0)
    }

    pub fn has_constraints(&self) -> bool {
        !self.groups.iter().all(|(meaning, _)| meaning.may_be_queens()) || !self.excluded.is_empty()
    }

    pub fn push(
        &mut self,
        meaning: Meaning,
        at: u32,
        mut pair: [u32; 2],
        after: Break,
    ) -> Result<()> {
        if meaning.may_be_queens() && self.queens > 0 {
            self.widest = self.widest.max(after);
        }
        self.count(meaning, &mut pair);
        memory::push(self.group(meaning), (at, pair))
    }

    /// Takes more places of one list. The shorter part is copied, since the other may be vast.
    pub fn append(&mut self, meaning: Meaning, mut more: Vec<Place>) -> Result<()> {
        more.iter_mut().for_each(|(_, pair)| self.count(meaning, pair));
        let places = self.group(meaning);
        let at = if more.len() > places.len() {
            std::mem::swap(places, &mut more);
            0
        } else {
            places.len()
        };
        memory::reserve(places, more.len())?;
        places.splice(at..at, more);
        Ok(())
    }

    /// Puts the row first, and notes what the pair shows of the size and the base.
    #[inline]
    fn count(&mut self, meaning: Meaning, pair: &mut [u32; 2]) {
        if meaning.is_column_first && meaning.role != Role::Diagonal {
            pair.reverse();
        }
        if meaning.may_be_queens() {
            let second = if meaning.is_chess { algebraic::without_piece(pair[1]) } else { pair[1] };
            (self.queens, self.largest) = (self.queens + 1, self.largest.max(pair[0]).max(second));
            self.has_zero |= pair.contains(&0);
        }
    }

    fn group(&mut self, meaning: Meaning) -> &mut Vec<Place> {
        let index =
            self.groups.iter().position(|(other, _)| *other == meaning).unwrap_or_else(|| {
                self.groups.push((meaning, Vec::new()));
                self.groups.len() - 1
            });
        &mut self.groups[index].1
    }

    /// Whether the queens so far are a whole board, and a break wider than any inside it ends it.
    pub fn ends_at(&self, after: Break, size: Option<u32>) -> bool {
        // Smaller boards have one solution at most, so nobody lists several.
        let fills = self.queens >= 4 && self.largest <= self.queens - u32::from(self.has_zero);
        after > self.widest && size.map_or(fills, |size| self.queens == size && size > 0)
    }

    /// Puts the places on the `drawn` board, or on an empty one.
    pub fn onto(
        mut self,
        source: &Source<'_>,
        drawn: Option<Puzzle>,
        stated: Settings,
    ) -> Result<Puzzle> {
        let (start, known) =
            (self.start().unwrap_or(0), drawn.as_ref().map(Puzzle::size).or(stated.size));
        let is_chess =
            self.groups.iter().any(|(meaning, _)| meaning.is_chess && meaning.may_be_queens());
        if known.is_none()
            && self.queens < if is_chess || source.options.is_for_check { 1 } else { 4 }
        {
            return Err(
                source.error(start, "the board's size is missing; add a line such as n = 8")
            );
        }
        let size = known.unwrap_or(self.queens);
        let mut board = drawn.clone().map_or_else(|| source.empty_board(start, size), Ok)?;
        let unbased = || {
            self.groups.iter().filter(|(meaning, _)| {
                !meaning.is_chess && meaning.base.is_none() && meaning.role != Role::Diagonal
            })
        };
        let holds = |number| {
            unbased().flat_map(|(_, places)| places).any(|(_, pair)| pair.contains(&number))
        };
        let shown = if holds(0) { Some(Base::Zero) } else { holds(size).then_some(Base::One) };
        let fills = self.queens == size;
        // N pairs with neither a 0 nor an N repeat a row, and fail in either base.
        let base = shown
            .or(stated.base)
            .or(source.options.base)
            .or((fills && !self.has_constraints()).then_some(Base::Zero));
        let mut diagonals = Vec::new();
        for (meaning, places) in &self.groups {
            let (at, is_queens) = (places[0].0, meaning.may_be_queens());
            if meaning.role == Role::Diagonal {
                places.iter().try_for_each(|&(at, pair)| {
                    memory::push(
                        &mut diagonals,
                        object::diagonal(pair.into(), size)
                            .map_err(|problem| source.about(at, problem))?,
                    )
                })?;
                continue;
            }
            let counts_from_one = is_queens && fills && !self.has_zero && self.largest == size;
            let base = if counts_from_one {
                Some(Base::One)
            } else {
                meaning.base.or(stated.base).or(base)
            };
            let first = base.unwrap_or_default() as u32;
            let mut squares = Vec::new();
            memory::reserve(&mut squares, places.len())?;
            for &(at, [row, column]) in places {
                source.tick(1)?;
                let line = |number: u32| number.checked_sub(first).filter(|&line| line < size);
                let square = if meaning.is_chess {
                    algebraic::on_board([row, column], size)
                } else {
                    line(row).zip(line(column)).map(Square::from)
                };
                // A name such as `Q1` on a line of its own, above the board or its size, is a title.
                let is_title = || {
                    meaning.is_chess
                        && meaning.role == Role::Unlabelled
                        && (drawn.is_some() || stated.size_at.is_some_and(|line| at < line))
                        && places.iter().position(|place| place.0 == at) == Some(0)
                        && source
                            .line(at)
                            .trim_matches([' ', '\t', ',', ';'])
                            .chars()
                            .all(char::is_alphanumeric)
                };
                match (square, known) {
                    (Some(square), _) => squares.push(square),
                    _ if is_title() => {}
                    (_, None) => return Err(source.about(at, format_args!("is off the {size} x {size} board that these queens would fill; give the size in a line such as n = 8"))),
                    _ if meaning.is_chess => return Err(source.about(at, format_args!("is off the {size} x {size} board"))),
                    _ => return Err(source.about(at, format_args!("is off the {size} x {size} board, whose rows and columns count from {first} in this list"))),
                }
            }
            if !is_queens && (base.is_some() || meaning.is_chess) {
                board = board.with_blocked(squares)?;
                continue;
            }
            let is_new =
                |drawn: &Puzzle| squares.iter().any(|at| drawn.queens().binary_search(at).is_err());
            if drawn.as_ref().is_some_and(|drawn| {
                is_new(drawn) && is_queens && (meaning.role != Role::Queen || is_full(drawn))
            }) {
                return Err(source.about(
                    at,
                    "names squares where the board has no queens; start a title with %",
                ));
            }
            let has_each_row = || {
                source.options.is_for_check
                    || places.len() < size as usize
                    || places.is_sorted_by(|one, next| one.1[0] != next.1[0])
            };
            if meaning.role == Role::Unknown && drawn.is_none() && !(fills && has_each_row()) {
                return Err(source.about(
                    at,
                    "may be queens or blocked squares; label them queens: or blocked:",
                ));
            }
            if base.is_none() && !meaning.is_chess {
                return Err(source.no_base(at));
            }
            squares.sort_unstable();
            if source.options.is_for_check && drawn.is_none() {
                let twice = squares.windows(2).find(|two| two[0] == two[1]);
                board.repeated = board.repeated.or(twice.map(|two| two[0]));
            }
            board = board.with_queens(squares)?;
        }
        if known.is_none() && !is_full(&board) && !source.options.is_for_check {
            return Err(
                source.error(start, "a square is listed twice, so the board's size is unknown")
            );
        }
        let listed = diagonals.len();
        if let Some((at, count)) = self.announced.filter(|&(_, count)| count as usize != listed) {
            return Err(
                source.error(at, format_args!("numdiags is {count}, but diags lists {listed}"))
            );
        }
        let refusal = |at, problem: String, cause| {
            Err(source.locate(at, Error::invalid(problem).because(cause)))
        };
        match (source.options.diagonals, self.diagonals) {
            (Some(_), None) => {
                return refusal(
                    stated.size_at.unwrap_or(start),
                    "diagonals are wanted, and there is no list named diags".into(),
                    Cause::NoDiagonals,
                );
            }
            (Some(wanted), Some(at)) if wanted > listed => {
                return refusal(
                    at,
                    format!("{wanted} diagonals are wanted, and this lists only {listed}"),
                    Cause::TooFewDiagonals { wanted, listed },
                );
            }
            (wanted, _) => diagonals.truncate(wanted.unwrap_or(listed)),
        }
        board
            .with_excluded(diagonals.into_iter().chain(self.excluded.drain(..)))
            .map_err(|error| source.locate(start, error))
    }
}

pub(super) fn is_full(board: &Puzzle) -> bool {
    board.queens().len() >= board.size() as usize
}
