//! Fields that hold no squares, but the size, the rules or another setting.

use super::draft::Draft;
use super::fields::TextField;
use super::source::Source;
use super::tokens::{Token, TokenKind::*, filled, has};
use super::words::{self, COLUMN, COUNTED, FILLER, ROW, SIZE, UNKNOWN};
use crate::board::{Base, Diagonal, Rules};
use crate::runtime::{Result, memory};

pub(super) enum Setting {
    Size(u32),
    Rules(Rules),
    Base(Base),
    DiagonalCount(u32),
    Excluded(Vec<Diagonal>),
    /// It says how a program held the board, as NumPy's `dtype` does.
    Storage,
}

impl Setting {
    /// The setting that a field gives, if any. `is_object` says that it is one of an object's.
    pub fn of(source: &Source<'_>, field: &TextField<'_>, is_object: bool) -> Result<Option<Self>> {
        let (label, value, at) = (filled(field.label), filled(field.value), field.at());
        if label.is_empty()
            && value.first().is_none_or(|first| !matches!(first.kind, Number | Other))
        {
            return Ok(None);
        }
        let text: String = value.iter().take(4).map(|item| source.spelling(item)).collect();
        let number = value.first().and_then(Token::number).filter(|_| value.len() == 1);
        let side = |digits: &str| digits.parse::<u32>().ok();
        let sides = text.split_once(['x', 'X', '*']).map(|(one, other)| (side(one), side(other)));
        let key = words::topics(&field.key);
        let is_size = key & (SIZE | ROW | COLUMN | UNKNOWN) == SIZE
            && field.topics & !(key | FILLER | COUNTED) == 0
            && !has(label, Number);
        let name = label.first().map_or("", |first| source.spelling(first)).trim_start_matches('-');
        let is_linked = field.link.is_some();
        let names_rules = label.len() == 2 + usize::from(is_linked)
            && (name.eq_ignore_ascii_case("rules")
                || is_linked && field.key.parse::<Rules>().is_ok());
        let located = |error| source.error(at, error);
        Ok(Some(match (&*field.key, number, sides) {
            (_, Some(size), _) if is_size => Self::Size(size),
            ("puzzle", Some(size), _) if is_object && !is_linked => Self::Size(size),
            (_, _, Some((Some(rows), Some(columns)))) if is_size || field.topics == 0 => {
                if rows != columns {
                    return Err(source.about(at, "is not the size of a square board"));
                }
                Self::Size(rows)
            }
            (rules, ..) if names_rules && value.is_empty() => {
                Self::Rules(rules.parse().map_err(located)?)
            }
            ("base" | "index_base", Some(_), _) => Self::Base(text.parse().map_err(located)?),
            ("numdiags", Some(count), _) => Self::DiagonalCount(count),
            ("excluded_sums" | "excluded_differences", ..) => {
                let mut excluded = Vec::new();
                for item in value {
                    let diagonal = match field.key.ends_with("sums") {
                        true => source.spelling(item).parse().map(Diagonal::Sum),
                        false => source.spelling(item).parse().map(Diagonal::Difference),
                    };
                    let refusal = |_| source.about_token(item, "is not a diagonal");
                    memory::push(&mut excluded, diagonal.map_err(refusal)?)?;
                }
                Self::Excluded(excluded)
            }
            _ if name == "dtype" => Self::Storage,
            _ => return Ok(None),
        }))
    }

    /// Notes the setting, which is written at the offset `at`.
    pub fn apply(self, draft: &mut Draft<'_>, at: u32) -> Result<()> {
        match self {
            Self::Size(size) => draft.set_size(at, size)?,
            Self::Rules(rules) => draft.set_rules(at, rules)?,
            Self::Base(base) => draft.places.base = Some(base),
            Self::DiagonalCount(count) => draft.places.announced = Some((at, count)),
            Self::Excluded(diagonals) => draft.places.excluded.push(diagonals),
            Self::Storage => {}
        }
        Ok(())
    }
}
