//! Machines that are short of memory, and file systems and shells that behave unusually.

use crate::{Ended, assert_refused, output_of, run};

/// Gives a shell line that builds `odd.so`, which replaces calls of the C library when preloaded.
fn build_odd_library(definitions: &str) -> String {
    format!(
        "cc -shared -fPIC -x c -o odd.so - <<'END'\n\
         #include <errno.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n{definitions}\nEND\n"
    )
}

#[test]
fn a_huge_empty_board_is_checked_in_little_memory() {
    let Ended { status, out, .. } = run("ulimit -v 200000; queenside check 1000000000");
    assert!(status == 1 && out.ends_with("8, 9 and 999999990 more\n"), "{out}");
    assert_refused("ulimit -v 200000; queenside check 1000000000 --format svg", "up to N = 4096");
}

#[test]
fn an_ignored_interrupt_stays_ignored() {
    // The command has set up its signals by the time that it has read more than a pipe holds.
    let script = "trap '' INT; mkfifo in; queenside count - <in & \
                  { head -c 2000000 /dev/zero | tr '\\0' ' '; kill -INT $!; echo 8; } >in; wait $!";
    assert_eq!(output_of(script), "92\n");
}

#[test]
fn a_checkpointed_count_outlives_its_reader() {
    let script =
        "queenside count 17 --checkpoint 17.log | true; queenside merge 17.log 2>/dev/null";
    assert_eq!(output_of(script), "95815104\n");
}

#[test]
fn a_file_system_that_cannot_sync_gets_one_warning() {
    let build = build_odd_library("int fdatasync(int file) { errno = ENOTSUP; return -1; }");
    let Ended { status, out, err } =
        run(&format!("{build} LD_PRELOAD=./odd.so queenside count 14 --checkpoint 14.log"));
    assert_eq!((status, out.as_str(), err.lines().count()), (0, "365596\n", 1), "{err}");
    assert!(err.contains("14.log: cannot sync"), "{err}");
}

#[test]
fn a_checkpoint_that_cannot_be_closed_or_keeps_nothing_is_an_error() {
    for (definition, cause) in [
        ("int close(int file) { syscall(SYS_close, file); errno = EDQUOT; return -1; }", "quota"),
        (
            "int close(int file) { ftruncate(file, 0); return syscall(SYS_close, file); }",
            "is not there",
        ),
    ] {
        for job in ["8", "22 --timeout 0.2"] {
            let count = format!("LD_PRELOAD=./odd.so queenside count {job} --checkpoint log");
            assert_refused(&(build_odd_library(definition) + &count), cause);
        }
    }
}

#[test]
fn runs_whose_locks_and_appends_ignore_each_other_lose_no_record() {
    // As if another node had overwritten it, the end of a run's first records never arrives.
    let build = build_odd_library(
        "int flock(int file, int how) { return 0; }
         ssize_t write(int file, const void *from, size_t length) {
             static int writes;
             int lost = file > 2 && ++writes == 2 ? 9 : 0;
             return syscall(SYS_write, file, from, length - lost) + lost;
         }",
    );
    let count = "LD_PRELOAD=./odd.so queenside count 13 --checkpoint log --shard $i/4 >/dev/null";
    let script = format!("{build} for i in 0 1 2 3; do {count} & done; wait; queenside merge log");
    assert_eq!(run(&script).out, "73712\n");
}

#[test]
#[cfg(feature = "gpu")]
fn only_a_job_for_a_gpu_loads_a_driver() {
    let build = build_odd_library("__attribute__((constructor)) void crash() { _exit(99); }");
    let status = |job| {
        let on_a_terminal = format!("script -qec 'queenside {job}' /dev/null");
        run(&format!("{build} mv odd.so libvulkan.so.1; LD_LIBRARY_PATH=. {on_a_terminal}")).status
    };
    assert_eq!(
        ["count 24 --threads 1 --timeout 3.5", "estimate 8", "count 8 --device gpu"].map(status),
        [3, 0, 99]
    );
}

#[test]
fn merge_says_when_a_lock_keeps_it_out() {
    let build = build_odd_library(
        "ssize_t read(int file, void *to, size_t length) {\n\
         if (file > 2) { errno = EACCES; return -1; }\n\
         return syscall(SYS_read, file, to, length); }",
    );
    let count = "queenside count 8 --checkpoint 8.log >/dev/null";
    let merge = "env LD_PRELOAD=./odd.so queenside merge 8.log";
    assert_refused(&format!("{build} {count}; flock 8.log {merge}"), "a running count has locked");
    assert_refused(&format!("{build} {count}; {merge}"), "cannot read 8.log");
}
