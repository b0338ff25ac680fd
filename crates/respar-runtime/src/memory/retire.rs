//! Frees dropped objects once the device has finished with them.
//!
//! Dropping only queues an object here, so it is harmless during a capture and on any thread. Each
//! device has a collector thread, which sleeps while nothing is retired.

use std::collections::BTreeMap;
use std::{any::Any, mem, thread, time::Duration};

use smallvec::{SmallVec, smallvec};

use crate::backend::{Backend, LaneId, Memory, Ticket, drop_quietly, start_thread};
use crate::error::Result;
use crate::memory::{DeviceState, Uses};
use crate::sync::{Condvar, Mutex};

const FIRST_POLL: Duration = Duration::from_millis(1);
const SLOWEST_POLL: Duration = Duration::from_millis(50);
/// Freed GPU memory is kept this long for the next allocation.
const TRIM_DELAY: Duration = Duration::from_millis(250);
/// The lanes that a user's call asks about, so that its time does not grow with the number of busy streams.
const LANES_IN_PASSING: usize = 8;

pub(crate) enum Retired {
    Memory(Memory, Uses),
    Lane(LaneId),
}

#[derive(Default)]
pub(crate) struct Retirement {
    queue: Mutex<Backlog>,
    arrived: Condvar,
    /// Held for a whole collection, so that a thread short of memory sees every retired object.
    in_use: Mutex<InUse>,
    /// Held for a whole trim, so that such a thread waits for one that is under way.
    trimming: Mutex<()>,
}

#[derive(Default)]
struct Backlog {
    /// Those that no collection has seen.
    objects: Vec<Retired>,
    /// Of all that is retired and not yet freed.
    bytes: u64,
    /// Finished graphs and host functions, among others. Their destructors are users' code, so only
    /// the collector runs them.
    closures: Vec<Box<dyn Any + Send + Sync>>,
    /// Whether something was retired since the collector last looked.
    fresh: bool,
}

/// Retired objects that the device may still use.
#[derive(Default)]
struct InUse {
    /// By the lane and the sequence number of a ticket that each waits for. A lane's tickets finish in order, so only
    /// its first need be asked about.
    objects: BTreeMap<(LaneId, u64), Vec<Waiting>>,
    /// Where the last collection left off.
    next_lane: LaneId,
}

struct Waiting {
    object: Retired,
    other_tickets: SmallVec<[Ticket; 2]>,
}

impl InUse {
    /// The first ticket of the first lane from `lane` on.
    fn first_from(&self, lane: LaneId) -> Option<Ticket> {
        self.objects.range((lane, 0)..).next().map(|(&(lane, sequence), _)| Ticket { lane, sequence })
    }

    /// The first ticket of each lane that holds up memory.
    fn obstacles(&self) -> Vec<Ticket> {
        let is_memory = |waiting: &Waiting| matches!(waiting.object, Retired::Memory(..));
        let holding = self.objects.iter().filter(|(_, objects)| objects.iter().any(is_memory));
        let mut tickets: Vec<_> = holding.map(|(&(lane, sequence), _)| Ticket { lane, sequence }).collect();
        tickets.dedup_by_key(|ticket| ticket.lane);
        tickets
    }
}

impl Retirement {
    fn announce(&self, queue: &mut Backlog) {
        if !mem::replace(&mut queue.fresh, true) {
            self.arrived.notify_one();
        }
    }
}

impl DeviceState {
    pub fn retire(&self, object: Retired) {
        if !self.process.is_current() {
            return mem::forget(object);
        }
        let mut queue = self.retirement.queue.lock();
        if let Retired::Memory(memory, _) = &object {
            queue.bytes += memory.bytes as u64;
        }
        queue.objects.push(object);
        self.retirement.announce(&mut queue);
    }

    /// Frees some of what the device has finished with: all of it, unless many streams are busy.
    pub fn collect_in_passing(&self) -> Result<()> {
        self.process.check_is_current().map(|()| self.collect(LANES_IN_PASSING))
    }

