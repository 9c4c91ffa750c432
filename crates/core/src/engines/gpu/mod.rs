//! Counting by strips on GPUs, through wgpu. docs/internals.md describes the method and the checks.
//!
//! A workgroup takes one strip at a time, and keeps its cells on the chip. Each class of units has
//! its own shader. One thread feeds each card, and the calling thread has the CPU recount some of
//! what comes back before it reports it.

mod accounts;
mod adapters;
mod backend;
mod card;
mod choice;
mod classes;
mod collector;
mod dispatch;
mod feeder;
mod queues;
mod recount;
mod schedule;
mod shaders;
mod sizing;
mod station;
#[cfg(test)]
mod tests;
mod throttle;
mod trial;

pub(crate) use adapters::list_adapters;
pub(crate) use backend::open;
