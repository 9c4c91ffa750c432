//! `explain`, against brute force and against the definitions of its steps.

use proptest::prelude::*;
use queenside::{
    Difficulty, Ending, Explainer, Generator, Labels, Mark, Puzzle, Report, Rules, Square, explain,
};

use crate::listing::seeded;
use crate::other_rules::{attack, brute_force, is_blocked, puzzles};

/// The open squares of each group of each family. A group with a queen has her square alone.
fn families(puzzle: &Puzzle, open: &[Square]) -> Vec<Vec<Vec<Square>>> {
    let n = puzzle.size();
    let indices = |&Square { row, column }: &Square| match puzzle.rules() {
        Rules::Toroidal => vec![row, column, (row + column) % n, (row + n - column) % n],
        Rules::Regions => vec![row, column, puzzle.regions()[(row * n + column) as usize]],
        _ => vec![row, column],
    };
    let mut all = vec![vec![Vec::new(); n as usize]; indices(&Square::new(0, 0)).len()];
    for square in open {
        all.iter_mut()
            .zip(indices(square))
            .for_each(|(family, at)| family[at as usize].push(*square));
    }
    all
}

/// Whether some `k` groups lie in `k` of another family, which have further open squares.
fn is_confined(families: &[Vec<Vec<Square>>], k: u32) -> bool {
    let subsets = (0_u32..1 << families[0].len()).filter(|subset| subset.count_ones() == k);
    subsets.into_iter().any(|subset| {
        families.iter().any(|inner| {
            let chosen = inner.iter().enumerate().filter(|(at, _)| subset >> at & 1 == 1);
            let inside: Vec<Square> = chosen.flat_map(|(_, group)| group).copied().collect();
            families.iter().any(|outer| {
                let met = outer.iter().filter(|group| group.iter().any(|at| inside.contains(at)));
                met.clone().count() == k as usize && met.flatten().count() > inside.len()
            })
        })
    })
}

/// The open squares that lie in no shadow. A last square's shadow is all that its queen attacks.
fn unshaded(puzzle: &Puzzle, open: &[Square]) -> Vec<Square> {
    let groups = families(puzzle, open).concat();
    let shades = |at: Square, group: &[Square]| {
        group.iter().all(|&own| own != at && attack(puzzle, own, at))
    };
    open.iter().copied().filter(|&at| !groups.iter().any(|group| shades(at, group))).collect()
}

fn is_refuted(puzzle: &Puzzle, open: &[Square], queen: Square) -> bool {
    let mut open = open.to_vec();
    open.retain(|&at| at == queen || !attack(puzzle, queen, at));
    loop {
        let before = std::mem::take(&mut open);
        open = unshaded(puzzle, &before);
        if open == before {
            return open.is_empty();
        }
    }
}

fn lowest_grade(puzzle: &Puzzle, open: &[Square], queens: &[Square]) -> Difficulty {
    let families = families(puzzle, open);
    let is_last = |group: &Vec<Square>| group.len() == 1 && !queens.contains(&group[0]);
    if families.iter().flatten().any(is_last) || is_confined(&families, 1) {
        Difficulty::Easy
    } else if unshaded(puzzle, open) != open {
        Difficulty::Medium
    } else if (2..puzzle.size()).any(|k| is_confined(&families, k)) {
        Difficulty::Hard
    } else if open.iter().any(|&queen| is_refuted(puzzle, open, queen)) {
        Difficulty::Expert
    } else {
        Difficulty::Guess
    }
}

fn made_puzzles() -> impl Strategy<Value = Puzzle> {
    let rules = prop::sample::select(vec![Rules::Classic, Rules::Toroidal, Rules::Regions]);
    (rules, any::<u64>())
        .prop_map(|(rules, seed)| Generator::new(7).rules(rules).seed(seed).run().unwrap().unwrap())
}

