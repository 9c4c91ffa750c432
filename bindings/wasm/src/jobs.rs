//! Each job is one call of the core. Puzzles and reports cross in the core's own JSON.

use std::cell::RefCell;

use queenside::{
    Check, Count, Error, Explainer, Generator, Heatmapper, Hinter, List, Progress, Puzzle, Ranker,
    Reader, Replay, Rules, Sampler, Square,
};
use serde::Deserialize;
use serde_json::{Value, json, to_value};

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Names come as the core spells them. A solution's number is a string, which JavaScript keeps whole.
#[derive(Deserialize)]
#[serde(tag = "job", rename_all = "lowercase", deny_unknown_fields)]
pub enum Request {
    Rules,
    Read { text: String, base: Option<String>, star: Option<String>, rules: Option<String> },
    Describe { puzzle: Puzzle },
    Watch { puzzle: Puzzle },
    Approach { position: Option<u64>, solution: Option<u64> },
    Solutions,
    Check { puzzle: Puzzle },
    Find { puzzle: Puzzle },
    Multiplicity { puzzle: Puzzle },
    Explain { puzzle: Puzzle, queens: Vec<Square>, crosses: Vec<Square> },
    Generate { n: u32, rules: String, difficulty: Option<String> },
    Count { puzzle: Puzzle },
    Heatmap { puzzle: Puzzle },
    Skip { puzzle: Puzzle, skip: String },
    Sample { puzzle: Puzzle },
    Rank { puzzle: Puzzle, columns: Vec<u32> },
}

pub fn run(request: Request, replay: &mut Option<Replay>, report: fn(Progress)) -> Outcome<Value> {
    let unwatched = "no search is being watched";
    Ok(match request {
        Request::Rules => Rules::NAMES.into(),
        Request::Read { text, base, star, rules } => {
            let reader = with(Reader::new(), Reader::base, base)?;
            let reader = with(with(reader, Reader::star, star)?, Reader::rules, rules)?;
            match reader.parse(&text) {
                Ok(puzzle) => json!({ "puzzle": puzzle }),
                Err(error) => refusal(&error),
            }
        }
        Request::Describe { puzzle } => Replay::describe(&puzzle)?,
        Request::Watch { puzzle } => {
            *replay = Some(Replay::new(&puzzle)?);
            Value::Null
        }
        Request::Approach { position, solution } => (replay.as_mut().ok_or(unwatched)?)
            .approach(position.unwrap_or(u64::MAX), solution.unwrap_or(u64::MAX)),
        Request::Solutions => replay.as_ref().ok_or(unwatched)?.solutions(),
        Request::Check { puzzle } => json!(Check::new(puzzle).run()?),
        Request::Find { puzzle } => json!(queenside::find(puzzle)?),
        Request::Multiplicity { puzzle } => json!(Hinter::new(puzzle).solutions()?),
        Request::Explain { puzzle, queens, crosses } => {
            json!(Explainer::new(puzzle).moves(queens, crosses).limit(1).run()?)
        }
        Request::Generate { n, rules, difficulty } => {
            let generator = Generator::new(n).rules(rules.parse()?);
            json!(with(generator, Generator::difficulty, difficulty)?.run()?)
        }
        Request::Count { puzzle } => to_value(Count::new(puzzle).progress(report).run()?)?,
        Request::Heatmap { puzzle } => to_value(Heatmapper::new(puzzle).progress(report).run()?)?,
        Request::Skip { puzzle, skip } => {
            let mut rest = List::new(puzzle).skip(skip.parse()?).progress(report).run()?;
            json!({ "skipped": rest.skipped().to_string(), "columns": rest.next().as_deref() })
        }
        Request::Sample { puzzle } => {
            json!(Sampler::new(puzzle).progress(report).run()?.iter().next())
        }
        Request::Rank { puzzle, columns } => {
            Ranker::new(puzzle, &columns).progress(report).run()?.to_string().into()
        }
    })
}

/// Sets an option of a builder to the value of this name, if there is one.
fn with<B, T>(builder: B, set: fn(B, T) -> B, name: Option<String>) -> Result<B, Error>
where
    T: std::str::FromStr<Err = Error>,
{
    Ok(match name {
        Some(name) => set(builder, name.parse()?),
        None => builder,
    })
}

/// Why a text was not read, with the values of an option that would settle it.
fn refusal(error: &Error) -> Value {
    let choices = RefCell::new(Vec::new());
    error.message(|_, choice| {
        choices.borrow_mut().extend(choice.map(str::to_owned));
        String::new()
    });
    json!({ "problem": error.problem(), "option": error.option(), "choices": choices })
}
