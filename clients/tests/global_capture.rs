//! The properties that capture, in global mode and so on one thread.

use std::process::ExitCode;

use libtest_mimic::Arguments;
use respar::{CaptureMode, Device};
use respar_clients::{cases, harness::Target};

fn main() -> respar::Result<ExitCode> {
    let mut trials = cases::all(&Target { device: Device::default()?, capture_mode: CaptureMode::Global });
    trials.retain(|trial| ["graph_test_mode", "captured"].iter().any(|word| trial.name().contains(word)));
    Ok(libtest_mimic::run(&Arguments { test_threads: Some(1), ..Arguments::from_args() }, trials).exit_code())
}
