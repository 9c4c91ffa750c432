//! Lists of each row's column.

use super::cells::{Separator, number, separator, words};
use super::source::Source;
use super::statements::{Gap, Row};
use crate::board::{Base, Puzzle, Square};
use crate::runtime::{Result, memory};

const OPEN: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Columns {
    pub entries: Vec<u32>,
    largest: u32,
    zeros: usize,
    pub is_open: bool,
    /// A list with -1 is a program's, which counts from 0.
    pub has_minus_one: bool,
}

impl Columns {
    /// `None` leaves the row open.
    #[inline]
    pub fn push(&mut self, column: Option<u32>) -> Result<()> {
        self.largest = self.largest.max(column.unwrap_or(0));
        self.zeros += usize::from(column == Some(0));
        self.is_open |= column.is_none();
        memory::push(&mut self.entries, column.unwrap_or(OPEN))
    }

    fn add(&mut self, source: &Source<'_>, row: &str) -> Result<()> {
        words(row).try_for_each(|word| {
            source.tick(1)?;
            self.has_minus_one |= word == "-1";
            self.push(match entry(word) {
                Some(Some(column)) if column > Puzzle::MAX_SIZE => {
                    return Err(source.about(word, "is off the board"));
                }
                Some(column) => column,
                None if word.is_empty() => {
                    let problem = "a column is missing here; write -1 for a row without a queen";
                    return Err(source.error(source.at(word), problem));
                }
                None => return Err(source.about(word, "is not a whole number from 0 up")),
            })
        })
    }

    /// The queens. A 0 or an N proves the base, and else it is the one that is `given`.
    pub fn queens(
        &self,
        source: &Source<'_>,
        at: usize,
        given: Option<Base>,
    ) -> Result<impl Iterator<Item = Square>> {
        let (size, largest, zeros) = (self.entries.len() as u32, self.largest, self.zeros);
        let zero_is_open =
            given == Some(Base::One) && (zeros > 1 || largest == size || self.is_open);
        if largest > size || largest == size && zeros > 0 && !zero_is_open {
            let range = match zeros {
                0 => format!("they go from 0 to {} or from 1 to {size}", size - 1),
                _ => format!("there is a 0, so they go from 0 to {}", size - 1),
            };
            let problem = format!("is off the board: this list has {size} columns, and {range}");
            return Err(source.error(at, format_args!("'{largest}' {problem}")));
        }
        // A full list with neither a 0 nor an N repeats a column, and fails in either base.
        let lacks_proof = zeros == 0 && (1..size).contains(&largest) && self.is_open;
        let may_have_open_zeros = zeros > 1 && !self.is_open && !source.reader.is_for_check;
        if given.is_none() && (lacks_proof && !self.has_minus_one || may_have_open_zeros) {
            let problem = "this list could count from 0 or from 1, where a 0 is an open row";
            return Err(source.error(at, problem).advise("pass {}", "base", Base::NAMES));
        }
        let first = zero_is_open || zeros == 0 && (largest == size || given == Some(Base::One));
        let queens = (0..).zip(&self.entries).filter(|&(_, &column)| column != OPEN);
        Ok(queens.filter_map(move |(row, column)| {
            Some(Square::new(row, column.checked_sub(first.into())?))
        }))
    }
}

/// A column, or `Some(None)` for the mark of an open row.
#[inline]
pub(super) fn entry(word: &str) -> Option<Option<u32>> {
    let is_open = || ["-1", "_", "null", "none"].iter().any(|mark| word.eq_ignore_ascii_case(mark));
    number(word).map(Some).or_else(|| is_open().then_some(None))
}

/// Whether a row is exactly `width` entries.
pub(super) fn has_width(row: &Row<'_>, width: usize) -> bool {
    words(row.text).take(width + 1).try_fold(0, |count, word| entry(word).map(|_| count + 1))
        == Some(width)
}

/// The list in the first row, or down the rows, and how many it takes.
pub(super) fn read(source: &Source<'_>, rows: &[Row<'_>]) -> Result<(Columns, usize)> {
    let (mut list, mut taken) = (Columns::default(), 1);
    // Prolog ends a list with a full stop.
    list.add(source, rows[0].text.trim_end().strip_suffix(" .").unwrap_or(rows[0].text))?;
    while list.entries.len() == taken
        && let Some(row) = rows.get(taken).filter(|row| has_width(row, 1))
        && !(row.gap > rows[taken - 1].gap.max(Gap::Line)
            && taken > 3
            && list.largest as usize <= taken)
    {
        list.add(source, row.text)?;
        taken += 1;
    }
    Ok((list, taken))
}

/// What else a list that starts a file may be, and how to write that instead.
pub(super) fn other_reading(
    list: &Columns,
    rows: &[Row<'_>],
    taken: usize,
) -> Option<&'static str> {
    let (entries, size) = (&list.entries[..], list.entries.len());
    let below = rows.get(taken).and_then(|row| number(words(row.text).next()?));
    let ones = size.isqrt();
    let is_table = !rows[0].is_bracketed && matches!(separator(rows[0].text), Separator::Mark(_));
    let first = *entries.first()?;
    if taken > 1 && first as usize == size - 1 {
        Some("a size above its columns; write the size as n = 8")
    } else if ones > 2 && ones * ones == size && list.largest == 1 && list.zeros == size - ones {
        Some("a grid on one line; write each row on a line of its own")
    } else if first > 1 || below.is_none() || size < 3 {
        None
    } else if is_table && entries.iter().copied().eq(first..first + size as u32) {
        Some("a header of column numbers; take a header out")
    } else if below == Some(first + 1)
        && entries[1..].contains(&first)
        && is_permutation(&entries[1..])
    {
        Some("a line's number before one; end such a number with a colon")
    } else {
        None
    }
}

/// Whether the numbers are 0 to N - 1 or 1 to N, in any order.
pub(super) fn is_permutation(numbers: &[u32]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted.first().is_some_and(|&first| first < 2 && (first..).zip(&sorted).all(|(a, &b)| a == b))
}
