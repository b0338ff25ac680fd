//! The launch of a GPU kernel.

use std::ffi::c_void;

use smallvec::SmallVec;

use super::gpu::RawHandle;

/// A GPU kernel with its grid and its parameters.
#[derive(Clone, PartialEq)]
pub(crate) struct Launch {
    pub function: Function,
    pub grid: Grid,
    pub parameters: LaunchParameters,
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
    /// [`has_cooperative_launch`](super::GpuProperties::has_cooperative_launch).
    pub fn cooperative(self) -> Self {
        Self { is_cooperative: true, ..self }
    }
}

/// The bytes of a GPU kernel's parameters.
#[derive(Clone, Default, PartialEq)]
pub struct LaunchParameters {
    words: SmallVec<[u64; 24]>,
    starts: SmallVec<[u16; 24]>,
}

impl LaunchParameters {
    pub(crate) fn push(&mut self, words: &[u64]) {
        self.starts.push(self.words.len() as u16);
        self.words.extend_from_slice(words);
    }

    pub(crate) fn len(&self) -> usize {
        self.starts.len()
    }

    /// Makes one struct of the parameters from `first` on.
    pub(crate) fn merge_from(&mut self, first: usize) {
        self.starts.truncate(first + 1);
    }

    /// One pointer for each parameter, as the drivers take them.
    pub(crate) fn pointers(&self) -> SmallVec<[*mut c_void; 24]> {
        let starts = self.starts.iter();
        starts.map(|&at| self.words[at.into()..].as_ptr() as *mut c_void).collect()
    }
}
