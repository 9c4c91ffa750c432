//! The result of an estimate.

use std::fmt;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::formats::Report;
use crate::runtime::getters;

/// What counting an empty board would take on this machine, and roughly what it would find.
///
/// It prints as a few lines for a person to read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub(super) size: u32,
    pub(super) exact: Option<u128>,
    pub(super) count: f64,
    pub(super) interval: (f64, f64),
    pub(super) core_seconds: f64,
    pub(super) threads: usize,
    pub(super) memory_bytes: u64,
    pub(super) sampled_units: u64,
    pub(super) total_units: u64,
    pub(super) vector_path: Option<&'static str>,
    pub(super) is_on_gpus: bool,
}

impl Estimate {
    getters! {
        /// N, the size of the board.
        size: u32,
        /// The expected number of solutions.
        count: f64,
        /// The bounds of a 95% confidence interval for the number of solutions.
        interval: (f64, f64),
        /// The number of solutions, if there was time to count them all. The times are then measured,
        /// and the interval is one point.
        exact: Option<u128>,
        /// That time, summed over the threads.
        core_seconds: f64,
        /// The threads that the time and the memory are for. On GPUs, it is their number.
        threads: usize,
        /// The most memory that the count would hold, roughly.
        memory_bytes: u64,
        /// How many units were sampled: whole, or on the largest boards by a few of their strips. One may
        /// come up twice.
        sampled_units: u64,
        /// How many units the count has.
        total_units: u64,
        /// As [`Counted::vector_path`](crate::Counted::vector_path).
        vector_path: Option<&'static str>,
    }

    /// How long the count would take on [`threads`](Self::threads) threads.
    pub fn seconds(&self) -> f64 {
        self.core_seconds / self.threads as f64
    }
}

impl Report for Estimate {}

impl Serialize for Estimate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_struct("Estimate", 11)?;
        object.serialize_field("n", &self.size)?;
        object.serialize_field("count", &self.exact.unwrap_or(self.count.round() as u128))?;
        object.serialize_field("interval", &(self.interval.0.floor(), self.interval.1.ceil()))?;
        object.serialize_field("exact", &self.exact.is_some())?;
        object.serialize_field("seconds", &self.seconds())?;
        object.serialize_field("core_seconds", &self.core_seconds)?;
        object.serialize_field("threads", &self.threads)?;
        object.serialize_field("memory_bytes", &self.memory_bytes)?;
        object.serialize_field("sampled_units", &self.sampled_units)?;
        object.serialize_field("total_units", &self.total_units)?;
        object.serialize_field("vector_path", &self.vector_path)?;
        object.end()
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, count, interval: (low, high), threads, .. } = self;
        match self.exact {
            Some(total) => writeln!(f, "N = {size}, counted in full\nsolutions  {total}")?,
            None => {
                let (sampled, total) = (self.sampled_units, self.total_units);
                writeln!(f, "N = {size}, from {sampled} of {total} units")?;
                writeln!(f, "solutions  about {count:.3e} (95% interval {low:.3e} to {high:.3e})")?;
            }
        }
        write!(f, "time       about {} on ", in_words(self.seconds()))?;
        let (worker, hours) = if self.is_on_gpus { ("GPU", "GPU") } else { ("thread", "core") };
        write!(f, "{threads} {worker}{}", if *threads == 1 { "" } else { "s" })?;
        if self.core_seconds >= 360.0 {
            write!(f, " ({:.1} {hours}-hours)", self.core_seconds / 3600.0)?;
        }
        write!(f, "\nmemory     about {} MB", self.memory_bytes.div_ceil(1_000_000))
    }
}

/// A time in the largest unit of which it has two.
fn in_words(seconds: f64) -> String {
    const UNITS: [(f64, &str); 6] = [
        (365.25 * 86400.0, "years"),
        (86400.0, "days"),
        (3600.0, "hours"),
        (60.0, "minutes"),
        (1.0, "s"),
        (1e-3, "ms"),
    ];
    let fitting = UNITS.into_iter().find(|(length, _)| seconds >= 2.0 * length);
    let (length, name) = fitting.unwrap_or((1e-6, "µs"));
    format!("{:.1} {name}", seconds / length)
}
