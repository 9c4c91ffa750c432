//! The worker's side of a count that other processes compute.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use crate::long_run::{Task, TaskResult};
use crate::runtime::{Cancel, Device, Error, ErrorKind, Result};
use crate::units::{Backend, Batches};
use crate::verbs::backends::{self, Engine};

/// Computes [`Task`]s.
///
/// It keeps the latest board's lists and its GPUs, which later tasks and other threads share. Drop
/// it to free them.
#[derive(Default)]
pub struct TaskRunner {
    engine: Engine,
    kept: Mutex<Option<(Device, Arc<dyn Backend>)>>,
}

impl TaskRunner {
    /// A runner that holds nothing yet.
    pub const fn new() -> Self {
        Self::with_engine(Engine::Auto)
    }

    /// A runner that keeps to one engine, as [`Count::engine`](crate::Count::engine) does.
    pub const fn with_engine(engine: Engine) -> Self {
        Self { engine, kept: Mutex::new(None) }
    }

    /// Computes a task on the calling thread, or on the GPUs that the task names.
    ///
    /// If a GPU is caught miscounting, the result says so, and [`Plan::record`](crate::Plan::record)
    /// fails on it.
    pub fn run(&self, task: &Task, cancel: &Cancel) -> Result<TaskResult> {
        if !Batches::exist_for(task.size) {
            return Err(Error::invalid(format!("no task is for N = {}", task.size)));
        }
        let outcome = task.run(&*self.backend_for(task.size, task.device.parse()?)?, cancel);
        if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::Device) {
            // A lost device stays lost, but the card may work again if the next task opens it anew.
            *self.kept.lock().unwrap_or_else(PoisonError::into_inner) = None;
        }
        outcome
    }

    fn backend_for(&self, size: u32, device: Device) -> Result<Arc<dyn Backend>> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(on, backend)| (*on, backend.scheme().lines().size) != (device, size));
        if let Some((_, backend)) = &*kept {
            return Ok(backend.clone());
        }
        // Nobody listens on a worker. The checkpoint tells which cards have counted.
        let backend = backends::open(size, self.engine, device, false, &mut |_| {})?;
        Ok(kept.insert((device, backend.into())).1.clone())
    }
}

impl fmt::Debug for TaskRunner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TaskRunner").field("engine", &self.engine).finish_non_exhaustive()
    }
}
