//! Mentioning a GPU that a long count leaves unused.

use std::mem;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use queenside::Progress;

use crate::bar::Bar;

/// Loading the drivers can take a second, so only a count that has run this long looks for a GPU.
const DELAY: Duration = Duration::from_secs(3);

/// A count with less left than this is over before it could be started again.
const WORTH_A_RESTART: Duration = Duration::from_secs(15);

/// A progress callback that draws a bar on a terminal, and gives the hint there if it is wanted.
pub fn reporter(wants_hint: bool) -> impl FnMut(Progress) {
    let bar = Bar::new();
    let mut hint = if wants_hint { GpuHint::Waiting } else { GpuHint::Over };
    move |progress| {
        let Some(bar) = &bar else { return };
        bar.show(progress);
        if let Some(hint) = hint.due(progress) {
            bar.note(&hint);
        }
    }
}

enum GpuHint {
    Waiting,
    /// Another thread looks, since the counting thread must go on saving and polling.
    Looking(JoinHandle<Option<String>>),
    Over,
}

impl GpuHint {
    /// Gives the hint once, when it is due.
    fn due(&mut self, progress: Progress) -> Option<String> {
        let is_long = progress.remaining().is_none_or(|left| left >= WORTH_A_RESTART);
        match mem::replace(self, Self::Over) {
            Self::Waiting if progress.elapsed() >= DELAY && is_long => {
                *self = thread::Builder::new().spawn(look).map_or(Self::Over, Self::Looking);
            }
            // The last report waits, since a driver may crash if the process ends while it loads.
            Self::Looking(thread) if thread.is_finished() || progress.fraction() >= 1.0 => {
                return thread.join().ok().flatten();
            }
            unchanged => *self = unchanged,
        }
        None
    }
}

fn look() -> Option<String> {
    let adapters = queenside::devices().ok()?;
    let name = adapters.iter().find(|adapter| !adapter.is_software())?.name();
    Some(format!("this count runs on the CPU; --device gpu would use the {name}"))
}
