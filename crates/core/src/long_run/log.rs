//! Appending lines to a file so that they last, whatever file system holds it.
//!
//! Some mounts upload a file only when it is closed. Others lock it on one node only, and let two
//! nodes' appends overwrite each other. So the file is closed and opened again now and then, and
//! any line that cannot be read back is written once more.

use std::collections::HashSet;
use std::fs::{File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use super::lines::TORN_MARK;
use crate::runtime::{Error, Instant, Result, Warn};

/// A write survives the process at once, but the machine only after a sync, which is slow.
const SYNC_INTERVAL: Duration = Duration::from_millis(500);

/// Closing may upload the whole file.
const REOPEN_INTERVAL: Duration = Duration::from_secs(120);

/// A file that loses the same lines this often in a row is given up.
const MOST_ATTEMPTS: usize = 4;

/// An open, locked file.
#[derive(Debug)]
pub(super) struct Log {
    /// This is `None` after a failure, which may have torn a line that only the next run can mark.
    file: Option<File>,
    pub name: PathBuf,
    /// The process may change its folder before the file is opened again.
    pub path: PathBuf,
    can_sync: bool,
    unwritten: String,
    /// The lines that are yet to be read back, and the length of the file before them.
    unconfirmed: String,
    confirmed_length: u64,
    /// When the oldest write that is not yet synced, or not yet read back, was made.
    unsynced_since: Option<Instant>,
    unconfirmed_since: Option<Instant>,
}

impl Log {
    /// Opens or creates the file. `read` reads it, and returns what ends its last line.
    pub fn open(
        name: &Path,
        warn: &mut Warn,
        read: impl FnOnce(&File, &mut Warn) -> Result<String>,
    ) -> Result<Self> {
        let refusal = |cause| Error::io(format_args!("cannot open {}", name.display()), cause);
        let file = options().create(true).open(name).map_err(refusal)?;
        // Some cluster file systems have no locks, and runs may then write side by side.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            let problem = "this checkpoint is in use by another run; stop that run, or give each \
                           run a file of its own";
            return Err(Error::checkpoint(problem).at(name.display()));
        }
        let (path, found) = (path::absolute(name), file.metadata());
        let mut log = Self {
            can_sync: can_sync(&file, name, warn),
            file: Some(file),
            name: name.to_owned(),
            path: path.map_err(refusal)?,
            unwritten: String::new(),
            unconfirmed: String::new(),
            confirmed_length: found.map_err(refusal)?.len(),
            unsynced_since: None,
            unconfirmed_since: None,
        };
        log.unwritten = read(log.file.as_ref().expect("it was opened just now"), warn)?;
        if log.confirmed_length == 0 {
            log.unconfirmed.clone_from(&log.unwritten);
            // This makes the name survive a power cut, on the systems that let a folder be synced.
            let _ = log.path.parent().map(|folder| File::open(folder)?.sync_all());
        }
        Ok(log)
    }

    /// Takes whole lines, for the next save.
    pub fn add(&mut self, lines: &str) {
        self.unwritten += lines;
        self.unconfirmed += lines;
    }

    /// Writes what was added, and syncs or reopens the file if that is due.
    pub fn save(&mut self) -> Result<()> {
        match self.unconfirmed_since {
            Some(since) if since.elapsed() >= REOPEN_INTERVAL => self.save_now(),
            _ => self.with_file(|log, file| log.write(&file, SYNC_INTERVAL).map(|()| file)),
        }
    }

    /// Returns only once all that was added has been read back.
    pub fn save_now(&mut self) -> Result<()> {
        self.with_file(|log, mut file| {
            for _ in 0..MOST_ATTEMPTS {
                log.write(&file, Duration::ZERO)?;
                if log.unconfirmed_since.take().is_some() {
                    file = log.reopen(file)?;
                }
                if log.unconfirmed.is_empty() {
                    return Ok(file);
                }
            }
            Err(io::Error::other("what was written to it is not there"))
        })
    }

    fn with_file(&mut self, work: impl FnOnce(&mut Self, File) -> io::Result<File>) -> Result<()> {
        let file = self.file.take().ok_or_else(|| io::Error::other("an earlier write failed"));
        self.file = Some(file.and_then(|file| work(self, file)).map_err(|cause| {
            let name = self.name.display();
            Error::io(format_args!("cannot write {name} (what it holds is safe to resume)"), cause)
        })?);
        Ok(())
    }

    fn write(&mut self, mut file: &File, patience: Duration) -> io::Result<()> {
        let mut outcome = Ok(());
        if !self.unwritten.is_empty() {
            outcome = file.write_all(std::mem::take(&mut self.unwritten).as_bytes());
            self.unsynced_since.get_or_insert_with(Instant::now);
            self.unconfirmed_since.get_or_insert_with(Instant::now);
        }
        let is_due = |since: &mut Instant| outcome.is_err() || since.elapsed() >= patience;
        if self.unsynced_since.take_if(is_due).is_some() && self.can_sync {
            outcome = outcome.and(file.sync_data());
        }
        outcome.inspect_err(|_| unlock(file))
    }

    /// Leaves the lines that have gone missing to be written again.
    fn reopen(&mut self, file: File) -> io::Result<File> {
        unlock(&file);
        #[cfg(unix)]
        close_err::Closable::close(file)?;
        #[cfg(not(unix))]
        drop(file);
        let mut file = options().open(&self.path)?;
        // Should another run have slipped in, the two write side by side.
        let _ = file.try_lock();
        if file.metadata()?.len() < self.confirmed_length {
            return Err(io::Error::other("it was cut short or replaced during this count"));
        }
        let mut added = Vec::new();
        file.seek(SeekFrom::Start(self.confirmed_length))?;
        self.confirmed_length += file.read_to_end(&mut added)? as u64;
        let found: HashSet<_> = added.split_inclusive(|&byte| byte == b'\n').collect();
        let lines = self.unconfirmed.split_inclusive('\n');
        self.unconfirmed = lines.filter(|line| !found.contains(line.as_bytes())).collect();
        if added.last().is_some_and(|&last| last != b'\n') {
            self.unwritten = format!("{TORN_MARK}\n");
        }
        self.unwritten += &self.unconfirmed;
        Ok(file)
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        // A run that ends well has saved already, and any other has an error of its own to give.
        if self.unconfirmed_since.is_some() {
            let _ = self.save_now();
        }
        self.file.iter().for_each(unlock);
    }
}

