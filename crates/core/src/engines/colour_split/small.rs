//! Units of boards up to N = 12, whose lists are so short that preparing a tile would cost more
//! than joining it. The idea is that of `join`, with one word for a block.

use super::quarter::{Quarter, members};
use crate::units::{EVEN, Lines, ODD, Unit};

pub(super) const MAX_SIZE: u32 = 12;

const WIDTH: usize = MAX_SIZE as usize / 2;
const DIAGONALS: usize = 2 * MAX_SIZE as usize;
const SETS: usize = 1 << WIDTH;

/// A placement keeps its diagonals in the top bits, and its columns in the bottom `WIDTH` bits.
type SmallPlacement = u32;

/// Up to 64 members of a list on odd rows.
struct MemberBlock {
    first: usize,
    everyone: u64,
    /// For each diagonal, a bit is set for each member that takes it.
    takers: [u64; DIAGONALS],
}

impl MemberBlock {
    /// For each four diagonals, and each subset of them: the members that take none of it.
    #[inline(always)]
    fn tables(&self) -> [[u64; 16]; DIAGONALS / 4] {
        let mut tables = [[self.everyone; 16]; DIAGONALS / 4];
        for (table, four) in tables.iter_mut().zip(self.takers.as_chunks::<4>().0) {
            for (bit, takers) in four.iter().enumerate() {
                for subset in 0..1 << bit {
                    table[1 << bit | subset] = table[subset] & !takers;
                }
            }
        }
        tables
    }
}

fn diagonals(placement: SmallPlacement) -> u32 {
    placement >> (32 - DIAGONALS)
}

/// Every list of one quarter.
struct SmallLists {
    placements: Vec<SmallPlacement>,
    /// The list on the set of rows s runs from `starts[s]` to `starts[s + 1]`.
    starts: Vec<usize>,
}

impl SmallLists {
    /// Each list is an earlier one with a queen added on the lowest row.
    fn new(lines: Lines, quarter: &Quarter) -> Self {
        let (mut placements, mut starts) = (Vec::with_capacity(SETS * SETS), vec![0, 1]);
        placements.push(0);
        for rows in 1..=lines.all(quarter.row_parity) as usize {
            let row = rows.ilog2() as usize;
            let above = starts[rows ^ 1 << row]..starts[(rows ^ 1 << row) + 1];
            let end = placements.len();
            placements.resize(end + above.len() * WIDTH, 0);
            let (earlier, later) = placements.split_at_mut(end);
            let mut found = 0;
            for column in members(quarter.open[row]) {
                let [sum, difference] = quarter.diagonals[row][column];
                let queen = 1 << (sum - 32) | 1 << (difference - 32) | 1 << column;
                for &placement in &earlier[above.clone()] {
                    later[found] = placement | queen;
                    found += usize::from(placement & queen == 0);
                }
            }
            placements.truncate(end + found);
            starts.push(end + found);
        }
        Self { placements, starts }
    }

    fn on(&self, rows: u32) -> &[SmallPlacement] {
        &self.placements[self.starts[rows as usize]..self.starts[rows as usize + 1]]
    }

    /// Cuts the list on each set of rows into blocks.
    fn blocks(&self) -> Vec<Vec<MemberBlock>> {
        let block = |first: usize, end: usize| {
            let placements = &self.placements[first..end.min(first + 64)];
            let mut takers = [0; DIAGONALS];
            for (i, &placement) in placements.iter().enumerate() {
                members(diagonals(placement)).for_each(|bit| takers[bit] |= 1 << i);
            }
            MemberBlock { first, everyone: u64::MAX >> (64 - placements.len()), takers }
        };
        let of_list = |at: &[usize]| (at[0]..at[1]).step_by(64).map(|i| block(i, at[1])).collect();
        self.starts.windows(2).map(of_list).collect()
    }
}

