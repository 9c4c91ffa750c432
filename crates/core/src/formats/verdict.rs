//! A verdict in words and as JSON.

use std::fmt;

use serde::{Serialize, Serializer, ser};

use super::{Labels, Report, WriteReport, json};
use crate::board::{Base, Square, Verdict};
use crate::runtime::Result;

/// How many faults of each kind the words spell out.
const FAULTS_SHOWN: usize = 10;

impl Report for Verdict {
    const FORMATS: &'static [(&'static str, WriteReport<Self>)] = &[
        ("text", |verdict, labels| Ok(verdict.words(labels.base))),
        ("json", |verdict, labels| Ok(json(&verdict.facts(labels)?))),
    ];
}

/// The missing rows are left out, since a board of few queens can have a billion.
#[derive(Serialize)]
struct Facts<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    is_solution: bool,
    n: u32,
    attacking_pairs: u64,
    missing_givens: Vec<Square>,
    score: f64,
    attacks: Vec<[Square; 2]>,
    blocked_queens: Vec<Square>,
}

impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.facts(&Labels::default()).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Base::Zero))
    }
}

impl Verdict {
    fn facts<'a>(&self, labels: &'a Labels) -> Result<Facts<'a>> {
        let at = |queen: &Square| queen.counted_from(labels.base);
        Ok(Facts {
            file: labels.title.as_deref(),
            is_solution: self.is_solution(),
            n: self.size,
            attacking_pairs: self.attacking_pairs()?,
            missing_givens: self.missing_givens.iter().map(at).collect(),
            score: self.score()?,
            attacks: self.attacks.iter().map(|(one, other)| [at(one), at(other)]).collect(),
            blocked_queens: self.blocked_queens.iter().map(at).collect(),
        })
    }

    fn words(&self, base: Base) -> String {
        if self.is_solution() {
            return format!("a solution for N = {}", self.size);
        }
        let at = |queen: &Square| queen.counted_from(base);
        let attack = |(one, other): &_| format!("{} attacks {}", at(one), at(other));
        let blocked = |queen| format!("{} is on a blocked square", at(queen));
        let given = |queen| format!("the given queen at {} is missing", at(queen));
        let size = |wanted| format!("the board has N = {}, and the puzzle N = {wanted}", self.size);
        let missing = self.missing_row_count();
        let rows = self.rows_in_gaps().map(|row| (row + base as u32).to_string());
        let noun = if missing == 1 { "row" } else { "rows" };
        let faults = [
            self.wanted_size.map(size),
            first_few(self.missing_givens.iter().map(given), self.missing_givens.len()),
            self.repeated.map(|queen| format!("{} is given twice", at(&queen))),
            first_few(self.attacks.iter().map(attack), self.attacks.len()),
            first_few(rows, missing).map(|rows| format!("no queen in {noun} {rows}")),
            first_few(self.blocked_queens.iter().map(blocked), self.blocked_queens.len()),
        ];
        format!("not a solution: {}", Vec::from_iter(faults.into_iter().flatten()).join("; "))
    }
}

/// Words `count` faults, if there are any.
fn first_few(faults: impl Iterator<Item = String>, count: usize) -> Option<String> {
    let shown = faults.take(FAULTS_SHOWN).reduce(|all, next| all + ", " + &next)?;
    Some(match count.saturating_sub(FAULTS_SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    })
}
