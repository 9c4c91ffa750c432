//! Which engine computes each class of units. The choice rests on the board and the instruction set
//! alone, and changes only the speed.

use super::Engine;
use crate::runtime::vector::VectorPath;

/// The prefix join's items and cells have room for no fuller colour.
const MOST_JOINED: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Route {
    /// The joins take several units at once, in tiles.
    Tiles,
    /// Each unit is computed strip by strip. The light colour's way comes first.
    Strips([ColourRoute; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColourRoute {
    Backtrack,
    PrefixJoin,
}

pub(super) fn route(engine: Engine, size: u32, odd_rows: u32, _path: VectorPath) -> Route {
    let light = 2 * odd_rows + size % 2;
    let queens = [light, size - light];
    let fastest = |queens: u32| match queens.pow(2) <= 7 * size + size / 2 {
        true => ColourRoute::PrefixJoin,
        false => ColourRoute::Backtrack,
    };
    match engine {
        Engine::Strips => Route::Strips([ColourRoute::Backtrack; 2]),
        _ if size < 23 => Route::Tiles,
        Engine::Joins if light.max(size - light) > MOST_JOINED => Route::Tiles,
        Engine::Joins => Route::Strips([ColourRoute::PrefixJoin; 2]),
        Engine::Auto => Route::Strips(queens.map(fastest)),
    }
}
