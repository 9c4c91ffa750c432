//! Options: values that a setter stores under its name, for a call to take.

use std::any::Any;
use std::collections::BTreeMap;

use crate::prelude::*;

/// Settings for any number of calls. Every call takes cancel, timeout, threads, progress and
/// warning, and lists the other options that it takes. It refuses the rest rather than ignore them.
pub struct queenside_options(pub(crate) BTreeMap<&'static str, Box<dyn Any>>);

/// Makes options with nothing set.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_options_new(
    options: Option<&mut MaybeUninit<*mut queenside_options>>,
) -> queenside_status {
    hand_over(options, "options", |_| Ok(queenside_options(BTreeMap::new())))
}

release!(queenside_options_free, options: queenside_options);
