//! The variables of an integer program, one for each square: `x[0,4] = 1`, `x_0_4 1.0`, `(1,5) 1`.

use winnow::ascii::{alpha0, dec_uint, space0};
use winnow::combinator::{alt, delimited, preceded, repeat, separated_pair, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::places::Role;
use super::words::{self, BLOCK};

type Variable = (Role, [u32; 2]);

/// The squares of a statement that is all such variables. One that is 0 can hold no queen.
pub(super) fn parse(statement: &str) -> Option<impl Iterator<Item = Variable>> {
    let between = || take_while(0.., [' ', '\t', '\n', ',', ';', '{', '}']);
    let all = repeat::<_, _, Vec<_>, _, _>(1.., terminated(variable, between()));
    Some(preceded(between(), all).parse(statement).ok()?.into_iter().flatten())
}

fn variable(input: &mut &str) -> Result<Option<Variable>, EmptyError> {
    let comma = alt(("][".void(), (',', space0).void()));
    let listed = separated_pair(dec_uint, comma, dec_uint);
    let joined = preceded('_', separated_pair(dec_uint, '_', dec_uint));
    let square = alt((delimited(one_of(['[', '(']), listed, one_of([']', ')'])), joined));
    let word = take_while(1.., |sign: char| sign.is_ascii_alphanumeric() || "+-.".contains(sign));
    let value = preceded(take_while(1.., [' ', '\t', '=', ':']), word.verify_map(truth));
    let (name, (row, column), is_set) = (alpha0, square, value).parse_next(input)?;
    Ok(match (words::topics(name) & BLOCK != 0, is_set) {
        (false, true) => Some((Role::Queen, [row, column])),
        (true, false) => None,
        _ => Some((Role::Blocked, [row, column])),
    })
}

fn truth(word: &str) -> Option<bool> {
    let spelt = words::spelt_sign(word).and_then(|sign| sign.to_digit(2));
    spelt.or_else(|| words::whole_number(word)).filter(|&value| value < 2).map(|value| value == 1)
}
