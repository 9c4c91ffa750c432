//! How a queen's attacks move from row to row, when a row is one word.
//!
//! These restate [`Attacks`](crate::board::Attacks) as shifts, and the tests hold them to it.

/// The shifting walk is compiled once for each of these.
pub(super) trait Motion: Copy + Send + Sync + 'static {
    /// What a board must remember, beyond its three masks.
    type Memory: Copy + Default + Send + Sync;

    /// Whether to drop a board as soon as one of its free columns has no open square further down.
    const WATCHES_COLUMNS: bool = true;

    /// Moves the attacks along the two diagonals down by `gap` rows.
    #[inline(always)]
    fn slide(self, leftward: u64, rightward: u64, gap: u32) -> (u64, u64) {
        (leftward >> gap, rightward << gap)
    }

    /// The squares that leaps reach `gap` rows below the newest queen, and what to remember there.
    #[inline(always)]
    fn leap(self, memory: Self::Memory, _queen: u64, _gap: u32) -> (u64, Self::Memory) {
        (0, memory)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Sliding;

impl Motion for Sliding {
    type Memory = ();
    const WATCHES_COLUMNS: bool = false;
}

/// The diagonals of a torus of this size. Bit 0 must stand for column 0.
#[derive(Clone, Copy)]
pub(super) struct Wrapping(pub u32);

impl Motion for Wrapping {
    type Memory = ();

    #[inline(always)]
    fn slide(self, leftward: u64, rightward: u64, gap: u32) -> (u64, u64) {
        let (row, back) = (u64::MAX >> (u64::BITS - self.0), self.0 - gap);
        ((leftward >> gap | leftward << back) & row, (rightward << gap | rightward >> back) & row)
    }
}

/// Amazons remember the queen in the row just above, if the search placed one there.
#[derive(Clone, Copy)]
pub(super) struct Leaping;

impl Motion for Leaping {
    type Memory = u64;

    #[inline(always)]
    fn leap(self, above: u64, queen: u64, gap: u32) -> (u64, u64) {
        match gap {
            1 => (queen << 2 | queen >> 2 | above << 1 | above >> 1, queen),
            2 => (queen << 1 | queen >> 1, 0),
            _ => (0, 0),
        }
    }
}
