//! `queenside generate`.

use queenside::{Difficulty, Format, Generator, Rules};

use crate::prelude::*;

#[derive(clap::Args)]
pub struct GenerateArguments {
    /// The board size
    #[arg(value_name = "N", value_parser = arguments::size)]
    size: u32,

    /// What counts as an attack; regions draws regions, and the others fix queens
    #[arg(long, default_value_t, value_parser = arguments::any_name!(Rules))]
    rules: Rules,

    /// Make this many different puzzles
    #[arg(long, value_name = "K", default_value = "1", value_parser = arguments::whole_number::<usize>)]
    count: usize,

    /// The grade that explain gives [default: any; for regions, up to hard]
    #[arg(long, value_parser = arguments::choice::<Difficulty>(Difficulty::GRADES))]
    difficulty: Option<Difficulty>,

    /// Fix exactly this many queens, which may leave several solutions
    #[arg(long, value_name = "G", value_parser = arguments::whole_number::<u32>)]
    givens: Option<u32>,

    /// Fix queens that do not attack each other, and yet cannot be completed
    #[arg(long)]
    unsolvable: bool,

    /// Print each puzzle's solution and difficulty too
    #[arg(long)]
    answers: bool,

    /// Make the same puzzles for this seed on every machine [default: a new one each time]
    #[arg(long, value_name = "S", value_parser = arguments::whole_number::<u64>)]
    seed: Option<u64>,

    /// How to print the puzzles; json is an object a line, and svg one sheet
    #[arg(long, value_name = "F", default_value_t = Format::Board, value_parser = arguments::any_name!(Format))]
    format: Format,
}

pub fn run(arguments: GenerateArguments, control: &ControlArguments) -> CommandResult {
    let GenerateArguments { size, rules, difficulty, givens, seed, format, .. } = arguments;
    let generator = Generator::new(size)
        .rules(rules)
        .count(arguments.count)
        .unsolvable(arguments.unsolvable)
        .answers(arguments.answers);
    let generator = difficulty.into_iter().fold(generator, Generator::difficulty);
    let generator = givens.into_iter().fold(generator, Generator::givens);
    let generator = seed.into_iter().fold(generator, Generator::seed);
    let Some(text) = control.run(|control| generator.control(control).to_text(format))? else {
        output::note(format_args!("no puzzle: N = {size} has no solution under the {rules} rules"));
        return Ok(Status::NoSolution);
    };
    if !text.is_empty() {
        output::line(text)?;
    }
    Ok(Status::Done)
}
