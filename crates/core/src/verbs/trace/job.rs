//! A checked trace, and how its steps reach each format.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use serde::Serialize;

use crate::board::{Base, Method, Totals, Until};
use crate::formats::trace::{TraceFormat, packed, page};
use crate::runtime::{Cancel, Error, Result};
use crate::textbook::{self, Constraints, OnStep};

#[derive(Clone, Debug, Default)]
pub(super) struct TraceOptions {
    /// In a job, this is the recursive or the stack method, never `Auto`.
    pub method: Method,
    pub until: Until,
    /// `None` until the caller or the kind of trace chooses.
    pub limit: Option<Option<u64>>,
    pub base: Base,
    pub title: Option<String>,
}

#[derive(Clone)]
pub(super) struct TraceJob {
    pub constraints: Constraints,
    pub options: TraceOptions,
}

impl TraceJob {
    pub fn title(&self) -> String {
        let size = self.constraints.size;
        let plural = if size == 1 { "" } else { "s" };
        self.options.title.clone().unwrap_or_else(|| format!("{size} queen{plural}"))
    }

    pub fn record(&self, cancel: &Cancel, on_step: OnStep) -> Result<Totals> {
        self.add_up(cancel, Some(on_step))
    }

    pub fn add_up(&self, cancel: &Cancel, on_step: Option<OnStep>) -> Result<Totals> {
        let TraceOptions { method, until, limit, .. } = self.options;
        textbook::record(&self.constraints, method, (until, limit.flatten()), cancel, on_step)
    }

    pub fn write(&self, format: TraceFormat, out: impl Write, cancel: &Cancel) -> Result<Totals> {
        let out = &mut BufWriter::new(out);
        let totals = match format {
            TraceFormat::Text => self.record(cancel, &mut |step| {
                let indent = "  ".repeat(step.depth() as usize);
                go_on(writeln!(out, "{indent}{}", step.counted_from(self.options.base)))
            }),
            TraceFormat::Jsonl => self.record(cancel, &mut |step| {
                go_on(write_json_line(out, &step.counted_from(self.options.base)))
            }),
            TraceFormat::Html => self.write_page(out, cancel),
            TraceFormat::Totals => self.add_up(cancel, None),
        }?;
        written(match format {
            TraceFormat::Text | TraceFormat::Totals => writeln!(out, "totals: {totals}"),
            TraceFormat::Jsonl => write_json_line(out, &totals),
            TraceFormat::Html => page::end(out, totals.is_cut_short()),
        })?;
        written(out.flush())?;
        Ok(totals)
    }

    /// This job's method, and then the other one as far as the same shared step.
    fn write_page(&self, out: &mut impl Write, cancel: &Cancel) -> Result<Totals> {
        let TraceOptions { method, base, .. } = self.options;
        written(page::begin(out, &packed::puzzle(&self.constraints.puzzle, base)?, &self.title()))?;
        written(page::begin_steps(out, method))?;
        let mut lead = 0_u64;
        let totals = self.record(cancel, &mut |step| {
            lead += u64::from(step.event().is_shared());
            go_on(page::write_step(out, step))
        })?;
        written(page::end_steps(out))?;

        let method = if method == Method::Stack { Method::Recursive } else { Method::Stack };
        written(page::begin_steps(out, method))?;
        let options = TraceOptions { method, limit: None, ..self.options.clone() };
        Self { options, ..self.clone() }.record(cancel, &mut |step| {
            if step.event().is_shared() && lead == 0 {
                return Ok(ControlFlow::Break(()));
            }
            lead -= u64::from(step.event().is_shared());
            go_on(page::write_step(out, step))
        })?;
        written(page::end_steps(out))?;
        Ok(totals)
    }
}

fn write_json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

fn go_on(outcome: io::Result<()>) -> Result<ControlFlow<()>> {
    written(outcome).map(ControlFlow::Continue)
}

fn written(outcome: io::Result<()>) -> Result<()> {
    outcome.map_err(|cause| Error::io("cannot write the trace", cause))
}
