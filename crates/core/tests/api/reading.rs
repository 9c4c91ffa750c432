//! What the readers accept, and how they refuse the rest.

mod forms;
mod refusals;
mod round_trips;

use std::io::{self, Read};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use queenside::{Base, Cancel, Diagonal, ErrorKind, Puzzle, Reader, Square, Star};

pub fn full_board(columns: &[u32]) -> Puzzle {
    let queens = (0..).zip(columns.iter().copied());
    Puzzle::new(columns.len() as u32).unwrap().with_queens(queens).unwrap()
}

#[track_caller]
fn assert_reads(expected: &Puzzle, texts: &[&str]) {
    for text in texts {
        let read = Puzzle::parse(text).map_err(|error| error.to_string());
        assert_eq!(read.as_ref(), Ok(expected), "{text:?}");
    }
}

#[test]
fn one_solution_in_every_spelling() {
    let texts = [
        "-Q--\n---Q\nQ---\n--Q-\n",
        ". q . .\n. . . q\nq . . .\n. . q .",
        "_\t♕\t_\t_\n_\t_\t_\t♛\n♛\u{FE0F}\t_\t_\t_\n_\t_\t♕\t_",
        "\".\",\"Q\",\".\",\".\"\n.,.,.,Q\nQ,.,.,.\n., ., Q, .",
        ".Q..\n…Q\nQ…\n..Q.",
        "1 3 0 2",
        "2,4,1,3,",
        "2; 4; 1; 3",
        "２，４，１，３",
        "[1, 3, 0, 2]",
        "[\n  2,\n  4,\n  1,\n  3\n]",
        "[1 3 0 2]",
        "(1, 3, 0, 2)",
        "[[1, 3, 0, 2]]",
        r#"[".Q..", "...Q", "Q...", "..Q."]"#,
        r#"[".\u265b..", "...Q", "Q...", "..Q."]"#,
        "[['.','Q','.','.'], ['.','.','.','Q'], ['Q','.','.','.'], ['.','.','Q','.']]",
        "a2 b4 c1 d3",
        "B4, D3, A2, C1",
        "Qa2 ♕b4 Qc1 Qd3",
        "a2\nb4\nc1\nd3",
        "1Q2/3Q/Q3/2Q1",
        "1q2/3q/q3/2q1 w - - 0 1",
        "letting n = 4\nletting init = [[0, 1], [ 1, 3 ],\n[2,0], [3, 0000000002],\n]",
        "language ESSENCE' 1.0\n$ a comment\nLETTING init be [[0,1],[1,3],[2,0],[3,2]] letting N be 4",
    ];
    assert_reads(&full_board(&[1, 3, 0, 2]), &texts);
}

#[test]
fn a_lone_number_is_a_size_unless_it_is_a_solution() {
    assert_reads(&Puzzle::new(8).unwrap(), &["8", "n = 8", "Empty\nSize: 8", "8x8"]);
    assert_reads(&full_board(&[0]), &["0", "1", "Q", "a1", "[0]", "[1]"]);
    assert_eq!("8".parse::<Puzzle>().unwrap(), Puzzle::new(8).unwrap());
    assert_reads(&Puzzle::new(1).unwrap(), &["n = 1", "."]);
    assert_reads(&Puzzle::new(0).unwrap(), &["n = 0", "[]"]);
}

#[test]
fn columns_show_their_base_or_take_the_given_one() {
    let read = |text, base| Reader::new().base(base).parse(text).unwrap();
    for base in [Base::Zero, Base::One] {
        assert_eq!(read("1 3 0 2", base), read("2 4 1 3", base));
    }
    assert_eq!(read("1 1 2", Base::Zero), full_board(&[1, 1, 2]));
    assert_eq!(read("1 1 2", Base::One), full_board(&[0, 0, 1]));
}

#[test]
fn partial_boards_keep_their_queens_and_blocked_squares() {
    let queen = Puzzle::new(3).unwrap().with_queens([(0, 1)]).unwrap();
    assert_reads(&queen, &["3\nb3", "1Q1/3/3", "letting n = 3\nletting init = [[0, 1]]"]);
    let blocked = Puzzle::new(3).unwrap().with_blocked([(0, 0), (2, 1)]).unwrap();
    assert_reads(
        &blocked,
        &["#..\n...\n.x.", "letting n = 3\nletting blocks = [[1,1],\n[3,2],\n]"],
    );
    let starred = |star, text| Reader::new().star(star).parse(text).unwrap();
    assert_eq!(starred(Star::Queen, ".*.\n...\n..."), queen);
    assert_eq!(starred(Star::Blocked, "*..\n...\n.*."), blocked);
}

