//! The checkpoint that a run holds and appends to.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::lines::{self, LineCodec};
use super::suspect::Suspects;
use super::{CheckpointReader, Ledger};
use crate::runtime::{Cancel, Error, Instant, Result, Warn};
use crate::units::{Shard, Span};

/// A write survives the process at once, but the machine only after a sync, which is slow.
const SYNC_INTERVAL: Duration = Duration::from_millis(500);

/// An open, locked checkpoint.
#[derive(Debug)]
pub(super) struct Checkpoint {
    file: File,
    path: PathBuf,
    lines: LineCodec,
    unwritten: String,
    /// Where this run's records start. They are the rest of the file.
    records_start: u64,
    /// When the oldest write that is not yet synced was made.
    unsynced_since: Option<Instant>,
    can_sync: bool,
    /// A failed write may have torn a line, which only the next run can mark.
    is_broken: bool,
}

impl Checkpoint {
    /// Opens or creates the file, and enters its records. A file that is refused is not written to.
    pub fn resume(
        path: &Path,
        ledger: &mut Ledger,
        warn: &mut Warn,
        cancel: &Cancel,
    ) -> Result<Self> {
        let (name, size) = (path.display(), ledger.batches.size());
        let file = open_and_lock(path, warn)?;
        let mut checkpoint = Self {
            can_sync: can_sync(&file, path, warn),
            file,
            path: path.to_owned(),
            lines: LineCodec::new(size),
            unwritten: String::new(),
            records_start: 0,
            unsynced_since: None,
            is_broken: false,
        };
        let mut reader = CheckpointReader::new(&checkpoint.file, path);
        let another_board = |board: &str| {
            Error::checkpoint(format!(
                "{name}: this is a checkpoint for {board}, not for N = {size}; name another file"
            ))
        };
        checkpoint.unwritten = match reader.header()? {
            Some(found) if found == size => reader.records(ledger, warn, cancel)?,
            Some(found) => return Err(another_board(&format!("N = {found}"))),
            None => {
                let header = lines::header(size) + "\n";
                let rest = header.strip_prefix(reader.fragment());
                sync_folder(path);
                rest.ok_or_else(|| another_board("another board"))?.to_owned()
            }
        };
        let found = checkpoint.file.metadata();
        let found = found.map_err(|cause| Error::io(format_args!("cannot read {name}"), cause))?;
        checkpoint.records_start = found.len() + checkpoint.unwritten.len() as u64;
        Ok(checkpoint)
    }

    /// This comes before any record.
    pub fn add_shard(&mut self, shard: Shard) {
        let line = self.lines.shard(shard);
        self.records_start += line.len() as u64;
        self.unwritten += &line;
    }

    pub fn add_record(&mut self, span: Span, value: u64) {
        self.unwritten += &self.lines.record(span, value);
    }

    /// Moves this run's records to another file, and says so.
    pub fn set_records_aside(self, size: u32) -> String {
        let (kept, can_sync) = (self.records_start, self.can_sync);
        Suspects { file: &self.file, path: &self.path, size, kept, can_sync }.set_aside()
    }

    /// Writes what was added, and syncs if that is due.
    pub fn save(&mut self) -> Result<()> {
        self.flush(SYNC_INTERVAL)
    }

    /// Writes what was added, and syncs.
    pub fn save_now(&mut self) -> Result<()> {
        self.flush(Duration::ZERO)
    }

    fn flush(&mut self, patience: Duration) -> Result<()> {
        let outcome = self.try_flush(patience);
        self.is_broken = outcome.is_err();
        outcome.map_err(|cause| {
            let name = self.path.display();
            Error::io(format_args!("cannot write {name} (what it holds is safe to resume)"), cause)
        })
    }

    fn try_flush(&mut self, patience: Duration) -> io::Result<()> {
        if self.is_broken {
            return Err(io::Error::other("an earlier write failed"));
        }
        if !self.unwritten.is_empty() {
            self.file.write_all(self.unwritten.as_bytes())?;
            self.unwritten.clear();
            if self.can_sync {
                self.unsynced_since.get_or_insert_with(Instant::now);
            }
        }
        if self.unsynced_since.take_if(|since| since.elapsed() >= patience).is_some() {
            self.file.sync_data()?;
        }
        Ok(())
    }
}

impl Drop for Checkpoint {
    fn drop(&mut self) {
        // A run that ends well has synced already, and any other has an error of its own to give.
        if self.unsynced_since.is_some() {
            let _ = self.file.sync_data();
        }
        // Closing is not enough: a child forked meanwhile shares the lock.
        let _ = self.file.unlock();
    }
}

fn open_and_lock(path: &Path, warn: &mut Warn) -> Result<File> {
    let name = path.display();
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return Err(Error::checkpoint(format!("{name}: a checkpoint must be an ordinary file")));
    }
    let file = File::options().read(true).append(true).create(true).open(path);
    let file = file.map_err(|cause| Error::io(format_args!("cannot open {name}"), cause))?;
    match file.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => {
            return Err(Error::checkpoint(format!(
                "{name}: this checkpoint is in use by another run; stop that run, or give each \
                 run a file of its own"
            )));
        }
        // Some cluster file systems have no locks, and are just where long counts run.
        Err(TryLockError::Error(cause)) => {
            warn(&format!("{name}: cannot lock the file ({cause}); let no other run use it"));
        }
    }
    Ok(file)
}

/// Some network shares refuse every sync. Trying one before anything is written tells that from a
/// later failure, which means that records were lost.
fn can_sync(file: &File, path: &Path, warn: &mut Warn) -> bool {
    let Err(cause) = file.sync_data() else { return true };
    let name = path.display();
    warn(&format!("{name}: cannot sync the file ({cause}); a power cut may lose its last records"));
    false
}

/// Makes a new file's name survive a power cut, on the systems that let a folder be synced.
fn sync_folder(path: &Path) {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}
