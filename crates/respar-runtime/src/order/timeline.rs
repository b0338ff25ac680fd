//! Where a batch goes among its stream's lanes, the same way whether it runs or is recorded.

use std::sync::Arc;

use smallvec::SmallVec;

use crate::backend::{Command, Commands, Footprint, LaneId, Overwrite, PendingCalls, Ticket, Touch};
use crate::ensure;
use crate::error::{Call, Result};
use crate::memory::{Access, Role};
use crate::order::{Cluster, LaneSet};

pub(crate) type Tickets = SmallVec<[Ticket; 8]>;

/// What work does beyond its accesses. Each level includes the one before.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    #[default]
    None,
    /// Something untracked, so it keeps its place even in an out-of-order stream.
    External,
    /// It may hold its lane up until the host acts.
    CallsHost,
    WaitsOnValue,
}

/// A batch, or a graph's replay.
pub(crate) struct Work<'a> {
    pub call: Call,
    pub accesses: &'a [Access],
    pub commands: &'a Commands,
    pub effect: Effect,
    /// If not, a capturing stream refuses it, as it does a replay.
    pub is_capturable: bool,
    /// The host functions among the commands, once for each call.
    pub host_functions: &'a [Arc<PendingCalls>],
    /// What is inside it, for a graph's picture.
    pub bodies: &'a [Cluster],
    pub overwrites: &'a [Overwrite],
    /// Whether it is made of batches, as a graph or a body is, which have footprints of their own.
    pub has_batches: bool,
}

impl<'a> Work<'a> {
    /// Work that does nothing beyond its accesses.
    pub fn new(call: Call, accesses: &'a [Access], commands: &'a Commands) -> Self {
        Self {
            call,
            accesses,
            commands,
            effect: Effect::None,
            is_capturable: true,
            host_functions: &[],
            bodies: &[],
            overwrites: &[],
            has_batches: false,
        }
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.commands[..], [Command::Replay(_)])
    }

    pub fn footprint(&self) -> Footprint {
        let touch = |access: &Access| match access.role {
            Role::Input if !self.has_batches => Some(Touch::Reads),
            Role::Output if !self.has_batches => Some(Touch::Writes),
            // A fault that ends a loop leaves all its outputs unfinished. None ends a replay.
            Role::Output if !self.is_replay() => Some(Touch::WritesInside),
            _ => None,
        };
        let data = self.accesses.iter().filter(|access| !access.region.addresses.is_empty());
        let touches = data.filter_map(|access| touch(access).map(|touch| (access.region.extent(), touch))).collect();
        Footprint { touches, overwrites: self.overwrites.into() }
    }

    pub fn check_capturable(&self) -> Result<()> {
        ensure!(self.is_capturable && !self.is_replay(), Capture, "{} was called on a capturing stream", self.call);
        Ok(())
    }
}

pub(crate) trait Timeline {
    fn tail(&self, lane: LaneId) -> Ticket;

    /// The earlier work that must be done before these accesses.
    ///
    /// # Safety
    /// They are of this device.
    unsafe fn conflicts(&mut self, accesses: &[Access]) -> Tickets;

    /// Holds the lane's later work back until the ticket is done.
    fn order_after(&mut self, lane: LaneId, ticket: Ticket) -> Result<()>;

    /// Records a fence now, since one recorded on demand would cover the lane's later work too.
    fn fence(&mut self, lane: LaneId) -> Result<()>;

    /// Adds the commands to the lane, and publishes their ticket.
    ///
    /// # Safety
    /// The lane follows every conflict, and the accesses are of this device and cover all that the commands touch.
    unsafe fn append(&mut self, lane: LaneId, work: &Work) -> Result<()>;

    /// Makes the stream's first lane follow its others.
    fn gather(&mut self, stream: &LaneSet) -> Result<()> {
        let lanes = stream.lanes();
        lanes[1..].iter().try_for_each(|&other| self.order_after(lanes[0], self.tail(other)))
    }

    /// Makes all the stream's lanes follow the ticket.
    fn hold_back(&mut self, stream: &LaneSet, ticket: Ticket) -> Result<()> {
        stream.lanes().iter().try_for_each(|&lane| self.order_after(lane, ticket))
    }

    /// # Safety
    /// The accesses are of this device, and cover all that the commands touch.
    unsafe fn place(&mut self, stream: &LaneSet, work: &Work) -> Result<()> {
        // SAFETY: the caller's promise.
        let (lanes, conflicts) = (stream.lanes(), unsafe { self.conflicts(work.accesses) });
        let lane = if lanes.len() == 1 || work.effect > Effect::None {
            self.gather(stream)?;
            lanes[0]
        } else {
            let must_follow = |&lane: &LaneId| conflicts.contains(&self.tail(lane));
            lanes.iter().copied().find(must_follow).unwrap_or_else(|| stream.next_lane())
        };
        conflicts.into_iter().try_for_each(|ticket| self.order_after(lane, ticket))?;
        if work.effect >= Effect::CallsHost {
            self.fence(lane)?;
        }
        // SAFETY: the lane now follows every conflict; the rest is the caller's promise.
        unsafe { self.append(lane, work) }?;
        if lanes.len() > 1 || work.effect >= Effect::CallsHost {
            self.fence(lane)?;
        }
        if work.effect > Effect::None {
            self.hold_back(stream, self.tail(lane))?;
        }
        Ok(())
    }
}
