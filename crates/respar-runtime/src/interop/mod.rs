//! Other libraries' streams and memory.

pub mod foreign;
mod raw;
