//! Adding up the checkpoints of one count.

use std::collections::HashSet;
use std::fmt::{self, Display};
use std::fs::File;
use std::path::{Path, PathBuf};

use crate::long_run::{CheckpointReader, Ledger};
use crate::runtime::{Cancel, Error, Progress, Reporter, Result, Threads, Warn, memory};
use crate::units::{Batches, Scheme, Shard};
use crate::verbs::symmetry::Symmetries;

/// An error names this many missing ranges or shards, and counts the rest.
const MOST_NAMED: usize = 20;

/// The count that some checkpoints hold between them. [`Merge`] has the options.
///
/// The files may overlap, and are only read. This fails if they are of different boards, if two
/// records disagree, or if any unit is missing; the error names what is.
pub fn merge(paths: impl IntoIterator<Item: AsRef<Path>>) -> Result<u128> {
    Merge::new(paths).run()
}

/// A [`merge`] with options.
///
/// The total is checked by counting the half-turn symmetric solutions. That takes seconds at N = 24
/// and minutes at N = 28, and is what the threads and the progress are for.
#[must_use = "nothing happens until `run`"]
pub struct Merge<'a> {
    paths: Vec<PathBuf>,
    threads: Threads,
    cancel: Cancel,
    progress: Option<Box<dyn FnMut(Progress) + 'a>>,
    warn: Box<Warn<'a>>,
}

impl<'a> Merge<'a> {
    /// A merge of these checkpoints.
    pub fn new(paths: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        Self {
            paths: paths.into_iter().map(|path| path.as_ref().to_owned()).collect(),
            threads: Threads::default(),
            cancel: Cancel::new(),
            progress: None,
            warn: Box::new(|_| {}),
        }
    }

    /// The most threads for the check. The default is one a core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Threads::new(threads), ..self }
    }

    /// Stops the merge when `cancel` fires.
    pub fn cancel(self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self }
    }

    /// Calls `report` on the calling thread as the check goes on.
    pub fn progress(self, report: impl FnMut(Progress) + 'a) -> Self {
        Self { progress: Some(Box::new(report)), ..self }
    }

    /// Calls `warn` about damaged records, and files that hold nothing yet.
    pub fn on_warning(self, warn: impl FnMut(&str) + 'a) -> Self {
        Self { warn: Box::new(warn), ..self }
    }

    /// Reads the files, and returns the checked total.
    pub fn run(self) -> Result<u128> {
        Ok(self.report()?.total())
    }

    /// Like [`run`](Self::run), and also tells how much of the work was done twice.
    pub fn report(mut self) -> Result<Merged> {
        self.threads.check()?;
        let mut reporter = Reporter::new(self.progress.take());
        let (ledger, recounted_batches) = self.read()?;
        let Some(total) = ledger.sum(0..ledger.batches.count()) else {
            return Err(Error::checkpoint(describe_gaps(&ledger, &self.cancel)?));
        };
        let symmetries = Symmetries::new(ledger.batches.size(), self.threads, &self.cancel);
        let total = symmetries.settle(total, false, &mut reporter)?;
        reporter.finish();
        let (size, batches) = (ledger.batches.size(), ledger.batches.count() as u64);
        Ok(Merged { size, total, batches, recounted_batches })
    }

    /// Also returns the number of batches that several files hold.
    fn read(&mut self) -> Result<(Ledger, u64)> {
        if self.paths.is_empty() {
            return Err(Error::invalid("merge needs at least one checkpoint"));
        }
        let mut merged: Option<(Ledger, &Path)> = None;
        let (mut holders, mut seen) = (Vec::new(), HashSet::new());
        for (path, file_number) in self.paths.iter().zip(0..) {
            let name = path.display();
            let file = File::open(path);
            let file =
                file.map_err(|cause| Error::io(format_args!("cannot open {name}"), cause))?;
            // A file that is named twice has not been counted twice.
            if !seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
                continue;
            }
            let mut reader = CheckpointReader::new(&file, path);
            let Some(size) = reader.header()? else {
                (self.warn)(&format!("{name}: this file holds nothing yet"));
                continue;
            };
            let (ledger, first) = match &mut merged {
                Some(merged) => merged,
                None => merged.insert((Ledger::new(Batches::new(Scheme::new(size)))?, path)),
            };
            if size != ledger.batches.size() {
                return Err(Error::checkpoint(format!(
                    "{name} is a checkpoint for N = {size}, but {} is one for N = {}; merge one \
                     board at a time",
                    first.display(),
                    ledger.batches.size()
                )));
            }
            memory::grow(&mut holders, Holders::None, ledger.batches.count())?;
            let note = |batch: usize| match holders[batch] {
                Holders::None => holders[batch] = Holders::One(file_number),
                Holders::One(holder) if holder == file_number => {}
                _ => holders[batch] = Holders::Several,
            };
            reader.each_record(ledger, note, &mut self.warn, &self.cancel)?;
        }
        let (ledger, _) =
            merged.ok_or_else(|| Error::checkpoint("none of these files holds a checkpoint"))?;
        Ok((ledger, holders.iter().filter(|&&holders| holders == Holders::Several).count() as u64))
    }
}

/// The files that hold a batch.
#[derive(Clone, Copy, PartialEq)]
enum Holders {
    None,
    One(u32),
    Several,
}

/// What some checkpoints hold between them. [`Merge::report`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merged {
    size: u32,
    total: u128,
    batches: u64,
    recounted_batches: u64,
}

impl Merged {
    /// N, the size of the board.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The number of solutions.
    pub fn total(&self) -> u128 {
        self.total
    }

    /// How many batches the count has.
    pub fn batches(&self) -> u64 {
        self.batches
    }

    /// How many batches are in two or more of the files, which then agree on them. A copy of a file
    /// counts as another file.
    pub fn recounted_batches(&self) -> u64 {
        self.recounted_batches
    }
}

impl fmt::Debug for Merge<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Merge").field("paths", &self.paths).finish_non_exhaustive()
    }
}

fn describe_gaps(ledger: &Ledger, cancel: &Cancel) -> Result<String> {
    let (batches, gaps) = (&ledger.batches, ledger.gaps()?);
    let advice = match ledger.shards.last() {
        Some(&Shard { of, .. }) => {
            let owners = Shard::owners(batches, of, cancel)?;
            let missing = (0..batches.count()).filter(|&batch| ledger.value(batch).is_none());
            let shards = missing.map(|batch| Shard { index: owners[batch], of });
            let mut shards = memory::collect(batches.count(), shards)?;
            shards.sort_unstable();
            shards.dedup();
            format!("finish these shards, or add their files: {}", enumerate(&shards))
        }
        None => "resume the count with its checkpoint".to_owned(),
    };
    Ok(format!(
        "the count for N = {} is incomplete: {} of its {} units are missing ({}); {advice}",
        batches.size(),
        gaps.iter().map(|gap| gap.len()).sum::<u64>(),
        batches.scheme().unit_count(),
        enumerate(&gaps)
    ))
}

fn enumerate(items: &[impl Display]) -> String {
    let named: Vec<_> = items.iter().take(MOST_NAMED).map(ToString::to_string).collect();
    match items.len() - named.len() {
        0 => named.join(", "),
        more => format!("{} and {more} more", named.join(", ")),
    }
}
