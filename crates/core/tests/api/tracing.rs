//! `trace` and `Tracer`. scripts/test-player drives the player itself.

use std::io;
use std::ops::ControlFlow;

use proptest::prelude::*;
use queenside::{
    Base, Cancel, Diagonal, ErrorKind, Event, IntoPuzzle, Method, Puzzle, Reason, Square, Step,
    Trace, TraceFormat, Tracer, Until,
};

use crate::listing::seeded;
use crate::other_rules::{attack, puzzles};

const METHODS: [Method; 2] = [Method::Recursive, Method::Stack];

fn traced(puzzle: impl IntoPuzzle, method: Method) -> Trace {
    Tracer::new(puzzle).method(method).run().unwrap()
}

fn written(tracer: Tracer, format: TraceFormat) -> String {
    let mut text = Vec::new();
    tracer.write(format, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn shared(trace: &Trace) -> Vec<&Step> {
    trace.steps().iter().filter(|step| step.event().is_shared()).collect()
}

#[test]
fn the_step_counts_are_the_known_ones() {
    // The tries up to the first solution are OEIS A140450.
    for (n, rejects, places, solutions, first, tallest) in
        [(4, 44, 16, 2, 26, 12), (8, 13664, 2056, 92, 876, 43)]
    {
        for method in METHODS {
            let trace = traced(n, method);
            let events = || trace.steps().iter().map(Step::event);
            let count = |event| events().filter(|&made| made == event).count() as u64;
            let shared = [Event::Reject, Event::Place, Event::Remove, Event::Solution];
            assert_eq!(shared.map(count), [rejects, places, places, solutions]);
            let early = events().take_while(|&event| event != Event::Solution);
            assert_eq!(early.filter(|e| matches!(e, Event::Reject | Event::Place)).count(), first);

            let until_first = || Tracer::new(n).method(method).until(Until::First);
            let (early, to_first) = (until_first().run().unwrap(), until_first().totals().unwrap());
            assert_eq!((early.totals(), to_first.squares_tried()), (to_first, first as u64));
            assert_eq!(early.steps().last().map(Step::event), Some(Event::Solution));

            let totals = trace.totals();
            assert!(!totals.is_cut_short() && to_first.is_cut_short());
            let line = written(Tracer::new(n).method(method), TraceFormat::Totals);
            assert_eq!(line, format!("totals: {totals}\n"));
            assert_eq!(totals.steps(), trace.steps().len() as u64);
            assert_eq!(totals.squares_tried(), rejects + places);
            assert_eq!((totals.queens_placed(), totals.solutions()), (places, solutions));
            let own = [Event::Call, Event::Return, Event::Push, Event::Pop].map(count);
            let peaks = (totals.deepest_call(), totals.tallest_stack());
            let (calls, nodes) = (1 + places - solutions, rejects + places);
            match method {
                Method::Stack => {
                    assert_eq!((own, peaks), ([0, 0, nodes, nodes], (None, Some(tallest))))
                }
                _ => assert_eq!((own, peaks), ([calls, calls, 0, 0], (Some(n), None))),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn both_methods_share_their_steps_and_each_reason_holds(
        puzzle in puzzles().prop_filter("too many steps", |puzzle| puzzle.size() <= 10)
    ) {
        let [recursive, stack] = METHODS.map(|method| Tracer::new(&puzzle).method(method).limit(None).run().unwrap());
        prop_assert_eq!(shared(&recursive), shared(&stack));

        let found = recursive.steps().iter().filter_map(Step::solution).map(<[u32]>::to_vec);
        prop_assert!(found.eq(queenside::solutions(&puzzle)?.map(|listed| listed.into_columns())));

        let mut queens = Vec::new();
        for step in shared(&recursive) {
            let (Some(row), Some(column)) = (step.row(), step.column()) else { continue };
            let square = Square::new(row, column);
            match step.event() {
                Event::Place => queens.push(square),
                Event::Remove => prop_assert_eq!(queens.pop(), Some(square)),
                _ => prop_assert!(match step.reason().unwrap() {
                    Reason::Queen(by) => queens.contains(&by) && by != square && attack(&puzzle, by, square),
                    Reason::Fixed(by) => puzzle.queens().contains(&by) && by != square && attack(&puzzle, by, square),
                    Reason::Blocked => puzzle.blocked().contains(&square),
                    Reason::Excluded(line) => puzzle.excluded().contains(&line) && [
                        Diagonal::Sum(row + column),
                        Diagonal::Difference(row as i32 - column as i32),
                    ].contains(&line),
                    _ => false,
                }, "{}", step),
            }
        }
    }
}

#[test]
fn the_limit_cuts_exactly_and_says_so() {
    for method in METHODS {
        let whole = traced(4, method);
        let length = whole.steps().len();
        for limit in 0..=length {
            let part = Tracer::new(4).method(method).limit(Some(limit as u64)).run().unwrap();
            assert_eq!(part.steps(), &whole.steps()[..limit]);
            assert_eq!(part.totals().is_cut_short(), limit < length);
        }
        assert_eq!(traced(256, method).totals().steps(), Trace::DEFAULT_LIMIT);
    }
    assert!(written(Tracer::new(4).limit(Some(3)), TraceFormat::Text).contains("cut short"));
    let from_one = written(Tracer::new(4).base(Base::One), TraceFormat::Text);
    assert!(from_one.contains("solution 2 4 1 3") && !from_one.contains("cut short"));
    let streamed = Tracer::new(9).for_each(|_| ControlFlow::Continue(())).unwrap();
    assert!(streamed.steps() > Trace::DEFAULT_LIMIT && !streamed.is_cut_short());
}

#[test]
fn a_break_a_cancellation_or_a_failed_write_stops_an_endless_trace() {
    for method in METHODS {
        let tracer = || Tracer::new(200).method(method);
        let totals = tracer().for_each(|_| ControlFlow::Break(())).unwrap();
        assert_eq!((totals.steps(), totals.is_cut_short()), (1, true));

        let cancel = Cancel::new();
        let outcome = tracer().cancel(&cancel).for_each(|_| {
            cancel.cancel();
            ControlFlow::Continue(())
        });
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::Cancelled);

        for format in [TraceFormat::Text, TraceFormat::Jsonl, TraceFormat::Html] {
            let error = tracer().limit(None).write(format, &mut [0; 100_000][..]).unwrap_err();
            assert_eq!(error.io_error().unwrap().kind(), io::ErrorKind::WriteZero);
        }
    }
}

#[test]
fn jsonl_has_the_fields_that_apply() {
    let expected = r#"{"event":"push","row":0,"column":0}
{"event":"place","row":0,"column":0}
{"event":"solution","columns":[0]}
{"event":"remove","row":0,"column":0}
{"event":"pop","row":0,"column":0}
{"event":"totals","steps":5,"squares_tried":1,"queens_placed":1,"solutions":1,"tallest_stack":1,"cut_short":false}
"#;
    assert_eq!(written(Tracer::new(1).method(Method::Stack), TraceFormat::Jsonl), expected);

    let puzzle = Puzzle::new(6).unwrap().with_queens([(5, 0)]).unwrap();
    let puzzle = puzzle.with_blocked([(0, 1)]).unwrap().with_excluded([Diagonal::Sum(2)]).unwrap();
    let lines = written(Tracer::new(puzzle).base(Base::One), TraceFormat::Jsonl);
    for line in [
        r#"{"event":"call","row":1}"#,
        r#"{"event":"reject","row":1,"column":1,"reason":"fixed","queen":[6,1]}"#,
        r#"{"event":"reject","row":1,"column":2,"reason":"blocked"}"#,
        r#"{"event":"reject","row":1,"column":3,"reason":"excluded","sum":4}"#,
        r#"{"event":"reject","row":2,"column":3,"reason":"queen","queen":[1,4]}"#,
    ] {
        assert!(lines.lines().any(|found| found == line), "{line}");
    }
}

#[test]
fn the_board_without_rows_has_one_step() {
    for method in METHODS {
        let trace = traced(0, method);
        assert_eq!(trace.steps().iter().map(Step::solution).collect::<Vec<_>>(), [Some(&[][..])]);
    }
}

#[test]
fn the_whole_of_eight_queens_fits_in_a_megabyte() {
    for method in METHODS {
        let page = written(Tracer::new(8).method(method), TraceFormat::Html);
        assert!(page.len() < 1_000_000 && page.contains(r#""cutShort":false"#));
        assert!(traced(8, method).to_html().len() < 1_000_000);
    }
}
