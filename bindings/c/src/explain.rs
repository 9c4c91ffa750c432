//! Solving as a person does.

use queenside::{Argument, Deduction, Ending, Explainer, Explanation, Mark, Mistake};

use crate::prelude::*;

/// One step of an explanation.
#[repr(C)]
pub struct queenside_deduction {
    /// "last-square", "confined", "shadow" or "supposition".
    pub kind: *const c_char,
    /// A `queenside_difficulty`.
    pub difficulty: i32,
    /// The reason, in a sentence.
    pub text: *const c_char,
    /// The squares that show it.
    pub because: *const queenside_square,
    pub because_count: usize,
    /// The queens that it places.
    pub queens: *const queenside_square,
    pub queen_count: usize,
    /// The squares that it crosses out.
    pub crosses: *const queenside_square,
    pub cross_count: usize,
}

/// A player's wrong move.
#[repr(C)]
pub struct queenside_mistake {
    pub square: queenside_square,
    /// Whether it is a cross, and not a queen.
    pub is_cross: bool,
    /// Why it is wrong, in a sentence.
    pub text: *const c_char,
}

/// Report: the steps by which a person can solve a puzzle, or else the mistakes in their moves.
#[repr(C)]
pub struct queenside_explanation {
    /// Whether the steps fill the board.
    pub solved: bool,
    /// Whether the steps show that there is no solution.
    pub is_dead_end: bool,
    /// The `queenside_difficulty` of the hardest step, also past a limit.
    pub difficulty: i32,
    /// A number that grows with the work, also past a limit.
    pub score: usize,
    /// The explanation in words.
    pub description: *const c_char,
    /// The player's wrong moves. If there are any, no steps are given.
    pub mistakes: *const queenside_mistake,
    pub mistake_count: usize,
    /// The steps, in order.
    pub steps: *const queenside_deduction,
    pub step_count: usize,
}

fn deduction(step: &Deduction, kept: &mut Kept) -> Result<queenside_deduction> {
    let kind = match step.argument {
        Argument::LastSquare { .. } => c"last-square",
        Argument::Confined { .. } => c"confined",
        Argument::Shadow { .. } => c"shadow",
        Argument::Supposition(_) => c"supposition",
        _ => c"",
    };
    Ok(queenside_deduction {
        kind: kind.as_ptr(),
        difficulty: queenside_difficulty::number(step.difficulty),
        text: kept.text(&step.text),
        because: kept.array(&step.because)?,
        because_count: step.because.len(),
        queens: kept.array(&step.queens)?,
        queen_count: step.queens.len(),
        crosses: kept.array(&step.crosses)?,
        cross_count: step.crosses.len(),
    })
}

/// Solves a puzzle without a guess, and grades it. `moves` is NULL, or a player's board of the same
/// size, whose blocked squares are their crosses.
///
/// Options: step_limit.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_explain(
    puzzle: Option<&queenside_puzzle>,
    moves: Option<&queenside_puzzle>,
    options: Option<&queenside_options>,
    explanation: Option<&mut MaybeUninit<*mut queenside_explanation>>,
) -> queenside_status {
    hand_over(explanation, "explanation", |kept| {
        let call = Call::new(options);
        let limit = call.option("step_limit").and_then(|limit: u64| usize::try_from(limit).ok());
        let explainer = Explainer::new(board(puzzle)?)
            .apply(moves.map(|moves| &moves.0), Explainer::moves_on)
            .apply(limit, Explainer::limit);
        let found = call.run(|control| explainer.control(control).run())?;
        let steps = found.steps.iter().map(|step| deduction(step, kept));
        let steps = steps.collect::<Result<Vec<_>>>()?;
        let mistake = |Mistake { square, mark, text, .. }: &Mistake| queenside_mistake {
            square: (*square).into(),
            is_cross: *mark == Mark::Cross,
            text: kept.text(text),
        };
        let mistakes: Vec<_> = found.mistakes.iter().map(mistake).collect();
        let fields = queenside_explanation {
            solved: found.solved,
            is_dead_end: matches!(found.ending, Ending::DeadEnd { .. }),
            difficulty: queenside_difficulty::number(found.difficulty),
            score: found.score,
            description: kept.text(&found),
            mistake_count: mistakes.len(),
            mistakes: kept.value(mistakes).as_ptr(),
            step_count: steps.len(),
            steps: kept.value(steps).as_ptr(),
        };
        kept.value(found);
        Ok(fields)
    })
}

/// Writes an SVG picture with a board for each step, or for each mistake.
///
/// Options: base.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_write_explanation_svg(
    explanation: *const queenside_explanation,
    options: Option<&queenside_options>,
    write: queenside_write_fn,
    user_data: *mut c_void,
) -> queenside_status {
    guard(|| {
        // SAFETY: C passes back what `queenside_explain` handed over.
        let found: &Explanation = unsafe { source(explanation, "explanation") }?;
        write_report(found, "svg", options, write, user_data)
    })
}

release!(queenside_explanation_free, explanation: queenside_explanation);
