//! `queenside count`.

use std::path::PathBuf;

use queenside::{Count, Counted, Device, Engine, Method, Puzzle, Symmetry};

use crate::call::{CallArguments, with_options};
use crate::failure::CommandResult;
use crate::puzzle::PuzzleArguments;
use crate::status::Status;
use crate::{arguments, gpu_hint, interrupt, output};

#[derive(clap::Args)]
pub struct CountArguments {
    /// How to search
    #[arg(long, value_name = "M", default_value_t, value_parser = arguments::method())]
    method: Method,

    /// Keep to one engine on an empty board, to check a count by the other
    #[arg(long, value_name = "E", default_value_t)]
    #[arg(value_parser = arguments::choice::<Engine>(Engine::NAMES))]
    engine: Engine,

    /// Count solutions up to rotation and reflection
    #[arg(long)]
    unique: bool,

    /// Count only the solutions that this turn leaves unchanged
    #[arg(long, value_name = "TURN", default_value_t, value_parser = arguments::symmetry())]
    symmetry: Symmetry,

    #[command(flatten)]
    call: CallArguments,

    /// What to count on: cpu, gpu for all GPUs, or gpu:K for one of `devices` [default: cpu]
    #[arg(long, value_name = "D")]
    device: Option<Device>,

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

impl CountArguments {
    fn suits_a_gpu(&self, puzzle: &Puzzle) -> bool {
        (self.method, self.symmetry) == (Method::Auto, Symmetry::None)
            && Puzzle::new(puzzle.size()).is_ok_and(|empty| empty == *puzzle)
    }
}

fn shard(text: &str) -> Result<(u32, u32), &'static str> {
    let numbers = text.split_once('/').and_then(|(i, k)| i.parse().ok().zip(k.parse().ok()));
    numbers.ok_or("expected two whole numbers, as in 0/8 for the first of eight shards")
}

pub fn run(arguments: CountArguments) -> CommandResult {
    let puzzle = arguments.puzzle.load()?;
    let mut count = Count::new(&puzzle).method(arguments.method).unique(arguments.unique);
    count =
        with_options!(count, arguments.call).symmetry(arguments.symmetry).engine(arguments.engine);
    if let Some(path) = &arguments.checkpoint {
        count = count.checkpoint(path);
    }
    if let Some((index, of)) = arguments.shard {
        count = count.shard(index, of);
    }
    count = count.device(arguments.device.unwrap_or_default());
    let wants_hint = arguments.device.is_none() && arguments.suits_a_gpu(&puzzle);
    count =
        count.progress(gpu_hint::reporter(wants_hint)).on_warning(|warning| output::note(warning));
    // With a checkpoint the work is worth finishing even if nobody is left to read the total.
    let saving = arguments.checkpoint.is_some().then(interrupt::signal_token);
    let counted =
        interrupt::gracefully(|cancel| count.cancel(saving.as_ref().unwrap_or(cancel)).run())?;
    if counted.total() == 0 {
        arguments.puzzle.note_conflict(&puzzle)?;
    }
    let total = counted.total();
    match arguments.shard {
        _ if arguments.json => output::json(&CountJson::new(puzzle.size(), &arguments, &counted)),
        Some((index, of)) if counted.is_partial() => {
            output::line(format_args!("{total} (partial: shard {index}/{of})"))
        }
        _ => output::line(total),
    }?;
    Ok(Status::Done)
}

#[derive(serde::Serialize)]
struct CountJson {
    n: u32,
    count: u128,
    unique: bool,
    partial: bool,
    shard: Option<String>,
    method: String,
    engine: &'static str,
    vector_path: Option<&'static str>,
    threads: usize,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    symmetry: Option<String>,
}

impl CountJson {
    fn new(size: u32, arguments: &CountArguments, counted: &Counted) -> Self {
        Self {
            n: size,
            count: counted.total(),
            unique: arguments.unique,
            partial: counted.is_partial(),
            shard: arguments.shard.map(|(index, of)| format!("{index}/{of}")),
            method: arguments.method.to_string(),
            engine: counted.engine(),
            vector_path: counted.vector_path(),
            threads: counted.threads(),
            seconds: counted.elapsed().as_secs_f64(),
            symmetry: (arguments.symmetry != Symmetry::None)
                .then(|| arguments.symmetry.to_string()),
        }
    }
}
