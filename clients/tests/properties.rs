//! Every operation's properties, on the device that `RESPAR_DEVICE` names.

use std::process::ExitCode;

use libtest_mimic::Arguments;
use respar::{CaptureMode, Device};
use respar_clients::{cases, harness::Target};

fn main() -> respar::Result<ExitCode> {
    let target = Target { device: Device::default()?, capture_mode: CaptureMode::default() };
    Ok(libtest_mimic::run(&Arguments::from_args(), cases::all(&target)).exit_code())
}
