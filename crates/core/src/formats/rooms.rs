//! The walls between the squares of a board, which are numbered row by row, and the rooms that they make.

/// The two squares beside each wall: first of those between columns, then of those between rows.
pub(super) fn walls(size: usize) -> [Vec<(usize, usize)>; 2] {
    let beside = (0..size * size).filter(|at| at % size + 1 < size).map(|at| (at, at + 1));
    [beside.collect(), (size..size * size).map(|at| (at - size, at)).collect()]
}

/// For each square, the first one that it can reach through `doors`.
pub(super) fn rooms(size: usize, doors: impl Iterator<Item = (usize, usize)>) -> Vec<u32> {
    let mut earlier = Vec::from_iter(0..size * size);
    let first = |earlier: &[usize], mut at: usize| {
        while earlier[at] != at {
            at = earlier[at];
        }
        at
    };
    for (one, other) in doors {
        let (one, other) = (first(&earlier, one), first(&earlier, other));
        earlier[one.max(other)] = one.min(other);
    }
    (0..size * size).map(|at| first(&earlier, at) as u32).collect()
}
