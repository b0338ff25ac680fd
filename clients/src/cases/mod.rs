//! One case for each operation. The [harness](crate::harness) derives the tests from it.

mod spmv;

pub use spmv::Spmv;
