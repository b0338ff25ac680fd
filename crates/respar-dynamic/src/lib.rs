//! respar's matrices and plans, with types that are chosen at run time.
//!
//! This is for respar's own bindings to other languages, and may change in any version. Each plan is a trait, which one
//! generic struct implements for every type. An operand of the wrong type is an error.

mod array;
mod inverse;
mod matrix;
mod packed;
mod product;
#[cfg(feature = "mpi")]
pub mod ranks;
pub mod solver;
mod triangular;
mod types;

pub use array::{Array, Coefficient};
pub use inverse::{Factored, Inverse, Recipe};
pub use matrix::{Matrix, Operation, Pattern, Rows};
pub use packed::Packed;
pub use product::Product;
pub use triangular::Triangular;
pub use types::{IndexType, Typed, TypedIndex, ValueType};
