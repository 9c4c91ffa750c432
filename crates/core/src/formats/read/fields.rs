//! Clauses whose label says what they are: settings, and squares that are given in words.

use super::clauses::Clause;
use super::document::Document;
use super::meaning::{Meaning, Role};
use super::notes;
use super::tokens::{Token, TokenKind::*, filled};
use super::words::{self, BLOCK, COLUMN, COUNTED, FILLER, NOT, QUEEN, ROW, SIZE, UNKNOWN};
use crate::board::{Base, Diagonal, Rules};
use crate::runtime::{Result, memory};

impl Document<'_> {
    /// Reads a size, the rules or another setting, and returns whether the clause was one.
    pub(super) fn setting(&mut self, clause: &Clause<'_>) -> Result<bool> {
        let (source, at) = (self.draft.source, clause.at);
        let is_item =
            |token: &&Token| !matches!(token.kind, Open | Close | Call | Blank | Edge | Link);
        let items: Vec<Token> =
            self.tokens[clause.value.clone()].iter().filter(is_item).take(4).copied().collect();
        let number = match items[..] {
            [Token { kind: Number, value, .. }] => Some(value),
            _ => None,
        };
        let words = || {
            self.tokens[clause.whole.clone()]
                .iter()
                .filter(is_item)
                .map(|token| source.spelling(token))
        };
        let product = items.iter().map(|item| source.spelling(item)).collect::<String>();
        let sides = product
            .split_once(['x', 'X', '*'])
            .and_then(|(rows, columns)| rows.parse::<u32>().ok().zip(columns.parse::<u32>().ok()));
        let names_size = words::topics(clause.key) & SIZE != 0
            && !clause.key.contains('/')
            && clause.topics & !(SIZE | FILLER | COUNTED | words::topics(clause.key) & QUEEN) == 0
            && clause.ordinal.is_none();
        let is_listed =
            self.tokens[clause.value.clone()].first().is_some_and(|first| first.kind == Open);
        let is_repr = clause.key == "Puzzle" && self.tokens[clause.whole.start].kind == Call;
        let last = words().next_back().unwrap_or("").trim_end_matches('.').to_lowercase();
        let count = words().take(3).count();
        let first = words().next().unwrap_or("").trim_start_matches('-').to_lowercase();
        if let Some(size) = number
            .filter(|_| names_size && !is_listed || is_repr)
            .or(sides.filter(|_| names_size || clause.topics == 0).map(|(rows, _)| rows))
        {
            if sides.is_some_and(|(rows, columns)| rows != columns) {
                return Err(source.about(at, "is not the size of a square board"));
            }
            self.end_run(false)?;
            // A second size in one statement belongs to the next object of a list.
            if std::mem::replace(&mut self.has_own_size, true)
                && self.is_object
                && self.draft.has_content()
                && clause.key_is("n")
            {
                self.draft.emit(true)?;
            }
            self.draft.set_size(at, size)?;
        } else if count == 2
            && (matches!(&*first, "rules" | "rule")
                || clause.link.is_some()
                    && matches!(&*first, "variant" | "mode" | "type")
                    && last.parse::<Rules>().is_ok())
        {
            let rules = last.parse().map_err(|error: crate::Error| source.error(at, error))?;
            self.end_run(false)?;
            self.draft.set_rules(at, rules)?;
        } else if count == 2 && first == "base" {
            self.draft.stated_base =
                Some(last.parse().map_err(|error: crate::Error| source.error(at, error))?);
        } else if let Some(count) = number.filter(|_| clause.key_is("numdiags")) {
            self.draft.places.announced = Some((at, count));
        } else if clause.key_is("excluded_sums") || clause.key_is("excluded_differences") {
            for item in self.tokens[clause.value.clone()].iter().filter(is_item) {
                let text = source.spelling(item);
                let diagonal = if clause.key_is("excluded_sums") {
                    text.parse().map(Diagonal::Sum)
                } else {
                    text.parse().map(Diagonal::Difference)
                };
                memory::push(
                    &mut self.draft.places.excluded,
                    diagonal.map_err(|_| source.about_token(item, "is not a diagonal"))?,
                )?;
            }
        } else {
            return Ok(clause.key_is("dtype"));
        }
        if clause.remarks & words::RULES != 0 && number.or(sides.map(|(rows, _)| rows)).is_some() {
            self.draft.doubt(notes::other_rules(at))?;
        }
        self.heading = Meaning::default();
        Ok(true)
    }

    /// What the squares of a clause are, by its words or else by the heading above it.
    pub(super) fn meaning(&self, clause: &Clause<'_>) -> Meaning {
        let is_from_zero = self.is_object || clause.key_is("init");
        let is_csplib = clause.key_is("blocks") && clause.link.is_some_and(|link| link != ":");
        let base = if is_from_zero { Some(Base::Zero) } else { is_csplib.then_some(Base::One) };
        let topics = clause.topics | clause.remarks;
        let is_unclear = |topics: u16| topics & UNKNOWN != 0 && topics & (QUEEN | BLOCK) == 0;
        let role = match topics & (QUEEN | BLOCK | NOT) {
            _ if clause.key_is("diags") => Role::Diagonal,
            _ if is_unclear(clause.topics) || is_unclear(clause.remarks) => Role::Unknown,
            // A remark after several squares may be about the last only.
            BLOCK if clause.topics & BLOCK != 0 || clause.value.len() == 1 => Role::Blocked,
            QUEEN => Role::Queen,
            0 if clause.topics & COUNTED != 0 => Role::Unlabelled,
            0 => return Meaning { base: base.or(self.heading.base), ..self.heading },
            _ => Role::Unknown,
        };
        Meaning { role, base, ..Meaning::default() }
    }

    /// Reads squares such as `row 4, column 1`, and returns whether the clause held only those. The
    /// two numbers may stand on two lines.
    pub(super) fn coordinates(&mut self, clause: &Clause<'_>) -> Result<bool> {
        let (source, tokens) = (self.draft.source, &self.tokens[clause.whole.clone()]);
        let topics = clause.topics | clause.remarks;
        let axis = |index: usize| {
            let word = tokens
                .get(index)
                .filter(|token| token.kind == Word)
                .map_or("", |token| source.spelling(token));
            let is_linked = tokens.get(index.wrapping_add(1)).is_some_and(|next| next.kind == Link);
            Some(words::topics(word) & (ROW | COLUMN))
                .filter(|&axis| axis != 0 && (word.len() > 1 || is_linked))
        };
        let mut halves = Vec::new();
        if let [Token { kind: Number, at, value, .. }] = self.tokens[clause.value.clone()] {
            // YAML writes a pair as a list of two lines.
            match (clause.bullets, self.half, clause.topics) {
                (2, _, 0) => halves.push((at, ROW, value)),
                (1, Some(_), 0) => halves.push((at, COLUMN, value)),
                _ => {}
            }
        }
        let mut spare = Vec::new();
        for (index, token) in tokens.iter().enumerate().take_while(|_| topics & (ROW | COLUMN) != 0)
        {
            let before =
                index.wrapping_sub(1 + usize::from(index > 0 && tokens[index - 1].kind == Link));
            // Chinese, Japanese and Korean put the number first.
            let is_after =
                tokens.get(index + 1).is_some_and(|next| source.spelling(next) >= "\u{3040}")
                    && axis(index + 1).is_some()
                    && (axis(before).is_none()
                        || tokens.last().is_some_and(|last| last.kind != Number));
            match (token.kind, if is_after { axis(index + 1) } else { axis(before) }) {
                (Number, Some(axis)) => memory::push(&mut halves, (token.at, axis, token.value))?,
                (Number, None) if spare.len() < 2 => spare.push((token.at, token.value)),
                (Name, _) if index == 0 && clause.value.start == clause.whole.start + 2 => {}
                (Number | Signs | Name | Vacant, _)
                    if index >= clause.bullets
                        && source.spelling(token) != "."
                        && source.spelling(token) != "Q"
                        || source.spelling(token) == "." && index + 1 < tokens.len() =>
                {
                    return Ok(false);
                }
                _ => {}
            }
        }
        // In `row 2: 5`, `queen 2: column 5` and `q[2] = 5`, the label gives the row.
        let label = &self.tokens[clause.label()];
        let is_indexed = clause.link.is_some()
            && (topics & QUEEN != 0 && topics & COUNTED == 0
                || label.iter().any(|token| token.kind == Call)
                || label.len() == 2
                    && (topics == 0 || label[0].kind == Name && label[0].value < 5));
        match (&halves[..], &spare[..], filled(&self.tokens[clause.value.clone()]), clause.ordinal)
        {
            (&[(_, axis, _)], &[(at, value)], ..)
                if topics & COUNTED == 0 && (clause.link.is_some() || topics & QUEEN != 0) =>
            {
                halves.push((at, axis ^ (ROW | COLUMN), value))
            }
            ([], _, &[Token { kind: Number, at, value, .. }], Some(row)) if is_indexed => {
                halves.extend([(at, ROW, row), (at, COLUMN, value)])
            }
            ([_], [], ..) if clause.link.is_some() && clause.ordinal.is_none() || topics == 0 => {}
            ([_, _, ..], [] | [_], ..) => {}
            _ => return Ok(false),
        }
        let mut meaning = self.meaning(clause);
        meaning.is_column_first = false;
        self.end_run(false)?;
        for (at, axis, value) in halves {
            match self.half.take() {
                None => self.half = Some((at, axis, value)),
                Some((start, other, _)) if other == axis => {
                    return Err(source.about(start, "is only half of a square"));
                }
                Some((_, _, first)) => {
                    let pair = if axis == COLUMN { [first, value] } else { [value, first] };
                    self.draft.place(meaning, clause.at, pair, std::mem::take(&mut self.after))?;
                }
            }
        }
        Ok(true)
    }
}
