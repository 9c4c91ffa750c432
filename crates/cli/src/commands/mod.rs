//! The subcommands, one a file.

mod completions;
mod count;
mod estimate;
mod find;
mod merge;

use crate::outcome::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the number of solutions
    Count(count::Arguments),
    /// Print one solution, at any size
    Find(find::Arguments),
    /// Predict a count's time, memory and result from a sample
    Estimate(estimate::Arguments),
    /// Add up the checkpoints of a count's shards
    Merge(merge::Arguments),
    /// Print a shell's completion script
    Completions(completions::Arguments),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Count(arguments) => count::run(arguments),
            Self::Find(arguments) => find::run(arguments),
            Self::Estimate(arguments) => estimate::run(arguments),
            Self::Merge(arguments) => merge::run(arguments),
            Self::Completions(arguments) => completions::run(arguments),
        }
    }
}
