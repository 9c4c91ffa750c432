//! About how many solutions a board has that is too large to count.

mod report;

use std::time::Duration;

pub use report::Approximation;

use crate::engines::anneal;
use crate::runtime::{
    Call, Cancel, Control, Error, ErrorKind, Instant, Random, Result, Watch, Workers,
    control_setters, memory,
};

/// A run takes time in proportion to N², and here about a minute.
const MAX_SIZE: u32 = 10_000;

const DEFAULT_DURATION: Duration = Duration::from_secs(3);

/// An estimate of Q(N) with a 95% interval, from about three seconds on all cores.
/// [`Approximator`] has the options.
pub fn approximate(size: u32) -> Result<Approximation> {
    Approximator::new(size).run()
}

/// [`approximate`] with options. It takes the empty classical board, up to N = 10,000.
///
/// The estimate is the mean of independent runs, each of which is unbiased. By default they go on
/// for three seconds, or until there are enough for an interval if that takes longer.
///
/// ```
/// let approximation = queenside::Approximator::new(50).runs(20).seed(1).run()?;
/// assert_eq!(approximation.log10().floor(), 44.0);
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Approximator<'a> {
    size: u32,
    effort: Effort,
    seed: Option<u64>,
    control: Control<'a>,
}

#[derive(Clone, Copy, Debug)]
enum Effort {
    Default,
    Duration(Duration),
    Runs(u64),
}

impl<'a> Approximator<'a> {
    /// Prepares to approximate Q(`size`).
    pub fn new(size: u32) -> Self {
        Self { size, effort: Effort::Default, seed: None, control: Control::new() }
    }

    /// Stops after this long, in place of any number of [`runs`](Self::runs). If there is no estimate
    /// by then, the call fails with [`ErrorKind::TimedOut`].
    pub fn duration(self, duration: Duration) -> Self {
        Self { effort: Effort::Duration(duration), ..self }
    }

    /// Makes exactly this many runs, in place of any [`duration`](Self::duration).
    pub fn runs(self, runs: u64) -> Self {
        Self { effort: Effort::Runs(runs), ..self }
    }

    /// A seed and a number of runs give the same result, up to rounding, on every machine and number
    /// of threads. By default the seed differs from call to call.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    control_setters!();

    /// Makes the runs.
    pub fn run(self) -> Result<Approximation> {
        let Self { size, effort, seed, control } = self;
        let instead = "beyond that, Q(N) is near (0.143 N)^N by Simkin's theorem";
        Error::if_larger(size, MAX_SIZE, "approximate takes", instead)?;
        if matches!(effort, Effort::Duration(Duration::ZERO) | Effort::Runs(0)) {
            return Err(Error::invalid("an approximation needs a time, or runs, above zero"));
        }
        let (began, seed) = (Instant::now(), seed.unwrap_or_else(Random::fresh_seed));
        control.run(|call| {
            if size < anneal::MIN_SIZE {
                return Ok(Approximation::exactly(size, crate::verbs::count::count(size)?, seed));
            }
            let runs = make_runs(size, effort, seed, call)?;
            Approximation::from_runs(size, &runs, seed, began.elapsed()).ok_or_else(|| {
                let message = format!(
                    "gave up: no run for N = {size} reached a solution, so there is no estimate; \
                     allow more time"
                );
                Error::new(ErrorKind::TimedOut, message)
            })
        })
    }
}

/// Returns the logarithm of each run's estimate.
fn make_runs(size: u32, effort: Effort, seed: u64, call: &mut Call) -> Result<Vec<f64>> {
    let (began, fewest) = (Instant::now(), report::FEWEST_RUNS as f64);
    let time_gone = |of: Duration| began.elapsed().as_secs_f64() / of.as_secs_f64();
    let fraction = |runs: usize| match effort {
        Effort::Default => time_gone(DEFAULT_DURATION).min(runs as f64 / fewest),
        Effort::Duration(duration) => time_gone(duration),
        Effort::Runs(all) => runs as f64 / all as f64,
    };
    let work = |number: usize, cancel: &Cancel| {
        let random = &mut Random::stream(seed, number as u64);
        let run = || anneal::run(size, random, &mut Watch::start(cancel)?);
        (fraction(number) < 1.0).then(run).transpose()
    };
    let in_time = match effort {
        Effort::Duration(duration) => call.cancel.within(Some(duration)),
        Effort::Default | Effort::Runs(_) => call.cancel.clone(),
    };
    let (mut runs, mut done) = (Vec::new(), 0);
    let workers = Workers::new(call.threads, false, &in_time);
    let collect = |finished: &[(usize, f64)]| {
        for &(number, estimate) in finished {
            memory::grow(&mut runs, f64::NAN, number + 1)?;
            runs[number] = estimate;
        }
        done += finished.len();
        call.progress.reach(fraction(done));
        Ok(())
    };
    match workers.run(usize::MAX / 2, |number| number, || work, collect) {
        // The end of the duration is no failure, but the caller's own time-out is.
        Err(error) if error.kind() == ErrorKind::TimedOut => call.cancel.check_time()?,
        outcome => drop(outcome?),
    }
    // Runs after a gap are dropped, so that their number alone says which ones were used.
    runs.truncate(runs.iter().take_while(|estimate| !estimate.is_nan()).count());
    Ok(runs)
}
