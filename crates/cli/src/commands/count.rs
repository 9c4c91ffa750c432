//! `queenside count`.

use std::path::PathBuf;

use queenside::{Cancel, Count, Device, Engine, Method, Symmetry};

use crate::interrupt::was_signalled;
use crate::prelude::*;

#[derive(clap::Args)]
pub struct CountArguments {
    /// How to search
    #[arg(long, value_name = "M", default_value_t, value_parser = arguments::any_name!(Method))]
    method: Method,

    /// Keep to one engine on an empty board, to check a count by the other
    #[arg(long, value_name = "E", default_value_t, value_parser = arguments::any_name!(Engine))]
    engine: Engine,

    /// Count solutions up to rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Count only the solutions that this turn leaves unchanged
    #[arg(long, value_name = "TURN", default_value_t, value_parser = arguments::any_name!(Symmetry))]
    symmetry: Symmetry,

    /// What to count on: cpu, gpu for this job's GPUs, or gpu:K or gpu:K,L from `devices`
    #[arg(long, value_name = "D", default_value_t)]
    device: Device,

    /// Print the count and how it was done, as a JSON object
    #[arg(long)]
    json: bool,

    /// Log finished work to this file, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Compute only share I of K, numbered from 0; merge adds up their checkpoints
    #[arg(long, value_name = "I/K", allow_hyphen_values = true, value_parser = shard)]
    shard: Option<(u32, u32)>,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers = text.split_once('/').and_then(|(i, k)| i.parse().ok().zip(k.parse().ok()));
    numbers.ok_or("expected two whole numbers, as in 0/8 for the first of eight shards")
}

pub fn run(arguments: CountArguments, control: &ControlArguments) -> CommandResult {
    let CountArguments { method, engine, unique, symmetry, device, checkpoint, shard, .. } =
        arguments;
    let puzzle = arguments.puzzle.load()?;
    let count = Count::new(&puzzle).method(method).engine(engine).device(device);
    let count = count.unique(unique).symmetry(symmetry);
    let count = shard.into_iter().fold(count, |count, (index, of)| count.shard(index, of));
    let counted = control.run(|control| match checkpoint {
        // The work is then worth finishing even if nobody is left to read the total.
        Some(path) => {
            count.control(control.cancel(&Cancel::when(was_signalled))).checkpoint(path).run()
        }
        None => count.control(control).run(),
    })?;
    if counted.total() == 0 {
        arguments.puzzle.note_conflict(&puzzle)?;
    }
    super::print(&counted, arguments.json)
}
