//! Sparse matrices, on the host and on a device.

mod buckets;
mod csr;
mod dense;
mod host_csr;
mod host_pattern;
mod pattern;

pub(crate) use buckets::sort_into_buckets;
pub use csr::{Csr, CsrView};
pub use dense::{Dense, DenseLayout, DenseMut};
pub use host_csr::{HostCsr, IndexBase};
pub(crate) use host_pattern::HostPattern;
pub(crate) use pattern::{Entries, Oriented, Pattern};
