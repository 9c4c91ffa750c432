//! `queenside heatmap`.

use queenside::{Heatmap, Heatmapper, Report};

use crate::prelude::*;

#[derive(clap::Args)]
pub struct HeatmapArguments {
    /// Print the counts, or draw them as a shaded board
    #[arg(long, value_name = "F", default_value = "table", value_parser = Heatmap::formats())]
    format: String,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: HeatmapArguments, control: &ControlArguments) -> CommandResult {
    let HeatmapArguments { format, puzzle: given } = arguments;
    let puzzle = given.load()?;
    let heatmap = control.run(|control| Heatmapper::new(&puzzle).control(control).run())?;
    if heatmap.total() == 0 {
        given.note_conflict(&puzzle)?;
    }
    output::line(heatmap.write(&format, &given.labels())?)?;
    Ok(Status::Done)
}
