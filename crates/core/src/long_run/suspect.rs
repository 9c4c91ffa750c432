//! Taking a run's records out of its checkpoint, once its device has been caught miscounting.
//!
//! Only a sample of a device's work is recounted, so one miscount casts doubt on all the rest. If
//! those records stayed, a scheduler that restarts the job would add them into a total. They may be
//! days of sound work, though, so they are moved and not deleted.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use super::lines;

/// What a run has appended to its checkpoint.
pub(super) struct Suspects<'a> {
    pub file: &'a File,
    pub path: &'a Path,
    pub size: u32,
    /// The length of the file before the run's first record.
    pub kept: u64,
    pub can_sync: bool,
}

impl Suspects<'_> {
    /// Moves the records into a checkpoint beside this one, and says how that went.
    pub fn set_aside(&self) -> String {
        let (name, kept) = (self.path.display(), self.kept);
        let earlier = "any records that earlier runs on this device wrote are in doubt";
        if self.file.metadata().is_ok_and(|found| found.len() <= kept) {
            return format!("this run has added no record to {name}, but {earlier}");
        }
        let [aside, whole] = ["suspect", "unsorted"].map(|end| self.path.with_added_extension(end));
        let outcome = match self.copy_to(&aside).and_then(|()| self.cut()) {
            Ok(()) => format!(
                "so they were moved from {name} to {}, and resuming computes them again",
                aside.display()
            ),
            // A new name needs no room on a full disk, and keeps a restart from using the records.
            Err(cause) if !whole.exists() && fs::rename(self.path, &whole).is_ok() => format!(
                "and could not be moved ({cause}), so {name} was renamed to {}; keep only its \
                 first {kept} bytes before you resume it",
                whole.display()
            ),
            Err(cause) => format!(
                "and could not be moved ({cause}), so keep only the first {kept} bytes of {name} \
                 before you resume it"
            ),
        };
        format!("this run's other records may be wrong too, {outcome}; {earlier} as well")
    }

    fn copy_to(&self, aside: &Path) -> io::Result<()> {
        let mut file = self.file;
        file.seek(SeekFrom::Start(self.kept))?;
        let mut copy = File::options().append(true).create(true).open(aside)?;
        writeln!(copy, "{}", lines::header(self.size))?;
        io::copy(&mut file, &mut copy)?;
        // A network share may tell of a full disk only now, and the records must not be cut then.
        if self.can_sync { copy.sync_all() } else { Ok(()) }
    }

    fn cut(&self) -> io::Result<()> {
        // Windows cannot shorten a file through a handle that only appends.
        let by_name = |_| File::options().write(true).open(self.path)?.set_len(self.kept);
        self.file.set_len(self.kept).or_else(by_name)?;
        let _ = self.file.sync_all();
        Ok(())
    }
}
