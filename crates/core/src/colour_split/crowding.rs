//! Ruling out a colour that has more queens than its diagonals can hold.
//!
//! Measure rows and columns from the centre, in half squares. A queen at (r, c) lies on the
//! diagonals (r + c) / 2 and (r - c) / 2, whose squares add up to (r² + c²) / 2. The m queens of one
//! colour need m distinct diagonals each way, two apart, whose squares add up to at least
//! m (m² - 1) / 3. So the sum of r² + c² over them is at least 4 m (m² - 1) / 3.
//!
//! Hence no colour holds more than 23 queens up to N = 30, and no list more than 12.

use super::quarter::members;
use super::scheme::Lines;

/// The sum of squares of a set of lines.
pub(super) fn spread(lines: Lines, set: u32, parity: usize) -> u32 {
    members(set).map(|i| (2 * (2 * i + parity) as u32).abs_diff(lines.size - 1).pow(2)).sum()
}

/// The least spread, rows and columns together, at which one colour can hold `queens`.
pub(super) fn least_spread(queens: u32) -> u32 {
    4 * (queens.pow(3) - queens) / 3
}
