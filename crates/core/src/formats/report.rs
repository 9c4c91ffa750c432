//! What every verb's result can do: serialise itself, and write itself in a named format.

use std::fmt::Display;
use std::io;

use serde::Serialize;

use crate::board::Base;
use crate::runtime::{Result, names};

/// Writes a report in one format.
pub type WriteReport<R> = fn(&R, &Labels) -> Result<String>;

/// The result of a verb. It serialises as the JSON that the command prints.
///
/// ```
/// use queenside::{Base, Labels, Report};
///
/// let verdict = queenside::check(&[1, 3, 2, 0])?;
/// let labels = Labels::new(Base::One);
/// assert_eq!(verdict.write("text", &labels)?, "not a solution: (2, 4) attacks (3, 3)");
/// # Ok::<(), queenside::Error>(())
/// ```
pub trait Report: Serialize + Display + Sized + 'static {
    /// The formats by name. The first is the `Display` form.
    const FORMATS: &'static [(&'static str, WriteReport<Self>)] =
        &[("text", |report, _| Ok(report.to_string())), ("json", |report, _| Ok(json(report)))];

    /// The names that [`write`](Self::write) takes.
    fn formats() -> Vec<&'static str> {
        Self::FORMATS.iter().map(|&(name, _)| name).collect()
    }

    /// The report in the format of this name, with no line break at its end.
    fn write(&self, format: &str, labels: &Labels) -> Result<String> {
        let Some((_, write)) = Self::FORMATS.iter().find(|(name, _)| *name == format) else {
            let refusal = format_args!("unknown format {format:?}");
            return Err(names::unknown(refusal, &Self::formats()));
        };
        let mut text = write(self, labels)?;
        text.truncate(text.trim_end_matches('\n').len());
        Ok(text)
    }
}

/// How a written [`Report`] names things.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Labels {
    pub(crate) base: Base,
    pub(crate) title: Option<String>,
}

impl Labels {
    /// Numbers the first row and column `base`.
    pub fn new(base: Base) -> Self {
        Self { base, title: None }
    }

    /// A file's name or the like: the heading of a picture, and the `file` of a verdict's JSON. It is
    /// shown as text, whatever it holds.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: Some(title.into()), ..self }
    }
}

/// JSON on one line, with a struct's keys in the order of its fields.
pub(crate) fn json(report: &impl Serialize) -> String {
    let mut text = Vec::new();
    let mut serializer = serde_json::Serializer::with_formatter(&mut text, PlainDecimals);
    report.serialize(&mut serializer).expect("a report's keys are strings");
    String::from_utf8(text).expect("JSON is UTF-8")
}

/// Writes floats with no exponent and no trailing `.0`, so that a whole one reads as an integer.
struct PlainDecimals;

impl serde_json::ser::Formatter for PlainDecimals {
    fn write_f64<W: ?Sized + io::Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        write!(out, "{value}")
    }
}
