//! Taking a run's records out of its checkpoint, once its device has been caught miscounting.
//!
//! Only a sample of a device's work is recounted, so one miscount casts doubt on all the rest. If
//! those records stayed, a scheduler that restarts the job would add them into a total. They may be
//! days of sound work, though, so they are moved and not deleted.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::lines;

/// Moves the last `bytes` of a checkpoint into one beside it, and says how that went.
pub(super) fn set_aside(file: &File, path: &Path, size: u32, bytes: u64) -> String {
    let (name, aside) = (path.display(), path.with_added_extension("suspect"));
    let earlier = "any records that earlier runs on this device wrote are in doubt";
    if bytes == 0 {
        return format!("this run has added no record to {name}, but {earlier}");
    }
    match move_end(file, path, &aside, size, bytes) {
        Ok(()) => format!(
            "this run's other records may be wrong too, so they were moved from {name} to {}, and \
             resuming computes them again; {earlier} as well",
            aside.display()
        ),
        Err(cause) => format!(
            "this run's other records may be wrong too, and could not be moved ({cause}), so cut \
             the last {bytes} bytes off {name} before you resume it; {earlier} as well"
        ),
    }
}

fn move_end(mut file: &File, path: &Path, aside: &Path, size: u32, bytes: u64) -> io::Result<()> {
    let kept = file.seek(SeekFrom::End(-(bytes as i64)))?;
    let mut copy = File::options().append(true).create(true).open(aside)?;
    writeln!(copy, "{}", lines::header(size))?;
    io::copy(&mut file.take(bytes), &mut copy)?;
    // A file system that cannot sync was warned of when the checkpoint was opened.
    let _ = copy.sync_all();
    // Windows cannot shorten a file through a handle that only appends.
    file.set_len(kept).or_else(|_| File::options().write(true).open(path)?.set_len(kept))?;
    let _ = file.sync_all();
    Ok(())
}
