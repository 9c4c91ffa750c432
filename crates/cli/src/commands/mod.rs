//! The subcommands, one a file.

mod check;
mod completions;
mod count;
mod estimate;
mod find;
mod list;
mod merge;
mod trace;

use crate::outcome::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the number of solutions
    Count(count::Arguments),
    /// Print the solutions, in lexicographic order
    List(list::Arguments),
    /// Print one solution, at any size
    Find(find::Arguments),
    /// Say whether a board is a solution, and if not, why
    Check(check::Arguments),
    /// Show a textbook search step by step
    Trace(trace::Arguments),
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
            Self::List(arguments) => list::run(arguments),
            Self::Find(arguments) => find::run(arguments),
            Self::Check(arguments) => check::run(arguments),
            Self::Trace(arguments) => trace::run(arguments),
            Self::Estimate(arguments) => estimate::run(arguments),
            Self::Merge(arguments) => merge::run(arguments),
            Self::Completions(arguments) => completions::run(arguments),
        }
    }
}
