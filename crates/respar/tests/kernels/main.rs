//! Every GPU kernel compiles and matches its declaration, and users' can be checked, with a compiler but no GPU.

mod formulas;
mod signatures;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use respar::kernel::{Coefficient, Table};
use respar::{DeviceKind, Error, ErrorKind, Kernel, Result};
use respar_runtime::{Declaration, Declared, Fields, Module, compile, parameters};

/// Each compiler's targets. NVRTC 13 does not know sm_61, and none before 12.8 knows sm_120.
const TARGETS: &[(DeviceKind, &[&str])] = &[
    (DeviceKind::Cuda, &["sm_90", "sm_61", "sm_75", "sm_86", "sm_120"]),
    #[cfg(feature = "hip")]
    (DeviceKind::Hip, &["gfx942", "gfx90a", "gfx1100"]),
];

/// A plain run takes only so many of CUDA's.
const PLAIN_CUDA_TARGETS: usize = 2;

fn main() -> ExitCode {
    let (mut trials, is_thorough) = (Vec::new(), std::env::var_os("RESPAR_TEST_THOROUGH").is_some());
    for &(kind, architectures) in TARGETS {
        let is_cut = kind == DeviceKind::Cuda && !is_thorough;
        let architectures = if is_cut { &architectures[..PLAIN_CUDA_TARGETS] } else { architectures };
        let is_present = has_compiler(kind, architectures[0]);
        trials.push(trial(format!("{kind}::users_sources_are_checked"), is_present, move || {
            check_users(kind, architectures[0])
        }));
        trials.push(trial(format!("{kind}::gated_twins_compile"), is_present, move || {
            check_twins(kind, architectures[0])
        }));
        for (place, &architecture) in architectures.iter().enumerate() {
            let is_present = has_compiler(kind, architecture);
            for (module, kernels) in if is_thorough { modules(kind) } else { one_of_each_source(kind, place % 2 == 0) }
            {
                let name = format!("{kind}::{architecture}::{}::{}", module.source.name, module.defines.join("::"));
                trials.push(trial(name, is_present, move || {
                    // Both vendors compile the same parameters, so one compiler's word is enough.
                    let checks =
                        if kind == DeviceKind::Cuda { signatures::assertions(&kernels) } else { String::new() };
                    let code = compile(kind, module.source.name, &(module.text() + &checks), architecture)?;
                    assert!(code.starts_with(b"\x7fELF"), "there is no machine code");
                    Ok(())
                }));
            }
        }
        for &architecture in &architectures[..if is_thorough { architectures.len() } else { 1 }] {
            let name = format!("{kind}::{architecture}::formulas");
            trials.push(trial(name, has_compiler(kind, architecture), move || formulas::check(kind, architecture)));
        }
        if kind == DeviceKind::Cuda {
            let name = format!("{kind}::a_source_that_differs_from_its_declaration_is_refused");
            trials.push(trial(name, is_present, move || check_declarations(architectures[0])));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

/// Any other failure is left for the tests to report.
fn has_compiler(kind: DeviceKind, architecture: &str) -> bool {
    let is_missing = |e: Error| e.kind() == ErrorKind::DeviceUnavailable || e.to_string().contains("pip install");
    !compile(kind, "nothing", "", architecture).is_err_and(is_missing)
}

/// The library's modules, each with its kernels.
fn modules(kind: DeviceKind) -> Vec<(Module, Vec<Declaration>)> {
    let kernels = respar::gpu_kernels(kind);
    kernels.chunk_by(|a, b| a.module == b.module).map(|kernels| (kernels[0].module, kernels.to_vec())).collect()
}

/// Each source in its first choice of types, or else in its last.
fn one_of_each_source(kind: DeviceKind, first: bool) -> Vec<(Module, Vec<Declaration>)> {
    let mut modules = modules(kind);
    if !first {
        modules.reverse();
    }
    modules.sort_by_key(|(module, _)| module.source.name);
    modules.dedup_by_key(|(module, _)| module.source.name);
    modules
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

fn check_declarations(architecture: &str) -> Result<()> {
    type Table = Fields<parameters!(items: *const f32, len: usize, sums: *mut f64)>;
    type Sample = parameters!(count: usize, by: Coefficient<f32>, x: *const f32, y: *mut f32, table: Table);
    let source = "
        struct Table { const float* items; u64 len; double* sums; };
        KERNEL sample(u64 count, Scalar<float> by, const float* __restrict__ x, float* y, Table table) {}\n";
    let any_kernel = respar::gpu_kernels(DeviceKind::Cuda)[0];
    let checks = signatures::assertions(&[Declaration { name: "sample", parameters: Sample::KIND, ..any_kernel }]);
    let check =
        |source: &str| compile(DeviceKind::Cuda, "sample", &format!("{source}{checks}"), architecture).map(drop);
    check(source)?;
    for (from, to, message) in [
        ("sample", "other", "sample"),
        ("Table table", "Table table, u64 more", "sample: Rust declares 5 parameters"),
        ("u64 count", "u32 count", "sample: parameter 0"),
        ("u64 count", "double count", "sample: parameter 0"),
        ("Scalar<float>", "Scalar<double>", "sample: parameter 1"),
        ("const float* __restrict__ x", "float* x", "sample: parameter 2"),
        ("const float* __restrict__ x", "const double* x", "sample: parameter 2"),
        ("float* y", "const float* y", "sample: parameter 3"),
        ("float* y", "u64 y", "sample: parameter 3"),
        ("const float* items; u64 len;", "u64 len; const float* items;", "sample: parameter 4"),
        ("const float* items", "float* items", "sample: parameter 4"),
        ("double* sums;", "const double* sums;", "sample: parameter 4"),
        ("double* sums;", "double* sums; u64 more;", "sample: parameter 4"),
    ] {
        assert_fails(check(&source.replace(from, to)), ErrorKind::Kernel, &[message]);
    }
    Ok(())
}

/// A twin is compiled from its kernel's whole module, whose other kernels must bear becoming device functions.
fn check_twins(kind: DeviceKind, architecture: &str) -> Result<()> {
    let sample = "
        struct SampleWords { u64 words[3]; };
        extern __shared__ float sample_pool[];
        KERNEL BOUNDS(512, 2) gated_sample(u64 count, Scalar<float> by, float* __restrict__ x, const SampleWords at) {
            __shared__ float first;
            if (thread_index() >= count) return;
            first = sample_pool[at.words[1]];
            __syncthreads();
            x[thread_index()] = by.get() * first;
        }";
    for (module, _) in one_of_each_source(kind, true) {
        let source = respar_runtime::gated_source(&(module.text() + sample), "gated_sample", 4, 128);
        let code = compile(kind, module.source.name, &source, architecture)?;
        let has_twin = code.windows(12).any(|name| name == b"respar_gated");
        assert!(has_twin, "{} has no gated kernel", module.source.name);
    }
    Ok(())
}
