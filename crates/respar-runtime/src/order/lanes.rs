//! The timeline of work that runs.
//!
//! A lane's slot is reused once its stream is dropped and its work is done. Sequence numbers run
//! on, so an old ticket stays true, and reader lists never outgrow the number of live lanes.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::shortcuts;
use crate::backend::gpu::ForeignCapture;
use crate::backend::{Command, Fence, LaneId, Queue, Ticket};
use crate::error::Result;
use crate::memory::{Access, Uses};
use crate::order::{Effect, LaneSet, Tickets, Timeline, Work};

/// A full driver queue would block a launch under the ordering lock. CUDA's holds about 1,024.
const MAX_BACKLOG: u64 = 512;
/// Gives back-pressure something to wait on, short of the whole backlog.
const FENCE_INTERVAL: u64 = 128;

pub(crate) const DEFAULT_LANE: LaneId = 0;

/// A fence with the last ticket that it covers.
#[derive(Clone)]
pub(crate) struct Checkpoint {
    pub ticket: Ticket,
    pub fence: Arc<dyn Fence>,
}

/// What the host must wait for before a stream takes more work.
pub(crate) enum Obstacle {
    /// That it is done.
    Backlog(Checkpoint),
    /// That its queue is released.
    Held(Checkpoint),
}

#[derive(Default)]
struct Lane {
    /// `None` while the slot is vacant.
    queue: Option<Arc<dyn Queue>>,
    /// Another library has the stream, and may capture or destroy it. So its tail is always fenced.
    exposed: bool,
    /// Tickets up to here belong to earlier streams in this slot.
    opened_after: u64,
    submitted: u64,
    /// The host knows that tickets up to here are done.
    completed: u64,
    /// Those past `completed`, oldest first.
    checkpoints: VecDeque<Checkpoint>,
    /// For each lane, the last of its tickets that this lane is ordered after.
    follows: FxHashMap<LaneId, u64>,
}

/// For some lanes, the sequence number of their last work of some kind, until that is known to be done.
#[derive(Default)]
struct Unfinished(BTreeMap<LaneId, u64>);

impl Unfinished {
    fn tickets(&self) -> impl Iterator<Item = Ticket> {
        self.0.iter().map(|(&lane, &sequence)| Ticket { lane, sequence })
    }

    fn mark_complete(&mut self, ticket: Ticket) {
        if self.0.get(&ticket.lane).is_some_and(|&last| last <= ticket.sequence) {
            self.0.remove(&ticket.lane);
        }
    }
}

#[derive(Default)]
pub(crate) struct Lanes {
    all: Vec<Lane>,
    vacant: BTreeSet<LaneId>,
    /// Work that may hold its lane up until the host acts.
    stalls: Unfinished,
    /// Waits on values that happen inside the device.
    inner_waits: Unfinished,
}

impl Lanes {
    pub fn new(default_queue: Arc<dyn Queue>) -> Self {
        let mut lanes = Self::default();
        lanes.open(default_queue);
        lanes
    }

    pub fn open(&mut self, queue: Arc<dyn Queue>) -> LaneId {
        let id = self.vacant.pop_first().unwrap_or_else(|| {
            self.all.push(Lane::default());
            self.all.len() - 1
        });
        let lane = &mut self.all[id];
        lane.queue = Some(queue);
        lane.exposed = false;
        lane.opened_after = lane.submitted;
        lane.follows = FxHashMap::default();
        id
    }

    /// Vacates the slot of a lane whose work is done.
    pub fn close(&mut self, lane: LaneId) -> Option<Arc<dyn Queue>> {
        self.vacant.insert(lane);
        self.all[lane].queue.take()
    }

    pub fn queue(&self, lane: LaneId) -> &Arc<dyn Queue> {
        self.all[lane].queue.as_ref().expect("a lane in use has its queue")
    }

    pub fn expose(&mut self, lane: LaneId) -> Result<()> {
        self.fence(lane).map(|()| self.all[lane].exposed = true)
    }

    pub fn is_exposed(&self, lane: LaneId) -> bool {
        self.all[lane].exposed
    }

