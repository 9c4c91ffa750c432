//! `queenside rank`.

use queenside::{Check, Ranker, Report};

use crate::prelude::*;

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |file| {
    file.value_name("FILE").help("A file with one solution or several, or - for standard input")
}))]
#[command(mut_arg("queen", |queen| {
    queen.help("Rank among the solutions with a queen here, as ROW,COLUMN or such as b4 (repeatable)")
}))]
pub struct RankArguments {
    #[command(flatten)]
    puzzle: PuzzleArguments,
}

pub fn run(arguments: RankArguments, control: &ControlArguments) -> CommandResult {
    let given = arguments.puzzle;
    let mut boards = Vec::new();
    given.load_each(None, |board| {
        boards.push(board);
        Ok(())
    })?;
    for (number, board) in (1..).zip(&boards) {
        let verdict = Check::new(board).run()?;
        if !verdict.is_solution() {
            let which =
                if boards.len() > 1 { format!("board {number} is ") } else { String::new() };
            output::note(format_args!("{which}{}", verdict.write("text", &given.labels())?));
            return Ok(Status::NoSolution);
        }
        // The file's queens are the solution, and only those that were typed are fixed.
        let columns: Vec<u32> = board.queens().iter().map(|queen| queen.column).collect();
        let puzzle = given.with_typed_squares(board.without_queens())?;
        output::line(control.run(|control| Ranker::new(puzzle, &columns).control(control).run())?)?;
    }
    Ok(Status::Done)
}
