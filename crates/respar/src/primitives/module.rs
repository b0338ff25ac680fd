//! GPU modules: files of kernels that are compiled together, for each choice of types.

use half::{bf16, f16};
use num_complex::{Complex32, Complex64};
use respar_runtime::{Device, Function, Program, Result, Source};

use crate::numeric::{Index, Rounding, Storage, Value, Width};

const NO_VALUE: &str = "VALUE=void";
const INDICES: [&str; 2] = [i32::GPU_DEFINE, i64::GPU_DEFINE];
const VALUES: [&str; 4] = [f32::GPU_DEFINE, f64::GPU_DEFINE, Complex32::GPU_DEFINE, Complex64::GPU_DEFINE];

/// A module compiled for each index type.
pub(crate) struct IndexModule(pub Source);

/// A module compiled for each value type and index type.
pub(crate) struct ValueModule(pub Source);

/// A module compiled for each storage type and index type.
pub(crate) struct StorageModule(pub Source);

/// A module that has no indices, compiled for each value type.
pub(crate) struct DenseModule(pub Source);

fn program(source: &'static Source, value: &'static str, index: &'static str) -> Program {
    Program { source, defines: [value, index], is_cuda_only: source.name == "RESIDENT_CG" }
}

fn programs(source: &'static Source, values: &[&'static str], indices: &[&'static str]) -> Vec<Program> {
    indices.iter().flat_map(|index| values.iter().map(|value| program(source, value, index))).collect()
}

impl DenseModule {
    pub fn kernel<T: Value>(&'static self, device: &Device, entry: &'static str) -> Result<Function> {
        program(&self.0, T::GPU_DEFINE, i64::GPU_DEFINE).kernel(device, entry)
    }

    pub fn programs(&'static self) -> Vec<Program> {
        programs(&self.0, &VALUES, &[i64::GPU_DEFINE])
    }
}

impl IndexModule {
    pub fn kernel<I: Index>(&'static self, device: &Device, entry: &'static str) -> Result<Function> {
        program(&self.0, NO_VALUE, I::GPU_DEFINE).kernel(device, entry)
    }

    pub fn programs(&'static self) -> Vec<Program> {
        programs(&self.0, &[NO_VALUE], &INDICES)
    }
}

impl ValueModule {
    pub fn kernel<T: Value, I: Index>(&'static self, device: &Device, entry: &'static str) -> Result<Function> {
        program(&self.0, T::GPU_DEFINE, I::GPU_DEFINE).kernel(device, entry)
    }

    pub fn programs(&'static self) -> Vec<Program> {
        programs(&self.0, &VALUES, &INDICES)
    }
}

impl StorageModule {
    pub fn kernel<S: Storage, I: Index>(&'static self, device: &Device, entry: &'static str) -> Result<Function> {
        program(&self.0, S::GPU_DEFINE, I::GPU_DEFINE).kernel(device, entry)
    }

    pub fn programs(&'static self) -> Vec<Program> {
        programs(&self.0, &[&VALUES[..], &[f16::GPU_DEFINE, bf16::GPU_DEFINE]].concat(), &INDICES)
    }
}

/// Declares a module, whose files are named from the crate's `src`. `gpu_modules.rs` must list it.
macro_rules! module {
    ($name:ident: $kind:ident = [$($file:literal),* $(,)?]) => {
        pub(crate) static $name: $crate::primitives::module::$kind = $crate::primitives::module::$kind(respar_runtime::Source {
            name: stringify!($name),
            files: &[
                ("numeric/common.cuh", include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", "numeric/common.cuh"))),
                $(($file, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/src/", $file)))),*
            ],
        });
    };
}
pub(crate) use module;
