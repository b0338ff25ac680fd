//! The plain types that the back ends share with users.

use std::fmt;

use super::gpu::{Card, Gpu};
use crate::ensure;
use crate::error::Result;

/// A family of devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DeviceKind {
    /// The host's cores, as an asynchronous device.
    Cpu,
    /// NVIDIA GPUs.
    Cuda,
    /// AMD GPUs.
    Hip,
}

impl DeviceKind {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Cpu, Self::Cuda, Self::Hip];

    /// How many devices of this kind the machine has: at least one, or an error that says why none.
    pub fn count(self) -> Result<usize> {
        match self {
            Self::Cpu => Ok(1),
            gpu => Gpu::count(gpu),
        }
    }

    pub(crate) fn check_has(self, index: usize) -> Result<()> {
        let count = self.count()?;
        ensure!(
            index < count,
            DeviceUnavailable,
            "there is no device {self}:{index}; this machine has {count} of that kind"
        );
        Ok(())
    }

    /// The device that this thread has chosen in the vendor's runtime, which is the first if it has chosen none.
    pub(crate) fn current_index(self) -> usize {
        Gpu::current(self).unwrap_or(0)
    }
}

impl Card {
    /// Describes a GPU, even one that respar cannot use.
    pub fn of(kind: DeviceKind, index: usize) -> Result<Self> {
        ensure!(kind != DeviceKind::Cpu, WrongDevice, "cpu is not a GPU");
        kind.check_has(index)?;
        Gpu::identify(kind, index)
    }
}

impl fmt::Display for DeviceKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cpu => "cpu",
            Self::Cuda => "cuda",
            Self::Hip => "hip",
        })
    }
}

/// A type that a buffer can hold: plain data, for which any bits are valid.
pub trait Element: bytemuck::Pod + Send + Sync {}

impl<T: bytemuck::Pod + Send + Sync> Element for T {}

/// Which threads a capture restricts.
///
/// In no mode do other threads' respar calls disturb it, unless they wait on its streams or events.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureMode {
    /// As `ThreadLocal`, and CUDA also refuses other threads' own calls to it that may block.
    Global,
    /// The capturing thread may not allocate or wait, and only it may use or end the capture.
    #[default]
    ThreadLocal,
    /// Any thread may allocate, wait for other streams, add work and end the capture.
    Relaxed,
}

/// Whether a stream is recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CaptureStatus {
    /// Work runs.
    None,
    /// Work is recorded.
    Active,
    /// A call has failed the capture. Work is refused until it ends.
    Failed,
}
