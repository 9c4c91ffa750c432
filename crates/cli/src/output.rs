//! Results go to standard output, messages to standard error. Neither may panic, as `println!` does.

use std::fmt::Display;
use std::io::{self, Write};

/// Prints a result and a line break.
pub fn line(result: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{result}")?;
    out.flush()
}

/// Prints a message. If standard error is gone, there is nobody left to tell.
pub fn note(message: impl Display) {
    let _ = io::stderr().write_all(format!("queenside: {}\n", harmless(message)).as_bytes());
}

/// Escapes the control characters that a file's name may bring, which a terminal would obey.
pub fn harmless(text: impl Display) -> String {
    let escaped = |sign: char| match sign.is_control() && sign != '\n' {
        true => sign.escape_default().to_string(),
        false => sign.to_string(),
    };
    text.to_string().chars().map(escaped).collect()
}

/// Tells whether standard output is a pipe that has lost its reader. A write would tell as well,
/// but a search can be silent for days.
#[cfg(unix)]
pub fn is_closed() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};

    let out = io::stdout();
    let mut watched = [PollFd::new(&out, PollFlags::OUT)];
    poll(&mut watched, Some(&Timespec::default())).is_ok()
        && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
        // A terminal that hung up reports the same, and a count under nohup must outlive it.
        && rustix::fs::fstat(&out).is_ok_and(|status| {
            use rustix::fs::FileType;
            matches!(FileType::from_raw_mode(status.st_mode), FileType::Fifo | FileType::Socket)
        })
}

#[cfg(not(unix))]
pub fn is_closed() -> bool {
    false
}
