//! The host's choices, for adapters that this machine does not have.

use std::time::Duration;

use super::*;
use crate::engines::gpu::recount::{FinishedSpan, Patience, recount};
use crate::engines::gpu::throttle::Throttle;
use crate::runtime::Random;
use crate::units::Computed;

#[test]
fn cells_and_frontier_fit_each_kind_of_adapter() {
    let sizing = |size, workgroup_bytes, binding_bytes| {
        let limits = wgpu::Limits {
            max_compute_workgroup_storage_size: workgroup_bytes,
            max_storage_buffer_binding_size: binding_bytes,
            max_buffer_size: 4 << 30,
            max_compute_invocations_per_workgroup: 1024,
            max_compute_workgroup_size_x: 1024,
            ..Default::default()
        };
        let sizing = Sizing::new(Scheme::new(size).lines(), &limits, false).unwrap();
        assert!(sizing.frontier_bytes() <= binding_bytes.min(999_999_999));
        (sizing.threads, sizing.is_packed, sizing.passes)
    };
    assert_eq!(sizing(25, 32 << 10, 128 << 20), (256, false, 1));
    assert_eq!(sizing(27, 32 << 10, 2 << 30), (512, false, 1));
    assert_eq!(sizing(29, 32 << 10, 2 << 30), (512, true, 1));
    assert_eq!(sizing(30, 32 << 10, 2 << 30), (512, true, 2));
    assert_eq!(sizing(29, 48 << 10, 4 << 30), (512, false, 1));
    assert_eq!(sizing(30, 48 << 10, 4 << 30), (512, true, 1));
    assert_eq!(sizing(30, 16 << 10, 128 << 20), (512, true, 4));
}

#[test]
fn dispatches_settle_near_a_tenth_of_a_second_and_shrink_at_once() {
    // A card takes as long for one strip in each workgroup as for a single strip.
    let took =
        |strips: usize, each: f64| Duration::from_secs_f64(strips.div_ceil(500) as f64 * each);
    for each in [1e-4, 4e-3, 3e-2] {
        let mut throttle = Throttle::default();
        for _ in 0..30 {
            assert!(took(throttle.strips, each).as_secs_f64() < 0.15);
            throttle.learn(throttle.strips, took(throttle.strips, each), 500);
        }
        assert!(took(throttle.strips, each).as_secs_f64() > 0.08);
        throttle.learn(throttle.strips, took(throttle.strips, 10.0 * each), 500);
        assert!(took(throttle.strips, 10.0 * each).as_secs_f64() <= 0.4);
    }
}

#[test]
fn a_recount_of_a_large_board_takes_one_unit_and_its_own_value() {
    let span = even_batches(12, 1)[0];
    let units = Vec::from_iter(span.units().map(|unit| Span { first: unit, last: unit }));
    let (cpu, stop) = (cpu(12), &Cancel::new());
    let sound = cpu.values(&units, stop).unwrap();
    let (name, driver, identity) = Default::default();
    let adapter = Adapter { index: 0, name, api: "vulkan", driver, is_software: false, identity };
    let mismatches = |from_card: &Vec<u128>| {
        let computed = Computed { value: from_card.iter().sum(), took: Duration::ZERO };
        let finished = FinishedSpan { job: 0, span, computed, from_card: from_card.clone() };
        let parts = (0..200).map(|seed| finished.part_to_recount(28, &mut Random::new(seed)));
        parts.filter(|&part| recount(part, &adapter, &*cpu, stop).is_err()).count()
    };
    assert_eq!(mismatches(&sound), 0);
    let mut wrong = sound.clone();
    wrong[1] += 8;
    assert!((1..100).contains(&mismatches(&wrong)));
}

#[test]
fn short_tasks_wait_for_a_recount_now_and_then() {
    let (mut patience, mut waits) = (Patience::default(), 0);
    for _ in 0..1000 {
        patience.worked += Duration::from_secs(2);
        if patience.allows_a_wait() {
            patience.waited += Duration::from_secs(10);
            waits += 1;
        }
    }
    assert!((10..=11).contains(&waits));
}

#[test]
#[cfg(unix)]
#[allow(unsafe_code)]
fn a_forked_child_is_refused() {
    use std::os::unix::process::CommandExt;

    list_adapters().unwrap();
    let is_refused = || list_adapters().is_err_and(|error| error.problem().contains("forked"));
    let check = move || if is_refused() { Ok(()) } else { Err(std::io::ErrorKind::Other.into()) };
    let mut child = std::process::Command::new("true");
    // SAFETY: between the fork and the exec, the refusal only reads a static and allocates its
    // message, which the systems' allocators allow.
    unsafe { child.pre_exec(check) };
    assert!(child.status().unwrap().success());
}
