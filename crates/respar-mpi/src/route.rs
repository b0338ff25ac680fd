//! Who sends how many items to whom, and the sending of lists and of a vector's elements that way.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use bytemuck::Pod;
use respar::fused::Term;
use respar::{Buffer, Element, Handle, Result, View};
use respar_runtime::fallible::zeroed_vec;

use crate::communicator::Communicator;
use crate::exchange::Exchange;
use crate::selection::Selection;
use crate::transport::{Delivery, Message};

/// Consecutive items of a list, and the rank that they go to or come from.
type Share = (usize, Range<usize>);

/// The shares lie end to end in each list, by rising rank, but for a gap. None is empty.
#[derive(Clone, Default)]
pub struct Route {
    pub sends: Vec<Share>,
    pub receives: Vec<Share>,
    /// Tells one announced route from another, and is the same on every rank.
    pub number: u64,
    /// Items of the list that arrives which no message fills.
    pub gap: usize,
}

/// From the number of items for each rank.
pub fn shares(counts: impl IntoIterator<Item = usize>) -> Vec<Share> {
    let ranges = counts.into_iter().scan(0, |end, count| Some(std::mem::replace(end, *end + count)..*end));
    ranges.enumerate().filter(|(_, items)| !items.is_empty()).collect()
}

impl Route {
    /// Tells each rank how many items this one has for it.
    pub fn announce(comm: &Communicator, counts: &[usize]) -> Result<Self> {
        comm.0.agreement.meet("a route to plan")?;
        let (sends, receives) = (shares(counts.iter().copied()), shares(comm.0.agreement.wire.swap(counts)));
        Ok(Self { sends, receives, number: comm.0.routes.fetch_add(1, Relaxed), gap: 0 })
    }

    /// The way for an answer to each item.
    pub fn reversed(self) -> Self {
        Self { sends: self.receives, receives: self.sends, ..self }
    }

    /// Leaves room for `gap` items between those from the lower ranks and those from the higher.
    pub fn with_gap(&self, rank: usize, gap: usize) -> Self {
        let mut route = self.clone();
        for (_, items) in route.receives.iter_mut().filter(|(from, _)| *from > rank) {
            *items = items.start + gap..items.end + gap;
        }
        Self { gap, ..route }
    }

    /// The items that are sent, and those received.
    pub fn lengths(&self) -> (usize, usize) {
        let length = |shares: &[Share]| shares.iter().map(|(_, items)| items.len()).sum::<usize>();
        (length(&self.sends), length(&self.receives) + self.gap)
    }

    /// For lists at these addresses, whose items have `size` bytes.
    fn messages(&self, size: usize, from: usize, to: usize) -> [Vec<Message>; 2] {
        [(&self.sends, from), (&self.receives, to)].map(|(shares, start)| {
            let message = |(rank, items): &Share| Message {
                rank: *rank,
                addresses: start + items.start * size..start + items.end * size,
            };
            shares.iter().map(message).collect()
        })
    }

    /// Sends a list from the host, and waits for the one that arrives.
    pub fn carry<E: Pod>(&self, comm: &Communicator, items: &[E]) -> Result<Vec<E>> {
        assert_eq!(items.len(), self.lengths().0);
        let mut arrived: Vec<E> = zeroed_vec(self.lengths().1)?;
        comm.0.agreement.meet("a list to send")?;
        let [sends, receives] =
            self.messages(size_of::<E>(), items.as_ptr().expose_provenance(), arrived.as_mut_ptr().expose_provenance());
        // SAFETY: the shares lie within the lists.
        unsafe { comm.0.agreement.wire.deliver(&sends, &receives) };
        Ok(arrived)
    }

    /// For items of `group` elements each.
    pub fn exchange<E: Element>(&self, comm: &Communicator, group: usize) -> Result<Exchange<E>> {
        let (sent, received) = self.lengths();
        let describe = |from, to| {
            let [sends, receives] = self.messages(group * size_of::<E>(), from, to);
            Delivery::Messages { sends, receives }
        };
        // SAFETY: the shares lie within the lists.
        unsafe { Exchange::new(comm, (sent * group, received * group), describe) }
    }
}

/// Sends some of a vector's elements along a route.
pub struct Transfer<E> {
    comm: Communicator,
    route_number: u64,
    picks: Selection,
    exchange: Exchange<E>,
}

impl<E: Element + Term> Transfer<E> {
    /// `picks` has the position of each item that is sent.
    pub fn new(comm: &Communicator, route: &Route, picks: &[i32]) -> Result<Self> {
        let (picks, exchange) = (Selection::new(comm.device(), picks)?, route.exchange(comm, 1)?);
        Ok(Self { comm: comm.clone(), route_number: route.number, picks, exchange })
    }

    /// Enqueues it, and beside it the work of `meanwhile`. Returns what arrives.
    pub fn run_beside(
        &self,
        h: &mut Handle,
        vector: View<'_, E>,
        meanwhile: impl FnOnce(&mut Handle) -> Result<()>,
    ) -> Result<View<'_, E>> {
        self.comm.0.agreement.note_operand(&self.route_number.to_le_bytes());
        self.picks.gather(h, vector, self.exchange.outgoing().view_mut())?;
        self.exchange.run_beside(h, meanwhile).map(|()| self.exchange.incoming())
    }

    /// What has arrived, so that its gap can be filled in.
    pub fn arrived(&self) -> Buffer<E> {
        self.exchange.share_incoming()
    }

    pub fn run(&self, h: &mut Handle, vector: View<'_, E>) -> Result<View<'_, E>> {
        self.run_beside(h, vector, |_| Ok(()))
    }
}
