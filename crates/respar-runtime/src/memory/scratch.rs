//! Working memory that plans keep.

use std::sync::{Arc, Weak};

use crate::backend::Element;
use crate::backend::gpu::ForeignBranch;
use crate::error::Result;
use crate::memory::{Allocation, Buffer, Device};
use crate::sync::Mutex;

/// A plan's working memory. Batches write it through a shared reference, and are ordered as its
/// writers. Graph testing neither checks nor restores it, so that stale state shows.
pub struct Scratch<T> {
    pub(crate) own: Buffer<T>,
    /// Nothing orders another library's branches and replays, and it cannot see that they share scratch. So each
    /// branch has a twin, which its graph keeps alive.
    twins: Mutex<Vec<(ForeignBranch, Weak<Allocation>)>>,
}

impl<T: Element> Scratch<T> {
    /// Scratch of `len` zeros.
    #[track_caller]
    pub fn zeros(device: &Device, len: usize) -> Result<Self> {
        Buffer::zeros(device, len).map(|own| Self { own, twins: Mutex::default() })
    }

    /// The size in bytes.
    pub fn bytes(&self) -> usize {
        self.own.len() * size_of::<T>()
    }

    /// The memory for work on a branch of another library's capture.
    pub(crate) fn twin_for(&self, branch: Option<ForeignBranch>) -> Result<Option<Buffer<T>>> {
        let Some(branch) = branch else { return Ok(None) };
        let (mut twins, len) = (self.twins.lock(), self.own.len());
        twins.retain(|twin| twin.1.strong_count() > 0);
        if let Some(allocation) = twins.iter().find(|twin| twin.0 == branch).and_then(|twin| twin.1.upgrade()) {
            return Ok(Some(Buffer::from_parts(allocation, len)));
        }
        let twin = Buffer::zeros_for_a_plan(self.own.device(), len)?;
        twins.push((branch, Arc::downgrade(&twin.view().region().allocation)));
        Ok(Some(twin))
    }
}

/// Scratch whose size is known only at each call. A larger request replaces it, and leaves the old one
/// to the work that uses it.
pub struct GrowingScratch<T>(Mutex<Option<Arc<Scratch<T>>>>);

impl<T> Default for GrowingScratch<T> {
    fn default() -> Self {
        Self(Mutex::new(None))
    }
}

impl<T: Element> GrowingScratch<T> {
    /// Scratch of `len` elements or more, always on the same device. Allowed during a capture.
    pub fn at_least(&self, device: &Device, len: usize) -> Result<Arc<Scratch<T>>> {
        let mut current = self.0.lock();
        match current.as_ref().filter(|scratch| scratch.own.len() >= len) {
            Some(scratch) => Ok(scratch.clone()),
            None => {
                let scratch = Scratch { own: Buffer::zeros_for_a_plan(device, len)?, twins: Mutex::default() };
                Ok(current.insert(Arc::new(scratch)).clone())
            }
        }
    }
}
