//! Shares a machine's GPUs and cores among its ranks.

use std::env;

use respar::{Device, DeviceKind, ErrorKind, Result};

/// `name` is a device's, or else that in `RESPAR_DEVICE` counts. A kind of GPU with no index gives each rank the next
/// of that kind. This is `rank` of the machine's `ranks`.
pub fn choose(name: Option<&str>, (rank, ranks): (usize, usize)) -> Result<Device> {
    let setting = env::var("RESPAR_DEVICE").unwrap_or_default();
    let name = name.unwrap_or(&setting).trim();
    let own_gpu = |kind: DeviceKind| Device::new(kind, rank % kind.count()?.max(1));
    let gpus = [DeviceKind::Cuda, DeviceKind::Hip];
    if let Some(kind) = gpus.into_iter().find(|kind| name.eq_ignore_ascii_case(&kind.to_string())) {
        return own_gpu(kind);
    }
    let device = if name.is_empty() {
        let is_missing =
            |opened: &Result<Device>| opened.as_ref().is_err_and(|e| e.kind() == ErrorKind::DeviceUnavailable);
        gpus.into_iter()
            .map(own_gpu)
            .find(|opened| !is_missing(opened))
            .unwrap_or_else(|| Device::new(DeviceKind::Cpu, 0))?
    } else {
        name.parse()?
    };
    match device.threads() {
        // The launcher may have let every rank use every core.
        Some(threads) if env::var_os("RESPAR_THREADS").is_none() => Device::cpu(threads.min(cores() / ranks).max(1)),
        _ => Ok(device),
    }
}

fn cores() -> usize {
    // SAFETY: it only reads a setting.
    usize::try_from(unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) }).unwrap_or(1)
}
