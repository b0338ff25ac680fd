//! Every operation's properties, on the device that `RESPAR_DEVICE` names.

use std::process::ExitCode;

use libtest_mimic::Arguments;
use respar::Device;
use respar_clients::{cases, harness::trials};

fn main() -> respar::Result<ExitCode> {
    let device = Device::default()?;
    Ok(libtest_mimic::run(&Arguments::from_args(), trials::<cases::Spmv>(&device)).exit_code())
}
