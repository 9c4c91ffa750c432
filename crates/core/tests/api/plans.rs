//! Counts whose tasks run elsewhere.

use std::time::Duration;

use queenside::{
    Cancel, Count, Counted, Engine, ErrorKind, Plan, Task, TaskResult, TaskRunner, merge,
};
use serde_json::{Value, json};

use crate::checkpoints::Folder;
use crate::published::published;

/// Runs a task as another process would: through text both ways.
fn remotely(runner: &TaskRunner, task: &Task) -> TaskResult {
    let result = runner.run(&task.to_string().parse().unwrap(), &Cancel::new()).unwrap();
    result.to_string().parse().unwrap()
}

fn complete(mut plan: Plan, runner: &TaskRunner) -> Counted {
    loop {
        let in_flight: Vec<_> = (0..3).map_while(|_| plan.next_task(3)).collect();
        if in_flight.is_empty() {
            assert_eq!(plan.progress().unwrap().fraction(), 1.0);
            return plan.finish().unwrap();
        }
        // Out of order, and each twice.
        for task in in_flight.iter().rev().chain(&in_flight) {
            plan.record(&remotely(runner, task)).unwrap();
        }
    }
}

fn fields(task: &Task) -> Value {
    task.to_string().strip_prefix("task scheme=1 ").unwrap().parse().unwrap()
}

/// A result that claims each batch of a task is worth `value` and took `seconds`.
fn made_up(task: &Value, value: u64, seconds: f64) -> TaskResult {
    let spans = task["spans"].as_array().unwrap();
    let values = Vec::from_iter(spans.iter().map(|span| json!([span, value])));
    let part = json!({"maker": {"engine": "guess", "device": "a test"}, "values": values});
    let took = Duration::from_secs_f64(seconds * spans.len() as f64);
    let result = json!({"size": task["size"], "took": took, "parts": [part]});
    format!("task result scheme=1 {result}").parse().unwrap()
}

fn task_of(size: u32, first: u64, last: u64) -> Value {
    json!({"size": size, "spans": [{"first": first, "last": last}], "device": "cpu"})
}

#[test]
fn tasks_add_up_to_the_published_counts() {
    let runner = TaskRunner::new();
    for size in 1..=13 {
        let counted = complete(Count::new(size).plan().unwrap(), &runner);
        assert_eq!(counted.total(), published("all", size));
    }
    let runner = TaskRunner::with_engine(Engine::Strips);
    let classes = complete(Count::new(8).unique(true).plan().unwrap(), &runner);
    assert_eq!((classes.total(), classes.engine()), (12, "strips"));
}

#[test]
fn a_plan_resumes_from_its_checkpoint() {
    let (folder, runner) = (Folder::new(), TaskRunner::new());
    let plan = || Count::new(12).checkpoint(folder.path("log")).plan().unwrap();
    let mut first = plan();
    let [lost, done] = [(); 2].map(|()| first.next_task(2).unwrap());
    first.record(&remotely(&runner, &done)).unwrap();
    assert_eq!(first.finish().unwrap_err().kind(), ErrorKind::Checkpoint);

    let mut second = plan();
    assert!(second.progress().unwrap().fraction() > 0.0);
    assert_eq!(second.next_task(2), Some(lost));
    assert_ne!(second.next_task(2), Some(done));
    drop(second);
    assert_eq!(complete(plan(), &runner).total(), published("all", 12));
    assert_eq!(merge([folder.path("log")]).unwrap(), published("all", 12));
}

#[test]
fn slow_workers_get_smaller_tasks() {
    let tasks_at = |seconds| {
        let mut plan = Count::new(20).plan().unwrap();
        let mut tasks = 0;
        while let Some(task) = plan.next_task(1) {
            plan.record(&made_up(&fields(&task), 0, seconds)).unwrap();
            tasks += 1;
        }
        tasks
    };
    assert!(tasks_at(1.0) > 10 * tasks_at(0.001));
}

#[test]
fn a_total_may_pass_64_bits() {
    let mut plan = Count::new(12).shard(0, 2).plan().unwrap();
    let mut recorded = 0;
    while let Some(task) = plan.next_task(1) {
        plan.record(&made_up(&fields(&task), u64::MAX, 1e-9)).unwrap();
        recorded += fields(&task)["spans"].as_array().unwrap().len() as u128;
    }
    assert!(recorded > 1);
    assert_eq!(plan.finish().unwrap().total(), recorded * u128::from(u64::MAX));
}

#[test]
fn results_that_do_not_fit_are_refused() {
    let mut plan = Count::new(12).plan().unwrap();
    let task = fields(&plan.next_task(1).unwrap());
    plan.record(&made_up(&task, 8, 1.0)).unwrap();
    assert!(plan.record(&made_up(&task, 16, 1.0)).unwrap_err().to_string().contains("disagree"));
    for unfit in [task_of(13, 0, 0), task_of(12, 0, 251)] {
        assert_eq!(plan.record(&made_up(&unfit, 0, 1.0)).unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn malformed_tasks_are_refused() {
    for text in [String::new(), format!("task scheme=2 {}", task_of(8, 0, 0))] {
        assert_eq!(text.parse::<Task>().unwrap_err().kind(), ErrorKind::Parse, "{text}");
    }
    // The last has the units of many batches.
    for (size, first, last) in [(31, 0, 0), (8, 3, 1), (8, 0, 9999), (8, 9999, 9999), (12, 0, 251)]
    {
        let task = format!("task scheme=1 {}", task_of(size, first, last)).parse().unwrap();
        let error = TaskRunner::new().run(&task, &Cancel::new()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid, "{task}");
    }
}
