//! The records of some checkpoints, and which of them to believe.
//!
//! Only a sample of a card's work is recounted, so one miscount casts doubt on all the rest. The
//! line that marks a card may come after its records, or in another file, so records wait
//! until everything is read.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Ledger;
use super::lines::Stamp;
use crate::runtime::{Error, Result, Warn, memory};

/// Wrong records past this many are not named.
const MOST_NAMED: usize = 10;

/// Version 1 cannot mark records, so only a file's name tells that they are in doubt.
pub(super) fn is_set_aside(path: &Path) -> bool {
    path.extension().is_some_and(|end| end == "suspect" || end == "unsorted")
}

/// What many records share.
#[derive(Debug)]
pub(super) struct Source {
    pub path: PathBuf,
    pub stamp: Option<Stamp>,
}

#[derive(Debug)]
pub(super) struct Record {
    pub batch: usize,
    pub value: u64,
    pub line_number: u64,
    pub source: Arc<Source>,
}

/// Who made the records that are believed.
#[derive(Debug, Default)]
pub(crate) struct Origins {
    engines: BTreeSet<String>,
    /// How many batches two runs have computed. Unstamped records are all taken for one run's.
    pub recounted_batches: u64,
    /// How many batches a count took from its checkpoint.
    pub resumed_batches: u64,
}

impl Origins {
    pub(super) fn add_engine(&mut self, engine: &str) {
        if !self.engines.contains(engine) {
            self.engines.insert(engine.to_owned());
        }
    }

    /// The engines' names, joined by `+`.
    pub fn engine(&self) -> String {
        let names = self.engines.iter().cloned().reduce(|all, next| all + "+" + &next);
        names.unwrap_or_else(|| "none".to_owned())
    }
}

impl Ledger {
    /// Enters the waiting records that are not in doubt, and compares the others with them. Returns the
    /// origins of the batches that `is_wanted` picks.
    pub fn settle(
        &mut self,
        is_wanted: impl Fn(usize) -> bool,
        warn: &mut Warn,
    ) -> Result<Origins> {
        let records = std::mem::take(&mut self.waiting);
        let (mut origins, mut doubted) = (Origins::default(), Vec::new());
        let mut first_runs = memory::filled(None, self.batches.count())?;
        let mut is_recounted = memory::filled(false, self.batches.count())?;
        for record in &records {
            let (Source { path, stamp }, batch) = (&*record.source, record.batch);
            let stamp = stamp.as_ref();
            if is_set_aside(path) || stamp.is_some_and(|by| self.suspects.contains(&by.device)) {
                memory::push(&mut doubted, record)?;
                continue;
            }
            self.enter(batch, record.value).map_err(|held| {
                let advice =
                    "a machine miscounted, so delete both lines and count those units again";
                Error::checkpoint(format!("{}; {advice}", record.disagreement(held, self)))
            })?;
            if is_wanted(batch) {
                origins.add_engine(stamp.map_or("unknown", |by| &by.engine));
                let run = stamp.map(|by| by.run);
                is_recounted[batch] |= *first_runs[batch].get_or_insert(run) != run;
            }
        }
        origins.recounted_batches = is_recounted.iter().filter(|&&is| is).count() as u64;
        tell_of(&doubted, self, warn);
        Ok(origins)
    }
}

impl Record {
    fn disagreement(&self, held: u64, ledger: &Ledger) -> String {
        let (name, span) = (self.source.path.display(), ledger.batches.span(self.batch));
        let Self { line_number, value, .. } = self;
        format!(
            "{name}:{line_number}: records disagree: units {span} are worth {value} here and \
             {held} in another record"
        )
    }
}

fn tell_of(doubted: &[&Record], ledger: &Ledger, warn: &mut Warn) {
    let mut counts = BTreeMap::new();
    doubted.iter().for_each(|record| *counts.entry(&record.source.path).or_insert(0) += 1);
    for (path, count) in counts {
        let name = path.display();
        warn(&format!("{name}: records that are set aside, since their card miscounted: {count}"));
    }
    let wrong = doubted.iter().filter_map(|record| {
        let held = ledger.value(record.batch).filter(|&held| held != record.value)?;
        Some(record.disagreement(held, ledger) + "; this one is set aside")
    });
    wrong.take(MOST_NAMED).for_each(|warning| warn(&warning));
}
