//! The memory that a batch reads and writes, along which a CPU kernel's fault spreads.

use std::ops::Range;

use smallvec::SmallVec;

#[derive(Clone, Default)]
pub(crate) struct Footprint {
    pub touches: SmallVec<[(Extent, Touch); 5]>,
    pub overwrites: SmallVec<[Overwrite; 1]>,
}

/// A part of an allocation, which it does not keep alive.
#[derive(Clone)]
pub(crate) struct Extent {
    /// The allocation's own address.
    pub allocation: usize,
    pub addresses: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Touch {
    Reads,
    /// It may read the memory too, or write only a part.
    Writes,
    /// The batches inside it may write the memory, and they answer for what they read.
    WritesInside,
}

/// An output that owes nothing to what it held before.
#[derive(Clone)]
pub(crate) struct Overwrite {
    pub extent: Extent,
    /// If that depends on a scalar.
    pub if_zero: Option<ZeroTest>,
}

/// A scalar's address, and what tells whether the scalar there is zero.
pub(crate) type ZeroTest = (usize, unsafe fn(usize) -> bool);

impl Overwrite {
    /// # Safety
    /// Any scalar is alive in the host's memory, and nothing writes it.
    pub unsafe fn has_happened(&self) -> bool {
        // SAFETY: the caller's promise.
        self.if_zero.is_none_or(|(scalar, is_zero)| unsafe { is_zero(scalar) })
    }
}
