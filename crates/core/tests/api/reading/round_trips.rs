//! Whatever is written reads back, and nothing that is damaged passes a check.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use queenside::{Check, Format, Puzzle, Reader, Rules, Writer};
use serde_json::json;

use super::forms::boards;
use crate::listing::seeded;

const RULES: [Rules; 4] = [Rules::Classic, Rules::Toroidal, Rules::Amazon, Rules::Regions];
const FORMATS: [Format; 6] =
    [Format::Board, Format::Columns, Format::Json, Format::Squares, Format::Fen, Format::Puzzle];

/// A region for each square. The main diagonal has one of each.
fn regions(size: u32) -> impl Strategy<Value = Vec<u32>> {
    prop::collection::vec(0..size.max(1), (size * size) as usize).prop_map(move |mut labels| {
        (0..size).for_each(|row| labels[(row * size + row) as usize] = row);
        labels
    })
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    (0..=20u32).prop_flat_map(|size| {
        let squares = || prop::collection::vec((0..size.max(1), 0..size.max(1)), 0..=size as usize);
        (select(&RULES[..]), regions(size), squares(), squares(), any::<bool>()).prop_map(
            move |(rules, regions, queens, blocked, is_blocked)| {
                let puzzle = Puzzle::new(size).unwrap().with_regions(regions).unwrap();
                let puzzle = puzzle.with_rules(rules).unwrap().with_queens(queens).unwrap();
                puzzle.with_blocked(blocked.into_iter().filter(|_| is_blocked)).unwrap()
            },
        )
    })
}

/// Which squares share a region, whatever its number.
fn shape(regions: &[u32]) -> Vec<Option<usize>> {
    regions.iter().map(|region| regions.iter().position(|other| other == region)).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_puzzle_reads_back(puzzle in puzzles()) {
        for format in FORMATS {
            let Ok(text) = puzzle.to_text(format) else { continue };
            let read = Puzzle::parse(&text).map_err(|error| error.to_string());
            prop_assert_eq!(read, Ok(puzzle.clone()), "{}", text);
        }
    }

    #[test]
    fn regions_take_any_names(
        (size, labels) in (2..10u32).prop_flat_map(|size| (Just(size as usize), regions(size))),
        names in prop::collection::btree_set("[a-zQ0-9 ,;|:=.#%'\"\\[({é🟥-]{0,8}[a-zQ0-9]", 9),
    ) {
        let names = Vec::from_iter(names);
        let named = Vec::from_iter(labels.iter().map(|&label| names[label as usize].as_str()));
        let rows = Vec::from_iter(named.chunks(size));
        let quoted = |name: &&str| format!("\"{}\"", name.replace('"', "\"\""));
        let csv = rows.iter().map(|row| Vec::from_iter(row.iter().map(quoted)).join(",") + "\n");
        let reader = Reader::new().rules(Rules::Regions);
        for read in [
            reader.parse_rows(rows.iter().map(|row| row.iter().copied())),
            reader.parse(&json!({"regions": rows}).to_string()),
            reader.parse(&String::from_iter(csv)),
        ] {
            let read = read.map(|puzzle| shape(puzzle.regions())).map_err(|error| error.to_string());
            prop_assert_eq!(read, Ok(shape(&labels)));
        }
    }

    #[test]
    fn a_damaged_file_passes_only_the_boards_that_it_still_holds(
        (size, format) in (5..9u32, select(&FORMATS[..])),
        label in select(&["", "Solution I:\n", "Solution I\n"][..]),
        (line, place, damage) in any::<(Index, Index, Index)>(),
    ) {
        let written = queenside::solutions(size).unwrap().take(3).map(|solution| {
            let mut writer = Writer::new(Vec::new(), format, size).unwrap();
            writer.write(solution.columns()).unwrap();
            String::from_utf8(writer.finish().unwrap()).unwrap()
        });
        let (written, reader) = (Vec::from_iter(written), Reader::new().for_check());
        let label = |number: u32| if format == Format::Puzzle { String::new() } else { label.replace('I', &number.to_string()) };
        let good = String::from_iter((1..).zip(&written).map(|(number, board)| label(number) + board));
        let wholes = boards(&reader, &good).unwrap();

        let mut lines = Vec::from_iter(good.lines().map(String::from));
        let line = line.index(lines.len());
        let (old, place) = (lines[line].clone(), place.index(lines[line].len()));
        let spoilt = ["?", "é", "\0", "\u{FFFD}", "word", "7"].map(|sign| format!("{}{sign}{}", &old[..place], &old[place + 1..]));
        let damages = [String::new(), old[..place].into(), format!("{old}\n{old}")];
        lines[line] = damage.get(&[&damages[..], &spoilt].concat()).clone();
        let text = lines.join("\n") + "\n";
        let read = boards(&reader, &text).unwrap_or_default();
        if !read.is_empty() && read.iter().all(|board| Check::new(board).run().unwrap().is_solution()) {
            for (whole, board) in wholes.iter().zip(&written) {
                // A board may be lost only with all its text.
                let is_gone = lines[line].is_empty();
                prop_assert!(read.contains(whole) || is_gone && !text.contains(board), "{}", text);
            }
            prop_assert!(read.iter().all(|board| wholes.contains(board)), "{}", text);
        }
    }
}

#[test]
fn an_address_of_one_star_is_a_puzzle_of_regions() {
    let address = "https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmhou";
    let puzzle = Puzzle::parse(address).unwrap();
    let solutions = queenside::solutions(&puzzle).unwrap().map(|found| found.into_columns());
    assert_eq!(Vec::from_iter(solutions), [[1, 3, 5, 2, 4, 0]]);
    assert_eq!(puzzle.to_text(Format::PuzzLink).unwrap(), address);
    for size in 1..=20 {
        let bands = Puzzle::new(size).unwrap().with_regions((0..size * size).map(|at| at % size));
        let bands = bands.unwrap();
        assert_eq!(Puzzle::parse(&bands.to_text(Format::PuzzLink).unwrap()).unwrap(), bands);
    }
    let scattered = Puzzle::new(2).unwrap().with_regions([0, 1, 1, 0]).unwrap();
    for other in [scattered, Puzzle::new(6).unwrap(), puzzle.with_queens([(0, 1)]).unwrap()] {
        assert!(other.to_text(Format::PuzzLink).is_err());
    }
}

#[test]
fn only_a_check_uses_a_stored_answer() {
    let json = r#"{"n": 4, "queens": [[0, 1]], "solution": [1, 3, 0, 2], "difficulty": "easy"}"#;
    for text in [json, "-Q--\n----\n----\n----\nsolution: [1, 3, 0, 2]\ndifficulty: easy"] {
        assert_eq!(Puzzle::parse(text).unwrap().queens().len(), 1);
        let passes = |text: &str| {
            Check::new(Reader::new().for_check().parse(text).unwrap()).run().unwrap().is_solution()
        };
        assert!(passes(text) && !passes(&text.replace("1, 3, 0, 2", "2, 0, 3, 1")));
    }
}
