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

    /// Print the count and how many batches were computed twice, as a JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: MergeArguments) -> CommandResult {
    let mut merge = Merge::new(&arguments.files).on_warning(|warning| output::note(warning));
    if let Some(bar) = Bar::new() {
        merge = merge.progress(move |progress| bar.show(progress));
    }
    let merged = merge.cancel(&interrupt::token()).report()?;
    let (count, batches, recounted_batches) =
        (merged.total(), merged.batches(), merged.recounted_batches());
    if arguments.json {
        output::json(&MergeJson { n: merged.size(), count, batches, recounted_batches })?;
    } else {
        if recounted_batches > 0 {
            output::note(format_args!(
                "{recounted_batches} of {batches} batches were computed twice, unless a file is a \
                 copy, and all agree"
            ));
        }
        output::line(count)?;
    }
    Ok(Status::Done)
}

#[derive(serde::Serialize)]
struct MergeJson {
    n: u32,
    count: u128,
    batches: u64,
    recounted_batches: u64,
}
