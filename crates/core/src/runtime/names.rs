//! Spells the variants of an option's enum once, for parsing, printing and listing.
//!
//! A derive from another crate would put that crate's traits into the public API for good.

/// Declares an enum with `NAMES`, `Display`, `Serialize` and `FromStr`.
///
/// The text after `else` starts the message for an unknown name, which takes the place of `{:?}`.
macro_rules! named_enum {
    ($(#[$about:meta])+ pub enum $type:ident else $refusal:literal {
        $($(#[$meaning:meta])+ $variant:ident = $name:literal,)+
    }) => {
        $(#[$about])+
        pub enum $type {
            $($(#[$meaning])+ $variant,)+
        }

        impl $type {
            /// Every name that `parse` accepts and `Display` prints.
            pub const NAMES: &'static [&'static str] = &[$($name),+];

            /// The name that `Display` prints, ended by a NUL for C.
            #[doc(hidden)]
            pub fn c_name(self) -> &'static str {
                [$(concat!($name, "\0")),+][self as usize]
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(Self::NAMES[*self as usize])
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(Self::NAMES[*self as usize])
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
pub(crate) use named_enum;

/// Refuses a name, and lists the ones that would do.
pub(crate) fn unknown(refusal: std::fmt::Arguments<'_>, names: &[&str]) -> super::Error {
    let (last, others) = names.split_last().expect("an enum has variants");
    super::Error::invalid(format!("{refusal}; use {} or {last}", others.join(", ")))
}
