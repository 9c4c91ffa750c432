//! What the writers print, and that it reads back however it is saved.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use queenside::{Base, Diagonal, ErrorKind, Find, Format, Puzzle, Reader, Writer};

use crate::listing::seeded;
use crate::other_rules::puzzles;
use crate::reading::full_board;

const TEXT_FORMATS: [Format; 5] =
    [Format::Board, Format::Columns, Format::Json, Format::Squares, Format::Fen];

/// Lines that people put above a board, many of which look like part of one.
const TITLES: [&str; 13] = [
    "",
    "Eight queens",
    "八皇后问题 ♛",
    "# Puzzle 12",
    "Solution 1 of 92:",
    "Q-Puzzle, 2011-05-03",
    "[draft]",
    "*** Queens ***",
    "Board7",
    "Queens\n======",
    "A long title\n------------------------------------------------",
    "title,,,",
    "sep=;",
];

fn written(format: Format, base: Base, boards: &[Vec<u32>]) -> String {
    let mut writer = Writer::new(Vec::new(), format, boards[0].len() as u32).unwrap().base(base);
    boards.iter().for_each(|columns| writer.write(columns).unwrap());
    String::from_utf8(writer.finish().unwrap()).unwrap()
}

fn read_all(text: &str) -> Vec<Puzzle> {
    let mut boards = Vec::new();
    let keep = |board| {
        boards.push(board);
        Ok(())
    };
    Reader::new().read_each_from(text.as_bytes(), "text", keep).expect(text);
    boards
}

#[test]
fn each_format_has_its_spelling() {
    let boards = [vec![1, 3, 0, 2], vec![2, 0, 3, 1]];
    let expected = [
        "-Q--\n---Q\nQ---\n--Q-\n\n--Q-\nQ---\n---Q\n-Q--\n",
        "1 3 0 2\n2 0 3 1\n",
        "[1, 3, 0, 2]\n[2, 0, 3, 1]\n",
        "a2 b4 c1 d3\na3 b1 c4 d2\n",
        "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2\n",
    ];
    assert_eq!(TEXT_FORMATS.map(|format| written(format, Base::Zero, &boards)), expected);
    assert_eq!(written(Format::Json, Base::One, &boards[..1]), "[2, 4, 1, 3]\n");
    let diagonal = [(0..28).collect()];
    assert!(written(Format::Squares, Base::Zero, &diagonal).ends_with(" z3 aa2 ab1\n"));
    assert!(written(Format::Fen, Base::Zero, &diagonal).contains("/10Q17/"));
}

#[test]
fn a_board_shows_what_its_puzzle_blocks() {
    let puzzle = Puzzle::new(4).unwrap().with_blocked([(0, 2)]).unwrap();
    let puzzle = puzzle.with_excluded([Diagonal::Sum(6)]).unwrap();
    assert_eq!(puzzle.to_string(), "--#-\n----\n----\n---#");
    let mut writer = Writer::new(Vec::new(), Format::Board, &puzzle).unwrap();
    writer.write(&[1, 3, 0, 2]).unwrap();
    assert_eq!(writer.finish().unwrap(), b"-Q#-\n---Q\nQ---\n--Q#\n");
}

#[test]
fn a_writer_refuses_what_does_not_fit() {
    for format in [Format::Board, Format::Fen, Format::Svg] {
        assert!(Writer::new(Vec::new(), format, 4096).is_ok());
        assert_eq!(Writer::new(Vec::new(), format, 4097).unwrap_err().kind(), ErrorKind::Limit);
    }
    for format in TEXT_FORMATS.into_iter().chain([Format::Svg]) {
        for columns in [&[1, 3, 0][..], &[1, 3, 0, 4]] {
            let error = Writer::new(Vec::new(), format, 4).unwrap().write(columns).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Invalid);
        }
    }
}

#[test]
fn large_boards_read_back() {
    let columns = [Find::new(70_000).seed(1).run().unwrap().unwrap().into_columns()];
    for format in [Format::Columns, Format::Json, Format::Squares] {
        let read = Puzzle::parse(&written(format, Base::One, &columns)).unwrap();
        assert!(read == full_board(&columns[0]), "{format}");
    }
}

