//! `queenside devices`.

use queenside::Device;

use crate::prelude::*;

#[derive(clap::Args)]
pub struct DevicesArguments {
    /// Print the GPU adapters as a JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: DevicesArguments) -> CommandResult {
    // The CPU is a device in every build, so a build without GPUs still has a list to give.
    let adapters = queenside::devices().unwrap_or_else(|error| {
        output::note(error);
        Vec::new()
    });
    if arguments.json {
        output::line(serde_json::to_string(&adapters).map_err(std::io::Error::from)?)?;
        return Ok(Status::Done);
    }
    output::line(format_args!("{:<7}the processor (the default)", Device::Cpu))?;
    for adapter in &adapters {
        let (device, name, api) = (adapter.device(), adapter.name(), adapter.api());
        let kind = if adapter.is_software() { "software" } else { "hardware" };
        let line = format!("{device:<7}{name}: {kind}, {api}, {}", adapter.driver());
        output::line(line.trim_end_matches([',', ' ']))?;
    }
    Ok(Status::Done)
}
