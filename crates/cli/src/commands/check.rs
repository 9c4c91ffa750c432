//! `queenside check`.

use queenside::{Check, Picture, Puzzle, Report, Verdict};

use crate::failure::{CommandResult, Failure, print_verdict};
use crate::puzzle::PuzzleArguments;
use crate::status::Status;

#[derive(Clone, Copy, clap::ValueEnum)]
enum ReportFormat {
    Text,
    Svg,
}

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |file| {
    file.value_name("FILE").help("A file with one board or several, or - for standard input")
}))]
pub struct CheckArguments {
    /// Print the verdict in words, or draw it on the board
    #[arg(long, value_name = "F", default_value = "text")]
    format: ReportFormat,

    #[command(flatten)]
    puzzle: PuzzleArguments,
}

/// The board to report on: the first that fails, or else the first.
struct ReportedBoard {
    number: u64,
    board: Puzzle,
    verdict: Verdict,
}

pub fn run(CheckArguments { format, puzzle: given }: CheckArguments) -> CommandResult {
    let (mut boards, mut failures, mut example) = (0, 0, None);
    given.load_each(|board| {
        let verdict = Check::new(&board).run()?;
        boards += 1;
        failures += u64::from(!verdict.is_solution());
        if boards == 1 || failures == 1 && !verdict.is_solution() {
            example = Some(ReportedBoard { number: boards, board, verdict });
        }
        Ok(())
    })?;
    let ReportedBoard { number, board, verdict } =
        example.ok_or_else(|| Failure::bad_input("there is no board to check"))?;
    let report = match format {
        ReportFormat::Svg => {
            let picture = Picture::new(&board).verdict(&verdict).base(given.base());
            let which = (boards > 1).then(|| format!("board {number} of {boards}"));
            let which = which.map(|which| match failures {
                0 => format!("{which} (all pass)"),
                1 => format!("{which} (only this fails)"),
                _ => format!("{which} ({failures} fail)"),
            });
            let heading =
                given.title().into_iter().chain(which).reduce(|file, which| file + ", " + &which);
            heading.into_iter().fold(picture, Picture::title).to_svg()?
        }
        ReportFormat::Text if boards == 1 => verdict.write("text", &given.labels())?,
        ReportFormat::Text if failures == 0 => {
            format!("{boards} solutions for N = {}", board.size())
        }
        ReportFormat::Text => format!(
            "board {number} is {}\nboards that fail: {failures} of {boards}",
            verdict.write("text", &given.labels())?
        ),
    };
    print_verdict(report.trim_end())?;
    Ok(if failures == 0 { Status::Done } else { Status::NoSolution })
}
