//! Reading a checkpoint.

use std::collections::HashMap;
use std::fs::{File, TryLockError};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use super::Ledger;
use super::lines::{self, Entry, LineCodec, TORN_MARK};
use super::records::{Record, Source};
use crate::runtime::{Cancel, Error, Result, Warn, memory};
use crate::units::Scheme;

/// No sound line comes near this, and a file of anything else need not fit in memory.
const LONGEST_LINE: u64 = 256;

/// Damaged lines past this many are only counted.
const MOST_WARNINGS: u64 = 10;

/// A checkpoint, read from its start.
pub(crate) struct CheckpointReader<'a> {
    input: BufReader<&'a File>,
    path: &'a Path,
    /// The last line read, without its ending. After [`header`](Self::header) gave `None`, it is all
    /// that the file holds.
    pub(super) line: String,
    line_number: u64,
    is_ended: bool,
}

impl<'a> CheckpointReader<'a> {
    pub fn new(file: &'a File, path: &'a Path) -> Self {
        let input = BufReader::new(file);
        Self { input, path, line: String::new(), line_number: 0, is_ended: true }
    }

    /// The board size, or `None` if the file's first run died before it had written the header.
    pub fn header(&mut self) -> Result<Option<u32>> {
        if !self.next_line()? {
            return Ok(None);
        }
        let is_beginning =
            |size| lines::headers(size).iter().any(|whole| whole.starts_with(&self.line));
        if !self.is_ended && (Scheme::MIN_SIZE..=Scheme::MAX_SIZE).any(is_beginning) {
            return Ok(None);
        }
        let foreign =
            || Err("this is not a queenside checkpoint, or its first line is damaged".into());
        let size =
            lines::parse_header(self.line.trim_start_matches('\u{feff}')).unwrap_or_else(foreign);
        size.map(Some).map_err(|reason| Error::checkpoint(reason).at(self.path.display()))
    }

    /// Collects the records that follow the header, and notes the shards and the suspects. Returns
    /// what must be appended to end the last line, before any other can follow.
    pub fn records(
        mut self,
        ledger: &mut Ledger,
        warn: &mut Warn,
        cancel: &Cancel,
    ) -> Result<String> {
        let (name, size) = (self.path.display(), ledger.batches.size());
        let lines = LineCodec::new(size);
        let (mut damaged, mut ending, mut sources) = (0, String::new(), HashMap::new());
        for reads in 0_u64.. {
            if reads % 4096 == 0 {
                cancel.poll()?;
            }
            if !self.next_line()? {
                break;
            }
            let number = self.line_number;
            let refusal = |reason| Err(Error::checkpoint(format!("{name}:{number}: {reason}")));
            match lines.parse(&self.line, &ledger.batches) {
                Entry::Record(batch, value, stamp) => {
                    let source = Arc::clone(sources.entry(stamp).or_insert_with_key(|stamp| {
                        Arc::new(Source { path: self.path.to_owned(), stamp: stamp.clone() })
                    }));
                    let record = Record { batch, value, line_number: number, source };
                    memory::push(&mut ledger.waiting, record)?;
                }
                Entry::Suspect(device) => _ = ledger.suspects.insert(device),
                Entry::Shard(shard) => _ = ledger.shards.insert(shard),
                Entry::Header(Err(reason)) => return refusal(reason),
                Entry::Header(Ok(other)) if other != size => {
                    return refusal(format!(
                        "a checkpoint for N = {other} follows one for N = {size}; keep each board \
                         in a file of its own"
                    ));
                }
                Entry::Header(_) | Entry::Ignored => {}
                Entry::Damaged if !self.is_ended && self.input.buffer().is_empty() => {
                    warn(&format!("{name}:{number}: the last line is torn, and is ignored"));
                    ending.push_str(TORN_MARK);
                }
                Entry::Damaged => {
                    damaged += 1;
                    if damaged <= MOST_WARNINGS {
                        warn(&format!(
                            "{name}:{number}: this record is damaged; its units need counting \
                             again unless another record holds them"
                        ));
                    }
                }
            }
        }
        if damaged > MOST_WARNINGS {
            warn(&format!("{name}: {} more records are damaged", damaged - MOST_WARNINGS));
        }
        if !self.is_ended {
            ending.push('\n');
        }
        Ok(ending)
    }

    /// On Windows and on SMB shares, the lock of a running count keeps readers out too.
    fn unreadable(&self, cause: io::Error) -> Error {
        let name = self.path.display();
        match self.input.get_ref().try_lock_shared() {
            Err(TryLockError::WouldBlock) => Error::checkpoint(format!(
                "{name}: a running count has locked this checkpoint, and its file system lets \
                 nobody else read it ({cause}); wait for that count, or stop it and resume it later"
            )),
            _ => Error::io(format_args!("cannot read {name}"), cause),
        }
    }

    /// Returns false at the end of the file. An overlong line comes in pieces.
    fn next_line(&mut self) -> Result<bool> {
        let mut bytes = Vec::with_capacity(64);
        let read = self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes);
        // Looking ahead leaves the buffer empty only at the end of the file.
        if let Err(cause) = read.and_then(|_| self.input.fill_buf()) {
            return Err(self.unreadable(cause));
        }
        if bytes.is_empty() {
            return Ok(false);
        }
        self.line_number += u64::from(self.is_ended);
        self.is_ended = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| self.is_ended && *last == b'\r');
        self.line = String::from_utf8_lossy(&bytes).into_owned();
        Ok(true)
    }
}
