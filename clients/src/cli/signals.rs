//! Removing an output's draft when a signal ends the command.
//!
//! On Linux a draft has a name only for an instant, unless its file system has no unnamed files.

use std::ffi::{CString, c_char, c_int};
use std::path::Path;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering::SeqCst};

#[cfg(unix)]
const SIGNALS: [c_int; 6] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT, libc::SIGXCPU, libc::SIGXFSZ];
#[cfg(not(unix))]
const SIGNALS: [c_int; 2] = [libc::SIGINT, libc::SIGTERM];

/// The latest draft's name, which is random and so harmless once the draft has gone. It is never freed.
static DRAFT: AtomicPtr<c_char> = AtomicPtr::new(ptr::null_mut());

pub fn watch_draft(path: &Path) {
    let Ok(name) = CString::new(path.as_os_str().as_encoded_bytes()) else { return };
    if !DRAFT.swap(name.into_raw(), SeqCst).is_null() {
        return;
    }
    for signal in SIGNALS {
        // SAFETY: the handler makes only calls that are safe in one. A signal that was ignored, as under `nohup`,
        // stays so.
        unsafe {
            if libc::signal(signal, end_by as extern "C" fn(c_int) as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

/// Allocates nothing, and is safe in a signal's handler.
pub fn remove_draft() {
    let name = DRAFT.load(SeqCst);
    if !name.is_null() {
        // SAFETY: a stored name stays valid.
        unsafe { libc::unlink(name) };
    }
}

extern "C" fn end_by(signal: c_int) {
    remove_draft();
    // SAFETY: both calls are safe in a handler.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}
