//! `queenside completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::failure::CommandResult;
use crate::status::Status;
use crate::{CommandLine, output};

#[derive(clap::Args)]
pub struct CompletionsArguments {
    /// The shell to complete for
    shell: Shell,
}

pub fn run(arguments: CompletionsArguments) -> CommandResult {
    // The generator panics on a failed write, so it gets a destination that cannot fail.
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut CommandLine::command(), "queenside", &mut script);
    output::line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Status::Done)
}
