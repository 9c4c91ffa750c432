//! Which squares are forced or impossible, by asking `find` about each that is still in doubt.

use super::find::any_solution;
use crate::board::{Hint, IntoPuzzle, Kind, LineSet, Multiplicity, Openings, Puzzle, queens_of};
use crate::engines::search::pigeonholes::take_unmatched;
use crate::engines::search::regions::RegionSearch;
use crate::runtime::{Control, Error, Result, Watch, control_setters, memory};

/// A hint speaks of every square, so its size and its time grow at least as N * N.
const MAX_SIZE: u32 = 1024;

/// Whether a puzzle has no solution, one or many, and which squares are forced or impossible.
///
/// ```
/// use queenside::{Multiplicity, Puzzle, Square};
///
/// let hint = queenside::hint(Puzzle::new(4)?.with_queens([(0, 1)])?)?;
/// assert_eq!(hint.solutions(), Multiplicity::One);
/// assert_eq!(hint.forced()[0], Square::new(1, 3));
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn hint(puzzle: impl IntoPuzzle) -> Result<Hint> {
    Hinter::new(puzzle).run()
}

/// [`hint`] with options. It takes boards up to N = 1024.
#[derive(Debug)]
#[must_use = "nothing happens until `run` or `solutions`"]
pub struct Hinter<'a> {
    puzzle: Result<Puzzle>,
    control: Control<'a>,
}

impl<'a> Hinter<'a> {
    /// Prepares a hint for a puzzle, or for the empty board of a size.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self { puzzle: puzzle.into_puzzle(), control: Control::new() }
    }

    control_setters!();

    /// Settles every square.
    pub fn run(self) -> Result<Hint> {
        self.ask(settle_squares)
    }

    /// Tells only how many solutions there are, which is far quicker where there are many.
    pub fn solutions(self) -> Result<Multiplicity> {
        self.ask(|puzzle, watch| Ok(multiplicity(&at_most_two(&puzzle, watch)?)))
    }

    fn ask<T>(self, question: impl FnOnce(Puzzle, &mut Watch) -> Result<T>) -> Result<T> {
        let puzzle = self.puzzle?;
        Error::if_larger(puzzle.size(), MAX_SIZE, "hint takes", "use find for one solution")?;
        self.control.run(|call| question(puzzle, &mut Watch::start(&call.cancel)?))
    }
}

fn settle_squares(puzzle: Puzzle, watch: &mut Watch) -> Result<Hint> {
    let known = at_most_two(&puzzle, watch)?;
    let (mut forced, mut impossible) = (Vec::new(), Vec::new());
    if let Some(first) = known.first() {
        let size = puzzle.size();
        let possible = possible_squares(&puzzle, &known, watch)?;
        let is_possible = |row, column| possible.contains(row * size + column);
        for square in puzzle.squares() {
            if !is_possible(square.row, square.column) && !puzzle.is_blocked(square) {
                memory::push(&mut impossible, square)?;
            }
        }
        forced.extend(queens_of(first).filter(|queen| {
            puzzle.queens().binary_search(queen).is_err()
                && (0..size).filter(|&column| is_possible(queen.row, column)).count() == 1
        }));
    }
    Ok(Hint { puzzle, solutions: multiplicity(&known), forced, impossible })
}

fn multiplicity(solutions: &[Vec<u32>]) -> Multiplicity {
    match solutions.len() {
        0 => Multiplicity::None,
        1 => Multiplicity::One,
        _ => Multiplicity::Many,
    }
}

/// Two solutions, or all if there are fewer.
fn at_most_two(puzzle: &Puzzle, watch: &mut Watch) -> Result<Vec<Vec<u32>>> {
    if matches!(puzzle.kind(), Kind::Regions) {
        let mut search = RegionSearch::of(puzzle);
        return std::iter::from_fn(|| search.next(watch).transpose()).take(2).collect();
    }
    let Some(first) = any_solution(puzzle, 0, watch)? else { return Ok(Vec::new()) };
    // Any other solution agrees with the first down to some row, and differs there.
    let mut agreeing = puzzle.clone();
    for queen in queens_of(&first).filter(|queen| puzzle.queens().binary_search(queen).is_err()) {
        if let Some(second) = any_solution(&agreeing.clone().with_blocked([queen])?, 0, watch)? {
            return Ok(vec![first.clone(), second]);
        }
        agreeing = agreeing.with_queens([queen])?;
    }
    Ok(vec![first])
}

/// The squares, numbered row by row, that have a queen in some solution.
///
/// Each solution that is found settles all of its squares, so a loose board needs few searches.
fn possible_squares(puzzle: &Puzzle, known: &[Vec<u32>], watch: &mut Watch) -> Result<LineSet> {
    let size = puzzle.size();
    let mut possible = LineSet::empty(size * size, watch)?;
    let add = |possible: &mut LineSet, columns: &[u32]| {
        for queen in queens_of(columns) {
            possible.insert(queen.row * size + queen.column);
        }
    };
    known.iter().for_each(|columns| add(&mut possible, columns));
    let Some(openings) = Openings::of(puzzle, watch)?.filter(|_| known.len() > 1) else {
        return Ok(possible);
    };
    let mut open = Vec::from_iter(openings.squares());
    let unmatched = take_unmatched(&mut open, puzzle.attacks(), &known[0], watch)?;
    // What has been refuted is blocked, which shortens the later searches.
    let mut narrowed = puzzle.clone().with_blocked(unmatched)?;
    for square in open {
        watch.tick(1)?;
        let number = square.row * size + square.column;
        if !possible.contains(number) {
            match any_solution(&narrowed.clone().with_queens([square])?, number.into(), watch)? {
                Some(columns) => add(&mut possible, &columns),
                None => narrowed = narrowed.with_blocked([square])?,
            }
        }
    }
    Ok(possible)
}
