//! Hints that change speed and nothing else. They are tuned on x86-64, and idle elsewhere.
#![allow(unsafe_code)]

/// Makes the compiler keep an address in a register. On Intel cores a load costs one more
/// micro-operation if it adds two registers itself.
#[inline(always)]
pub(crate) fn opaque<T>(address: *const T) -> *const T {
    #[cfg(target_arch = "x86_64")]
    let address = {
        let mut number = address.addr();
        // SAFETY: the assembly is empty.
        unsafe {
            std::arch::asm!("/* {0} */", inout(reg) number, options(pure, nomem, nostack, preserves_flags));
        }
        address.with_addr(number)
    };
    address
}

/// Starts fetching a cache line. Before a store, this lets its miss overlap with others.
#[inline(always)]
pub(crate) fn prefetch<T>(_address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has this instruction, and it takes any address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(_address.cast());
    }
}
