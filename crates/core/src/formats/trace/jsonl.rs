//! Steps as JSON, one object a line. Every string is a fixed name, so nothing needs escaping.

use std::io::{self, Write};

use crate::board::{Base, Diagonal, Reason, Step, Totals};

pub(crate) fn write_step(out: &mut impl Write, step: &Step, base: Base) -> io::Result<()> {
    let base = base as u32;
    write!(out, r#"{{"event":"{}""#, step.event())?;
    if let Some(row) = step.row() {
        write!(out, r#","row":{}"#, row + base)?;
    }
    if let Some(column) = step.column() {
        write!(out, r#","column":{}"#, column + base)?;
    }
    if let Some(columns) = step.solution() {
        let columns: Vec<String> = columns.iter().map(|at| (at + base).to_string()).collect();
        write!(out, r#","columns":[{}]"#, columns.join(","))?;
    }
    if let Some(reason) = step.reason() {
        write!(out, r#","reason":"{}""#, reason.name())?;
        match reason {
            Reason::Queen(queen) | Reason::Fixed(queen) => {
                write!(out, r#","queen":[{},{}]"#, queen.row + base, queen.column + base)?;
            }
            Reason::Blocked => {}
            Reason::Excluded(Diagonal::Sum(sum)) => write!(out, r#","sum":{}"#, sum + 2 * base)?,
            Reason::Excluded(Diagonal::Difference(by)) => write!(out, r#","difference":{by}"#)?,
        }
    }
    out.write_all(b"}\n")
}

pub(crate) fn write_totals(out: &mut impl Write, totals: &Totals) -> io::Result<()> {
    let figures = [
        ("steps", Some(totals.steps())),
        ("squares_tried", Some(totals.squares_tried())),
        ("queens_placed", Some(totals.queens_placed())),
        ("solutions", Some(totals.solutions())),
        ("deepest_call", totals.deepest_call().map(u64::from)),
        ("tallest_stack", totals.tallest_stack().map(u64::from)),
    ];
    write!(out, r#"{{"event":"totals""#)?;
    for (name, figure) in figures {
        if let Some(figure) = figure {
            write!(out, r#","{name}":{figure}"#)?;
        }
    }
    writeln!(out, r#","cut_short":{}}}"#, totals.is_cut_short())
}
