//! Whether text numbers the rows and columns from 0 or from 1.

use std::str::FromStr;

use crate::runtime::{Error, Result};

/// The number that text gives to the first row and column. In memory it is always 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Base {
    /// Rows and columns count from 0.
    #[default]
    Zero = 0,
    /// Rows and columns count from 1.
    One = 1,
}

impl FromStr for Base {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "0" => Ok(Self::Zero),
            "1" => Ok(Self::One),
            _ => Err(Error::invalid(format!("unknown base {name:?}; use 0 or 1"))),
        }
    }
}
