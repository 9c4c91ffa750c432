//! `queenside completions`, and `queenside man-pages`, which is for packagers.

use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

use crate::CommandLine;
use crate::prelude::*;

pub fn completions(shell: Shell) -> CommandResult {
    // The generator panics on a failed write, so it gets a destination that cannot fail.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), "queenside", &mut script);
    output::line(String::from_utf8_lossy(&script).trim_end())?;
    Ok(Status::Done)
}

pub fn man_pages(folder: &Path) -> CommandResult {
    std::fs::create_dir_all(folder)?;
    clap_mangen::generate_to(CommandLine::command(), folder)?;
    Ok(Status::Done)
}
