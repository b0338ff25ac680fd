//! The library's own GPU kernels: the source of their modules.

use std::hash::{Hash, Hasher};
use std::ptr;

use super::gpu;
use crate::backend::DeviceKind;
use crate::error::Result;

/// The files of one GPU module, which are compiled together after the runtime's prelude. Its
/// address is its identity, so it lives in a `static`.
#[derive(Debug)]
pub struct Source {
    /// The module's name, for errors.
    pub name: &'static str,
    /// Each file's name and text, in order.
    pub files: &'static [(&'static str, &'static str)],
}

impl PartialEq for Source {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self, other)
    }
}

impl Eq for Source {}

impl Hash for Source {
    fn hash<H: Hasher>(&self, state: &mut H) {
        ptr::hash(self, state);
    }
}

/// A [`Source`] for one choice of types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Program {
    /// The files.
    pub source: &'static Source,
    /// Macros that the files see, each as `NAME=text`.
    pub defines: [&'static str; 2],
    /// Whether it needs what only CUDA has.
    pub is_cuda_only: bool,
}

impl Program {
    /// Compiles the program for an architecture such as `sm_90`, which needs no GPU, and returns
    /// its machine code.
    pub fn compile(self, kind: DeviceKind, architecture: &str) -> Result<Vec<u8>> {
        gpu::compile(kind, self.source.name, &self.text(), architecture)
    }

    /// The source that follows the prelude.
    pub fn text(self) -> String {
        let defines = self.defines.iter().map(|define| format!("#define {}\n", define.replacen('=', " ", 1)));
        defines.chain(self.source.files.iter().map(|(name, text)| format!("#line 1 {name:?}\n{text}\n"))).collect()
    }
}
