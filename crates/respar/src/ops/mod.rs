//! The operations. Each folder has a contract and its checks, a CPU kernel and a GPU kernel.

mod convert;
mod elementwise;
mod mapped;
mod pack;
mod precondition;
mod reduce;
mod reorder;
mod snapshot;
pub(crate) mod spmv;
mod transpose;
mod triangular;

pub use convert::Convertible;
pub use elementwise::Comparison;
pub use pack::Packed;
pub use precondition::{Preconditioner, PreconditionerKind};
pub use reduce::Norm;
pub use reorder::{Permutation, Reordering};
pub(crate) use snapshot::Origin;
pub use snapshot::Snapshot;
pub use spmv::Matrix;
pub(crate) use spmv::SplitRows;
pub use triangular::{PivotStatus, Triangle, Triangular};
