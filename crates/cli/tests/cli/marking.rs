//! `check` with a puzzle, with several files, and as JSON.

use serde_json::{Value, json};

use crate::{Ended, run};

const CLASS: &str = "mkdir -p class/late; echo 1 3 0 2 > class/ann; echo 2 0 3 1 > class/bob; \
    echo sorry > class/cy; echo 0 2 4 1 3 > class/late/di; echo junk > class/.hidden; \
    printf -- '-Q--\\n----\\n----\\n----\\n' > puzzle; queenside check";

#[test]
fn a_folder_is_marked_past_a_file_that_cannot_be_read() {
    for files in ["class", "class/*", "'class/[a-z]*'"] {
        let Ended { status, out, err } = run(&format!("{CLASS} --puzzle puzzle {files} --base 0"));
        let marks = "class/ann: a solution for N = 4 (score 1)\n\
            class/bob: not a solution: the given queen at (0, 1) is missing (score 0.75)\n\
            class/late/di: not a solution: the board has N = 5, and the puzzle N = 4 (score 0)\n";
        assert_eq!((status, out.as_str()), (2, marks));
        assert!(err.lines().count() == 1 && err.contains("class/cy"), "{err}");
    }
}

#[test]
fn json_has_an_object_for_each_board_and_each_error() {
    let script =
        format!("printf '0 1 2 3\\n1 3 0 2\\n' > 7; {CLASS} --json --puzzle 4 --queen b4 7 gone");
    let Ended { status, out, err } = run(&script);
    let lines = Vec::from_iter(out.lines().map(|line| line.parse::<Value>().unwrap()));
    let keys = ["file", "is_solution", "n", "attacking_pairs", "missing_givens", "score"];
    let facts = |line: usize| Value::from_iter(keys.map(|key| lines[line][key].clone()));
    assert_eq!((status, err.as_str(), lines.len()), (2, "", 3));
    assert_eq!(facts(0), json!(["7", false, 4, 6, [[0, 1]], 0]));
    assert_eq!(facts(1), json!(["7", true, 4, 0, [], 1]));
    assert!(lines[2]["file"] == "gone" && lines[2]["error"].is_string());
}

#[test]
fn an_answer_takes_the_rules_of_the_puzzle_and_none_of_its_queens() {
    let regions = "echo AABBB AABCC ADDCC DDDEC DDEEE | tr ' ' '\\n' > five; \
        echo 2 0 3 1 4 | queenside check --puzzle five --rules regions - --format svg";
    assert!(run(regions).out.contains(">a solution<"));
    let partial = run("echo 4/3Q/Q3/2Q1 | queenside check --puzzle 4 --queen 0,1 --block 2,0 -");
    let faults = "is missing; no queen in row 0; (2, 0) is on a blocked square (score 0.5)\n";
    assert!(partial.status == 1 && partial.out.ends_with(faults), "{partial:?}");
}

#[test]
fn an_answer_or_moves_may_repeat_the_regions_and_leave_out_the_size() {
    let five = "echo AABBB AABCC ADDCC DDDEC DDEEE | tr ' ' '\\n' > five";
    let said = |text: &str, verb: &str| {
        let Ended { out, err, .. } =
            run(&format!("{five}; {text} | queenside {verb} --rules regions"));
        out + &err
    };
    for (text, words) in [
        ("(cat five; echo; echo 2 0 3 1 4)", "(score 1)"),
        ("(tr A-E 5-9 < five; echo; echo 2Q2/Q4/3Q1/1Q3/4Q)", "(score 1)"),
        ("(sed 1s/A/B/ five; echo; echo 2 0 3 1 4)", "starts regions that the puzzle lacks"),
        ("echo c5 a4 d3", "no queen in rows 3, 4 (score 0.6)"),
        ("echo 0 2 4", "the board has N = 3, and the puzzle N = 5 (score 0)"),
    ] {
        let all = said(text, "check --puzzle five -");
        assert!(all.contains(words), "{text}: {all}");
    }
    for text in ["(cat five; echo; echo Q4/Q4/5/5/5)", "echo a5 a4"] {
        let all = said(text, "explain five --moves -");
        assert!(all.contains("(1, 0) is wrong: she attacks the queen on (0, 0)"), "{text}: {all}");
    }
}
