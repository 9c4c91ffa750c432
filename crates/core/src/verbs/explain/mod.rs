//! Solving as a person does, with the reason for each step.

mod mistakes;

use crate::board::{Base, Difficulty, Ending, Explanation, IntoPuzzle, Puzzle, Square};
use crate::engines::search::reasoning::{MAX_SIZE, reasoner};
use crate::runtime::{Control, Error, Result, Watch, control_setters};

/// The steps by which a person can solve a puzzle without a guess, and its difficulty.
///
/// ```
/// use queenside::{Difficulty, Puzzle};
///
/// let explanation = queenside::explain(Puzzle::new(4)?.with_queens([(0, 1)])?)?;
/// assert_eq!((explanation.solved, explanation.difficulty), (true, Difficulty::Easy));
/// assert_eq!(explanation.steps[0].text, "Row 1 has one open square, so a queen stands on (1, 3).");
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn explain(puzzle: impl IntoPuzzle) -> Result<Explanation> {
    Explainer::new(puzzle).run()
}

/// [`explain`] with options. It takes boards up to N = 64.
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Explainer<'a> {
    puzzle: Result<Puzzle>,
    moves: Option<Result<Puzzle>>,
    limit: usize,
    control: Control<'a>,
}

impl<'a> Explainer<'a> {
    /// Prepares to explain a puzzle, or the empty board of a size.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        Self {
            puzzle: puzzle.into_puzzle(),
            moves: None,
            limit: usize::MAX,
            control: Control::new(),
        }
    }

    /// What a player has put on the board. The explanation names the wrong moves, or if there are
    /// none goes on from there. Its difficulty and score are of what the right moves leave.
    pub fn moves(
        self,
        queens: impl IntoIterator<Item: Into<Square>>,
        crosses: impl IntoIterator<Item: Into<Square>>,
    ) -> Self {
        let empty = Puzzle::new(self.puzzle.as_ref().map_or(0, Puzzle::size));
        let moves = empty.and_then(|empty| empty.with_queens(queens)?.with_blocked(crosses));
        Self { moves: Some(moves), ..self }
    }

    /// The [`moves`](Self::moves) as a board of the same size, whose blocked squares are the crosses.
    pub fn moves_on(self, board: &Puzzle) -> Self {
        Self { moves: Some(Ok(board.clone())), ..self }
    }

    /// Gives at most this many steps. One is the next hint.
    pub fn limit(self, limit: usize) -> Self {
        Self { limit, ..self }
    }

    control_setters!();

    /// Takes the steps. Fails on a move off the board.
    pub fn run(self) -> Result<Explanation> {
        let puzzle = self.puzzle?;
        let size = puzzle.size();
        Error::if_larger(size, MAX_SIZE, "explain takes", "use hint for the forced squares")?;
        let moves = self.moves.unwrap_or_else(|| Puzzle::new(size))?;
        if moves.size() != size {
            let other = moves.size();
            let problem =
                format!("the moves are on a board of N = {other}, and the puzzle has N = {size}");
            return Err(Error::invalid(problem));
        }
        self.control.run(|call| {
            let watch = &mut Watch::start(&call.cancel)?;
            let (played, mistakes) = mistakes::sort_out(&puzzle, &moves, watch)?;
            let (mut steps, mut ending) = reasoner(&played).steps(watch)?;
            let hardest = steps.iter().map(|step| step.difficulty).max();
            let difficulty = match ending {
                Ending::Solved => hardest.unwrap_or(Difficulty::Easy),
                _ => Difficulty::Guess,
            };
            let score = steps.iter().map(|step| step.argument.work()).sum();
            if !mistakes.is_empty() {
                (steps, ending) = (Vec::new(), Ending::Mistakes);
            } else if steps.len() > self.limit {
                steps.truncate(self.limit);
                ending = Ending::Limit;
            }
            let solved = ending == Ending::Solved;
            let explanation =
                Explanation { puzzle, played, solved, difficulty, score, mistakes, steps, ending };
            Ok(explanation.worded(Base::Zero))
        })
    }
}
