//! Python's objects that respar's threads let go of.
//!
//! Those threads never take the GIL: the interpreter may be gone, and its holder may be waiting for them.

use std::ffi::{c_int, c_void};
use std::{mem, ptr};

use pyo3::prelude::*;
use respar_runtime::fork::PerProcess;
use respar_runtime::sync::Mutex;

/// A reference that any thread may drop.
pub struct Held(Option<Py<PyAny>>);

#[derive(Default)]
struct Dropped {
    objects: Vec<Py<PyAny>>,
    is_exiting: bool,
}

static DROPPED: PerProcess<Mutex<Dropped>> = PerProcess::new(Mutex::default);

impl From<Bound<'_, PyAny>> for Held {
    fn from(object: Bound<'_, PyAny>) -> Self {
        Self(Some(object.unbind()))
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        extern "C" fn release_soon(_: *mut c_void) -> c_int {
            Python::try_attach(release);
            0
        }
        let mut dropped = DROPPED.get().lock();
        if dropped.objects.is_empty() && !dropped.is_exiting {
            // SAFETY: it needs no GIL, and the lock keeps the interpreter from getting past `stop_releasing`. If its
            // queue is full, the next call releases the objects.
            unsafe { pyo3::ffi::Py_AddPendingCall(Some(release_soon), ptr::null_mut()) };
        }
        dropped.objects.extend(self.0.take());
    }
}

pub fn release(py: Python<'_>) {
    let objects = mem::take(&mut DROPPED.get().lock().objects);
    objects.into_iter().for_each(|object| object.drop_ref(py));
}

pub fn stop_releasing() {
    DROPPED.get().lock().is_exiting = true;
}
