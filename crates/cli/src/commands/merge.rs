//! `queenside merge`.

use std::path::PathBuf;

use queenside::Merge;

use crate::bar::Bar;
use crate::outcome::{Outcome, Status};
use crate::{interrupt, output};

#[derive(clap::Args)]
pub struct Arguments {
    /// Checkpoints of one board; they may overlap
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
}

pub fn run(arguments: Arguments) -> Outcome {
    let mut merge = Merge::new(&arguments.files).on_warning(|warning| output::note(warning));
    if let Some(bar) = Bar::new() {
        merge = merge.progress(move |progress| bar.show(progress));
    }
    output::line(merge.cancel(&interrupt::token()).run()?)?;
    Ok(Status::Done)
}
