//! Spells the variants of an option's enum once, for parsing, printing and listing.
//!
//! A derive from another crate would put that crate's traits into the public API for good.

/// Gives an enum `NAMES`, `Display`, `Serialize` and `FromStr` from one table.
///
/// The first text starts the message for an unknown name, and `{:?}` in it stands for that name.
macro_rules! name_variants {
    ($type:ident, $refusal:literal, { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every name that `parse` accepts and `Display` prints.
            pub const NAMES: &'static [&'static str] = &[$($name),+];
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $name),+
                })
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::runtime::Error;

            fn from_str(name: &str) -> $crate::runtime::Result<Self> {
                match name {
                    $($name => Ok(Self::$variant),)+
                    _ => Err($crate::runtime::names::unknown(
                        format_args!($refusal, name),
                        Self::NAMES,
                    )),
                }
            }
        }
    };
}
pub(crate) use name_variants;

/// Refuses a name, and lists the ones that would do.
pub(crate) fn unknown(refusal: std::fmt::Arguments<'_>, names: &[&str]) -> super::Error {
    let (last, others) = names.split_last().expect("an enum has variants");
    super::Error::invalid(format!("{refusal}; use {} or {last}", others.join(", ")))
}
