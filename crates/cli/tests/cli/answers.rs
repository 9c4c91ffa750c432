//! What the subcommands print.

use crate::{Ended, assert_refused, output_of, run};

#[test]
#[cfg_attr(windows, ignore)]
fn a_long_listing_misses_nothing_when_it_pauses_to_flush() {
    let listing = "queenside list 11 --method recursive --format columns | uniq";
    assert_eq!(output_of(&format!("{listing} | queenside check -")), "2680 solutions for N = 11\n");
}

#[test]
fn boards_give_way_to_columns_past_64() {
    assert_eq!(output_of("queenside find 64").lines().count(), 64);
    assert_eq!(output_of("queenside find 65").lines().count(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_board_streams_in_50_megabytes() {
    for format in ["columns", "json", "squares"] {
        let find = format!("(ulimit -v 50000; queenside find 1000000000 --format {format})");
        assert_eq!(output_of(&format!("{find} | head -c 60000000 | wc -c")), "60000000\n");
    }
}

#[test]
#[cfg_attr(windows, ignore)]
fn only_a_typed_base_settles_an_ambiguous_file() {
    let find = "printf 'n = 4\\nqueen 1,3\\n' | queenside find - --format squares";
    assert!(run(find).err.contains("pass --base 0 or --base 1"));
    assert_eq!(output_of(&format!("{find} --base 0")), "a2 b4 c1 d3\n");
    assert_eq!(output_of(&format!("{find} --base 1")), "a3 b1 c4 d2\n");
}

#[test]
#[cfg_attr(windows, ignore)]
fn check_names_the_faults_in_the_users_base() {
    let Ended { status, out, err } = run("echo 1Q2/4/Q3/2Q1 | queenside check - --base 1");
    assert_eq!((status, out.as_str()), (1, "not a solution: no queen in row 2\n"));
    assert_eq!(err, "queenside: read as FEN for N = 4\n");
    let several = run(r"printf '1 3 0 2\n0 1 2 3\n3 2 1 0\n' | queenside check -");
    assert_eq!(several.status, 1);
    assert!(several.out.starts_with("board 2 is not") && several.out.ends_with(" 2 of 3\n"));
}

#[test]
fn attacking_fixed_queens_are_named_in_the_users_base() {
    let err = "queenside: no solution: the queens at (1, 1) and (3, 3) attack each other\n";
    for (verb, status, out) in [("count", 0, "0\n"), ("list", 1, ""), ("find", 1, "")] {
        let ended = run(&format!("queenside {verb} 8 --base 1 --queen 3,3 --queen a8"));
        assert_eq!(ended, Ended { status, out: out.into(), err: err.into() });
    }
}

#[test]
fn a_player_that_is_cut_short_says_so() {
    let capped = run("queenside trace 12 --format html");
    assert!(capped.status == 0 && capped.out.contains("<html") && capped.err.contains("--limit"));
}

#[test]
#[cfg_attr(windows, ignore)]
fn pictures_are_one_document_with_the_file_name_as_text() {
    let make = "echo 1 3 0 2 > '<b>&.txt'; queenside";
    for verb in ["find", "list", "check"] {
        let svg = output_of(&format!("{make} {verb} '<b>&.txt' --format svg"));
        assert_eq!(svg.matches("</svg>").count(), 1);
        assert!(svg.contains("&lt;b&gt;&amp;.txt") && !svg.contains("<b>"), "{svg}");
    }
    let checked = run(r"printf '1 3 0 2\n0 1 2 3\n2 0 3 1\n' > a; queenside check a --format svg");
    assert!(checked.out.contains(">a, board 2 of 3 (only this fails): not a solution</text>"));
}

#[test]
fn a_sheet_says_which_solutions_it_shows() {
    let sheet = run("queenside list 16 --skip 100 --format svg");
    assert_eq!((sheet.status, sheet.out.matches("class=\"board\"").count()), (0, 100));
    assert!(sheet.out.contains(">no. 101<") && sheet.err.contains("100 boards"));
    for (options, words) in [
        ("--skip 5 --limit 3", "N = 8: 3 solutions shown"),
        ("--unique", "up to symmetry"),
        ("--symmetry half-turn", "half-turn symmetry"),
    ] {
        assert!(output_of(&format!("queenside list 8 {options} --format svg")).contains(words));
    }
}

#[test]
fn the_status_tells_no_solution_from_giving_up_and_from_a_count_of_zero() {
    for (script, status) in [
        ("queenside count 3", 0),
        ("queenside find 3", 1),
        ("queenside find 1000000 --seed 1 --timeout 0", 3),
        ("queenside list 14 --skip 99999999999999999999999", 0),
        ("queenside list 8 --limit 0", 0),
        ("queenside list 3 --skip 5", 1),
        ("queenside sample 8 --count 0", 0),
        ("queenside sample 6 --rules toroidal", 1),
        ("echo 0 2 3 1 | queenside rank -", 1),
        ("queenside generate 30 --rules toroidal", 1),
        ("queenside generate 64 --timeout 0", 3),
        ("queenside hint 3 --json", 1),
        ("queenside explain 8", 0),
        ("queenside explain 3", 1),
        ("echo Q3/4/4/4 | queenside explain 4 --moves -", 1),
        ("echo Q3/4/4/4 | queenside explain 5 --moves -", 2),
    ] {
        assert_eq!(run(script).status, status, "{script}");
    }
}

#[test]
#[cfg_attr(windows, ignore)]
fn completions_know_the_subcommands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = output_of(&format!("queenside completions {shell}"));
        assert!(script.contains("estimate") && script.contains("diagonals"), "{shell}");
    }
    let complete = "source /dev/stdin <<< \"$(queenside completions bash)\"
        COMP_WORDS=(queenside list --method st); COMP_CWORD=3
        _queenside queenside st --method; echo $COMPREPLY";
    assert_eq!(output_of(complete), "stack\n");
}

#[test]
#[cfg_attr(windows, ignore)]
fn chess_names_do_not_mix_with_rows_that_are_numbered_downward() {
    let find = r"printf ',A,B,C,D\n1,,Q,,\n2,,,,\n3,,,,\n4,,,,\n' | queenside find -";
    assert_eq!(output_of(&format!("{find} --format columns")), "1 3 0 2\n");
    for option in ["--format squares", "--block a1"] {
        assert_refused(&format!("{find} {option}"), "numbers its rows downward");
    }
}

#[test]
#[cfg(unix)]
fn no_message_passes_on_an_escape_from_a_name() {
    for command in ["count NAME", "check NAME NAME", "merge NAME", "count 4 NAME"] {
        let command = command.replace("NAME", "\"$name\"");
        let script = r#"name=$(printf 'a\033]0;b'); echo 0 1 2 > "$name"; echo 2 1 0 >> "$name""#;
        let Ended { out, err, .. } = run(&format!("{script}; queenside {command}"));
        assert!(!(out + &err).contains('\u{1B}') && err.contains(r"a\u{1b}]0;b"), "{err}");
    }
}
