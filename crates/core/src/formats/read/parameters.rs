//! The parameter files of CSPLib problems 079 and 080: a size `n`, and lists of pairs.
//!
//! | name | a pair is | counted from |
//! | --- | --- | --- |
//! | `init` | a fixed queen's row and column | 0 |
//! | `blocks` | a blocked square's row and column | 1 |
//! | `diags` | k, 1 for row + column = k, or k, 0 for row - column = k - (n - 1) | 0 |

use super::board::{self, Pieces};
use super::brackets::{self, list, skip_layout};
use super::span::TextSpan;
use crate::board::{Diagonal, Puzzle, Square};
use crate::runtime::{Cause, Error, Result, memory};

/// A value, and where it was written.
type Placed<'a, T> = (TextSpan<'a>, T);
type Pairs<'a> = Vec<Placed<'a, [u32; 2]>>;

/// The parameters come in any order, so the lists wait here for the size.
#[derive(Default)]
struct Parameters<'a> {
    n: Option<Placed<'a, u32>>,
    numdiags: Option<Placed<'a, u32>>,
    init: Option<Placed<'a, Pairs<'a>>>,
    blocks: Option<Placed<'a, Pairs<'a>>>,
    diags: Option<Placed<'a, Pairs<'a>>>,
}

/// Reads to the end of the text. `stated` is an `n = ...` that came as a size line.
pub(super) fn read(
    text: TextSpan<'_>,
    stated: Option<u32>,
    wanted: Option<usize>,
) -> Result<Puzzle> {
    let Parameters { n, numdiags, init, blocks, diags } = parse(text)?;
    let Some((at, size)) = n.or(stated.map(|size| (text, size))) else {
        return Err(text.error("the board's size is missing; add a line such as letting n = 8"));
    };
    board::empty(size, at)?;
    let listed = diags.as_ref().map_or(0, |(_, pairs)| pairs.len());
    if let Some((at, announced)) = numdiags.filter(|&(_, count)| count as usize != listed) {
        return Err(at.error(format_args!("numdiags is {announced}, but diags lists {listed}")));
    }
    match (wanted, &diags) {
        (Some(_), None) => return Err(no_diagonals(text)),
        (Some(wanted), Some((at, _))) if wanted > listed => {
            let problem = format!("{wanted} diagonals are wanted, and this lists only {listed}");
            let cause = Cause::TooFewDiagonals { wanted, listed };
            return Err(at.locate(Error::invalid(problem).because(cause)));
        }
        _ => {}
    }
    let mut pieces = Pieces {
        queens: convert(init, |at, pair| square(at, pair, size, 0))?,
        blocked: convert(blocks, |at, pair| square(at, pair, size, 1))?,
        excluded: convert(diags, |at, pair| diagonal(at, pair, size))?,
    };
    pieces.excluded.truncate(wanted.unwrap_or(listed));
    pieces.into_puzzle(size, text)
}

pub(super) fn no_diagonals(at: TextSpan<'_>) -> Error {
    let error = Error::invalid("diagonals are wanted, and there is no list named diags");
    at.locate(error.because(Cause::NoDiagonals))
}

fn parse(mut text: TextSpan<'_>) -> Result<Parameters<'_>> {
    let mut found = Parameters::default();
    while !text.is_empty() {
        let mut name = take_name(&mut text)?;
        if name.is("letting") {
            name = take_name(&mut text)?;
        }
        if !(text.eat(b'=') || take_name(&mut text)?.is("be")) {
            let line = name.onwards().take_while(|byte| byte != b'\n')?;
            return Err(name.error(format_args!("expected NAME = VALUE, found {}", line.quoted())));
        }
        skip_layout(&mut text)?;
        let is_repeated = match { name }.take(10).bytes().to_ascii_lowercase().as_slice() {
            b"n" => found.n.replace((name, number(&mut text)?)).is_some(),
            b"numdiags" => found.numdiags.replace((name, number(&mut text)?)).is_some(),
            b"init" => found.init.replace((name, pairs(&mut text)?)).is_some(),
            b"blocks" => found.blocks.replace((name, pairs(&mut text)?)).is_some(),
            b"diags" => found.diags.replace((name, pairs(&mut text)?)).is_some(),
            _ => {
                return Err(name.error(format_args!(
                    "unknown parameter {}; expected n, init, blocks, numdiags or diags",
                    name.quoted()
                )));
            }
        };
        if is_repeated {
            return Err(name.error(format_args!("{} is given twice", name.quoted())));
        }
        text.take_while(|byte| matches!(byte, b' ' | b';' | b','))?;
        skip_layout(&mut text)?;
    }
    Ok(found)
}

fn take_name<'a>(text: &mut TextSpan<'a>) -> Result<TextSpan<'a>> {
    let name = text.take_while(|byte| byte.is_ascii_alphanumeric() || byte == b'_')?;
    skip_layout(text)?;
    Ok(name)
}

