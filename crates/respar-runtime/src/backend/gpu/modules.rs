//! Compiles source on first use, and keeps it loaded: unloading would wait for the whole device.

use std::ffi::{CStr, CString};
use std::sync::Arc;

use once_cell::sync::OnceCell;
use rustc_hash::FxHashMap;

use super::{Card, Description, Gpu, RawHandle, cache, cuda};
use crate::backend::{DeviceKind, Function, Module, StallLock, WordKernel, check_on_host};
use crate::error;
use crate::error::{ErrorKind, Result};
use crate::fork::PerProcess;
use crate::sync::{Mutex, RwLock};

const PRELUDE: &str = include_str!("prelude.cuh");

/// Read for the length of each compilation.
static COMPILING: PerProcess<RwLock<()>> = PerProcess::new(RwLock::default);

/// Waits for the compilations that are under way, and holds later ones back for good. It is for a process that exits
/// while other threads go on: a compiler crashes if it is running when its destructors do.
pub fn stop_compiling() {
    std::mem::forget(COMPILING.get().write());
}

#[derive(Default)]
pub(super) struct Modules {
    /// By source text. Each has a cell, so that compiling one holds up only those who need it.
    loaded: Mutex<FxHashMap<Arc<str>, Arc<OnceCell<RawHandle>>>>,
    functions: RwLock<FxHashMap<(Module, &'static str), Function>>,
}

impl Gpu {
    /// One of a module's kernels.
    pub fn kernel(&self, module: Module, entry: &'static str, stalls: &dyn StallLock) -> Result<Function> {
        let functions = &self.modules.functions;
        if let Some(&function) = functions.read().get(&(module, entry)) {
            return Ok(function);
        }
        let function = self.load_function(module.source.name, module.text(), entry, stalls)?;
        functions.write().insert((module, entry), function);
        Ok(function)
    }

    pub fn own_kernel<const N: usize>(&self, kernel: &WordKernel<N>, stalls: &dyn StallLock) -> Result<Function> {
        self.kernel(kernel.module, kernel.name, stalls)
    }

    /// `name` is the source's, for errors.
    pub fn load_function(&self, name: &str, text: String, entry: &str, stalls: &dyn StallLock) -> Result<Function> {
        check_on_host(entry)?;
        let mut loaded = self.modules.loaded.lock();
        let place = loaded.entry(text.into());
        let text = place.key().clone();
        let cell = place.or_default().clone();
        drop(loaded);
        let &module = cell.get_or_try_init(|| self.load_module(name, &text, entry, stalls))?;
        let missing = |cause: &dyn std::fmt::Display| {
            error!(Kernel, "{name} has no extern \"C\" __global__ function {entry:?}: {cause}")
        };
        let symbol = CString::new(entry).map_err(|e| missing(&e))?;
        let shared_bytes = self.description.properties.shared_bytes;
        // SAFETY: modules are never unloaded.
        let found = unsafe { self.driver.function(module, &symbol, shared_bytes) };
        let function = Function(found.map_err(|e| if e.kind() == ErrorKind::Driver { missing(&e) } else { e })?);
        self.twins.note_origin(function, name, text, entry);
        Ok(function)
    }

    fn load_module(&self, name: &str, text: &str, entry: &str, stalls: &dyn StallLock) -> Result<RawHandle> {
        let Description { card: Card { name: processor, architecture, .. }, compiler, .. } = &self.description;
        let compile = |text: &CStr| self.driver.compile(name, text, architecture);
        let place = cache::Entry::locate(&[compiler, processor, architecture, PRELUDE, text]);
        let code = match place.as_ref().and_then(cache::Entry::read) {
            Some(code) => code,
            None => after_prelude(name, text, architecture, compile).inspect(|code| {
                if let Some(Err(error)) = place.map(|place| place.write(code)) {
                    tracing::warn!(target: "respar", %error, "cannot write the cache of kernels");
                }
            })?,
        };
        let _no_stalls = stalls.exclude_stalls(&format!("load the kernel {entry} for its first call"))?;
        // SAFETY: the code was compiled for this device.
        unsafe { self.driver.load_module(&code) }
    }
}

pub(crate) fn compile(kind: DeviceKind, name: &str, text: &str, architecture: &str) -> Result<Vec<u8>> {
    after_prelude(name, text, architecture, |text| match kind {
        DeviceKind::Cuda => cuda::compile(name, text, architecture),
        #[cfg(feature = "hip")]
        DeviceKind::Hip => super::hip::compile(name, text, architecture),
        _ => Err(super::no_back_end(kind)),
    })
}

/// Has `compile` compile the prelude and `text`.
fn after_prelude(
    name: &str,
    text: &str,
    architecture: &str,
    compile: impl FnOnce(&CStr) -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let _span = tracing::info_span!(target: "respar", "compile", module = name, architecture).entered();
    let _compiling = COMPILING.get().read();
    let text = format!("#line 1 \"prelude.cuh\"\n{PRELUDE}\n{text}");
    let text = CString::new(text).ok().filter(|_| !architecture.contains('\0'));
    compile(&text.ok_or_else(|| error!(Kernel, "the source of {name}, or its architecture, contains a NUL"))?)
}
