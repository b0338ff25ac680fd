//! Conversions between formats. Each plans a pattern and a map, through which values are then refreshed.

use crate::primitives::module::module;

mod from_csr;
mod import;
mod to_csr;

module!(REFORMAT: IndexModule = ["primitives/indexing.cuh", "matrix/pattern.cuh", "ops/reformat/kernels.cu"]);
