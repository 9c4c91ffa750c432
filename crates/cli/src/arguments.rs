//! Parsers for the values that several subcommands take.

use std::fmt::Display;
use std::ops::Not;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// Parses one of the core's named choices. The names are listed for the help and the completions.
pub fn choice<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = queenside::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// The [`choice`] among all the names of a type.
macro_rules! any_name {
    ($type:ty) => {
        $crate::arguments::choice::<$type>(<$type>::NAMES)
    };
}
pub(crate) use any_name;

/// Parses a board size. One too large for `u32` saturates, so that the core names the job's limit.
pub fn size(text: &str) -> Result<u32, String> {
    let digits = text.strip_prefix('+').unwrap_or(text);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(digits.parse().unwrap_or(u32::MAX));
    }
    Err(match text.parse::<f64>() {
        Ok(number) if number < 0.0 => "a board size cannot be negative",
        _ => "a board size is a whole number, written in digits",
    }
    .into())
}

/// The files that a name with wildcards stands for, since the shells of Windows leave that to us.
pub fn expand(name: PathBuf) -> Vec<PathBuf> {
    let pattern = name.to_str().filter(|_| !name.exists());
    let matches = pattern.and_then(|pattern| glob::glob(pattern).ok());
    let files = Vec::from_iter(matches.into_iter().flatten().flatten());
    if files.is_empty() { vec![name] } else { files }
}

/// Parses any unsigned type.
pub fn whole_number<T>(text: &str) -> Result<T, String>
where
    T: FromStr + Default + Not<Output: Display>,
{
    text.parse().map_err(|_| format!("expected a whole number from 0 to {}", !T::default()))
}

/// Lets zero through, because the core refuses it with a better message.
pub fn threads(text: &str) -> Result<usize, String> {
    text.parse().map_err(|_| "expected a whole number of threads, 1 or more".into())
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds >= 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds, 0 or more".into()),
    }
}
