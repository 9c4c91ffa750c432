//! The `queenside` command, as a library so that the Python wheel runs the same code.
//!
//! It translates arguments into calls of the [`queenside`] crate, and results into text.

mod arguments;
mod bar;
mod commands;
mod control;
mod failure;
mod interrupt;
mod output;
mod prelude;
mod puzzle;
mod status;

use std::ffi::OsString;

use clap::{Arg, CommandFactory, FromArgMatches, Parser};

use commands::Command;
use control::ControlArguments;
use status::Status;

/// Count, list, find, check and trace N-Queens solutions.
#[derive(Parser)]
#[command(name = "queenside", bin_name = "queenside", version, after_help = AFTER_HELP)]
struct CommandLine {
    #[command(subcommand)]
    command: Command,

    #[command(flatten)]
    control: ControlArguments,
}

impl CommandLine {
    /// Any value may look like `-1`, so that its parser refuses it with the reason, and clap does
    /// not take it for an unknown flag.
    fn read(args: impl IntoIterator<Item = OsString>) -> Result<Self, clap::Error> {
        let lenient = |arg: Arg| {
            let takes_a_value = arg.get_action().takes_values();
            arg.allow_negative_numbers(takes_a_value)
        };
        let command =
            Self::command().mut_args(lenient).mut_subcommands(|sub| sub.mut_args(lenient));
        Self::from_arg_matches(&command.try_get_matches_from(args)?)
    }
}

const AFTER_HELP: &str = "\
Examples:
  queenside count 16
  queenside list 8 --unique --format columns
  queenside find 8 --queen b4 --queen d5
  queenside find 1000 --seed 7 | queenside check -
  queenside trace 6 --format html > six.html

Exit status:
  0 done, 1 no solution or not a solution, 2 bad input, 3 gave up, 130 interrupted";

/// Runs the command and returns its exit status. The first argument is the program's name.
///
/// This is a program's `main`: it takes over SIGINT and SIGTERM for the rest of the process, and
/// does not return after either. Standard output is flushed on return.
pub fn run(args: impl IntoIterator<Item = OsString>) -> u8 {
    interrupt::install();
    let args = Vec::from_iter(args);
    let status = match CommandLine::read(args.clone()) {
        Ok(CommandLine { command, control }) => {
            let _alarm = control.timeout.map(interrupt::set_alarm);
            command.run(&control).unwrap_or_else(failure::Failure::report)
        }
        Err(complaint) => {
            // A complaint quotes the arguments, which a terminal must not obey.
            let harmless = args.iter().map(|word| output::harmless(word.display()).into());
            let complaint = CommandLine::read(harmless).err().unwrap_or(complaint);
            // Help that nobody reads to the end is no failure.
            let _ = complaint.print();
            if complaint.use_stderr() { Status::BadInput } else { Status::Done }
        }
    };
    interrupt::pass_on();
    status as u8
}

// These pages lie outside the core's package, so their Rust examples are tested from here.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/rust.md")]
struct RustPage;
