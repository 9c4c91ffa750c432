//! The subcommands.

mod approximate;
mod check;
mod count;
mod devices;
mod estimate;
mod explain;
mod find;
mod generate;
mod heatmap;
mod help;
mod hint;
mod list;
mod merge;
mod rank;
mod sample;
mod trace;

use queenside::{Labels, Report};

use crate::prelude::*;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the number of solutions
    Count(count::CountArguments),
    /// Print the solutions, in lexicographic order
    List(list::ListArguments),
    /// Print one solution, at any size
    Find(find::FindArguments),
    /// Say whether boards are solutions, or mark them as answers to a puzzle
    Check(check::CheckArguments),
    /// Say whether a puzzle has no solution, one or many, and which squares are forced or impossible
    Hint(hint::HintArguments),
    /// Solve a puzzle as a person does, with the reason for each step, and grade it
    Explain(explain::ExplainArguments),
    /// Print for each square how many solutions have a queen there
    Heatmap(heatmap::HeatmapArguments),
    /// Print a solution's place in lexicographic order, from 0
    Rank(rank::RankArguments),
    /// Print random solutions, each exactly as likely as any other
    Sample(sample::SampleArguments),
    /// Estimate the number of solutions of a board too large to count
    Approximate(approximate::ApproximateArguments),
    /// Make puzzles, by default one with exactly one solution
    Generate(generate::GenerateArguments),
    /// Show a textbook search step by step
    Trace(trace::TraceArguments),
    /// Predict a count's time, memory and result from a sample
    Estimate(estimate::EstimateArguments),
    /// Add up the checkpoints of a count's shards
    Merge(merge::MergeArguments),
    /// List the GPUs that can count
    Devices(devices::DevicesArguments),
    /// Print a shell's completion script
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Write the man pages
    #[command(hide = true)]
    ManPages { folder: std::path::PathBuf },
}

impl Command {
    pub fn run(self, control: &ControlArguments) -> CommandResult {
        match self {
            Self::Count(arguments) => count::run(arguments, control),
            Self::List(arguments) => list::run(arguments, control),
            Self::Find(arguments) => find::run(arguments, control),
            Self::Check(arguments) => check::run(arguments),
            Self::Hint(arguments) => hint::run(arguments, control),
            Self::Explain(arguments) => explain::run(arguments, control),
            Self::Heatmap(arguments) => heatmap::run(arguments, control),
            Self::Rank(arguments) => rank::run(arguments, control),
            Self::Sample(arguments) => sample::run(arguments, control),
            Self::Approximate(arguments) => approximate::run(arguments, control),
            Self::Generate(arguments) => generate::run(arguments, control),
            Self::Trace(arguments) => trace::run(arguments, control),
            Self::Estimate(arguments) => estimate::run(arguments, control),
            Self::Merge(arguments) => merge::run(arguments, control),
            Self::Devices(arguments) => devices::run(arguments),
            Self::Completions { shell } => help::completions(shell),
            Self::ManPages { folder } => help::man_pages(&folder),
        }
    }
}

/// Prints a report that has no squares in it, in words or as JSON.
fn print(report: &impl Report, json: bool) -> CommandResult {
    output::line(report.write(if json { "json" } else { "text" }, &Labels::default())?)?;
    Ok(Status::Done)
}
