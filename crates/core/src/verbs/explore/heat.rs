//! How many solutions of a subpuzzle have a queen on each square.

use crate::board::{IMAGES, Puzzle, Square};
use crate::engines::colour_split::{Survey, Surveyor};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Call, Cancel, Result, Watch, memory};
use crate::units::{Batches, Lines, Scheme, batch_costs};
use crate::verbs::lister::{Lister, Selection};
use crate::verbs::parts::Parts;
use crate::verbs::subpuzzle::Subpuzzle;

/// The count of each square, row by row.
pub(super) fn of(subpuzzle: &Subpuzzle, call: &mut Call) -> Result<Vec<u128>> {
    match subpuzzle.lines() {
        Some(lines) => by_units(&subpuzzle.puzzle, lines, None, call),
        None => by_search(subpuzzle, call),
    }
}

fn by_units(
    puzzle: &Puzzle,
    lines: Lines,
    only_row: Option<u32>,
    call: &mut Call,
) -> Result<Vec<u128>> {
    let batches = &Batches::new(Scheme::over(lines));
    let (scheme, costs) = (batches.scheme(), batch_costs(batches, &call.cancel)?);
    let all_costs: f64 = costs.iter().copied().map(f64::from).sum();
    let survey = &Survey::new(scheme.clone(), puzzle, VectorPath::fastest());
    let run_of = |batch| scheme.run_around(batches.span(batch).first);
    let start_worker = || {
        let mut surveyor = Surveyor::new(survey);
        move |batch, cancel: &Cancel| {
            surveyor.heat(batches.span(batch), only_row, &mut Watch::start(cancel)?).map(Some)
        }
    };
    let (size, (workers, progress)) = (lines.size, call.workers(false));
    let mut heat = vec![0; size.pow(2) as usize];

    workers.run(batches.count(), run_of, start_worker, |results| {
        let mut cost = 0.0;
        for (batch, more) in results {
            heat.iter_mut().zip(more).for_each(|(count, more)| *count += more);
            cost += f64::from(costs[*batch]);
        }
        progress.advance(cost / all_costs);
        Ok(())
    })?;
    if !lines.symmetric {
        return Ok(heat);
    }
    // The weights of a solution's eight images add up to 8, whichever of them the scheme counts.
    let mean_of_images = |square: u32| {
        let image = |number| Square::new(square / size, square % size).image(number, size);
        let count = |Square { row, column }| heat[(row * size + column) as usize];
        (0..IMAGES).map(image).map(count).sum::<u128>() / IMAGES as u128
    };
    Ok((0..size.pow(2)).map(mean_of_images).collect())
}

fn by_search(subpuzzle: &Subpuzzle, call: &mut Call) -> Result<Vec<u128>> {
    let (rows, size) = (subpuzzle.open_rows(), subpuzzle.puzzle.size() as usize);
    let tally = |_, part: &Puzzle, cancel: &Cancel| {
        let mut lister = Lister::new(part, Selection::default())?;
        let (mut total, mut counts) = (0_u64, memory::filled(0_u64, rows.len() * size)?);
        while lister.advance(cancel)? {
            total += 1;
            for (depth, &row) in rows.iter().enumerate() {
                counts[depth * size + lister.columns[row as usize] as usize] += 1;
            }
        }
        Ok((total, counts))
    };
    let mut heat = memory::filled(0, size * size)?;
    let parts = Parts::in_order(&subpuzzle.puzzle)?;
    parts.run(&parts.all(), call, tally, |_, (total, counts)| {
        for queen in subpuzzle.puzzle.queens() {
            heat[queen.row as usize * size + queen.column as usize] += u128::from(*total);
        }
        for (place, &count) in counts.iter().enumerate() {
            heat[rows[place / size] as usize * size + place % size] += u128::from(count);
        }
    })?;
    Ok(heat)
}

/// The number of solutions under each column of the first open row.
pub(super) fn of_first_row(subpuzzle: &Subpuzzle, call: &mut Call) -> Result<Vec<u128>> {
    let (row, size) = (subpuzzle.open_rows()[0], subpuzzle.puzzle.size() as usize);
    let heat = match subpuzzle.lines() {
        Some(lines) if !lines.symmetric => by_units(&subpuzzle.puzzle, lines, Some(row), call)?,
        _ => of(subpuzzle, call)?,
    };
    Ok(heat[row as usize * size..][..size].to_vec())
}
