//! Which cards a count takes, on machines that are made up.

use wgpu::DeviceType::{self, Cpu, DiscreteGpu, IntegratedGpu};
use wgpu::{AdapterInfo, Backend as Api};

use crate::engines::gpu::adapters::{Found, each_card_once, unusable};
use crate::engines::gpu::backend::those_that_open;
use crate::engines::gpu::choice::choose;

/// Cards of one kind are of one model.
fn found(kind: DeviceType, api: Api, driver: &str, bus: &str, uuid: &str) -> Found {
    let mut info = AdapterInfo::new(kind, api);
    (info.name, info.device) = (format!("{kind:?}"), kind as u32);
    (info.driver, info.device_pci_bus_id) = (driver.into(), bus.into());
    Found { info, uuid: uuid.into() }
}

#[test]
fn a_card_is_listed_once_and_its_twin_too() {
    let all = [
        (found(Cpu, Api::Vulkan, "llvmpipe", "", "c"), "software"),
        (found(DiscreteGpu, Api::Dx12, "", "", ""), "first by DX12"),
        (found(DiscreteGpu, Api::Vulkan, "radv", "02", "b"), "second"),
        (found(DiscreteGpu, Api::Vulkan, "radv", "01", "a"), "first"),
        (found(DiscreteGpu, Api::Vulkan, "radv", "01", "a"), "first by another manifest"),
        (found(DiscreteGpu, Api::Vulkan, "amdvlk", "01", "d"), "first by another driver"),
        (found(IntegratedGpu, Api::Dx12, "", "", ""), "built in"),
    ];
    let kept = each_card_once(all.into());
    let labels = Vec::from_iter(kept.iter().map(|&(_, label)| label));
    assert_eq!(labels, ["first", "second", "built in", "software"]);
    // A card is known again under another index, and not taken for its twin.
    let identity = |card: usize, index| kept[card].0.describe(index).identity;
    assert!(identity(0, 0) == identity(0, 1) && identity(0, 0) != identity(1, 0));
}

#[test]
fn a_job_takes_only_the_cards_that_it_was_given() {
    let kinds = [DiscreteGpu, DiscreteGpu, DiscreteGpu, IntegratedGpu, Cpu];
    let card = |(at, kind)| found(kind, Api::Vulkan, "", &format!("0{at}"), &format!("ab{at}f"));
    let mut machine = Vec::from_iter((0..).zip(kinds).map(card));
    let taken = |machine: &[Found], device: &str, list: Option<&str>| {
        let given = list.map(|list| ("CUDA_VISIBLE_DEVICES", list.to_owned()));
        choose(device.parse().unwrap(), machine, given.into_iter()).unwrap_or_default()
    };
    assert_eq!(taken(&machine, "gpu", None), [0, 1, 2]);
    assert_eq!(taken(&machine[3..], "gpu", None), [0]);
    assert_eq!(taken(&machine, "gpu:3,0", Some("1")), [0, 3]);
    assert!(taken(&machine, "gpu:0,5", None).is_empty());
    assert_eq!(taken(&machine, "gpu", Some("2, 0")), [0, 2]);
    for list in ["", "-1", "NoDevFiles", "0,3", "GPU-ab", "MIG-ab1f"] {
        assert!(taken(&machine, "gpu", Some(list)).is_empty(), "{list}");
    }
    machine[1].info.name = "another model".into();
    assert!(taken(&machine, "gpu", Some("0")).is_empty());
    assert_eq!(taken(&machine, "gpu", Some("0,1,2")), [0, 1, 2]);
    assert_eq!(taken(&machine, "gpu", Some("GPU-AB-1")), [1]);
}

#[test]
fn a_card_that_cannot_be_opened_is_passed_over_unless_it_is_the_last() {
    let (busy, mut warnings) = (|| Err(unusable("gpu:0 is busy")), Vec::new());
    let warn = &mut |warning: &str| warnings.push(warning.to_owned());
    assert_eq!(those_that_open([busy(), Ok(1), Ok(2)].into_iter(), warn).unwrap(), [1, 2]);
    assert!(those_that_open([busy()].into_iter(), warn).is_err());
    assert_eq!(warnings, ["gpu:0 is busy; the other cards count without it"]);
}
