//! `queenside check`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::ValueHint;
use queenside::{Check, Picture, Puzzle, Report, Verdict};
use serde_json::Value;

use crate::prelude::*;

#[derive(clap::Args)]
#[command(mut_arg("puzzle", |file| {
    file.index(1).value_name("FILE").help("A file with one board or several, a folder, or - for standard input")
}))]
pub struct CheckArguments {
    /// Mark the boards as answers to this size or file, which takes the rules and typed squares
    #[arg(long = "puzzle", value_name = "PUZZLE", value_hint = ValueHint::FilePath)]
    against: Option<PathBuf>,

    /// Print the verdict in words, or draw it on the board
    #[arg(long, value_name = "F", default_value = "text", value_parser = ["text", "svg"])]
    format: String,

    /// Print a JSON object for each board, with its score
    #[arg(long, conflicts_with = "format")]
    json: bool,

    #[command(flatten)]
    given: PuzzleArguments,

    /// Further files and folders
    #[arg(index = 2, value_name = "FILE", value_hint = ValueHint::FilePath)]
    more: Vec<PathBuf>,
}

pub fn run(arguments: CheckArguments) -> CommandResult {
    let CheckArguments { against, format, json, given, more } = arguments;
    let puzzle = against.map(|path| given.at(&path).load()).transpose()?;
    let paths =
        Vec::from_iter([given.puzzle.clone()].into_iter().chain(more).flat_map(arguments::expand));
    let is_drawn = format == "svg";
    let is_batch = paths.len() > 1 || paths[0].is_dir();
    if is_batch && is_drawn {
        return Err(Failure::bad_input("--format svg draws one board; name one file"));
    }
    Checker { puzzle, is_drawn, json, is_batch, given }.check_all(&paths)
}

struct Checker {
    puzzle: Option<Puzzle>,
    is_drawn: bool,
    json: bool,
    is_batch: bool,
    given: PuzzleArguments,
}

/// What the boards of one file came to.
#[derive(Default)]
struct Tally {
    boards: u64,
    failures: u64,
    /// The board to report on, with its number: the first that fails, or else the first.
    example: Option<(u64, Puzzle, Verdict)>,
}

impl Checker {
    /// Fails only if there is no way to report. A file that cannot be read is a status.
    fn check_all(&self, paths: &[PathBuf]) -> CommandResult {
        paths.iter().try_fold(Status::Done, |worst, path| {
            Ok(worst.max(match path.is_dir().then(|| contents(path)) {
                None => self.check_file(path)?,
                Some(Ok(paths)) => self.check_all(&paths)?,
                Some(Err(cause)) => {
                    let message = format!("cannot read {}: {cause}", path.display());
                    self.unreadable(path, Failure::bad_input(message))?
                }
            }))
        })
    }

    fn check_file(&self, path: &Path) -> CommandResult {
        let (file, mut tally, mut printed) = (self.given.at(path), Tally::default(), Ok(()));
        let labels = file.labels().title(path.to_string_lossy());
        let visit = |board: Puzzle| {
            let verdict = self.puzzle.iter().fold(Check::new(&board), Check::against).run()?;
            if self.json && printed.is_ok() {
                printed = print_verdict(&verdict.write("json", &labels)?);
            }
            tally.boards += 1;
            tally.failures += u64::from(!verdict.is_solution());
            if tally.boards == 1 || tally.failures == 1 && !verdict.is_solution() {
                tally.example = Some((tally.boards, board, verdict));
            }
            Ok(())
        };
        let read = file.load_each(self.puzzle.as_ref(), visit);
        printed?;
        if let Err(failure) = read {
            return self.unreadable(path, failure);
        }
        if !self.json {
            print_verdict(self.summary(&file, &tally)?.trim_end())?;
            if let (Some((_, board, _)), 1.., None) = (&tally.example, tally.failures, &self.puzzle)
            {
                let (name, form) = (self.name(path), board.form().unwrap_or("a size"));
                output::note(format_args!("{name}read as {form} for N = {}", board.size()));
            }
        }
        Ok(if tally.failures == 0 { Status::Done } else { Status::NoSolution })
    }

    fn unreadable(&self, path: &Path, failure: Failure) -> CommandResult {
        if !self.json {
            return Ok(failure.report());
        }
        let (file, error) = (Value::from(path.to_string_lossy()), Value::from(failure.message));
        print_verdict(&format!(r#"{{"file":{file},"error":{error}}}"#)).map(|()| Status::BadInput)
    }

    fn summary(&self, file: &PuzzleArguments, tally: &Tally) -> CommandResult<String> {
        let Tally { boards, failures, example } = tally;
        let (number, board, verdict) =
            example.as_ref().expect("a file without a board is an error");
        if self.is_drawn {
            let board = self.puzzle.as_ref().unwrap_or(board).answered(board);
            let picture = Picture::new(board).verdict(verdict).base(file.base());
            let which = (*boards > 1).then(|| match failures {
                0 => format!("board {number} of {boards} (all pass)"),
                1 => format!("board {number} of {boards} (only this fails)"),
                _ => format!("board {number} of {boards} ({failures} fail)"),
            });
            let heading =
                file.title().into_iter().chain(which).reduce(|file, which| file + ", " + &which);
            return Ok(heading.into_iter().fold(picture, Picture::title).to_svg()?);
        }
        let mut words = verdict.write("text", &file.labels())?;
        if self.puzzle.is_some() {
            // Rounded down, so that only a solution shows 1.
            words += &format!(" (score {})", (verdict.score()? * 1000.0).floor() / 1000.0);
        }
        let words = match (boards, failures) {
            (1, _) => words,
            (_, 0) => format!("{boards} solutions for N = {}", board.size()),
            _ => format!("board {number} is {words}\nboards that fail: {failures} of {boards}"),
        };
        let name = self.name(&file.puzzle);
        Ok(words.lines().map(|line| format!("{name}{line}\n")).collect())
    }

    /// What starts each line about a file. One that is checked by itself needs no name.
    fn name(&self, path: &Path) -> String {
        if self.is_batch || self.puzzle.is_some() {
            format!("{}: ", output::harmless(path.display()))
        } else {
            String::new()
        }
    }
}

/// What a folder holds, in order, but for hidden files and links to folders, which could form a loop.
fn contents(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let (entry, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        if !(entry.as_encoded_bytes().starts_with(b".") || path.is_symlink() && path.is_dir()) {
            paths.push(path);
        }
    }
    paths.sort();
    if paths.is_empty() { Err(io::Error::other("the folder is empty")) } else { Ok(paths) }
}
