//! Writing the shader of one class: its constants, and a round for each colour.
//!
//! Random walks estimate each row's share of the nodes, and busy stages run more often in a round.
//! A software driver says nothing of speed, so change the figures only if you can time a card.

use std::fmt::Write;

use super::classes::GpuClass;
use super::sizing::{Sizing, TICKS};
use crate::runtime::Random;
use crate::units::{EVEN, ODD, Unit};

const WALKS: usize = 3000;

/// The frontier goes down until it has this many nodes for each thread.
const TICKETS: f64 = 4.0;

/// How closely a stage's turns follow its nodes.
const POWER: f64 = 0.8;

const FEWEST_STAGES: usize = 2;

const FIXED_PARTS: [&str; 3] =
    [include_str!("search.wgsl"), include_str!("cells.wgsl"), include_str!("strips.wgsl")];

/// The shader for a class with these typical units, with frontiers `shallower` rows less deep than is
/// fastest.
pub(super) fn source(class: &GpuClass, units: &[Unit], sizing: &Sizing, shallower: u32) -> String {
    let mut text = String::new();
    let [fuller_stages, emptier_stages] = [0, 1].map(|which| {
        let flows = flows(class, units, which);
        let depth = depth(&flows, sizing.threads).saturating_sub(shallower as usize).max(1);
        write_rounds(&mut text, class, which, &flows, depth).expect("a string takes any text");
        (flows.len() - depth) as u32
    });
    let lines = class.class.lines;
    let [fuller, emptier] = class.colours().map(|colour| class.class.queens(colour));
    let constants = [
        ("N", lines.size),
        ("EVEN_LINES", lines.count(EVEN)),
        ("ODD_LINES", lines.count(ODD)),
        ("THREADS", sizing.threads),
        ("CAPACITY", sizing.capacity),
        ("PACKED", sizing.is_packed.into()),
        ("PASSES", sizing.passes),
        ("LARGEST_CELL", sizing.largest_cell),
        ("MOST_ROUNDS", sizing.most_rounds()),
        ("STAGES", fuller_stages.max(emptier_stages).max(2)),
        ("FULLER_STAGES", fuller_stages),
        ("EMPTIER_STAGES", emptier_stages),
        ("FULLER_ROWS", fuller[EVEN] + fuller[ODD]),
        ("FULLER_ON_EVEN", fuller[EVEN]),
        ("EMPTIER_ON_ODD", emptier[ODD]),
    ];
    text.extend(constants.map(|(name, value)| format!("const {name} = {value}u;\n")));
    text.extend(FIXED_PARTS);
    #[cfg(test)]
    if let Some((sound, faulty)) = sizing.fault {
        assert!(text.contains(sound));
        return text.replace(sound, faulty);
    }
    text
}

/// The mean number of nodes of a strip on each row of a colour, by Knuth's random walks. `which` is
/// 0 for the fuller colour and 1 for the emptier.
fn flows(class: &GpuClass, units: &[Unit], which: usize) -> Vec<f64> {
    let (colour, class) = (class.colours()[which], &class.class);
    let [on_even, on_odd] = class.queens(colour).map(|queens| queens as usize);
    let (mut flows, mut random) = (vec![0.0; on_even + on_odd], Random::new(1));
    let sets = &class.column_sets[EVEN];
    for _ in 0..WALKS {
        let unit = units[random.below(units.len())];
        let mut open = class.lines_of(colour, sets[random.below(sets.len())].columns, EVEN);
        let (mut sums, mut differences, mut nodes) = (0, 0, 1.0);
        for (level, row) in class.rows(unit, colour).enumerate() {
            open = if level == on_even { class.lines.all(ODD) } else { open };
            let mut free = open & !(sums >> row.sum | differences >> row.difference);
            if free == 0 {
                break;
            }
            nodes *= f64::from(free.count_ones());
            flows[level] += nodes / WALKS as f64;
            (0..random.below(free.count_ones() as usize)).for_each(|_| free &= free - 1);
            let queen = free & free.wrapping_neg();
            open ^= queen;
            sums |= queen << row.sum;
            differences |= queen << row.difference;
        }
    }
    flows
}

/// How many rows go into the frontier. It stops at the busiest row at the latest.
fn depth(flows: &[f64], threads: u32) -> usize {
    let peak = (0..flows.len()).max_by(|&a, &b| flows[a].total_cmp(&flows[b])).unwrap_or(0);
    let deepest = (peak + 1).min(flows.len().saturating_sub(FEWEST_STAGES)).max(1);
    (1..deepest).find(|&depth| flows[depth - 1] >= TICKETS * f64::from(threads)).unwrap_or(deepest)
}

/// Writes a colour's `start_` and `_round` functions.
fn write_rounds(
    text: &mut String,
    class: &GpuClass,
    which: usize,
    flows: &[f64],
    depth: usize,
) -> std::fmt::Result {
    let (name, leaf) = [("fuller", "tally"), ("emptier", "probe")][which];
    let on_even = class.class.queens(class.colours()[which])[EVEN] as usize;
    let last_row = [flows.len(), class.class.lines.size as usize][which] - 1;
    let (stages, ticks) = (flows.len() - depth, TICKS as usize);

    writeln!(text, "fn start_{name}() {{")?;
    for stage in 0..stages {
        let row = last_row - stage;
        writeln!(text, "    stage_rows[{stage}] = rows[{row}]; stages[{stage}] = Node();")?;
    }

    // The feed, then each stage, runs more often the more nodes pass through it.
    let most = flows[depth - 1..].iter().copied().fold(0.0, f64::max);
    let turns = |level: usize| {
        ((flows[level] / most).powf(POWER) * f64::from(TICKS)).round().max(1.0) as usize
    };
    writeln!(text, "}}\nfn {name}_round() -> bool {{")?;
    for tick in 0..ticks {
        let has_turn = |&level: &usize| tick * turns(level) % ticks < turns(level);
        for level in (depth - 1..flows.len()).filter(has_turn) {
            match flows.len() - 1 - level {
                _ if level < depth => write!(text, " feed({}u, {which}u);", stages - 1),
                0 => write!(text, " {leaf}();"),
                stage => write!(text, " advance({stage}u, {});", level + 1 == on_even),
            }?;
        }
        text.push('\n');
    }
    let busy = Vec::from_iter((0..stages).map(|stage| format!("stages[{stage}].untried")));
    writeln!(text, "    return (({}) != 0u) | (ticket < feed_size);\n}}", busy.join(" | "))
}
