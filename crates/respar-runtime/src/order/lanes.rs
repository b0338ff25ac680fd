//! The timeline of work that runs.
//!
//! A lane's slot is reused once its stream is dropped and its work is done. Sequence numbers run
//! on, so an old ticket stays true, and reader lists never outgrow the number of live lanes.

use std::{collections::VecDeque, sync::Arc};

use super::shortcuts;
use crate::backend::gpu::ForeignCapture;
use crate::backend::{Fence, LaneId, Queue, Ticket};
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
    follows: Vec<u64>,
    /// The last work that may hold the lane up until the host acts.
    last_stall: u64,
    /// The last wait on a value that happens inside the device.
    last_inner_wait: u64,
}

pub(crate) struct Lanes(Vec<Lane>);

impl Lanes {
    pub fn new(default_queue: Arc<dyn Queue>) -> Self {
        let mut lanes = Self(Vec::new());
        lanes.open(default_queue);
        lanes
    }

    pub fn open(&mut self, queue: Arc<dyn Queue>) -> LaneId {
        let vacant = self.0.iter().position(|lane| lane.queue.is_none());
        let id = vacant.unwrap_or_else(|| {
            self.0.push(Lane::default());
            self.0.len() - 1
        });
        let lane = &mut self.0[id];
        lane.queue = Some(queue);
        lane.exposed = false;
        lane.opened_after = lane.submitted;
        lane.follows.clear();
        id
    }

    /// Vacates the slot of a lane whose work is done.
    pub fn close(&mut self, lane: LaneId) -> Option<Arc<dyn Queue>> {
        self.0[lane].queue.take()
    }

    pub fn queue(&self, lane: LaneId) -> &Arc<dyn Queue> {
        self.0[lane].queue.as_ref().expect("a lane in use has its queue")
    }

    pub fn expose(&mut self, lane: LaneId) -> Result<()> {
        self.fence(lane).map(|()| self.0[lane].exposed = true)
    }

    pub fn is_exposed(&self, lane: LaneId) -> bool {
        self.0[lane].exposed
    }

