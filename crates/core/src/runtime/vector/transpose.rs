//! Turning 64 x 64 bits about their diagonal, in every word of a vector at once.

use super::operations::Vector;

/// Makes bit j of each word of `rows[i]` bit i of that word of `source(j)`. The
/// rows before `first_wanted` may be left unfinished.
#[inline(always)]
pub(crate) fn transpose<V: Vector>(
    mut source: impl FnMut(usize) -> V,
    rows: &mut [V; 64],
    first_wanted: usize,
) {
    // Bytes first and then the bits within them, eight rows at a time so as to stay in registers.
    for first in 0..8 {
        let mut eight = [V::splat(0); 8];
        for (i, row) in eight.iter_mut().enumerate() {
            *row = source(first + 8 * i);
        }
        transpose_eight::<V, 8>(&mut eight);
        for i in 0..8 {
            rows[first + 8 * i] = eight[i];
        }
    }
    for eight in &mut rows.as_chunks_mut().0[first_wanted / 8..] {
        transpose_eight::<V, 1>(eight);
    }
}

/// Transposes 8 x 8 fields of `FIELD` bits, by swapping quadrants at three scales.
#[inline(always)]
fn transpose_eight<V: Vector, const FIELD: u32>(rows: &mut [V; 8]) {
    swap_quadrants(rows, [0, 1, 2, 3], 4, 4 * FIELD);
    swap_quadrants(rows, [0, 1, 4, 5], 2, 2 * FIELD);
    swap_quadrants(rows, [0, 2, 4, 6], 1, FIELD);
}

#[inline(always)]
fn swap_quadrants<V: Vector>(rows: &mut [V; 8], uppers: [usize; 4], apart: usize, bits: u32) {
    let low_fields = V::splat(u64::MAX / ((1 << bits) + 1));
    for upper in uppers {
        let change = (rows[upper].shifted_down(bits) ^ rows[upper + apart]) & low_fields;
        rows[upper] = rows[upper] ^ change.shifted_up(bits);
        rows[upper + apart] = rows[upper + apart] ^ change;
    }
}
