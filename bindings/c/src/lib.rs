//! The C ABI. Its doc comments become `include/queenside.h`, in the order of the modules below.
//!
//! The rules for pointers, ownership and threads are stated once, at the top of that header (their
//! source is `cbindgen.toml`). They are the safety contract of every function here. A pointer to
//! one value is taken as `Option<&T>` or `Option<&mut T>`, which have the ABI of a C pointer, so
//! only arrays, strings, callbacks and what C gives back need `unsafe`.
//!
//! A verb joins the module of its kind: it takes its options from a `Call`, runs under that call's
//! `Control`, and gives its result to `hand_over`.

#![allow(unsafe_code, reason = "this crate is the boundary with C")]
#![allow(non_camel_case_types, reason = "each name is spelled as C sees it")]
#![allow(clippy::missing_safety_doc, reason = "the header states the contract once")]

#[cfg(panic = "abort")]
compile_error!("the C ABI turns panics into statuses, so it needs panic = \"unwind\"");

mod arguments;
mod call;
mod numbered;
mod owned;
mod prelude;

// Blank lines keep rustfmt from sorting the header.
mod status;

mod square;

mod puzzle;
mod read;

mod callback;
mod cancel;
mod choices;
mod options;
mod setters;

mod number;

mod count;
mod devices;
mod estimate;
mod list;

mod check;
mod sink;
mod write;

mod explore;

mod hint;

mod explain;

mod step;
mod trace;
