//! Watching a textbook method at work.

mod job;
mod recorded;

use std::io::Write;
use std::ops::ControlFlow;

use job::{TraceJob, TraceOptions};
pub use recorded::Trace;

use crate::board::{Base, IntoPuzzle, Method, Puzzle, Step, Totals, Until};
use crate::formats::trace::TraceFormat;
use crate::runtime::{Control, Result, control_setters, memory, setters};
use crate::textbook::Constraints;

/// The steps of the recursive method, up to [`Trace::DEFAULT_LIMIT`]. [`Tracer`] has the options.
///
/// ```
/// let trace = queenside::trace(4)?;
/// assert_eq!(trace.steps()[3].to_string(), "reject (1, 0): attacked by (0, 0)");
/// assert_eq!(trace.totals().queens_placed(), 16);
/// # Ok::<(), queenside::Error>(())
/// ```
pub fn trace(puzzle: impl IntoPuzzle) -> Result<Trace> {
    Tracer::new(puzzle).run()
}

/// A trace with options. It runs the very code that counts and lists, on boards up to N = 256.
///
/// ```
/// use queenside::{Method, TraceFormat, Tracer};
///
/// let mut text = Vec::new();
/// let totals = Tracer::new(8).method(Method::Stack).write(TraceFormat::Text, &mut text)?;
/// assert_eq!(totals.tallest_stack(), Some(43));
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing happens until `run`, `write`, `totals` or `for_each`"]
pub struct Tracer<'a> {
    puzzle: Result<Puzzle>,
    options: TraceOptions,
    control: Control<'a>,
}

impl<'a> Tracer<'a> {
    /// A trace of the recursive method on `puzzle`.
    pub fn new(puzzle: impl IntoPuzzle) -> Self {
        let (options, control) = Default::default();
        Self { puzzle: puzzle.into_puzzle(), options, control }
    }

    setters! {
        /// The method to trace; [`Method::Auto`] means the recursive one. The player shows both, and
        /// this decides only whose steps the limit and the totals count.
        method: Method => options,
        /// The most steps to report, or `None` for all. Without this, [`run`](Self::run) and HTML stop
        /// at [`Trace::DEFAULT_LIMIT`], and the forms that stream have no limit.
        limit: Option<u64> => options,
        /// Where to stop, unless the limit comes first.
        until: Until => options,
        /// The number that written traces give to the first row and column. A [`Step`] counts from 0.
        base: Base => options,
    }

    /// The player's heading, such as a file name. It is shown as text, whatever it holds.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { options: TraceOptions { title: Some(title.into()), ..self.options }, ..self }
    }

    control_setters!();

    /// Calls `on_step` for each step as it happens, until the end, the limit or a break.
    pub fn for_each(self, mut on_step: impl FnMut(&Step) -> ControlFlow<()>) -> Result<Totals> {
        let (job, control) = self.into_job(None)?;
        control.run(|call| job.record(&call.cancel, &mut |step| Ok(on_step(step))))
    }

    /// Writes the steps as they happen, in constant memory. `out` needs no buffer of its own.
    pub fn write(self, format: TraceFormat, out: impl Write) -> Result<Totals> {
        let default_limit = (format == TraceFormat::Html).then_some(Trace::DEFAULT_LIMIT);
        let (job, control) = self.into_job(default_limit)?;
        control.run(|call| job.write(format, out, &call.cancel))
    }

    /// Only adds up the steps, in constant memory and with no default limit.
    ///
    /// ```
    /// let first = queenside::Tracer::new(8).until(queenside::Until::First).totals()?;
    /// assert_eq!(first.squares_tried(), 876);
    /// # Ok::<(), queenside::Error>(())
    /// ```
    pub fn totals(self) -> Result<Totals> {
        let (job, control) = self.into_job(None)?;
        control.run(|call| job.add_up(&call.cancel, None))
    }

    /// Keeps the steps in memory.
    pub fn run(self) -> Result<Trace> {
        let (job, control) = self.into_job(Some(Trace::DEFAULT_LIMIT))?;
        let mut steps = Vec::new();
        let mut keep =
            |step: &Step| memory::push(&mut steps, step.clone()).map(ControlFlow::Continue);
        let totals = control.run(|call| job.record(&call.cancel, &mut keep))?;
        Ok(Trace { job, steps, totals })
    }

    fn into_job(self, default_limit: Option<u64>) -> Result<(TraceJob, Control<'a>)> {
        let Self { puzzle, mut options, control } = self;
        options.limit.get_or_insert(default_limit);
        if options.method == Method::Auto {
            options.method = Method::Recursive;
        }
        Ok((TraceJob { constraints: Constraints::of(&puzzle?)?, options }, control))
    }
}
