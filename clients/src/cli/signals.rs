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
            if libc::signal(signal, remove_draft as extern "C" fn(c_int) as libc::sighandler_t) == libc::SIG_IGN {
                libc::signal(signal, libc::SIG_IGN);
            }
        }
    }
}

extern "C" fn remove_draft(signal: c_int) {
    // SAFETY: a name was stored before the handler was installed, and stays valid.
    unsafe {
        libc::unlink(DRAFT.load(SeqCst));
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}
