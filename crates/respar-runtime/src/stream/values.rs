//! Words that streams and the host write and wait on.
//!
//! They lie in host memory that the device can reach, and are only ever touched atomically. Batches
//! list them as inputs, which keeps them alive and orders nothing.

use std::{fmt, marker::PhantomData, ptr, sync::Arc};

use crate::backend::{Backend, Command, Commands, Element, Slot, Until};
use crate::ensure;
use crate::error::{Call, Result};
use crate::memory::{Access, Allocation, Device, Region, Role};
use crate::order::{Effect, Scope, Work};
use crate::stream::Stream;

/// The type of a stream value: `u32` or `u64`.
pub trait Word: Element + Into<u64> + sealed::Narrow {}

mod sealed {
    pub trait Narrow {
        fn narrow(value: u64) -> Self;
    }
}

macro_rules! words {
    ($($type:ty),*) => {$(
        impl Word for $type {}

        impl sealed::Narrow for $type {
            fn narrow(value: u64) -> Self {
                value as Self
            }
        }
    )*};
}

words!(u32, u64);

/// An array of atomic words, which streams [write](Stream::write_value) and
/// [wait on](Stream::wait_value), and which any thread reads and sets without blocking. Clones are
/// the same array.
#[derive(Clone)]
pub struct StreamValues<T> {
    allocation: Arc<Allocation>,
    len: usize,
    word: PhantomData<T>,
}

impl<T: Word> StreamValues<T> {
    /// Whether the device's streams can use values of this width.
    pub fn is_supported(device: &Device) -> bool {
        match device.backend() {
            Backend::Cpu(_) => true,
            Backend::Gpu(gpu) => size_of::<T>() <= gpu.description.widest_value,
        }
    }

    /// `len` zeros.
    #[track_caller]
    pub fn zeros(device: &Device, len: usize) -> Result<Self> {
        Scope::check_may_block("StreamValues::zeros")?;
        ensure!(Self::is_supported(device), Unsupported, "{device} has no {}-bit stream values", 8 * size_of::<T>());
        device.check_not_inherited()?;
        if let Backend::Gpu(gpu) = device.backend() {
            gpu.prepare_values(device.tracker())?;
        }
        Ok(Self { allocation: Allocation::on_host::<T>(device, len)?, len, word: PhantomData })
    }

    /// The number of values.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no values.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The device whose streams can use the values.
    pub fn device(&self) -> &Device {
        &self.allocation.device
    }

    /// A value as it is now.
    pub fn get(&self, index: usize) -> Result<T> {
        // SAFETY: `self` keeps the values alive.
        self.slot("StreamValues::get", index).map(|slot| T::narrow(unsafe { slot.load() }))
    }

    /// Sets a value now, which releases the streams that wait for it.
    pub fn set(&self, index: usize, value: T) -> Result<()> {
        let slot = self.slot("StreamValues::set", index)?;
        // SAFETY: `self` keeps the values alive.
        unsafe { self.device().backend().write_value(slot, value.into()) };
        Ok(())
    }

    /// The address of the first value, which the host and the device share.
    pub fn as_ptr(&self) -> *mut T {
        ptr::with_exposed_provenance_mut(self.allocation.address)
    }

    fn slot(&self, call: &str, index: usize) -> Result<Slot> {
        self.device().check_not_inherited()?;
        ensure!(index < self.len, InvalidArgument, "{call}: there is no value {index} among {}", self.len);
        Ok(Slot { address: self.allocation.address + index * size_of::<T>(), is_wide: size_of::<T>() == 8 })
    }

    #[track_caller]
    fn submit(
        &self,
        stream: &Stream,
        name: &'static str,
        index: usize,
        command: impl Fn(Slot) -> Command,
    ) -> Result<()> {
        stream.device().check_owns(self.device(), name, "the array of values")?;
        let slot = self.slot(name, index)?;
        let region =
            Region { allocation: self.allocation.clone(), addresses: slot.address..slot.address + size_of::<T>() };
        let commands = Commands::from_buf([command(slot)]);
        let effect =
            if matches!(commands[0], Command::WaitValue(..)) { Effect::WaitsOnValue } else { Effect::External };
        let accesses = &[Access { region, role: Role::Input }];
        // SAFETY: the command touches only this value, atomically.
        unsafe { stream.0.submit(&Work { effect, ..Work::new(Call::here(name), accesses, &commands) }) }
    }
}

impl Stream {
    /// Enqueues a write of one value, after all the stream's earlier work. It can be captured.
    #[track_caller]
    pub fn write_value<T: Word>(&self, values: &StreamValues<T>, index: usize, value: T) -> Result<()> {
        values.submit(self, "write_value", index, |slot| Command::WriteValue(slot, value.into()))
    }

    /// Holds the stream's later work back until one value meets a condition. It can be captured.
    ///
    /// The value must go on meeting it until the stream has passed. On a GPU the host does the waiting,
    /// except in a graph and on a stream that is shared with another library. Waits inside a GPU have
    /// limits, which the manual gives.
    #[track_caller]
    pub fn wait_value<T: Word>(&self, values: &StreamValues<T>, index: usize, until: Until<T>) -> Result<()> {
        let until = match until {
            Until::Equal(value) => Until::Equal(value.into()),
            Until::AtLeast(value) => Until::AtLeast(value.into()),
            Until::AnyBit(bits) => Until::AnyBit(bits.into()),
        };
        ensure!(until != Until::AnyBit(0), InvalidArgument, "wait_value: with no bits to wait for, it would never end");
        values.submit(self, "wait_value", index, |slot| Command::WaitValue(slot, until))
    }
}

impl<T: Word> fmt::Debug for StreamValues<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "StreamValues({} × {} on {})", self.len, std::any::type_name::<T>(), self.device())
    }
}
