//! The pairs of one unit, and the cells that they fall in.
//!
//! A colour's items stand on even rows and on the columns whose parity is the colour's number. Its
//! members stand on odd rows and the other columns.

use std::sync::Arc;

use super::super::board::Survey;
use super::super::class_lists::ClassLists;
use super::super::join::{MOST_KEPT, Pair, Visit};
use super::super::list::{Placement, PlacementList};
use super::lanes::{LaneKernel, Meeting};
use super::side::Side;
use crate::runtime::{Error, Result, Watch, memory};
use crate::units::{Class, EVEN, ODD, Unit, column_weight};

/// A cell's pairs times their weight, at most 16, must fit 32 bits. The emptier colour has at most
/// 7! * 8! of them, and the fuller one's have been some tens of thousands at N = 30.
const MOST_PAIRS: u32 = u32::MAX / 16;

/// One thread's share of a [`Survey`].
pub(crate) struct Surveyor<'a> {
    pub(super) survey: &'a Survey,
    /// These two are the last ones used, which the next unit is likely to need.
    class_lists: Option<Arc<ClassLists<PlacementList<Placement>>>>,
    pairs: Option<UnitPairs>,
}

/// The lists of one unit. The items and the cells' layout serve every unit with its even rows.
pub(super) struct UnitPairs {
    pub unit: Unit,
    pub fuller: usize,
    /// These are indexed by colour, and then hold the items and the members.
    pub sides: [[Side; 2]; 2],
    /// A colour's items are prepared when it is first joined.
    joins: [Option<Box<dyn Visit>>; 2],
    /// For each parity, these column sets have cells. Those of one even set lie side by side.
    pub sets: [Vec<usize>; 2],
    /// The weight of each cell.
    pub weights: Vec<u8>,
    /// Each colour has a number for each cell, which starts as 0.
    pub cells: [Vec<u32>; 2],
    /// The fuller colour's pairs, once it has been joined.
    kept: Vec<Pair>,
}

impl<'a> Surveyor<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        Self { survey, class_lists: None, pairs: None }
    }

    /// Prepares a unit, or returns `None` if it plainly has no solution.
    pub(super) fn open(&mut self, unit: Unit, watch: &mut Watch) -> Result<Option<&mut UnitPairs>> {
        let (survey, odd_rows) = (self.survey, unit.rows[ODD].count_ones());
        watch.tick(64)?;
        self.class_lists.take_if(|lists| lists.class.odd_rows != odd_rows);
        let class_lists = self.class_lists.get_or_insert_with(|| survey.class_lists(odd_rows));
        let class = &class_lists.class;
        if !class.has_room(unit) {
            return Ok(None);
        }
        self.pairs.take_if(|pairs| pairs.unit.rows[EVEN] != unit.rows[EVEN]);
        let pairs = match &mut self.pairs {
            Some(pairs) => pairs,
            none => none.insert(UnitPairs::new(survey, class, unit, watch)?),
        };
        if pairs.weights.is_empty() {
            return Ok(None);
        }
        pairs.unit = unit;
        for colour in [class.fuller, class.fuller ^ 1] {
            let parity = colour ^ 1;
            let kept = 0..class.kept(unit.rows[EVEN], parity).len();
            let quarter = &survey.quarters[ODD][parity];
            let list =
                class_lists.list(quarter, unit.rows[ODD], kept, |list, _| Ok(list), watch)?;
            pairs.sides[colour][ODD].select(&list, &pairs.sets, parity, watch)?;
            if pairs.sides[colour][ODD].placements.is_empty() {
                return Ok(None);
            }
        }
        pairs.kept.clear();
        for cells in &mut pairs.cells {
            cells.clear();
            memory::grow(cells, 0, pairs.weights.len())?;
        }
        watch.tick(pairs.weights.len())?;
        Ok(Some(pairs))
    }
}

