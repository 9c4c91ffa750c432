//! The core's errors, with their advice in terms of `queenside_options`.

use queenside::{Cause, Error};

pub(crate) fn message(error: &Error) -> String {
    let advise = |advice: &str| format!("{}; {advice}", error.problem());
    match error.known_cause() {
        Some(Cause::AmbiguousStar) => advise("set the option star to queen or blocked"),
        Some(Cause::AmbiguousSign { sign, .. }) => {
            advise(&format!("if so, set the option queen_sign to {sign:?}"))
        }
        Some(Cause::AmbiguousBase) => advise("set the option base to 0 or 1"),
        Some(Cause::AmbiguousRules) => advise("name the rules with the option rules"),
        Some(Cause::NoDiagonals) => {
            error.restate("the option diagonals = D needs a list named diags, and there is none")
        }
        Some(Cause::TooFewDiagonals { wanted, listed, .. }) => error.restate(format_args!(
            "the option diagonals = {wanted} asks for more than the {listed} listed here"
        )),
        Some(Cause::UnusableDevice) => {
            advise("set the option device to \"cpu\", or to one that queenside_devices lists")
        }
        Some(Cause::CpuOnly) => advise("set the option device to \"cpu\""),
        Some(Cause::Miscount) => advise("count again with another value of the option device"),
        _ => error.to_string(),
    }
}
