//! Whatever goes wrong on a device, no wrong value is reported.

use std::fs;

use super::*;
use crate::long_run::{Schedule, Share};
use crate::runtime::Meter;
use crate::{Count, ErrorKind};

/// The trial strips come first and in small dispatches, so they pass.
const LATE_MISCOUNT: (&str, &str) = ("low & 0xffffu", "(low & 0xffffu) + u32(work.count > 16u)");

#[test]
fn strips_that_overflow_a_frontier_run_again_with_a_shallower_one() {
    let Some(adapter) = adapter() else { return };
    let counter = counter(&adapter, 16, |sizing| sizing.capacity = 64);
    assert_agrees_with_cpu(&counter, &even_batches(16, 1));
    assert!(setbacks(&counter).1 > 0);
}

#[test]
fn a_cell_too_large_for_a_rounds_sum_sends_its_batch_to_the_cpu() {
    let Some(adapter) = adapter() else { return };
    // On this device, any cell above 1 spoils the sum.
    let fault = Some(("return held * weight", "return min(held, 1u) * weight"));
    let counter = counter(&adapter, 16, |sizing| (sizing.largest_cell, sizing.fault) = (1, fault));
    assert_agrees_with_cpu(&counter, &even_batches(16, 1));
}

#[test]
fn a_packed_cell_that_carries_sends_its_batch_to_the_cpu() {
    let Some(adapter) = adapter() else { return };
    // Each leaf counts as 65,536, so every cell carries and none looks large.
    let fault = (
        "PACKED], 1u << (16u * (open & PACKED)));\n        leaves += PACKED;",
        "PACKED], 65536u << (16u * (open & PACKED)));\n        leaves += 65536u;",
    );
    let counter = counter(&adapter, 14, |sizing| {
        (sizing.is_packed, sizing.largest_cell, sizing.fault) = (true, 0x7fff, Some(fault));
    });
    assert_agrees_with_cpu(&counter, &even_batches(14, 1));
}

#[test]
fn a_lost_strip_is_run_again() {
    let Some(adapter) = adapter() else { return };
    let fault = ("if thread == 0u && ", "if thread == 0u && (strip != 20u || work.each == 1u) && ");
    let counter = counter(&adapter, 14, |sizing| sizing.fault = Some(fault));
    assert_agrees_with_cpu(&counter, &even_batches(14, 2));
    assert!(setbacks(&counter).0 > 0);
}

#[test]
fn loops_that_mesa_ends_early_are_noticed() {
    let Some(adapter) = adapter() else { return };
    // This spends nearly all of a thread's turns before the first strip of a workgroup that takes many.
    let fault = (
        "    thread = index;",
        "    thread = index;
        for (var turn = 0u; turn < select(0u, 65500u, work.each > 1u); turn++) {
            found = found * 3u + work.three_bits;
        }
        if found == 1u { return; }",
    );
    let counter = counter(&adapter, 16, |sizing| sizing.fault = Some(fault));
    let mut units = even_batches(16, 1)[0].units().map(|last| [Span { first: last, last }]);
    assert_agrees_with_cpu(&counter, &units.find(|unit| values(&*cpu(16), unit)[0] > 0).unwrap());
    assert_eq!(setbacks(&counter).0 > 0, adapter.name.contains("llvmpipe"));
}

#[test]
fn a_device_that_returns_only_zeros_is_given_up() {
    let Some(adapter) = adapter() else { return };
    let fault = ("    thread = index;", "    if work.count > 0u { return; }");
    let counter = counter(&adapter, 12, |sizing| sizing.fault = Some(fault));
    let (values, outcome) = attempt(&counter, &even_batches(12, 2));
    assert_eq!(values, [None, None]);
    assert!(outcome.unwrap_err().problem().contains("lost the same strips three times"));
}

#[test]
fn a_lost_device_ends_the_count_and_leaves_sound_values() {
    let Some(adapter) = adapter() else { return };
    let (counter, spans) = (counter(&adapter, 14, |_| {}), all_batches(14));
    let device = counter.cards.lock().unwrap().0[0].shaders.card.device.clone();
    let span = &|job: usize| {
        if job == spans.len() / 3 {
            device.destroy();
        }
        Some(spans[job])
    };
    let (expected, cancel, mut reported) = (values(&*cpu(14), &spans), Cancel::new(), 0);
    let report = &mut |done: &[(usize, crate::units::Computed)]| {
        reported += done.len();
        done.iter().for_each(|(job, computed)| assert_eq!(computed.value, expected[*job]));
        Ok(())
    };
    let outcome =
        counter.compute(Backlog { length: spans.len(), span }, Workers::alone(&cancel), report);
    let error = outcome.unwrap_err();
    assert_eq!((error.kind(), error.option()), (ErrorKind::Device, Some("device")));
    assert!(error.problem().contains("stopped working"), "{error}");
    assert!((1..spans.len()).contains(&reported));
}

