//! The operations.

mod dense;
mod factorization;
mod pack;
mod sddmm;
mod solver;
mod solver_plan;
mod sparse_vector;
mod spgemm;
mod spgemm_plan;
mod spmm;
mod spmv;
mod triangular;
mod triangular_plan;
mod unsupported;

pub(crate) use dense::Conversion;
pub(crate) use pack::Snapshot;

/// respar keeps its own workspace. It asks for a little all the same, since allocators answer a request for nothing
/// with null, and a null buffer means a query.
unsafe fn ask_for_buffer(buffer_size: *mut usize) -> respar::Result<()> {
    crate::pointers::store!(buffer_size = 16)
}
