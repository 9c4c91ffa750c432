//! Any bytes give boards or an error with its line, and every board reads back once printed.

#![no_main]

use libfuzzer_sys::fuzz_target;
use queenside::{Base, Format, Puzzle, Reader, Rules, Star};

const REGIONS: &str = "rules: regions\nAABB\nACBB\nCCDB\nCDDD";

fuzz_target!(|data: &[u8]| {
    let reader = match data.len() % 8 {
        0 => Reader::new().star(Star::Queen),
        1 => Reader::new().star(Star::Blocked).base(Base::One),
        2 => Reader::new().diagonals(1),
        3 => Reader::new().for_check(),
        4 => Reader::new().rules(Rules::Regions),
        5 => Reader::new().queen_sign('X'),
        6 => Reader::new().for_check().played_on(&Puzzle::parse(REGIONS).unwrap()),
        _ => Reader::new(),
    };
    let outcome = reader.read_each_from(data, "input", |puzzle| {
        // A board for checking also remembers a square that was given twice, which no format holds.
        assert_reads_back(&puzzle.without_queens().with_queens(puzzle.queens().iter().copied())?);
        Ok(())
    });
    if let Err(error) = outcome {
        let message = error.to_string();
        let line = message.split(':').nth(1).and_then(|line| line.parse::<usize>().ok());
        assert!(line.is_some_and(|line| line <= data.len() + 1), "{message}");
        assert!(!message.contains(char::is_control), "{message:?}");
    }
});

fn assert_reads_back(puzzle: &Puzzle) {
    assert_eq!(&Puzzle::parse(&puzzle.to_text(Format::Json).unwrap()).unwrap(), puzzle);
    // These print as grids of up to 16 million squares, which would starve the fuzzer.
    if (40..=4096).contains(&puzzle.size()) {
        return;
    }
    let read = Puzzle::parse(&puzzle.to_string()).unwrap();
    // A grid shows an excluded diagonal as blocked squares.
    if puzzle.excluded().is_empty() {
        assert_eq!(&read, puzzle);
    }
    assert_eq!(read.to_string(), puzzle.to_string());
}
