//! The subcommands, one a file.

mod completions;
mod find;

use crate::outcome::Outcome;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print one solution, at any size
    Find(find::Arguments),
    /// Print a shell's completion script
    Completions(completions::Arguments),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Find(arguments) => find::run(arguments),
            Self::Completions(arguments) => completions::run(arguments),
        }
    }
}
