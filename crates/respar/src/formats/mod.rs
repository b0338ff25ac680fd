//! Sparse matrices, on the host and on a device.

mod buckets;
mod csr;
mod host_csr;
mod pattern;

pub(crate) use buckets::sort_into_buckets;
pub use csr::{Csr, CsrView};
pub use host_csr::{HostCsr, IndexBase};
pub(crate) use pattern::{Entries, Oriented, Pattern};
