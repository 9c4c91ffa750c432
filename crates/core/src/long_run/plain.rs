//! Unit values by plain enumeration of each colour.

use std::collections::HashMap;
use std::ops::Range;
use std::time::Duration;

use crate::colour_split::{Lines, Scheme};
use crate::{Cancel, Result};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Path;

impl Path {
    pub fn fastest() -> Self {
        Self
    }

    pub fn name(self) -> &'static str {
        "portable"
    }
}

pub(crate) struct Counter(Scheme);

impl Counter {
    pub fn new(size: u32, _: Path) -> Self {
        Self(Scheme::new(size))
    }

    pub fn memory_bytes(_: u32, threads: usize) -> u64 {
        (threads as u64) << 20
    }

    pub fn unit_count(&self) -> u64 {
        self.0.unit_count()
    }

    pub fn worker(&self) -> Worker<'_> {
        Worker(&self.0)
    }
}

pub(crate) struct Worker<'a>(&'a Scheme);

impl Worker<'_> {
    pub fn list_time(&self) -> Duration {
        Duration::ZERO
    }

    pub fn sum(&mut self, units: Range<u64>, cancel: &Cancel) -> Result<u128> {
        let (lines, mut total) = (self.0.lines(), 0);
        for unit in self.0.units_from(units.start).take(units.count()) {
            let is_light = |&row: &u32| unit.rows[row as usize % 2] >> (row / 2) & 1 == 1;
            let (light, dark): (Vec<_>, Vec<_>) = (0..lines.size).partition(is_light);
            let mut cells = [HashMap::new(), HashMap::new()];
            place(lines, &light, 0, ([0; 2], 0, 0), &mut cells[0], cancel)?;
            place(lines, &dark, 1, ([0; 2], 0, 0), &mut cells[1], cancel)?;
            for (&[even, odd], ways) in &cells[0] {
                let top = lines.rank(even, 0).max(lines.rank(odd, 1));
                let weight = u128::from(top < unit.rows[0]) + u128::from(top <= unit.rows[0]);
                let others = cells[1].get(&[even ^ lines.all(0), odd ^ lines.all(1)]);
                total += u128::from(unit.weight) * weight * ways * others.unwrap_or(&0);
            }
        }
        Ok(total)
    }
}

fn place(
    lines: Lines,
    rows: &[u32],
    colour: u32,
    (columns, sums, differences): ([u32; 2], u64, u64),
    cells: &mut HashMap<[u32; 2], u128>,
    cancel: &Cancel,
) -> Result<()> {
    let Some((&row, rows)) = rows.split_first() else {
        *cells.entry(columns).or_default() += 1;
        return Ok(());
    };
    if rows.len() > 4 {
        cancel.poll()?;
    }
    let parity = (row + colour) % 2;
    for column in (parity..lines.size).step_by(2) {
        let (sum, difference) = (1 << (row + column), 1 << (row + lines.size - column));
        let mut next = columns;
        next[parity as usize] |= 1 << (column / 2);
        if next != columns && sums & sum == 0 && differences & difference == 0 {
            place(
                lines,
                rows,
                colour,
                (next, sums | sum, differences | difference),
                cells,
                cancel,
            )?;
        }
    }
    Ok(())
}
