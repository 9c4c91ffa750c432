//! The search on a packed board, with a copy of the board for each depth.

use std::rc::Rc;

use super::board::{Fields, PackedBoard};
use super::layout::{Block, Field, Layout, word_at};
use super::restarts::{Descent, Failures, Outcome};
use crate::board::Square;
use crate::runtime::vector::{NarrowVector, Vector, VectorPath, WithVector};
use crate::runtime::{Result, Watch};

const NODES_PER_TICK: usize = 256;

pub(super) struct Packed {
    layout: Rc<Layout>,
    kernel: Kernel,
    /// The board at each depth. A solution is left just past the last branch.
    boards: Vec<Block>,
    branches: Vec<Branch>,
    /// How many branches have squares left to try.
    depth: usize,
}

/// The squares of a line that are still to be tried.
#[derive(Clone, Copy, Default)]
struct Branch {
    word: usize,
    untried: u64,
}

/// [`Packed::run`] for one instruction set. All of them visit the same nodes in the same order.
#[derive(Clone, Copy)]
struct Kernel(fn(&mut Packed, Option<&mut Failures>) -> Outcome);

impl WithVector for Kernel {
    fn with<V: Vector>() -> Self {
        Self(Packed::run::<V::Narrow>)
    }
}

impl Packed {
    /// The layout must have a line.
    pub fn new(layout: Rc<Layout>, path: VectorPath) -> Self {
        let deepest = layout.fields.len() + 1;
        let boards = layout.root.repeat(deepest);
        let branches = vec![Branch::default(); deepest];
        let mut search = Self { layout, kernel: path.make(), boards, branches, depth: 0 };
        search.go_to_root();
        search
    }

    fn go_to_root(&mut self) {
        let layout = &*self.layout;
        let shortest = layout.fields.iter().min_by_key(|field| field.squares.count_ones());
        let field = shortest.expect("a layout has a line");
        self.boards[..layout.width].copy_from_slice(&layout.root);
        self.branches[0] = Branch { word: field.word, untried: field.squares };
        self.depth = 1;
    }

    /// The queens on a solved board, row by row.
    #[cold]
    fn queens(&self) -> Vec<Square> {
        let layout = &*self.layout;
        let board = &self.boards[self.depth * layout.width..];
        let mut queens: Vec<_> = (layout.fields.iter())
            .map(|field| {
                let bit = word_at(board, field.word) & field.squares;
                layout.squares[layout.lowest(field.word, bit)]
            })
            .collect();
        queens.sort_unstable();
        queens.dedup();
        queens
    }

    /// Tries up to [`NODES_PER_TICK`] squares.
    fn run<L: NarrowVector>(&mut self, failures: Option<&mut Failures>) -> Outcome {
        L::run(
            #[inline(always)]
            || match self.layout.width {
                2 => self.descend::<L, 2>(failures),
                3 => self.descend::<L, 3>(failures),
                4 => self.descend::<L, 4>(failures),
                5 => self.descend::<L, 5>(failures),
                6 => self.descend::<L, 6>(failures),
                8 => self.descend::<L, 8>(failures),
                _ => self.descend::<L, 16>(failures),
            },
        )
    }

    #[inline(always)]
    fn descend<L: NarrowVector, const W: usize>(
        &mut self,
        mut failures: Option<&mut Failures>,
    ) -> Outcome {
        let layout = &*self.layout;
        let boards = self.boards.as_chunks_mut::<W>().0;
        let leaves = layout.leaves.as_chunks::<W>().0;
        let fields = Fields::<L, W>::new(&layout.lows, &layout.guards);
        let mut depth = self.depth;
        'nodes: for _ in 0..NODES_PER_TICK {
            if depth == 0 {
                return Outcome::Impossible;
            }
            let branch = &mut self.branches[depth - 1];
            let square = layout.lowest(branch.word, branch.untried);
            let mut board =
                PackedBoard::load(&boards[depth - 1]).and(PackedBoard::load(&leaves[square]));
            branch.untried &= branch.untried - 1;
            depth -= usize::from(branch.untried == 0);

            // Place the forced queens, one from each word at a time. If two of them attack each
            // other, each empties the other's line.
            let mut rest = loop {
                let (rest, empty) = fields.peel(board);
                if !empty.is_zero() {
                    if let Some(failures) = &mut failures {
                        failures.record(first_field(layout, empty));
                    }
                    continue 'nodes;
                }
                let (rest, single) = fields.peel(rest);
                let forced = single.and(board);
                let mut words = forced.nonzero_words();
                if words == 0 {
                    break rest;
                }
                let (guards, squares) = (forced.store(), board.store());
                while words != 0 {
                    let word = words.trailing_zeros() as usize;
                    words &= words - 1;
                    let below_first_guard = (word_at(&guards, word) - 1) & !word_at(&guards, word);
                    let square = layout.highest(word, word_at(&squares, word) & below_first_guard);
                    board = board.and(PackedBoard::load(&leaves[square]));
                }
            };

            let squares = board.store();
            boards[depth] = squares;
            if fields.are_all_filled(board) {
                self.depth = depth;
                return Outcome::Solved(self.queens());
            }
            let field = match &failures {
                Some(failures) => by_failures(layout, &squares, failures),
                None => loop {
                    let (peeled, spent) = fields.peel(rest);
                    let tightest = spent.and(rest);
                    if !tightest.is_zero() {
                        break first_field(layout, tightest);
                    }
                    rest = peeled;
                },
            };
            let Field { word, squares: own, .. } = layout.fields[field];
            self.branches[depth] = Branch { word, untried: word_at(&squares, word) & own };
            depth += 1;
        }
        self.depth = depth;
        Outcome::Undecided
    }
}

#[inline(always)]
fn first_field<L: NarrowVector, const W: usize>(
    layout: &Layout,
    guards: PackedBoard<L, W>,
) -> usize {
    let word = guards.nonzero_words().trailing_zeros() as usize;
    layout.lowest(word, word_at(&guards.store(), word))
}

#[inline(always)]
fn by_failures(layout: &Layout, board: &[Block], failures: &Failures) -> usize {
    let mut best = None;
    for (index, field) in layout.fields.iter().enumerate() {
        let word = word_at(board, field.word);
        let line = (index, (word & field.squares).count_ones());
        if word & field.guard != 0 && best.is_none_or(|best| failures.prefers(line, best)) {
            best = Some(line);
        }
    }
    best.expect("an unsolved board has an open line").0
}

impl Descent for Packed {
    fn advance(
        &mut self,
        budget: u64,
        mut failures: Option<&mut Failures>,
        watch: &mut Watch,
    ) -> Result<Outcome> {
        let (Kernel(run), start) = (self.kernel, watch.steps());
        // Roughly what a node costs, in the steps that the other engines count.
        let steps_per_node = 8 * self.layout.width
            + if failures.is_some() { self.layout.fields.len() / 2 } else { 0 };
        while watch.steps() - start < budget {
            match run(self, failures.as_deref_mut()) {
                Outcome::Undecided => watch.tick(NODES_PER_TICK * steps_per_node)?,
                decided => return Ok(decided),
            }
        }
        Ok(Outcome::Undecided)
    }

    fn restart(&mut self, _: &mut Watch) -> Result<()> {
        self.go_to_root();
        Ok(())
    }
}