fn number(text: &mut TextSpan<'_>) -> Result<u32> {
    let word = brackets::word(text)?;
    let refusal = || word.error(format_args!("{} is not a whole number from 0 up", word.quoted()));
    word.number()?.ok_or_else(refusal)
}

fn pairs<'a>(text: &mut TextSpan<'a>) -> Result<Pairs<'a>> {
    brackets::depth(*text, 0)?;
    let mut pairs = Vec::new();
    list(text, |text| {
        if let Some((pair, length)) = plain_pair(text.bytes()) {
            return memory::push(&mut pairs, (text.take(length), pair));
        }
        let (mut start, mut pair, mut count) = (*text, [0; 2], 0);
        list(text, |text| {
            pair[count % 2] = number(text)?;
            count += 1;
            Ok(())
        })?;
        let at = start.take(start.bytes().len() - text.bytes().len());
        if count != 2 {
            return Err(at.error(format_args!("{} is not a pair of numbers", at.quoted())));
        }
        memory::push(&mut pairs, (at, pair))
    })?;
    Ok(pairs)
}

/// `[3,4]` or `[3, 4]`, and its length. Most of a large file is these, and reading them the general
/// way takes far longer than solving the board.
fn plain_pair(text: &[u8]) -> Option<([u32; 2], usize)> {
    fn short_number(text: &[u8]) -> Option<(u32, &[u8])> {
        let count = text.iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
        let (digits, rest) = text.split_at(count);
        let value = digits.iter().fold(0, |value, digit| 10 * value + u32::from(digit - b'0'));
        (count > 0).then_some((value, rest))
    }
    let (first, rest) = short_number(text.strip_prefix(b"[")?)?;
    let rest = rest.strip_prefix(b",")?;
    let (second, rest) = short_number(rest.strip_prefix(b" ").unwrap_or(rest))?;
    Some(([first, second], text.len() - rest.strip_prefix(b"]")?.len()))
}

fn convert<T>(
    list: Option<Placed<'_, Pairs<'_>>>,
    meaning: impl Fn(TextSpan<'_>, [u32; 2]) -> Result<T>,
) -> Result<Vec<T>> {
    let mut items = Vec::new();
    for (at, pair) in list.into_iter().flat_map(|(_, pairs)| pairs) {
        at.tick(1)?;
        memory::push(&mut items, meaning(at, pair)?)?;
    }
    Ok(items)
}

fn square(at: TextSpan<'_>, [row, column]: [u32; 2], size: u32, first: u32) -> Result<Square> {
    let lines = first..size + first;
    if lines.contains(&row) && lines.contains(&column) {
        return Ok(Square::new(row - first, column - first));
    }
    Err(at.error(format_args!(
        "{} is off the {size} x {size} board, whose rows and columns count from {first} in this list",
        at.quoted()
    )))
}

fn diagonal(at: TextSpan<'_>, pair: [u32; 2], size: u32) -> Result<Diagonal> {
    match pair {
        [index, _] if index >= (2 * size).saturating_sub(1) => Err(
            at.error(format_args!("the diagonal {} is off the {size} x {size} board", at.quoted()))
        ),
        [index, 0] => Ok(Diagonal::Difference(index as i32 - (size as i32 - 1))),
        [index, 1] => Ok(Diagonal::Sum(index)),
        _ => Err(at.error(format_args!("the direction in {} must be 0 or 1", at.quoted()))),
    }
}