/// The lists of one colour.
struct Colour {
    /// Its lists on even rows come first, then those on odd rows.
    lists: [SmallLists; 2],
    blocks: Vec<Vec<MemberBlock>>,
    /// The column parity of its queens on even rows.
    parity: usize,
    /// For each parity, this mask turns its sets of lines into those of the light queens, and back.
    flips: [u32; 2],
}

impl Colour {
    /// Visits the pairs on the unit's rows, as light column sets: that of the item, which is one
    /// of the set bits of `wanted`, and that of its partner.
    #[inline(always)]
    fn for_pairs(&self, unit: Unit, wanted: u64, mut visit: impl FnMut(usize, usize)) {
        let columns = |of: SmallPlacement, parity: usize| (of ^ self.flips[parity]) as usize % SETS;
        let mut items = [0; 256];
        let mut count = 0;
        for &item in self.lists[EVEN].on(unit.rows[EVEN] ^ self.flips[EVEN]) {
            items[count] = item;
            count += (wanted >> columns(item, self.parity) & 1) as usize;
        }
        for block in &self.blocks[(unit.rows[ODD] ^ self.flips[ODD]) as usize] {
            let partners = &self.lists[ODD].placements[block.first..];
            let tables = block.tables();
            for &item in &items[..count] {
                let mut spared = u64::MAX;
                for (i, table) in tables.iter().enumerate() {
                    spared &= table[(diagonals(item) >> (4 * i)) as usize % 16];
                }
                while spared != 0 {
                    let partner = partners[spared.trailing_zeros() as usize];
                    visit(columns(item, self.parity), columns(partner, self.parity ^ 1));
                    spared &= spared - 1;
                }
            }
        }
    }
}

/// All the lists of a small board.
pub(super) struct Small {
    lines: Lines,
    /// The light colour comes first.
    colours: [Colour; 2],
    /// This is the rank of each light column set, for each parity.
    ranks: [[u32; SETS]; 2],
}

impl Small {
    pub fn new(lines: Lines, quarters: &[[Quarter; 2]; 2]) -> Self {
        let colours = [EVEN, ODD].map(|parity| {
            let lists =
                [EVEN, ODD].map(|rows| SmallLists::new(lines, &quarters[rows][rows ^ parity]));
            let flips = [EVEN, ODD].map(|of| if parity == EVEN { 0 } else { lines.all(of) });
            Colour { blocks: lists[ODD].blocks(), lists, parity, flips }
        });
        let rank = |set: usize, parity| lines.rank(set as u32 & lines.all(parity), parity);
        let ranks = [EVEN, ODD].map(|parity| std::array::from_fn(|set| rank(set, parity)));
        Self { lines, colours, ranks }
    }

    pub fn value(&self, unit: Unit) -> u64 {
        let light_queens = unit.rows[EVEN].count_ones() + unit.rows[ODD].count_ones();
        let parity = if 2 * light_queens >= self.lines.size { EVEN } else { ODD };
        let (fuller, emptier) = (&self.colours[parity], &self.colours[parity ^ 1]);
        let (own_ranks, other_ranks) = (&self.ranks[parity], &self.ranks[parity ^ 1]);
        let limit = unit.rows[EVEN];
        let kept = own_ranks.iter().rev().fold(0, |all, &rank| all << 1 | u64::from(rank <= limit));

        // The fuller colour has few pairs, so it goes first and says which columns are worth trying.
        // Cells and lists fit their types on the empty boards, which the tests count in full, and
        // constraints only thin them.
        let mut cells = [[0_u16; SETS]; SETS];
        let mut reached = 0;
        fuller.for_pairs(unit, kept, |own, other| {
            let top = own_ranks[own].max(other_ranks[other]);
            cells[own][other] +=
                u16::from(top <= limit) + u16::from(top < limit && self.lines.symmetric);
            reached |= u64::from(top <= limit) << other;
        });
        let mut sum = 0;
        emptier.for_pairs(unit, reached, |other, own| sum += u64::from(cells[own][other]));
        sum * u64::from(unit.weight)
    }
}
