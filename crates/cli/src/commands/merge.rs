//! `queenside merge`.

use std::path::PathBuf;

use queenside::Merge;

use crate::bar::Bar;
use crate::failure::CommandResult;
use crate::status::Status;
use crate::{interrupt, output};

#[derive(clap::Args)]
pub struct MergeArguments {
    /// Checkpoints of one board; they may overlap
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(arguments: MergeArguments) -> CommandResult {
    let mut merge = Merge::new(&arguments.files).on_warning(|warning| output::note(warning));
    if let Some(bar) = Bar::new() {
        merge = merge.progress(move |progress| bar.show(progress));
    }
    output::line(merge.cancel(&interrupt::token()).run()?)?;
    Ok(Status::Done)
}
