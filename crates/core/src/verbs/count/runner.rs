//! The worker's side of a count that other processes compute.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use crate::long_run::{Task, TaskResult};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, Result};
use crate::units::Backend;
use crate::verbs::backends;

/// Computes [`Task`]s.
///
/// It keeps the latest board's lists, which later tasks and other threads share. Drop it to free
/// them.
#[derive(Default)]
pub struct TaskRunner(Mutex<Option<Arc<dyn Backend>>>);

impl TaskRunner {
    /// A runner that holds nothing yet.
    pub const fn new() -> Self {
        Self(Mutex::new(None))
    }

    /// Computes a task on the calling thread.
    pub fn run(&self, task: &Task, cancel: &Cancel) -> Result<TaskResult> {
        task.run(&*self.backend_for(task.size()), cancel)
    }

    fn backend_for(&self, size: u32) -> Arc<dyn Backend> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|backend| backend.scheme().lines().size != size);
        kept.get_or_insert_with(|| backends::choose(size, VectorPath::fastest()).into()).clone()
    }
}

impl fmt::Debug for TaskRunner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TaskRunner").finish_non_exhaustive()
    }
}
