//! Long calls into the core: without the GIL, yet open to Ctrl-C.
//!
//! Python runs signal handlers only when the main thread asks it to. So the core's cancellation
//! token takes the GIL now and then, on the calling thread, and asks.

use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Instant;

use pyo3::prelude::*;
use queenside::{Cancel, Progress};

use crate::errors::exception;
use crate::guarded;

/// Taking the GIL from a busy thread costs up to 5 ms, so it must not happen much more often.
const SIGNAL_INTERVAL_MS: u64 = 40;

/// A call in progress.
pub struct Call {
    /// Fires once a signal handler or a callback has raised.
    pub cancel: Cancel,
    raised: Raised,
}

#[derive(Clone, Default)]
struct Raised(Arc<OnceLock<PyErr>>);

impl Raised {
    /// Runs Python code unless some has raised already, and says whether any has.
    fn run(&self, code: impl FnOnce(Python<'_>) -> PyResult<()>) -> bool {
        if self.0.get().is_none() {
            // A daemon thread can outlive the interpreter.
            Python::try_attach(|py| code(py).or_else(|error| self.0.set(error)).ok());
        }
        self.0.get().is_some()
    }
}

impl Call {
    /// Runs `job` without the GIL.
    pub fn run<T: Send>(
        py: Python<'_>,
        job: impl FnOnce(&Self) -> queenside::Result<T> + Send,
    ) -> PyResult<T> {
        Self::new(None).enter(py, None, job)
    }

    /// For this thread. `poll` is called whenever signals are looked for, and may raise as they do.
    pub fn new(poll: Option<Py<PyAny>>) -> Self {
        let raised = Raised::default();
        let (caller, start) = (thread::current().id(), Instant::now());
        let next_poll_ms = AtomicU64::new(SIGNAL_INTERVAL_MS);
        let now_ms = move || start.elapsed().as_millis() as u64;
        let cancel = Cancel::when({
            let raised = raised.clone();
            move || {
                if now_ms() < next_poll_ms.load(Relaxed) || thread::current().id() != caller {
                    return false;
                }
                let stop = raised.run(|py| {
                    py.check_signals()?;
                    poll.as_ref().map_or(Ok(()), |poll| guarded::call(poll.bind(py), ()).map(drop))
                });
                next_poll_ms.store(now_ms() + SIGNAL_INTERVAL_MS, Relaxed);
                stop
            }
        });
        Self { cancel, raised }
    }

    /// Runs `job` without the GIL. `file` is the file to name in an `OSError`.
    pub fn enter<T: Send>(
        &self,
        py: Python<'_>,
        file: Option<&Path>,
        job: impl FnOnce(&Self) -> queenside::Result<T> + Send,
    ) -> PyResult<T> {
        // A loop in C over many short calls, such as `list(...)`, never looks for signals itself.
        py.check_signals()?;
        let result = py.detach(|| job(self));
        match self.raised.0.get() {
            Some(raised) => Err(raised.clone_ref(py)),
            None => result.map_err(|error| exception(&error, file)),
        }
    }

    /// Runs Python code from inside the job. Its exception stops the job and becomes the result.
    pub fn call_back(&self, code: impl FnOnce(Python<'_>) -> PyResult<()>) {
        if self.raised.run(code) {
            self.cancel.cancel();
        }
    }
}

pub fn report_to(report: &Bound<'_, PyAny>, now: Progress) -> PyResult<()> {
    let remaining = now.remaining().map(|remaining| remaining.as_secs_f64());
    guarded::call(report, (now.fraction(), now.elapsed().as_secs_f64(), remaining)).map(drop)
}

/// For loops that hold the GIL: looks for signals at every few thousandth `step`.
pub fn check_signals_at(py: Python<'_>, step: usize) -> PyResult<()> {
    if step % 4096 == 4095 { py.check_signals() } else { Ok(()) }
}
