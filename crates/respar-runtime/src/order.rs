//! Orders conflicting work across streams.
//!
//! A stream is an in-order lane, and each batch gets a ticket: its lane and a sequence number. An
//! allocation remembers its last writer's ticket and one reader's ticket for each lane. A new batch
//! makes its lane wait for the tickets that it conflicts with. Fences are recorded only then.
//!
//! A lane's slot is reused once its stream is dropped and its work is done. Sequence numbers run
//! on, so an old ticket stays true, and reader lists never outgrow the number of live streams.

use std::{collections::VecDeque, sync::Arc};

use smallvec::SmallVec;

use crate::allocation::Access;
use crate::backend::{Commands, Fence, Queue};
use crate::capture::OpenCapture;
use crate::device::Shared;
use crate::{Result, error};

/// A full driver queue would block a launch under the ordering lock. CUDA's holds about 1,024.
const MAX_BACKLOG: u64 = 512;
/// Gives back-pressure something to wait on, short of the whole backlog.
const FENCE_INTERVAL: u64 = 128;

pub(crate) type LaneId = usize;
pub(crate) const DEFAULT_LANE: LaneId = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket {
    pub lane: LaneId,
    pub sequence: u64,
}

/// The batches that may still be using an allocation.
#[derive(Default)]
pub(crate) struct Uses {
    writer: Option<Ticket>,
    readers: SmallVec<[Ticket; 2]>,
}

impl Uses {
    pub fn conflicts(&self, writes: bool) -> impl Iterator<Item = Ticket> {
        let readers = if writes { &self.readers[..] } else { &[] };
        self.writer.into_iter().chain(readers.iter().copied())
    }

    fn publish(&mut self, ticket: Ticket, writes: bool) {
        if writes {
            self.writer = Some(ticket);
            self.readers.clear();
        } else if let Some(own) = self.readers.iter_mut().find(|r| r.lane == ticket.lane) {
            *own = ticket;
        } else {
            self.readers.push(ticket);
        }
    }
}

/// A fence with the last ticket that it covers.
#[derive(Clone)]
pub(crate) struct Checkpoint {
    pub ticket: Ticket,
    pub fence: Arc<dyn Fence>,
}

#[derive(Default)]
pub(crate) struct Lane {
    /// `None` while the slot is vacant.
    queue: Option<Arc<dyn Queue>>,
    /// Tickets up to here belong to earlier streams in this slot.
    opened_after: u64,
    submitted: u64,
    /// The host knows that tickets up to here are done.
    completed: u64,
    /// Those past `completed`, oldest first.
    checkpoints: VecDeque<Checkpoint>,
    /// For each lane, the last of its tickets that this lane is ordered after.
    follows: Vec<u64>,
    pub capture: Option<OpenCapture>,
}

impl Lane {
    pub fn queue(&self) -> &Arc<dyn Queue> {
        self.queue.as_ref().expect("a lane in use has its queue")
    }
}

