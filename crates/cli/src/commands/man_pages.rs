//! `queenside man-pages`, which is for packagers and so is left out of the help.

use std::path::PathBuf;

use clap::CommandFactory;

use crate::CommandLine;
use crate::failure::CommandResult;
use crate::status::Status;

#[derive(clap::Args)]
pub struct ManPagesArguments {
    /// The folder to write the pages into
    folder: PathBuf,
}

pub fn run(arguments: ManPagesArguments) -> CommandResult {
    std::fs::create_dir_all(&arguments.folder)?;
    clap_mangen::generate_to(CommandLine::command(), &arguments.folder)?;
    Ok(Status::Done)
}
