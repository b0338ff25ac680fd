//! Every GPU kernel compiles, and users' can be checked, with a compiler but no GPU.

use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use respar::kernel::{Coefficient, Table};
use respar::{DeviceKind, ErrorKind, Kernel, Result};

/// Each compiler's targets.
const TARGETS: &[(DeviceKind, &[&str])] = &[
    (DeviceKind::Cuda, &["sm_90", "sm_75"]),
    #[cfg(feature = "hip")]
    (DeviceKind::Hip, &["gfx942", "gfx90a", "gfx1100"]),
];

fn main() -> ExitCode {
    let mut trials = Vec::new();
    for &(kind, architectures) in TARGETS {
        let is_present =
            !check("k", "", kind, architectures[0]).is_err_and(|e| e.kind() == ErrorKind::DeviceUnavailable);
        trials.push(trial(format!("{kind}::users_sources_are_checked"), is_present, move || {
            check_users(kind, architectures[0])
        }));
        trials.push(trial(format!("{kind}::gated_twins_compile"), is_present, move || {
            check_twins(kind, architectures[0])
        }));
        for &architecture in architectures {
            for program in respar::gpu_programs().into_iter().filter(|it| kind == DeviceKind::Cuda || !it.is_cuda_only)
            {
                let name = format!("{kind}::{architecture}::{}::{}", program.source.name, program.defines.join("::"));
                trials.push(trial(name, is_present, move || {
                    assert!(program.compile(kind, architecture)?.starts_with(b"\x7fELF"), "there is no machine code");
                    Ok(())
                }));
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn trial(name: String, is_possible: bool, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, || test().map_err(Failed::from)).with_ignored_flag(!is_possible)
}

#[track_caller]
fn assert_fails(outcome: Result<()>, kind: ErrorKind, words: &[&str]) {
    let error = outcome.expect_err("the check fails");
    assert!(error.kind() == kind && words.iter().all(|word| error.to_string().contains(word)), "{error:?}");
}

fn check(name: &'static str, source: &str, kind: DeviceKind, architecture: &str) -> Result<()> {
    // SAFETY: the kernel is never launched.
    unsafe { Kernel::<(Coefficient<f32>, Table<f32>)>::new(name, |_, _| ()).with_source(source) }
        .check_source(kind, architecture)
}

fn check_users(kind: DeviceKind, architecture: &str) -> Result<()> {
    let source = "KERNEL scale(u64 count, Scalar<float> by, const float* table, u64 len) {\n}";
    check("scale", source, kind, architecture)?;
    let edited = |from, to| check("scale", &source.replace(from, to), kind, architecture);
    assert_fails(edited("}", "mistake; }"), ErrorKind::Kernel, &["scale", "2", "mistake"]);
    assert_fails(edited(", u64 len", ""), ErrorKind::Kernel, &["parameters are not"]);
    assert_fails(edited("Scalar<float>", "float"), ErrorKind::Kernel, &["parameters are not"]);
    assert_fails(edited("scale", "other"), ErrorKind::Kernel, &["scale"]);
    assert_fails(edited("}", "}\0"), ErrorKind::Kernel, &["NUL"]);
    assert_fails(check("a\"); b", source, kind, architecture), ErrorKind::InvalidArgument, &["name"]);
    assert_fails(check("scale", source, kind, "z80"), ErrorKind::Kernel, &["z80"]);
    Ok(())
}

/// A twin is compiled from its kernel's whole module, whose other kernels must bear becoming device functions.
fn check_twins(kind: DeviceKind, architecture: &str) -> Result<()> {
    let sample = "
        struct SampleWords { u64 words[3]; };
        extern __shared__ float sample_pool[];
        KERNEL BOUNDS(512, 2) sample(u64 count, Scalar<float> by, float* __restrict__ x, const SampleWords at) {
            __shared__ float first;
            if (thread_index() >= count) return;
            first = sample_pool[at.words[1]];
            __syncthreads();
            x[thread_index()] = by.get() * first;
        }";
    let mut programs = respar::gpu_programs();
    programs.retain(|program| kind == DeviceKind::Cuda || !program.is_cuda_only);
    programs.sort_by_key(|program| program.source.name);
    programs.dedup_by_key(|program| program.source.name);
    for program in programs {
        let source = respar_runtime::gated_source(&(program.text() + sample), "sample", 4, 128);
        let code = respar_runtime::compile(kind, program.source.name, &source, architecture)?;
        let has_twin = code.windows(12).any(|name| name == b"respar_gated");
        assert!(has_twin, "{} has no gated kernel", program.source.name);
    }
    Ok(())
}
