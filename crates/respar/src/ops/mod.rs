//! The operations. Each folder has a contract and its checks, a CPU kernel and a GPU kernel.

mod pack;
mod spmv;
mod transpose;

pub use pack::Packed;
pub use spmv::Matrix;
pub(crate) use spmv::SplitRows;
