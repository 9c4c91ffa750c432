//! What one word is, and what the words that the reader knows are about.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::source::Source;
use super::tokens::{Token, TokenKind, TokenKind::*};
use crate::formats::algebraic;

/// A set of the subjects below.
pub(super) type Topics = u16;
pub(super) const QUEEN: Topics = 1;
pub(super) const BLOCK: Topics = 1 << 1;
pub(super) const SIZE: Topics = 1 << 2;
pub(super) const ROW: Topics = 1 << 3;
pub(super) const COLUMN: Topics = 1 << 4;
/// The word names rules other than the classic ones, or the setting for them.
pub(super) const RULES: Topics = 1 << 5;
/// A number beside the word counts or names something, and is no coordinate.
pub(super) const COUNTED: Topics = 1 << 6;
pub(super) const NOT: Topics = 1 << 7;
pub(super) const FILLER: Topics = 1 << 8;
pub(super) const UNKNOWN: Topics = 1 << 9;

/// No label needs to be here for a whole board to be read. These words tell what part of one is.
const VOCABULARY: [(Topics, &str); 9] = [
    (
        QUEEN,
        "q qs queen queens init given givens fixed placed preplaced white dame damen dames \
      reine reines reina reinas regina regine rainha rainhas dama damas koningin hetman vezir \
      ферзь ферзи ферзя ферзей 后 クイーン 퀸",
    ),
    (
        BLOCK,
        "block blocks blocked forbidden excluded banned reserved obstacle obstacles hole holes \
      wall walls avoid gesperrt blockiert verboten bloqué bloquée bloquées interdit interdites \
      bloqueada bloqueadas bloqueado prohibidas bloccate vietate запрещено 禁 障碍",
    ),
    (
        SIZE,
        "n size boardsize dimension dim order rows columns cols width height größe grösse taille \
      tamaño tamanho dimensione размер 大小 サイズ",
    ),
    (
        ROW,
        "r y row zeile reihe ligne rangée fila riga linha rij rad wiersz satır строка строке ряд 行 행",
    ),
    (
        COLUMN,
        "c x col column spalte colonne columna colonna coluna kolom kolumn kolumna sütun \
      столбец столбце 列 열",
    ),
    (
        RULES,
        "rules toroidal torus toroid modular wrap wraparound amazon amazons superqueen \
      superqueens knight knights region regions",
    ),
    (
        COUNTED,
        "solution solutions answer puzzle problem board boards model level example case test \
      figure page day week title name id author date version time total count of lösung lösungen \
      von solución soluciones solução soluzione решение из 解 答案",
    ),
    (NOT, "no not never without except keine nicht pas sans sin нет не 不"),
    (
        FILLER,
        "letting const let var int input the for a an at on in is are and square squares \
      cell cells position positions und auf et en y e de du",
    ),
];

static TOPICS: LazyLock<HashMap<&str, Topics>> = LazyLock::new(|| {
    let mut known = HashMap::new();
    for (topic, words) in VOCABULARY {
        words.split(' ').for_each(|word| *known.entry(word).or_default() |= topic);
    }
    known
});

/// What the parts of a word such as `blocked_squares` or `fixedQueens` are about.
pub(super) fn topics(word: &str) -> Topics {
    let of_part = |part: &str| {
        let inside = |(word, _): &(&&str, _)| **word >= "\u{3040}" && part.contains(**word);
        let found = match part {
            _ if part.len() > 64 => 0,
            _ if part >= "\u{3040}" => {
                TOPICS.iter().filter(inside).fold(0, |all, (_, one)| all | one)
            }
            _ => TOPICS.get(part.to_lowercase().as_str()).copied().unwrap_or(0),
        };
        if found == 0 { UNKNOWN } else { found }
    };
    let parts = word.split(|sign: char| !sign.is_alphabetic()).filter(|part| !part.is_empty());
    let is_in_word = |one: &u8, next: &u8| !(one.is_ascii_lowercase() && next.is_ascii_uppercase());
    let parts =
        parts.flat_map(|part| part.as_bytes().chunk_by(is_in_word).flat_map(str::from_utf8));
    parts.take(8).fold(0, |all, part| all | of_part(part))
}

/// Whether some program might draw a square so.
pub(super) fn is_sign(sign: char) -> bool {
    matches!(sign, 'Q' | 'q' | 'x' | 'X' | 'o' | 'O' | '0' | '1') || !sign.is_alphanumeric()
}

pub(super) fn is_signs(word: &str) -> bool {
    word.chars().all(is_sign)
}

/// The one sign that a word such as `True` stands for in a table.
pub(super) fn spelt_sign(word: &str) -> Option<char> {
    word.bytes().next().filter(|first| first.is_ascii_alphabetic() || *first == b'<')?;
    let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let blank = || is(&["nan", "null", "none", "nil", "na", "n/a", "<na"]).then_some(' ');
    is(&["true"]).then_some('1').or(is(&["false"]).then_some('0')).or_else(blank)
}

