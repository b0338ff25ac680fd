//! Compiling kernels, and loading them on a device.

use crate::backend::{DeviceKind, Function, GpuProperties, Module, gpu};
use crate::error::Result;
use crate::memory::Device;

impl Module {
    /// One of the module's kernels. The first call on a device compiles the module, and is
    /// allowed during a capture.
    ///
    /// # Safety
    /// The source has no global constructor, which HIP would run as it loads the module.
    pub unsafe fn kernel(self, device: &Device, entry: &'static str) -> Result<Function> {
        device.gpu()?.kernel(self, entry, device.tracker())
    }
}

impl Function {
    /// Compiles `text` after the prelude, or takes it from the cache, and loads its kernel `entry`. `name` is the
    /// source's, for errors. Allowed during a capture.
    pub fn load(device: &Device, name: &str, text: String, entry: &str) -> Result<Self> {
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
