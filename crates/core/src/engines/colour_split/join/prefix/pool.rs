//! Lists that are thinned by one queen at a time, a vector of entries at once.

use crate::runtime::vector::{MAX_HALVES, Vector};
use crate::runtime::{Result, memory};

/// Groups begin at multiples of this, which is the halves of a narrow vector.
const ALIGNMENT: usize = 8;

/// An entry is the low and the high half of its diagonals, and a tag. This one pads a group: it
/// takes every diagonal, so the next queen drops it.
const PADDING: [u32; 3] = [u32::MAX, u32::MAX, 0];

/// Entries in groups, with a plane for each of their three halves.
#[derive(Default)]
pub(super) struct Pool {
    pub planes: [Vec<u32>; 3],
    /// Each group ends at one of these, and the next begins there.
    pub ends: Vec<u32>,
}

/// What thinning keeps of the entries that it spares.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    Everything,
    /// Only their tags are kept, and each group is padded to an even number.
    Tags,
}

impl Pool {
    pub fn len(&self) -> usize {
        self.ends.last().map_or(0, |&end| end as usize)
    }

    pub fn diagonals(&self, entry: usize) -> u64 {
        u64::from(self.planes[0][entry]) | u64::from(self.planes[1][entry]) << 32
    }

    /// Appends a group of up to `most` entries, each given as its diagonals and its tag.
    pub fn add_group(
        &mut self,
        most: usize,
        entries: impl Iterator<Item = (u64, u32)>,
    ) -> Result<()> {
        let mut end = self.len();
        self.make_room(end + most + ALIGNMENT)?;
        let [low, high, tags] = self.planes.each_mut().map(|plane| &mut plane[..end + most]);
        for (diagonals, tag) in entries {
            (low[end], high[end], tags[end]) = (diagonals as u32, (diagonals >> 32) as u32, tag);
            end += 1;
        }
        for (plane, padding) in self.planes.iter_mut().zip(PADDING) {
            plane[end..][..ALIGNMENT].fill(padding);
        }
        memory::push(&mut self.ends, end.next_multiple_of(ALIGNMENT) as u32)
    }

    fn make_room(&mut self, length: usize) -> Result<()> {
        self.planes.iter_mut().try_for_each(|plane| memory::grow(plane, 0, length + MAX_HALVES))
    }

    /// Becomes the entries of `all` that have none of these diagonals, and no bit of `tag`.
    pub fn thin<V: Vector>(
        &mut self,
        all: &Self,
        diagonals: u64,
        tag: u32,
        keep: Keep,
    ) -> Result<()> {
        self.make_room(all.len())?;
        self.ends.clear();
        memory::grow(&mut self.ends, 0, all.ends.len())?;
        let closed = [diagonals as u32, (diagonals >> 32) as u32, tag];
        V::run(
            #[inline(always)]
            || match keep {
                Keep::Everything => self.copy_spared::<V::Narrow>(all, closed, 0, ALIGNMENT),
                Keep::Tags => self.copy_spared::<V::Narrow>(all, [closed[0], closed[1], 0], 2, 2),
            },
        );
        Ok(())
    }

    #[inline(always)]
    fn copy_spared<V: Vector>(
        &mut self,
        all: &Self,
        closed: [u32; 3],
        first_plane: usize,
        alignment: usize,
    ) {
        let (room, length) = (self.planes[0].len(), all.planes[0].len());
        let [a, b, c] = &mut self.planes;
        let into = [&mut a[..room], &mut b[..room], &mut c[..room]];
        let from = [&all.planes[0][..length], &all.planes[1][..length], &all.planes[2][..length]];
        let (mut entry, mut kept) = (0, 0);
        for (&end, own_end) in all.ends.iter().zip(&mut self.ends) {
            while entry < end as usize {
                let (mut halves, mut clashes) = ([V::splat(0); 3], V::splat(0));
                for plane in 0..3 {
                    halves[plane] = V::load_halves(from[plane][entry..].first_chunk().expect(ROOM));
                    clashes = clashes | halves[plane] & V::splat_half(closed[plane]);
                }
                let (spared, count) = clashes.choose(true);
                for plane in first_plane..3 {
                    halves[plane]
                        .store_chosen(spared, into[plane][kept..].first_chunk_mut().expect(ROOM));
                }
                (entry, kept) = (entry + ALIGNMENT, kept + count);
            }
            for plane in first_plane..3 {
                into[plane][kept..][..alignment].fill(PADDING[plane]);
            }
            kept = kept.next_multiple_of(alignment);
            *own_end = kept as u32;
        }
    }
}

const ROOM: &str = "a plane has room for a vector past its last group";