#[test]
fn a_shader_that_fails_its_trial_reports_nothing() {
    let Some(adapter) = adapter() else { return };
    let fault = ("u32(top < limit) + u32(top <= limit)", "1u + 2u * u32(top <= limit)");
    let counter = counter(&adapter, 14, |sizing| sizing.fault = Some(fault));
    let (values, outcome) = attempt(&counter, &even_batches(14, 3));
    assert_eq!(values, [None; 3]);
    assert!(outcome.unwrap_err().problem().contains("miscounted a trial strip"));
}

/// A checkpoint that holds one shard, its text, and a faulty back end for the rest.
fn half_done(adapter: &Adapter, path: &std::path::Path) -> (String, Share, GpuCounter) {
    Count::new(14).shard(0, 2).checkpoint(path).run().unwrap();
    let batches = Batches::new(Scheme::new(14));
    let share = Share::open(batches, None, Some(path), &mut |_| {}, &Cancel::new()).unwrap();
    let card = card(adapter, 14, |sizing| sizing.fault = Some(LATE_MISCOUNT));
    (fs::read_to_string(path).unwrap(), share, GpuCounter::new(vec![card], cpu(14), true))
}

#[test]
fn a_mismatch_stops_the_count_and_takes_the_runs_records_out_of_the_checkpoint() {
    let Some(adapter) = adapter() else { return };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("14.log");
    let (before, mut share, counter) = half_done(&adapter, &path);
    // This stands for a wrong batch that no recount picked.
    let first = share.pending().next().unwrap();
    share.record(first, 8).and_then(|()| share.save()).unwrap();

    let error = share.compute(&counter, Workers::alone(&Cancel::new()), &mut Meter::new(None));
    let error = error.unwrap_err();
    assert!(error.is_miscount(), "{error}");
    assert!(error.problem().contains("miscounted units"), "{error}");
    assert!(error.problem().contains("14.log.suspect"), "{error}");
    assert!(share.close().is_err());

    assert_eq!(fs::read_to_string(&path).unwrap(), before);
    assert_eq!(Count::new(14).checkpoint(&path).run().unwrap().total(), 365_596);
    let compared = crate::merge([path, folder.path().join("14.log.suspect")]).unwrap_err();
    assert!(compared.problem().contains("records disagree"), "{compared}");
}

#[test]
fn a_workers_mismatch_reaches_the_callers_checkpoint() {
    let Some(adapter) = adapter() else { return };
    let (folder, cancel) = (tempfile::tempdir().unwrap(), Cancel::new());
    let path = folder.path().join("14.log");
    let (before, share, counter) = half_done(&adapter, &path);
    let mut schedule = Schedule::new(share, &cancel).unwrap();
    let sound = schedule.next_task(1).unwrap().run(&*cpu(14), &cancel).unwrap();
    schedule.record(&sound).unwrap();
    assert_ne!(fs::read_to_string(&path).unwrap(), before);

    let task: crate::Task =
        format!("task scheme=1 n=14 {}", even_batches(14, 1)[0]).parse().unwrap();
    let reply = task.run(&counter, &cancel).unwrap().to_string();
    let error = schedule.record(&reply.parse().unwrap()).unwrap_err();
    assert!(error.is_miscount(), "{error}");
    assert_eq!(fs::read_to_string(&path).unwrap(), before);
    assert!(schedule.record(&sound).is_err());
}

#[test]
fn records_that_cannot_be_moved_are_neither_lost_nor_resumed() {
    let (folder, cancel) = (tempfile::tempdir().unwrap(), Cancel::new());
    let [path, aside, whole] =
        ["14.log", "14.log.suspect", "14.log.unsorted"].map(|name| folder.path().join(name));
    let (batches, shard) = (Batches::new(Scheme::new(14)), crate::units::Shard { index: 0, of: 2 });
    let mut share = Share::open(batches, Some(shard), Some(&path), &mut |_| {}, &cancel).unwrap();
    let (kept, first) = (fs::read(&path).unwrap().len(), share.pending().next().unwrap());
    share.record(first, 8).and_then(|()| share.save()).unwrap();
    let written = fs::read(&path).unwrap();

    // A folder in the copy's place stands for a full disk.
    fs::create_dir(aside).unwrap();
    let error = share.distrust("a card miscounted");
    assert!(error.problem().contains(&format!("first {kept} bytes")), "{error}");
    assert_eq!(fs::read(whole).unwrap(), written);
    assert_eq!(Count::new(14).checkpoint(&path).run().unwrap().total(), 365_596);
}
