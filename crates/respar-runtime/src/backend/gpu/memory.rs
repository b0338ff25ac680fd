//! A GPU's memory, and pinned memory on the host.
//!
//! Freeing waits for the whole device, unless the memory is from a pool. So other blocks are kept for reuse when they
//! are dropped, until a quiet moment.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::{mem, ptr};

use super::Gpu;
use crate::backend::Memory;
use crate::error::{Error, Result};
use crate::sync::Mutex;

/// Drivers give no less, and rounding up to it lets small blocks stand in for each other.
const GRAIN: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Block {
    bytes: usize,
    address: usize,
}

/// Ordered by size.
#[derive(Default)]
pub(super) struct SpareBlocks(Mutex<BTreeSet<Block>>);

impl SpareBlocks {
    fn take(&self, sizes: RangeInclusive<usize>) -> Option<Block> {
        let mut blocks = self.0.lock();
        let smallest = *blocks.range(Block { bytes: *sizes.start(), address: 0 }..).next()?;
        sizes.contains(&smallest.bytes).then(|| blocks.take(&smallest))?
    }

    fn take_all(&self) -> impl Iterator<Item = usize> {
        mem::take(&mut *self.0.lock()).into_iter().map(|block| block.address)
    }
}

/// Owns a block that is not from a pool.
struct Reusable(&'static SpareBlocks, Block);

impl Drop for Reusable {
    fn drop(&mut self) {
        self.0.0.lock().insert(self.1);
    }
}

/// Owns the memory from the pool at an address.
struct Pooled(&'static Gpu, usize);

impl Drop for Pooled {
    fn drop(&mut self) {
        // SAFETY: the collector drops memory only once every batch that used it is done.
        let _ = unsafe { self.0.driver.free(self.1, self.0.service) };
    }
}

impl Gpu {
    pub fn allocate_zeroed(&'static self, bytes: usize) -> Result<Memory> {
        // SAFETY: the address is a new allocation of this size.
        self.allocate(bytes, |address| unsafe { self.driver.zero(address, bytes, self.service) })
    }

    pub fn allocate_from(&'static self, data: &[u8]) -> Result<Memory> {
        // SAFETY: the address is a new allocation of this size, and `allocate` waits for the copy.
        self.allocate(data.len(), |address| unsafe { self.driver.copy_from_host(data, address, self.service) })
    }

    /// Returns once the memory is initialized, so any stream may use it.
    pub fn allocate(&'static self, bytes: usize, initialize: impl FnOnce(usize) -> Result<()>) -> Result<Memory> {
        let memory = self
            .allocate_unfilled(bytes)
            .map_err(|e| Error::new(e.kind(), format!("cannot allocate {bytes} bytes on the GPU: {e}")))?;
        if bytes > 0 {
            initialize(memory.address)?;
        }
        self.finish_service()?;
        Ok(memory)
    }

    fn allocate_unfilled(&'static self, bytes: usize) -> Result<Memory> {
        // Drivers refuse an empty allocation, and kernels take a null pointer as an absent argument.
        let size = bytes.max(1);
        // SAFETY: the service stream is never destroyed.
        let allocate = |size| unsafe { self.driver.allocate(size, self.service) };
        if self.description.has_memory_pool {
            let address = allocate(size)?;
            return Ok(Memory { address, bytes, owner: Box::new(Pooled(self, address)) });
        }
        let size = size.next_multiple_of(GRAIN);
        let spare = self.spare_memory.take(size..=size + size / 8);
        let block = spare.map_or_else(|| allocate(size).map(|address| Block { address, bytes: size }), Ok)?;
        Ok(Memory { address: block.address, bytes, owner: Box::new(Reusable(&self.spare_memory, block)) })
    }

    pub fn allocate_pinned(&'static self, bytes: usize) -> Result<Memory> {
        let bytes = bytes.max(1);
        // A reset has freed the spare blocks, and the driver reports it.
        let spare = self.spare_pinned.take(bytes..=2 * bytes).filter(|_| !self.was_reset());
        let block =
            spare.map_or_else(|| self.driver.allocate_pinned(bytes).map(|address| Block { address, bytes }), Ok)?;
        // SAFETY: the block is host memory of at least this size, which nothing else uses.
        unsafe { ptr::with_exposed_provenance_mut::<u8>(block.address).write_bytes(0, bytes) };
        Ok(Memory { address: block.address, bytes: 0, owner: Box::new(Reusable(&self.spare_pinned, block)) })
    }

    /// Gives back what the pool keeps.
    pub fn trim(&self) {
        // A failed driver shows in the user's next call; here there is nobody to tell.
        let _ = self.finish_service().and_then(|()| self.driver.trim());
    }

    pub fn has_spare_blocks(&self) -> bool {
        [&self.spare_memory, &self.spare_pinned].iter().any(|spare| !spare.0.lock().is_empty())
    }

    /// Waits for the whole device.
    pub fn free_spare_blocks(&self) {
        // SAFETY: the collector drops memory only once every batch that used it is done.
        unsafe {
            self.spare_memory.take_all().for_each(|address| _ = self.driver.free(address, self.service));
            self.spare_pinned.take_all().for_each(|address| _ = self.driver.free_pinned(address));
        }
    }
}
