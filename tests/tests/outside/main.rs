//! Tests that need something from outside the project, and are reported as ignored without it.

mod data;
mod kernels;

use std::process::ExitCode;

use libtest_mimic::Arguments;

fn main() -> anyhow::Result<ExitCode> {
    let trials = [data::trials()?, kernels::trials()].into_iter().flatten().collect();
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
