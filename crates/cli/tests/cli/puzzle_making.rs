//! `hint`, `explain`, `generate`, and the heading of a checked board's picture.

use crate::{output_of, run};

#[test]
fn a_generated_puzzle_reads_back_with_its_rules_and_one_solution() {
    for rules in ["classic", "toroidal", "amazon", "regions"] {
        for format in ["board", "json"] {
            let generate =
                format!("queenside generate 11 --rules {rules} --seed 4 --format {format}");
            assert_eq!(output_of(&format!("{generate} | queenside count -")), "1\n");
        }
    }
    assert_eq!(run("queenside generate 30 --rules toroidal").status, 1);
    assert_eq!(run("queenside generate 64 --timeout 0").status, 3);
}

#[test]
fn an_explanation_as_json_follows_the_base_and_its_status_tells_of_trouble() {
    let json = output_of("queenside explain 4 --queen 1,2 --base 1 --limit 1 --json");
    let step = r#"{"kind":"last-square","group":{"family":"row","index":2},"difficulty":"easy","text":"Row 2 has one open square, so a queen stands on (2, 4).","because":[[2,4]],"queens":[[2,4]],"crosses":[[3,3],[4,4]]}"#;
    let start = r#"{"solved":false,"difficulty":"easy","score":3,"mistakes":[],"steps":"#;
    assert_eq!(json, format!("{start}[{step}],\"ending\":{{\"kind\":\"limit\"}}}}\n"));
    for (command, status) in [
        ("queenside explain 8", 0),
        ("queenside explain 3", 1),
        ("echo Q3/4/4/4 | queenside explain 4 --moves -", 1),
        ("echo Q3/4/4/4 | queenside explain 5 --moves -", 2),
    ] {
        assert_eq!(run(command).status, status, "{command}");
    }
}

#[test]
fn a_hint_as_json_follows_the_base_and_none_is_status_1() {
    let json = output_of("queenside hint 4 --queen 1,2 --base 1 --json");
    let start = r#"{"solutions":"one","forced":[[2,4],[3,1],[4,3]],"impossible":[[1,1],[1,3],"#;
    assert!(json.starts_with(start), "{json}");
    let none = run("queenside hint 3 --json");
    let expected = "{\"solutions\":\"none\",\"forced\":[],\"impossible\":[]}\n";
    assert_eq!((none.status, none.out.as_str()), (1, expected));
}

#[test]
#[cfg_attr(windows, ignore)]
fn the_picture_of_a_check_says_which_board_failed() {
    let ended =
        run(r"printf '1 3 0 2\n0 1 2 3\n2 0 3 1\n' > a.txt; queenside check a.txt --format svg");
    assert_eq!(ended.status, 1);
    assert!(ended.out.contains(">a.txt, board 2 of 3 (only this fails): not a solution</text>"));
}
