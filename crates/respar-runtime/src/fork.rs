//! Tells a forked child from its parent.
//!
//! A child has none of its parent's threads, and any lock may have been held when it was made. So it never touches
//! what it inherited: an inherited device refuses every call, and what belongs to one is leaked when dropped.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering};

use crate::error;
use crate::error::{Error, Result};
use crate::sync::{Mutex, MutexGuard};

/// The forks between the first process that asked and this one.
static FORKS: AtomicUsize = AtomicUsize::new(0);

/// The process that made something.
#[derive(Clone, Copy)]
pub(crate) struct Process(usize);

impl Process {
    pub fn current() -> Self {
        static IS_COUNTING: AtomicBool = AtomicBool::new(false);
        // A `Once` could be inherited half done. Threads that race here only make each fork count twice.
        if !IS_COUNTING.load(Ordering::Acquire) {
            count_forks();
            IS_COUNTING.store(true, Ordering::Release);
        }
        Self(FORKS.load(Ordering::Relaxed))
    }

    #[inline]
    pub fn is_current(self) -> bool {
        self.0 == FORKS.load(Ordering::Relaxed)
    }

    #[inline]
    pub fn check_is_current(self) -> Result<()> {
        if self.is_current() { Ok(()) } else { Err(inherited()) }
    }
}

#[cold]
fn inherited() -> Error {
    error!(
        DeviceUnavailable,
        "this process was made by fork, and cannot use its parent's devices, handles, streams or buffers; make new \
         ones on the CPU, or start the process with exec or spawn"
    )
}

#[cfg(unix)]
fn count_forks() {
    extern "C" fn in_child() {
        FORKS.fetch_add(1, Ordering::Relaxed);
    }
    // SAFETY: the handler only adds to an atomic.
    unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
}

#[cfg(not(unix))]
fn count_forks() {}

/// A static that is made on first use, and made anew in a forked child. It never blocks, so threads that race may
/// each make a value, of which one is kept.
pub struct PerProcess<T: 'static> {
    /// Null, or a leaked box.
    value: AtomicPtr<(Process, T)>,
    make: fn() -> T,
    shared: PhantomData<&'static T>,
}

impl<T: Send + Sync> PerProcess<T> {
    /// One whose value comes from `make`.
    pub const fn new(make: fn() -> T) -> Self {
        Self { value: AtomicPtr::new(std::ptr::null_mut()), make, shared: PhantomData }
    }

    /// This process's value.
    pub fn get(&self) -> &'static T {
        loop {
            let found = self.value.load(Ordering::Acquire);
            // SAFETY: what has been stored is never changed or freed.
            if let Some((_, value)) = unsafe { found.as_ref() }.filter(|(maker, _)| maker.is_current()) {
                return value;
            }
            let made = Box::into_raw(Box::new((Process::current(), (self.make)())));
            if self.value.compare_exchange(found, made, Ordering::Release, Ordering::Relaxed).is_err() {
                // SAFETY: no other thread has seen it.
                drop(unsafe { Box::from_raw(made) });
            }
        }
    }
}

/// A mutex in an object that users hold. In a forked child, it fails rather than wait for a thread that may be gone.
pub struct ObjectLock<T>(Process, Mutex<T>);

impl<T> ObjectLock<T> {
    /// An unlocked one.
    pub fn new(value: T) -> Self {
        Self(Process::current(), Mutex::new(value))
    }

    /// Takes the lock.
    pub fn lock(&self) -> Result<MutexGuard<'_, T>> {
        if self.0.is_current() { Ok(self.1.lock()) } else { self.1.try_lock().ok_or_else(inherited) }
    }

    /// The value that it guards. In a forked child, one that a thread was changing is leaked.
    pub fn into_inner(self) -> Option<T> {
        if self.lock().is_err() {
            std::mem::forget(self);
            return None;
        }
        Some(self.1.into_inner())
    }
}
