//! A checked trace, and how its steps reach each format.

use std::io::{self, BufWriter, Write};
use std::ops::ControlFlow;

use crate::board::{Base, Method, Puzzle, Step, Totals};
use crate::formats::trace::prose::Prose;
use crate::formats::trace::{TraceFormat, jsonl, packed, page};
use crate::runtime::{Cancel, Error, Result};
use crate::textbook::{self, Constraints};

#[derive(Clone)]
pub(super) struct TraceJob {
    pub puzzle: Puzzle,
    pub constraints: Constraints,
    /// This is the recursive or the stack method, never `Auto`.
    pub method: Method,
    pub limit: Option<u64>,
    pub base: Base,
    pub title: String,
}

impl TraceJob {
    pub fn record(
        &self,
        cancel: &Cancel,
        on_step: &mut dyn FnMut(&Step) -> ControlFlow<()>,
    ) -> Result<Totals> {
        textbook::record(&self.constraints, self.method, self.limit, cancel, on_step)
    }

    /// Stops at the first error of `on_step`.
    pub fn try_record(
        &self,
        cancel: &Cancel,
        mut on_step: impl FnMut(&Step) -> Result<()>,
    ) -> Result<Totals> {
        let mut outcome = Ok(());
        let totals = self.record(cancel, &mut |step| {
            outcome = on_step(step);
            if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        outcome.and(totals)
    }

    pub fn write(&self, format: TraceFormat, out: impl Write, cancel: &Cancel) -> Result<Totals> {
        let out = &mut BufWriter::new(out);
        let totals = match format {
            TraceFormat::Text => {
                let totals = self.try_record(cancel, |step| {
                    let indent = "  ".repeat(step.depth() as usize);
                    written(writeln!(out, "{indent}{}", Prose(step, self.base)))
                })?;
                written(writeln!(out, "totals: {totals}"))?;
                totals
            }
            TraceFormat::Jsonl => {
                let write_step = |step: &Step| written(jsonl::write_step(out, step, self.base));
                let totals = self.try_record(cancel, write_step)?;
                written(jsonl::write_totals(out, &totals))?;
                totals
            }
            TraceFormat::Html => self.write_page(out, cancel)?,
        };
        written(out.flush())?;
        Ok(totals)
    }

    /// This job's method, and then the other one as far as the same shared step.
    fn write_page(&self, out: &mut impl Write, cancel: &Cancel) -> Result<Totals> {
        written(page::begin(out, &packed::puzzle(&self.puzzle, self.base)?, &self.title))?;
        written(page::begin_steps(out, self.method))?;
        let mut lead = 0_u64;
        let totals = self.try_record(cancel, |step| {
            lead += u64::from(step.event().is_shared());
            written(page::write_step(out, step))
        })?;
        written(page::end_steps(out))?;

        let other = if self.method == Method::Stack { Method::Recursive } else { Method::Stack };
        let mut outcome = page::begin_steps(out, other);
        textbook::record(&self.constraints, other, None, cancel, &mut |step| {
            if outcome.is_err() || (step.event().is_shared() && lead == 0) {
                return ControlFlow::Break(());
            }
            lead -= u64::from(step.event().is_shared());
            outcome = page::write_step(out, step);
            ControlFlow::Continue(())
        })?;
        written(outcome.and_then(|()| page::end_steps(out)))?;
        written(page::end(out, totals.is_cut_short()))?;
        Ok(totals)
    }
}

fn written(outcome: io::Result<()>) -> Result<()> {
    outcome.map_err(|cause| Error::io("cannot write the trace", cause))
}
