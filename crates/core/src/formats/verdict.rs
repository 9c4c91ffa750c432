//! A verdict in words and as JSON.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Report, WriteReport, json};
use crate::board::{Base, Square, Verdict};

/// How many faults of each kind the words spell out.
const FAULTS_SHOWN: usize = 10;

impl Report for Verdict {
    const FORMATS: &'static [(&'static str, WriteReport<Self>)] = &[
        ("text", |verdict, labels| Ok(verdict.words(labels.base))),
        ("json", |verdict, _| Ok(json(verdict))),
    ];
}

/// The missing rows are left out, since a board of few queens can have a billion.
impl Serialize for Verdict {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Verdict", 4)?;
        object.serialize_field("is_solution", &self.is_solution())?;
        object.serialize_field("n", &self.size)?;
        object.serialize_field("attacks", &self.attacks)?;
        object.serialize_field("blocked_queens", &self.blocked_queens)?;
        object.end()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(Base::Zero))
    }
}

impl Verdict {
    fn words(&self, base: Base) -> String {
        if self.is_solution() {
            return format!("a solution for N = {}", self.size);
        }
        let at = |queen: &Square| queen.counted_from(base);
        let attack = |(one, other): &_| format!("{} attacks {}", at(one), at(other));
        let blocked = |queen| format!("{} is on a blocked square", at(queen));
        let missing = self.missing_row_count();
        let rows = self.rows_in_gaps().map(|row| (row + base as u32).to_string());
        let noun = if missing == 1 { "row" } else { "rows" };
        let faults = [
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
