//! Compiles programs on first use, and keeps them loaded.

use std::{ffi::CString, sync::Arc};

use once_cell::sync::OnceCell;
use parking_lot::{Mutex, RwLock};
use rustc_hash::FxHashMap;

use super::{Gpu, RawHandle, nvrtc};
use crate::{DeviceKind, Kernel, Program, Result, error};

#[derive(Default)]
pub(super) struct Modules {
    /// A cell for each program, so that compiling one holds up only those who need it.
    loaded: Mutex<FxHashMap<Program, Arc<OnceCell<RawHandle>>>>,
    kernels: RwLock<FxHashMap<(Program, &'static str), Kernel>>,
}

impl Gpu {
    pub fn kernel(&self, program: Program, entry: &'static str) -> Result<Kernel> {
        if let Some(&kernel) = self.modules.kernels.read().get(&(program, entry)) {
            return Ok(kernel);
        }
        let cell = self.modules.loaded.lock().entry(program).or_default().clone();
        let &module = cell.get_or_try_init(|| {
            let code = compile(self.kind, program, &self.description.architecture)?;
            // SAFETY: the code was just compiled for this device.
            unsafe { self.driver.load_module(&code) }
        })?;
        let missing = |cause: &dyn std::fmt::Display| {
            error!(Kernel, "cannot load the kernel {entry:?} of {}: {cause}", program.source.name)
        };
        let name = CString::new(entry).map_err(|e| missing(&e))?;
        // SAFETY: modules are never unloaded.
        let kernel = Kernel(unsafe { self.driver.function(module, &name) }.map_err(|e| missing(&e))?);
        self.modules.kernels.write().insert((program, entry), kernel);
        Ok(kernel)
    }
}

pub(crate) fn compile(kind: DeviceKind, program: Program, architecture: &str) -> Result<Vec<u8>> {
    let prelude = [("prelude.cuh", include_str!("prelude.cuh"))];
    let files = prelude.iter().chain(program.source.files);
    let text: String = files.map(|(name, text)| format!("#line 1 {name:?}\n{text}\n")).collect();
    match kind {
        DeviceKind::Cuda => nvrtc::compile(program, &text, architecture),
        _ => Err(super::no_back_end(kind)),
    }
}
