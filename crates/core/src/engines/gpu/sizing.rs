//! Fitting the shader's workgroups, cells and frontier to an adapter.

use crate::units::{Lines, ODD};

/// A round gives its busiest stage this many turns.
pub(super) const TICKS: u32 = 8;

/// A round reads at most `TICKS` cells, each weighed by 2 at most, and keeps their sum in 32 bits.
const LARGEST_CELL: u32 = (1 << 28) - 1;
const _: () = assert!(TICKS as u64 * 2 * LARGEST_CELL as u64 <= u32::MAX as u64);

/// A packed cell must fit 16 bits once it is weighed.
const LARGEST_PACKED_CELL: u32 = (1 << 15) - 1;

/// The shader needs less workgroup memory than this beside its cells.
const OTHER_WORKGROUP_BYTES: u32 = 1024;

const MOST_FRONTIER_BYTES: u64 = 896 << 20;

/// A workgroup's frontier has two levels, of nodes of 16 bytes.
const BYTES_PER_NODE: u64 = 32;

/// Mesa's software Vulkan gives a thread 65,535 turns of its loops, which last for this many strips
/// of N = 24.
const SOFTWARE_STRIPS_EACH: u32 = 8;

/// How the shader runs for one board on one adapter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sizing {
    /// The threads of a workgroup.
    pub threads: u32,
    /// The most workgroups of a dispatch.
    pub groups: u32,
    /// The most strips that a workgroup takes.
    pub each: u32,
    /// The nodes that one level of a workgroup's frontier has room for.
    pub capacity: u32,
    pub is_packed: bool,
    pub passes: u32,
    /// This is one less than a power of two. A batch with a larger cell goes to the CPU.
    pub largest_cell: u32,
    /// Tests replace a text in the shader, to imitate a faulty device.
    #[cfg(test)]
    pub fault: Option<(&'static str, &'static str)>,
}

impl Sizing {
    /// Returns `None` for an adapter below the least limits of WebGPU.
    pub fn new(lines: Lines, limits: &wgpu::Limits, is_software: bool) -> Option<Self> {
        let wanted_threads = match lines.size {
            ..20 if is_software => 32,
            ..=25 => 256,
            _ => 512,
        };
        let threads = wanted_threads
            .min(limits.max_compute_invocations_per_workgroup)
            .min(limits.max_compute_workgroup_size_x);

        let room = limits.max_compute_workgroup_storage_size.checked_sub(OTHER_WORKGROUP_BYTES)?;
        let cell_bytes = 4 << (lines.count(ODD) - 1);
        let is_packed = cell_bytes > room;
        let passes =
            [1, 2, 4].into_iter().find(|n| (cell_bytes >> u32::from(is_packed)) <= n * room)?;

        let capacity = 1 << (lines.size / 2 + 4).min(15);
        let bytes = MOST_FRONTIER_BYTES
            .min(limits.max_storage_buffer_binding_size)
            .min(limits.max_buffer_size);
        let most_groups = if is_software { 64 } else { 1584 };
        let groups = (bytes / (u64::from(capacity) * BYTES_PER_NODE)).min(most_groups) as u32;

        // Each row of the board is loaded by a thread of its own.
        (threads >= 32 && groups > 0).then_some(Self {
            threads,
            groups,
            each: if is_software { SOFTWARE_STRIPS_EACH } else { u32::MAX },
            capacity,
            is_packed,
            passes,
            largest_cell: if is_packed { LARGEST_PACKED_CELL } else { LARGEST_CELL },
            #[cfg(test)]
            fault: None,
        })
    }

    pub fn frontier_bytes(&self) -> u64 {
        u64::from(self.groups) * u64::from(self.capacity) * BYTES_PER_NODE
    }

    /// Up to this many rounds, a workgroup finds fewer than 2^32 leaves.
    pub fn most_rounds(&self) -> u32 {
        u32::MAX / (self.threads * TICKS)
    }
}
