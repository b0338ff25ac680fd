//! Tests that need something from outside the process, and are reported as ignored without it.

mod automatic;
mod cache;
mod data;
mod factors;

use std::process::ExitCode;

use libtest_mimic::Arguments;

fn main() -> anyhow::Result<ExitCode> {
    if std::env::var_os(cache::CHILD).is_some() {
        return cache::multiply().map(|()| ExitCode::SUCCESS);
    }
    let trials =
        [data::trials()?, factors::trials(), automatic::trials(), cache::trials()].into_iter().flatten().collect();
    Ok(libtest_mimic::run(&Arguments::from_args(), trials).exit_code())
}
