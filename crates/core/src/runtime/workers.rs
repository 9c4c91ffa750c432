//! Threads that claim numbered jobs from a counter, and are gone on return.

use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::time::Duration;
use std::{iter, mem, thread};

use super::{Cancel, Meter, Result, Threads};

/// How often the calling thread wakes to collect results and poll its token.
const TICK: Duration = Duration::from_millis(20);

/// A claim leaves at least this many of its size for each thread.
const GROUPS_LEFT: usize = 8;

/// The threads that do one piece of work, and the token that stops them.
#[derive(Clone, Copy)]
pub(crate) struct Workers<'a> {
    /// If this is 0, the calling thread works. Otherwise it only collects, so that it can report
    /// progress and save results on time however long one job takes.
    pub threads: usize,
    pub cancel: &'a Cancel,
}

impl<'a> Workers<'a> {
    pub fn new(threads: Threads, is_small_job: bool, cancel: &'a Cancel) -> Self {
        // WebAssembly has no threads, and even a wait for none would stop the program there.
        let is_alone = is_small_job || cfg!(target_family = "wasm");
        Self { threads: if is_alone { 0 } else { threads.count() }, cancel }
    }

    /// The calling thread by itself.
    pub fn alone(cancel: &'a Cancel) -> Self {
        Self { threads: 0, cancel }
    }

    /// Runs the jobs `0..jobs`, starting them in order, and returns how many threads worked.
    ///
    /// Each thread calls `start_worker` once for its worker. `collect` runs on the calling thread at every
    /// tick, with the results since the last one. Even when the work fails or is cancelled, it
    /// gets every job that finished. A worker that returns `None` takes no more jobs.
    ///
    /// Neighbouring jobs of one `group` are cheaper on the same worker. A thread claims them together,
    /// while enough are left for the other threads.
    pub fn run<T: Send, G: PartialEq, W: FnMut(usize, &Cancel) -> Result<Option<T>>>(
        self,
        jobs: usize,
        group: impl Fn(usize) -> G + Sync,
        start_worker: impl Fn() -> W + Sync,
        mut collect: impl FnMut(&[(usize, T)]) -> Result<()>,
    ) -> Result<usize> {
        let group_end = |first: usize| {
            let furthest = first + 1 + (jobs - first - 1) / (GROUPS_LEFT * self.threads);
            (first + 1..furthest).find(|&job| group(job) != group(job - 1)).unwrap_or(furthest)
        };
        let next_job = AtomicUsize::new(0);
        let claim = || {
            let advance = |first| (first < jobs).then(|| group_end(first));
            let first = next_job.fetch_update(Relaxed, Relaxed, advance).ok()?;
            Some(first..group_end(first))
        };
        self.cancel.poll()?;
        if self.threads > 0
            && let Some(threads) = self.delegate(jobs, &claim, &start_worker, &mut collect)?
        {
            return Ok(threads);
        }
        let mut work = start_worker();
        for job in 0..jobs {
            let Some(result) = work(job, self.cancel)? else { break };
            collect(&[(job, result)])?;
            self.cancel.poll()?;
        }
        Ok(1)
    }

    /// Runs the parts of a search, whose costs are unknown, and tells how many threads worked.
    ///
    /// Neighbouring parts cost much the same and distant ones do not. So they are taken in a
    /// scattered order, in which the parts done are a fair sample of those left.
    pub fn run_scattered<T: Send>(
        self,
        parts: usize,
        work: impl Fn(usize, &Cancel) -> Result<T> + Sync,
        progress: &mut Meter,
        mut collect: impl FnMut(usize, &T),
    ) -> Result<usize> {
        // The multiples of the golden section spread evenly, however few of them are taken.
        let mut order = Vec::from_iter(0..parts);
        order.sort_unstable_by_key(|&part| (part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15));
        let start_worker = || |job, cancel: &Cancel| work(order[job], cancel).map(Some);
        let collect = |results: &[(usize, T)]| {
            results.iter().for_each(|(job, result)| collect(order[*job], result));
            progress.advance(results.len() as f64 / parts.max(1) as f64);
            Ok(())
        };
        self.run(parts, |job| job, start_worker, collect)
    }

    /// The sum of such parts, and how many threads worked.
    pub fn sum_scattered(
        self,
        parts: usize,
        count: impl Fn(usize, &Cancel) -> Result<u128> + Sync,
        progress: &mut Meter,
    ) -> Result<(u128, usize)> {
        let mut total = 0;
        let threads = self.run_scattered(parts, count, progress, |_, count| total += count)?;
        Ok((total, threads))
    }

    /// Returns `None` if no thread started. Fewer threads than asked for still give the right answer.
    fn delegate<T: Send, W: FnMut(usize, &Cancel) -> Result<Option<T>>>(
        self,
        jobs: usize,
        claim: &(impl Fn() -> Option<Range<usize>> + Sync),
        start_worker: &(impl Fn() -> W + Sync),
        collect: &mut impl FnMut(&[(usize, T)]) -> Result<()>,
    ) -> Result<Option<usize>> {
        // The caller's token may run a condition that is slow, or bound to its own thread.
        let stop = &Cancel::new();
        let (sender, results) = mpsc::channel();
        // Apart from the results, so that only a failure or the end wakes the calling thread early.
        let (failure_sender, failures) = mpsc::channel();
        let work_loop = move || {
            let stopper = StopOnDrop(stop);
            let mut work = start_worker();
            for job in iter::from_fn(claim).flatten().take_while(|_| !stop.is_cancelled()) {
                // The receivers outlive the threads, so sending cannot fail.
                match work(job, stop) {
                    Ok(Some(result)) => drop(sender.send((job, result))),
                    Ok(None) => break,
                    Err(error) => return drop(failure_sender.send(error)),
                }
            }
            // This thread has only run out of work, so the others may finish theirs.
            mem::forget(stopper);
        };
        thread::scope(|scope| {
            let stopper = StopOnDrop(stop);
            let spawn = |work_loop| thread::Builder::new().spawn_scoped(scope, work_loop).ok();
            let handles: Vec<_> =
                iter::repeat_n(work_loop, self.threads.min(jobs)).map_while(spawn).collect();
            let threads = handles.len();
            let outcome = loop {
                match failures.recv_timeout(TICK) {
                    Ok(error) => break Err(error),
                    Err(Timeout) => collect(&Vec::from_iter(results.try_iter()))?,
                    Err(_) => break Ok((threads > 0).then_some(threads)),
                }
                if let Err(cancelled) = self.cancel.poll() {
                    break Err(cancelled);
                }
            };
            drop(stopper);
            for handle in handles {
                handle.join().unwrap_or_else(|panic| resume_unwind(panic));
            }
            collect(&Vec::from_iter(results.try_iter()))?;
            outcome
        })
    }
}

/// Ends all the threads when one leaves early, by an error or by a panic.
struct StopOnDrop<'a>(&'a Cancel);

impl Drop for StopOnDrop<'_> {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
