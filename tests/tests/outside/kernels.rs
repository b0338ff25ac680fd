//! Every GPU kernel compiles, which needs a compiler but no GPU.

use anyhow::ensure;
use libtest_mimic::Trial;
use respar::{DeviceKind, ErrorKind};
use respar_runtime::{Program, Source};

pub fn trials() -> Vec<Trial> {
    static EMPTY: Source = Source { name: "empty", files: &[] };
    let (kind, architecture) = (DeviceKind::Cuda, "sm_90");
    let probe = Program { source: &EMPTY, defines: ["A=0", "B=0"] }.compile(kind, architecture);
    let is_present = !probe.is_err_and(|error| error.kind() == ErrorKind::DeviceUnavailable);
    let trial = |program: Program| {
        let name = format!("kernels::{architecture}::{}::{}", program.source.name, program.defines.join("::"));
        super::trial(name, is_present, move || {
            let code = program.compile(kind, architecture)?;
            ensure!(code.starts_with(b"\x7fELF"), "the compiler made no machine code");
            Ok(())
        })
    };
    respar::gpu_programs().into_iter().map(trial).collect()
}
