//! Choosing the adapters that a device stands for.

use std::env;

use wgpu::DeviceType;

use super::adapters::{Found, find_adapters, unusable};
use crate::runtime::{Adapter, Device, Result};

const WHAT_TO_INSTALL: &str = if cfg!(target_os = "linux") {
    "a GPU needs its Vulkan driver and the Vulkan loader (libvulkan1), and an NVIDIA container also \
     needs graphics in NVIDIA_DRIVER_CAPABILITIES and the driver's ICD file, nvidia_icd.json"
} else {
    "a GPU needs a driver for Vulkan, Metal or DX12"
};

/// Schedulers name a job's cards in these. Vulkan heeds none of them.
const GIVEN_CARDS: [&str; 4] =
    ["CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "HIP_VISIBLE_DEVICES", "ZE_AFFINITY_MASK"];

/// There is at least one.
pub(super) fn choose_adapters(device: Device) -> Result<Vec<(Adapter, wgpu::Adapter)>> {
    let (found, raw): (Vec<_>, Vec<_>) = find_adapters()?.into_iter().unzip();
    let given = GIVEN_CARDS.iter().filter_map(|&name| Some((name, env::var(name).ok()?)));
    let adapter = |index: u32| (found[index as usize].describe(index), raw[index as usize].clone());
    Ok(choose(device, &found, given)?.into_iter().map(adapter).collect())
}

/// Returns places in `found`. `given` has the variables that are set, with their values.
pub(super) fn choose(
    device: Device,
    found: &[Found],
    given: impl Iterator<Item = (&'static str, String)>,
) -> Result<Vec<u32>> {
    if found.is_empty() {
        return Err(unusable(format!("no GPU was found: {WHAT_TO_INSTALL}")));
    }
    let all = (0..).zip(found).map(|(index, one)| one.describe(index).to_string());
    let all = Vec::from_iter(all).join(", ");
    if device != Device::Gpu {
        let named = device.indices();
        let is_there = named.last().is_some_and(|&last| (last as usize) < found.len());
        let missing = || unusable(format!("there is no {device}, only {all}"));
        return is_there.then_some(named).ok_or_else(missing);
    }
    let has_discrete = found.iter().any(|one| one.info.device_type == DeviceType::DiscreteGpu);
    let cards = Vec::from_iter((0..).zip(found).filter(|(_, one)| match one.info.device_type {
        DeviceType::Cpu => false,
        DeviceType::IntegratedGpu => !has_discrete,
        _ => true,
    }));
    if cards.is_empty() {
        let problem = format!("no GPU was found, only software that imitates one, {all}");
        return Err(unusable(format!("{problem}: {WHAT_TO_INSTALL}")));
    }
    let mut chosen = Vec::from_iter(cards.iter().map(|&(index, _)| index));
    for (variable, list) in given {
        let named = named_cards(&list, &cards).unwrap_or_default();
        chosen.retain(|index| named.contains(index));
        if chosen.is_empty() {
            let problem = format!("{variable}={list:?} gives this job none of {all} for certain");
            return Err(unusable(problem));
        }
    }
    Ok(chosen)
}

/// The cards in a list of numbers, or of the beginnings of ids. It is `None` if any is in doubt.
fn named_cards(list: &str, cards: &[(u32, &Found)]) -> Option<Vec<u32>> {
    let card = |name: &str| match name.strip_prefix("GPU-") {
        Some(id) => {
            let digits = id.replace('-', "").to_lowercase();
            let mut alike = cards.iter().filter(|(_, card)| card.uuid.starts_with(&digits));
            alike.next().filter(|_| alike.next().is_none())
        }
        None => cards.get(name.parse::<usize>().ok()?),
    };
    let named: Option<Vec<_>> = list.split(',').map(|name| Some(card(name.trim())?.0)).collect();
    // Other libraries number cards of one model by their bus, as this one does, but not a mixture.
    let is_order_known = cards.iter().all(|(_, Found { info, .. })| {
        info.name == cards[0].1.info.name && !info.device_pci_bus_id.is_empty()
    });
    let are_ids = list.split(',').all(|name| name.trim().starts_with("GPU-"));
    named.filter(|named| {
        are_ids || is_order_known || cards.iter().all(|(index, _)| named.contains(index))
    })
}
