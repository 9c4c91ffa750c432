//! `heatmap`, `rank`, `sample` and `approximate`, and what `count` and `list` gained with them.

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
    let ranks = |size, options| {
        output_of(&format!(
            "queenside list {size} {options} --skip 3 --limit 2 | queenside rank - {options}"
        ))
    };
    for options in ["", "--queen 2,2", "--block 0,0", "--rules toroidal", "--rules amazon"] {
        assert_eq!(ranks(11, options), "3\n4\n", "{options}");
    }
    let Ended { status, out, err } = run("echo 0 2 3 1 | queenside rank -");
    assert!((status, out.as_str()) == (1, "") && err.contains("not a solution"), "{err}");
}

#[test]
fn a_skip_past_the_end_is_no_lack_of_solutions() {
    assert_eq!(output_of("queenside list 14 --skip 99999999999999999999999"), "");
    assert_eq!(run("queenside list 3 --skip 5").status, 1);
}

#[test]
fn a_sheet_numbers_on_from_the_skip_and_names_the_symmetry() {
    let sheet = run("queenside list 9 --skip 100 --format svg").out;
    assert!(
        sheet.contains(">no. 101<") && sheet.contains(">no. 200<") && !sheet.contains(">no. 100<")
    );
    assert!(output_of("queenside list 8 --skip 91 --format svg").contains(">no. 92<"));
    for size in [4, 8] {
        assert!(
            output_of(&format!("queenside list {size} --unique --format svg"))
                .contains("up to symmetry")
        );
    }
    assert!(
        output_of("queenside list 8 --symmetry half-turn --format svg")
            .contains("half-turn symmetry")
    );
}

#[test]
fn samples_are_solutions_and_none_is_status_1() {
    let checked = output_of("queenside sample 14 --count 50 | queenside check -");
    assert_eq!(checked, "50 solutions for N = 14\n");
    assert_eq!(output_of("queenside sample 8 --count 0"), "");
    assert_eq!(run("queenside sample 6 --rules toroidal").status, 1);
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
    let found = json(&output_of("queenside approximate 8 --runs 30 --seed 1 --json"));
    let bound = |end: usize| found["log10_interval"][end].as_f64().unwrap();
    assert!(
        (bound(0)..bound(1)).contains(&found["log10"].as_f64().unwrap()) && found["runs"] == 30
    );
    let Ended { status, out, err } = run("queenside approximate 8 --runs 2 --json");
    assert!(status == 0 && json(&out)["log10_interval"].is_null() && err.contains("too short"));
    assert!(json(&output_of("queenside approximate 3 --json"))["log10"].is_null());
}

#[test]
#[cfg_attr(windows, ignore)]
fn a_time_out_is_status_3_and_keeps_the_solutions_so_far() {
    for job in ["count 25", "heatmap 25", "sample 25", "list 25 --skip 99999999999999", "list 60"] {
        let Ended { status, out, err } = run(&format!("queenside {job} --timeout 0.05"));
        assert!((status, out.as_str()) == (3, "") && err.contains("gave up"), "{job}: {err}");
    }
    let ended = run("queenside list 18 --timeout 0.3 > some; echo $?; queenside check some");
    assert!(
        ended.out.starts_with("3\n") && ended.out.contains("solutions for N = 18"),
        "{ended:?}"
    );
}
