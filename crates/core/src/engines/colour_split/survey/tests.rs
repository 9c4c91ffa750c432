//! The survey against the recursive method, on boards that the verbs would leave to a search.

use proptest::prelude::*;

use super::super::{Survey, TileWorker, Tiles};
use super::Surveyor;
use crate::board::{Method, Puzzle, Solution};
use crate::engines::seeded;
use crate::runtime::Watch;
use crate::runtime::vector::VectorPath;
use crate::units::{Lines, Scheme, Span};

fn listed(puzzle: &Puzzle) -> Vec<Solution> {
    crate::List::new(puzzle).method(Method::Recursive).run().unwrap().collect()
}

/// The solution of every number below the count, sorted.
fn all_picks(scheme: &Scheme, puzzle: &Puzzle, path: VectorPath) -> Vec<Solution> {
    let survey = Survey::new(scheme.clone(), puzzle, path);
    let tiles = Tiles::new(scheme.clone(), puzzle, path);
    let (mut surveyor, mut worker) = (Surveyor::new(&survey), TileWorker::new(&tiles));
    let (mut picks, watch) = (Vec::new(), &mut Watch::default());
    for (number, unit) in (0..).zip(scheme.units_from(0)) {
        let value = worker.sum(number..number + 1, watch).unwrap() as u32;
        if value > 0 {
            let columns = surveyor.pick(unit, (0..value).map(u128::from), watch).unwrap();
            picks.extend(
                columns
                    .chunks(puzzle.size() as usize)
                    .map(|one| puzzle.solution(one.to_vec()).unwrap()),
            );
        }
    }
    picks.sort();
    picks
}

#[test]
fn the_images_of_all_the_picks_hold_every_solution_eight_times() {
    for (size, path) in (4..=11).zip(VectorPath::available().into_iter().cycle()) {
        let puzzle = Puzzle::new(size).unwrap();
        let picks = all_picks(&Scheme::new(size), &puzzle, path);
        let mut images: Vec<Solution> = picks.iter().flat_map(Solution::images).collect();
        images.sort();
        assert!(images.into_iter().eq(listed(&puzzle).into_iter().flat_map(|one| vec![one; 8])));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn under_constraints_the_picks_and_the_heat_are_those_of_the_listing(
        size in 4..=10_u32,
        queens in prop::collection::vec((0..99_u32, 0..99_u32), 0..=2),
        blocked in prop::collection::vec((0..99_u32, 0..99_u32), 0..8),
        row in 0..99_u32,
        path in prop::sample::select(VectorPath::available()),
    ) {
        let on_board = |(row, column)| (row % size, column % size);
        let puzzle = Puzzle::new(size).unwrap().with_queens(queens.into_iter().map(on_board)).unwrap();
        let puzzle = puzzle.with_blocked(blocked.into_iter().map(on_board)).unwrap();
        let (all, scheme) = (listed(&puzzle), Scheme::over(Lines { size, symmetric: false }));
        prop_assert_eq!(&all_picks(&scheme, &puzzle, path), &all);

        let survey = Survey::new(scheme.clone(), &puzzle, path);
        let span = Span { first: 0, last: scheme.unit_count() - 1 };
        for only_row in [None, Some(row % size)] {
            let heat = Surveyor::new(&survey).heat(span, only_row, &mut Watch::default()).unwrap();
            for square in (0..size * size).filter(|square| only_row.is_none_or(|row| square / size == row)) {
                let there = all.iter().filter(|one| one[(square / size) as usize] == square % size);
                prop_assert_eq!(heat[square as usize], there.count() as u128);
            }
        }
    }
}