fn holds(solution: &[u32], square: &Square) -> bool {
    solution[square.row as usize] == square.column
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_step_crosses_out_a_square_of_a_solution(puzzle in prop_oneof![puzzles(), made_puzzles()]) {
        let (all, explanation) = (brute_force(&puzzle), explain(&puzzle).unwrap());
        for (step, solution) in explanation.steps.iter().flat_map(|step| all.iter().map(move |one| (step, one))) {
            prop_assert!(!step.crosses.iter().any(|at| holds(solution, at)), "{}", step.text);
            prop_assert!(step.queens.iter().all(|at| holds(solution, at)), "{}", step.text);
        }
        match explanation.ending {
            Ending::Solved => prop_assert_eq!(all.len(), 1),
            Ending::DeadEnd { .. } => prop_assert_eq!(all.len(), 0),
            ending => prop_assert_eq!(ending, Ending::Stuck),
        }
    }

    #[test]
    fn each_step_is_of_the_lowest_grade_that_applies(
        puzzle in prop_oneof![puzzles(), made_puzzles()].prop_filter("slow", |puzzle| puzzle.size() <= 7)
    ) {
        let (n, explanation, mut queens) = (puzzle.size(), explain(&puzzle).unwrap(), puzzle.queens().to_vec());
        let mut open: Vec<Square> = (0..n * n).map(|at| Square::new(at / n, at % n)).collect();
        open.retain(|&at| !is_blocked(&puzzle, at) && queens.iter().all(|&queen| queen == at || !attack(&puzzle, queen, at)));
        for step in &explanation.steps {
            prop_assert_eq!(step.difficulty, lowest_grade(&puzzle, &open, &queens), "{}", &step.text);
            prop_assert!(step.because.iter().chain(&step.crosses).all(|at| open.contains(at)));
            open.retain(|at| !step.crosses.contains(at));
            queens.extend(&step.queens);
        }
        if explanation.ending == Ending::Stuck {
            prop_assert_eq!(lowest_grade(&puzzle, &open, &queens), Difficulty::Guess);
        }
    }

    #[test]
    fn the_mistakes_are_the_moves_that_the_solution_lacks(
        puzzle in made_puzzles(),
        queens in prop::collection::btree_set((0..7_u32, 0..7_u32).prop_map(Square::from), 0..3),
        crosses in prop::collection::btree_set((0..7_u32, 0..7_u32).prop_map(Square::from), 0..6),
    ) {
        let solution = &brute_force(&puzzle)[0];
        let wrong_queens = queens.iter().filter(|at| !holds(solution, at)).map(|&at| (at, Mark::Queen));
        let wrong_crosses = crosses.iter().filter(|at| holds(solution, at)).map(|&at| (at, Mark::Cross));
        let wrong: Vec<_> = wrong_queens.chain(wrong_crosses).collect();
        let explanation = Explainer::new(&puzzle).moves(queens, crosses.clone()).run().unwrap();
        let named: Vec<_> = explanation.mistakes.iter().map(|one| (one.square, one.mark)).collect();
        prop_assert_eq!(&named, &wrong);
        prop_assert!(wrong.is_empty() || explanation.steps.is_empty());
        prop_assert!(explanation.steps.iter().flat_map(|step| &step.crosses).all(|at| !crosses.contains(at)));
    }
}

#[test]
fn each_mistake_has_its_reason() {
    let puzzle = Puzzle::new(8).unwrap().with_blocked([(7, 7)]).unwrap();
    let said = |queens: &[(u32, u32)], crosses: &[(u32, u32)]| {
        let explanation = Explainer::new(&puzzle).moves(queens.to_vec(), crosses.to_vec()).run();
        explanation.unwrap().mistakes.into_iter().map(|mistake| mistake.text).collect::<String>()
    };
    assert_eq!(said(&[(7, 7)], &[]), "The queen on (7, 7) is wrong: that square is blocked.");
    assert_eq!(said(&[(0, 0)], &[(0, 0)]), "The cross on (0, 0) is wrong: a queen stands there.");
    assert!(said(&[(0, 0), (2, 2)], &[]).ends_with("she attacks the queen on (0, 0)."));
    assert!(said(&[(0, 0), (1, 2)], &[]).ends_with("agrees with it and the other moves."));
    let row: Vec<_> = (0..8).map(|column| (3, column)).collect();
    assert!(said(&[], &row).ends_with("(3, 7) is wrong: it leaves row 3 no open square."));
}

#[test]
fn large_boards_are_graded_alike_by_the_generator_and_the_steps_and_drawn() {
    for (size, rules) in [(12, Rules::Regions), (33, Rules::Classic)] {
        let medium = Generator::new(size).rules(rules).difficulty(Difficulty::Medium);
        let explanation = explain(medium.seed(1).run().unwrap().unwrap()).unwrap();
        assert_eq!(explanation.difficulty, Difficulty::Medium);
        let svg = explanation.write("svg", &Labels::default().title("<a>")).unwrap();
        assert_eq!(svg.matches(r#"class="because""#).count(), explanation.steps.len());
        assert!(svg.contains("&lt;a&gt;: Solved: medium"));
    }
    assert!(explain(0).unwrap().solved);
}
