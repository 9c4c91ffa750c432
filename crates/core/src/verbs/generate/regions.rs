//! Drawing regions round the queens of a solution, so that a person can reason it out.
//!
//! One region starts as the whole board, but for the other queens, whose squares are a region each.
//! Those take squares from it, the smallest first, as long as the steps still solve the puzzle. So
//! the map is a whole puzzle at all times, and each square is offered to each region only once.

use crate::board::{Difficulty, Puzzle, Square, queens_of};
use crate::engines::search::reasoning::{Reasoner, reasoner};
use crate::engines::search::regions::RegionSearch;
use crate::runtime::{Random, Result, Watch};

/// A region of one or two squares gives its queen away, so such regions grow first.
const FEWEST_SQUARES: usize = 3;
/// From this size on, a map with a region of one square, or of half the board, is given up.
const SMALLEST_FAIR_BOARD: usize = 6;
/// Past this size, hard steps are too slow to try for every square.
const LARGEST_GROWN_HARD: usize = 16;

/// Draws regions on `board`, whose fixed queens are of `solution`. The puzzle is no harder than
/// `ceiling`, and most often that hard. Returns `None` if the map came out badly.
pub(super) fn draw(
    board: Puzzle,
    solution: &[u32],
    ceiling: Difficulty,
    random: &mut Random,
    watch: &mut Watch,
) -> Result<Option<Puzzle>> {
    let size = solution.len();
    let mut map = RegionMap::new(&board, solution, random)?;
    let quick = if size <= LARGEST_GROWN_HARD { Difficulty::Hard } else { Difficulty::Medium };
    while map.grow(ceiling.min(quick), random, watch)?.is_some() {
        let is_stunted = |region: &Region| region.squares.len() == 1 && region.offers.is_empty();
        if size >= SMALLEST_FAIR_BOARD && map.regions.iter().any(is_stunted) {
            return Ok(None);
        }
    }
    if ceiling > quick {
        // Slower steps are let in last, and the map grows only until it needs one.
        (0..size).for_each(|region| map.offer_again(region));
        while map.grow(ceiling, random, watch)?.is_some_and(|grade| grade != ceiling) {}
    }
    let left_over = map.owners.iter().filter(|&&owner| owner == map.background).count();
    if size >= SMALLEST_FAIR_BOARD && (left_over == 1 || 2 * left_over > size * size) {
        return Ok(None);
    }
    // Regions are numbered as they are met, so that the numbers tell nothing of the queens.
    let firsts: Vec<_> = (0..size).map(|at| map.owners.iter().position(|&own| own == at)).collect();
    let labels = map.owners.iter().filter_map(|&owner| Some(firsts[owner]? as u32));
    board.with_regions(labels).map(Some)
}

/// Squares are numbered row by row, and each region has the number of its queen's row.
struct RegionMap {
    size: usize,
    owners: Vec<usize>,
    /// The region that the others take from, and the square of its queen.
    background: usize,
    anchor: usize,
    regions: Vec<Region>,
    reasoner: Box<dyn Reasoner>,
    /// The squares of each row that the fixed queens leave to a search.
    open_rows: Vec<u64>,
}

struct Region {
    squares: Vec<usize>,
    /// The squares beside it that it has yet to try, with the newest last.
    offers: Vec<usize>,
    /// Its share of the board, which varies the sizes.
    appetite: usize,
    /// Whether it grows at its newest square, into a winding strip, or anywhere, into a patch.
    is_winding: bool,
}

impl RegionMap {
    fn new(board: &Puzzle, solution: &[u32], random: &mut Random) -> Result<Self> {
        let size = solution.len();
        let queens: Vec<usize> =
            queens_of(solution).map(|at| at.row as usize * size + at.column as usize).collect();
        let background = random.below(size);
        let mut owners = vec![background; size * size];
        queens.iter().enumerate().for_each(|(region, &queen)| owners[queen] = region);
        let start = board.clone().with_regions(owners.iter().map(|&owner| owner as u32))?;
        let mut regions: Vec<Region> = (queens.iter())
            .map(|&queen| Region {
                squares: vec![queen],
                offers: neighbours(queen, size).collect(),
                appetite: 1 + random.below(4),
                is_winding: random.below(3) == 0,
            })
            .collect();
        if let Some(region) = regions.get_mut(background) {
            (region.squares, region.offers) = (Vec::new(), Vec::new());
        }
        let anchor = queens.get(background).copied().unwrap_or(0);
        let (reasoner, open_rows) = (reasoner(&start), RegionSearch::board_of(&start));
        Ok(Self { size, owners, background, anchor, regions, reasoner, open_rows })
    }

