//! Users' own kernels.

// `respar` re-exports this module, so what is for the library alone is exported from the crate's root.
pub(crate) mod argument;
pub(crate) mod batch;
pub(crate) mod collective;
pub(crate) mod declaration;
pub(crate) mod generated;
pub(crate) mod loading;
pub(crate) mod overwrite;
pub(crate) mod planner;
mod signature;
mod user;

pub use signature::{Arguments, Coefficient, In, Out, Parameters, Table};
pub use user::Kernel;
