//! Devices, streams, buffers and graphs for respar. This crate knows nothing of sparsity.
//!
//! Most programs use it through `respar`, which re-exports what they need. What it does not
//! re-export is for that crate alone, and may change in any version.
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
pub mod control;
mod device;
mod error;
mod event;
mod faults;
pub mod foreign;
mod graph;
pub mod graph_test;
mod host_function;
pub mod kernel;
mod order;
mod pinned;
mod planner;
mod program;
mod raw;
mod retire;
mod scalar;
mod scope;
mod scratch;
mod snapshot;
mod stream;
pub mod transfer;
mod values;
mod view;

pub use argument::{Argument, Bound, Fields};
pub use backend::cpu::{Workers, host_memory, zeroed_vec};
pub use backend::gpu::{gated_source, programs};
pub use batch::Batch;
pub use buffer::{Buffer, Element};
pub use capture::{Capture, CaptureMode, CaptureStatus};
pub use control::{Flag, LoopCache};
pub use device::{Device, DeviceKind};
pub use error::{Error, ErrorKind, Result};
pub use event::Event;
pub use graph::Graph;
pub use kernel::Kernel;
pub use kernel::generated::{Claim, compile};
pub use pinned::PinnedBuffer;
pub use planner::Planner;
pub use program::{Function, GpuProperties, Grid, Program, Source};
pub use scalar::Scalar;
pub use scope::{Call, Scope};
pub use scratch::{GrowingScratch, Scratch};
pub use snapshot::Snapshots;
pub use stream::{Stream, StreamOrder};
pub use values::{StreamValues, Until, Word};
pub use view::{View, ViewMut};
