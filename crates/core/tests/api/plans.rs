//! Counts whose tasks run elsewhere.

use queenside::{
    Cancel, Count, Counted, Engine, ErrorKind, Plan, Task, TaskResult, TaskRunner, merge,
};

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

/// A result that claims each batch of `task` is worth `value` and took `nanoseconds`.
fn made_up(task: &Task, value: u64, nanoseconds: usize) -> TaskResult {
    let text = task.to_string();
    let words: Vec<_> = text.split(' ').collect();
    let value = |span: &&str| format!("[{},{value}]", span.replace('-', ","));
    result(
        words[2],
        nanoseconds * batches(task),
        &Vec::from_iter(words[3..].iter().map(value)).join(","),
    )
}

fn result(board: &str, took: usize, values: &str) -> TaskResult {
    let parts =
        format!(r#"[{{"maker":{{"engine":"guess","device":"a test"}},"values":[{values}]}}]"#);
    format!("result scheme=1 {board} ns={took} {parts}").parse().unwrap()
}

fn batches(task: &Task) -> usize {
    task.to_string().matches('-').count()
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
    let tasks_at = |nanoseconds| {
        let mut plan = Count::new(20).plan().unwrap();
        let mut tasks = 0;
        while let Some(task) = plan.next_task(1) {
            plan.record(&made_up(&task, 0, nanoseconds)).unwrap();
            tasks += 1;
        }
        tasks
    };
    assert!(tasks_at(1_000_000_000) > 10 * tasks_at(1_000_000));
}

#[test]
fn a_total_may_pass_64_bits() {
    let mut plan = Count::new(12).shard(0, 2).plan().unwrap();
    let mut recorded = 0;
    while let Some(task) = plan.next_task(1) {
        plan.record(&made_up(&task, u64::MAX, 1)).unwrap();
        recorded += batches(&task) as u128;
    }
    assert!(recorded > 1);
    assert_eq!(plan.finish().unwrap().total(), recorded * u128::from(u64::MAX));
}

#[test]
fn results_that_do_not_fit_are_refused() {
    let mut plan = Count::new(12).plan().unwrap();
    let task = plan.next_task(1).unwrap();
    plan.record(&made_up(&task, 8, 1)).unwrap();
    assert!(plan.record(&made_up(&task, 16, 1)).unwrap_err().to_string().contains("disagree"));
    for unfit in [result("n=13", 1, "[0,0,0]"), result("n=12", 1, "[0,251,14200]")] {
        assert_eq!(plan.record(&unfit).unwrap_err().kind(), ErrorKind::Invalid);
    }
}

#[test]
fn malformed_tasks_are_refused() {
    for text in ["", "task scheme=2 n=8 0-0", "task scheme=1 n=31 0-0", "task scheme=1 n=8 3-1"] {
        assert_eq!(text.parse::<Task>().unwrap_err().kind(), ErrorKind::Parse, "{text}");
    }
    // The first has units that the board lacks, and the second those of many batches.
    for text in ["task scheme=1 n=8 0-9999", "task scheme=1 n=12 0-251"] {
        let error = TaskRunner::new().run(&text.parse().unwrap(), &Cancel::new()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Invalid);
    }
}
