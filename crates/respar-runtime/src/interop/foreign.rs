//! What the bindings to other languages need of streams and memory that are their callers'.

use std::any::Any;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::backend::{Element, Memory, Ticket};
use crate::ensure;
use crate::error::Result;
use crate::memory::{Buffer, Device, Progress};
use crate::order::{Lanes, Timeline};
use crate::stream::Stream;

pub use crate::backend::gpu::{set_package_folders, stop_compiling};
pub use crate::order::{with_chore, with_interrupt};

/// All that respar had enqueued on a stream at some point. It can be waited for after another library has
/// destroyed that stream.
pub struct Enqueued {
    device: Device,
    tails: SmallVec<[Ticket; 4]>,
}

impl Enqueued {
    /// What a stream has been given so far. Captured work is no part of it, nor is work from before a fork.
    pub fn on(stream: &Stream) -> Self {
        let tails_in = |lanes: &Lanes| stream.lanes().iter().map(|&lane| lanes.tail(lane)).collect();
        let tails = stream.tracker().lock().map(|timelines| tails_in(&timelines.lanes)).unwrap_or_default();
        Self { device: stream.device().clone(), tails }
    }

    /// Whether it is done, or the driver has failed.
    pub fn is_over(&self) -> bool {
        self.tails.iter().all(|&tail| self.device.tracker().poll(tail) != Ok(false))
    }

    /// Blocks until it is done.
    pub fn wait(&self) -> Result<()> {
        self.tails.iter().try_for_each(|&tail| self.device.tracker().wait_for(tail, &[]))
    }
}

/// As [`Buffer::from_raw`], for the length of one call: dropping it leaves the collector nothing to do. Null
/// will do for no elements.
///
/// # Safety
/// As for `from_raw`, but other buffers may cover the same memory if the caller orders their work.
pub unsafe fn borrow<T: Element>(device: &Device, start: *mut T, len: usize) -> Result<Buffer<T>> {
    lend(device, start, len, false, None)
}

/// As [`borrow`], for a GPU's array that may have fewer than `most` elements. It counts as overlapping no other.
///
/// # Safety
/// As for `borrow`. The work touches only elements that are there, so graph testing, which copies outputs, is off.
pub unsafe fn borrow_open_ended<T: Element>(device: &Device, start: *mut T, most: usize) -> Result<Buffer<T>> {
    assert!(device.threads().is_none(), "a CPU kernel would have a slice of it all");
    lend(device, start, most, true, None)
}

/// As [`borrow`], for memory that lasts as long as `owner`. That is dropped, on any thread, once no work or graph uses
/// the buffer.
///
/// # Safety
/// As for `borrow`, but the memory need only outlast the owner. Dropping that calls neither respar nor a driver. The
/// buffer is not given to `into_vec`.
pub unsafe fn hold<T: Element>(device: &Device, start: *mut T, len: usize, owner: Owner) -> Result<Buffer<T>> {
    lend(device, start, len, false, Some(owner))
}

type Owner = Box<dyn Any + Send + Sync>;

/// Waits until unfinished work keeps little memory from being freed. Otherwise a loop that [holds](hold) a new array
/// in each pass could run ahead until their allocator had none left.
pub fn limit_what_is_held(device: &Device) -> Result<()> {
    device.state().collect_down_to(device.memory() / 32)
}

/// A CPU buffer from before a fork, copied to a device of this process. It has what had been written by then.
pub fn inherit<T: Element>(device: &Device, buffer: &Buffer<T>) -> Result<Buffer<T>> {
    if buffer.device().threads().is_none() {
        buffer.device().check_not_inherited()?;
    }
    ensure!(buffer.device().check_not_inherited().is_err(), InvalidArgument, "the buffer is this process's own");
    let (start, len) = (buffer.view().as_ptr(), buffer.len());
    // SAFETY: a child never frees what it has inherited, and has none of the threads that could write it.
    Buffer::from_slice(device, unsafe { std::slice::from_raw_parts(start, len) })
}

fn lend<T: Element>(
    device: &Device,
    start: *mut T,
    len: usize,
    is_open_ended: bool,
    owner: Option<Owner>,
) -> Result<Buffer<T>> {
    // Kernels take null as an absent argument, and some ask whether a pointer is aligned for wide loads.
    let start = if len == 0 && (start.is_null() || !start.addr().is_multiple_of(256)) {
        std::ptr::without_provenance_mut(256)
    } else {
        start
    };
    let mut allocation = super::raw::adopt(device, start, len)?;
    let new = Arc::get_mut(&mut allocation).expect("the allocation is new");
    new.memory = owner.map(|owner| Memory { address: new.address, bytes: len * size_of::<T>(), owner });
    new.is_open_ended = is_open_ended;
    Ok(Buffer::from_parts(allocation, len))
}
