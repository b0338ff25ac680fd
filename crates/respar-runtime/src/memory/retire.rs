//! Frees dropped objects once the device has finished with them.
//!
//! Dropping only queues an object here, so it is harmless during a capture and on any thread. Each
//! device has a collector thread, which sleeps while nothing is retired.

use std::{any::Any, mem, thread, time::Duration};

use parking_lot::{Condvar, Mutex};
use smallvec::{SmallVec, smallvec};

use crate::backend::{Backend, LaneId, Memory, Ticket, drop_quietly};
use crate::error;
use crate::error::Result;
use crate::memory::{DeviceState, Uses};

const FIRST_POLL: Duration = Duration::from_millis(1);
const SLOWEST_POLL: Duration = Duration::from_millis(50);
/// Freed GPU memory is kept this long for the next allocation.
const TRIM_DELAY: Duration = Duration::from_millis(250);

pub(crate) enum Retired {
    Memory(Memory, Uses),
    Lane(LaneId),
}

#[derive(Default)]
pub(crate) struct Retirement {
    queue: Mutex<Backlog>,
    arrived: Condvar,
    /// Held for a whole collection, so that a thread short of memory sees every retired object.
    collecting: Mutex<()>,
    /// Held for a whole trim, so that such a thread waits for one that is under way.
    trimming: Mutex<()>,
}

#[derive(Default)]
struct Backlog {
    objects: Vec<Retired>,
    bytes: u64,
    /// Finished graphs and host functions, among others. Their destructors are users' code, so only
    /// the collector runs them.
    closures: Vec<Box<dyn Any + Send + Sync>>,
    /// Whether something was retired since the collector last looked.
    fresh: bool,
}

impl DeviceState {
    pub fn retire(&self, object: Retired) {
        let mut queue = self.retirement.queue.lock();
        if let Retired::Memory(memory, _) = &object {
            queue.bytes += memory.bytes as u64;
        }
        queue.objects.push(object);
        queue.fresh = true;
        self.retirement.arrived.notify_one();
    }

    /// Frees what the device has finished with, and returns the tickets that hold up memory.
    pub fn collect(&self) -> Vec<Ticket> {
        let _collecting = self.retirement.collecting.lock();
        let objects = mem::take(&mut self.retirement.queue.lock().objects);
        let (mut kept, mut closures, mut freed, mut obstacles) = (Vec::new(), Vec::new(), 0, Vec::new());
        for object in objects {
            let tickets: SmallVec<[Ticket; 4]> = match &object {
                Retired::Memory(_, uses) => uses.conflicts(true).collect(),
                Retired::Lane(lane) => smallvec![self.progress.tail(*lane)],
            };
            // After a driver failure nothing is known to be done, so nothing is freed.
            let pending = tickets.into_iter().find(|&t| self.progress.poll(t) != Ok(true));
            match (object, pending) {
                (Retired::Memory(memory, _), None) => {
                    self.faults.forget_memory(memory.address);
                    freed += memory.bytes as u64;
                    closures.extend((memory.bytes == 0).then_some(memory.owner));
                }
                (Retired::Lane(lane), None) => {
                    self.faults.forget_lane(lane);
                    self.progress.close_lane(lane);
                }
                (object, Some(ticket)) => {
                    if matches!(object, Retired::Memory(..)) {
                        obstacles.push(ticket);
                    }
                    kept.push(object);
                }
            }
        }
        let mut queue = self.retirement.queue.lock();
        queue.bytes -= freed;
        queue.objects.splice(..0, kept);
        if !closures.is_empty() {
            queue.closures.extend(closures);
            queue.fresh = true;
            self.retirement.arrived.notify_one();
        }
        obstacles
    }

    /// Waits until all retired memory is freed, but for what is behind a stall.
    pub fn drain_retired(&self) -> Result<()> {
        self.collect_down_to(0)
    }

    /// Keeps a loop that allocates, enqueues and drops from running ahead until memory is gone.
    pub fn make_room(&self) -> Result<()> {
        self.collect_down_to(self.backend.memory() / 4)
    }

    fn collect_down_to(&self, bytes: u64) -> Result<()> {
        loop {
            let obstacles = self.collect();
            if self.retirement.queue.lock().bytes <= bytes {
                return Ok(());
            }
            // The caller may be the one who would release a stalled stream.
            match self.progress.first_not_stalled(&obstacles) {
                Some(obstacle) => self.progress.wait_quietly(obstacle)?,
                None => return Ok(()),
            }
        }
    }

    /// Gives back the memory that a GPU keeps for reuse. Returns whether all of it could be.
    pub fn trim(&self) -> bool {
        let Backend::Gpu(gpu) = self.backend else { return true };
        let _trimming = self.retirement.trimming.lock();
        gpu.trim();
        if gpu.has_spare_blocks() {
            self.progress.if_quiet(&|| gpu.free_spare_blocks());
        }
        !gpu.has_spare_blocks()
    }

    pub fn start_collector(&'static self) -> Result<()> {
        let builder = thread::Builder::new().name("respar-collect".into());
        let started = builder.spawn(|| self.run_collector());
        started.map(drop).map_err(|e| error!(OutOfMemory, "cannot start a thread: {e}"))
    }

    fn run_collector(&self) {
        let Retirement { queue, arrived, .. } = &self.retirement;
        loop {
            arrived.wait_while(&mut queue.lock(), |queue| !queue.fresh);
            let mut pause = FIRST_POLL;
            loop {
                thread::sleep(pause);
                queue.lock().fresh = false;
                self.collect();
                let closures = mem::take(&mut queue.lock().closures);
                closures.into_iter().for_each(drop_quietly);
                let mut queue = queue.lock();
                if !queue.objects.is_empty() {
                    pause = SLOWEST_POLL.min(pause * 2);
                } else if arrived.wait_while_for(&mut queue, |q| !q.fresh, TRIM_DELAY).timed_out() {
                    break;
                } else {
                    pause = FIRST_POLL;
                }
            }
            if !self.trim() {
                queue.lock().fresh = true;
            }
        }
    }
}
