//! Whatever goes wrong on a device, no wrong value is reported.

use super::*;
use crate::formats::json;
use crate::long_run::{Schedule, Share};
use crate::runtime::Meter;
use crate::units::News;
use crate::{Count, ErrorKind};

/// The trial strips come first and in small dispatches, so they pass.
const LATE_MISCOUNT: (&str, &str) = ("low & 0xffffu", "(low & 0xffffu) + u32(work.count > 16u)");

#[test]
fn strips_that_overflow_a_frontier_run_again_with_a_shallower_one() {
    let Some(adapter) = adapter() else { return };
    let counter = counter(&adapter, 16, |sizing| sizing.capacity = 64);
    assert_agrees_with_cpu(&counter, &even_batches(16, 1));
    assert!(history(&counter).overflows > 0);
}

#[test]
fn a_cell_that_is_too_large_sends_its_batch_to_the_cpu() {
    let Some(adapter) = adapter() else { return };
    // On this device, any cell above 1 spoils the sum.
    let clipped = ("return held * weight", "return min(held, 1u) * weight");
    // Each leaf counts as 65,536, so every cell carries and none looks large.
    let carrying = (
        "PACKED], 1u << (16u * (open & PACKED)));\n        leaves += PACKED;",
        "PACKED], 65536u << (16u * (open & PACKED)));\n        leaves += 65536u;",
    );
    // A cell with any leaf holds 32,768, which carries nothing until it is weighed.
    let just_past = (
        "atomicAdd(&cells[(open & (CELLS - 1u)) >> PACKED], 1u << (16u * (open & PACKED)));
        leaves += PACKED;",
        "let bit = 32768u << (16u * (open & 1u));
        leaves += select(0u, 32768u, (atomicOr(&cells[(open & (CELLS - 1u)) >> 1u], bit) & bit) == 0u);",
    );
    let real = Sizing::new(Scheme::new(30).lines(), &wgpu::Limits::default(), false).unwrap();
    let (small, packed) = ((false, 1), (real.is_packed, real.largest_cell));
    for (size, cells, fault) in
        [(16, small, clipped), (14, packed, carrying), (14, packed, just_past)]
    {
        let counter = counter(&adapter, size, |sizing| {
            ((sizing.is_packed, sizing.largest_cell), sizing.fault) = (cells, Some(fault));
        });
        assert_agrees_with_cpu(&counter, &even_batches(size, 1));
    }
}

#[test]
fn a_lost_strip_is_run_again() {
    let Some(adapter) = adapter() else { return };
    let fault = ("if thread == 0u && ", "if thread == 0u && (strip != 20u || work.each == 1u) && ");
    let counter = counter(&adapter, 14, |sizing| sizing.fault = Some(fault));
    assert_agrees_with_cpu(&counter, &even_batches(14, 2));
    assert!(history(&counter).losses > 0);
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
    let has_solutions = |unit: &[Span; 1]| cpu(16).values(unit, &Cancel::new()).unwrap() != [0];
    let mut units = even_batches(16, 1)[0].units().map(|last| [Span { first: last, last }]);
    assert_agrees_with_cpu(&counter, &units.find(has_solutions).unwrap());
    assert_eq!(history(&counter).losses > 0, adapter.name.contains("llvmpipe"));
}

#[test]
fn a_device_that_returns_only_zeros_or_fails_its_trial_reports_nothing() {
    let Some(adapter) = adapter() else { return };
    let zeros = ("    thread = index;", "    if work.count > 0u { return; }");
    let wrong = ("u32(top < limit) + u32(top <= limit)", "1u + 2u * u32(top <= limit)");
    for (fault, cause) in
        [(zeros, "lost the same strips three times"), (wrong, "miscounted a trial strip")]
    {
        let counter = counter(&adapter, 14, |sizing| sizing.fault = Some(fault));
        let (values, outcome) = attempt(&counter, &even_batches(14, 3));
        assert_eq!(values, [None; 3]);
        assert!(outcome.unwrap_err().problem().contains(cause));
    }
}

#[test]
fn a_lost_device_ends_the_count_and_leaves_sound_values() {
    let Some(adapter) = adapter() else { return };
    let counter = counter(&adapter, 14, |_| {});
    let spans = Vec::from_iter(Batches::new(Scheme::new(14)).spans());
    let device = counter.cards.lock().unwrap().0[0].shaders.card.device.clone();
    let span = &|job: usize| {
        if job == spans.len() / 3 {
            device.destroy();
        }
        Some(spans[job])
    };
    let (cancel, mut reported) = (Cancel::new(), 0);
    let expected = cpu(14).values(&spans, &cancel).unwrap();
    let report = &mut |News { done, .. }: News| {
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

/// Opens a checkpoint in which a faulty card has left a wrong batch that no recount picked.
fn spoilt(adapter: &Adapter, path: &std::path::Path) -> (Share, GpuCounter) {
    let card = card(adapter, 14, |sizing| sizing.fault = Some(LATE_MISCOUNT));
    let counter = GpuCounter::new(vec![card], cpu(14), true);
    let batches = || Batches::new(Scheme::new(14));
    let open = || Share::open(batches(), None, Some(path), &mut |_| {}, &Cancel::new()).unwrap();
    let mut earlier = open();
    earlier.record(0, 8, &counter.makers()[0]).and_then(|()| earlier.save()).unwrap();
    drop(earlier);
    (open(), counter)
}

#[test]
fn a_mismatch_stops_the_count_and_sets_the_cards_records_aside() {
    let Some(adapter) = adapter() else { return };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("14.log");
    let (mut share, counter) = spoilt(&adapter, &path);
    let error = share.compute(&counter, Workers::alone(&Cancel::new()), &mut Meter::new(None));
    let error = error.unwrap_err();
    assert!(error.is_miscount() && error.problem().contains("miscounted units"), "{error}");
    assert!(share.close().is_err());

    let count = || Count::new(14).checkpoint(&path);
    assert!(count().device(adapter.device()).run().unwrap_err().problem().contains("earlier"));
    assert_eq!(count().run().unwrap().total(), 365_596);
    assert_eq!(crate::merge([&path, &folder.path().join("14.log.suspect")]).unwrap(), 365_596);
}

#[test]
fn a_workers_mismatch_sets_aside_that_workers_records_alone() {
    let Some(adapter) = adapter() else { return };
    let (folder, cancel) = (tempfile::tempdir().unwrap(), Cancel::new());
    let path = folder.path().join("14.log");
    let (share, counter) = spoilt(&adapter, &path);
    let mut schedule = Schedule::new(share, &cancel).unwrap();
    let sound = schedule.next_task(1, Default::default()).unwrap().run(&*cpu(14), &cancel).unwrap();
    schedule.record(&sound).unwrap();

    let task = format!(
        r#"task scheme=1 {{"size":14,"spans":{},"device":"gpu"}}"#,
        json(&even_batches(14, 1))
    );
    let task: crate::Task = task.parse().unwrap();
    let reply = task.run(&counter, &cancel).unwrap().to_string();
    let error = schedule.record(&reply.parse().unwrap()).unwrap_err();
    assert!(error.is_miscount(), "{error}");
    drop(schedule);
    let counted = Count::new(14).checkpoint(&path).run().unwrap();
    assert_eq!((counted.total(), counted.resumed_batches()), (365_596, 1));
}
