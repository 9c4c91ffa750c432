//! Telling a player's right moves from the wrong ones, and why those are wrong.

use crate::board::{Flaw, Mark, Mistake, Puzzle, Square};
use crate::engines::search::reasoning::reasoner;
use crate::runtime::{Result, Watch};
use crate::verbs::find::any_solution;

/// A longer chain is too much to follow, and gives too much away.
const LONGEST_CHAIN: usize = 6;

/// Returns the puzzle with the right moves, and the others as mistakes, still without sentences.
/// The queens of `moves` are the player's, and its blocked squares their crosses.
///
/// A move is right if some solution agrees with it and with the right moves before it. Where the
/// puzzle has no solution, the only wrong moves are those that break a rule outright.
pub(super) fn sort_out(
    puzzle: &Puzzle,
    moves: &Puzzle,
    watch: &mut Watch,
) -> Result<(Puzzle, Vec<Mistake>)> {
    let (queens, crosses) = (moves.queens(), moves.blocked());
    let all = puzzle.clone().with_queens(queens.to_vec())?.with_blocked(crosses.to_vec())?;
    if all == *puzzle || any_solution(&all, 0, watch)?.is_some() {
        return Ok((all, Vec::new()));
    }
    let mut solution = any_solution(puzzle, 0, watch)?;
    let (mut played, mut wrong) = (puzzle.clone(), Vec::new());
    let queens = queens.iter().map(|&square| (square, Mark::Queen));
    for (square, mark) in queens.chain(crosses.iter().map(|&square| (square, Mark::Cross))) {
        let next = with_move(&played, square, mark)?;
        let is_right = match &mut solution {
            None => broken_rule(&played, &[], square, mark).is_none(),
            Some(known)
                if (known[square.row as usize] == square.column) == (mark == Mark::Queen) =>
            {
                true
            }
            Some(known) => any_solution(&next, 0, watch)?.map(|found| *known = found).is_some(),
        };
        if is_right {
            played = next;
        } else {
            wrong.push((square, mark));
        }
    }
    let mut mistakes = Vec::new();
    for (square, mark) in wrong {
        // The player's crosses block nothing, so a queen on one is not at fault for that.
        let board = puzzle.clone().with_queens(played.queens().to_vec())?;
        let flaw = match broken_rule(&board, moves.queens(), square, mark) {
            Some(flaw) => flaw,
            None => deeper_flaw(puzzle, &played, square, mark, watch)?,
        };
        mistakes.push(Mistake { square, mark, flaw, text: String::new() });
    }
    Ok((played, mistakes))
}

fn with_move(puzzle: &Puzzle, square: Square, mark: Mark) -> Result<Puzzle> {
    match mark {
        Mark::Queen => puzzle.clone().with_queens([square]),
        Mark::Cross => puzzle.clone().with_blocked([square]),
    }
}

/// What can be seen at a glance, with the board's queens and some `others`.
fn broken_rule(board: &Puzzle, others: &[Square], square: Square, mark: Mark) -> Option<Flaw> {
    match mark {
        Mark::Cross => board.queens().contains(&square).then_some(Flaw::Taken),
        Mark::Queen if board.is_blocked(square) => Some(Flaw::Blocked),
        Mark::Queen => (board.queens().iter().chain(others))
            .find(|&&queen| queen != square && board.attacks().between(queen, square))
            .map(|&queen| Flaw::Attack { queen }),
    }
}

fn deeper_flaw(
    puzzle: &Puzzle,
    played: &Puzzle,
    square: Square,
    mark: Mark,
    watch: &mut Watch,
) -> Result<Flaw> {
    Ok(match reasoner(&with_move(played, square, mark)?).refutation(watch)? {
        Some(chain) if chain.forced.len() + chain.shadows.len() <= LONGEST_CHAIN => {
            Flaw::Empties(chain)
        }
        _ if any_solution(&with_move(puzzle, square, mark)?, 0, watch)?.is_none() => {
            Flaw::NoSolution
        }
        _ => Flaw::WithOthers,
    })
}
