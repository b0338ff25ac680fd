//! The operations.

mod callbacks;
pub(crate) mod dense;
mod factorization;
mod pack;
mod sddmm;
pub(crate) mod solver;
pub(crate) mod sparse_vector;
mod spgemm;
mod spgemm_plan;
pub(crate) mod spmm;
pub(crate) mod spmv;
mod triangular;
pub(crate) mod triangular_plan;
mod unsupported;

pub(crate) use dense::Conversion;

/// respar keeps its own workspace. It asks for a little all the same, since allocators answer a request for nothing
/// with null, and a null buffer means a query.
pub(crate) const BUFFER_BYTES: u8 = 16;

unsafe fn ask_for_buffer(buffer_size: *mut usize) -> respar::Result<()> {
    crate::pointers::store!(buffer_size = BUFFER_BYTES.into())
}
