//! Whether text numbers the rows and columns from 0 or from 1.

use crate::runtime::names::named_enum;

named_enum! {
    /// The number that text gives to the first row and column. In memory it is always 0.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub enum Base else "unknown base {:?}" {
        /// Rows and columns count from 0.
        #[default]
        Zero = "0",
        /// Rows and columns count from 1.
        One = "1",
    }
}
