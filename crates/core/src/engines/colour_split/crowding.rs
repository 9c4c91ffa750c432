//! Ruling out a colour that has more queens than its diagonals can hold.
//!
//! Measure rows and columns from the centre, in half squares. A queen at (r, c) lies on the
//! diagonals (r + c) / 2 and (r - c) / 2, whose squares add up to (r² + c²) / 2. The m queens of one
//! colour need m distinct diagonals each way, two apart, whose squares add up to at least
//! m (m² - 1) / 3. So the sum of r² + c² over them is at least 4 m (m² - 1) / 3.
//!
//! Hence no colour holds more than 23 queens up to N = 30, and no list more than 12.

use super::columns::ColumnSet;
use super::quarter::{Quarter, members};
use crate::units::{Lines, Unit};

/// Keeps the units in which the colour of these two quarters may have room on some of `sets`,
/// which are by parity.
pub(super) fn retain_roomy(
    units: &mut Vec<Unit>,
    lines: Lines,
    colour: [&Quarter; 2],
    sets: [&[ColumnSet]; 2],
) {
    let widest_columns = colour.map(|quarter| {
        let parity = quarter.column_parity;
        let spread = |set: &ColumnSet| spread(lines, quarter.columns(set.columns), parity);
        sets[parity].iter().map(spread).max().unwrap_or(0)
    });
    units.retain(|unit| {
        let (mut queens, mut most) = (0, widest_columns[0] + widest_columns[1]);
        for quarter in colour {
            let rows = quarter.rows(unit.rows[quarter.row_parity]);
            queens += rows.count_ones();
            most += spread(lines, rows, quarter.row_parity);
        }
        3 * most >= 4 * (queens.pow(3) - queens)
    });
}

/// The sum of squares of a set of lines.
fn spread(lines: Lines, set: u32, parity: usize) -> u32 {
    members(set).map(|i| (2 * (2 * i + parity) as u32).abs_diff(lines.size - 1).pow(2)).sum()
}
