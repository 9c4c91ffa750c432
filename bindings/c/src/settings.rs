//! What a `queenside_options` holds, and which call takes what.

use std::ffi::c_char;
use std::path::PathBuf;
use std::time::Duration;

use queenside::{Base, Cancel, Device, Engine, Method, Rules, Star, Symmetry};

use crate::callback::{Callback, queenside_progress};
use crate::options::queenside_options;
use crate::status::{Failure, Result};

/// `None` leaves the core's own default in force.
#[derive(Clone, Default)]
pub(crate) struct Settings {
    pub cancel: Cancel,
    pub method: Option<Method>,
    pub unique: Option<bool>,
    pub threads: Option<usize>,
    pub progress: Option<Callback<queenside_progress>>,
    pub warning: Option<Callback<c_char>>,
    pub checkpoint: Option<PathBuf>,
    pub seed: Option<u64>,
    pub timeout: Option<Duration>,
    pub duration: Option<Duration>,
    pub step_limit: Option<u64>,
    pub base: Option<Base>,
    pub star: Option<Star>,
    pub diagonals: Option<usize>,
    pub device: Option<Device>,
    pub engine: Option<Engine>,
    pub symmetry: Option<Symmetry>,
    pub skip: Option<u128>,
    pub runs: Option<u64>,
    pub rules: Option<Rules>,
    pub queen_sign: Option<char>,
    pub for_check: Option<()>,
}

impl Settings {
    /// The settings for a call that takes the options named in `taken`.
    ///
    /// Any other option is refused. Ignoring it could lose work (a checkpoint never written) or
    /// hang (a time-out never applied), and would stop a later version from giving it a meaning.
    pub(crate) fn of(options: Option<&queenside_options>, taken: &[&str]) -> Result<Self> {
        let settings = options.map(|options| options.0.clone()).unwrap_or_default();
        let given = [
            ("method", settings.method.is_some()),
            ("unique", settings.unique.is_some()),
            ("threads", settings.threads.is_some()),
            ("progress", settings.progress.is_some()),
            ("warning", settings.warning.is_some()),
            ("checkpoint", settings.checkpoint.is_some()),
            ("seed", settings.seed.is_some()),
            ("timeout", settings.timeout.is_some()),
            ("duration", settings.duration.is_some()),
            ("step_limit", settings.step_limit.is_some()),
            ("base", settings.base.is_some()),
            ("star", settings.star.is_some()),
            ("diagonals", settings.diagonals.is_some()),
            ("device", settings.device.is_some()),
            ("engine", settings.engine.is_some()),
            ("symmetry", settings.symmetry.is_some()),
            ("skip", settings.skip.is_some()),
            ("runs", settings.runs.is_some()),
            ("rules", settings.rules.is_some()),
            ("queen_sign", settings.queen_sign.is_some()),
            ("for_check", settings.for_check.is_some()),
        ];
        let Some((name, _)) = given.iter().find(|(name, is_set)| *is_set && !taken.contains(name))
        else {
            return Ok(settings);
        };
        let taken = [taken, &["cancel"]].concat().join(", ");
        Err(Failure::invalid(format!("this call does not take the option {name}, only: {taken}")))
    }
}

/// Passes a setting on to one of the core's builders.
pub(crate) trait Apply: Sized {
    fn apply<T>(self, setting: Option<T>, setter: impl FnOnce(Self, T) -> Self) -> Self {
        match setting {
            Some(value) => setter(self, value),
            None => self,
        }
    }
}

impl<Builder> Apply for Builder {}

/// Gives a builder the threads, the progress callback and the brake's token. The core's builders
/// name these alike but share no trait, so this cannot be a function.
macro_rules! supervised {
    ($builder:expr, $settings:expr, $brake:expr) => {
        $builder
            .cancel($brake.cancel())
            .apply($settings.threads, |builder, threads| builder.threads(threads))
            .apply($settings.progress, |builder, to| builder.progress($brake.progress(to)))
    };
}
pub(crate) use supervised;