    fn offer_again(&mut self, region: usize) {
        let Region { squares, offers, .. } = &mut self.regions[region];
        offers.extend(squares.iter().flat_map(|&square| neighbours(square, self.size)));
    }

    /// Makes one offer, and returns the grade of the map if it were taken, or `None` if none is left.
    fn grow(
        &mut self,
        ceiling: Difficulty,
        random: &mut Random,
        watch: &mut Watch,
    ) -> Result<Option<Difficulty>> {
        let Some((region, square)) = self.pick(random) else { return Ok(None) };
        watch.tick(self.owners.len())?;
        let taken = self.cut_off_by(square);
        self.give(&taken, region);
        // Suppositions take long to fail, and mostly fail because there is a second solution.
        let grade = if ceiling == Difficulty::Expert && self.has_two_solutions(watch)? {
            Difficulty::Guess
        } else {
            self.reasoner.grade(ceiling, watch)?
        };
        if grade > ceiling {
            self.give(&taken, self.background);
        } else {
            let Region { squares, offers, .. } = &mut self.regions[region];
            squares.extend(taken);
            let beside: Vec<usize> = neighbours(square, self.size).collect();
            offers.extend(random.tour(beside.len()).map(|at| beside[at]));
        }
        Ok(Some(grade))
    }

    fn has_two_solutions(&self, watch: &mut Watch) -> Result<bool> {
        let labels: Vec<u32> = self.owners.iter().map(|&owner| owner as u32).collect();
        let mut search = RegionSearch::new(self.size, &labels);
        search.start(&self.open_rows);
        Ok(search.next(watch)?.is_some() && search.next(watch)?.is_some())
    }

    /// The region that is furthest from its share, and a square of the background beside it.
    fn pick(&mut self, random: &mut Random) -> Option<(usize, usize)> {
        loop {
            let able = random.tour(self.size).filter(|&at| !self.regions[at].offers.is_empty());
            let region = able.min_by_key(|&at| {
                let Region { squares, appetite, .. } = &self.regions[at];
                (squares.len().min(FEWEST_SQUARES), 12 * squares.len() / appetite)
            })?;
            let Region { offers, is_winding, .. } = &mut self.regions[region];
            let square =
                offers[if *is_winding { offers.len() - 1 } else { random.below(offers.len()) }];
            offers.retain(|&other| other != square);
            if self.owners[square] == self.background && square != self.anchor {
                return Some((region, square));
            }
        }
    }

    /// A square, with all of the background that reaches its queen only through that square.
    fn cut_off_by(&self, square: usize) -> Vec<usize> {
        let mut is_cut: Vec<bool> = self.owners.iter().map(|&at| at == self.background).collect();
        let mut waiting = vec![self.anchor];
        while let Some(next) = waiting.pop() {
            if next != square && std::mem::take(&mut is_cut[next]) {
                waiting.extend(neighbours(next, self.size));
            }
        }
        (0..is_cut.len()).filter(|&at| is_cut[at]).collect()
    }

    fn give(&mut self, squares: &[usize], region: usize) {
        for &square in squares {
            self.owners[square] = region;
            let (row, column) = (square / self.size, square % self.size);
            self.reasoner.set_region(Square::new(row as u32, column as u32), region as u32);
        }
    }
}

fn neighbours(square: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (square / size, square % size);
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    [(above, column), (row, left), (row, column + 1), (row + 1, column)]
        .into_iter()
        .filter(move |&(row, column)| row < size && column < size)
        .map(move |(row, column)| row * size + column)
}
