//! The list of GPU modules, and the primitives that plans are built from.

mod primitives;

use respar_runtime::{Device, Function, Grid, Program, Result, Source};

pub(crate) use primitives::{exclusive_scan, sort};

use crate::index::Width;
use crate::value::Arithmetic;
use crate::{Complex32, Complex64, Index, Value};

/// The prelude's `WARP`.
pub(crate) const WARP: usize = 32;
/// The block size of kernels that ask for no other.
const THREADS: usize = 256;

/// A grid with a thread for each item.
pub(crate) fn threads(items: usize) -> Grid {
    Grid::covering(items, THREADS)
}

/// A grid with a warp for each item.
pub(crate) fn warps(items: usize) -> Grid {
    threads(items * WARP)
}

/// A module compiled for each index type.
pub(crate) struct IndexModule(Source);

/// A module compiled for each value type and index type.
pub(crate) struct ValueModule(Source);

impl IndexModule {
    pub fn kernel<I: Index>(&'static self, device: &Device, entry: &'static str) -> Result<Function> {
        self.program(I::GPU_DEFINE).kernel(device, entry)
    }

    fn program(&'static self, index: &'static str) -> Program {
        Program { source: &self.0, defines: ["VALUE=void", index] }
    }
}

impl ValueModule {
    pub fn kernel<T: Value, I: Index>(&'static self, device: &Device, entry: &'static str) -> Result<Function> {
        self.program(T::GPU_DEFINE, I::GPU_DEFINE).kernel(device, entry)
    }

    fn program(&'static self, value: &'static str, index: &'static str) -> Program {
        Program { source: &self.0, defines: [value, index] }
    }
}

/// Declares modules and their list together. Modules can be made nowhere else, so every kernel that
/// can be launched is in [`programs`].
macro_rules! modules {
    ($list:ident: $kind:ident { $($name:ident = $files:tt;)* }) => {
        $(pub(crate) static $name: $kind = $kind(Source { name: stringify!($name), files: modules!($files) });)*
        static $list: &[&$kind] = &[$(&$name),*];
    };
    ([$($file:literal),*]) => {
        &[("gpu/common.cuh", include_str!("common.cuh")), $(($file, include_str!(concat!("../", $file)))),*]
    };
}

modules!(INDEX_MODULES: IndexModule {
    PRIMITIVES = ["gpu/primitives.cu"];
    TRANSPOSE = ["ops/transpose/kernels.cu"];
    RUNS = ["ops/spmv/runs.cuh", "ops/spmv/runs.cu"];
    PACK = ["ops/spmv/runs.cuh", "ops/pack/gpu/layout.cuh", "ops/pack/gpu/diagonal.cu", "ops/pack/gpu/jagged.cu"];
});

modules!(VALUE_MODULES: ValueModule {
    SPMV = ["gpu/arithmetic.cuh", "ops/spmv/runs.cuh", "ops/spmv/output.cuh", "ops/spmv/kernels.cu"];
    PACKED = ["gpu/arithmetic.cuh", "ops/spmv/runs.cuh", "ops/spmv/output.cuh", "ops/pack/gpu/layout.cuh", "ops/pack/gpu/product.cu"];
});

/// Every program that the library can launch from, for checks that need no GPU.
pub fn programs() -> Vec<Program> {
    let values = [f32::GPU_DEFINE, f64::GPU_DEFINE, Complex32::GPU_DEFINE, Complex64::GPU_DEFINE];
    let mut programs = respar_runtime::programs();
    for index in [i32::GPU_DEFINE, i64::GPU_DEFINE] {
        programs.extend(INDEX_MODULES.iter().map(|module| module.program(index)));
        programs.extend(VALUE_MODULES.iter().flat_map(|module| values.map(|value| module.program(value, index))));
    }
    programs
}