#[test]
fn puzzles_that_no_grid_can_show_read_back() {
    let large = Puzzle::new(5000).unwrap().with_queens([(0, 4999)]).unwrap();
    let large = large.with_blocked([(4999, 0)]).unwrap();
    let large = large.with_excluded([Diagonal::Sum(3), Diagonal::Difference(-4999)]).unwrap();
    let clash = full_board(&[0]).with_blocked([(0, 0)]).unwrap();
    for puzzle in [large, clash, Puzzle::new(0).unwrap()] {
        assert_eq!(Puzzle::parse(&puzzle.to_string()).unwrap(), puzzle);
    }
}

fn shuffled(size: u32) -> impl Strategy<Value = Vec<u32>> {
    Just((0..size).collect::<Vec<_>>()).prop_shuffle()
}

/// Any permutation, so that the readers cannot lean on the queens being at peace.
fn boards() -> impl Strategy<Value = Vec<u32>> {
    (1..40u32).prop_flat_map(shuffled)
}

fn bases() -> impl Strategy<Value = Base> {
    select(&[Base::Zero, Base::One][..])
}

fn encoded(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{FEFF}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn several_boards_read_back(
        boards in (4..32u32).prop_flat_map(|size| prop::collection::vec(shuffled(size), 1..4)),
        format in select(&TEXT_FORMATS[..]),
        base in bases(),
    ) {
        let expected: Vec<Puzzle> = boards.iter().map(|columns| full_board(columns)).collect();
        prop_assert_eq!(read_all(&written(format, base, &boards)), expected);
    }

    #[test]
    fn a_board_reads_back_as_people_save_it(
        (columns, format, base) in (boards(), select(&TEXT_FORMATS[..]), bases()),
        title in select(&TITLES[..]),
        size_line in select(&["", "N", "n = N", "Size: N", "N x N", "N N"][..]),
        line_break in select(&["\n", "\r\n", "\r", " \n\n", "\n\t"][..]),
        space in select(&[" ", "  ", "\t", "\u{A0}", "\u{202F}"][..]),
        change_case in select(&[str::to_uppercase, str::to_lowercase][..]),
        encoding in 0..4usize,
    ) {
        // Below N = 3, a size can be a list of columns too.
        prop_assume!(columns.len() > 2);
        let board = written(format, base, std::slice::from_ref(&columns));
        let size_line = size_line.replace('N', &columns.len().to_string());
        let text = change_case(&format!("{title}\n{size_line}\n{board}"));
        let text = text.replace(' ', space).replace('\n', line_break);
        let read = Reader::new().read_from(&encoded(&text, encoding)[..], "saved");
        prop_assert_eq!(read.map_err(|error| error.to_string()), Ok(full_board(&columns)));
    }

    #[test]
    fn a_printed_puzzle_has_the_same_solutions(puzzle in puzzles().prop_filter("slow", |it| it.size() <= 7)) {
        let read = Puzzle::parse(&puzzle.to_string()).unwrap();
        prop_assert_eq!(read.queens(), puzzle.queens());
        prop_assert!(queenside::solutions(read).unwrap().eq(queenside::solutions(puzzle).unwrap()));
    }

    #[test]
    fn a_stray_sign_is_refused_on_its_line(
        columns in (4..32u32).prop_flat_map(shuffled),
        format in select(&TEXT_FORMATS[..]),
        place in any::<Index>(),
        stray in select(&["?", "@", "é", "\u{7}"][..]),
    ) {
        let mut text = written(format, Base::Zero, &[columns]);
        let place = place.index(text.len() - 1);
        prop_assume!(!text[place..].starts_with('\n'));
        text.replace_range(place..=place, stray);
        let line = text[..place].matches('\n').count() + 1;
        let message = Puzzle::parse(&text).unwrap_err().to_string();
        prop_assert!(message.starts_with(&format!("line {line}: ")), "{}\n{}", text, message);
    }
}
