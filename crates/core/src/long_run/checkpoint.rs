//! The checkpoint that a run holds and appends to.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::lines::{self, Id, LineCodec, Stamp};
use super::log::Log;
use super::records;
use super::{CheckpointReader, Ledger};
use crate::runtime::{Cancel, Error, Result, Warn};
use crate::units::{Maker, Shard, Span};

#[derive(Debug)]
pub(super) struct Checkpoint {
    pub log: Log,
    size: u32,
    lines: LineCodec,
    run: Id,
    /// A file of an older version gets today's header before this run's first line.
    needs_header: bool,
    /// The devices that this run has named.
    named: HashSet<Id>,
}

impl Checkpoint {
    /// Opens or creates the file, and reads it. It is not written to before the first save.
    pub fn resume(
        path: &Path,
        ledger: &mut Ledger,
        warn: &mut Warn,
        cancel: &Cancel,
    ) -> Result<Self> {
        let size = ledger.batches.size();
        let refusal = |reason: &str| Error::checkpoint(reason).at(path.display());
        if records::is_set_aside(path) {
            return Err(refusal(
                "this ending is for records that are set aside; name another file",
            ));
        }
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(refusal("a checkpoint must be an ordinary file"));
        }
        let another_board = |board: &str| {
            refusal(&format!(
                "this is a checkpoint for {board}, not for N = {size}; name another file"
            ))
        };
        let (headers, mut needs_header) = (lines::headers(size), false);
        let log = Log::open(path, warn, |file, warn| {
            let mut reader = CheckpointReader::new(file, path);
            let found = reader.header()?;
            let first_line = reader.line.clone();
            needs_header = !headers[0].starts_with(&first_line);
            match found {
                Some(found) if found == size => reader.records(ledger, warn, cancel),
                Some(found) => Err(another_board(&format!("N = {found}"))),
                None => {
                    let rest = headers.iter().find_map(|header| header.strip_prefix(&first_line));
                    rest.map(str::to_owned).ok_or_else(|| another_board("another board"))
                }
            }
        })?;
        let (lines, run, named) = (LineCodec::new(size), Id::of_a_new_run(), HashSet::new());
        Ok(Self { log, size, lines, run, needs_header, named })
    }

    pub fn add_shard(&mut self, shard: Shard) {
        self.add(&self.lines.shard(shard));
    }

    pub fn add_record(&mut self, span: Span, value: u64, maker: &Maker) {
        let stamp = Stamp { run: self.run, engine: maker.engine.clone(), device: self.name(maker) };
        self.add(&self.lines.record(span, value, &stamp));
    }

    fn name(&mut self, maker: &Maker) -> Id {
        let device = Id::of_device(&maker.device);
        if self.named.insert(device) {
            self.add(&self.lines.device(&maker.device));
        }
        device
    }

    fn add(&mut self, line: &str) {
        if std::mem::take(&mut self.needs_header) {
            self.log.add(&lines::headers(self.size)[0]);
        }
        self.log.add(line);
    }

    /// Marks a card that has miscounted, and says how that went.
    pub fn set_aside(&mut self, card: &Maker) -> String {
        let device = self.name(card);
        let mark = self.lines.suspect(device);
        // Twice, since damage to a single mark would bring the card's records back.
        self.add(&mark.repeat(2));
        let outcome = self.log.save_now();
        let (name, path) = (self.log.name.display(), &self.log.path);
        // This tells whoever runs many shards, and takes the mark into their merge.
        let [note, unsorted] = ["suspect", "unsorted"].map(|end| path.with_added_extension(end));
        let note = File::options().append(true).create(true).open(note);
        let _ = note.and_then(|mut note| write!(note, "{}{mark}", lines::headers(self.size)[0]));
        let Err(error) = outcome else {
            return format!("all its records in {name} are set aside, to be computed again");
        };
        // A new name needs no room on a full disk, and keeps a restart from using the records.
        let is_renamed = !unsorted.exists() && fs::rename(path, &unsorted).is_ok();
        let first =
            if is_renamed { format!("rename {name}.unsorted back and ") } else { String::new() };
        let cause = error.io_error().map(ToString::to_string).unwrap_or_default();
        format!(
            "its other records could not be set aside ({cause}), so before you use {name} again, \
             {first}add {:?} to it as a line of its own",
            mark.trim_end()
        )
    }
}
