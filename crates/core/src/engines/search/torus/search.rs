//! Depth-first search on the tightest line of any kind. A branch ends as soon as a line has no square.

use super::shapes::{KINDS, LANES, Shapes, Torus};
use crate::board::{Puzzle, Square};
use crate::engines::bits::bits;
use crate::engines::search::Stop;
use crate::runtime::vector::{NarrowVector, Vector, VectorPath, WithVector};
use crate::runtime::{Random, Result, Watch};

/// A node takes about as long as this many steps of the other searches.
const STEPS_PER_NODE: usize = 32;
const NODES_PER_TICK: usize = 256;

/// The choice of one queen.
#[derive(Clone, Copy, Default)]
struct Branch {
    /// For each kind, these lines have no queen yet.
    free: [u64; KINDS],
    kind: usize,
    line: u32,
    untried: u64,
    /// The places along the line are tried from this one on, and round.
    first_place: u32,
}

struct Kernel(fn(&mut TorusSearch) -> Stop);

impl WithVector for Kernel {
    fn with<V: Vector>() -> Self {
        Self(TorusSearch::descend::<V::Narrow>)
    }
}

pub(crate) struct TorusSearch {
    torus: Torus,
    shapes: Shapes,
    kernel: Kernel,
    /// The first queens stand where they are told.
    given: Vec<Square>,
    wanted: usize,
    /// Before each queen, these are the open squares of every line of every kind.
    boards: Vec<u64>,
    branches: Vec<Branch>,
    queens: Vec<Square>,
    depth: usize,
}

impl TorusSearch {
    /// Whether the search takes a puzzle: a torus that is small enough and may have a solution.
    pub fn takes(puzzle: &Puzzle) -> bool {
        let size = puzzle.size();
        puzzle.rules().is_torus()
            && (5..64).contains(&size)
            && !puzzle.attacks().is_unsolvable_torus()
            && puzzle.queens().len() <= size as usize
    }

    pub fn new(puzzle: &Puzzle, path: VectorPath) -> Result<Self> {
        let torus = Torus(puzzle.size());
        let open = torus.squares().filter(|&square| !puzzle.is_blocked(square));
        Ok(Self::over(torus, open, Shapes::new(torus, false)?, puzzle.queens(), path))
    }

    pub(super) fn over(
        torus: Torus,
        open: impl Iterator<Item = Square>,
        shapes: Shapes,
        given: &[Square],
        path: VectorPath,
    ) -> Self {
        let (size, width) = (torus.0 as usize, torus.width());
        let mut boards = vec![0; (size + 1) * KINDS * width];
        for square in open {
            for (kind, (line, place)) in torus.places(square).into_iter().enumerate() {
                boards[kind * width + line as usize] |= 1 << place;
            }
        }
        let mut search = Self {
            torus,
            shapes,
            kernel: path.make(),
            given: given.to_vec(),
            wanted: size,
            boards,
            branches: vec![Branch::default(); size],
            queens: vec![Square::new(0, 0); size],
            depth: 0,
        };
        search.branch([(1 << size) - 1; KINDS], None);
        search
    }

    /// Tries the squares in an order of this seed's own.
    pub fn seed(mut self, seed: u64) -> Self {
        let (mut random, size) = (Random::new(seed), self.branches.len());
        self.branches.iter_mut().for_each(|branch| branch.first_place = random.below(size) as u32);
        self
    }

    /// Cuts the search into parts: the ways to place `more` queens after the given ones, with those.
    pub fn openings(mut self, more: usize, watch: &mut Watch) -> Result<Vec<Vec<Square>>> {
        self.wanted = self.wanted.min(self.given.len() + more).max(1);
        let mut openings = Vec::new();
        while let Some(queens) = self.next(watch)? {
            openings.push(queens.to_vec());
        }
        Ok(openings)
    }

    /// The queens of the next solution, in the order that they were placed.
    pub fn next(&mut self, watch: &mut Watch) -> Result<Option<&[Square]>> {
        let stop = self.advance(u64::MAX, watch)?;
        Ok((stop == Stop::Solution).then(|| &self.queens[..self.wanted]))
    }

    /// Goes on for about so many steps.
    pub fn advance(&mut self, steps: u64, watch: &mut Watch) -> Result<Stop> {
        let end = watch.steps().saturating_add(steps);
        loop {
            let stop = (self.kernel.0)(self);
            watch.tick(STEPS_PER_NODE * NODES_PER_TICK)?;
            if stop != Stop::Pause || watch.steps() >= end {
                return Ok(stop);
            }
        }
    }

