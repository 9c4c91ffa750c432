//! Each job is one call of the core. Counts go out as strings, since JavaScript would round them.

use queenside::{
    Check, Count, Generator, Heatmapper, List, Progress, Puzzle, Ranker, Replay, Rules, Sampler,
    Square,
};
use serde_json::{Value, json};

use crate::request::{Outcome, Request};

pub fn run(request: Request, replay: &mut Option<Replay>, report: fn(Progress)) -> Outcome<Value> {
    let puzzle = || request.field("puzzle").puzzle();
    let unwatched = "no search is being watched";
    Ok(match request.field("job").text()? {
        "rules" => Rules::NAMES.into(),
        "describe" => Replay::describe(&puzzle()?)?,
        "watch" => {
            *replay = Some(Replay::new(&puzzle()?)?);
            Value::Null
        }
        "approach" => (replay.as_mut().ok_or(unwatched)?)
            .approach(request.field("position").bound()?, request.field("solution").bound()?),
        "solutions" => replay.as_ref().ok_or(unwatched)?.solutions(),
        "check" => json!(Check::new(puzzle()?).run()?),
        "find" => json!(queenside::find(puzzle()?)?.as_deref()),
        "hint" => json!(queenside::hint(puzzle()?)?),
        "generate" => {
            let generator = Generator::new(request.field("size").number()?);
            generator.rules(request.field("rules").parsed()?).run()?.as_ref().map(spelt).into()
        }
        "count" => Count::new(puzzle()?).progress(report).run()?.total().to_string().into(),
        "heatmap" => {
            let heatmap = Heatmapper::new(puzzle()?).progress(report).run()?;
            let counts = Value::from_iter(heatmap.counts().iter().map(u128::to_string));
            json!({ "total": heatmap.total().to_string(), "counts": counts })
        }
        "skip" => {
            let list = List::new(puzzle()?).skip(request.field("skip").parsed()?);
            let mut rest = list.progress(report).run()?;
            json!({ "skipped": rest.skipped().to_string(), "columns": rest.next().as_deref() })
        }
        "sample" => json!(Sampler::new(puzzle()?).progress(report).run()?.iter().next()),
        "rank" => {
            let columns = request.field("columns").list(Request::number)?;
            Ranker::new(puzzle()?, &columns).progress(report).run()?.to_string().into()
        }
        job => return Err(format!("unknown job {job:?}").into()),
    })
}

fn squares(squares: &[Square]) -> Value {
    squares.iter().map(|square| json!({ "row": square.row, "column": square.column })).collect()
}

/// Spells a puzzle as [`Request::puzzle`] reads it.
fn spelt(puzzle: &Puzzle) -> Value {
    json!({
        "size": puzzle.size(),
        "rules": puzzle.rules().to_string(),
        "regions": puzzle.regions(),
        "queens": squares(puzzle.queens()),
        "blocked": squares(puzzle.blocked()),
    })
}
