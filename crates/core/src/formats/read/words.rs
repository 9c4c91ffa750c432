//! What one word is, and what the words that the reader knows are about.

use std::collections::HashMap;
use std::sync::LazyLock;

use winnow::ascii::{digit0, digit1};
use winnow::combinator::opt;
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::one_of;

use super::source::Source;
use super::tokens::{Token, TokenKind};
use crate::formats::algebraic;
use crate::runtime::{Result, memory};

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
        "n size dimension dim order rows columns cols width height größe grösse taille tamaño \
      tamanho dimensione размер 大小 サイズ",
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

/// What the parts of a word such as `blocked_squares` are about.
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
    let is = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let blank = || is(&["nan", "null", "none", "nil", "na", "<na>"]).then_some(' ');
    is(&["true"]).then_some('1').or(is(&["false"]).then_some('0')).or_else(blank)
}

/// Makes a word of what stands before a link, as in `q = `, and a call of one before a bracket.
pub(super) fn name_key(source: &Source<'_>, key: &mut Token, next: &Token) {
    let text = source.spelling(key);
    let is_lettered = text.starts_with(char::is_alphabetic) && key.kind != TokenKind::Number;
    match next.kind {
        TokenKind::Open if is_lettered && key.at + key.value == next.at => {
            key.kind = TokenKind::Call
        }
        TokenKind::Link if is_lettered && key.kind == TokenKind::Signs && text.len() == 1 => {
            key.kind = TokenKind::Word
        }
        TokenKind::Link
            if is_lettered && key.kind == TokenKind::Signs && text.find('_') == Some(1) =>
        {
            key.kind = TokenKind::Other
        }
        _ => {}
    }
}

/// Gives `token` its kind and appends it. Numbers that dashes join are appended one by one.
#[inline]
pub(super) fn push(
    source: &Source<'_>,
    token: Token,
    is_bracketed: bool,
    tokens: &mut Vec<Token>,
) -> Result<()> {
    let word = source.spelling(&token);
    if let Some(number) = number(word, token) {
        return memory::push(tokens, number);
    }
    // Three joined numbers are a date.
    let joints: &[char] = if is_bracketed { &['-', '/'] } else { &['-'] };
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if word.split(joints).all(is_digits) && !matches!(word.split(joints).count(), 1 | 3) {
        let mut next = token;
        for part in word.split(joints) {
            memory::push(tokens, number(part, next).unwrap_or(Token { value: 0, ..next }))?;
            next = Token { at: next.at.saturating_add(part.len() as u32 + 1), gap: b'-', ..next };
        }
        return Ok(());
    }
    // The shaft of an arrow belongs to its link.
    if let Some(key) = word.strip_suffix('-')
        && source.text[token.at as usize + word.len()..].starts_with('>')
        && !key.ends_with('-')
    {
        let key = Token { value: token.value - 1, ..token };
        return if key.value > 0 { push(source, key, is_bracketed, tokens) } else { Ok(()) };
    }
    let letting = || tokens.iter().nth_back(1).map(|token| source.spelling(token));
    let is_link = word.eq_ignore_ascii_case("be")
        && letting().is_some_and(|word| word.eq_ignore_ascii_case("letting"));
    let kind = if is_link { TokenKind::Link } else { kind(word, source.options.queen_sign) };
    memory::push(tokens, Token { kind, ..token })
}

#[inline]
fn number(word: &str, token: Token) -> Option<Token> {
    let append = |value: u32, byte: u8| {
        byte.is_ascii_digit()
            .then(|| value.saturating_mul(10).saturating_add(u32::from(byte - b'0')))
    };
    let digits = u8::try_from(word.len()).ok()?;
    let value = word.bytes().try_fold(0, append).or_else(|| decimal(word))?;
    Some(Token { kind: TokenKind::Number, value, digits, ..token })
}

fn decimal(word: &str) -> Option<u32> {
    let exponent = (one_of(['e', 'E']), one_of(['+', '-']), digit1);
    (digit1::<_, EmptyError>, opt(('.', digit0)), opt(exponent)).parse(word).ok()?;
    let value: f64 = word.parse().ok()?;
    // `1.000` is a thousand in many countries.
    let is_grouped = word.ends_with(".000") && value > 1.0;
    (value.fract() == 0.0 && !is_grouped).then_some(value as u32)
}

fn kind(word: &str, queen_sign: Option<char>) -> TokenKind {
    let is_drawn = |queen: char| {
        let mut others = word.chars().filter(|&sign| sign != queen && !is_sign(sign));
        let first = others.next();
        word.contains(queen)
            && others.all(|sign| Some(sign) == first)
            && (first.is_none() || word.len() > 3)
    };
    if algebraic::is_name(word.strip_suffix('.').unwrap_or(word).as_bytes())
        && !(word.len() > 3
            && is_signs(word)
            && word.trim_start_matches(char::is_alphabetic).starts_with('0'))
    {
        TokenKind::Name
    } else if word.strip_prefix('-').is_some_and(|one| decimal(one) == Some(1))
        || spelt_sign(word) == Some(' ')
    {
        TokenKind::Vacant
    } else if is_signs(word)
        && !(word.starts_with("0.") && word.ends_with(['0', '1']) && word.parse::<f64>().is_ok())
        && !word.strip_prefix('#').is_some_and(|rest| rest.starts_with('1'))
        || spelt_sign(word).is_some()
        || queen_sign.is_some_and(is_drawn)
    {
        TokenKind::Signs
    } else {
        let letters = word.chars().filter(|&sign| sign.is_alphabetic() && !is_sign(sign)).count();
        let is_formula_error = word.starts_with('#') && word[1..].starts_with(char::is_uppercase);
        let is_word = letters > 1
            || word.trim_end_matches('.').chars().all(char::is_alphabetic)
                && word.matches('.').count() < 2;
        if is_word && !is_formula_error && !word.contains(|sign: char| sign.is_ascii_digit()) {
            TokenKind::Word
        } else {
            TokenKind::Other
        }
    }
}
