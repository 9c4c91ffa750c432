//! What a subcommand is made of: its arguments, its output and its ending.

pub use crate::control::ControlArguments;
pub use crate::failure::{CommandResult, Failure, print_verdict};
pub use crate::puzzle::PuzzleArguments;
pub use crate::status::Status;
pub(crate) use crate::{arguments, output};