fn options() -> std::fs::OpenOptions {
    File::options().read(true).append(true).clone()
}

/// Closing is not enough: a child forked meanwhile shares the lock.
fn unlock(file: &File) {
    let _ = file.unlock();
}

/// Some network shares refuse every sync. Trying one before anything is written tells that from a
/// later failure, which means that records were lost.
fn can_sync(file: &File, path: &Path, warn: &mut Warn) -> bool {
    let Err(cause) = file.sync_data() else { return true };
    let name = path.display();
    warn(&format!("{name}: cannot sync the file ({cause}); a power cut may lose its last records"));
    false
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_save_in_time_reopens_the_file_and_restores_what_another_node_overwrote() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        let mut log = Log::open(&path, &mut |_| {}, |_, _| Ok("header\n".into())).unwrap();
        log.add("first\nsecond\nthird\n");
        log.save().unwrap();
        fs::write(&path, "header\ntheirs\necond\nthird\nthei").unwrap();
        log.unconfirmed_since = Some(Instant::now() - REOPEN_INTERVAL);
        log.save().unwrap();
        let restored = "header\ntheirs\necond\nthird\nthei torn\nfirst\nsecond\n";
        assert_eq!(fs::read_to_string(&path).unwrap(), restored);
        assert!(File::open(&path).unwrap().try_lock().is_err());

        fs::write(&path, "").unwrap();
        log.add("fourth\n");
        assert!(log.save_now().unwrap_err().to_string().contains("cut short"));
    }
}
