//! A puzzle's groups and attacks as sets of squares, and the notes that a solver keeps on them.

use super::square_set::SquareSet;
use crate::board::{Family, Puzzle, Rules, Square, SquareGroup};
use crate::engines::bits::bits;

/// In the order of their discriminants, which is the order in which a person looks at them.
const FAMILIES: [Family; 5] =
    [Family::Region, Family::Row, Family::Column, Family::Rising, Family::Falling];

pub(super) struct Grouping<const WORDS: usize> {
    pub size: usize,
    /// The families that these rules have.
    pub families: &'static [Family],
    /// The squares of each group, by family. Without regions, each region is empty.
    members: [Vec<SquareSet<WORDS>>; FAMILIES.len()],
    /// The group that each square has in each family.
    indices: Vec<[u8; FAMILIES.len()]>,
    /// Each square with all that it attacks, but for its region, which may change.
    reach: Vec<SquareSet<WORDS>>,
    unblocked: SquareSet<WORDS>,
    fixed: Vec<usize>,
}

/// What is known so far.
#[derive(Clone, Copy)]
pub(super) struct Notes<const WORDS: usize> {
    /// The open squares and the queens.
    pub possible: SquareSet<WORDS>,
    /// A bit for each group of each family that has no queen yet.
    unfilled: [u64; FAMILIES.len()],
}

impl<const WORDS: usize> Notes<WORDS> {
    pub fn unfilled(&self) -> impl Iterator<Item = SquareGroup> + use<WORDS> {
        FAMILIES.into_iter().zip(self.unfilled).flat_map(|(family, all)| groups(family, all))
    }

    pub fn is_filled(&self, group: SquareGroup) -> bool {
        self.unfilled[group.family as usize] >> group.index & 1 == 0
    }

    pub fn is_solved(&self) -> bool {
        self.unfilled[Family::Row as usize] == 0
    }

    pub fn cross(&mut self, squares: SquareSet<WORDS>) {
        self.possible = self.possible - squares;
    }
}

/// The groups of a family whose bits are set.
pub(super) fn groups(family: Family, indices: u64) -> impl Iterator<Item = SquareGroup> {
    bits(indices).map(move |index| SquareGroup { family, index: index as u32 })
}

impl<const WORDS: usize> Grouping<WORDS> {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (size, attacks) = (puzzle.size() as usize, puzzle.attacks());
        let (families, attacking_lines) = match puzzle.rules() {
            Rules::Classic | Rules::Amazon => (&FAMILIES[1..3], 4),
            Rules::Toroidal => (&FAMILIES[1..], 4),
            Rules::Regions => (&FAMILIES[..3], 2),
        };
        let mut this = Self {
            size,
            families,
            members: FAMILIES.map(|_| vec![SquareSet::EMPTY; size]),
            indices: Vec::with_capacity(size * size),
            reach: Vec::with_capacity(size * size),
            unblocked: SquareSet::EMPTY,
            fixed: Vec::new(),
        };
        this.fixed = puzzle.queens().iter().map(|&queen| this.number(queen)).collect();
        let mut lines = vec![[SquareSet::EMPTY; 4]; 2 * size];
        for (number, square) in puzzle.squares().enumerate() {
            let through = attacks.lines(square);
            (0..4).for_each(|way| lines[through[way] as usize][way].insert(number));
            let [row, column, rising, falling] = through;
            let region = puzzle.regions().get(number).copied().unwrap_or(0);
            let indices = [region, row, column, rising, falling];
            for &family in families {
                this.members[family as usize][indices[family as usize] as usize].insert(number);
            }
            this.indices.push(indices.map(|index| index as u8));
            if !puzzle.is_blocked(square) {
                this.unblocked.insert(number);
            }
        }
        for square in puzzle.squares() {
            let through = attacks.lines(square).into_iter().enumerate().take(attacking_lines);
            let mut reach =
                through.fold(SquareSet::EMPTY, |all, (way, line)| all | lines[line as usize][way]);
            attacks.leaps_from(square).for_each(|landing| reach.insert(this.number(landing)));
            this.reach.push(reach);
        }
        this
    }

    /// The notes before any step. A fixed queen that cannot stay leaves her row with no open square.
    pub fn start(&self) -> Notes<WORDS> {
        let mut notes = Notes { possible: self.unblocked, unfilled: [0; FAMILIES.len()] };
        for &family in self.families {
            notes.unfilled[family as usize] = ((1_u128 << self.size) - 1) as u64;
        }
        self.fixed.iter().for_each(|&queen| notes.cross(self.attacked(queen)));
        for &queen in &self.fixed {
            if notes.possible.contains(queen) {
                self.place(&mut notes, queen);
            }
        }
        notes
    }

    pub fn number(&self, square: Square) -> usize {
        square.row as usize * self.size + square.column as usize
    }

    pub fn square(&self, number: usize) -> Square {
        Square::new((number / self.size) as u32, (number % self.size) as u32)
    }

    pub fn group_of(&self, square: usize, family: Family) -> SquareGroup {
        SquareGroup { family, index: self.indices[square][family as usize].into() }
    }

    pub fn members(&self, group: SquareGroup) -> SquareSet<WORDS> {
        self.members[group.family as usize][group.index as usize]
    }

    /// The open squares of a group, or its queen.
    pub fn open(&self, notes: &Notes<WORDS>, group: SquareGroup) -> SquareSet<WORDS> {
        notes.possible & self.members(group)
    }

    pub fn attacked(&self, square: usize) -> SquareSet<WORDS> {
        let mut attacked = self.reach[square] | self.members(self.group_of(square, Family::Region));
        attacked.remove(square);
        attacked
    }

    pub fn place(&self, notes: &mut Notes<WORDS>, queen: usize) {
        notes.cross(self.attacked(queen));
        for &family in self.families {
            notes.unfilled[family as usize] &= !(1 << self.group_of(queen, family).index);
        }
    }

    pub fn move_to_region(&mut self, square: usize, region: u32) {
        let regions = &mut self.members[Family::Region as usize];
        let owner = &mut self.indices[square][Family::Region as usize];
        regions[usize::from(*owner)].remove(square);
        regions[region as usize].insert(square);
        *owner = region as u8;
    }
}
