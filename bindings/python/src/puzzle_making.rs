//! The verbs that explain puzzles and make them.

use pyo3::prelude::*;
use queenside::{Difficulty, Explainer, Explanation, Generated, Generator, Reader};

use crate::errors::OrRaise;
use crate::options::{Answer, Given, Options, Verbs};
use crate::puzzle::{self, Puzzle};
use crate::solution::Solution;
use crate::{arguments, display, report, rows};

pub const VERBS: Verbs = &[
    ("explain", |options| report::facts(options.py(), &explain(options)?)),
    ("write_explanation", |options| report::write(&explain(options)?, options)),
    ("read_moves", read_moves),
    ("generate", generate),
];

fn read_moves<'py>(options: &Options<'py>) -> Answer<'py> {
    let reader = Reader::new().played_on(&options.get("puzzle", puzzle::or_size)?);
    options.answer(Puzzle(rows::parse(&options.value("moves")?, reader)?))
}

fn explain(options: &Options<'_>) -> PyResult<Explanation> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    let moves = options.optional("moves", |moves, name| {
        let wrong = |_| arguments::wrong_type(moves, name, "a Puzzle or a str");
        Ok(moves.cast::<Puzzle>().map_err(wrong)?.get().0.clone())
    })?;
    let limit = options.optional("limit", arguments::natural)?;
    options.run(|control| {
        let explainer = Explainer::new(puzzle).given(moves.as_ref(), Explainer::moves_on);
        explainer.given(limit, Explainer::limit).control(control).run()
    })
}

/// The text in a format, or else each puzzle with its solution and grade.
fn generate<'py>(options: &Options<'py>) -> Answer<'py> {
    let size = options.get("n", arguments::natural)?;
    let rules = options.get("rules", arguments::choice)?;
    let seed = options.optional("seed", arguments::seed)?;
    let count = options.optional("count", arguments::natural)?;
    let difficulty = options.optional("difficulty", arguments::word)?;
    let difficulty = difficulty.as_deref().map(Difficulty::grade).transpose().or_raise()?;
    let givens = options.optional("givens", arguments::natural)?;
    let unsolvable = options.get("unsolvable", arguments::flag)?;
    let answers = options.get("answers", arguments::flag)?;
    let generator = || {
        let generator = Generator::new(size).rules(rules).unsolvable(unsolvable).answers(answers);
        let generator = generator.given(seed, Generator::seed).given(count, Generator::count);
        generator.given(difficulty, Generator::difficulty).given(givens, Generator::givens)
    };
    if let Some(format) = options.optional("format", arguments::choice)? {
        let text = options.run(|control| generator().control(control).to_text(format))?;
        return options.answer(text.map(|text| display::string(options.py(), &text)).transpose()?);
    }
    let made = options.run(|control| generator().control(control).puzzles())?;
    let parts = |Generated { puzzle, solution, difficulty, .. }| {
        let puzzle = Py::new(options.py(), Puzzle(puzzle))?;
        let solution = solution
            .map(|found| Solution::found(found.into_columns(), puzzle.clone_ref(options.py())));
        Ok((puzzle, solution, difficulty.map(|grade| grade.to_string())))
    };
    let made = made.map(|all| all.into_iter().map(parts).collect::<PyResult<Vec<_>>>());
    options.answer(made.transpose()?)
}
