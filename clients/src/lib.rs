//! What exercises respar from outside: generators, serial references, property tests and benchmarks.

pub mod bench;
pub mod cases;
pub mod coordinates;
pub mod dense;
pub mod generators;
pub mod harness;
pub mod number;
pub mod patterns;
mod peers;
#[cfg(feature = "mpi")]
pub mod ranks;
pub mod reference;
pub mod source;
pub mod sparse;
pub mod square;
