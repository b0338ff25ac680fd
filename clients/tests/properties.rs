//! Every operation's properties, on the device that `RESPAR_DEVICE` names. Those that capture then run again in
//! global mode, and so on one thread.
//!
//! Then the formulas that they have enqueued are compiled for each NVIDIA architecture in `RESPAR_TEST_ARCHITECTURES`.

use std::{env, process::ExitCode};

use libtest_mimic::{Arguments, Conclusion, Trial};
use respar::{CaptureMode, Device, DeviceKind};
use respar_clients::{cases, harness::Target};

fn main() -> respar::Result<ExitCode> {
    let (device, arguments) = (Device::default()?, Arguments::from_args());
    let trials = |capture_mode| cases::all(&Target { device: device.clone(), capture_mode });
    let local = libtest_mimic::run(&arguments, trials(CaptureMode::default()));

    // A mode of capture has nothing to do with types.
    let captures = |name: &str| {
        name.contains("::f64::i32::") && ["graph_test_mode", "captured"].iter().any(|word| name.contains(word))
    };
    let global = trials(CaptureMode::Global)
        .into_iter()
        .filter(|trial| captures(trial.name()))
        .map(|trial| trial.with_kind("global"));
    let global = libtest_mimic::run(&Arguments { test_threads: Some(1), ..arguments }, global.collect());

    let compiled = env::var("RESPAR_TEST_ARCHITECTURES").ok().map(|names| compile_formulas(&names)).transpose()?;
    let has_failed = [local, global].iter().chain(&compiled).any(Conclusion::has_failed);
    Ok(if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn compile_formulas(architectures: &str) -> respar::Result<Conclusion> {
    let (sources, mut trials) = (respar::gpu_generated_sources(DeviceKind::Cuda)?, Vec::new());
    for architecture in architectures.split(',').map(str::trim) {
        for (number, source) in sources.iter().enumerate() {
            let (entry, text, architecture) = (source.entry.clone(), source.text.clone(), architecture.to_owned());
            trials.push(Trial::test(format!("cuda::{architecture}::{number}::{entry}"), move || {
                Ok(respar_runtime::compile(DeviceKind::Cuda, &entry, &text, &architecture).map(drop)?)
            }));
        }
    }
    Ok(libtest_mimic::run(&Arguments::default(), trials))
}
