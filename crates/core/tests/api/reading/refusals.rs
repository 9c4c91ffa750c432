//! What is malformed or ambiguous gets its line and its cause.

use queenside::{ErrorKind, Reader, Rules};

#[track_caller]
fn assert_refuses(reader: &Reader, refusals: &[(&str, u32, &str)]) {
    let fault = |&(text, line, cause): &(&str, u32, &str)| {
        let read = reader.read_each_from(text.as_bytes(), "board.txt", |_| Ok(()));
        let is_right = read.as_ref().is_err_and(|error| {
            let message = error.to_string();
            let is_placed = message.starts_with(&format!("board.txt:{line}: "));
            error.kind() == ErrorKind::Parse && is_placed && message.contains(cause)
        });
        (!is_right).then(|| format!("{text:?}: {:?}\n", read.map_err(|error| error.to_string())))
    };
    let faults: String = refusals.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn faulty_boards() {
    let refusals = [
        ("", 1, "no board"),
        ("hello\nworld", 2, "'world' is not a board"),
        ("....\n....\n...\n....", 3, "this row has 3 squares, the others have 4"),
        ("Title\n...\n....\n....\n....", 2, "this row has 3 squares, the others have 4"),
        ("----\n----\n---\n----\n", 3, "this row has 3 squares, the others have 4"),
        ("...\n...", 2, "2 high and 3 wide"),
        (",,,\n,Q,,\n,,,", 3, "must be square"),
        ("...\r\n\r\n.K.\r\n...", 3, "'K' is none of"),
        ("0 1 0\n0 0 0\n1 0 0", 1, "queen_sign"),
        ("..\n*.", 2, "a queen or a blocked square; pass star = queen or star = blocked"),
        ("    \n Q  \n    \n    ", 2, "has spaces for empty squares"),
        ("5 . .\n4 . Q", 1, "ranks"),
        ("1 . .\n2 . .\nblocked: a1", 1, "numbers its rows downward"),
        ("5\n....\n....\n....\n....", 2, "size 4, but N is 5"),
        ("8x6\nb4", 1, "square board"),
        ("0 4 1 3", 1, "'4' is off the board"),
        ("1 99999999999999999999 0", 1, "is not a column"),
        ("1 3.5 0 2", 1, "'3.5' is not a column"),
        ("1,,0,2", 1, "'' is not a column"),
        ("#DIV/0!,3,0,2\n2,0,3,1", 1, "part of a board"),
        ("[1,\n2,\nnull]", 1, "base = 0"),
        ("0 2 0 0", 1, "base = 0"),
        ("[1, 3,\n0, 2", 1, "never closed"),
        ("b4 d5", 1, "n = 8"),
        ("a2 b4 c1 d3 d3", 1, "n = 8"),
        ("8\nb4\ni5", 3, "'i5' is off the 8 x 8 board"),
        ("8\nb4, 5d\nc1", 2, "'5d' is not a square"),
        ("n = 8\n0,3\nTBD,1", 3, "is not a board"),
        ("queen 2,1\nn = 5", 1, "'2,1' could count from 0 or from 1"),
        ("1Q2/3Q/Q3/11Q1", 1, "13 squares"),
        ("1K2/3Q/Q3/2Q1", 1, "'K'"),
        ("\0\0\0\0\0", 1, "UTF-8"),
        ("Q\0.\0\n\0.\0.\0", 2, "UTF-8"),
        ("https://puzz.link/p?starbattle/6/6/2/4ilbhgdnmhou", 1, "2 stars"),
        ("https://puzz.link/p?starbattle/6/6/1/4ilbhgdnmho", 1, "12 signs"),
        ("https://puzz.link/p?nurikabe/5/5/g5k2o1k3g", 1, "Star Battle"),
    ];
    assert_refuses(&Reader::new(), &refusals);
}

#[test]
fn faulty_fields() {
    let refusals = [
        ("letting blocks = [[1, 1]]", 1, "size is missing"),
        ("letting n = 4\nletting blocks = [[1, 1],\n[0, 2]]", 3, "counted from 1"),
        ("letting n = 4\nletting init = [[4, 1]]", 2, "counted from 0"),
        ("n = 5\nblocks: [[2, 2]]", 2, "base = 0"),
        ("letting n = 4\nletting n = 5", 2, "the earlier size, 4"),
        ("n = 4\ndiags = [[7, 1]]", 2, "no diagonal"),
        ("rules: kings\nn = 5", 1, "unknown rules"),
        ("pawns = 2\nn = 4", 1, "'pawns = 2' has an unknown key"),
        ("n = 4\nblocs = [[0, 1]]", 2, "'blocs =' is no key"),
        ("n = 4\n# blocked\na1", 2, "is no key"),
        ("n = 8\nblocked: top row", 2, "is not a square"),
        ("n = 8\nblocked: a1..a4", 2, "has a range"),
        ("n = 8\nblocked: a1, …, a4", 2, "has a range"),
        ("n = 1,000", 1, "'1,000' is not the size"),
        ("n = eight", 1, "'eight' is not the size"),
        ("base: 0\nbase: 1\nn = 4", 2, "changes the base"),
        ("Not on d5\nn = 8", 1, "part of a board"),
        ("n = 8\nblocked: a1 b2\nb4 d5", 3, "queens or blocked squares"),
        ("No queens on a1, b2\nn = 4", 1, "part of a board"),
        ("On a torus\nn = 5", 1, "rules = toroidal"),
        ("AABB\nACBB\nCCDB\nCDDD\nn = 4", 1, "rules = regions"),
        ("Solution: 1 3 0 2", 1, "no puzzle"),
        ("{}", 1, "size is missing"),
        ("{\"n\": 8,\n\"piece\": \"king\"}", 2, "unknown field `piece`"),
        (r#"{"n": 8, "queens": [1, 3, 0, 2]}"#, 1, "size 4, but N is 8"),
        (r#"{"n": 8, "blocked": {"queens": [[0, 0]]}}"#, 1, "invalid type"),
    ];
    assert_refuses(&Reader::new(), &refusals);
}

#[test]
fn boards_that_must_not_pass() {
    let refusals = [
        ("t7 3 6 2 5 1 4", 1, "is not a square"),
        ("row,col\n1,\n3,\n0,\n2,", 2, "is not a square"),
        ("Solution 1: 2 4 1 3\nSolution 2: 1", 2, "no board"),
        ("2 4 1 3\nTotal: 2", 2, "the number of boards"),
        ("2 4 1 3\n2 solutions in 1 s", 2, "the number of boards"),
        ("2 4 1 3\nSolution 2 (1 queen)", 2, "the number of boards"),
        ("Ann: 2 4 1 3\nBob: 3\nCy: 3 1 4 2", 2, "is not a board"),
        ("Queens: a2 b4 c1 d3\nQueens: none", 2, "size 1, but N is 4"),
        ("2 4 1 3\n3 1 4 2\n1", 3, "size 1, but N is 4"),
        ("2 4 1 3\na3 b1 c4 d2", 2, "another kind of board"),
        ("1 3 0 2\nNo: it is $[3, 5, 0]$", 2, "unknown key"),
        (".X..\n...X\nX...\n..X.", 1, "one 'X' in each row"),
        ("n = 4\nqueens: a2 b4 c1\nholes: d3", 3, "is no key"),
        ("n = 4\n1. a2\n2. b4\n3. c1\n4. d3", 2, "a finished board must follow"),
        ("I tried (3, 1)\n1 3 0 2", 1, "part of a board"),
        ("Solution 1: 2\nSolution 2: 3 1 4 2", 1, "no board"),
        ("Solution:\nSolution: 2 4 1 3", 1, "is not a board"),
        ("Solution 1: no solution\n2 4 1 3", 1, "no board"),
        ("Try 1: no solution\nTry 2: 2 4 1 3", 1, "is not a board"),
        ("2 4 1 3\nSolution 1", 2, "is not a board"),
        ("Solution: 2 4 1 3\nSolution:", 2, "is not a board"),
        ("2 4 1 3\nFound 2 solutions for N = 4", 2, "the number of boards"),
        ("base: 0\n2 4 1 3", 2, "from 0 to 3"),
        ("15863724", 1, "off the board"),
        ("4\n2\n4\n1\n3", 1, "or have a size"),
        ("0 1 0 0 0 0 0 1 1 0 0 0 0 0 1 0", 1, "or a grid"),
        ("0,1,2,3\n1,3,0,2", 1, "an index"),
        ("rows = [1, 0, 2, 3]\ncols = [3, 1, 0, 2]", 1, "part of a board"),
        ("1 2 4 1 3\n2 3 1 4 2", 1, "an index"),
    ];
    assert_refuses(&Reader::new().for_check(), &refusals);
}

#[test]
fn faulty_regions() {
    let refusals = [
        ("AABB\nAABB\nCCCB\nCCCC", 1, "has 3 regions, but needs 4"),
        ("AABB\nACBB\nCCD\nCDDD", 3, "this row has 3 squares"),
        ("AABB\nACBB\nCCDB", 1, "must be square"),
        ("0 0 1\n0 2 1\n2 2 1\n2 2 1", 4, "must be square"),
        ("a,a,b,b\n,a,b,b\n,a,c,b\n,c,c,b", 1, "this row has 4 squares"),
        ("sky,red,red\nsea,red,red\nsea,ash,red\nash,ash,ash", 1, "has 4 regions"),
        ("a,a,b\na,,b\nc,c,b", 2, "has no region"),
        ("sky,sky,red\n,sky,red\n,sky,red", 1, "this row has 3 squares"),
    ];
    let reader = Reader::new().rules(Rules::Regions);
    assert_refuses(&reader, &refusals);
    let large = reader.parse(&format!("{}\n", "A".repeat(300)).repeat(300)).unwrap_err();
    assert!(large.kind() == ErrorKind::Limit && large.to_string().contains("N = 64"), "{large}");
}
