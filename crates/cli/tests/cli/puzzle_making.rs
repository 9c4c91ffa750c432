//! `hint`, `generate`, and the heading of a checked board's picture.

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
fn a_hint_as_json_follows_the_base_and_none_is_status_1() {
    let json = output_of("queenside hint 4 --queen 1,2 --base 1 --json");
    let start = r#"{"solutions":"one","forced":[[2,4],[3,1],[4,3]],"impossible":[[1,1],[1,3],"#;
    assert!(json.starts_with(start), "{json}");
    let none = run("queenside hint 3 --json");
    let expected = "{\"solutions\":\"none\",\"forced\":[],\"impossible\":[]}\n";
    assert_eq!((none.status, none.out.as_str()), (1, expected));
}

#[test]
fn the_picture_of_a_check_says_which_board_failed() {
    let ended =
        run(r"printf '1 3 0 2\n0 1 2 3\n2 0 3 1\n' > a.txt; queenside check a.txt --format svg");
    assert_eq!(ended.status, 1);
    assert!(ended.out.contains(">a.txt, board 2 of 3 (only this fails): not a solution</text>"));
}
