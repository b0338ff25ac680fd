//! Tests that need something from outside the project, and are reported as ignored without it.

mod data;
mod kernels;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

/// A test that runs only if what it needs `is_present`.
fn trial(name: String, is_present: bool, test: impl FnOnce() -> anyhow::Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || Ok(test().map_err(|e| format!("{e:#}"))?)).with_ignored_flag(!is_present)
}

fn main() -> anyhow::Result<ExitCode> {
    let trials = [data::trials()?, kernels::trials()].into_iter().flatten().collect();
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
