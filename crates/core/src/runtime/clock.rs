//! The clock. It measures and reports, and ends a call that has a time limit; it never chooses an
//! engine or a result.

pub(crate) use std::time::Instant;
