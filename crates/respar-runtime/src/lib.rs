//! Devices, streams, buffers and graphs for respar. This crate knows nothing of sparsity.
//!
//! Most programs use it through `respar`, which re-exports what they need. What it does not
//! re-export is for that crate alone, and may change in any version. It is sound all the same: each such item is
//! `unsafe` or checks its own arguments, and other crates cannot implement the traits that kernels rely on.
//!
//! # Layout
//! Each folder uses only those before it: `backend` (the CPU and the drivers, which take plain commands), `memory`,
//! `order` (tickets, lanes and the one submit), `stream`, `graph`, `control` (loops and conditions), `kernel` and
//! `interop`. A type's methods are in the first folder that has all that they need.
//!
//! # Invariants
//! - Work reaches a device only as a batch, such as a [`Batch`] of kernels, which lists what it reads and writes. Batches that
//!   conflict run in the order of their submission, whatever their streams.
//! - Commands hold bare addresses. Dropping an allocation only retires it, and it is freed once
//!   every batch that listed it has finished.
//! - No slice into a buffer exists outside a running CPU kernel.
//! - Nothing waits, compiles or runs a user's code under a device's ordering lock.

mod backend;
pub mod control;
mod error;
pub mod fallible;
pub mod fork;
mod graph;
mod interop;
pub mod kernel;
mod memory;
#[cfg(test)]
mod model;
mod order;
mod stream;
pub mod sync;

pub use backend::callbacks::check_on_host;
pub use backend::gpu::{declarations, gated_source};
pub use backend::{
    CaptureMode, CaptureStatus, Card, Declaration, DeviceKind, Element, Function, GpuProperties, Grid, Module,
    ParameterKind, Source, Until, Workers,
};
pub use control::Flag;
pub use error::{Call, Error, ErrorKind, Result};
pub use graph::{Capture, Graph, Snapshots, graph_test};
pub use interop::foreign;
pub use kernel::Kernel;
pub use kernel::argument::{Argument, Bound, Fields};
pub use kernel::batch::Batch;
pub use kernel::collective::{Collective, with_current_gpu};
pub use kernel::declaration::{Cast, Declared, EntryPoint, Fits};
pub use kernel::loading::compile;
pub use kernel::overwrite::ScaledOutput;
pub use kernel::planner::Planner;
pub use memory::{Buffer, Claim, Device, GrowingScratch, Scalar, Scratch, View, ViewMut};
pub use order::Scope;
pub use stream::{Event, PinnedBuffer, Stream, StreamOrder, StreamValues, Word, transfer};