    /// Call only on a lane that is in no capture of ours.
    pub fn foreign_capture(&self, lane: LaneId) -> Result<Option<ForeignCapture<'_>>> {
        let native = self.is_exposed(lane).then(|| self.queue(lane).native()).flatten();
        native.map_or(Ok(None), |queue| queue.foreign_capture())
    }

    pub fn is_complete(&self, ticket: Ticket) -> bool {
        ticket.sequence <= self.all[ticket.lane].completed
    }

    pub fn mark_complete(&mut self, ticket: Ticket) {
        let lane = &mut self.all[ticket.lane];
        lane.completed = lane.completed.max(ticket.sequence);
        let done = lane.checkpoints.partition_point(|c| c.ticket.sequence <= ticket.sequence);
        lane.checkpoints.drain(..done);
        self.stalls.mark_complete(ticket);
        self.inner_waits.mark_complete(ticket);
    }

    /// Work that may stall and is not known to be done: the last of each lane.
    pub fn stalls(&self) -> impl Iterator<Item = Ticket> {
        self.stalls.tickets()
    }

    /// Likewise, the waits on values inside the device.
    pub fn inner_waits(&self) -> impl Iterator<Item = Ticket> {
        self.inner_waits.tickets()
    }

    /// The earliest checkpoint that covers the ticket, or `None` if the ticket is known to be done.
    /// A capturing lane never records here: it entered its capture with a checkpoint of its tail.
    pub fn checkpoint(&mut self, ticket: Ticket) -> Result<Option<Checkpoint>> {
        if self.is_complete(ticket) {
            return Ok(None);
        }
        let recorded = &self.all[ticket.lane].checkpoints;
        match recorded.get(recorded.partition_point(|c| c.ticket.sequence < ticket.sequence)) {
            Some(found) => Ok(Some(found.clone())),
            None => self.record(ticket.lane, false).map(Some),
        }
    }

    /// A new checkpoint, with a ticket of its own.
    pub fn mark(&mut self, lane: LaneId, timed: bool) -> Result<Checkpoint> {
        self.all[lane].submitted += 1;
        self.record(lane, timed)
    }

    fn record(&mut self, lane: LaneId, timed: bool) -> Result<Checkpoint> {
        let checkpoint = Checkpoint { ticket: self.tail(lane), fence: self.queue(lane).record(timed)? };
        self.all[lane].checkpoints.push_back(checkpoint.clone());
        Ok(checkpoint)
    }

    /// Whether work that stalls may be among what the ticket stands for: its stream's work, and what that stream was
    /// ordered after.
    pub fn may_stall(&self, ticket: Ticket) -> bool {
        let (mut reached, mut frontier) = (FxHashMap::default(), vec![ticket]);
        while let Some(next) = frontier.pop() {
            let furthest = reached.entry(next.lane).or_insert(0);
            if next.sequence <= *furthest {
                continue;
            }
            *furthest = next.sequence;
            // Only a lane's last stall is known, so all its unfinished work is under suspicion.
            if self.stalls.0.contains_key(&next.lane) && !self.is_complete(next) {
                return true;
            }
            frontier.extend(self.all[next.lane].follows.iter().map(|(&lane, &sequence)| Ticket { lane, sequence }));
        }
        false
    }

    /// The work that the stream is to take will follow `tickets`.
    pub fn obstacle(&mut self, stream: &LaneSet, tickets: &[Ticket]) -> Result<Option<Obstacle>> {
        for &id in stream.lanes() {
            let lane = &self.all[id];
            if lane.submitted - lane.completed > MAX_BACKLOG {
                return Ok(self.checkpoint(Ticket { lane: id, sequence: lane.completed + 1 })?.map(Obstacle::Backlog));
            }
        }
        // Another library's work would overtake ours if this stream were held on the host too.
        for &ticket in if self.is_exposed(stream.lanes()[0]) { tickets } else { &[] } {
            if let Some(held) = self.checkpoint(ticket)?.filter(|checkpoint| checkpoint.fence.is_held()) {
                return Ok(Some(Obstacle::Held(held)));
            }
        }
        Ok(None)
    }
}

impl Timeline for Lanes {
    fn tail(&self, lane: LaneId) -> Ticket {
        Ticket { lane, sequence: self.all[lane].submitted }
    }

    unsafe fn conflicts(&mut self, accesses: &[Access]) -> Tickets {
        let mut tickets = Tickets::new();
        for access in accesses {
            let tracking = &access.region.allocation.tracking;
            tracking.outlast_host_copies();
            // SAFETY: the caller's promise, and the lanes are only reached under the ordering lock.
            unsafe { tracking.with(|uses| uses.conflicts(access.writes()).for_each(|ticket| tickets.push(ticket))) };
        }
        tickets
    }

    fn order_after(&mut self, id: LaneId, ticket: Ticket) -> Result<()> {
        let own = ticket.lane == id && ticket.sequence > self.all[id].opened_after;
        if own || ticket.sequence <= self.all[id].follows.get(&ticket.lane).copied().unwrap_or(0) {
            return Ok(());
        }
        if let Some(checkpoint) = self.checkpoint(ticket)? {
            // This wait passes a stall on, so the lane's earlier work needs a fence ahead of it.
            if self.stalls().next().is_some() {
                self.fence(id)?;
            }
            self.queue(id).wait(&checkpoint.fence)?;
            self.all[id].submitted += 1;
            if self.is_exposed(id) {
                self.fence(id)?;
            }
        }
        self.all[id].follows.insert(ticket.lane, ticket.sequence);
        Ok(())
    }

    fn fence(&mut self, lane: LaneId) -> Result<()> {
        self.checkpoint(self.tail(lane)).map(drop)
    }

    unsafe fn append(&mut self, id: LaneId, work: &Work) -> Result<()> {
        self.all[id].submitted +=
            work.commands.iter().filter(|command| !matches!(command, Command::Settle(_))).count() as u64;
        let ticket = self.tail(id);
        if work.effect == Effect::WaitsOnValue && (work.is_replay() || self.is_exposed(id)) {
            self.inner_waits.0.insert(id, ticket.sequence);
        }
        if work.effect >= Effect::CallsHost {
            self.stalls.0.insert(id, ticket.sequence);
            work.host_functions.iter().for_each(|calls| calls.expect(ticket));
        }
        let outcome = match shortcuts::postpones(self.queue(id), work, ticket) {
            true => Ok(()),
            // SAFETY: the lane follows every conflicting batch, and the ticket holds back later ones
            // and the collector. It is published on an error too: part of the batch may be running.
            false => unsafe { self.queue(id).enqueue(work.commands, ticket, &|| work.footprint()) },
        };
        for access in work.accesses {
            let publish = |uses: &mut Uses| {
                shortcuts::before_publishing(uses);
                uses.publish(ticket, access.writes());
            };
            // SAFETY: the accesses are of this device, whose lanes are only reached under its ordering lock.
            unsafe { access.region.allocation.tracking.with(publish) };
        }
        outcome?;

        let lane = &self.all[id];
        let covered = lane.checkpoints.back().map_or(lane.completed, |c| c.ticket.sequence);
        if lane.exposed || ticket.sequence - covered >= FENCE_INTERVAL {
            self.fence(id)?;
        }
        Ok(())
    }
}
