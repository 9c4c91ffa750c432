//! `generate`, and what `hint` does beyond its answers.

use std::collections::HashSet;
use std::time::Duration;

use queenside::{
    Base, Check, Difficulty, Format, Generated, Generator, Labels, Picture, Puzzle, Report, Rules,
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

fn set(generator: Generator) -> Vec<Generated> {
    generator.seed(1).puzzles().unwrap().unwrap()
}

#[test]
fn a_puzzle_has_the_grade_that_was_asked_for_and_its_answer() {
    use Difficulty::*;
    for (size, rules) in [(7, Rules::Regions), (8, Rules::Classic), (11, Rules::Amazon)] {
        for grade in [Easy, Medium, Hard, Expert] {
            for made in set(Generator::new(size).rules(rules).difficulty(grade).count(2)) {
                assert_eq!(queenside::explain(&made.puzzle).unwrap().difficulty, grade);
                assert_eq!(brute_force(&made.puzzle), [made.solution.unwrap().into_columns()]);
            }
        }
    }
    let usual = set(Generator::new(7).rules(Rules::Regions).count(30));
    let grades = usual.iter().map(|made| queenside::explain(&made.puzzle).unwrap().difficulty);
    assert_eq!(grades.collect::<HashSet<_>>(), [Easy, Medium, Hard].into());
}

#[test]
fn a_set_has_different_puzzles_and_uses_every_answer_before_any_twice() {
    for (size, rules, answers) in [(8, Rules::Classic, 92), (5, Rules::Regions, 14)] {
        let generator = |count| Generator::new(size).rules(rules).count(count);
        let all = set(generator(answers + 5));
        let puzzles: HashSet<_> = all.iter().map(|made| &made.puzzle).collect();
        let solutions: HashSet<_> = all[..answers].iter().map(|made| &made.solution).collect();
        assert_eq!((puzzles.len(), solutions.len()), (answers + 5, answers));
        assert_eq!(set(generator(3)), all[..3]);
    }
}

#[test]
fn givens_are_so_many_and_peaceful_and_solvable_or_not_as_asked() {
    for (size, rules) in [(8, Rules::Classic), (7, Rules::Toroidal), (7, Rules::Regions)] {
        for (givens, unsolvable) in [(Some(3), false), (Some(3), true), (None, true)] {
            let generator = Generator::new(size).rules(rules).unsolvable(unsolvable).count(4);
            for Generated { puzzle, .. } in
                set(givens.into_iter().fold(generator, Generator::givens))
            {
                assert!(givens.is_none_or(|givens| puzzle.queens().len() == givens as usize));
                assert_eq!(puzzle.conflict().unwrap(), None);
                assert_eq!(brute_force(&puzzle).is_empty(), unsolvable);
            }
        }
    }
}

#[test]
fn what_cannot_be_had_is_refused_with_its_cause() {
    let regions = |size| Generator::new(size).rules(Rules::Regions);
    for (generator, format, cause) in [
        (Generator::new(1).count(2), Format::Json, "found only 1 of 2 different puzzles"),
        (Generator::new(8).givens(9), Format::Json, "from 0 to 8 givens"),
        (Generator::new(8).givens(8).unsolvable(true), Format::Json, "fewer than N = 8"),
        (Generator::new(8).difficulty(Difficulty::Guess), Format::Json, "no grade"),
        (Generator::new(8).answers(true), Format::Fen, "cannot hold answers"),
        (regions(25).difficulty(Difficulty::Expert), Format::Json, "up to N = 24"),
        (regions(64).timeout(Duration::ZERO), Format::Fen, "the fen format cannot hold"),
    ] {
        let message = generator.to_text(format).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_sheet_has_captions_and_only_its_key_has_the_queens() {
    for (answers, queens) in [(false, 0), (true, 4 * 6)] {
        let easy = Generator::new(6).rules(Rules::Regions).difficulty(Difficulty::Easy);
        let svg = easy.count(4).answers(answers).to_text(Format::Svg).unwrap().unwrap();
        assert!(svg.contains(">no. 4, easy</text>"));
        assert_eq!(svg.matches(r#"class="queen""#).count(), queens);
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
            "001111001222300442350042355044000000"
        ]
    );
    assert_ne!(generated(6, Rules::Regions, 2).unwrap(), regions);
    assert_ne!(queenside::generate(20).unwrap(), queenside::generate(20).unwrap());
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
