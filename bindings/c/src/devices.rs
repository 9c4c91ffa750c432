//! The GPUs that a count may use.

use std::ptr;

use crate::prelude::*;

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
    pub count: usize,
}

/// Lists the adapters. Without a GPU or a driver, there are none. Fails with QUEENSIDE_ERROR_DEVICE
/// if the library was built without the CMake option QUEENSIDE_GPU.
#[unsafe(no_mangle)]
pub extern "C" fn queenside_devices(
    adapters: Option<&mut MaybeUninit<*mut queenside_adapters>>,
) -> queenside_status {
    hand_over(adapters, "adapters", |kept| {
        let describe = |adapter: &queenside::Adapter| {
            let described = queenside_adapter {
                device: kept.text(adapter.device()),
                name: kept.text(adapter.name()),
                api: kept.text(adapter.api()),
                driver: kept.text(adapter.driver()),
                is_software: adapter.is_software(),
            };
            ptr::from_ref(kept.value(described))
        };
        let items: Vec<_> = queenside::devices()?.iter().map(describe).collect();
        Ok(queenside_adapters { count: items.len(), items: kept.value(items).as_ptr() })
    })
}

release!(queenside_adapters_free, adapters: queenside_adapters);
