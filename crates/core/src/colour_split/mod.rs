//! Counting without visiting solutions.

mod scheme;

pub(crate) use scheme::{Lines, Scheme};
