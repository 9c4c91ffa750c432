//! A solution under the board's eight symmetries.

use std::mem::MaybeUninit;

use crate::arguments::{array, collect};
use crate::choices;
use crate::puzzle::{board_or_empty, queenside_puzzle};
use crate::report::Report;
use crate::status::queenside_status;

/// Report: the images of a solution. Each is the column of each of `size` rows.
#[repr(C)]
pub struct queenside_images {
    /// N, the number of rows.
    pub size: usize,
    /// The solution, its three clockwise turns, and then the mirror image of each of the four.
    pub images: [*const u32; 8],
    /// The smallest of them, which stands for their class.
    pub canonical: *const u32,
    /// The strongest `queenside_symmetry` that the solution has.
    pub symmetry: i32,
}

/// Turns and mirrors a solution of `puzzle`. NULL stands for the empty board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_images_new(
    puzzle: Option<&queenside_puzzle>,
    columns: *const u32,
    size: usize,
    images: Option<&mut MaybeUninit<*mut queenside_images>>,
) -> queenside_status {
    Report::hand_over(images, "images", || {
        // SAFETY: C passes an array with its length.
        let columns = unsafe { array(columns, size, "columns") }?;
        let solution = board_or_empty(puzzle, size)?.solution(collect(columns.iter().copied())?)?;
        let (images, canonical) = (solution.images(), solution.canonical());
        let fields = queenside_images {
            size,
            images: images.each_ref().map(|image| image.columns().as_ptr()),
            canonical: canonical.columns().as_ptr(),
            symmetry: choices::number_of_symmetry(solution.symmetry()),
        };
        Ok(Report::new(fields, (images, canonical)))
    })
}

/// Releases images.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_images_free(images: *mut queenside_images) {
    // SAFETY: C gives back what `queenside_images_new` handed over.
    unsafe { Report::free(images) }
}
