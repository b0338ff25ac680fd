//! The library's own GPU kernels: their source, and the shape of a launch.

use std::hash::{Hash, Hasher};
use std::ptr;

use crate::backend::gpu::{self, RawHandle};
use crate::{Device, DeviceKind, Result};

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
    /// One of the program's kernels. The first call on a device compiles the program, and is
    /// allowed during a capture.
    pub fn kernel(self, device: &Device, entry: &'static str) -> Result<Function> {
        device.gpu()?.kernel(self, entry, device.shared())
    }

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

/// A kernel that is loaded on a device, for the rest of the process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Function(pub(crate) RawHandle);

/// The shape of a launch, in one dimension.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub(crate) blocks: usize,
    pub(crate) threads: usize,
    pub(crate) shared_bytes: usize,
    pub(crate) is_cooperative: bool,
}

impl Grid {
    /// `blocks` blocks of `threads` threads.
    pub fn new(blocks: usize, threads: usize) -> Self {
        Self { blocks, threads, shared_bytes: 0, is_cooperative: false }
    }

    /// Enough blocks of `threads` threads to give each item a thread.
    pub fn covering(items: usize, threads: usize) -> Self {
        Self::new(items.div_ceil(threads), threads)
    }

    /// Gives each block dynamic shared memory.
    pub fn with_shared_bytes(self, shared_bytes: usize) -> Self {
        Self { shared_bytes, ..self }
    }

    /// Has all the blocks run at once, so that they may wait for each other. Only where
    /// [`has_cooperative_launch`](GpuProperties::has_cooperative_launch).
    pub fn cooperative(self) -> Self {
        Self { is_cooperative: true, ..self }
    }
}

/// What plans need to know of a GPU.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct GpuProperties {
    /// The number of multiprocessors.
    pub processors: usize,
    /// The most shared memory that one block can have, in bytes.
    pub shared_bytes: usize,
    /// The size of the L2 cache, in bytes.
    pub l2_bytes: usize,
    /// The prelude's `WAVE`.
    pub wave: usize,
    /// Whether a grid can be [cooperative](Grid::cooperative), in a graph too.
    pub has_cooperative_launch: bool,
}

impl GpuProperties {
    /// The properties of a device, which must be a GPU.
    pub fn of(device: &Device) -> Result<Self> {
        Ok(device.gpu()?.description.properties)
    }
}
