//! A trace held in memory.

use std::fmt;
use std::io::Write;

use super::TraceJob;
use crate::board::{Method, Puzzle, Step, Totals};
use crate::formats::trace::{TraceFormat, page};
use crate::runtime::{Cancel, Result, getters};

/// The steps of one textbook search, with their totals.
#[derive(Clone)]
pub struct Trace {
    pub(super) job: TraceJob,
    pub(super) steps: Vec<Step>,
    pub(super) totals: Totals,
}

impl Trace {
    /// The step limit for a `Trace` and for HTML, unless another is set. The whole N = 8 search fits
    /// by either method.
    pub const DEFAULT_LIMIT: u64 = 50_000;

    getters! {
        /// The steps, in order.
        steps: &[Step],
        /// The sums over the steps, and whether the limit cut the search short.
        totals: Totals,
    }

    /// The puzzle that was searched.
    pub fn puzzle(&self) -> &Puzzle {
        &self.job.constraints.puzzle
    }

    /// [`Method::Recursive`] or [`Method::Stack`].
    pub fn method(&self) -> Method {
        self.job.options.method
    }

    /// Writes these steps, as [`Tracer::write`](crate::Tracer::write) would.
    pub fn write(&self, format: TraceFormat, out: impl Write) -> Result<()> {
        // The searches are deterministic, and the player needs the other method's steps anyway.
        self.job.write(format, out, &Cancel::new()).map(drop)
    }

    /// The player as one element, for a notebook or any other page. Several can share a page.
    /// A line below it gives the totals, which show even where frames are stripped.
    pub fn to_html(&self) -> String {
        let mut html = Vec::new();
        self.write(TraceFormat::Html, &mut html).expect("writing to memory does not fail");
        page::framed(&String::from_utf8_lossy(&html), &self.job.title(), &self.totals)
    }
}

impl fmt::Debug for Trace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Trace").field("puzzle", self.puzzle()).field("totals", &self.totals))
            .finish_non_exhaustive()
    }
}