    /// The column of each row in the solution that the search has [reached](Stop::Solution).
    pub fn columns(&self) -> Vec<u32> {
        let mut columns = vec![0; self.queens.len()];
        self.queens.iter().for_each(|queen| columns[queen.row as usize] = queen.column);
        columns
    }

    fn descend<V: NarrowVector>(&mut self) -> Stop {
        V::run(
            #[inline(always)]
            || {
                for _ in 0..NODES_PER_TICK {
                    while self.branches[self.depth].untried == 0 {
                        let Some(above) = self.depth.checked_sub(1) else { return Stop::End };
                        self.depth = above;
                    }
                    let branch = &mut self.branches[self.depth];
                    let turned = branch.untried.rotate_right(branch.first_place);
                    let place = (turned.trailing_zeros() + branch.first_place) % 64;
                    branch.untried ^= 1 << place;
                    let (queen, mut free) =
                        (self.torus.square(branch.kind, branch.line, place), branch.free);
                    self.queens[self.depth] = queen;
                    let Some(forced) = self.place::<V>(queen, &mut free) else { continue };
                    if self.depth + 1 == self.wanted {
                        return Stop::Solution;
                    }
                    self.depth += 1;
                    self.branch(free, forced);
                }
                Stop::Pause
            },
        )
    }

    /// Makes the board after `queen`. Returns `None` if a line is left without a square, and else the
    /// kind and number of a line that has only one, if any has.
    #[inline(always)]
    fn place<V: NarrowVector>(
        &mut self,
        queen: Square,
        free: &mut [u64; KINDS],
    ) -> Option<Option<(usize, u32)>> {
        let (torus, width) = (self.torus, self.torus.width());
        let (before, after) = self.boards[self.depth * KINDS * width..].split_at_mut(KINDS * width);
        let partners = if self.shapes.has_pairs() { &self.queens[..self.depth] } else { &[] };
        let mut forced = None;
        for (kind, (line, place)) in torus.places(queen).into_iter().enumerate() {
            let (before, after) =
                (&before[kind * width..][..width], &mut after[kind * width..][..width]);
            after.copy_from_slice(self.shapes.lines(0, kind, line));
            for &partner in partners {
                let closed = self.shapes.lines(torus.seen_from(queen, partner), kind, line);
                for (all, closed) in after.chunks_exact_mut(LANES).zip(closed.chunks_exact(LANES)) {
                    (V::load(all) | V::load(closed)).store(all);
                }
            }
            let (mut some, mut several) = (0, 0);
            for (i, (before, after)) in
                before.chunks_exact(LANES).zip(after.chunks_exact_mut(LANES)).enumerate()
            {
                let closed = V::load(after);
                let open = V::load(before)
                    .without(closed.shifted_up(place) | closed.shifted_down(torus.0 - place));
                open.store(after);
                some |= open.nonzero_words() << (LANES * i);
                several |= (open & open.minus(V::splat(1))).nonzero_words() << (LANES * i);
            }
            free[kind] ^= 1 << line;
            if some != free[kind] {
                return None;
            }
            if some != several {
                forced = Some((kind, (some ^ several).trailing_zeros()));
            }
        }
        Some(forced)
    }

    /// Chooses the line for the next queen.
    #[inline(always)]
    fn branch(&mut self, free: [u64; KINDS], forced: Option<(usize, u32)>) {
        let width = self.torus.width();
        let board = &self.boards[self.depth * KINDS * width..][..KINDS * width];
        let (kind, line, allowed) = match (self.given.get(self.depth), forced) {
            (Some(queen), _) => (0, queen.row, 1 << queen.column),
            (None, Some((kind, line))) => (kind, line, u64::MAX),
            (None, None) => {
                let mut tightest = usize::MAX;
                for kind in 0..KINDS {
                    for line in bits(free[kind]) {
                        let squares = board[kind * width + line].count_ones() as usize;
                        tightest = tightest.min((squares * KINDS + kind) * 64 + line);
                    }
                }
                (tightest / 64 % KINDS, tightest as u32 % 64, u64::MAX)
            }
        };
        let untried = board[kind * width + line as usize] & allowed;
        self.branches[self.depth] =
            Branch { free, kind, line, untried, ..self.branches[self.depth] };
    }
}
