//! What may stand for the column of each row.

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;

use super::{Puzzle, Solution};

/// What [`check`](crate::check) and [`rank`](crate::rank) take: a slice, an array or a vector of
/// columns, or a [`Solution`], which brings its puzzle along.
pub trait AsColumns {
    /// The column of each row, and the puzzle that they were found for, if they know it.
    fn as_columns(&self) -> (&[u32], Option<Puzzle>);
}

impl AsColumns for Solution {
    fn as_columns(&self) -> (&[u32], Option<Puzzle>) {
        (self.columns(), Some(self.puzzle()))
    }
}

impl AsColumns for [u32] {
    fn as_columns(&self) -> (&[u32], Option<Puzzle>) {
        (self, None)
    }
}

impl<const N: usize> AsColumns for [u32; N] {
    fn as_columns(&self) -> (&[u32], Option<Puzzle>) {
        (self, None)
    }
}

/// A generic argument is not dereferenced as a slice would be, so each pointer is named.
macro_rules! through_pointers {
    ($([$($generics:tt)*] $pointer:ty),*) => {$(
        impl<$($generics)*> AsColumns for $pointer {
            fn as_columns(&self) -> (&[u32], Option<Puzzle>) {
                (**self).as_columns()
            }
        }
    )*};
}

through_pointers!(
    [] Vec<u32>,
    [] Cow<'_, [u32]>,
    [T: AsColumns + ?Sized] &T,
    [T: AsColumns + ?Sized] &mut T,
    [T: AsColumns + ?Sized] Box<T>,
    [T: AsColumns + ?Sized] Rc<T>,
    [T: AsColumns + ?Sized] Arc<T>
);
