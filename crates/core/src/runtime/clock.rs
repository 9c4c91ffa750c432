//! The clock. It measures and reports, and ends a call that has a time limit; it never chooses an
//! engine or a result.

#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub(crate) use std::time::Instant;

#[cfg(all(target_family = "wasm", target_os = "unknown"))]
pub(crate) use hosted::HostInstant as Instant;

/// Bare WebAssembly has no clock, so it imports one: `queenside.now`, which gives milliseconds as
/// JavaScript's `performance.now` does.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
mod hosted {
    use std::time::Duration;

    // SAFETY: the host checks the signature as it links, and the call touches no memory.
    #[allow(unsafe_code)]
    #[link(wasm_import_module = "queenside")]
    unsafe extern "C" {
        safe fn now() -> f64;
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub(crate) struct HostInstant(Duration);

    impl HostInstant {
        pub fn now() -> Self {
            Self(Duration::from_micros((now() * 1000.0) as u64))
        }

        pub fn elapsed(&self) -> Duration {
            Self::now().0.saturating_sub(self.0)
        }

        pub fn checked_add(&self, time: Duration) -> Option<Self> {
            self.0.checked_add(time).map(Self)
        }
    }
}
