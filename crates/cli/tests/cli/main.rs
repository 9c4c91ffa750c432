//! The command, run as a user runs it: from a shell, in a folder of its own.
//!
//! The shell is bash, but cmd on Windows. A test is ignored there if it needs more of it than `|`,
//! `>` and `&&`, or needs signals.

mod answers;
mod exploring;
mod gpu;
mod long_runs;
mod manual;
#[cfg(unix)]
mod marking;
mod refusals;
#[cfg(target_os = "linux")]
mod resources;
mod rule_names;
mod stopping;

use std::env;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::{Arc, Once};

use signal_hook::consts::SIGINT;
use tempfile::TempDir;

const QUEENSIDE: &str = env!("CARGO_BIN_EXE_queenside");

/// The command with these arguments, ready to be interrupted.
///
/// A shell starts a background job with SIGINT ignored, which the command would inherit and keep.
/// A handler is not inherited, so the tests get one that does what the default does.
fn interruptible(arguments: &str) -> Command {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        signal_hook::flag::register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
    });
    let mut command = Command::new(QUEENSIDE);
    command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug, PartialEq)]
struct Ended {
    status: i32,
    out: String,
    err: String,
}

/// An empty folder, removed on drop.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    /// Runs a shell script here, with `queenside` on its path.
    fn run(&self, script: &str) -> Ended {
        let (binaries, path) = (Path::new(QUEENSIDE).parent().unwrap(), env::var("PATH").unwrap());
        let path = env::join_paths([binaries.into()].into_iter().chain(env::split_paths(&path)));
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("bash", "-c") };
        let mut shell = Command::new(shell);
        shell
            .args([flag, script])
            .env("PATH", path.unwrap())
            .current_dir(&self.0)
            .stdin(Stdio::null());
        let output = shell.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().expect(script);
        Ended { status, out: text(output.stdout), err: text(output.stderr) }
    }
}

/// Runs a script in a new folder. Under bash, a pipeline fails if any of its commands does.
fn run(script: &str) -> Ended {
    let setting = if cfg!(windows) { "" } else { "set -o pipefail; " };
    Folder::new().run(&format!("{setting}{script}"))
}

/// The output of a script that must succeed without a message.
#[track_caller]
fn output_of(script: &str) -> String {
    let Ended { status, out, err } = run(script);
    assert_eq!((status, err.as_str()), (0, ""), "{script}");
    out
}

/// The script must end with status 2, no output, and this cause on standard error.
#[track_caller]
fn assert_refused(script: &str, cause: &str) {
    let Ended { status, out, err } = run(script);
    assert!(status == 2 && out.is_empty() && err.contains(cause), "{script}: {status} {out}{err}");
}
