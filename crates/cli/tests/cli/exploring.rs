//! The verbs that look at all of a puzzle's solutions, or make and explain puzzles.

use crate::{Ended, output_of, run};

#[test]
#[cfg_attr(windows, ignore)]
fn a_heat_map_comes_in_every_format() {
    let map = |options| output_of(&format!("queenside heatmap 4 --block 0,1 {options}"));
    assert_eq!(map(""), "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n");
    assert_eq!(map("--format csv"), "0,0,1,0\n1,0,0,0\n0,0,0,1\n0,1,0,0\n");
    assert_eq!(map("--format json"), "[[0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 0, 1], [0, 1, 0, 0]]\n");
    let svg = output_of("queenside find 4 > '<b>'; queenside heatmap '<b>' --format svg");
    assert!(svg.starts_with("<svg") && svg.contains("&lt;b&gt;: the queens of 1 solution"));
    assert!(output_of("queenside heatmap 8 --format svg --base 1").contains("(1, 4): 18 (19.6%)"));
}

#[test]
fn rank_undoes_skip_under_the_same_constraints_and_rules() {
    for options in ["", "--queen 2,2", "--block 0,0", "--rules toroidal", "--rules amazon"] {
        let list = format!("queenside list 11 {options} --skip 3 --limit 2");
        assert_eq!(output_of(&format!("{list} | queenside rank - {options}")), "3\n4\n");
    }
}

#[test]
#[cfg_attr(windows, ignore)]
fn a_seed_gives_the_same_samples_on_every_vector_path() {
    let draw = |path| {
        output_of(&format!("QUEENSIDE_VECTOR_PATH={path} queenside sample 15 --count 99 --seed 5"))
    };
    assert_eq!(draw("portable"), draw("fastest"));
}

#[test]
fn an_approximation_says_when_it_has_no_interval() {
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    let Ended { status, out, err } = run("queenside approximate 8 --runs 2 --json");
    assert!(status == 0 && json(&out)["log10_interval"].is_null() && err.contains("too short"));
    assert!(json(&output_of("queenside approximate 3 --json"))["log10"].is_null());
}

#[test]
#[cfg_attr(windows, ignore)]
fn a_time_out_is_status_3_and_keeps_the_solutions_so_far() {
    let ended = run("queenside list 18 --timeout 0.3 > some; echo $?; queenside check some");
    assert!(
        ended.out.starts_with("3\n") && ended.out.contains("solutions for N = 18"),
        "{ended:?}"
    );
}

#[test]
fn json_follows_the_base() {
    let json = output_of("queenside explain 4 --queen 1,2 --base 1 --limit 1 --json");
    let step = r#"{"kind":"last-square","group":{"family":"row","index":2},"difficulty":"easy","text":"Row 2 has one open square, so a queen stands on (2, 4).","because":[[2,4]],"queens":[[2,4]],"crosses":[[3,3],[4,4]]}"#;
    let start = r#"{"solved":false,"difficulty":"easy","score":3,"mistakes":[],"steps":"#;
    assert_eq!(json, format!("{start}[{step}],\"ending\":{{\"kind\":\"limit\"}}}}\n"));
    let json = output_of("queenside hint 4 --queen 1,2 --base 1 --json");
    let start = r#"{"solutions":"one","forced":[[2,4],[3,1],[4,3]],"impossible":[[1,1],[1,3],"#;
    assert!(json.starts_with(start), "{json}");
}
