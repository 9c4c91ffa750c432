//! Counting on this process's threads, and the verbs that go with a long count.

use pyo3::prelude::*;
use queenside::{Approximator, Count, Estimator, Merge};

use crate::call::Call;
use crate::options::{Answer, Given, Options, Verbs};
use crate::{arguments, puzzle, report};

pub const VERBS: Verbs = &[
    ("count", count),
    ("merge", merge),
    ("estimate", estimate),
    ("approximate", approximate),
    ("devices", devices),
];

/// Hands the count that the options describe to `start`, which runs it or plans it.
pub fn begin<T: Send>(
    options: &Options<'_>,
    call: &Call,
    start: fn(Count<'_>) -> queenside::Result<T>,
) -> PyResult<T> {
    let puzzle = options.get("puzzle", puzzle::or_size)?;
    let method = options.get("method", arguments::choice)?;
    let unique = options.get("unique", arguments::flag)?;
    let symmetry = options.optional("symmetry", arguments::choice)?;
    let engine = options.get("engine", arguments::choice)?;
    let device = options.get("device", arguments::choice)?;
    let checkpoint = options.optional("checkpoint", arguments::path)?;
    let shard = options.optional("shard", |shard, name| {
        arguments::pair(shard, name, "an (index, of) pair", "a shard's number")
    })?;
    options.run_in(call, |control| {
        let count = Count::new(puzzle).method(method).unique(unique).engine(engine).device(device);
        let count = count.given(shard, |count, (index, of)| count.shard(index, of));
        let count = count.given(symmetry, Count::symmetry).given(checkpoint, Count::checkpoint);
        start(count.control(control))
    })
}

fn count<'py>(options: &Options<'py>) -> Answer<'py> {
    report::facts(options.py(), &begin(options, &Call::new(None), |count| count.run())?)
}

fn merge<'py>(options: &Options<'py>) -> Answer<'py> {
    let path = |path: &Bound<'_, PyAny>| arguments::path(path, "each of paths");
    let paths = arguments::each(&options.value("paths")?, "paths", "an iterable of paths", path)?;
    report::facts(options.py(), &options.run(|control| Merge::new(paths).control(control).run())?)
}

fn estimate<'py>(options: &Options<'py>) -> Answer<'py> {
    let size = options.get("n", arguments::natural)?;
    let seconds = options.get("seconds", arguments::seconds)?;
    let device = options.get("device", arguments::choice)?;
    let estimate = options.run(|control| {
        Estimator::new(size).duration(seconds).device(device).control(control).run()
    })?;
    report::described(options.py(), &estimate)
}

fn approximate<'py>(options: &Options<'py>) -> Answer<'py> {
    let size = options.get("n", arguments::natural)?;
    let seconds = options.optional("seconds", arguments::seconds)?;
    let runs = options.optional("runs", arguments::natural)?;
    let seed = options.optional("seed", arguments::seed)?;
    let approximation = options.run(|control| {
        let job = Approximator::new(size).control(control).given(seconds, Approximator::duration);
        job.given(runs, Approximator::runs).given(seed, Approximator::seed).run()
    })?;
    report::described(options.py(), &approximation)
}

fn devices<'py>(options: &Options<'py>) -> Answer<'py> {
    report::facts(options.py(), &Call::run(options.py(), |_| queenside::devices())?)
}
