//! The lines of a checkpoint, format version 1. docs/long-runs.md has the definition.

use std::fmt::Display;

use crate::units::{Batches, Shard, Span};

const MAGIC: &str = "queenside-checkpoint ";
const VERSION: u32 = 1;
const SCHEME: u32 = 1;

/// A later run ends a torn line with this, which tells it from a damaged one for good.
pub(super) const TORN_MARK: &str = " torn";

/// What a line after the first says.
#[derive(Debug, PartialEq)]
pub(super) enum Entry {
    Record(Span, u64),
    /// A run of this shard wrote to the file.
    Shard(Shard),
    /// Files may be joined end to end.
    Header(u32),
    Ignored,
    Damaged,
}

/// The board size in a header, or why the file is refused.
pub(super) fn parse_header(line: &str) -> Result<u32, String> {
    let foreign = || "this is not a queenside checkpoint, or its first line is damaged".to_owned();
    let mut fields = line.strip_prefix(MAGIC).ok_or_else(foreign)?.split(' ');
    let mut field = |name: &str| {
        let value = fields.next().and_then(|field| field.strip_prefix(name)?.parse::<u32>().ok());
        value.ok_or_else(foreign)
    };
    for (name, what, known) in [("version=", "format", VERSION), ("scheme=", "scheme", SCHEME)] {
        let found = field(name)?;
        if found > known {
            return Err(format!(
                "this checkpoint has the newer {what} {found}, and this program reads {what} \
                 {known}; upgrade queenside"
            ));
        }
    }
    let size = field("n=")?;
    if Batches::exist_for(size) && line == header(size) { Ok(size) } else { Err(foreign()) }
}

pub(super) fn header(size: u32) -> String {
    format!("{MAGIC}version={VERSION} scheme={SCHEME} n={size}")
}

/// Reads and writes the lines of one board's checkpoint.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineCodec {
    /// Every checksum covers the header too, so no line passes for one of another board.
    header_checksum: u32,
}

impl LineCodec {
    pub fn new(size: u32) -> Self {
        Self { header_checksum: crc32fast::hash(format!("{}\n", header(size)).as_bytes()) }
    }

    pub fn record(self, span: Span, value: u64) -> String {
        self.seal(format_args!("{span} {value}"))
    }

    pub fn shard(self, shard: Shard) -> String {
        self.seal(format_args!("shard {shard}"))
    }

    fn seal(self, body: impl Display) -> String {
        let body = body.to_string();
        format!("{body} {:08x}\n", self.checksum(&body))
    }

    fn checksum(self, body: &str) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.header_checksum);
        hasher.update(body.as_bytes());
        hasher.finalize()
    }

    pub fn parse(self, line: &str) -> Entry {
        if line.is_empty() || line.ends_with(TORN_MARK) {
            return Entry::Ignored;
        }
        self.parse_sealed(line)
            .or_else(|| parse_header(line).ok().map(Entry::Header))
            .unwrap_or(Entry::Damaged)
    }

    fn parse_sealed(self, line: &str) -> Option<Entry> {
        let (body, checksum) = line.rsplit_once(' ')?;
        if checksum.len() != 8 || u32::from_str_radix(checksum, 16) != Ok(self.checksum(body)) {
            return None;
        }
        match body.split_once(' ')? {
            ("shard", shard) => Shard::parse(shard).map(Entry::Shard),
            (span, value) => Some(Entry::Record(Span::parse(span)?, value.parse().ok()?)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::units::Scheme;

    #[test]
    fn a_checkpoint_for_28_queens_stays_under_50_mb() {
        let batches = Batches::new(Scheme::new(28));
        // The total is below 10^19, so records this long would add up to far more.
        let record = LineCodec::new(28).record(batches.span(batches.count() - 1), 10_u64.pow(18));
        assert!(batches.count() * record.len() < 50_000_000);
    }
}
