//! What a count runs on.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Error, ErrorKind, Result, getters};

/// What a count runs on. It is written `cpu`, `gpu`, `gpu:K`, or a list such as `gpu:0,2`.
///
/// A GPU needs this crate's `gpu` feature, and counts only empty boards.
///
/// ```
/// use queenside::Device;
///
/// assert_eq!("gpu:1".parse::<Device>()?, Device::Adapter(1));
/// assert_eq!("gpu:2,0".parse::<Device>()?, Device::Adapters(0b101));
/// assert_eq!(Device::default().to_string(), "cpu");
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// The processor's cores.
    #[default]
    Cpu,
    /// The cards that this job was given: those that `CUDA_VISIBLE_DEVICES` or its like names, or
    /// else all. An integrated one is left out beside a discrete one, and software always.
    Gpu,
    /// The adapter at this index of [`devices`](crate::devices), even a software one.
    Adapter(u32),
    /// Several adapters together. Bit K stands for the one at index K.
    Adapters(u64),
}

impl Device {
    /// The indices of the adapters that it names.
    pub(crate) fn indices(self) -> Vec<u32> {
        match self {
            Self::Cpu | Self::Gpu => Vec::new(),
            Self::Adapter(index) => vec![index],
            Self::Adapters(bits) => (0..u64::BITS).filter(|index| bits >> index & 1 == 1).collect(),
        }
    }
}

/// This machine's name.
pub(crate) fn host_name() -> String {
    #[cfg(any(unix, windows))]
    if let Ok(name) = hostname::get() {
        return name.to_string_lossy().into_owned();
    }
    "an unnamed host".to_owned()
}

/// Tells machines apart in a checkpoint, which may be published and so must not name them.
pub(crate) fn host_tag() -> String {
    format!("host {:08x}", crc32fast::hash(host_name().as_bytes()))
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.pad("cpu"),
            Self::Gpu => f.pad("gpu"),
            Self::Adapter(_) | Self::Adapters(_) => {
                let indices = Vec::from_iter(self.indices().iter().map(u32::to_string));
                f.pad(&format!("gpu:{}", indices.join(",")))
            }
        }
    }
}

impl FromStr for Device {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let bit = |index: &str| 1_u64.checked_shl(index.trim().parse().ok()?);
        let several =
            |list: &str| list.split(',').try_fold(0, |bits, index| Some(bits | bit(index)?));
        let device = match name {
            "cpu" => Some(Self::Cpu),
            "gpu" => Some(Self::Gpu),
            _ => name.strip_prefix("gpu:").and_then(|list| {
                list.parse().map(Self::Adapter).ok().or_else(|| several(list).map(Self::Adapters))
            }),
        };
        device.ok_or_else(|| {
            Error::invalid(format!(
                "unknown device {name:?}; use cpu, gpu, gpu:K for the adapter numbered K, or gpu:K,L \
                 for several"
            ))
        })
    }
}

/// A GPU as its driver presents it, or a program that imitates one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Adapter {
    #[serde(rename = "device", serialize_with = "as_device")]
    pub(crate) index: u32,
    pub(crate) name: String,
    pub(crate) api: &'static str,
    pub(crate) driver: String,
    #[serde(rename = "software")]
    pub(crate) is_software: bool,
    /// What a checkpoint calls it. Its index would differ from job to job.
    #[serde(skip)]
    pub(crate) identity: String,
}

fn as_device<S: Serializer>(&index: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&Device::Adapter(index))
}

impl Adapter {
    /// The device that selects this adapter alone.
    pub fn device(&self) -> Device {
        Device::Adapter(self.index)
    }

    getters! {
        /// How it is reached: `vulkan`, `metal` or `dx12`. Later versions may add others.
        api: &str,
        /// Whether it runs on the CPU. Such an adapter is good for tests, and far too slow for counts.
        is_software: bool,
        /// The name that the driver gives it.
        name: &str,
        /// The driver's name and version, as far as it tells them.
        driver: &str,
    }
}

impl fmt::Display for Adapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.device(), self.name)
    }
}

impl Error {
    /// A device's result differs from the CPU's.
    pub(crate) fn miscount(problem: impl Into<String>) -> Self {
        let advice = "count again with another choice of {}";
        Self::new(ErrorKind::Internal, problem).advise(advice, "device", &[])
    }

    #[cfg(feature = "gpu")]
    pub(crate) fn is_miscount(&self) -> bool {
        (self.kind(), self.option()) == (ErrorKind::Internal, Some("device"))
    }
}
