//! The two ways to number a puzzle's solutions, and to find the solution with a number.

use super::draws::{DrawnNumber, Draws};
use super::samples::Samples;
use crate::board::{Puzzle, write_image};
use crate::engines::colour_split::{Survey, Surveyor};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Call, Cancel, Result, Watch, memory};
use crate::units::{Backend, Backlog, Lines, News, Scheme, Span};
use crate::verbs::backends::{Cpu, Engine};
use crate::verbs::lister::{Lister, Selection};
use crate::verbs::parts::Parts;

/// Numbers the solutions in lexicographic order.
pub(super) fn by_search(mut samples: Samples, puzzle: &Puzzle, call: &mut Call) -> Result<Samples> {
    let parts = Parts::in_order(puzzle)?;
    call.progress.begin(0.6);
    let (all, mut counts) = (parts.all(), vec![0; parts.all().len()]);
    let count = |_, part: &Puzzle, cancel: &Cancel| Selection::default().count(part, cancel);
    parts.run(&all, call, count, |part, &count| counts[part] = count)?;
    let Some(draws) = draw(counts, &mut samples, call)? else { return Ok(samples.emptied()) };
    let pick = |place, part: &Puzzle, cancel: &Cancel| {
        let mut lister = Lister::new(part, Selection::default())?;
        let watch = &mut Watch::start(cancel)?;
        let (draws, mut columns, mut passed) = (draws.sorted(place, watch)?, Vec::new(), 0);
        memory::reserve(&mut columns, draws.len() * lister.columns.len())?;
        for draw in &draws {
            watch.tick(1 + lister.columns.len())?;
            passed += lister.pass(draw.number + 1 - passed, cancel)?;
            columns.extend_from_slice(&lister.columns);
        }
        Ok((draws, columns))
    };
    parts.run(&draws.parts, call, pick, |_, picked| deliver(picked, false, &mut samples))?;
    Ok(samples)
}

/// Numbers the solutions unit by unit. A unit's value is a fact about the board, so the samples do
/// not depend on the engine that counts.
///
/// With the symmetries, the scheme gives a solution's eight images weights that add up to 8. So a
/// solution that is drawn by its weight, and then turned at random, is uniform.
pub(super) fn by_units(
    mut samples: Samples,
    puzzle: &Puzzle,
    lines: Lines,
    call: &mut Call,
) -> Result<Samples> {
    let (scheme, path) = (&Scheme::over(lines), VectorPath::fastest());
    call.progress.begin(0.8);
    let values = unit_values(&Cpu::over(lines, puzzle, Engine::Auto, path), call)?;
    let Some(draws) = &draw(values, &mut samples, call)? else { return Ok(samples.emptied()) };
    let survey = &Survey::new(scheme.clone(), puzzle, path);
    let start_worker = || {
        let mut surveyor = Surveyor::new(survey);
        move |place: usize, cancel: &Cancel| {
            let watch = &mut Watch::start(cancel)?;
            let unit = scheme.units_from(draws.parts[place] as u64).next();
            let draws = draws.sorted(place, watch)?;
            let numbers = draws.iter().map(|draw| draw.number);
            let columns = surveyor.pick(unit.expect("each value is a unit's"), numbers, watch)?;
            Ok(Some((draws, columns)))
        }
    };
    let run_of = |place: usize| scheme.run_around(draws.parts[place] as u64);
    let (units, (workers, progress)) = (draws.parts.len(), call.workers(false));
    workers.run(units, run_of, start_worker, |picked| {
        picked.iter().for_each(|(_, picked)| deliver(picked, lines.symmetric, &mut samples));
        progress.advance(picked.len() as f64 / units as f64);
        Ok(())
    })?;
    Ok(samples)
}

fn unit_values(backend: &dyn Backend, call: &mut Call) -> Result<Vec<u128>> {
    let length = backend.scheme().unit_count() as usize;
    let mut values = Watch::start(&call.cancel)?.filled(0, length)?;
    let span = &|unit: usize| Some(Span { first: unit as u64, last: unit as u64 });
    let (workers, progress) = call.workers(false);
    backend.compute(Backlog { length, span }, workers, &mut |News { done: results, .. }| {
        results.iter().for_each(|&(unit, computed)| values[unit] = computed.value);
        progress.advance(results.len() as f64 / length as f64);
        Ok(())
    })?;
    Ok(values)
}

/// Ends the stage that counts, and begins the one that picks.
fn draw(values: Vec<u128>, samples: &mut Samples, call: &mut Call) -> Result<Option<Draws>> {
    let watch = &mut Watch::start(&call.cancel)?;
    let draws = Draws::new(values, samples.len(), samples.seed(), watch)?;
    if draws.is_some() {
        samples.clear(watch)?;
    }
    call.progress.begin(1.0);
    Ok(draws)
}

/// Puts the solutions that some draws picked in their places.
fn deliver(
    (draws, columns): &(Vec<DrawnNumber>, Vec<u32>),
    is_turned: bool,
    samples: &mut Samples,
) {
    for (draw, columns) in draws.iter().zip(columns.chunks(samples.size().max(1) as usize)) {
        write_image(columns, if is_turned { draw.image } else { 0 }, samples.slot(draw.sample));
    }
}
