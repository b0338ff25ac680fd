//! What operations and their plans are built from: scans, sorts, level sets, maps of indices, and ways to share out work.

mod buckets;
pub(crate) mod grid;
pub(crate) mod indexing;
pub(crate) mod levels;
pub(crate) mod lookahead;
pub(crate) mod module;
pub(crate) mod neighbours;
pub(crate) mod partition;
pub(crate) mod precompiled;
pub(crate) mod rows_at;
pub(crate) mod scan;
pub(crate) mod sort;
pub(crate) mod validate;

pub(crate) use buckets::sort_into_buckets;
