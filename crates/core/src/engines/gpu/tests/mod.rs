//! The real shader, on the machine's last adapter. That is Mesa's software Vulkan where it is installed.

mod choosing;
mod faults;
mod host;
mod values;

use std::io::Write;

use super::adapters::list_adapters;
use super::backend::GpuCounter;
use super::card::Card;
use super::choice::choose_adapters;
use super::classes::Classes;
use super::sizing::Sizing;
use super::station::History;
use crate::runtime::vector::VectorPath;
use crate::runtime::{Adapter, Cancel, Result, Threads, Workers};
use crate::units::{Backend, Backlog, Batches, Scheme, Span};
use crate::verbs::backends::{Cpu, Engine};

/// The adapter to test on. Without one a test is skipped, except in CI.
fn adapter() -> Option<Adapter> {
    let adapter = list_adapters().unwrap().pop();
    if adapter.is_none() {
        let in_ci = std::env::var("CI").is_ok_and(|value| value == "true");
        assert!(!in_ci, "CI must run the GPU tests; install mesa-vulkan-drivers");
        let test = std::thread::current().name().unwrap_or("a GPU test").to_owned();
        // Unlike eprintln, this is not hidden when the test passes.
        let note = format!("SKIPPED {test}: there is no adapter; install mesa-vulkan-drivers\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    adapter
}

fn cpu(size: u32) -> Box<dyn Backend> {
    Box::new(Cpu::new(size, Engine::Auto, VectorPath::fastest()))
}

/// Opens the adapter. `adjust` must not enlarge the frontier.
fn card(adapter: &Adapter, size: u32, adjust: impl Fn(&mut Sizing)) -> Card {
    let (adapter, raw) = choose_adapters(adapter.device()).unwrap().remove(0);
    let mut card = Card::open(adapter, &raw, Scheme::new(size).lines()).unwrap();
    adjust(&mut card.sizing);
    card
}

/// A back end without recounts, so that the test itself finds a wrong value.
fn counter(adapter: &Adapter, size: u32, adjust: impl Fn(&mut Sizing)) -> GpuCounter {
    GpuCounter::new(vec![card(adapter, size, adjust)], cpu(size), false)
}

/// What the first card has been through.
fn history(counter: &GpuCounter) -> History {
    std::mem::take(&mut counter.cards.lock().unwrap().0[0].history)
}

/// Some of the last batches of the most even class. Those have the most strips.
fn even_batches(size: u32, count: usize) -> Vec<Span> {
    let batches = Batches::new(Scheme::new(size));
    let end = batches.scheme().first_with(size / 4 + 1);
    let earlier = Vec::from_iter(batches.spans().take_while(|span| span.last < end));
    earlier.into_iter().rev().take(count).collect()
}

/// What was reported of each span, and how the call ended.
fn attempt(backend: &dyn Backend, spans: &[Span]) -> (Vec<Option<u128>>, Result<usize>) {
    let (mut values, cancel) = (vec![None; spans.len()], Cancel::new());
    let backlog = Backlog { length: spans.len(), span: &|job| Some(spans[job]) };
    let outcome =
        backend.compute(backlog, Workers::new(Threads(Some(2)), false, &cancel), &mut |news| {
            for (job, computed) in news.done {
                assert_eq!(values[*job].replace(computed.value), None, "a span is reported once");
            }
            Ok(())
        });
    (values, outcome)
}

#[track_caller]
fn assert_agrees_with_cpu(counter: &GpuCounter, spans: &[Span]) {
    let size = counter.scheme().lines().size;
    let expected = cpu(size).values(spans, &Cancel::new()).unwrap();
    assert!(expected.iter().any(|&value| value > 0), "these spans of N = {size} prove nothing");
    let (found, outcome) = attempt(counter, spans);
    assert_eq!(found, Vec::from_iter(expected.into_iter().map(Some)), "N = {size}, {outcome:?}");
    outcome.unwrap();
}
