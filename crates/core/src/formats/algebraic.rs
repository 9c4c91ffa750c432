//! Names for squares. After `z`, chess files go on as a spreadsheet's columns do: `aa`, `ab`, ...

use crate::board::{Base, Puzzle, Square};
use crate::runtime::{Error, Result};

/// Seven letters and ten digits name any square of the largest board; this leaves some to spare.
const LONGEST_NAME: usize = 20;

impl Square {
    /// Reads a square of a board of `size` rows: `R,C` counted from `base`, or a chess name such
    /// as `b4`, whose rank 1 is the bottom row.
    ///
    /// ```
    /// use queenside::{Base, Puzzle, Square};
    ///
    /// assert_eq!(Square::parse("b4", 8, Base::Zero)?, Square::new(4, 1));
    /// assert_eq!(Square::parse("5,2", 8, Base::One)?, Square::new(4, 1));
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn parse(text: &str, size: u32, base: Base) -> Result<Self> {
        let text = text.trim();
        let off_board = |hint: &str| {
            Error::invalid(format!("the square {text} is off the {size} x {size} board{hint}"))
        };
        if is_name(text.as_bytes()) {
            return on_board(coordinates(text.as_bytes()), size).ok_or_else(|| off_board(""));
        }
        // Messages print squares in parentheses, and people paste them back.
        let pair = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or(text);
        let number = |digits: &str| digits.trim().parse::<i128>().ok();
        let Some((Some(row), Some(column))) =
            pair.split_once(',').map(|(row, column)| (number(row), number(column)))
        else {
            return Err(Error::invalid(format!(
                "{text:?} is not a square; write ROW,COLUMN or a chess name such as b4"
            )));
        };
        let first = base as u32;
        let line = |typed| u32::try_from(typed).ok()?.checked_sub(first).filter(|&at| at < size);
        line(row)
            .zip(line(column))
            .map(Self::from)
            .ok_or_else(|| off_board(&format!(", whose rows and columns count from {first}")))
    }
}

impl Puzzle {
    /// [`Square::parse`] for this board. A chess name is an error if the puzzle was read from a
    /// grid that numbers its rows downward.
    pub fn square(&self, text: &str, base: Base) -> Result<Square> {
        if is_name(text.trim().as_bytes()) {
            self.allow_names(text)?;
        }
        Square::parse(text, self.size(), base)
    }

    pub(super) fn allow_names(&self, what: &str) -> Result<()> {
        if !self.notation.has_rows_down {
            return Ok(());
        }
        Err(Error::invalid(format!(
            "{what} could mean two things, as chess ranks go up and the grid numbers its rows \
             downward; use rows and columns, or take the grid's numbers out"
        )))
    }
}

/// The name of a rank and a file, which count from 1.
pub(super) fn name((rank, file): (u32, u32)) -> String {
    let mut letters = Vec::new();
    push_file(&mut letters, file - 1);
    format!("{}{rank}", String::from_utf8_lossy(&letters))
}

/// Appends the letters of `column`'s file.
pub(super) fn push_file(text: &mut Vec<u8>, column: u32) {
    if column >= 26 {
        push_file(text, column / 26 - 1);
    }
    text.push(b'a' + (column % 26) as u8);
}

/// Tells whether `word` is letters and then digits.
pub(super) fn is_name(word: &[u8]) -> bool {
    word.len() <= LONGEST_NAME && {
        let (file, rank) = split(word);
        !file.is_empty() && !rank.is_empty() && rank.iter().all(u8::is_ascii_digit)
    }
}

/// The rank and the file of a name, counted from 1. Too large a number saturates.
pub(super) fn coordinates(name: &[u8]) -> (u32, u32) {
    let (file, rank) = split(name);
    let place = |signs: &[u8], radix: u32, zero: u8| {
        let append = |so_far: u32, sign: &u8| {
            so_far.saturating_mul(radix).saturating_add(u32::from(sign.to_ascii_lowercase() - zero))
        };
        signs.iter().take_while(|sign| sign.is_ascii_alphanumeric()).fold(0, append)
    };
    (place(rank, 10, b'0'), place(file, 26, b'a' - 1))
}

/// The file that `Qb` stands for if the `Q` is the piece.
pub(super) fn without_piece(file: u32) -> u32 {
    const Q: u32 = 17 * 26;
    if (Q + 1..=Q + 26).contains(&file) { file - Q } else { file }
}

/// Returns the square at a rank and a file, if it is on the board.
pub(super) fn on_board((rank, file): (u32, u32), size: u32) -> Option<Square> {
    // `Qb4` is a queen on b4 wherever no file has two letters.
    let file = if size <= 26 { without_piece(file) } else { file };
    let fits = |place| (1..=size).contains(&place);
    (fits(rank) && fits(file)).then(|| Square::new(size - rank, file - 1))
}

fn split(word: &[u8]) -> (&[u8], &[u8]) {
    word.split_at(word.iter().take_while(|sign| sign.is_ascii_alphabetic()).count())
}
