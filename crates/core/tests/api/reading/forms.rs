//! Boards as people save them, and puzzles as the library saves them.

use proptest::prelude::*;
use proptest::sample::select;
use queenside::{Base, Check, Format, Labels, Puzzle, Reader, Report, Rules, Writer};

use super::full_board;
use crate::listing::seeded;

pub fn boards(reader: &Reader, text: &str) -> Result<Vec<Puzzle>, String> {
    let mut boards = Vec::new();
    let keep = |board| {
        boards.push(board);
        Ok(())
    };
    reader.read_each_from(text.as_bytes(), "line ", keep).map_err(|error| error.to_string())?;
    Ok(boards)
}

/// The texts of the data file, each with how it is read and what must come of it.
fn samples() -> impl Iterator<Item = (Reader, &'static str, &'static str)> {
    let cases = include_str!("../../data/forms.txt").split("\n@@").skip(1);
    cases.scan(("", ""), |said, case| {
        let (heading, text) = case.split_once('\n')?;
        *said = heading.trim().split_once(": ").unwrap_or(*said);
        let reader = match said.0 {
            "check" => Reader::new().for_check(),
            "regions" => Reader::new().rules(Rules::Regions),
            _ => Reader::new(),
        };
        Some((reader, said.1, text))
    })
}

#[test]
fn saved_boards_are_read() {
    let fault = |(reader, wanted, text): (Reader, &str, &str)| {
        let read = boards(&reader, text);
        let format = if wanted.starts_with('{') { Format::Json } else { Format::Columns };
        let texts = read.iter().flatten().map(|board| board.to_text(format).unwrap_or_default());
        (Vec::from_iter(texts).join("; ") != wanted).then(|| format!("{text:?}: {read:?}\n"))
    };
    let faults: String = samples().filter_map(fault).collect();
    assert!(faults.is_empty() && samples().count() > 120, "{faults}");
}

#[test]
fn options_settle_what_is_ambiguous() {
    let queen = Puzzle::new(3).unwrap().with_queens([(0, 1)]).unwrap();
    for (sign, text) in [
        ('X', "OXO\nOOO\nOOO"),
        ('1', "0 1 0\n0 0 0\n0 0 0"),
        ('♛', "#Q#\n###\n###"),
        ('T', "F T F\nF F F\nF F F"),
        ('$', ". $ .\n. . .\n. . ."),
    ] {
        assert_eq!(
            boards(&Reader::new().queen_sign(sign), text),
            Ok(vec![queen.clone()]),
            "{text}"
        );
    }
    for text in ["n = 3\nqueen 1,2", "2 0 0", "[2, null, null]"] {
        assert_eq!(boards(&Reader::new().base(Base::One), text), Ok(vec![queen.clone()]), "{text}");
    }
    let other = Reader::new().rules(Rules::Amazon).parse("rules: toroidal\nn = 5").unwrap_err();
    assert!(other.to_string().contains("already set to amazon"), "{other}");
}

#[test]
fn a_square_given_twice_is_no_solution() {
    for text in ["n = 4\na2 b4 c1 d3 d3", "n = 4\n(0, 1) (1, 3) (1, 3) (2, 0) (3, 2)"] {
        let verdict = Check::new(Reader::new().for_check().parse(text).unwrap()).run().unwrap();
        assert_eq!(
            verdict.write("text", &Labels::new(Base::One)).unwrap(),
            "not a solution: (2, 4) is given twice"
        );
    }
}

#[test]
fn long_lists_read_as_short_ones_do() {
    let columns: Vec<u32> = (0..20_011).map(|row| row * 101 % 20_011).collect();
    let board = full_board(&columns);
    for format in [Format::Columns, Format::Json, Format::Squares, Format::Puzzle] {
        let empty = board.without_queens();
        let mut writer = Writer::new(Vec::new(), format, &empty).unwrap();
        writer.write(&columns).unwrap();
        let text = String::from_utf8(writer.finish().unwrap()).unwrap();
        let is_read =
            |text: &str, count| boards(&Reader::new(), text) == Ok(vec![board.clone(); count]);
        assert!(is_read(&text, 1) && is_read(&text.repeat(2), 2), "{format}");
        // Here and there an item is spelt in a way that only the general steps know.
        assert!(is_read(&text.replace("77 ", "77\u{A0} ").replace("77, ", "77 , "), 1), "{format}");
        assert!(Puzzle::parse(&text.replace("19000", "19@00")).is_err(), "{format}");
    }
    let far = (0..5000).map(|row| (row * 199_999, 999_999_999 - row * 19_999));
    let puzzle = Puzzle::new(Puzzle::MAX_SIZE).unwrap().with_queens(far.clone()).unwrap();
    let puzzle = puzzle.with_blocked(far.map(|(row, column)| (column, row))).unwrap();
    for text in [puzzle.to_string(), puzzle.to_text(Format::Json).unwrap()] {
        assert!(Puzzle::parse(&text).unwrap() == puzzle);
    }
}

