//! Compiling kernels, and loading them on a device.

use crate::backend::{DeviceKind, Function, GpuProperties, gpu};
use crate::error::Result;
use crate::memory::Device;

impl Function {
    /// Compiles `text` after the prelude, or takes it from the cache, and loads its kernel `entry`. `name` is the
    /// source's, for errors. Allowed during a capture.
    ///
    /// # Safety
    /// The source has no global constructor, which HIP would run as it loads the module.
    pub unsafe fn load(device: &Device, name: &str, text: String, entry: &str) -> Result<Self> {
        device.gpu()?.load_function(name, text, entry, device.tracker())
    }
}

/// Compiles `text` after the prelude for an architecture such as `sm_90`, which needs no GPU, and returns its machine
/// code.
pub fn compile(kind: DeviceKind, name: &str, text: &str, architecture: &str) -> Result<Vec<u8>> {
    gpu::compile(kind, name, text, architecture)
}

impl GpuProperties {
    /// The properties of a device, which must be a GPU.
    pub fn of(device: &Device) -> Result<Self> {
        Ok(device.gpu()?.description.properties)
    }
}
