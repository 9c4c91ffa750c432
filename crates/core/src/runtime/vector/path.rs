//! Choosing an instruction set at run time.

use super::operations::Vector;

/// An instruction set that this CPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct VectorPath(Instructions);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    Neon,
}

/// Something to be made for whichever vector type a [`VectorPath`] has.
pub(crate) trait WithVector {
    fn with<V: Vector>() -> Self;
}

impl VectorPath {
    /// Lists the paths that this CPU has, the slowest first.
    pub fn available() -> Vec<Self> {
        let candidates = [
            (Instructions::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, super::avx2::is_supported()),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, super::avx512::is_supported()),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            (Instructions::Neon, std::arch::is_aarch64_feature_detected!("neon")),
        ];
        candidates.into_iter().filter(|&(_, is_here)| is_here).map(|(set, _)| Self(set)).collect()
    }

    /// The fastest path, unless `QUEENSIDE_VECTOR_PATH` names another that this CPU has.
    pub fn fastest() -> Self {
        let paths = Self::available();
        let wish = std::env::var("QUEENSIDE_VECTOR_PATH").unwrap_or_default();
        paths.iter().copied().find(|path| path.name() == wish).unwrap_or(paths[paths.len() - 1])
    }

    pub fn instructions(self) -> Instructions {
        self.0
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            Instructions::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => "avx512",
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Instructions::Neon => "neon",
        }
    }

    /// Runs plain code that the compiler may vectorise with this path's instructions. The rule of
    /// [`Vector::run`] applies.
    #[inline(always)]
    pub fn run<R>(self, job: impl FnOnce() -> R) -> R {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => super::avx2::Avx2::run(job),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => super::avx512::Avx512::run(job),
            _ => job(),
        }
    }

    pub(crate) fn make<T: WithVector>(self) -> T {
        match self.0 {
            Instructions::Portable => T::with::<super::portable::Portable>(),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2 => T::with::<super::avx2::Avx2>(),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512 => T::with::<super::avx512::Avx512>(),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Instructions::Neon => T::with::<super::neon::Neon>(),
        }
    }
}
