//! The value and index types, their one arithmetic, and the order of summation. The `.cuh` files mirror them for GPUs.

mod index;
mod scaling;
pub(crate) mod simd;
mod storage;
pub(crate) mod sums;
mod term;
mod value;

pub use index::{Index, IndexBase};
pub(crate) use index::{absent, check_fits};
pub(crate) use scaling::{Scaling, scaled};
pub(crate) use storage::Rounding;
pub use storage::{Storage, Yields};
pub use sums::ReductionKind;
pub(crate) use term::Encoding;
pub use term::{Integer, Number, Term, Type};
pub use value::Value;
pub(crate) use value::{Arithmetic, Real, greater, hypotenuse, lesser};
