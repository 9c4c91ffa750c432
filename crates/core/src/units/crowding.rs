//! Ruling out a colour that has more queens than its diagonals can hold.
//!
//! Measure rows and columns from the centre, in half squares. A queen at (r, c) lies on the
//! diagonals (r + c) / 2 and (r - c) / 2, whose squares add up to (r² + c²) / 2. The m queens of one
//! colour need m distinct diagonals each way, two apart, whose squares add up to at least
//! m (m² - 1) / 3. So the sum of r² + c² over them is at least 4 m (m² - 1) / 3.
//!
//! Hence no colour holds more than 23 queens up to N = 30, and no list more than 12.

use super::Lines;

/// The least that the spreads of their rows and columns add up to, for this many queens of one colour.
pub(super) fn least_spread(queens: u32) -> u32 {
    4 * (queens.pow(3) - queens) / 3
}

/// The sum of the squared distances of a set of lines from the centre, in half squares.
pub(super) fn spread(lines: Lines, set: u32, parity: usize) -> u32 {
    let is_member = |line: &u32| set >> (line / 2) & 1 == 1;
    let members = (parity as u32..lines.size).step_by(2).filter(is_member);
    members.map(|line| (2 * line).abs_diff(lines.size - 1).pow(2)).sum()
}
