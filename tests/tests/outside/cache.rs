//! The cache of kernels, as new processes find it.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use anyhow::{Result, ensure};
use libtest_mimic::Trial;
use respar::DeviceKind;
use respar_tests::*;
use tracing_subscriber::fmt::format::FmtSpan;

/// Makes this program call `multiply` instead of its tests.
pub const CHILD: &str = "RESPAR_TEST_CHILD";

pub fn trials() -> Vec<Trial> {
    let name = "gpu::cache::a_later_process_compiles_only_what_is_damaged_or_missing";
    vec![trial(name.into(), device().kind() != DeviceKind::Cpu, compile_only_when_needed)]
}

/// Prints its spans.
pub fn multiply() -> Result<()> {
    tracing_subscriber::fmt().with_span_events(FmtSpan::NEW).init();
    let mut y = buffer(&[0.0, 0.0]);
    handle().spmv(1.0, &matrix(), &buffer(&[1.0, 1.0]), 0.0, &mut y)?;
    ensure!(contents(&y) == [3.0, 3.0], "the product is wrong");
    Ok(())
}

fn start(cache: &Path) -> Result<Child> {
    Ok(Command::new(env::current_exe()?)
        .env(CHILD, "1")
        .env("RESPAR_CACHE_DIR", cache)
        .stdout(Stdio::piped())
        .spawn()?)
}

fn compiled(process: Child) -> Result<bool> {
    let output = process.wait_with_output()?;
    ensure!(output.status.success(), "the process failed");
    Ok(String::from_utf8(output.stdout)?.contains("compile{module=\"SpmvKernels\""))
}

fn compile_only_when_needed() -> Result<()> {
    let cache = tempfile::tempdir()?;
    let together = [start(cache.path())?, start(cache.path())?, start(cache.path())?];
    assert!(together.into_iter().map(compiled).collect::<Result<Vec<_>>>()?.contains(&true));
    assert!(!compiled(start(cache.path())?)?);

    let files = fs::read_dir(cache.path())?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.iter().try_for_each(|file| fs::write(file, &fs::read(file)?[..1000]))?;
    assert!(compiled(start(cache.path())?)? && !compiled(start(cache.path())?)?);
    // Not even root can make a folder inside a file.
    assert!(compiled(start(&files[0].join("inside"))?)?);
    Ok(())
}
