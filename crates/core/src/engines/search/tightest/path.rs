//! The choice of instructions for the packed search, made at run time.

#[cfg(target_arch = "x86_64")]
use super::avx2::Avx2;
use super::lanes::Block;
use super::packed::{Packed, Stop};
use super::restarts::Failures;

/// Every path visits the same nodes in the same order.
#[derive(Clone, Copy)]
pub(super) enum Path {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
}

impl Path {
    /// The best that this CPU runs, unless `QUEENSIDE_VECTOR_PATH` is `portable`.
    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = Avx2::detect()
            && std::env::var_os("QUEENSIDE_VECTOR_PATH").is_none_or(|name| name != "portable")
        {
            return Self::Avx2(avx2);
        }
        Self::Portable
    }

    pub fn run(self, search: &mut Packed, nodes: u32, failures: Option<&mut Failures>) -> Stop {
        match self {
            Self::Portable => search.run::<Block>(nodes, failures),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(avx2) => avx2.run(search, nodes, failures),
        }
    }
}
