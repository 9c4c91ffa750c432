//! The exit statuses.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    NoSolution = 1,
    BadInput = 2,
    GaveUp = 3,
    Interrupted = 130,
}
