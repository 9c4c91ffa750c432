//! The exit statuses. Of several, a command gives the highest.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Done = 0,
    NoSolution = 1,
    BadInput = 2,
    GaveUp = 3,
    Interrupted = 130,
}
