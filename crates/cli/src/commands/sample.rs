//! `queenside sample`.

use queenside::{Format, Sampler};

use crate::prelude::*;

#[derive(clap::Args)]
pub struct SampleArguments {
    /// How many solutions to draw; one may come up twice
    #[arg(long, value_name = "K", default_value = "1", value_parser = arguments::whole_number::<usize>)]
    count: usize,

    /// A seed gives the same samples on every machine [default: a new one each time]
    #[arg(long, value_name = "S", value_parser = arguments::whole_number::<u64>)]
    seed: Option<u64>,

    /// How to print them [default: board up to N = 64, then columns]
    #[arg(long, value_name = "F", value_parser = arguments::any_name!(Format))]
    format: Option<Format>,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: SampleArguments, control: &ControlArguments) -> CommandResult {
    let SampleArguments { count, seed, format, puzzle: given } = arguments;
    let puzzle = given.load()?;
    let mut writer = given.writer(&puzzle, format)?;
    let sampler = Sampler::new(&puzzle).count(count);
    let sampler = seed.into_iter().fold(sampler, Sampler::seed);
    let samples = control.run(|control| sampler.control(control).run())?;
    if samples.is_empty() && count > 0 {
        return given.no_solution(&puzzle);
    }
    for (written, columns) in samples.iter().enumerate() {
        writer.write(columns)?;
        if writer.is_full() && format == Some(Format::Svg) {
            output::note(format_args!("a sheet is limited to {written} boards"));
            break;
        }
    }
    writer.finish().map(drop)?;
    Ok(Status::Done)
}