    fn collect(&self, most_lanes: usize) {
        let in_use = &mut *self.retirement.in_use.lock();
        let objects = mem::take(&mut self.retirement.queue.lock().objects);
        let mut finished = Vec::new();
        let mut lane = if most_lanes == usize::MAX { 0 } else { in_use.next_lane };
        for _ in 0..most_lanes {
            let Some(first) = in_use.first_from(lane) else { break };
            while let Some(next) = in_use.first_from(first.lane).filter(|&it| it.lane == first.lane && self.is_done(it))
            {
                let released = in_use.objects.remove(&(next.lane, next.sequence)).unwrap_or_default();
                finished.extend(released.into_iter().filter_map(|waiting| self.keep_if_used(waiting, in_use)));
            }
            lane = first.lane + 1;
        }
        in_use.next_lane = in_use.first_from(lane).map_or(0, |next| next.lane);
        // The newest first, since what the driver says of its work then answers for most of the others.
        for object in objects.into_iter().rev() {
            let other_tickets = match &object {
                Retired::Memory(_, uses) => uses.conflicts(true).collect(),
                Retired::Lane(lane) => smallvec![self.progress.tail(*lane)],
            };
            finished.extend(self.keep_if_used(Waiting { object, other_tickets }, in_use));
        }
        finished.into_iter().for_each(|object| self.free(object));
    }

    /// After a driver failure nothing is known to be done, so nothing is freed.
    fn is_done(&self, ticket: Ticket) -> bool {
        self.progress.poll(ticket) == Ok(true)
    }

    /// Returns the object if all its tickets are done.
    fn keep_if_used(&self, mut waiting: Waiting, in_use: &mut InUse) -> Option<Retired> {
        while let Some(ticket) = waiting.other_tickets.pop() {
            if !self.is_done(ticket) {
                in_use.objects.entry((ticket.lane, ticket.sequence)).or_default().push(waiting);
                return None;
            }
        }
        Some(waiting.object)
    }

    fn free(&self, object: Retired) {
        match object {
            Retired::Memory(Memory { address, bytes: 0, owner }, _) => {
                self.faults.forget_memory(address);
                let mut queue = self.retirement.queue.lock();
                queue.closures.push(owner);
                self.retirement.announce(&mut queue);
            }
            Retired::Memory(Memory { address, bytes, owner }, _) => {
                self.faults.forget_memory(address);
                drop(owner);
                self.retirement.queue.lock().bytes -= bytes as u64;
            }
            Retired::Lane(lane) => {
                self.faults.forget_lane(lane);
                self.progress.close_lane(lane);
            }
        }
    }

    /// Waits until all retired memory is freed, but for what is behind a stall.
    pub fn drain_retired(&self) -> Result<()> {
        self.collect_down_to(0)
    }

    /// Keeps a loop that allocates, enqueues and drops from running ahead until memory is gone.
    pub fn make_room(&self) -> Result<()> {
        self.collect_down_to(self.backend.memory() / 4)
    }

    pub fn collect_down_to(&self, bytes: u64) -> Result<()> {
        self.collect_in_passing()?;
        let is_over = || self.retirement.queue.lock().bytes > bytes;
        while is_over() {
            self.collect(usize::MAX);
            let obstacles = self.retirement.in_use.lock().obstacles();
            // The caller may be the one who would release a stalled stream.
            let Some(obstacle) = self.progress.first_not_stalled(&obstacles).filter(|_| is_over()) else { break };
            self.progress.wait_quietly(obstacle)?;
        }
        Ok(())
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
        start_thread("respar-collect", || self.run_collector())
    }

    fn run_collector(&self) {
        let Retirement { queue, arrived, in_use, .. } = &self.retirement;
        loop {
            let mut backlog = queue.lock();
            while !backlog.fresh {
                backlog = arrived.wait(backlog);
            }
            drop(backlog);
            let mut pause = FIRST_POLL;
            loop {
                thread::sleep(pause);
                queue.lock().fresh = false;
                self.collect(usize::MAX);
                let closures = mem::take(&mut queue.lock().closures);
                closures.into_iter().for_each(drop_quietly);
                if !in_use.lock().objects.is_empty() {
                    pause = SLOWEST_POLL.min(pause * 2);
                    continue;
                }
                let backlog = queue.lock();
                if !backlog.fresh && !arrived.wait_for(backlog, TRIM_DELAY).0.fresh {
                    break;
                }
                pause = FIRST_POLL;
            }
            if !self.trim() {
                queue.lock().fresh = true;
            }
        }
    }
}
