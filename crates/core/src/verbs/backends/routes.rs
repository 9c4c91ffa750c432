//! Which engine computes each class of units. The choice rests on the board and the instruction set
//! alone, and changes only the speed.

use self::ColourRoute::{Backtrack, PrefixJoin};
use super::Engine;
use crate::runtime::vector::{Instructions, VectorPath};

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

/// The thresholds were measured with AVX2 and with AVX-512. They are a size higher with
/// NEON, on which nothing was timed. Without vectors, backtracking is some twenty times slower, and
/// never wins.
pub(super) fn route(engine: Engine, size: u32, odd_rows: u32, path: VectorPath) -> Route {
    let light = 2 * odd_rows + size % 2;
    let (queens, fuller) = ([light, size - light], light.max(size - light));
    // Pairs are common while a colour takes no more than half of the even columns.
    let is_dense = |queens: u32| 2 * queens.div_ceil(2) <= size.div_ceil(2);
    let faster = |queens| if is_dense(queens) { PrefixJoin } else { Backtrack };
    let tiles_win = match path.instructions() {
        #[cfg(target_arch = "x86_64")]
        Instructions::Avx2 | Instructions::Avx512 => size < 22 || size == 22 && fuller < 16,
        Instructions::Portable => size < 24 || !is_dense(fuller),
        #[allow(unreachable_patterns, reason = "some targets have no other instructions")]
        _ => size < 24,
    };
    match engine {
        Engine::Strips => Route::Strips([Backtrack; 2]),
        Engine::Auto | Engine::Joins if tiles_win => Route::Tiles,
        Engine::Auto => Route::Strips(queens.map(faster)),
        Engine::Joins if size >= 26 && fuller <= MOST_JOINED || is_dense(fuller) => {
            Route::Strips([PrefixJoin; 2])
        }
        Engine::Joins => Route::Tiles,
    }
}
