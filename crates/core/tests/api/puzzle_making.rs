//! `generate`, and what `hint` does beyond its answers.

use std::time::Duration;

use queenside::{
    Base, Cancel, Check, ErrorKind, Generator, Hinter, Labels, Picture, Puzzle, Report, Rules,
};

use crate::other_rules::{brute_force, empty};

fn generated(size: u32, rules: Rules, seed: u64) -> Option<Puzzle> {
    Generator::new(size).rules(rules).seed(seed).run().unwrap()
}

#[test]
fn fixed_queens_leave_one_solution_and_none_can_be_spared() {
    for rules in [Rules::Classic, Rules::Toroidal, Rules::Amazon] {
        for (size, seed) in (0..=11).flat_map(|size| [(size, 1), (size, 2)]) {
            let Some(puzzle) = generated(size, rules, seed) else {
                assert!(brute_force(&empty(size, rules)).is_empty(), "{rules}, N = {size}");
                continue;
            };
            assert_eq!((puzzle.rules(), brute_force(&puzzle).len()), (rules, 1));
            for spared in puzzle.queens() {
                let others = puzzle.queens().iter().filter(|&queen| queen != spared).copied();
                assert!(brute_force(&empty(size, rules).with_queens(others).unwrap()).len() > 1);
            }
        }
        assert_eq!(queenside::count(generated(25, rules, 1).unwrap()).unwrap(), 1);
    }
}

#[test]
fn drawn_regions_are_connected_and_leave_one_solution() {
    for (size, seed) in (0..=10).flat_map(|size| (0..4).map(move |seed| (size, seed))) {
        let Some(puzzle) = generated(size, Rules::Regions, seed) else {
            assert!(matches!(size, 2 | 3));
            continue;
        };
        assert_eq!((brute_force(&puzzle).len(), puzzle.queens().len()), (1, 0));
        let has_two_squares =
            |region| puzzle.regions().iter().filter(|&&at| at == region).count() > 1;
        assert!(size < 6 || (0..size).all(has_two_squares));
        // Each square takes the lowest number that it is joined to, which leaves one a region.
        let (n, regions) = (size as usize, puzzle.regions());
        let mut lowest: Vec<usize> = (0..n * n).collect();
        for at in (0..n * n).cycle().take(n.pow(4)) {
            let beside = [(at % n > 0).then(|| at - 1), at.checked_sub(n)];
            for other in beside.into_iter().flatten().filter(|&other| regions[other] == regions[at])
            {
                lowest[at] = lowest[at].min(lowest[other]);
                lowest[other] = lowest[at];
            }
        }
        assert_eq!((0..n * n).filter(|&at| lowest[at] == at).count(), n);
    }
}

/// The tests run on every vector path and processor, so these pins hold them to one result.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let queens = |size, rules| {
        let puzzle = generated(size, rules, 1).unwrap();
        puzzle.queens().iter().map(ToString::to_string).collect::<String>()
    };
    let regions = generated(6, Rules::Regions, 1).unwrap();
    let pins = [
        queens(14, Rules::Classic),
        queens(17, Rules::Toroidal),
        queens(14, Rules::Amazon),
        regions.regions().iter().map(ToString::to_string).collect(),
    ];
    assert_eq!(
        pins,
        [
            "(0, 13)(3, 8)(6, 1)(11, 3)(13, 12)",
            "(0, 5)(1, 7)(8, 1)(11, 9)(13, 8)",
            "(0, 5)(3, 4)(8, 12)(9, 1)",
            "011111002221333244333444333544333555"
        ]
    );
    assert_ne!(generated(6, Rules::Regions, 2).unwrap(), regions);
    assert_ne!(queenside::generate(20).unwrap(), queenside::generate(20).unwrap());
}

#[test]
fn long_jobs_stop_and_large_ones_are_refused() {
    let moment = Duration::ZERO;
    for rules in [Rules::Classic, Rules::Regions] {
        let error = Generator::new(64).rules(rules).seed(1).timeout(moment).run().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TimedOut);
    }
    assert_eq!(Hinter::new(1000).timeout(moment).run().unwrap_err().kind(), ErrorKind::TimedOut);
    let error = Hinter::new(8).cancel(&Cancel::when(|| true)).run().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Cancelled);
    assert_eq!(queenside::generate(65).unwrap_err().kind(), ErrorKind::Limit);
    assert_eq!(queenside::hint(1025).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn a_hint_is_told_in_words_and_in_a_picture() {
    let puzzle = Puzzle::new(4).unwrap().with_queens([(0, 1)]).unwrap();
    let hint = queenside::hint(puzzle.with_blocked([(3, 3)]).unwrap()).unwrap();
    assert_eq!(
        hint.write("text", &Labels::new(Base::One)).unwrap(),
        "one solution\nforced (!): (2, 4), (3, 1), (4, 3)\nimpossible (x): 11 squares\n\
         xQxx\nxxx!\n!xxx\nxx!#"
    );
    let svg = hint.to_svg().unwrap();
    // The key has one more of each mark.
    assert_eq!(svg.matches(r#"class="forced""#).count(), 3 + 1);
    assert_eq!(svg.matches("l.24 .24").count(), 11 + 1);
    assert!(svg.contains(">one solution</text>"));
    assert!(Picture::new(4).hint(&hint).to_svg().is_err());
    assert_eq!(queenside::hint(3).unwrap().to_string(), "no solution");
}

#[test]
fn regions_are_coloured_outlined_and_named_also_when_checked() {
    let halves = Puzzle::new(2).unwrap().with_regions([0, 1, 1, 1]).unwrap();
    let board = halves.with_queens([(0, 1), (1, 0)]).unwrap();
    let verdict = Check::new(&board).run().unwrap();
    let svg = Picture::new(&board).verdict(&verdict).title("a.txt").to_svg().unwrap();
    assert_eq!(svg.matches(r#"class="region""#).count(), 2);
    for part in [r#"d="M0 0H2V2H0zM1 0v1M0 1h1""#, ">A<", ">B<", ">a.txt: not a solution</text>"] {
        assert!(svg.contains(part), "{part}");
    }
}
