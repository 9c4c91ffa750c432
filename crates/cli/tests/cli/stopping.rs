//! Closed pipes, signals and the time-out. Each job here would run for days if it did not stop.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::{interruptible, output_of};

/// Kills the command if a test fails while it runs.
pub struct Running(pub Child);

impl Running {
    fn start(arguments: &str) -> Self {
        Self(interruptible(arguments).stdin(Stdio::piped()).spawn().unwrap())
    }

    #[track_caller]
    fn assert_ends_quietly(self, status: i32) {
        let (ended, messages) = self.end();
        assert_eq!((ended.code(), messages.as_str()), (Some(status), ""));
    }

    #[track_caller]
    pub fn assert_stops_on(self, signal: &str) {
        output_of(&format!("kill -{signal} {}", self.0.id()));
        let (status, messages) = self.end();
        // Ctrl-C must kill the command, or a shell's loop would go on to the next.
        let expected = if signal == "INT" { "SIGINT" } else { "exit status: 130" };
        assert!(
            status.to_string().contains(expected) && messages.is_empty(),
            "{status}: {messages}"
        );
    }

    /// The exit status and the messages.
    fn end(mut self) -> (ExitStatus, String) {
        let start = Instant::now();
        while self.0.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < Duration::from_secs(60), "it does not stop");
            sleep(Duration::from_millis(5));
        }
        let mut messages = String::new();
        self.0.stderr.take().unwrap().read_to_string(&mut messages).unwrap();
        (self.0.wait().unwrap(), messages)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

#[test]
fn a_reader_may_leave_after_one_line() {
    for job in ["list 27", "list 20 --method stack", "trace 30"] {
        let mut running = Running::start(job);
        let mut line = String::new();
        BufReader::new(running.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
        assert!(line.ends_with('\n'), "{job}");
        running.assert_ends_quietly(0);
    }
}

#[test]
#[cfg_attr(windows, ignore)]
fn a_silent_search_notices_a_closed_pipe() {
    for job in ["list 64", "list 20 --skip 99999999999", "count 30 --method recursive", "count 23"]
    {
        let mut running = Running::start(job);
        drop(running.0.stdout.take());
        running.assert_ends_quietly(0);
    }
}

#[test]
#[cfg_attr(windows, ignore)]
fn a_signal_ends_a_blocked_write() {
    for (job, signal) in [("find 1000000000", "INT"), ("trace 30", "TERM")] {
        let mut running = Running::start(job);
        running.0.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        // Time to fill the pipe.
        sleep(Duration::from_millis(100));
        running.assert_stops_on(signal);
    }
}

#[test]
#[cfg_attr(windows, ignore)]
fn a_signal_ends_a_blocked_read_or_a_search() {
    for (job, size) in [("check -", ""), ("count - --method stack", "30"), ("list -", "64")] {
        let mut running = Running::start(job);
        // More than a pipe holds, so the command has started to read when this returns.
        let padded_size = " ".repeat(1 << 21) + size;
        running.0.stdin.as_mut().unwrap().write_all(padded_size.as_bytes()).unwrap();
        running.0.stdin.take_if(|_| !size.is_empty());
        // Time to get from reading to searching.
        sleep(Duration::from_millis(200));
        running.assert_stops_on("INT");
    }
}

#[test]
fn the_time_out_holds_for_every_verb_and_on_a_full_or_silent_pipe() {
    let blocked = ["find 1000000000", "list 20", "trace 30", "rank -", "check -"];
    let blocked = blocked.into_iter().chain(cfg!(unix).then_some("merge /dev/stdin"));
    let busy = ["count 26", "estimate 26 --seconds 999", "approximate 500 --seconds 999"];
    let exploring = ["heatmap 25", "sample 25", "list 25 --skip 99999999999999", "list 60"];
    for job in blocked.chain(busy).chain(exploring) {
        let (status, messages) = Running::start(&format!("{job} --timeout 0.2")).end();
        assert!(
            status.code() == Some(3) && messages.contains("gave up"),
            "{job}: {status:?} {messages}"
        );
    }
}
