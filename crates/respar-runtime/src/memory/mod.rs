//! Allocations, buffers and views, and freeing them once the device has finished with them.

mod access;
mod allocation;
mod buffer;
mod claim;
mod device;
mod retire;
mod scalar;
mod scratch;
mod uses;
mod view;

pub(crate) use access::{Access, Region, Role, check_accesses};
pub(crate) use allocation::Allocation;
pub use buffer::Buffer;
pub use claim::Claim;
pub use device::Device;
pub(crate) use device::{DeviceState, Progress};
pub(crate) use retire::{Retired, Retirement};
pub use scalar::Scalar;
pub use scratch::{GrowingScratch, Scratch};
pub(crate) use uses::{Tracking, Uses};
pub use view::{View, ViewMut};