    /// Call only on a lane that is in no capture of ours.
    pub fn foreign_capture(&self, lane: LaneId) -> Result<Option<ForeignCapture<'_>>> {
        let native = self.is_exposed(lane).then(|| self.queue(lane).native()).flatten();
        native.map_or(Ok(None), |queue| queue.foreign_capture())
    }

    pub fn is_complete(&self, ticket: Ticket) -> bool {
        ticket.sequence <= self.0[ticket.lane].completed
    }

    pub fn mark_complete(&mut self, ticket: Ticket) {
        let lane = &mut self.0[ticket.lane];
        lane.completed = lane.completed.max(ticket.sequence);
        let done = lane.checkpoints.partition_point(|c| c.ticket.sequence <= ticket.sequence);
        lane.checkpoints.drain(..done);
    }

    /// Work that may stall and is not known to be done: the last of each lane.
    pub fn stalls(&self) -> impl Iterator<Item = Ticket> {
        let last = self.0.iter().enumerate().map(|(id, lane)| Ticket { lane: id, sequence: lane.last_stall });
        last.filter(|&ticket| !self.is_complete(ticket))
    }

    /// Likewise, the waits on values inside the device.
    pub fn inner_waits(&self) -> impl Iterator<Item = Ticket> {
        let last = self.0.iter().enumerate().map(|(id, lane)| Ticket { lane: id, sequence: lane.last_inner_wait });
        last.filter(|&ticket| !self.is_complete(ticket))
    }

    /// The earliest checkpoint that covers the ticket, or `None` if the ticket is known to be done.
    /// A capturing lane never records here: it entered its capture with a checkpoint of its tail.
    pub fn checkpoint(&mut self, ticket: Ticket) -> Result<Option<Checkpoint>> {
        if self.is_complete(ticket) {
            return Ok(None);
        }
        let recorded = &self.0[ticket.lane].checkpoints;
        match recorded.get(recorded.partition_point(|c| c.ticket.sequence < ticket.sequence)) {
            Some(found) => Ok(Some(found.clone())),
            None => self.record(ticket.lane, false).map(Some),
        }
    }

    /// A new checkpoint, with a ticket of its own.
    pub fn mark(&mut self, lane: LaneId, timed: bool) -> Result<Checkpoint> {
        self.0[lane].submitted += 1;
        self.record(lane, timed)
    }

    fn record(&mut self, lane: LaneId, timed: bool) -> Result<Checkpoint> {
        let checkpoint = Checkpoint { ticket: self.tail(lane), fence: self.queue(lane).record(timed)? };
        self.0[lane].checkpoints.push_back(checkpoint.clone());
        Ok(checkpoint)
    }

    /// Whether `earlier` may be among the work that `ticket` stands for: its stream's, and what that
    /// stream was ordered after.
    fn leads_to(&self, earlier: Ticket, ticket: Ticket) -> bool {
        let mut reached = vec![0; self.0.len()];
        let mut frontier = vec![ticket];
        while let Some(next) = frontier.pop() {
            if next.sequence <= reached[next.lane] {
                continue;
            }
            reached[next.lane] = next.sequence;
            let lane = &self.0[next.lane];
            let current = |sequence| sequence > lane.opened_after;
            if earlier.lane == next.lane
                && earlier.sequence <= next.sequence
                && current(earlier.sequence) == current(next.sequence)
            {
                return true;
            }
            let follows = lane.follows.iter().enumerate();
            frontier.extend(follows.map(|(lane, &sequence)| Ticket { lane, sequence }));
        }
        false
    }

    /// Whether the ticket may be behind work that stalls.
    pub fn may_stall(&self, ticket: Ticket) -> bool {
        // Only a lane's last stall is known, so all its unfinished work is under suspicion.
        let first_unfinished = |lane: LaneId| Ticket { lane, sequence: self.0[lane].completed + 1 };
        self.stalls().any(|stall| self.leads_to(first_unfinished(stall.lane), ticket))
    }

    /// The work that the stream is to take will follow `tickets`.
    pub fn obstacle(&mut self, stream: &LaneSet, tickets: &[Ticket]) -> Result<Option<Obstacle>> {
        for &id in stream.lanes() {
            let lane = &self.0[id];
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
        Ticket { lane, sequence: self.0[lane].submitted }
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
        let followed = self.0[id].follows.get(ticket.lane).copied().unwrap_or(0);
        let own = ticket.lane == id && ticket.sequence > self.0[id].opened_after;
        if own || ticket.sequence <= followed {
            return Ok(());
        }
        if let Some(checkpoint) = self.checkpoint(ticket)? {
            // This wait passes a stall on, so the lane's earlier work needs a fence ahead of it.
            if self.stalls().next().is_some() {
                self.fence(id)?;
            }
            self.queue(id).wait(&checkpoint.fence)?;
            self.0[id].submitted += 1;
            if self.is_exposed(id) {
                self.fence(id)?;
            }
        }
        let follows = &mut self.0[id].follows;
        follows.resize(follows.len().max(ticket.lane + 1), 0);
        follows[ticket.lane] = ticket.sequence;
        Ok(())
    }

    fn fence(&mut self, lane: LaneId) -> Result<()> {
        self.checkpoint(self.tail(lane)).map(drop)
    }

    unsafe fn append(&mut self, id: LaneId, work: &Work) -> Result<()> {
        self.0[id].submitted += work.commands.len() as u64;
        let ticket = self.tail(id);
        if work.effect == Effect::WaitsOnValue && (work.is_replay() || self.is_exposed(id)) {
            self.0[id].last_inner_wait = ticket.sequence;
        }
        if work.effect >= Effect::CallsHost {
            self.0[id].last_stall = ticket.sequence;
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

        let lane = &self.0[id];
        let covered = lane.checkpoints.back().map_or(lane.completed, |c| c.ticket.sequence);
        if lane.exposed || ticket.sequence - covered >= FENCE_INTERVAL {
            self.fence(id)?;
        }
        Ok(())
    }
}
