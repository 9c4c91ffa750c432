//! Dealing groups of members to the lanes of the dense join.

use super::adders::layers;
use super::sides::Group;
use crate::runtime::vector::Vector;
use crate::runtime::{Result, memory};

/// A block takes as long as its longest lane. So a long group gets several lanes, and lanes of
/// like length go together.
pub(super) fn into_lanes<'a, V: Vector>(groups: &[Group<'a>]) -> Result<Vec<Group<'a>>> {
    let members: usize = groups.iter().map(|group| group.members.len()).sum();
    let typical = members / groups.len().max(1);
    let passes = (2 * typical + 1).min(48 + typical / 8).div_ceil(layers::<V>());
    let longest = passes * layers::<V>();
    // A counting sort, by the passes that a lane is short of the longest.
    let shortfall = |lane: &Group| passes - lane.members.len().div_ceil(layers::<V>());
    let mut lanes = Vec::new();
    memory::reserve(&mut lanes, 2 * groups.len())?;
    let mut starts = vec![0; passes + 1];
    for &Group { mut members, offset } in groups {
        while !members.is_empty() {
            let lane = Group { members: &members[..members.len().min(longest)], offset };
            members = &members[lane.members.len()..];
            starts[shortfall(&lane) + 1] += 1;
            memory::push(&mut lanes, lane)?;
        }
    }
    (0..passes).for_each(|i| starts[i + 1] += starts[i]);
    let mut sorted = memory::collect(lanes.len(), lanes.iter().copied())?;
    for lane in lanes {
        let start = &mut starts[shortfall(&lane)];
        sorted[*start] = lane;
        *start += 1;
    }
    Ok(sorted)
}
