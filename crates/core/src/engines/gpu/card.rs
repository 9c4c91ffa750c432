//! An open adapter. Whatever goes wrong on it becomes an error, never a panic.

use std::fmt::Display;
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use wgpu::BufferUsages as Use;

use super::adapters::unusable;
use super::sizing::Sizing;
use crate::runtime::{Adapter, Cancel, Error, Instant, Result};
use crate::units::Lines;

/// How long a wait for the device lasts before it looks at the token again.
const TICK: Duration = Duration::from_millis(20);

pub(super) struct Card {
    pub adapter: Adapter,
    pub sizing: Sizing,
    pub device: wgpu::Device,
    queue: wgpu::Queue,
    frontier: wgpu::Buffer,
    /// The first thing that went wrong. wgpu reports most failures through callbacks.
    failure: Arc<OnceLock<String>>,
}

/// A dispatch that is ready to start.
pub(super) struct Commands {
    commands: wgpu::CommandBuffer,
    results: wgpu::Buffer,
}

/// A dispatch that has started.
pub(super) struct Running {
    results: wgpu::Buffer,
    is_mapped: mpsc::Receiver<Result<(), wgpu::BufferAsyncError>>,
    began: Instant,
}

impl Card {
    pub fn open(adapter: Adapter, raw: &wgpu::Adapter, lines: Lines) -> Result<Self> {
        let refusal = |cause: &dyn Display| unusable(format!("cannot use {adapter}: {cause}"));
        let mut sizing = Sizing::new(lines, &raw.limits(), adapter.is_software)
            .ok_or_else(|| refusal(&"its workgroups or its buffers are too small"))?;
        let wish = wgpu::DeviceDescriptor { required_limits: raw.limits(), ..Default::default() };
        let (device, queue) =
            pollster::block_on(raw.request_device(&wish)).map_err(|cause| refusal(&cause))?;

        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |cause| drop(on_error.set(cause.to_string()))));
        device
            .set_device_lost_callback(move |_, _| drop(on_loss.set("the device was lost".into())));

        // Limits do not say how much memory a card has, or how much of it is free.
        let frontier = loop {
            let scope = device.push_error_scope(wgpu::ErrorFilter::OutOfMemory);
            let frontier = blank_buffer(&device, sizing.frontier_bytes(), Use::STORAGE);
            match pollster::block_on(scope.pop()) {
                None => break frontier,
                Some(_) if sizing.groups > 1 => sizing.groups /= 2,
                Some(_) => return Err(refusal(&"it has no free memory")),
            }
        };
        let card = Self { adapter, sizing, device, queue, frontier, failure };
        card.check().map(|()| card)
    }

    fn check(&self) -> Result<()> {
        self.failure.get().map_or(Ok(()), |failure| Err(self.failed(failure)))
    }

    /// The error for a card that has stopped working. It names the first failure.
    pub fn failed(&self, cause: impl Display) -> Error {
        let cause = self.failure.get_or_init(|| cause.to_string());
        let cause = Vec::from_iter(cause.split_whitespace()).join(" ");
        let adapter = &self.adapter;
        unusable(format!("{adapter} stopped working: {cause} (a checkpoint is safe to resume)"))
    }

    pub fn compile(&self, source: &str) -> Result<wgpu::ComputePipeline> {
        let source = wgpu::ShaderSource::Wgsl(source.into());
        let module = wgpu::ShaderModuleDescriptor { label: None, source };
        let checks = wgpu::ShaderRuntimeChecks::unchecked();
        #[allow(unsafe_code)]
        // SAFETY: the source is this engine's own. Each of its loops ends, and each index is masked,
        // clamped, or written by dispatch.rs for buffers of its own making. The checks would cost a
        // quarter of the speed.
        let module = unsafe { self.device.create_shader_module_trusted(module, checks) };
        let pipeline = self.device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
            label: None,
            layout: None,
            module: &module,
            entry_point: None,
            compilation_options: wgpu::PipelineCompilationOptions {
                zero_initialize_workgroup_memory: false,
                ..Default::default()
            },
            cache: None,
        });
        self.check().map(|()| pipeline)
    }

    /// Binds the three inputs, then `result_words` zeros, then the frontier.
    pub fn prepare(
        &self,
        pipeline: &wgpu::ComputePipeline,
        inputs: [&[u32]; 3],
        result_words: usize,
        groups: u32,
    ) -> Result<Commands> {
        assert!(groups <= self.sizing.groups, "each workgroup needs its part of the frontier");
        let device = &self.device;
        let upload = |words: &[u32]| {
            let buffer =
                blank_buffer(device, size_of_val(words) as u64, Use::STORAGE | Use::COPY_DST);
            self.queue.write_buffer(&buffer, 0, bytemuck::cast_slice(words));
            buffer
        };
        let [units, sets, work] = inputs.map(upload);
        let bytes = 4 * result_words as u64;
        let on_card = blank_buffer(device, bytes, Use::STORAGE | Use::COPY_SRC);
        let results = blank_buffer(device, bytes, Use::MAP_READ | Use::COPY_DST);
        let entry = |(binding, buffer)| wgpu::BindGroupEntry {
            binding,
            resource: wgpu::Buffer::as_entire_binding(buffer),
        };
        let bound = [&units, &sets, &work, &on_card, &self.frontier];
        let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &pipeline.get_bind_group_layout(0),
            entries: &Vec::from_iter((0..).zip(bound).map(entry)),
        });
        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_compute_pass(&Default::default());
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &group, &[]);
        pass.dispatch_workgroups(groups, 1, 1);
        drop(pass);
        encoder.copy_buffer_to_buffer(&on_card, 0, &results, 0, bytes);
        let commands = encoder.finish();
        self.check().map(|()| Commands { commands, results })
    }

    pub fn start(&self, Commands { commands, results }: Commands) -> Running {
        let (began, (sender, is_mapped)) = (Instant::now(), mpsc::channel());
        self.queue.submit([commands]);
        results.map_async(wgpu::MapMode::Read, .., move |outcome| drop(sender.send(outcome)));
        Running { results, is_mapped, began }
    }

    /// Returns a dispatch's results, and how long it took.
    pub fn wait(&self, running: Running, stop: &Cancel) -> Result<(Vec<u32>, Duration)> {
        // wgpu's own poll panics if the device is lost, where the one beneath it fails.
        let device = self.device.as_core().expect("every native device has a core");
        let mapped = loop {
            let wait = wgpu::wgt::PollType::Wait { submission_index: None, timeout: Some(TICK) };
            if let Err(cause) = device.poll(wait)
                && !matches!(cause.to_poll_error(), Some(wgpu::PollError::Timeout))
            {
                return Err(self.failed(cause));
            }
            self.check()?;
            if let Ok(mapped) = running.is_mapped.try_recv() {
                break mapped;
            }
            stop.poll()?;
        };
        let took = running.began.elapsed();
        mapped.map_err(|cause| self.failed(cause))?;
        let bytes = running.results.get_mapped_range(..).map_err(|cause| self.failed(cause))?;
        Ok((bytemuck::cast_slice(&bytes).to_vec(), took))
    }
}

fn blank_buffer(device: &wgpu::Device, size: u64, usage: Use) -> wgpu::Buffer {
    let wish = wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false };
    device.create_buffer(&wish)
}
