//! Looking inside units: which squares their solutions use, and which solution has a given number.
//!
//! A count needs only how many pairs each cell has. A survey names every pair, which costs a few
//! times as much, and still visits no solution. `lists` has the board's lists, `pairs` joins those
//! of one unit, `heat` credits the squares, and `pick` builds single solutions.

mod heat;
mod lists;
mod pairs;
mod pick;

pub(crate) use lists::Survey;
pub(crate) use pairs::Surveyor;
