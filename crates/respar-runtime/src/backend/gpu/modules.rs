//! Compiles source on first use, and keeps it loaded: unloading would wait for the whole device.

use std::{ffi::CString, sync::Arc};

use once_cell::sync::OnceCell;
use parking_lot::{Mutex, RwLock};
use rustc_hash::FxHashMap;

use super::{RawHandle, nvrtc};
use crate::{Device, DeviceKind, Function, Program, Result, Scope, error};

#[derive(Default)]
pub(super) struct Modules {
    /// By source text. Each has a cell, so that compiling one holds up only those who need it.
    loaded: Mutex<FxHashMap<String, Arc<OnceCell<RawHandle>>>>,
    functions: RwLock<FxHashMap<(Program, &'static str), Function>>,
}

impl Device {
    pub(crate) fn program_function(&self, program: Program, entry: &'static str) -> Result<Function> {
        let functions = &self.gpu()?.modules.functions;
        if let Some(&function) = functions.read().get(&(program, entry)) {
            return Ok(function);
        }
        let function = self.load_function(program.source.name, program.text(), entry)?;
        functions.write().insert((program, entry), function);
        Ok(function)
    }

    /// `name` is the source's, for errors.
    pub(crate) fn load_function(&self, name: &str, text: String, entry: &str) -> Result<Function> {
        Scope::check_on_host(entry)?;
        let gpu = self.gpu()?;
        let cell = gpu.modules.loaded.lock().entry(text.clone()).or_default().clone();
        let &module = cell.get_or_try_init(|| {
            let code = compile(gpu.kind, name, &text, &gpu.description.architecture)?;
            let _no_stalls = self.shared().exclude_stalls(&format!("load the kernel {entry} for its first call"))?;
            // SAFETY: the code was just compiled for this device.
            unsafe { gpu.driver.load_module(&code) }
        })?;
        let missing = |cause: &dyn std::fmt::Display| {
            error!(Kernel, "{name} has no extern \"C\" __global__ function {entry:?}: {cause}")
        };
        let symbol = CString::new(entry).map_err(|e| missing(&e))?;
        // SAFETY: modules are never unloaded.
        unsafe { gpu.driver.function(module, &symbol) }.map(Function).map_err(|e| missing(&e))
    }
}

pub(crate) fn compile(kind: DeviceKind, name: &str, text: &str, architecture: &str) -> Result<Vec<u8>> {
    let text = format!("#line 1 \"prelude.cuh\"\n{}\n{text}", include_str!("prelude.cuh"));
    let text = CString::new(text).ok().filter(|_| !architecture.contains('\0'));
    let text = text.ok_or_else(|| error!(Kernel, "the source of {name}, or its architecture, contains a NUL"))?;
    match kind {
        DeviceKind::Cuda => nvrtc::compile(name, &text, architecture),
        #[cfg(feature = "hip")]
        DeviceKind::Hip => super::hip::compile(name, &text, architecture),
        _ => Err(super::no_back_end(kind)),
    }
}
