//! Finding the adapters, and choosing among them.

use std::process;
use std::sync::OnceLock;

use wgpu::{AdapterInfo, DeviceType};

use crate::runtime::{Adapter, Device, Error, ErrorKind, Result};

/// This is the process that first loaded the drivers. A forked child inherits it.
static LOADED_BY: OnceLock<u32> = OnceLock::new();

const WHAT_TO_INSTALL: &str = if cfg!(target_os = "linux") {
    "a GPU needs its Vulkan driver and the Vulkan loader (libvulkan1), and an NVIDIA container also \
     needs graphics in NVIDIA_DRIVER_CAPABILITIES and the driver's ICD file, nvidia_icd.json"
} else {
    "a GPU needs a driver for Vulkan, Metal or DX12"
};

/// An error for a device that is missing or has stopped working.
pub(super) fn unusable(problem: impl Into<String>) -> Error {
    Error::new(ErrorKind::Device, problem).advise(
        "pass {}, or one of the GPUs that devices lists",
        "device",
        &["cpu"],
    )
}

pub(super) fn is_forked() -> bool {
    *LOADED_BY.get_or_init(process::id) != process::id()
}

/// The drivers' threads do not survive a fork, so a call into them could hang.
pub(super) fn refuse_if_forked() -> Result<()> {
    if is_forked() {
        return Err(unusable(
            "this process was forked from one that had loaded the GPU drivers, so it cannot use a \
             GPU unless it is spawned instead",
        ));
    }
    Ok(())
}

pub(crate) fn list_adapters() -> Result<Vec<Adapter>> {
    Ok(find_adapters()?.into_iter().map(|(adapter, _)| adapter).collect())
}

/// The adapters that a device stands for. There is at least one.
pub(super) fn choose_adapters(device: Device) -> Result<Vec<(Adapter, wgpu::Adapter)>> {
    let is_chosen = |(adapter, _): &(Adapter, _)| match device {
        Device::Gpu => !adapter.is_software,
        _ => adapter.device() == device,
    };
    let (chosen, others): (Vec<_>, Vec<_>) = find_adapters()?.into_iter().partition(is_chosen);
    let others = Vec::from_iter(others.iter().map(|(adapter, _)| adapter.to_string())).join(", ");
    match device {
        _ if !chosen.is_empty() => Ok(chosen),
        _ if others.is_empty() => Err(unusable(format!("no GPU was found: {WHAT_TO_INSTALL}"))),
        Device::Gpu => Err(unusable(format!(
            "no GPU was found, only software that imitates one, {others}: {WHAT_TO_INSTALL}"
        ))),
        _ => Err(unusable(format!("there is no {device}, only {others}"))),
    }
}

fn find_adapters() -> Result<Vec<(Adapter, wgpu::Adapter)>> {
    refuse_if_forked()?;
    let backends = wgpu::Backends::PRIMARY;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let found = pollster::block_on(instance.enumerate_adapters(backends));
    let found = each_card_once(found.into_iter().map(|raw| (raw.get_info(), raw)).collect());
    let describe = |(index, (info, raw)): (u32, (AdapterInfo, _))| {
        let driver = format!("{} {}", info.driver, info.driver_info).trim().to_owned();
        let is_software = info.device_type == DeviceType::Cpu;
        (Adapter { index, name: info.name, api: info.backend.to_str(), driver, is_software }, raw)
    };
    Ok((0..).zip(found).map(describe).collect())
}

/// Sorts the adapters, and drops those that reach an earlier one's card by another API or driver.
pub(super) fn each_card_once<T>(mut found: Vec<(AdapterInfo, T)>) -> Vec<(AdapterInfo, T)> {
    // Vulkan comes first because the shader was tuned under it, and it allows the most memory.
    found.sort_by_key(|(info, _)| {
        let kind =
            (info.device_type == DeviceType::Cpu, info.device_type != DeviceType::DiscreteGpu);
        (kind, info.backend != wgpu::Backend::Vulkan, info.device_pci_bus_id.clone())
    });
    let mut kept: Vec<(AdapterInfo, T)> = Vec::new();
    for (info, raw) in found {
        if !kept.iter().any(|(earlier, _)| is_same_card(earlier, &info)) {
            kept.push((info, raw));
        }
    }
    kept
}

fn is_same_card(a: &AdapterInfo, b: &AdapterInfo) -> bool {
    let is_same_model = (a.vendor, a.device) == (b.vendor, b.device) || a.name == b.name;
    if a.backend != b.backend {
        // An API that shows one card of a model shows them all.
        return is_same_model;
    }
    // Two drivers can serve one card, while one driver can cut a card into several adapters.
    is_same_model && a.driver != b.driver && a.device_pci_bus_id == b.device_pci_bus_id
}
