//! Conversions between formats. Each plans a pattern and a map, through which values are then refreshed.

use crate::matrix::PatternParameter;
use crate::numeric::Index;
use crate::primitives::module::kernels;

mod from_csr;
mod import;
mod to_csr;

kernels! {
    ReformatKernels<I: Index> = ["primitives/indexing.cuh", "matrix/pattern.cuh", "ops/reformat/kernels.cu"];

    flag_used: fn(count: usize, slots: *const I, is_used: *mut I);
    list_slots: fn(count: usize, a: PatternParameter<I>, rows: usize, columns: *mut I, sources: *mut I);
    fill_blocks: fn(
        count: usize, a: PatternParameter<I>, rows: *const I, columns: *const I, size: usize, sources: *mut I,
    );
    spread_offsets: fn(count: usize, blocks: *const I, size: usize, offsets: *mut I);
    spread_blocks: fn(
        count: usize, blocks: PatternParameter<I>, rows: *const I, size: usize, offsets: *const I, columns: *mut I,
        sources: *mut I,
    );
    list_dense: fn(
        count: usize, rows: usize, cols: usize, row_stride: usize, column_stride: usize, offsets: *mut I,
        columns: *mut I, places: *mut I,
    );
}
