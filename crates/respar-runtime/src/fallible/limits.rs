//! What `ulimit -v` and `ulimit -d` leave to this process, on Linux.

/// The limits on the address space and on private writable memory, in bytes.
#[cfg(target_os = "linux")]
pub(super) struct Limits([u64; 2]);

#[cfg(target_os = "linux")]
impl Limits {
    /// `None` if there are none.
    pub fn of_this_process() -> Option<Self> {
        let limits = [libc::RLIMIT_AS, libc::RLIMIT_DATA].map(|resource| {
            let mut limit = libc::rlimit64 { rlim_cur: u64::MAX, rlim_max: u64::MAX };
            // SAFETY: the pointer is valid. A failure leaves no limit.
            unsafe { libc::getrlimit64(resource, &mut limit) };
            limit.rlim_cur
        });
        (limits != [u64::MAX; 2]).then_some(Self(limits))
    }

    /// The bytes that are left, or `None` if the system does not say.
    pub fn room(&self) -> Option<u64> {
        let counts = std::fs::read_to_string("/proc/self/statm").ok()?;
        // SAFETY: it only returns a number.
        let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
        let bytes_in = |field| Some(counts.split(' ').nth(field)?.parse::<u64>().ok()? * page);
        let [address_space, data] = self.0;
        Some(address_space.saturating_sub(bytes_in(0)?).min(data.saturating_sub(bytes_in(5)?)))
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) enum Limits {}

#[cfg(not(target_os = "linux"))]
impl Limits {
    pub fn of_this_process() -> Option<Self> {
        None
    }

    pub fn room(&self) -> Option<u64> {
        match *self {}
    }
}