/// The value and the length of the digits that `text` starts with, if they are nine at most.
#[inline(always)]
pub(super) fn leading_number(text: &[u8]) -> Option<(u32, u8)> {
    let digits = text.iter().take(9).take_while(|byte| byte.is_ascii_digit());
    let append = |(value, length), digit: &u8| (10 * value + u32::from(digit - b'0'), length + 1);
    Some(digits.fold((0, 0), append)).filter(|&(_, length)| length > 0)
}

/// Gives a piece of text its kind. `rest` is what follows it.
pub(super) fn classify(source: &Source<'_>, token: Token, rest: &[u8]) -> Token {
    let word = &source.text[token.at as usize..][..token.value as usize];
    if word
        .bytes()
        .fold(word.len() > 1, |all, byte| all & matches!(byte, b'Q' | b'-' | b'.' | b'#'))
    {
        return Token { kind: Signs, ..token };
    }
    let is_called = matches!(rest, [b'(' | b'[' | b'{', ..]);
    match (whole_number(word), u8::try_from(word.len())) {
        (Some(value), Ok(digits)) => Token { kind: Number, value, digits, ..token },
        _ if is_called && word.starts_with(char::is_alphabetic) => Token { kind: Word, ..token },
        _ if is_position(word, rest) => Token { kind: Position, ..token },
        _ => Token { kind: kind(word, source.options.queen_sign), ..token },
    }
}

pub(super) fn whole_number(word: &str) -> Option<u32> {
    let is_negative_zero = matches!(word, "-0." | "-0.0");
    let is_plain = (is_negative_zero || word.starts_with(|sign: char| sign.is_ascii_digit()))
        && (!word.contains(['e', 'E']) || word.contains(['+', '-']));
    let value: f64 = is_plain.then(|| word.parse().ok())??;
    // `1.000` is a thousand in many countries.
    let is_grouped = word.ends_with(".000") && value > 1.0;
    (value.fract() == 0.0 && !is_grouped).then_some(value as u32)
}

/// Without a queen, only its size or the turn after it tells a position from a date or a fraction.
fn is_position(word: &str, rest: &[u8]) -> bool {
    if !word.contains('/') {
        return matches!((word, rest), ("Q" | "q", [b' ', b'w' | b'b', b' ', b'-', ..]));
    }
    let is_rank = |rank: &&str| rank.parse::<u32>().is_ok() || rank.contains(['Q', 'q']);
    let is_plain = word.chars().all(|sign| matches!(sign, '0'..='9' | 'Q' | 'q' | '/'));
    let (ranks, fitting) = (word.split('/').count(), word.split('/').filter(is_rank).count());
    is_plain && word.contains(['Q', 'q'])
        || word.split('/').all(|rank| rank.parse() == Ok(ranks))
        || fitting > 2 && ranks > 3
}

fn kind(word: &str, queen_sign: Option<char>) -> TokenKind {
    let count = |is_wanted: &dyn Fn(char) -> bool| word.chars().filter(|&c| is_wanted(c)).count();
    let is_foreign = |sign| !is_sign(sign) && Some(sign) != queen_sign;
    // `Q000` is a row, and no square.
    let is_padded =
        word.len() > 3 && word.trim_start_matches(['Q', 'q', 'X', 'x']).starts_with('0');
    if algebraic::is_name(word.strip_suffix('.').unwrap_or(word).as_bytes()) && !is_padded {
        return Name;
    }
    if word.strip_prefix('-').and_then(whole_number) == Some(1) || spelt_sign(word) == Some(' ') {
        return Vacant;
    }
    let (length, foreign) = (word.chars().count(), count(&is_foreign));
    let other = word.chars().find(|&sign| is_foreign(sign));
    let is_drawn = foreign == 0 && !(word.starts_with("0.") && word.parse::<f64>().is_ok())
        // One wrong sign is a slip, which the row's error will name.
        || foreign == 1 && (word.len() < 3 && length == 1 || count(&char::is_alphanumeric) * 2 < length + usize::from(length > 3))
        || queen_sign.is_some() && length > 2 && count(&|sign| Some(sign) == other) == foreign;
    let is_range = word.split_once("..").is_some_and(|(start, _)| start == "0" || start == "1");
    let is_formula_error = word.starts_with('#') && !word.contains(char::is_lowercase);
    if is_range && !word.ends_with('.') && foreign > 0 {
        Word
    } else if is_drawn || spelt_sign(word).is_some() {
        Signs
    } else if is_formula_error || word.contains(|sign: char| sign.is_ascii_digit()) {
        Other
    } else {
        Word
    }
}