#[test]
fn a_diagonals_file_gives_its_first_pairs() {
    let text = "n =  5\nnumdiags =  3\ndiags =  [[6, 1], [1, 0], [8, 0]]";
    let read = |count| Reader::new().diagonals(count).parse(text);
    assert_eq!(read(0).unwrap(), Puzzle::new(5).unwrap());
    assert_eq!(read(2).unwrap().excluded(), [Diagonal::Sum(6), Diagonal::Difference(-3)]);
    assert_eq!(read(3).unwrap(), Puzzle::parse(text).unwrap());
    assert_eq!(read(4).unwrap_err().kind(), ErrorKind::Invalid);
    for other in ["1 3 0 2", "8", "letting n = 8"] {
        assert_eq!(Reader::new().diagonals(1).parse(other).unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn failures_of_an_option_carry_their_option_and_their_place() {
    let refusal = |text: &str| Reader::new().diagonals(2).read_from(text.as_bytes(), "a: b");
    let error = refusal("..\n*.").unwrap_err();
    assert_eq!(error.option(), Some("star"));
    assert_eq!(error.problem(), "a: b:2: '*' can mean a queen or a blocked square");
    assert!(error.to_string().ends_with("square; pass star = queen or star = blocked"));

    let flag = |error: queenside::Error| error.message(|option, _| format!("--{option}"));
    assert!(flag(refusal("n = 4").unwrap_err()).ends_with("only 0; lower --diagonals"));
    let error = refusal("n = 4\ndiags = [[1, 1]]").unwrap_err();
    assert!(
        flag(error).ends_with("2 diagonals are wanted, and diags lists only 1; lower --diagonals")
    );
    assert_eq!(refusal("hello").unwrap_err().option(), None);
    let escaped = Reader::new().read("no\u{1B}[2Jfile").unwrap_err();
    assert!(escaped.to_string().contains("no\\u{1b}[2Jfile"), "{escaped}");
}

#[test]
fn limits_are_errors_that_name_them() {
    let cases =
        [("letting n = 1000000001", "1000000000"), ("99999999999999999999\nb4", "1000000000")];
    for (text, limit) in cases {
        let error = Puzzle::parse(text).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.to_string().contains(limit), "{error}");
    }
    let path = format!("{}/sparse-board.txt", env!("CARGO_TARGET_TMPDIR"));
    std::fs::File::create(&path).unwrap().set_len((4 << 30) + 1).unwrap();
    let error = Puzzle::read(&path).unwrap_err();
    std::fs::remove_file(&path).unwrap();
    assert!(error.kind() == ErrorKind::Limit && error.to_string().contains("4 GiB"), "{error}");
    assert_eq!(Puzzle::read(&path).unwrap_err().kind(), ErrorKind::Io);
}

#[test]
fn brackets_may_nest_to_any_depth() {
    let text = format!("{}1, 3, 0, 2{}", "[".repeat(100_000), "]".repeat(100_000));
    assert_reads(&full_board(&[1, 3, 0, 2]), &[&text]);
}

#[test]
fn the_largest_board_costs_no_more_than_its_text() {
    let puzzle = Puzzle::parse("n = 1000000000\na1").unwrap();
    assert_eq!(puzzle.queens(), [Square::new(999_999_999, 0)]);
}

#[test]
fn reading_can_be_cancelled_while_loading_and_while_parsing() {
    let after = |polls: u32| {
        let seen = AtomicU32::new(0);
        Reader::new().cancel(&Cancel::when(move || seen.fetch_add(1, Relaxed) >= polls))
    };
    let endless = after(5).read_from(io::repeat(b'.'), "endless");
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::Cancelled);
    let one_line = after(5).parse(&"1 ".repeat(5_000_000));
    assert_eq!(one_line.unwrap_err().kind(), ErrorKind::Cancelled);
}

#[test]
fn characters_survive_any_split_of_the_input() {
    // Shifting a text longer than the reader's buffer puts a cut at each byte of a glyph.
    let rows = format!("{}\r\n", "♛".repeat(200)).repeat(200);
    for shift in 0..4 {
        let indent = io::repeat(b' ').take(shift);
        let puzzle = Reader::new().read_from(indent.chain(rows.as_bytes()), "glyphs").unwrap();
        assert_eq!(puzzle.queens().len(), 200 * 200);
    }
}

#[test]
fn a_title_may_be_in_a_legacy_encoding() {
    let read = Reader::new().read_from(&b"Probl\xE8me\n1 3 0 2"[..], "latin-1");
    assert_eq!(read.unwrap(), full_board(&[1, 3, 0, 2]));
    let cell = Reader::new().read_from(&b",Q,\n,\xD7,\n,,"[..], "latin-1").unwrap_err();
    assert!(cell.to_string().contains("save the file as UTF-8"), "{cell}");
}

#[test]
fn typed_squares_are_pairs_or_names() {
    let parse = |text| Square::parse(text, 30, Base::One).map_err(|error| error.to_string());
    assert_eq!(parse("(30, 1)"), Ok(Square::new(29, 0)));
    assert_eq!(parse("AB30"), Ok(Square::new(0, 27)));
    for off_board in ["0,1", "1,31", "-1,1", "a0", "a31", "ae1", "1,99999999999"] {
        assert!(parse(off_board).unwrap_err().contains("off the 30 x 30 board"), "{off_board}");
    }
    for malformed in ["", "1", "1,2,3", "1.5,2", "b", "4b"] {
        assert!(parse(malformed).unwrap_err().contains("is not a square"), "{malformed}");
    }
}

#[test]
fn a_phrase_with_the_size_heads_only_finished_squares() {
    let refusal = Puzzle::parse("Blocked squares for N = 8:\na1 b3").unwrap_err();
    assert!(refusal.to_string().contains("write queens: or blocked:"), "{refusal}");
    assert_eq!(Puzzle::parse("Solution for N = 4:\na2 b4 c1 d3").unwrap().queens().len(), 4);
    assert_eq!(Puzzle::parse("N = 8\na1 b3").unwrap().queens().len(), 2);
}
