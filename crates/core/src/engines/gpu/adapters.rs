//! Finding the adapters, and telling them apart.

use std::process;
use std::sync::OnceLock;

use wgpu::{AdapterInfo, DeviceType};

use crate::runtime::{Adapter, Error, ErrorKind, Result, host_tag};

/// This is the process that first loaded the drivers. A forked child inherits it.
static LOADED_BY: OnceLock<u32> = OnceLock::new();

const NVIDIA: u32 = 0x10de;

/// What a driver says of an adapter.
#[derive(Clone, PartialEq)]
pub(super) struct Found {
    pub info: AdapterInfo,
    /// Vulkan's id for the card, in hexadecimal digits. It is empty under the other APIs.
    pub uuid: String,
}

/// An error for a device that is missing or has stopped working.
pub(super) fn unusable(problem: impl Into<String>) -> Error {
    let advice = "pass {}, or one of the GPUs that devices lists";
    Error::new(ErrorKind::Device, problem).advise(advice, "device", &["cpu"])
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
    Ok((0..).zip(find_adapters()?).map(|(index, (found, _))| found.describe(index)).collect())
}

/// An adapter's index is its place in this list.
pub(super) fn find_adapters() -> Result<Vec<(Found, wgpu::Adapter)>> {
    refuse_if_forked()?;
    let backends = wgpu::Backends::PRIMARY;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let found = pollster::block_on(instance.enumerate_adapters(backends));
    let examine = |raw: wgpu::Adapter| {
        (Found { info: raw.get_info(), uuid: uuid(&raw).unwrap_or_default() }, raw)
    };
    Ok(each_card_once(found.into_iter().map(examine).collect()))
}

#[cfg(any(windows, target_os = "linux"))]
#[allow(unsafe_code)]
fn uuid(raw: &wgpu::Adapter) -> Option<String> {
    use ash::vk;

    // SAFETY: the handle is only asked for its properties, while wgpu keeps it alive.
    let adapter = unsafe { raw.as_hal::<wgpu::hal::api::Vulkan>() }?;
    let (instance, mut ids) =
        (adapter.shared_instance(), vk::PhysicalDeviceIDProperties::default());
    let version = adapter.physical_device_capabilities().properties().api_version;
    (version.min(instance.instance_api_version()) >= vk::API_VERSION_1_1).then_some(())?;
    let properties = &mut vk::PhysicalDeviceProperties2::default().push_next(&mut ids);
    // SAFETY: the call and the structure are part of Vulkan 1.1, which both sides have.
    unsafe {
        instance
            .raw_instance()
            .get_physical_device_properties2(adapter.raw_physical_device(), properties);
    }
    Some(format!("{:032x}", u128::from_be_bytes(ids.device_uuid)))
}

#[cfg(not(any(windows, target_os = "linux")))]
fn uuid(_: &wgpu::Adapter) -> Option<String> {
    None
}

impl Found {
    pub fn describe(&self, index: u32) -> Adapter {
        let Self { info, uuid } = self;
        let place = match info.device_pci_bus_id.as_str() {
            // These ids are unique in the world, so they hold even in a container with a new name.
            _ if info.vendor == NVIDIA && !uuid.is_empty() => uuid.clone(),
            "" if uuid.is_empty() => format!("number {index} of {}", host_tag()),
            "" => format!("{uuid} of {}", host_tag()),
            bus => format!("at {bus} of {}", host_tag()),
        };
        Adapter {
            index,
            name: info.name.clone(),
            api: info.backend.to_str(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().to_owned(),
            is_software: info.device_type == DeviceType::Cpu,
            identity: format!("{} {place}", info.name),
        }
    }
}

/// Sorts the adapters, and drops those that reach an earlier one's card by another API or driver.
pub(super) fn each_card_once<T>(mut found: Vec<(Found, T)>) -> Vec<(Found, T)> {
    // Vulkan comes first because the shader was tuned under it, and it allows the most memory.
    found.sort_by_key(|(Found { info, .. }, _)| {
        let kind =
            (info.device_type == DeviceType::Cpu, info.device_type != DeviceType::DiscreteGpu);
        (kind, info.backend != wgpu::Backend::Vulkan, info.device_pci_bus_id.clone())
    });
    let mut kept: Vec<(Found, T)> = Vec::new();
    for (next, raw) in found {
        // A driver that two manifests name says all the same things twice.
        let is_repeat = |earlier: &Found| *earlier == next && !next.uuid.is_empty();
        if !kept
            .iter()
            .any(|(earlier, _)| is_repeat(earlier) || is_same_card(&earlier.info, &next.info))
        {
            kept.push((next, raw));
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
