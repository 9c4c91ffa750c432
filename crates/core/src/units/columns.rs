//! The column sets of the light queens: which ones a unit keeps, and what each weighs.

use super::{EVEN, Lines};

/// One set of columns of one parity.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ColumnSet {
    pub columns: u32,
    pub rank: u32,
    /// This is 2 if the set also stands for its mirror image.
    pub images: u8,
}

/// The column sets of one parity and size, by rising rank.
pub(super) fn column_sets(lines: Lines, parity: usize, size: u32) -> Vec<ColumnSet> {
    let folds = lines.symmetric && lines.size % 2 == 1 && parity == EVEN;
    let describe = |columns| ColumnSet {
        columns,
        rank: lines.rank(columns, parity),
        images: if folds && columns != lines.reversed(columns, EVEN) { 2 } else { 1 },
    };
    let mut sets: Vec<_> =
        lines.sets(parity, size).filter(|&set| !folds || lines.leads(set)).map(describe).collect();
    sets.sort_by_key(|set| set.rank);
    sets
}

/// The scheme's w(C) for two kept sets, one of each parity, times the images they stand for.
pub(crate) fn column_weight(lines: Lines, even_rows: u32, [a, b]: [&ColumnSet; 2]) -> u8 {
    let stands_for_transpose = lines.symmetric && a.rank.max(b.rank) < even_rows;
    (a.images * b.images) << u8::from(stands_for_transpose)
}
