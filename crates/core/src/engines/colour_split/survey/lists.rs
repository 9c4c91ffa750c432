//! The lists of a survey. The fuller colour's are sorted for the join, so a placement carries its
//! group with it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::super::join::{VisitKernel, sorted};
use super::super::list::{Placement, PlacementList};
use super::super::quarter::{Quarter, members};
use super::lanes::LaneKernel;
use super::side::GROUP_SHIFT;
use crate::board::{Puzzle, Square};
use crate::runtime::vector::VectorPath;
use crate::runtime::{Result, Watch, memory};
use crate::units::{Class, EVEN, ODD, Scheme, Unit};

/// The most bytes for the shared lists of one quarter. Beyond that, each unit builds its own, which
/// on such large boards is little beside the join.
const BUDGET: f64 = 200e6;

/// One board, and the lists that the threads surveying it share.
pub(crate) struct Survey {
    pub(super) scheme: Scheme,
    /// The quarters are indexed by row parity, then by column parity.
    pub(super) quarters: [[Quarter; 2]; 2],
    pub(super) kernel: VisitKernel,
    pub(super) lanes: LaneKernel,
    /// The latest class's lists on odd rows, by the light rows and the column parity.
    shared: Mutex<HashMap<(u32, usize), SharedList>>,
}

pub(super) type SharedList = Arc<Vec<Placement>>;

impl Survey {
    /// The scheme may use the symmetries only if the puzzle is an empty board.
    pub fn new(scheme: Scheme, puzzle: &Puzzle, path: VectorPath) -> Self {
        let quarters = Quarter::all(scheme.lines(), puzzle);
        Self { scheme, quarters, kernel: path.make(), lanes: path.make(), shared: Mutex::default() }
    }

    /// A unit's list on odd rows. It has at least the groups that the unit keeps.
    pub(super) fn odd_list(
        &self,
        class: &Class,
        unit: Unit,
        parity: usize,
        watch: &mut Watch,
    ) -> Result<SharedList> {
        let (quarter, rows) = (&self.quarters[ODD][parity], unit.rows[ODD]);
        let shared = || self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(list) = shared().get(&(rows, parity)) {
            return Ok(list.clone());
        }
        let all = &class.column_sets[parity];
        let group = quarter.typical_group(quarter.rows(rows).count_ones());
        let bytes = size_of::<Placement>() * all.len() * class.column_sets[ODD].len();
        let is_shared = bytes as f64 * group <= BUDGET;
        let sets = if is_shared { all } else { class.kept(unit.rows[EVEN], parity) };
        let list = PlacementList::new(quarter, rows, sets, |member| member, watch)?;
        let list = Arc::new(for_join(&list, parity ^ 1 == class.fuller, watch)?);
        if is_shared {
            let mut shared = shared();
            // Units come by rising class, so those of earlier classes are as good as done.
            shared.retain(|(rows, _), _| rows.count_ones() >= class.odd_rows);
            shared.insert((rows, parity), list.clone());
        }
        Ok(list)
    }
}

/// Marks each member of a list with its group, and sorts them if they are the fuller colour's.
pub(super) fn for_join(
    list: &PlacementList<Placement>,
    is_fuller: bool,
    watch: &mut Watch,
) -> Result<Vec<Placement>> {
    let mut marked = Vec::new();
    memory::reserve(&mut marked, list.groups().map(<[_]>::len).sum())?;
    for (number, group) in (0_u64..).zip(list.groups()) {
        watch.tick(group.len())?;
        let mark =
            |&one: &Placement| Placement { columns: one.columns | number << GROUP_SHIFT, ..one };
        marked.extend(group.iter().map(mark));
    }
    if is_fuller { sorted(&marked, watch) } else { Ok(marked) }
}

/// The squares of a placement in a quarter.
pub(super) fn queens_in(
    quarter: &Quarter,
    light_rows: u32,
    placement: &Placement,
) -> impl Iterator<Item = Square> {
    members(quarter.rows(light_rows)).enumerate().map(|(queen, row)| {
        let column = (placement.columns >> (4 * queen)) as usize % 16;
        Square::new(
            (2 * row + quarter.row_parity) as u32,
            (2 * column + quarter.column_parity) as u32,
        )
    })
}
