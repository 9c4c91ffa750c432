//! The verbs that look at all of a puzzle's solutions together.

use pyo3::prelude::*;
use queenside::{Heatmap, Heatmapper, Hint, Hinter, Ranker, Sampler};

use crate::errors::OrRaise;
use crate::options::{Answer, Given, Options, Verbs};
use crate::puzzle;
use crate::table::Table;
use crate::{arguments, boards, report};

pub const VERBS: Verbs = &[
    ("heatmap", heatmap),
    ("write_heatmap", write_heatmap),
    ("hint", hint),
    ("write_hint", write_hint),
    ("rank", rank),
    ("sample", sample),
];

/// The rows, and the number of solutions.
fn heatmap<'py>(options: &Options<'py>) -> Answer<'py> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    let map = options.run(|control| Heatmapper::new(puzzle).control(control).run())?;
    report::facts(options.py(), &(&map, map.total()))
}

fn write_heatmap<'py>(options: &Options<'py>) -> Answer<'py> {
    let count = |count: &Bound<'_, PyAny>| arguments::natural(count, "a count");
    let counts = arguments::each(&options.value("counts")?, "rows", "rows of integers", count)?;
    let map = Heatmap::new(options.get("puzzle", puzzle::or_size)?, counts);
    report::write(&map.or_raise()?, options)
}

fn hint<'py>(options: &Options<'py>) -> Answer<'py> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    report::facts(options.py(), &options.run(|control| Hinter::new(puzzle).control(control).run())?)
}

fn write_hint<'py>(options: &Options<'py>) -> Answer<'py> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    let squares = |name| boards::squares(&options.value(name)?, name, puzzle.size());
    let (forced, impossible) = (squares("forced")?, squares("impossible")?);
    let hint = Hint::new(puzzle, options.get("solutions", arguments::choice)?, forced, impossible);
    report::write(&hint.or_raise()?, options)
}

fn rank<'py>(options: &Options<'py>) -> Answer<'py> {
    let base = options.get("base", arguments::base)?;
    let columns = boards::counted_from(boards::columns(&options.value("columns")?)?, base)?;
    let puzzle = options.optional("puzzle", puzzle::or_size)?;
    let puzzle = puzzle.map_or_else(|| boards::empty(&columns), Ok)?;
    options.answer(options.run(|control| Ranker::new(puzzle, &columns).control(control).run())?)
}

/// The samples, and their seed.
fn sample<'py>(options: &Options<'py>) -> Answer<'py> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    let count = options.get("count", arguments::natural)?;
    let seed = options.optional("seed", arguments::seed)?;
    let samples = options.run(|control| {
        Sampler::new(&puzzle).count(count).given(seed, Sampler::seed).control(control).run()
    })?;
    let (length, seed) = (samples.len(), samples.seed());
    options.answer((Table::found(options.py(), puzzle, length, samples.into_columns())?, seed))
}
