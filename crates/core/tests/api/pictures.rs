//! `Picture` and `Sheet`.

use queenside::{Check, Diagonal, ErrorKind, Picture, Puzzle, Sheet, check, find, solutions};

fn marks(svg: &str, class: &str) -> usize {
    svg.matches(&format!(r#"class="{class}""#)).count()
}

#[test]
fn a_solution_has_a_drawn_queen_on_each_of_its_squares() {
    let svg = solutions(8).unwrap().next().unwrap().to_svg().unwrap();
    assert_eq!(marks(&svg, "queen"), 8);
    for (row, column) in [0, 4, 7, 5, 2, 6, 1, 3].into_iter().enumerate() {
        assert!(svg.contains(&format!(r##"href="#queenside-queen" x="{column}" y="{row}""##)));
    }
    assert_eq!(svg.matches("</text>").count(), 16);
    assert!(svg.is_ascii());
}

#[test]
fn constraints_are_told_apart_and_explained() {
    let puzzle = Puzzle::new(6).unwrap().with_queens([(0, 1)]).unwrap();
    let puzzle = puzzle.with_blocked([(5, 5)]).unwrap().with_excluded([Diagonal::Sum(2)]).unwrap();
    let svg = puzzle.to_svg().unwrap();
    // One of each is in the key.
    assert_eq!((marks(&svg, "fixed"), marks(&svg, "blocked")), (2, 5));
    assert!(svg.contains(">fixed<") && svg.contains(">blocked<"));
    let solved = Picture::new(&puzzle).solution(&[1, 3, 5, 0, 2, 4]).to_svg().unwrap();
    assert_eq!(marks(&solved, "queen") - marks(&svg, "queen"), 5);
}

#[test]
fn a_failed_check_shows_its_faults() {
    let columns = [0, 1, 3, 2];
    let verdict = check(&columns).unwrap();
    let svg = Picture::new(4).solution(&columns).verdict(&verdict).to_svg().unwrap();
    assert_eq!(marks(&svg, "attack"), verdict.attacks().len());

    let board = Puzzle::new(4).unwrap().with_queens([(0, 0), (0, 3)]).unwrap();
    let verdict = Check::new(&board).run().unwrap();
    let svg = Picture::new(&board).verdict(&verdict).to_svg().unwrap();
    assert_eq!(
        ["queen", "fixed", "attack", "missing"].map(|class| marks(&svg, class)),
        [2, 0, 1, 4]
    );
    assert_eq!(Picture::new(5).verdict(&verdict).to_svg().unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn large_boards_become_dot_plots_up_to_the_limit() {
    let svg = |n: u32| find(n).unwrap().unwrap().to_svg();
    assert_eq!(svg(64).unwrap().matches("<circle").count(), 0);
    assert_eq!(svg(65).unwrap().matches("<circle").count(), 65);
    assert!(svg(4096).unwrap().len() < 300_000);
    assert_eq!(svg(4097).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(Sheet::new(4097).unwrap_err().kind(), ErrorKind::Limit);
    assert!(!svg(0).unwrap().contains("NaN") && !svg(0).unwrap().contains("inf"));
}

#[test]
fn columns_that_do_not_fit_are_errors() {
    for columns in [&[0, 1][..], &[0, 1, 3]] {
        let error = Picture::new(3).solution(columns).to_svg().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid);
        assert_eq!(Sheet::new(3).unwrap().add(columns).unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn a_sheet_states_its_limit() {
    for (n, boards, heading) in [
        (3, 0, "no solutions shown"),
        (8, 92, "92 solutions shown"),
        (9, 100, "100 solutions shown (a sheet"),
    ] {
        let mut sheet = Sheet::new(n).unwrap();
        let added = solutions(n).unwrap().take_while(|found| sheet.add(found.columns()).unwrap());
        assert_eq!(added.count(), boards);
        let svg = sheet.to_svg();
        assert_eq!((marks(&svg, "board"), marks(&svg, "queen")), (boards, boards * n as usize));
        assert!(svg.contains(&format!("N = {n}: {heading}")));
    }
}

#[test]
fn a_title_stays_text() {
    let title = "<b>\"mine\" & yours</b>\u{1}.txt";
    let picture = Picture::new(4).title(title).to_svg().unwrap();
    for svg in [picture, Sheet::new(4).unwrap().title(title).to_svg()] {
        assert!(svg.contains("&lt;b&gt;&quot;mine&quot; &amp; yours&lt;/b&gt;\u{fffd}.txt"));
        assert!(!svg.contains("<b>"));
    }
}
