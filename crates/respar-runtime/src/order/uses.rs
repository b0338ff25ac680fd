//! Tickets, and the ones that an allocation remembers.

use smallvec::SmallVec;

use super::shortcuts::{self, Shortcut};

pub(crate) type LaneId = usize;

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

    pub fn publish(&mut self, ticket: Ticket, writes: bool) {
        let is_own = |reader: &&mut Ticket| reader.lane == ticket.lane || shortcuts::takes(Shortcut::OneReaderSlot);
        if writes {
            self.writer = Some(ticket);
            self.readers.clear();
        } else if let Some(own) = self.readers.iter_mut().find(is_own) {
            *own = ticket;
        } else {
            self.readers.push(ticket);
        }
    }
}
