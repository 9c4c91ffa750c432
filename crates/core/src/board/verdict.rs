//! The result of checking a board.

use std::fmt;

use super::{MissingRows, Square};
use crate::runtime::Result;

/// How many faults of each kind the `Display` form spells out.
const FAULTS_SHOWN: usize = 10;

/// Whether a board is a solution and, if not, everything that is wrong with it.
///
/// It displays as one line, which names the first ten faults of each kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Verdict {
    pub(crate) size: u32,
    pub(crate) attacks: Vec<(Square, Square)>,
    pub(crate) missing_rows: MissingRows,
    pub(crate) blocked_queens: Vec<Square>,
    pub(crate) repeated: Option<Square>,
}

impl Verdict {
    /// Whether nothing is wrong.
    pub fn is_solution(&self) -> bool {
        self.attacks.is_empty()
            && self.missing_rows.count() == 0
            && self.blocked_queens.is_empty()
            && self.repeated.is_none()
    }

    /// N, the size of the board that was checked.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The queens that attack each other, as (earlier, later), sorted by the later one.
    ///
    /// As in chess, a queen does not attack through another: k queens on a line make k - 1
    /// pairs. So there are at most four pairs a queen.
    pub fn attacks(&self) -> &[(Square, Square)] {
        &self.attacks
    }

    /// The rows without a queen, rising.
    ///
    /// The list is made on the first call, at 4 bytes a row. Should there be no memory for it, this
    /// panics and [`try_missing_rows`](Self::try_missing_rows) fails.
    pub fn missing_rows(&self) -> &[u32] {
        self.try_missing_rows().expect("listing the rows fails only for lack of memory")
    }

    /// [`missing_rows`](Self::missing_rows), with too little memory as an error.
    pub fn try_missing_rows(&self) -> Result<&[u32]> {
        self.missing_rows.listed()
    }

    /// The queens that stand on a blocked square or an excluded diagonal, row by row.
    pub fn blocked_queens(&self) -> &[Square] {
        &self.blocked_queens
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_solution() {
            return write!(f, "a solution for N = {}", self.size);
        }
        let missing = self.missing_rows.count();
        let first_missing: Vec<_> = self.missing_rows.iter().take(FAULTS_SHOWN).collect();
        let rows = if missing == 1 { "row" } else { "rows" };
        let faults = [
            self.repeated.map(|queen| format!("{queen} is given twice")),
            list("", &self.attacks, |(earlier, later)| format!("{earlier} attacks {later}")),
            list_first(&format!("no queen in {rows} "), &first_missing, missing, u32::to_string),
            list("", &self.blocked_queens, |queen| format!("{queen} is on a blocked square")),
        ];
        let faults: Vec<String> = faults.into_iter().flatten().collect();
        write!(f, "not a solution: {}", faults.join("; "))
    }
}

fn list<T>(heading: &str, faults: &[T], describe: impl Fn(&T) -> String) -> Option<String> {
    list_first(heading, faults, faults.len(), describe)
}

/// Words `count` faults, of which `faults` holds at least those that are shown.
fn list_first<T>(
    heading: &str,
    faults: &[T],
    count: usize,
    describe: impl Fn(&T) -> String,
) -> Option<String> {
    let shown: Vec<String> = faults.iter().take(FAULTS_SHOWN).map(describe).collect();
    let rest = match count - shown.len() {
        0 => String::new(),
        more => format!(" and {more} more"),
    };
    (!faults.is_empty()).then(|| format!("{heading}{}{rest}", shown.join(", ")))
}
