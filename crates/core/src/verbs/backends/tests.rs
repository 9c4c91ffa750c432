//! Every way to compute a unit, against definitions that share no code with the engines.

use proptest::prelude::*;

use super::routes::ColourRoute::{self, Backtrack, PrefixJoin};
use super::routes::{Route, route};
use super::sampling::StripSampler;
use super::strips::StripWorker;
use super::{Cpu, Engine};
use crate::engines::seeded;
use crate::published::published;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Cancel, Watch};
use crate::units::naive::{plain_terms, plain_value};
use crate::units::{
    Backend, Batches, Class, ColumnSet, DARK, EVEN, LIGHT, Lines, ODD, Scheme, Strips, Unit,
};

fn class_of(size: u32, unit: Unit) -> Class {
    Class::new(Lines { size, symmetric: true }, unit.rows[ODD].count_ones())
}

#[test]
fn every_unit_of_small_boards_has_its_defined_value() {
    let mut workers: Vec<_> = VectorPath::available().into_iter().map(StripWorker::new).collect();
    for size in 4..=11 {
        for unit in Scheme::new(size).units_from(0) {
            let (class, expected) = (class_of(size, unit), plain_value(size, unit));
            for (worker, way) in workers.iter_mut().zip(0..) {
                for route in [Backtrack, PrefixJoin] {
                    let value = worker.value(&class, unit, [route; 2], &mut Watch::default());
                    let value = value.unwrap();
                    assert_eq!(value, expected, "N = {size}, {unit:?}, {route:?}, path {way}");
                }
            }
        }
    }
}

#[test]
fn every_engine_gives_the_published_counts_on_every_path() {
    let sizes = [(Engine::Auto, 4..=16), (Engine::Joins, 4..=12), (Engine::Strips, 4..=12)];
    for (engine, sizes) in sizes {
        for (size, path) in
            sizes.flat_map(|n| VectorPath::available().into_iter().map(move |p| (n, p)))
        {
            let spans = Vec::from_iter(Batches::new(Scheme::new(size)).spans());
            let values = Cpu::new(size, engine, path).values(&spans, &Cancel::new()).unwrap();
            let total: u128 = values.iter().sum();
            assert_eq!(total, published("all", size), "{engine:?}, N = {size}, {path:?}");
        }
    }
}

/// The value of some strips by each route and on each path.
fn by_every_route(strips: Strips) -> Vec<u128> {
    let mut values = Vec::new();
    for mut worker in VectorPath::available().into_iter().map(StripWorker::new) {
        for route in [Backtrack, PrefixJoin] {
            for colour in [LIGHT, DARK] {
                let fits = strips.class.queens(colour).iter().sum::<u32>() <= 16;
                let route: ColourRoute = if fits { route } else { Backtrack };
                worker.fill(strips, colour, route, &mut Watch::default()).unwrap();
            }
            values.push(worker.cells.value(strips));
        }
    }
    values
}

#[test]
fn strips_of_the_largest_boards_have_their_defined_values() {
    for (size, rows) in [(29, [0x2a53, 0x1329]), (30, [0x2a55, 0x5329])] {
        // Only three cells are kept, so that the definition is quick to follow.
        let unit = Unit { rows, weight: 2 };
        let mut class = class_of(size, unit);
        let kept = class.kept(rows[EVEN], ODD).len();
        class.column_sets[ODD] = class.column_sets[ODD][kept / 2..][..3].to_vec();
        let class = &class;
        let sets = class.kept(rows[EVEN], EVEN);
        let strips = Strips { class, unit, even_sets: &sets[sets.len() - 1..] };
        let columns = |sets: &[ColumnSet]| sets.iter().map(|set| set.columns).collect();
        let terms =
            plain_terms(size, unit, [columns(strips.even_sets), columns(strips.odd_sets())]);
        let expected = terms * u128::from(strips.even_sets[0].images);
        assert!(expected > 0);
        assert!(by_every_route(strips).iter().all(|&value| value == expected), "N = {size}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn the_engines_agree_on_strips_of_large_boards(size in 16..=25_u32, draw: (u64, usize)) {
        let scheme = Scheme::new(size);
        let unit = scheme.units_from(draw.0 % scheme.unit_count()).next().unwrap();
        let class = &class_of(size, unit);
        let all: Vec<_> = class.strips(unit).copied().collect();
        let even_sets: Vec<_> = all.iter().copied().skip(draw.1 % all.len().max(1)).take(11).collect();
        let values = by_every_route(Strips { class, unit, even_sets: &even_sets });
        prop_assert!(values.iter().all(|&value| value == values[0]), "{values:?}");
    }
}

#[test]
fn draws_of_strips_average_to_the_unit() {
    let (unit, watch) = (Unit { rows: [0x55, 0x69], weight: 4 }, &mut Watch::default());
    let class = class_of(16, unit);
    let (mut sampler, worker) =
        (StripSampler::new(1), &mut StripWorker::new(VectorPath::fastest()));
    let mut draw =
        |_| sampler.draw(worker, &class, unit, [Backtrack, PrefixJoin], watch).unwrap().value;
    let mean = (0..4000).map(&mut draw).sum::<u128>() as f64 / 4000.0;
    assert!((mean / plain_value(16, unit) as f64 - 1.0).abs() < 0.03, "{mean}");
}

#[test]
fn a_chosen_engine_does_all_the_work() {
    for path in VectorPath::available() {
        for (size, class) in
            (4..=30).flat_map(|size| (0..=size / 2).map(move |class| (size, class)))
        {
            assert_eq!(route(Engine::Strips, size, class, path), Route::Strips([Backtrack; 2]));
            let joins = route(Engine::Joins, size, class, path);
            assert!([Route::Tiles, Route::Strips([PrefixJoin; 2])].contains(&joins));
        }
    }
}
