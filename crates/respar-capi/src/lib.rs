//! librespar: the calls of hipSPARSE and cuSPARSE, with the prefixes `respar` and `RESPAR_`.
//!
//! `include/respar.h` is generated from this crate, and its comments are the reference.
//!
//! # Safety
//! Every function has one contract, which is the vendors'. A pointer is null or valid for what it is declared as.
//! A descriptor's arrays are in the handle's device's memory, have the stated lengths and valid indices, and
//! last until the work on them is done.

#![expect(non_camel_case_types, reason = "these are the names that C sees")]
#![expect(unsafe_op_in_unsafe_fn, reason = "the one contract is stated above")]

// The header has the groups in this order.
mod handle;
mod status;
mod streams;
mod vendor;

mod descriptors;
mod enums;
mod types;

mod call;
mod graph_testing;
mod ops;
mod pointers;
#[cfg(feature = "mpi")]
mod ranks;
mod selection;
mod typed;
