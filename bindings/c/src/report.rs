//! Results that C reads in place. The library allocates them, so they can grow at the end.

use std::any::Any;
use std::mem::MaybeUninit;
use std::ptr;

use crate::arguments::required;
use crate::status::{Result, guard, queenside_status};

/// The fields come first, so a pointer to the whole is a pointer to them.
#[repr(C)]
pub(crate) struct Report<T> {
    fields: T,
    pointees: Box<dyn Any>,
}

impl<T> Report<T> {
    /// `pointees` owns the heap memory that `fields` point to.
    pub(crate) fn new(fields: T, pointees: impl Any) -> Self {
        Self { fields, pointees: Box::new(pointees) }
    }

    /// The body of a function that hands C a new report through `out`, or NULL on failure.
    pub(crate) fn hand_over(
        out: Option<&mut MaybeUninit<*mut T>>,
        name: &str,
        make: impl FnOnce() -> Result<Self>,
    ) -> queenside_status {
        guard(|| {
            let out = required(out, name)?.write(ptr::null_mut());
            *out = Box::into_raw(Box::new(make()?)).cast();
            Ok(())
        })
    }

    /// The `pointees` of a report that C passes back.
    ///
    /// Safety: `fields` is null, or came from `hand_over` and is not freed during `'a`.
    pub(crate) unsafe fn pointees<'a, P: Any>(fields: *const T, name: &str) -> Result<&'a P>
    where
        T: 'a,
    {
        // SAFETY: the caller vouches that these fields begin a whole report.
        let report = required(unsafe { fields.cast::<Self>().as_ref() }, name)?;
        Ok(report.pointees.downcast_ref().expect("each kind of report has one type of pointees"))
    }

    /// Safety: `fields` is null, or came from `hand_over` and is not used again.
    pub(crate) unsafe fn free(fields: *mut T) {
        if !fields.is_null() {
            // SAFETY: the caller vouches that this is the box that `hand_over` gave up.
            drop(unsafe { Box::from_raw(fields.cast::<Self>()) });
        }
    }
}
