//! One call: the options that it takes, its `Control`, and how it ends.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ffi::{c_char, c_int};

use queenside::{Cancel, Control};

use crate::callback::{Callback, queenside_progress};
use crate::options::queenside_options;
use crate::status::queenside_status_code::*;
use crate::status::{Failure, Result, c_string};

/// A call takes the options that it asks for, and [`run`](Self::run) refuses any other. Ignoring one
/// could lose work, as with a checkpoint never written, and no later version could give it a meaning.
pub(crate) struct Call<'a> {
    options: Option<&'a queenside_options>,
    taken: RefCell<Vec<&'static str>>,
    /// Fires with the caller's token, at the time-out, or when a callback says stop. It is the
    /// call's own, so that a callback leaves the caller's token alone.
    pub cancel: Cancel,
    is_stopped: Cell<bool>,
}

impl<'a> Call<'a> {
    /// Starts the clock.
    pub fn new(options: Option<&'a queenside_options>) -> Self {
        let (taken, cancel, is_stopped) = Default::default();
        let call = Self { options, taken, cancel, is_stopped };
        let callers: Cancel = call.option("cancel").unwrap_or_default();
        let cancel = Cancel::when(move || callers.is_cancelled()).within(call.option("timeout"));
        Self { cancel, ..call }
    }

    /// Takes the option that a setter has stored under this name, as a `T`.
    pub fn option<T: Any + Clone>(&self, name: &'static str) -> Option<T> {
        if !self.taken.borrow().contains(&name) {
            self.taken.borrow_mut().push(name);
        }
        let value = self.options?.0.get(name)?;
        Some(value.downcast_ref::<T>().expect("an option has the type of its setter").clone())
    }

    /// Does the work, once the call has taken its own options.
    pub fn run<'c, T, E: Into<Failure>>(
        &'c self,
        work: impl FnOnce(Control<'c>) -> Result<T, E>,
    ) -> Result<T> {
        let control = self.control();
        let mut given = self.options.into_iter().flat_map(|options| options.0.keys());
        if let Some(name) = given.find(|name| !self.taken.borrow().contains(name)) {
            let taken = self.taken.borrow().join(", ");
            let refusal = format!("this call does not take the option {name}, only: {taken}");
            return Err(Failure::invalid(refusal));
        }
        work(control).map_err(|error| match error.into() {
            Failure { code: QUEENSIDE_CANCELLED | QUEENSIDE_TIMED_OUT, .. }
                if self.is_stopped.get() =>
            {
                QUEENSIDE_STOPPED.into()
            }
            failure => failure,
        })
    }

    /// Calls back into C, unless a callback has said stop.
    pub fn ask(&self, callback: impl FnOnce() -> c_int) -> Result {
        if self.is_stopped.get() || callback() != 0 {
            self.is_stopped.set(true);
            self.cancel.cancel();
            return Err(QUEENSIDE_STOPPED.into());
        }
        Ok(())
    }

    /// The core learns of a stop from the token, which also keeps the time-out.
    fn control(&self) -> Control<'_> {
        Control::new()
            .cancel(&self.cancel)
            .apply(self.option("threads"), Control::threads)
            .apply(self.option("progress"), |control, to: Callback<queenside_progress>| {
                control
                    .progress(move |now| _ = self.ask(|| to.tell(&queenside_progress::from(now))))
            })
            .apply(self.option("warning"), |control, to: Callback<c_char>| {
                control.on_warning(move |text| _ = self.ask(|| to.tell(c_string(text).as_ptr())))
            })
    }
}

/// Passes an option on to one of the core's builders. `None` leaves the core's default in force.
pub(crate) trait Apply: Sized {
    fn apply<T>(self, option: Option<T>, setter: impl FnOnce(Self, T) -> Self) -> Self {
        match option {
            Some(value) => setter(self, value),
            None => self,
        }
    }
}

impl<Builder> Apply for Builder {}
