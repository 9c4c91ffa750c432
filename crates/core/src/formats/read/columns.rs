//! The column of each row, counted from 0 or from 1.
//!
//! A solution uses every column, so it shows its base by holding a 0 or an N. A list with neither
//! repeats a column and fails in either base, so the choice there changes no answer.

use super::board::{Pieces, size_of};
use super::span::{TextSpan, is_separator};
use crate::board::{Base, Puzzle, Square};
use crate::runtime::{Result, memory};

/// `has_more`: another list of numbers follows.
pub(super) fn read(line: TextSpan<'_>, base: Base, has_more: bool) -> Result<Puzzle> {
    let (mut columns, mut rest) = (Columns::default(), line);
    loop {
        let gap = rest.take_while(is_separator)?;
        let word = rest.take_while(|byte| !is_separator(byte))?;
        if word.is_empty() {
            return columns.finish(line, base, has_more);
        }
        // An empty cell between two others would move every later queen up a row.
        if gap.bytes().len() > 1
            && !columns.queens.is_empty()
            && gap.count(|byte| byte == b',' || byte == b';')? > 1
        {
            return Err(word.error(format_args!("a column is missing before {}", word.quoted())));
        }
        columns.push(word)?;
    }
}

#[derive(Default)]
pub(super) struct Columns<'a> {
    queens: Vec<Square>,
    has_zero: bool,
    largest: Option<(u32, TextSpan<'a>)>,
}

impl<'a> Columns<'a> {
    pub fn push(&mut self, word: TextSpan<'a>) -> Result<()> {
        let Some(column) = word.number()? else {
            return Err(word.error(format_args!(
                "{} is not a whole number from 0 up, as a column or a size must be",
                word.quoted()
            )));
        };
        self.has_zero |= column == 0;
        if self.largest.is_none_or(|(largest, _)| column > largest) {
            self.largest = Some((column, word));
        }
        let row = size_of(self.queens.len());
        memory::push(&mut self.queens, Square::new(row, column))
    }

    /// `is_one_of_several`: then the lists could be the rows of something else.
    pub fn finish(
        mut self,
        start: TextSpan<'a>,
        base: Base,
        is_one_of_several: bool,
    ) -> Result<Puzzle> {
        let size = size_of(self.queens.len());
        let (largest, word) = self.largest.unwrap_or((0, start));
        if is_one_of_several && size == 2 {
            return Err(start.error(
                "these look like pairs of coordinates; \
                 give the column of each row in one list, or chess squares under a size line",
            ));
        }
        if is_one_of_several && size > 2 && largest <= 1 {
            return Err(start.error(
                "this looks like a grid of 0 and 1, where 1 can mean a queen, a free square \
                 or a blocked one; draw it with Q, . and #",
            ));
        }
        if largest > size || largest == size && self.has_zero {
            let range = match self.has_zero {
                true => format!("there is a 0, so they go from 0 to {}", size - 1),
                false => format!("they go from 0 to {} or from 1 to {size}", size - 1),
            };
            return Err(word.error(format_args!(
                "column {} is off the board: this list has {size} columns, and {range}",
                word.quoted()
            )));
        }
        if !self.has_zero && (largest == size || base == Base::One) {
            for queen in &mut self.queens {
                start.tick(1)?;
                queen.column -= 1;
            }
        }
        Pieces { queens: self.queens, ..Pieces::default() }.into_puzzle(size, start)
    }
}

/// `8`, or `8 8` for rows and columns.
pub(super) fn bare_size(mut line: TextSpan<'_>) -> Result<Option<u32>> {
    let mut number = || line.next_word()?.map_or(Ok(None), TextSpan::number);
    Ok(match (number()?, number()?, number()?) {
        (size, None, _) => size,
        (rows, columns, None) if rows == columns => rows,
        _ => None,
    })
}

/// Whether a number's digits could be columns without spaces, as in `15863724`.
pub(super) fn are_run_together(number: TextSpan<'_>) -> bool {
    let digits = number.bytes();
    let count_from = |first: u8| (first..).take(digits.len()).all(|digit| digits.contains(&digit));
    (4..=10).contains(&digits.len()) && (count_from(b'0') || count_from(b'1'))
}
