//! `--device` and `devices`, in builds with and without GPUs.

use crate::{assert_refused, output_of, run};

/// This hides every Vulkan driver from the loader.
const NO_DRIVERS: &str = "VK_DRIVER_FILES=/none VK_ICD_FILENAMES=/none";

#[test]
#[cfg_attr(windows, ignore)]
fn the_cpu_needs_no_driver() {
    assert_eq!(output_of(&format!("{NO_DRIVERS} queenside count 12 --device cpu")), "14200\n");
    let ended = run(&format!("{NO_DRIVERS} queenside devices"));
    assert_eq!(ended.status, 0);
    assert!(ended.out.starts_with("cpu "));
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_gpu_is_an_error_that_says_what_to_install() {
    let advice = if cfg!(feature = "gpu") { "libvulkan1" } else { "cargo feature gpu" };
    for job in ["count 2", "count 12 --checkpoint 12.log", "estimate 8", "estimate 20"] {
        let script = format!("{NO_DRIVERS} queenside {job} --device gpu; s=$?; ls; exit $s");
        assert_refused(&script, advice);
    }
}

/// The last adapter that `devices` lists, if there is one. The core's tests say that they skip.
#[cfg(feature = "gpu")]
fn adapter() -> Option<serde_json::Value> {
    let adapters: Vec<serde_json::Value> =
        serde_json::from_str(&run("queenside devices --json").out).unwrap();
    assert!(!adapters.is_empty() || std::env::var("CI").as_deref() != Ok("true"));
    adapters.last().cloned()
}

#[test]
#[cfg(feature = "gpu")]
fn an_adapter_counts_by_its_number_and_software_only_so() {
    let Some(adapter) = adapter() else { return };
    let device = adapter["device"].as_str().unwrap();
    let counted = run(&format!("queenside count 8 --unique --device {device} --json")).out;
    assert!(counted.contains(r#""count":12,"#) && counted.contains("gpu-strips"), "{counted}");
    assert_refused("queenside count 8 --device gpu:99", device);
    if adapter["software"] == true && device == "gpu:0" {
        assert_refused("queenside count 8 --device gpu", "only software");
    }
}

#[test]
#[cfg(feature = "gpu")]
#[cfg_attr(windows, ignore)]
fn an_interrupted_count_resumes_on_the_cpu() {
    let Some(adapter) = adapter() else { return };
    let device = adapter["device"].as_str().unwrap();
    let ended = run(&format!(
        "queenside count 17 --device {device} --checkpoint 17.log &
         until grep -sq '^[0-9-]* [1-9]' 17.log || ! kill -0 $!; do sleep 0.02; done
         kill -TERM $!; wait $!; echo $?
         queenside count 17 --checkpoint 17.log"
    ));
    // A real card may have finished before the signal.
    assert!(ended.out.starts_with("130\n") || adapter["software"] == false, "{ended:?}");
    assert!(ended.out.ends_with("\n95815104\n"), "{ended:?}");
}
