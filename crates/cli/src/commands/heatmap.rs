//! `queenside heatmap`.

use queenside::{Heatmap, Heatmapper};

use crate::call::{CallArguments, run_call};
use crate::failure::CommandResult;
use crate::output;
use crate::puzzle::PuzzleArguments;
use crate::status::Status;

#[derive(Clone, Copy, clap::ValueEnum)]
enum HeatmapFormat {
    Table,
    Csv,
    Json,
    Svg,
}

#[derive(clap::Args)]
pub struct HeatmapArguments {
    /// Print the counts, or draw them as a shaded board
    #[arg(long, value_name = "F", default_value = "table")]
    format: HeatmapFormat,

    #[command(flatten)]
    call: CallArguments,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(HeatmapArguments { format, call, puzzle: given }: HeatmapArguments) -> CommandResult {
    let puzzle = given.load()?;
    let heatmap = run_call!(Heatmapper::new(&puzzle), call)?.base(given.base);
    if heatmap.total() == 0 {
        given.note_conflict(&puzzle)?;
    }
    let text = match format {
        HeatmapFormat::Table => heatmap.to_string(),
        HeatmapFormat::Csv => heatmap.to_csv(),
        HeatmapFormat::Json => heatmap.to_json(),
        HeatmapFormat::Svg => given.title().into_iter().fold(heatmap, Heatmap::title).to_svg(),
    };
    output::line(text.trim_end())?;
    Ok(Status::Done)
}
