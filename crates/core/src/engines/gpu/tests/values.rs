//! A sound device gives the CPU's values.

use super::*;
use crate::engines::gpu::dispatch::{Dispatch, Parcel};
use crate::engines::gpu::shaders::{ShaderKey, Shaders};
use crate::published::published;
use crate::{Count, Estimator, TaskRunner};

#[test]
fn whole_counts_are_the_published_ones() {
    let Some(adapter) = adapter() else { return };
    for size in [3, 4, 5, 6, 7, 8, 11] {
        let counted = Count::new(size).device(adapter.device()).run().unwrap();
        assert_eq!(counted.total(), published("all", size), "N = {size}");
        assert_eq!(counted.engine() == "gpu-strips", size >= 4);
    }
}

#[test]
fn shards_write_the_same_records_as_on_the_cpu() {
    let Some(adapter) = adapter() else { return };
    let folder = tempfile::tempdir().unwrap();
    let lines_on = |device: crate::Device| {
        let path = folder.path().join(device.to_string().replace(':', "-"));
        Count::new(14).device(device).shard(1, 2).checkpoint(&path).run().unwrap();
        let text = std::fs::read_to_string(path).unwrap();
        text.lines().map(str::to_owned).collect::<std::collections::BTreeSet<_>>()
    };
    let on_cpu = lines_on(crate::Device::Cpu);
    assert!(on_cpu.len() > 20);
    assert_eq!(lines_on(adapter.device()), on_cpu);
}

#[test]
fn tasks_carry_their_device_to_a_runner() {
    let Some(adapter) = adapter() else { return };
    let mut plan = Count::new(9).device(adapter.device()).plan().unwrap();
    let runner = TaskRunner::new();
    while let Some(task) = plan.next_task(1) {
        let sent = task.to_string();
        assert!(sent.contains(&format!(" device={} ", adapter.device())), "{sent}");
        plan.record(&runner.run(&sent.parse().unwrap(), &Cancel::new()).unwrap()).unwrap();
    }
    assert_eq!(plan.finish().unwrap().total(), 352);
    let missing = "task scheme=1 n=9 device=gpu:99 0-0".parse().unwrap();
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
    assert!(counter.cards.lock().unwrap().0.iter().all(|station| !station.throttles.is_empty()));
}

#[test]
fn batches_of_larger_boards_agree_with_the_cpu() {
    let Some(adapter) = adapter() else { return };
    for size in [20, 21] {
        assert_agrees_with_cpu(&counter(&adapter, size, |_| {}), &even_batches(size, 1));
    }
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

/// A whole unit of these boards would take minutes on a software adapter.
#[test]
fn strips_of_the_largest_boards_agree_with_plain_backtracking() {
    let Some(adapter) = adapter() else { return };
    for size in 28..=30 {
        let (classes, stop) = (Classes::new(Scheme::new(size)), Cancel::new());
        let key = ShaderKey { class: size / 4, shallower: 0 };
        let shaders = Shaders::new(card(&adapter, size, |_| {}));
        let shader = shaders.get(&classes, key, classes.sample(key.class)[0], &stop).unwrap();
        let (card, trial) = (&shaders.card, shader.trials.last().unwrap());
        let parcel = Parcel::new(0, 0, trial.unit, vec![trial.set], card.sizing.passes);
        let dispatch = Dispatch::take(&mut [parcel].into(), usize::MAX);
        let commands = dispatch.prepare(card, &shader.pipeline, classes.get(key.class), 1).unwrap();
        let (words, _) = card.wait(card.start(commands), &stop).unwrap();
        let result = dispatch.read(&words).unwrap_or_else(|| panic!("{words:?}")).remove(0);
        assert!(trial.value > 0 && result.overflowed.is_empty() && !result.has_large_cell);
        assert_eq!(result.value, trial.value, "N = {size}");
    }
}
