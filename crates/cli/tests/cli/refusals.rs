//! Bad input: exit status 2, no output, and the cause on standard error.

use crate::assert_refused;

#[test]
fn bad_sizes() {
    for verb in ["count", "list", "find", "trace", "estimate"] {
        assert_refused(&format!("queenside {verb} -1"), "negative");
        assert_refused(&format!("queenside {verb} 8.5"), "whole number");
        assert_refused(&format!("queenside {verb} 1e3"), "whole number");
        // The first is 2^32 + 8, which must not wrap around.
        assert_refused(&format!("queenside {verb} 4294967304"), "N ");
        assert_refused(&format!("queenside {verb} 99999999999999999999999999"), "N ");
    }
}

#[test]
#[cfg_attr(windows, ignore)]
fn advice_names_the_flags() {
    for (text, flags, message) in [
        ("*.\\n..", "", "1: '*' can mean a queen or a blocked square; pass --star queen or"),
        ("n = 4", "--diagonals 2", "1: 2 diagonals are wanted, and diags lists only 0"),
        ("n = 4\\ndiags = [[1, 1]]", "--diagonals 2", "lists only 1; lower --diagonals"),
    ] {
        assert_refused(&format!("printf '{text}' | queenside count - {flags}"), message);
    }
}

#[test]
fn bad_options() {
    for (line, cause) in [
        ("", "Usage"),
        ("count 8 --threads 0", "at least 1"),
        ("count 8 --threads -1", "whole number"),
        ("count 8 --shard 3", "0/8"),
        ("count 8 --shard -1/3", "0/8"),
        ("count 8 --device tpu", "gpu:K"),
        ("count 8 --device gpu --method stack", "leave out --device"),
        ("list 257 --method stack", "256"),
        ("list 8 --method quick", "auto, recursive, stack"),
        ("list 8 --limit -1", "whole number"),
        ("find 1000000000 --seed 1 --format board", "4096"),
        ("find 8 --timeout nan", "number of seconds"),
        ("find 8 --base 2", "0, 1"),
        ("find 8 --base 1 --queen 0,3", "count from 1"),
        ("find 8 --block -1,3", "off the 8 x 8 board"),
        ("find 8 --diagonals 3", "CSPLib"),
        ("generate 8 --difficulty guess", "hard, expert]"),
        ("merge", "FILE"),
        ("merge absent", "cannot open absent"),
    ] {
        assert_refused(&format!("queenside {line}"), cause);
    }
}

#[test]
#[cfg_attr(windows, ignore)]
fn bad_files() {
    assert_refused("queenside count missing.txt", "cannot read missing.txt");
    assert_refused("queenside count .", "cannot read .");
    assert_refused(r"printf '..\n.*\n' > a.txt; queenside find a.txt", "a.txt:2: '*'");
    assert_refused("queenside find 3 | queenside check -", "<stdin>:1: there is no board");
    assert_refused("echo | queenside rank -", "there is no board");
    assert_refused("queenside list 4 | queenside count -", "<stdin>:6: '--Q-' starts a second");
    assert_refused("head -c 99 /dev/zero | queenside check -", "save the file as UTF-8");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_and_too_little_memory() {
    for job in ["count 8", "list 8", "find 8", "trace 4", "completions bash"] {
        assert_refused(&format!("queenside {job} > /dev/full"), "No space left");
    }
    assert_refused("ulimit -v 100000; yes . | queenside check -", "out of memory");
    assert_refused("ulimit -v 200000; queenside find 1000000000 --seed 1", "out of memory");
}
