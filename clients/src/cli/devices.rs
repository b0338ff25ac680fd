//! `respar devices`.

use std::env;

use anyhow::Result;
use respar::{Device, DeviceKind};
use respar_runtime::Card;
use serde::Serialize;

use crate::{Options, output};

/// The device that the options choose. It is an error only if one was asked for.
pub fn chosen(options: &Options) -> Result<Option<Device>> {
    let asked = options.device.is_some() || env::var_os("RESPAR_DEVICE").is_some();
    Ok(if asked { Some(options.device()?) } else { options.device().ok() })
}

/// A device, whether or not it opens.
#[derive(Serialize)]
struct Listed {
    device: String,
    name: String,
    memory_bytes: u64,
    threads: Option<usize>,
    default: bool,
    architecture: Option<String>,
    usable: bool,
    /// Why it is not usable, and what to install.
    problem: Option<String>,
}

impl Listed {
    fn of(kind: DeviceKind, index: usize, chosen: Option<&Device>) -> respar::Result<Self> {
        // The chosen CPU may have another number of threads.
        let chosen = chosen.filter(|device| (device.kind(), device.index()) == (kind, index));
        let opened = chosen.cloned().map_or_else(|| Device::new(kind, index), Ok);
        let (device, name, memory_bytes, architecture) = if kind == DeviceKind::Cpu {
            let cpu = opened.clone()?;
            (cpu.to_string(), cpu.name().into(), cpu.memory(), None)
        } else {
            let card = Card::of(kind, index)?;
            (format!("{kind}:{index}"), card.name, card.memory, Some(card.architecture))
        };
        Ok(Self {
            device,
            name,
            memory_bytes,
            threads: opened.as_ref().ok().and_then(Device::threads),
            default: chosen.is_some(),
            architecture,
            usable: opened.is_ok(),
            problem: opened.err().map(|error| error.to_string()),
        })
    }

    fn row(&self) -> Vec<String> {
        vec![
            format!("{}{}", self.device, if self.default { " (default)" } else { "" }),
            self.name.clone(),
            self.architecture.clone().unwrap_or("-".into()),
            if self.usable { "yes" } else { "no" }.into(),
            format!("{:.1} GiB", self.memory_bytes as f64 / f64::from(1 << 30)),
            self.threads.map_or("-".into(), |threads| threads.to_string()),
        ]
    }
}

pub fn run(options: &Options) -> Result<()> {
    let (chosen, mut devices, mut missing) = (chosen(options)?, Vec::new(), Vec::new());
    for &kind in DeviceKind::ALL {
        let count = kind.count().unwrap_or_else(|error| {
            missing.push(error.to_string());
            0
        });
        for index in 0..count {
            match Listed::of(kind, index, chosen.as_ref()) {
                Ok(listed) => devices.push(listed),
                Err(error) => missing.push(format!("cannot open {kind}:{index}: {error}")),
            }
        }
    }

    if options.json {
        missing.iter().for_each(|reason| output::diagnostic(&format!("note: {reason}")));
        return devices.iter().try_for_each(output::json);
    }
    let header = ["device", "name", "architecture", "usable", "memory", "threads"];
    output::table(&header, 4, devices.iter().map(Listed::row))?;
    devices.iter().filter_map(|device| device.problem.as_ref()).chain(&missing).try_for_each(|line| output::line(line))
}
