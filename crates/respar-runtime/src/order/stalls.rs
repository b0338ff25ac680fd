//! Keeps driver calls that may wait for the whole device away from waits on values inside it.
//!
//! Loading a module and freeing pinned memory always do so, and making a stream or an executable does
//! when one of the driver's pools grows. They hold up every other call meanwhile, so behind a stream
//! that waits for the host they would deadlock.

use std::thread;
use std::time::{Duration, Instant};

use crate::backend::{NoStalls, StallLock};
use crate::error;
use crate::error::Result;
use crate::order::Tracker;

const PATIENCE: Duration = Duration::from_secs(10);
/// New stalls are held off this long at a time, so that a steady flow of them cannot starve the call.
const TURN: Duration = Duration::from_millis(100);
const POLL: Duration = Duration::from_micros(100);

impl Tracker {
    fn waits_inside(&self) -> bool {
        self.has_unfinished(|lanes| lanes.inner_waits().collect())
    }
}

impl StallLock for Tracker {
    fn try_exclude_stalls(&self) -> Option<NoStalls<'_>> {
        self.stall_lock.try_write().filter(|_| !self.waits_inside())
    }

    fn exclude_stalls(&self, action: &str) -> Result<NoStalls<'_>> {
        self.process.check_is_current()?;
        let mut waited = Duration::ZERO;
        while waited < PATIENCE {
            let (guard, start) = (self.stall_lock.write(), Instant::now());
            while start.elapsed() < TURN {
                if !self.waits_inside() {
                    return Ok(guard);
                }
                thread::sleep(POLL);
            }
            waited += start.elapsed();
            // The lock is not fair, so those who were held off need time to take it.
            drop(guard);
            thread::sleep(TURN / 10);
        }
        Err(error!(
            Unsupported,
            "a GPU cannot {action} while a graph or a shared stream waits on a value, and one has for {} s; do this \
             before the wait",
            PATIENCE.as_secs()
        ))
    }
}
