//! `queenside merge`.

use std::path::PathBuf;

use queenside::Merge;

use crate::prelude::*;

#[derive(clap::Args)]
pub struct MergeArguments {
    /// Checkpoints of one board; they may overlap
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// Print the count and how many batches were computed twice, as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: MergeArguments, control: &ControlArguments) -> CommandResult {
    let merged = Merge::new(arguments.files.into_iter().flat_map(arguments::expand))
        .control(control.control())
        .run()?;
    let (batches, recounted) = (merged.batches(), merged.recounted_batches());
    if recounted > 0 && !arguments.json {
        output::note(format_args!(
            "{recounted} of {batches} batches were computed twice, and all agree"
        ));
    }
    super::print(&merged, arguments.json)
}
