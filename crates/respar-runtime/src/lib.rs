//! Devices, streams, buffers and graphs for respar. This crate knows nothing of sparsity.
//!
//! Most programs use it through `respar`, which re-exports what they need.
//!
//! # Invariants
//! - Work reaches a device only as a [`Batch`], which lists what it reads and writes. Batches that
//!   conflict run in the order of their submission, whatever their streams.
//! - Commands hold bare addresses. Dropping an allocation only retires it, and it is freed once
//!   every batch that listed it has finished.
//! - No slice into a buffer exists outside a running CPU kernel.
//! - Nothing waits, compiles or runs a user's code under a device's ordering lock.

mod allocation;
mod argument;
mod backend;
mod batch;
mod buffer;
mod capture;
mod device;
mod error;
mod graph;
mod kernel;
mod order;
mod planner;
pub mod raw;
mod retire;
mod scalar;
mod scope;
mod snapshot;
mod stream;
pub mod transfer;
mod view;

pub use argument::{Argument, Bound};
pub use backend::cpu::{Workers, host_memory, zeroed_vec};
pub use batch::Batch;
pub use buffer::{Buffer, Element, Scratch};
pub use capture::Capture;
pub use device::{Device, DeviceKind};
pub use error::{Error, ErrorKind, Result};
pub use graph::Graph;
pub use kernel::{GpuProperties, Grid, Kernel, Program, Source};
pub use planner::Planner;
pub use scalar::Scalar;
pub use scope::Scope;
pub use snapshot::Snapshots;
pub use stream::Stream;
pub use view::{View, ViewMut};
