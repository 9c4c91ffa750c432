//! Looking inside units: which squares their solutions use, and which solution has a given number.
//!
//! A count needs only how many pairs each cell has. A survey also tells which queens they have, at
//! a few times the cost, and still visits no solution. `pairs` joins the lists of one unit:
//! the fuller colour pair by pair, and the emptier one in `lanes`.
//! `heat` credits the squares, and `pick` builds single solutions.

mod heat;
mod lanes;
mod pairs;
mod pick;
mod side;
#[cfg(test)]
mod tests;

pub(crate) use pairs::Surveyor;
