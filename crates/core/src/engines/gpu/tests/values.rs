//! A sound device gives the CPU's values.

use super::*;
use crate::engines::gpu::dispatch::{Dispatch, Parcel};
use crate::engines::gpu::schedule::source;
use crate::engines::gpu::shaders::ShaderKey;
use crate::engines::gpu::trial::trials;
use crate::published::published;
use crate::runtime::Watch;
use crate::units::Unit;
use crate::{Count, Device, Estimator, TaskRunner};

#[test]
fn whole_counts_are_the_published_ones() {
    let Some(adapter) = adapter() else { return };
    for size in [3, 4, 5, 6, 7, 10, 11] {
        let counted = Count::new(size).device(adapter.device()).run().unwrap();
        assert_eq!(counted.total(), published("all", size), "N = {size}");
        assert_eq!(counted.engine() == "gpu-strips", size >= 4);
    }
}

#[test]
fn a_shard_has_the_cpus_records_and_merges_with_its_other_shard() {
    let Some(adapter) = adapter() else { return };
    let folder = tempfile::tempdir().unwrap();
    let paths = ["card", "cpu"].map(|name| folder.path().join(name));
    Count::new(14).device(adapter.device()).shard(1, 2).checkpoint(&paths[0]).run().unwrap();
    Count::new(14).shard(0, 2).checkpoint(&paths[1]).run().unwrap();
    assert_eq!(crate::merge(&paths).unwrap(), published("all", 14));
    // A merge fails if two records of one batch differ.
    Count::new(14).shard(1, 2).checkpoint(&paths[1]).run().unwrap();
    assert!(crate::Merge::new(paths).run().unwrap().recounted_batches() > 20);
}

#[test]
fn tasks_carry_their_device_to_a_runner() {
    let Some(adapter) = adapter() else { return };
    let mut plan = Count::new(9).device(adapter.device()).plan().unwrap();
    let runner = TaskRunner::new();
    while let Some(task) = plan.next_task(1) {
        assert_eq!(task.device, adapter.device().to_string());
        let sent = task.to_string();
        plan.record(&runner.run(&sent.parse().unwrap(), &Cancel::new()).unwrap()).unwrap();
    }
    assert_eq!(plan.finish().unwrap().total(), 352);
    let missing = Count::new(9).device(Device::Adapter(99)).plan().unwrap().next_task(1).unwrap();
    assert_eq!(runner.run(&missing, &Cancel::new()).unwrap_err().kind(), crate::ErrorKind::Device);
}

#[test]
fn an_estimate_samples_on_the_device() {
    let Some(adapter) = adapter() else { return };
    let estimator = Estimator::new(17).duration(std::time::Duration::from_millis(100));
    let estimate = estimator.device(adapter.device()).run().unwrap();
    assert_eq!((estimate.threads(), estimate.vector_path()), (1, None));
    assert!(estimate.to_string().contains(" on 1 GPU"), "{estimate}");
    assert!(estimate.count() > 0.0 && estimate.seconds() > 0.0, "{estimate}");
}

#[test]
fn two_cards_share_the_batches() {
    let Some(adapter) = adapter() else { return };
    let cards = vec![card(&adapter, 15, |_| {}), card(&adapter, 15, |_| {})];
    let counter = GpuCounter::new(cards, cpu(15), true);
    assert_agrees_with_cpu(&counter, &even_batches(15, 12));
    assert!(
        counter.cards.lock().unwrap().0.iter().all(|station| !station.history.throttles.is_empty())
    );
}

#[test]
fn batches_of_larger_boards_agree_with_the_cpu() {
    let Some(adapter) = adapter() else { return };
    for size in [20, 21] {
        assert_agrees_with_cpu(&counter(&adapter, size, |_| {}), &even_batches(size, 1));
    }
    let unit = Span { first: 340_000, last: 340_000 };
    assert_agrees_with_cpu(&counter(&adapter, 24, |_| {}), &[unit]);
}

#[test]
fn the_next_class_is_compiled_ahead() {
    let Some(adapter) = adapter() else { return };
    let counter = counter(&adapter, 13, |_| {});
    assert_agrees_with_cpu(&counter, &even_batches(13, 1));
    let shaders = &counter.cards.lock().unwrap().0[0].shaders;
    let is_ready = |class| shaders.is_ready(ShaderKey { class, shallower: 0 });
    assert_eq!([2, 3, 4].map(is_ready), [false, true, true]);
}

#[test]
fn packed_cells_and_passes_agree_with_the_cpu() {
    let Some(adapter) = adapter() else { return };
    for (size, passes) in [(15, 1), (16, 4)] {
        let counter = counter(&adapter, size, |sizing| {
            (sizing.is_packed, sizing.passes, sizing.largest_cell) = (true, passes, 0x7fff);
        });
        assert_agrees_with_cpu(&counter, &even_batches(size, 2));
    }
}

/// A whole unit of these boards would take minutes on a software adapter. Mesa also cuts off their
/// longer strips, so this takes the first that comes back.
#[test]
fn strips_of_the_largest_boards_agree_with_the_cpu() {
    let Some(adapter) = adapter() else { return };
    for (size, odd_rows) in [(28, 7), (29, 6), (30, 6)] {
        let (classes, stop) = (Classes::new(Scheme::new(size)), Cancel::new());
        let (class, units) = (classes.get(odd_rows), classes.sample(odd_rows));
        let card = card(&adapter, size, |_| {});
        let pipeline = card.compile(&source(class, &units, &card.sizing, 0)).unwrap();
        let both_values = |&unit: &Unit| {
            let trials = trials(class, &[unit], &mut Watch::default()).unwrap();
            let trial = trials.iter().find(|trial| trial.value > 0)?;
            let parcel = Parcel::new(0, 0, unit, vec![trial.set], card.sizing.passes);
            let dispatch = Dispatch::take(&mut [parcel].into(), usize::MAX);
            let commands = dispatch.prepare(&card, &pipeline, class, 1).unwrap();
            let (words, _) = card.wait(card.start(commands), &stop).unwrap();
            let result = dispatch.read(&words)?.remove(0);
            result
                .overflowed
                .is_empty()
                .then_some((u128::from(unit.weight) * result.value, trial.value))
        };
        let (on_card, on_cpu) =
            units.iter().take(20).find_map(both_values).expect("a strip is back");
        assert_eq!(on_card, on_cpu, "N = {size}");
    }
}
