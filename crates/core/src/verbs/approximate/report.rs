//! The result of an approximation, and the interval that its runs give.

use std::f64::consts::LN_10;
use std::fmt;
use std::time::Duration;

use serde::Serialize;

use crate::engines::anneal::log_mean;
use crate::formats::Report;
use crate::runtime::getters;

/// The runs' estimates are skewed, so the spread of fewer than this would be too often too small.
pub(super) const FEWEST_RUNS: usize = 16;

/// An estimate of Q(N). It is given as a logarithm, since Q(250) is already past the range of `f64`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Approximation {
    #[serde(rename = "n")]
    size: u32,
    log10: f64,
    log10_interval: Option<(f64, f64)>,
    runs: u64,
    seed: u64,
    seconds: f64,
}

impl Approximation {
    pub(super) fn exactly(size: u32, count: u128, seed: u64) -> Self {
        let log10 = (count as f64).log10();
        Self { size, log10, log10_interval: Some((log10, log10)), runs: 0, seed, seconds: 0.0 }
    }

    /// Takes the natural logarithm of each run's estimate. Returns `None` if all of those are zero.
    pub(super) fn from_runs(size: u32, runs: &[f64], seed: u64, elapsed: Duration) -> Option<Self> {
        let mean = Some(log_mean(runs)).filter(|mean| mean.is_finite())?;
        let margin = (runs.len() >= FEWEST_RUNS).then(|| {
            let freedom = runs.len() as f64 - 1.0;
            let squares: f64 = runs.iter().map(|run| (run - mean).exp_m1().powi(2)).sum();
            // This is Student's quantile for 95%, by its series in the degrees of freedom.
            let quantile = 1.959_964 + 2.372 / freedom + 2.823 / freedom.powi(2);
            // The mean's relative error is the error of its logarithm. An interval that is even
            // there reaches further up than down, as the skew calls for.
            quantile * (squares / freedom / runs.len() as f64).sqrt() / LN_10
        });
        let (log10, seconds) = (mean / LN_10, elapsed.as_secs_f64());
        let log10_interval = margin.map(|margin| (log10 - margin, log10 + margin));
        Some(Self { size, log10, log10_interval, runs: runs.len() as u64, seed, seconds })
    }

    getters! {
        /// N.
        size: u32,
        /// The estimate's logarithm to base 10. It is minus infinity for N = 2 and 3, which have no solution.
        log10: f64,
        /// The bounds that hold the logarithm of Q(N) about 95 times in 100, or `None` if the runs were too
        /// few to tell.
        log10_interval: Option<(f64, f64)>,
        /// The number of runs behind the estimate. Below N = 4 it is 0, and the board is simply counted.
        runs: u64,
        /// The seed, which with the number of runs repeats the result.
        seed: u64,
        /// How long the call took.
        seconds: f64,
    }
}

impl Report for Approximation {}

impl fmt::Display for Approximation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size, log10, runs, seed, .. } = *self;
        if runs == 0 {
            return write!(f, "Q({size}) is {}", 10_f64.powf(log10).round());
        }
        // The last decimal shown is about a tenth of the margin.
        let margin = self.log10_interval.map(|(_, high)| high - log10);
        let decimals = margin.map_or(0.0, |margin| (1.0 - margin.log10()).clamp(1.0, 6.0)) as usize;
        let number = |log10: f64| scientific(log10, decimals);
        writeln!(f, "Q({size}) is about {}", number(log10))?;
        match self.log10_interval() {
            Some((low, high)) => writeln!(f, "95% interval: {} to {}", number(low), number(high))?,
            None => {
                writeln!(f, "no interval: that needs {FEWEST_RUNS} runs, and this was too short")?
            }
        }
        let plural = if runs == 1 { "" } else { "s" };
        write!(f, "from {runs} run{plural} in {:.1} s, with seed {seed}", self.seconds())
    }
}

/// Spells a number that may be past the range of `f64`, such as `3.1e2156`.
fn scientific(log10: f64, decimals: usize) -> String {
    let (exponent, mantissa) = (log10.floor(), 10_f64.powf(log10 - log10.floor()));
    match format!("{mantissa:.decimals$}") {
        digits if digits.starts_with("10") => format!("{:.decimals$}e{}", 1.0, exponent + 1.0),
        digits => format!("{digits}e{exponent}"),
    }
}
