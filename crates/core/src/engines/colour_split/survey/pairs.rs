//! The pairs of one unit, and the cells that they fall in.
//!
//! A colour's items stand on even rows and on the columns whose parity is the colour's number. Its
//! members stand on odd rows and the other columns.

use super::super::join::{Items, Pair, Visit};
use super::super::list::PlacementList;
use super::super::tuning::Tuning;
use super::lanes::Meeting;
use super::lists::{Survey, for_join};
use super::side::{Side, UNUSED};
use crate::runtime::{Result, Watch, memory};
use crate::units::{Class, DARK, EVEN, LIGHT, ODD, Unit, column_weight};

/// Up to this many pairs of the fuller colour are kept, which spares a second join.
const MOST_KEPT: usize = 1 << 21;

/// One thread's share of a [`Survey`].
pub(crate) struct Surveyor<'a> {
    pub(super) survey: &'a Survey,
    /// These two are the last ones used, which the next unit is likely to need.
    class: Option<Class>,
    pairs: Option<UnitPairs>,
}

/// The lists of one unit. The items and the cells' layout serve every unit with its even rows.
pub(super) struct UnitPairs {
    pub unit: Unit,
    pub fuller: usize,
    /// These are indexed by colour, and then hold the items and the members.
    pub sides: [[Side; 2]; 2],
    joins: [Box<dyn Visit>; 2],
    /// For each column parity and set, this is its part of a cell's number.
    offsets: [Vec<u32>; 2],
    /// The number of cells for each set of even columns.
    pub width: u32,
    /// The weight of each cell.
    pub weights: Vec<u8>,
    /// Each cell has a number for each colour, which starts as 0.
    pub cells: Vec<[u64; 2]>,
    /// The fuller colour's pairs, once it has been joined.
    kept: Vec<Pair>,
}

impl<'a> Surveyor<'a> {
    pub fn new(survey: &'a Survey) -> Self {
        Self { survey, class: None, pairs: None }
    }

    /// Prepares a unit, or returns `None` if it plainly has no solution.
    pub(super) fn open(&mut self, unit: Unit, watch: &mut Watch) -> Result<Option<&mut UnitPairs>> {
        let (survey, odd_rows) = (self.survey, unit.rows[ODD].count_ones());
        watch.tick(64)?;
        self.class.take_if(|class| class.odd_rows != odd_rows);
        let class = self.class.get_or_insert_with(|| Class::new(survey.scheme.lines(), odd_rows));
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
            let list = survey.odd_list(class, unit, colour ^ 1, watch)?;
            pairs.sides[colour][ODD].select(&list, &pairs.offsets[colour ^ 1], watch)?;
            if pairs.sides[colour][ODD].placements.is_empty() {
                return Ok(None);
            }
        }
        pairs.kept.clear();
        pairs.cells.clear();
        memory::grow(&mut pairs.cells, [0; 2], pairs.weights.len())?;
        watch.tick(pairs.cells.len())?;
        Ok(Some(pairs))
    }
}

impl UnitPairs {
    fn new(survey: &Survey, class: &Class, unit: Unit, watch: &mut Watch) -> Result<Self> {
        let even_rows = unit.rows[EVEN];
        let mut prepare = |parity: usize| -> Result<_> {
            let (quarter, sets) = (&survey.quarters[EVEN][parity], class.kept(even_rows, parity));
            let list = &PlacementList::new(quarter, even_rows, sets, |item| item, watch)?;
            let (rows, sorted) =
                (quarter.rows(even_rows), for_join(list, parity == class.fuller, watch)?);
            let items = Items { quarter, rows, list, stride: 1, tuning: &Tuning::MEASURED };
            // Fixed queens leave most groups empty, and the cells of those are left out.
            let used = list.groups().enumerate().filter(|(_, group)| !group.is_empty());
            let used: Vec<usize> = used.map(|(set, _)| set).collect();
            Ok((survey.kernel.0(&items, &sorted)?, sorted, used))
        };
        let (light_join, light_items, even_sets) = prepare(EVEN)?;
        let (dark_join, dark_items, odd_sets) = prepare(ODD)?;

        let mut offsets = class.column_sets.each_ref().map(|sets| vec![UNUSED; sets.len()]);
        for (parity, used, stride) in [(EVEN, &even_sets, odd_sets.len()), (ODD, &odd_sets, 1)] {
            for (place, &set) in used.iter().enumerate() {
                offsets[parity][set] = (place * stride) as u32;
            }
        }
        let mut sides: [[Side; 2]; 2] = Default::default();
        sides[LIGHT][EVEN].select(&light_items, &offsets[EVEN], watch)?;
        sides[DARK][EVEN].select(&dark_items, &offsets[ODD], watch)?;
        let [evens, odds] = &class.column_sets;
        let weights = even_sets.iter().flat_map(|&even| {
            let weight = move |&odd: &usize| {
                column_weight(class.lines, even_rows, [&evens[even], &odds[odd]])
            };
            odd_sets.iter().map(weight)
        });
        let weights = watch.collect(even_sets.len() * odd_sets.len(), weights)?;
        let (fuller, joins, width) = (class.fuller, [light_join, dark_join], odd_sets.len() as u32);
        Ok(Self {
            unit,
            fuller,
            sides,
            joins,
            offsets,
            width,
            weights,
            cells: Vec::new(),
            kept: Vec::new(),
        })
    }

    /// Calls `visit` with each pair of a colour and its cell.
    pub fn for_pairs(
        &mut self,
        colour: usize,
        watch: &mut Watch,
        mut visit: impl FnMut(Pair, &mut [u64; 2]),
    ) -> Result<()> {
        let [items, members] = &self.sides[colour];
        let mut visit_all = |pairs: &[Pair]| {
            let (items, members, cells) =
                (&items.offsets[..], &members.offsets[..], &mut self.cells[..]);
            for &[item, member] in pairs {
                let cell = items[item as usize] + members[member as usize];
                visit([item, member], &mut cells[cell as usize]);
            }
        };
        let is_fuller = colour == self.fuller;
        if is_fuller && (1..MOST_KEPT).contains(&self.kept.len()) {
            visit_all(&self.kept);
            return watch.tick(self.kept.len());
        }
        let keep_and_visit = &mut |pairs: &[Pair]| {
            if is_fuller && self.kept.len() < MOST_KEPT {
                self.kept.extend_from_slice(pairs);
            }
            visit_all(pairs);
        };
        self.joins[colour].run(&members.placements, keep_and_visit, watch)
    }

    /// Counts the fuller colour's pairs in their cells. Returns whether there was any.
    pub fn count_fuller(&mut self, watch: &mut Watch) -> Result<bool> {
        let fuller = self.fuller;
        self.for_pairs(fuller, watch, move |_, cell| cell[fuller % 2] += 1)?;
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
        let meeting = Meeting {
            own: &sides[rows],
            quarter,
            rows: quarter.rows(self.unit.rows[rows]),
            partners: &sides[rows ^ 1],
            colour,
            cells: &mut self.cells,
            is_counted: rows == EVEN,
            credits,
        };
        survey.lanes.0(meeting, watch)
    }
}
