//! Pairing two sets of lines, such as the regions with the rows, one to one.
//!
//! A solution is such a pairing. So if there is none the board is dead, and a pair that is in none
//! can be crossed out (Régin, 1994). That covers the last square of a line, a region that lies in
//! one row, and any k regions that lie in k rows.

use crate::engines::bits::bits;

const MOST_LINES: usize = 64;

/// One pairing of left lines with right ones. It is kept from board to board, since a small
/// change of the board breaks few of its pairs.
#[derive(Clone)]
pub(crate) struct Pairing {
    /// The left line that each right line is paired with.
    partners: [u8; MOST_LINES],
}

impl Default for Pairing {
    fn default() -> Self {
        Self { partners: std::array::from_fn(|line| line as u8) }
    }
}

impl Pairing {
    /// Bit j of `options[i]` is set if left line i may go with right line j. This clears the bits
    /// that are in no pairing, or else fails with some left lines that have too few options.
    pub fn narrow(&mut self, options: &mut [u64]) -> Result<(), u64> {
        let (mut vacant, mut unpaired, mut undecided) = (0, 0, 0);
        for (right, &left) in self.partners[..options.len()].iter().enumerate() {
            let own = options[usize::from(left)];
            let is_broken = !own >> right & 1;
            vacant |= is_broken << right;
            unpaired |= is_broken << left;
            undecided |= u64::from(own != 1 << right) << right;
        }
        while unpaired != 0 {
            let (left, mut seen) = (unpaired.trailing_zeros() as usize, 0);
            if !self.augment(options, left, &mut vacant, &mut seen) {
                let crowded = bits(seen).fold(1 << left, |all, at| all | 1 << self.partners[at]);
                // The partners must remain a permutation for the next board.
                for (right, left) in bits(vacant).zip(bits(unpaired)) {
                    self.partners[right] = left as u8;
                }
                return Err(crowded);
            }
            unpaired &= unpaired - 1;
        }
        let mut cycles = Cycles { partners: &self.partners, options, unseen: undecided, path: 0 };
        while cycles.unseen != 0 {
            cycles.visit(cycles.unseen.trailing_zeros() as usize);
        }
        Ok(())
    }

    /// Gives `left` a partner, moving other lines on to further options of theirs if need be.
    fn augment(&mut self, options: &[u64], left: usize, vacant: &mut u64, seen: &mut u64) -> bool {
        if let Some(right) = bits(options[left] & *vacant).next() {
            *vacant ^= 1 << right;
            self.partners[right] = left as u8;
            return true;
        }
        let fresh = options[left] & !*seen;
        *seen |= fresh;
        for right in bits(fresh) {
            if self.augment(options, self.partners[right].into(), vacant, seen) {
                self.partners[right] = left as u8;
                return true;
            }
        }
        false
    }
}

/// A line can change its partner only if others change theirs in a cycle. This finds the groups
/// of right lines that cycles join, as Tarjan's algorithm does, with sets in place of numbers.
struct Cycles<'a> {
    partners: &'a [u8; MOST_LINES],
    options: &'a mut [u64],
    unseen: u64,
    /// These lines have been seen, and their group is not yet complete.
    path: u64,
}

impl Cycles<'_> {
    /// Returns the lines that can be reached from `right`, or none once its group is complete.
    fn visit(&mut self, right: usize) -> u64 {
        let (earlier, own) = (self.path, self.options[usize::from(self.partners[right])]);
        self.path |= 1 << right;
        self.unseen &= !(1 << right);
        let mut reached = own;
        while own & self.unseen != 0 {
            reached |= self.visit((own & self.unseen).trailing_zeros() as usize);
        }
        if reached & earlier != 0 {
            return reached;
        }
        let group = std::mem::replace(&mut self.path, earlier) & !earlier;
        for member in bits(group) {
            self.options[usize::from(self.partners[member])] &= group;
        }
        0
    }
}
