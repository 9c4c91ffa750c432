//! The GPUs that a count may use.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use crate::report::Report;
use crate::status::{c_string, queenside_status};

/// Report: a GPU as its driver presents it, or a program that imitates one.
#[repr(C)]
pub struct queenside_adapter {
    /// The value of the option device that selects it alone, such as "gpu:0".
    pub device: *const c_char,
    /// The name that the driver gives it.
    pub name: *const c_char,
    /// How it is reached: "vulkan", "metal" or "dx12".
    pub api: *const c_char,
    /// The driver's name and version, as far as it tells them.
    pub driver: *const c_char,
    /// Whether it runs on the CPU. The device "gpu" leaves such adapters out.
    pub is_software: bool,
}

/// Report: this machine's adapters.
#[repr(C)]
pub struct queenside_adapters {
    /// A pointer to each.
    pub items: *const *const queenside_adapter,
    /// The number of items.
    pub count: usize,
}

/// Lists the adapters. Without a GPU or a driver, there are none. Fails with QUEENSIDE_ERROR_DEVICE
/// if the library was built without the CMake option QUEENSIDE_GPU.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_devices(
    adapters: Option<&mut MaybeUninit<*mut queenside_adapters>>,
) -> queenside_status {
    Report::hand_over(adapters, "adapters", || {
        let mut texts = Vec::new();
        let mut keep = |text: &str| {
            texts.push(c_string(text));
            texts[texts.len() - 1].as_ptr()
        };
        let describe = |adapter: &queenside::Adapter| queenside_adapter {
            device: keep(&adapter.device().to_string()),
            name: keep(adapter.name()),
            api: keep(adapter.api()),
            driver: keep(adapter.driver()),
            is_software: adapter.is_software(),
        };
        let each: Vec<_> = queenside::devices()?.iter().map(describe).collect();
        let items: Vec<_> = each.iter().map(ptr::from_ref).collect();
        let fields = queenside_adapters { items: items.as_ptr(), count: items.len() };
        Ok(Report::new(fields, (texts, each, items)))
    })
}

/// Releases a list of adapters, with all that it points to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn queenside_adapters_free(adapters: *mut queenside_adapters) {
    // SAFETY: C gives back what `queenside_devices` handed over.
    unsafe { Report::free(adapters) }
}