/// The state under a device's ordering lock.
pub(crate) struct Lanes(pub Vec<Lane>);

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
        lane.opened_after = lane.submitted;
        lane.follows.clear();
        id
    }

    /// Vacates the slot of a lane whose work is done.
    pub fn close(&mut self, lane: LaneId) -> Option<Arc<dyn Queue>> {
        self.0[lane].queue.take()
    }

    pub fn tail(&self, lane: LaneId) -> Ticket {
        let sequence = self.0[lane].submitted;
        Ticket { lane, sequence }
    }

    pub fn is_complete(&self, ticket: Ticket) -> bool {
        ticket.sequence <= self.0[ticket.lane].completed
    }

    pub fn mark_complete(&mut self, ticket: Ticket) {
        let lane = &mut self.0[ticket.lane];
        lane.completed = lane.completed.max(ticket.sequence);
        lane.checkpoints.retain(|c| c.ticket.sequence > ticket.sequence);
    }

    /// The earliest checkpoint that covers the ticket, or `None` if the ticket is known to be done.
    /// A capturing lane never records here: its capture began with a checkpoint of its tail.
    pub fn checkpoint(&mut self, ticket: Ticket) -> Result<Option<Checkpoint>> {
        if self.is_complete(ticket) {
            return Ok(None);
        }
        let tail = self.tail(ticket.lane);
        let lane = &mut self.0[ticket.lane];
        let mut recorded = lane.checkpoints.iter();
        if let Some(found) = recorded.find(|c| c.ticket.sequence >= ticket.sequence) {
            return Ok(Some(found.clone()));
        }
        let fence = lane.queue().record()?;
        lane.checkpoints.push_back(Checkpoint { ticket: tail, fence });
        Ok(lane.checkpoints.back().cloned())
    }

    /// Holds the lane's later work back until the ticket is done.
    pub fn order_after(&mut self, id: LaneId, ticket: Ticket) -> Result<()> {
        let followed = self.0[id].follows.get(ticket.lane).copied().unwrap_or(0);
        let own = ticket.lane == id && ticket.sequence > self.0[id].opened_after;
        if own || ticket.sequence <= followed {
            return Ok(());
        }
        let checkpoint = self.checkpoint(ticket)?;
        let lane = &mut self.0[id];
        if let Some(checkpoint) = checkpoint {
            lane.queue().wait(&checkpoint.fence)?;
            lane.submitted += 1;
        }
        lane.follows.resize(lane.follows.len().max(ticket.lane + 1), 0);
        lane.follows[ticket.lane] = ticket.sequence;
        Ok(())
    }

    /// Whether `earlier` is among the work that `ticket` stands for: its stream's, and what that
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

    /// A checkpoint to wait on before the lane takes more work.
    fn backlog(&self, lane: LaneId) -> Option<Checkpoint> {
        let lane = &self.0[lane];
        let full = lane.submitted - lane.completed > MAX_BACKLOG;
        lane.checkpoints.front().filter(|_| full).cloned()
    }

    /// # Safety
    /// As for [`Shared::submit`].
    unsafe fn enqueue(&mut self, id: LaneId, accesses: &[Access], commands: &Commands) -> Result<()> {
        for access in accesses {
            let uses = access.region.allocation.uses.lock();
            for ticket in uses.conflicts(access.writes()) {
                self.order_after(id, ticket)?;
            }
        }
        self.0[id].submitted += commands.len() as u64;
        let ticket = self.tail(id);
        // SAFETY: the lane follows every conflicting batch, and the ticket holds back later ones
        // and the collector. It is published on an error too: part of the batch may be running.
        let outcome = unsafe { self.0[id].queue().enqueue(commands, ticket) };
        for access in accesses {
            access.region.allocation.uses.lock().publish(ticket, access.writes());
        }
        outcome?;

        let lane = &self.0[id];
        let covered = lane.checkpoints.back().map_or(lane.completed, |c| c.ticket.sequence);
        if ticket.sequence - covered >= FENCE_INTERVAL {
            self.checkpoint(ticket)?;
        }
        Ok(())
    }
}

impl Shared {
    /// Enqueues one batch, or records it if the lane is capturing.
    ///
    /// # Safety
    /// `accesses` are of this device and cover all the memory that `commands` touch.
    pub unsafe fn submit(&self, id: LaneId, name: &str, accesses: &[Access], commands: &Commands) -> Result<()> {
        loop {
            let mut lanes = self.lanes.lock();
            let ticket = lanes.tail(id);
            let Lane { queue, capture, .. } = &mut lanes.0[id];
            if let (Some(queue), Some(capture)) = (queue, capture) {
                capture.admit(name, accesses, commands)?;
                // SAFETY: nothing runs now. The graph keeps the accesses alive, and submits them
                // with each replay.
                let outcome = unsafe { queue.enqueue(commands, ticket) };
                return outcome.map_err(|e| capture.fail(error!(Capture, "{name}: {e}")));
            }
            let Some(backlog) = lanes.backlog(id) else {
                // SAFETY: the caller's promise.
                return unsafe { lanes.enqueue(id, accesses, commands) };
            };
            drop(lanes);
            self.wait_for_checkpoint(&backlog)?;
        }
    }

    pub fn wait_for_checkpoint(&self, checkpoint: &Checkpoint) -> Result<()> {
        checkpoint.fence.wait()?;
        self.lanes.lock().mark_complete(checkpoint.ticket);
        Ok(())
    }

    /// Blocks until the ticket is done, and reports a kernel that panicked on the way to it.
    pub fn wait_for(&self, ticket: Ticket) -> Result<()> {
        let checkpoint = self.lanes.lock().checkpoint(ticket)?;
        if let Some(checkpoint) = checkpoint {
            self.wait_for_checkpoint(&checkpoint)?;
        }
        self.check_panics(ticket)
    }

    /// Whether the ticket is done. Never blocks.
    pub fn poll(&self, ticket: Ticket) -> Result<bool> {
        let Some(checkpoint) = self.lanes.lock().checkpoint(ticket)? else {
            return Ok(true);
        };
        let done = checkpoint.fence.is_done()?;
        if done {
            self.lanes.lock().mark_complete(checkpoint.ticket);
        }
        Ok(done)
    }

    pub fn check_panics(&self, done: Ticket) -> Result<()> {
        let lanes = self.lanes.lock();
        let panic = self.backend.take_panic(|at| lanes.leads_to(at, done));
        panic.map_or(Ok(()), Err)
    }
}
