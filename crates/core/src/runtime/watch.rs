//! Noticing a cancellation or a time-out from inside a hot loop.

use super::{Cancel, Error, ErrorKind, Result, memory};

/// Steps between two looks. A step costs a few cache misses at most, so this is milliseconds.
const STEPS_PER_LOOK: usize = 1 << 15;

/// Counts work, and looks at the token every so often.
#[derive(Default)]
pub(crate) struct Watch {
    cancel: Cancel,
    steps: u64,
    last_look: u64,
    most_steps: Option<u64>,
}

impl Watch {
    /// Fails if the token has fired already.
    pub fn start(cancel: &Cancel) -> Result<Self> {
        cancel.poll()?;
        Ok(Self { cancel: cancel.clone(), steps: 0, last_look: 0, most_steps: None })
    }

    /// Also gives up after about `steps` in all, at the same point on every machine.
    pub fn with_budget(self, steps: u64) -> Self {
        Self { most_steps: Some(steps), ..self }
    }

    /// Records `steps` of work.
    #[inline]
    pub fn tick(&mut self, steps: usize) -> Result<()> {
        self.steps += steps as u64;
        if self.steps - self.last_look < STEPS_PER_LOOK as u64 { Ok(()) } else { self.look() }
    }

    /// The work so far. Engines share out steps, not seconds, so that results repeat exactly.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    #[cold]
    fn look(&mut self) -> Result<()> {
        self.last_look = self.steps;
        self.cancel.poll()?;
        if self.most_steps.is_some_and(|most| self.steps > most) {
            return Err(Error::new(ErrorKind::TimedOut, "gave up: the budget of steps is spent"));
        }
        Ok(())
    }

    /// Collects exactly `length` items. Merely touching gigabytes takes seconds, so this too
    /// can be stopped.
    pub fn collect<T>(&mut self, length: usize, items: impl Iterator<Item = T>) -> Result<Vec<T>> {
        let (mut all, mut items) = (Vec::new(), items);
        memory::reserve(&mut all, length)?;
        for start in (0..length).step_by(STEPS_PER_LOOK) {
            let batch = STEPS_PER_LOOK.min(length - start);
            all.extend(items.by_ref().take(batch));
            self.tick(batch)?;
        }
        debug_assert_eq!(all.len(), length);
        Ok(all)
    }

    /// `vec![value; length]`.
    pub fn filled<T: Clone>(&mut self, value: T, length: usize) -> Result<Vec<T>> {
        self.collect(length, std::iter::repeat(value))
    }
}
