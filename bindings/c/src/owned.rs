//! What the library hands over to C: handles, and reports that C reads in place.

use std::any::Any;
use std::ffi::c_char;
use std::fmt::Display;
use std::mem::MaybeUninit;
use std::ptr;

use crate::arguments::{collect, required};
use crate::status::{Result, c_string, guard, queenside_status};

/// The value comes first, so a pointer to the whole is a pointer to it.
#[repr(C)]
pub(crate) struct Owned<T> {
    value: T,
    kept: Kept,
}

/// All that a report points to. It lasts, and stays in place, until the report is freed.
#[derive(Default)]
pub(crate) struct Kept(Vec<Box<dyn Any>>);

impl Kept {
    pub fn value<V: Any>(&mut self, value: V) -> &V {
        self.0.push(Box::new(value));
        self.0.last().and_then(|last| last.downcast_ref()).expect("it has just been pushed")
    }

    pub fn text(&mut self, text: impl Display) -> *const c_char {
        self.value(c_string(&text.to_string())).as_ptr()
    }

    pub fn array<V: Copy + Into<C>, C: Any>(&mut self, items: &[V]) -> Result<*const C> {
        Ok(self.value(collect(items.iter().map(|&item| item.into()))?).as_ptr())
    }
}

/// The body of a function that hands C a new `T` through `out`, or NULL on failure.
pub(crate) fn hand_over<T>(
    out: Option<&mut MaybeUninit<*mut T>>,
    name: &str,
    make: impl FnOnce(&mut Kept) -> Result<T>,
) -> queenside_status {
    guard(|| {
        let out = required(out, name)?.write(ptr::null_mut());
        let mut kept = Kept::default();
        *out = Box::into_raw(Box::new(Owned { value: make(&mut kept)?, kept })).cast();
        Ok(())
    })
}

/// Defines the function that frees what `hand_over` has made.
macro_rules! release {
    ($function:ident, $name:ident: $type:ty) => {
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $function($name: *mut $type) {
            if !$name.is_null() {
                // SAFETY: C gives back the box that `hand_over` gave up, and does not use it again.
                drop(unsafe { Box::from_raw($name.cast::<$crate::owned::Owned<$type>>()) });
            }
        }
    };
}
pub(crate) use release;

/// The core's result that was kept with a report.
///
/// Safety: `report` is null, or came from `hand_over` and is not freed during `'a`.
pub(crate) unsafe fn source<'a, T: 'a, V: Any>(report: *const T, name: &str) -> Result<&'a V> {
    // SAFETY: the caller vouches that this value begins an `Owned`.
    let Owned { kept, .. } = required(unsafe { report.cast::<Owned<T>>().as_ref() }, name)?;
    Ok(kept.0.iter().find_map(|value| value.downcast_ref()).expect("its maker has kept it"))
}
