//! Drawing regions round the queens of a solution, so that it stays the only one.
//!
//! Each region starts as its queen's square, and takes one neighbouring square at a time, unless a
//! queen on that square would give a second solution. Where no region can take any of the squares
//! left, one does so anyway, and each rival solution then loses one of its other squares.

use crate::board::{Puzzle, Square, queens_of};
use crate::engines::search::regions::RegionSearch;
use crate::runtime::{Random, Result, Watch};

/// A region of one or two squares gives its queen away, so such regions grow first and shrink last.
const FEWEST_SQUARES: usize = 3;
/// From this size on, a map with a region of one square is drawn again.
const SMALLEST_WITHOUT_LONE_SQUARES: usize = 6;

/// Returns `None` if queens cannot stand apart on a board of this size.
pub(super) fn draw(
    empty: Puzzle,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Option<Puzzle>> {
    let size = empty.size() as usize;
    // With a region for each row, the rules ask only that no two queens touch.
    let by_rows = empty.clone().with_regions(empty.squares().map(|square| square.row))?;
    loop {
        let solution = RegionSearch::of(&by_rows).seed(Some(random.next())).next(watch)?;
        let Some(solution) = solution else { return Ok(None) };
        let mut map = RegionMap::new(&solution, random);
        // A map can be caught in a cycle of gains and losses, and is then given up.
        for _ in 0..=size * size {
            while map.grow(random, watch)? {}
            if size >= SMALLEST_WITHOUT_LONE_SQUARES
                && map.regions.iter().any(|region| region.squares.len() == 1)
            {
                break;
            }
            if let Some(labels) = map.labels() {
                return empty.with_regions(labels).map(Some);
            }
            map.force(random, watch)?;
        }
    }
}

/// Squares are numbered row by row, and each region has the number of its queen's row.
struct RegionMap {
    size: usize,
    owners: Vec<Option<usize>>,
    regions: Vec<Region>,
    /// For each square, a bit for each region that cannot take it as things stand.
    refused: Vec<u64>,
}

struct Region {
    /// The queen's square comes first, and the newest last.
    squares: Vec<usize>,
    /// How readily it grows, which varies the sizes.
    appetite: usize,
    /// Whether it grows at its newest square, into a winding strip, or anywhere, into a patch.
    is_winding: bool,
}

impl RegionMap {
    fn new(solution: &[u32], random: &mut Random) -> Self {
        let size = solution.len();
        let (owners, refused) = (vec![None; size * size], vec![0; size * size]);
        let mut map = Self { size, owners, regions: Vec::new(), refused };
        for queen in queens_of(solution) {
            let (appetite, is_winding) = (1 + random.below(4), random.below(3) == 0);
            map.regions.push(Region { squares: Vec::new(), appetite, is_winding });
            map.give(map.number(queen), queen.row as usize);
        }
        map
    }

    /// The region of each square once all have one, numbered as they are met so that the numbers
    /// tell nothing of the queens.
    fn labels(&self) -> Option<Vec<u32>> {
        let first_square = |region: usize| self.regions[region].squares.iter().min().copied();
        self.owners.iter().map(|&owner| Some(first_square(owner?)? as u32)).collect()
    }

    fn number(&self, square: Square) -> usize {
        square.row as usize * self.size + square.column as usize
    }

    fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> + use<> {
        let (size, row, column) = (self.size, square / self.size, square % self.size);
        let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        [(above, column), (row, left), (row, column + 1), (row + 1, column)]
            .into_iter()
            .filter(move |&(row, column)| row < size && column < size)
            .map(move |(row, column)| row * size + column)
    }

    fn give(&mut self, square: usize, region: usize) {
        self.owners[square] = Some(region);
        self.regions[region].squares.push(square);
    }

    /// Picks a free square and a region beside it that has not been refused it.
    fn pick(&self, random: &mut Random) -> Option<(usize, usize)> {
        let mut offers = vec![Vec::new(); self.size];
        for square in (0..self.owners.len()).filter(|&square| self.owners[square].is_none()) {
            for region in self.neighbours(square).filter_map(|beside| self.owners[beside]) {
                if self.refused[square] >> region & 1 == 0 {
                    offers[region].push(square);
                }
            }
        }
        let able = || (0..self.size).filter(|&region| !offers[region].is_empty());
        let mut tickets: Vec<usize> =
            able().filter(|&region| self.regions[region].squares.len() < FEWEST_SQUARES).collect();
        if tickets.is_empty() {
            tickets
                .extend(able().flat_map(|at| std::iter::repeat_n(at, self.regions[at].appetite)));
        }
        let region = *tickets.get(random.below(tickets.len()))?;
        let (Region { squares, is_winding, .. }, offers) = (&self.regions[region], &offers[region]);
        let at_tip = self.neighbours(squares[squares.len() - 1]).filter(|at| offers.contains(at));
        let at_tip: Vec<usize> = at_tip.filter(|_| *is_winding).collect();
        let choices = if at_tip.is_empty() { offers } else { &at_tip };
        Some((choices[random.below(choices.len())], region))
    }

    /// A solution with a queen on `square`, in which the squares of no region are blocked.
    fn rival(&self, square: usize, watch: &mut Watch) -> Result<Option<Vec<u32>>> {
        let labels: Vec<u32> = self.owners.iter().map(|owner| owner.unwrap_or(0) as u32).collect();
        let owned = |row: &[Option<usize>]| {
            row.iter().rfold(0, |all, owner| all << 1 | u64::from(owner.is_some()))
        };
        let mut board: Vec<u64> = self.owners.chunks(self.size).map(owned).collect();
        board[square / self.size] = 1 << (square % self.size);
        let mut search = RegionSearch::new(self.size, &labels);
        search.start(&board);
        search.next(watch)
    }

    /// Tries one more square, and returns false if none is left to try.
    fn grow(&mut self, random: &mut Random, watch: &mut Watch) -> Result<bool> {
        let Some((square, region)) = self.pick(random) else { return Ok(false) };
        self.owners[square] = Some(region);
        if self.rival(square, watch)?.is_none() {
            self.give(square, region);
        } else {
            self.owners[square] = None;
            self.refused[square] |= 1 << region;
        }
        Ok(true)
    }

    /// Gives away a square that was refused, and frees others until no rival is left.
    fn force(&mut self, random: &mut Random, watch: &mut Watch) -> Result<()> {
        self.refused.fill(0);
        let (square, region) = self.pick(random).expect("some free square lies beside a region");
        self.give(square, region);
        while let Some(rival) = self.rival(square, watch)? {
            let others =
                queens_of(&rival).map(|queen| self.number(queen)).filter(|&at| at != square);
            let cuts = others.filter_map(|at| self.cut(at)).map(|cut| (random.next(), cut));
            let (_, (region, kept)) = cuts
                .min_by_key(|(tie_break, (region, kept))| {
                    let lost = self.regions[*region].squares.len() - kept.len();
                    (kept.len() < FEWEST_SQUARES, lost, *tie_break)
                })
                .expect("two solutions differ in two rows at least");
            for at in std::mem::take(&mut self.regions[region].squares) {
                self.owners[at] = None;
            }
            kept.into_iter().for_each(|at| self.give(at, region));
            if self.owners[square].is_none() {
                break;
            }
        }
        Ok(())
    }

    /// The region of a square, and what would stay joined to its queen without that square. A
    /// queen's own square cannot be cut.
    fn cut(&self, square: usize) -> Option<(usize, Vec<usize>)> {
        let region = self.owners[square]?;
        let queen = Some(self.regions[region].squares[0]).filter(|&queen| queen != square)?;
        let (mut kept, mut visited) = (vec![queen], 0);
        while let Some(&next) = kept.get(visited) {
            visited += 1;
            for beside in self.neighbours(next) {
                if beside != square
                    && self.owners[beside] == Some(region)
                    && !kept.contains(&beside)
                {
                    kept.push(beside);
                }
            }
        }
        Some((region, kept))
    }
}