#[test]
fn boards_in_memory_need_no_text() {
    let (reader, board) = (Reader::new().for_check(), full_board(&[1, 3, 0, 2]));
    let matrix = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 0, 0], [0, 0, 1, 0]];
    assert_eq!(reader.parse_rows(matrix).unwrap(), board);
    assert_eq!(
        reader.parse_rows(matrix.map(|row| row.map(|cell| ["", "Q"][cell as usize]))).unwrap(),
        board
    );
    assert_eq!(reader.parse_rows([[".Q.."], ["...Q"], ["Q..."], ["..Q."]]).unwrap(), board);
    assert_eq!(
        reader.parse_rows([[". Q . ."], [". . . Q"], ["Q . . ."], [". . Q ."]]).unwrap(),
        board
    );
    assert_eq!(reader.parse_rows([["0100"], ["0001"], ["1000"], ["0010"]]).unwrap(), board);
    assert!(reader.parse_rows([[1, 2], [2, 4], [3, 1], [4, 3]]).is_err());
    let short = reader.parse_rows([[".Q.."], ["...Q"], ["Q.."], ["..Q."]]).unwrap_err();
    assert!(short.to_string().starts_with("row 3: "), "{short}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn decorating_a_board_never_changes_it(
        (size, pieces) in (4..13usize).prop_flat_map(|size| (Just(size), prop::collection::vec(0..12u8, size * size))),
        (before, between, after, empty) in select(&[
            ("", " ", "", "."), ("", "", "", "-"), ("", ",", "", ""), ("", ";", "", "."), ("", "\t", "", ""),
            ("| ", " | ", " |", " "), ("│", "│", "│", "_"), ("[", "][", "]", " "), ("['", "', '", "']", "."),
        ][..]),
        (has_ranks, files) in (any::<bool>(), 0..3u8),
        rule in select(&["", "+-----+\n", "=====\n"][..]),
        title in select(&["", "Puzzle 7 of 9\n", "Problème n° 2:\n\n", "% b4\n", "皇后问题\n"][..]),
        footer in select(&["", "Total: 1\n", "\nAnzahl der Lösungen: 1\n", "共1个\n"][..]),
    ) {
        let sign = |piece: &u8| *["Q", "x"].get(usize::from(*piece)).unwrap_or(&empty);
        let has_ranks = has_ranks && before != "['";
        let is_sheet = before.is_empty() && !between.is_empty();
        let line = |label: String, cells: Vec<String>| {
            let label = if has_ranks { label + if is_sheet { between } else { " " } } else { String::new() };
            format!("{label}{before}{}{after}\n", cells.join(between))
        };
        let letters = line(String::new(), ('a'..).take(size).map(String::from).collect());
        let letters = if before.starts_with('[') { "" } else { &letters };
        let row = |(row, cells): (usize, &[u8])| line((size - row).to_string(), cells.iter().map(|piece| sign(piece).into()).collect()) + rule;
        let rows: String = pieces.chunks(size).enumerate().map(row).collect();
        let [above, below] = [1, 2].map(|place| if files == place { letters } else { "" });
        let text = format!("{title}{above}{rule}{rows}{below}{footer}");
        let pieces = &pieces;
        let squares = |wanted| (0..size * size).filter(move |&at| pieces[at] == wanted).map(move |at| ((at / size) as u32, (at % size) as u32));
        let board = Puzzle::new(size as u32).unwrap().with_queens(squares(0)).unwrap();
        prop_assert_eq!(boards(&Reader::new(), &text), Ok(vec![board.with_blocked(squares(1)).unwrap()]), "{}", text);
    }
}

#[test]
fn a_solution_can_be_saved_with_its_puzzle() {
    let puzzle = Puzzle::new(4).unwrap().with_regions((0..16).map(|at| at % 4)).unwrap();
    let mut writer = Writer::new(Vec::new(), Format::Puzzle, &puzzle).unwrap();
    let solutions = [[1, 3, 0, 2], [2, 0, 3, 1]];
    solutions.iter().for_each(|columns| writer.write(columns).unwrap());
    let text = String::from_utf8(writer.finish().unwrap()).unwrap();
    let solved = solutions.map(|columns| puzzle.clone().with_queens((0..).zip(columns)).unwrap());
    assert_eq!(boards(&Reader::new(), &text), Ok(solved.to_vec()));
}
