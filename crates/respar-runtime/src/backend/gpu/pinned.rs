//! Pinned host memory. Freeing it waits for the whole device, so dropped blocks are kept for reuse
//! until a quiet moment.

use std::{mem, ptr};

use super::Gpu;
use crate::backend::Memory;
use crate::error::Result;

#[derive(Clone, Copy)]
pub(super) struct Block {
    address: usize,
    bytes: usize,
}

struct Owner(&'static Gpu, Block);

impl Drop for Owner {
    fn drop(&mut self) {
        self.0.spare_pinned.lock().push(self.1);
    }
}

impl Gpu {
    pub fn allocate_pinned(&'static self, bytes: usize) -> Result<Memory> {
        let bytes = bytes.max(1);
        let fits = |block: &mut Block| (bytes..=2 * bytes).contains(&block.bytes);
        let spare = self.spare_pinned.lock().extract_if(.., fits).next();
        let block =
            spare.map_or_else(|| self.driver.allocate_pinned(bytes).map(|address| Block { address, bytes }), Ok)?;
        // SAFETY: the block is host memory of at least this size, which nothing else uses.
        unsafe { ptr::with_exposed_provenance_mut::<u8>(block.address).write_bytes(0, bytes) };
        Ok(Memory { address: block.address, bytes: 0, owner: Box::new(Owner(self, block)) })
    }

    pub fn has_spare_pinned(&self) -> bool {
        !self.spare_pinned.lock().is_empty()
    }

    /// Waits for the whole device.
    pub fn free_spare_pinned(&self) {
        let spare = mem::take(&mut *self.spare_pinned.lock());
        // SAFETY: the collector drops memory only once every batch that used it is done.
        spare.into_iter().for_each(|block| _ = unsafe { self.driver.free_pinned(block.address) });
    }
}
