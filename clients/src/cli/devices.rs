//! `respar devices`.

use std::env;

use anyhow::Result;
use respar::{Device, DeviceKind};
use serde_json::json;

use crate::{Options, output};

/// The device that the options choose. It is an error only if one was asked for.
pub fn chosen(options: &Options) -> Result<Option<Device>> {
    let asked = options.device.is_some() || env::var_os("RESPAR_DEVICE").is_some();
    Ok(if asked { Some(options.device()?) } else { options.device().ok() })
}

pub fn run(options: &Options) -> Result<()> {
    let (chosen, mut devices, mut missing) = (chosen(options)?, Vec::new(), Vec::new());
    for &kind in DeviceKind::ALL {
        let count = kind.count().unwrap_or_else(|error| {
            missing.push(error);
            0
        });
        for index in 0..count {
            // The chosen CPU may have another number of threads.
            let is_chosen = |device: &Device| (device.kind(), device.index()) == (kind, index);
            match chosen.clone().filter(is_chosen).map_or_else(|| Device::new(kind, index), Ok) {
                Ok(device) => devices.push(device),
                Err(error) => {
                    missing.push(respar::Error::new(error.kind(), format!("cannot open {kind}:{index}: {error}")))
                }
            }
        }
    }

    let is_default = |device: &Device| chosen.as_ref() == Some(device);
    if options.json {
        missing.iter().for_each(|reason| eprintln!("note: {reason}"));
        return devices.iter().try_for_each(|device| {
            output::json(&json!({
                "device": device.to_string(),
                "name": device.name(),
                "memory_bytes": device.memory(),
                "threads": device.threads(),
                "default": is_default(device),
            }))
        });
    }
    let row = |device: &Device| {
        let label = format!("{device}{}", if is_default(device) { " (default)" } else { "" });
        let threads = device.threads().map_or("-".into(), |threads| threads.to_string());
        vec![label, device.name().into(), format!("{:.1} GiB", device.memory() as f64 / f64::from(1 << 30)), threads]
    };
    output::table(&["device", "name", "memory", "threads"], 2, devices.iter().map(row))?;
    missing.iter().try_for_each(|reason| output::line(&reason.to_string()))
}
