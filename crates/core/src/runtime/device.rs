//! What a count runs on.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Error, ErrorKind, Result};

/// What a count runs on. It is written `cpu`, `gpu` or `gpu:K`.
///
/// A GPU needs this crate's `gpu` feature, and counts only empty boards.
///
/// ```
/// use queenside::Device;
///
/// assert_eq!("gpu:1".parse::<Device>()?, Device::Adapter(1));
/// assert_eq!(Device::default().to_string(), "cpu");
/// # Ok::<(), queenside::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Device {
    /// The processor's cores.
    #[default]
    Cpu,
    /// Every hardware adapter together, and never a software one.
    Gpu,
    /// The adapter at this index of [`devices`](crate::devices), even a software one.
    Adapter(u32),
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu => f.pad("cpu"),
            Self::Gpu => f.pad("gpu"),
            Self::Adapter(index) => f.pad(&format!("gpu:{index}")),
        }
    }
}

impl FromStr for Device {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let device = match name {
            "cpu" => Some(Self::Cpu),
            "gpu" => Some(Self::Gpu),
            _ => name.strip_prefix("gpu:").and_then(|index| index.parse().ok()).map(Self::Adapter),
        };
        device.ok_or_else(|| {
            Error::invalid(format!(
                "unknown device {name:?}; use cpu, gpu, or gpu:K for the adapter numbered K"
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
}

fn as_device<S: Serializer>(&index: &u32, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&Device::Adapter(index))
}

impl Adapter {
    /// The device that selects this adapter alone.
    pub fn device(&self) -> Device {
        Device::Adapter(self.index)
    }

    /// The name that the driver gives it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How it is reached: `vulkan`, `metal` or `dx12`. Later versions may add others.
    pub fn api(&self) -> &'static str {
        self.api
    }

    /// The driver's name and version, as far as it tells them.
    pub fn driver(&self) -> &str {
        &self.driver
    }

    /// Whether it runs on the CPU. Such an adapter is good for tests, and far too slow for counts.
    pub fn is_software(&self) -> bool {
        self.is_software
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
        Self::new(ErrorKind::Internal, problem).advise(
            "count again with another choice of {}",
            "device",
            &[],
        )
    }

    pub(crate) fn is_miscount(&self) -> bool {
        (self.kind(), self.option()) == (ErrorKind::Internal, Some("device"))
    }
}