impl UnitPairs {
    fn new(survey: &Survey, class: &Class, unit: Unit, watch: &mut Watch) -> Result<Self> {
        let even_rows = unit.rows[EVEN];
        let mut list = |parity: usize| {
            let kept = class.kept(even_rows, parity);
            PlacementList::<Placement>::new(&survey.quarters[EVEN][parity], even_rows, kept, watch)
        };
        let lists = [list(EVEN)?, list(ODD)?];
        // Fixed queens leave most groups empty, and the cells of those are left out.
        let sets: [Vec<usize>; 2] = lists.each_ref().map(|list| {
            (0..list.groups().len()).filter(|&set| !list.group(set).is_empty()).collect()
        });
        let mut sides: [[Side; 2]; 2] = Default::default();
        for (colour, list) in lists.iter().enumerate() {
            sides[colour][EVEN].select(list, &sets, colour, watch)?;
        }
        let [evens, odds] = &class.column_sets;
        let weights = sets[EVEN].iter().flat_map(|&even| {
            let weight = move |&odd: &usize| {
                column_weight(class.lines, even_rows, [&evens[even], &odds[odd]])
            };
            sets[ODD].iter().map(weight)
        });
        let weights = watch.collect(sets[EVEN].len() * sets[ODD].len(), weights)?;
        let (joins, cells, kept) = Default::default();
        Ok(Self { unit, fuller: class.fuller, sides, joins, sets, weights, cells, kept })
    }

    /// Calls `visit` with each pair of a colour, and its cell's number for that colour and the other.
    pub fn for_pairs(
        &mut self,
        survey: &Survey,
        colour: usize,
        watch: &mut Watch,
        mut visit: impl FnMut(Pair, &mut u32, &u32),
    ) -> Result<()> {
        let [items, members] = &self.sides[colour];
        let mut visit_all = |pairs: &[Pair]| {
            let (items, members) = (&items.offsets[..], &members.offsets[..]);
            let (own, other) = own_and_other(&mut self.cells, colour);
            for &[item, member] in pairs {
                let cell = (items[item as usize] + members[member as usize]) as usize;
                visit([item, member], &mut own[cell], &other[cell]);
            }
        };
        let is_fuller = colour == self.fuller;
        if is_fuller && (1..MOST_KEPT).contains(&self.kept.len()) {
            visit_all(&self.kept);
            return watch.tick(self.kept.len());
        }
        let join = match &mut self.joins[colour] {
            Some(join) => join,
            none => {
                let quarter = &survey.quarters[EVEN][colour];
                let rows = quarter.rows(self.unit.rows[EVEN]);
                none.insert((survey.kernels.visit)(quarter, rows, &items.placements, watch)?)
            }
        };
        let kept = if is_fuller { &mut self.kept } else { &mut Vec::new() };
        join.run(&members.placements, kept, &mut visit_all, watch)
    }

    /// Counts the fuller colour's pairs in their cells. Returns whether there was any.
    pub fn count_fuller(&mut self, survey: &Survey, watch: &mut Watch) -> Result<bool> {
        self.for_pairs(survey, self.fuller, watch, |_, pairs, _| *pairs = pairs.saturating_add(1))?;
        let bits = survey.path.run(
            #[inline(always)]
            || self.cells[self.fuller].iter().fold(0, |bits, pairs| bits | pairs),
        );
        if bits > MOST_PAIRS {
            return Err(Error::limit(
                "this board has too many solutions to tell their squares; use count",
            ));
        }
        Ok(!self.kept.is_empty())
    }

    /// Counts the emptier colour's pairs in their cells.
    pub fn count_emptier(&mut self, survey: &Survey, watch: &mut Watch) -> Result<()> {
        self.meet(survey, EVEN, &mut Vec::new(), watch)
    }

    /// Adds to the credits of the emptier colour's side on even or odd `rows`. The call for the even
    /// rows also counts that colour's pairs in their cells.
    pub fn meet(
        &mut self,
        survey: &Survey,
        rows: usize,
        credits: &mut Vec<u64>,
        watch: &mut Watch,
    ) -> Result<()> {
        let colour = self.fuller ^ 1;
        let (sides, quarter) = (&self.sides[colour], &survey.quarters[rows][rows ^ colour]);
        memory::grow(credits, 0, sides[rows].placements.len())?;
        let (own, other) = own_and_other(&mut self.cells, colour);
        let meeting = Meeting {
            own: &sides[rows],
            quarter,
            rows: quarter.rows(self.unit.rows[rows]),
            partners: &sides[rows ^ 1],
            worth: other,
            pairs: (rows == EVEN).then_some(own),
            credits,
        };
        survey.path.make::<LaneKernel>().0(meeting, watch)
    }
}

fn own_and_other(cells: &mut [Vec<u32>; 2], colour: usize) -> (&mut [u32], &mut [u32]) {
    let [own, other] = cells.get_disjoint_mut([colour, colour ^ 1]).expect("there are two colours");
    (own, other)
}
