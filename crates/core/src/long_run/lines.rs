//! The lines of a checkpoint. docs/long-runs.md has the definition.
//!
//! No line depends on those before it, so files may be joined and runs may write side by side.

use std::fmt::{self, Display};

use crate::runtime::Random;
use crate::units::{Batches, Shard, Span};

const MAGIC: &str = "queenside-checkpoint ";
const VERSION: u32 = 2;
const SCHEME: u32 = 1;

/// A later run ends a torn line with this, which tells it from a damaged one for good.
pub(super) const TORN_MARK: &str = " torn";

/// A name is cut to this, so that its line is never too long to read.
const LONGEST_NAME: usize = 160;

/// Stands for a run or a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Id(u32);

impl Id {
    pub fn of_a_new_run() -> Self {
        Self(Random::fresh_seed() as u32)
    }

    pub fn of_device(name: &str) -> Self {
        Self(crc32fast::hash(name.as_bytes()))
    }

    fn parse(text: &str) -> Option<Self> {
        u32::from_str_radix(text, 16).ok().map(Self)
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0)
    }
}

/// Who made a record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stamp {
    pub run: Id,
    pub engine: String,
    pub device: Id,
}

/// What a line after the first says.
#[derive(Debug, PartialEq)]
pub(super) enum Entry {
    /// A batch and its value. Version 1 has no stamps.
    Record(usize, u64, Option<Stamp>),
    /// A run of this shard wrote to the file.
    Shard(Shard),
    /// This device was caught miscounting.
    Suspect(Id),
    /// Another file follows, of this board size. The error is why it is refused.
    Header(Result<u32, String>),
    Ignored,
    Damaged,
}

/// The board size in a header, or why the file is refused. A line that is no header gives `None`.
pub(super) fn parse_header(line: &str) -> Option<Result<u32, String>> {
    let mut fields = line.strip_prefix(MAGIC)?.split(' ');
    let mut field = |name: &str| fields.next()?.strip_prefix(name)?.parse::<u32>().ok();
    for (name, what, known) in [("version=", "format", VERSION), ("scheme=", "scheme", SCHEME)] {
        let found = field(name)?;
        if found > known {
            return Some(Err(format!(
                "this checkpoint has the newer {what} {found}, and this program reads {what} \
                 {known}; upgrade queenside"
            )));
        }
    }
    let size = field("n=").filter(|&size| Batches::exist_for(size))?;
    headers(size).contains(&format!("{line}\n")).then_some(Ok(size))
}

/// A board's header in each version, the newest first, with its line feed.
pub(super) fn headers(size: u32) -> [String; 2] {
    [VERSION, 1].map(|version| format!("{MAGIC}version={version} scheme={SCHEME} n={size}\n"))
}

/// Reads and writes the lines of one board's checkpoint.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineCodec {
    /// Every checksum covers one of the [`headers`] too, so no line passes for one of another board.
    header_checksums: [u32; 2],
}

impl LineCodec {
    pub fn new(size: u32) -> Self {
        Self { header_checksums: headers(size).map(|header| crc32fast::hash(header.as_bytes())) }
    }

    pub fn record(self, span: Span, value: u64, Stamp { run, engine, device }: &Stamp) -> String {
        self.seal(format!("{span} {value} {run} {engine} {device}"))
    }

    pub fn shard(self, shard: Shard) -> String {
        self.seal(format!("shard {shard}"))
    }

    /// Tells people what a device's id stands for.
    pub fn device(self, name: &str) -> String {
        let printable = name.replace(|sign: char| !sign.is_ascii_graphic(), " ");
        self.seal(format!("device {} {printable:.LONGEST_NAME$}", Id::of_device(name)))
    }

    pub fn suspect(self, device: Id) -> String {
        self.seal(format!("suspect {device}"))
    }

    fn seal(self, body: String) -> String {
        format!("{body} {:08x}\n", checksum(self.header_checksums[0], &body))
    }

    pub fn parse(self, line: &str, batches: &Batches) -> Entry {
        if line.is_empty() || line.ends_with(TORN_MARK) {
            return Entry::Ignored;
        }
        self.parse_sealed(line, batches)
            .or_else(|| parse_header(line).map(Entry::Header))
            .unwrap_or(Entry::Damaged)
    }

    fn parse_sealed(self, line: &str, batches: &Batches) -> Option<Entry> {
        let (body, seal) = line.rsplit_once(' ').filter(|(_, seal)| seal.len() == 8)?;
        let seal = u32::from_str_radix(seal, 16).ok()?;
        self.header_checksums.iter().find(|&&header| checksum(header, body) == seal)?;
        let (span, value, stamp) = match Vec::from_iter(body.split(' '))[..] {
            ["shard", shard] => return Shard::parse(shard).map(Entry::Shard),
            ["suspect", device] => return Id::parse(device).map(Entry::Suspect),
            ["device", ..] => return Some(Entry::Ignored),
            [span, value] => (span, value, None),
            [span, value, run, engine, device] => {
                let (run, device) = (Id::parse(run)?, Id::parse(device)?);
                (span, value, Some(Stamp { run, engine: engine.to_owned(), device }))
            }
            _ => return None,
        };
        Some(Entry::Record(batches.number(Span::parse(span)?)?, value.parse().ok()?, stamp))
    }
}

fn checksum(header_checksum: u32, body: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new_with_initial(header_checksum);
    hasher.update(body.as_bytes());
    hasher.finalize()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Scheme;

    #[test]
    fn a_checkpoint_for_28_queens_stays_under_50_mb() {
        let batches = Batches::new(Scheme::new(28));
        let stamp = Stamp { run: Id(0), engine: "colour-split".into(), device: Id(0) };
        // The total is below 10^19, so records this long would add up to far more.
        let (span, value) = (batches.span(batches.count() - 1), 10_u64.pow(18));
        assert!(
            batches.count() * LineCodec::new(28).record(span, value, &stamp).len() < 50_000_000
        );
    }
}
