//! Writes steps as JSON, one object a line.

use std::io::{self, Write};

use serde::ser::{SerializeMap, Serializer};

use crate::board::{Base, Diagonal, Reason, Step, Totals};

pub(crate) fn write_step(out: &mut impl Write, step: &Step, base: Base) -> io::Result<()> {
    let base = base as u32;
    let mut json = serde_json::Serializer::new(&mut *out);
    let mut object = json.serialize_map(None)?;
    object.serialize_entry("event", step.event().name())?;
    if let Some(row) = step.row() {
        object.serialize_entry("row", &(row + base))?;
    }
    if let Some(column) = step.column() {
        object.serialize_entry("column", &(column + base))?;
    }
    if let Some(columns) = step.solution() {
        let columns: Vec<u32> = columns.iter().map(|column| column + base).collect();
        object.serialize_entry("columns", &columns)?;
    }
    if let Some(reason) = step.reason() {
        object.serialize_entry("reason", reason.name())?;
        match reason {
            Reason::Queen(queen) | Reason::Fixed(queen) => {
                object.serialize_entry("queen", &[queen.row + base, queen.column + base])?;
            }
            Reason::Blocked => {}
            Reason::Excluded(Diagonal::Sum(sum)) => {
                object.serialize_entry("sum", &(sum + 2 * base))?;
            }
            Reason::Excluded(Diagonal::Difference(difference)) => {
                object.serialize_entry("difference", &difference)?;
            }
        }
    }
    object.end()?;
    out.write_all(b"\n")
}

pub(crate) fn write_totals(out: &mut impl Write, totals: &Totals) -> io::Result<()> {
    let mut json = serde_json::Serializer::new(&mut *out);
    let mut object = json.serialize_map(None)?;
    object.serialize_entry("event", "totals")?;
    object.serialize_entry("steps", &totals.steps())?;
    object.serialize_entry("squares_tried", &totals.squares_tried())?;
    object.serialize_entry("queens_placed", &totals.queens_placed())?;
    object.serialize_entry("solutions", &totals.solutions())?;
    if let Some(depth) = totals.deepest_call() {
        object.serialize_entry("deepest_call", &depth)?;
    }
    if let Some(height) = totals.tallest_stack() {
        object.serialize_entry("tallest_stack", &height)?;
    }
    object.serialize_entry("cut_short", &totals.is_cut_short())?;
    object.end()?;
    out.write_all(b"\n")
}
