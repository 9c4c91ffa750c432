//! Queenside as WebAssembly, for the playground. web/src/core.js is the other end.
//!
//! There is one call, with JSON both ways: a request names a `job`, and the reply has a `value` or
//! an `error`. A job cannot be cancelled, since the page ends its worker instead.

#[cfg(target_family = "wasm")]
mod host;
mod jobs;

use queenside::{Progress, Replay};
use serde_json::{Value, json};

/// Answers one request. `replay` is kept between requests, and a long job calls `report` as it goes.
pub fn answer(request: &[u8], replay: &mut Option<Replay>, report: fn(Progress)) -> Value {
    let mut run = || jobs::run(serde_json::from_slice(request)?, replay, report);
    match run() {
        Ok(value) => json!({ "value": value }),
        Err(error) => json!({ "error": error.to_string() }),
    }
}
