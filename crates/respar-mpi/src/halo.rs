//! A rank's own indices together with the *ghosts*, which are those of other ranks that it uses.
//!
//! Local numbers keep the order of the global ones: first the ghosts below, then the rank's own, then the ghosts above.
//! So a row's entries are summed in the order in which one device would sum them.

use std::ops::Range;

use respar::foreign::steps;
use respar::fused::Term;
use respar::{Buffer, Element, Handle, Result};
use respar_runtime::ensure;
use respar_runtime::fallible::collect;

use crate::partition::Partition;
use crate::route::{Route, Transfer};

pub struct Halo {
    pub partition: Partition,
    /// They rise.
    pub ghosts: Vec<usize>,
    /// The local numbers of the rank's own indices.
    pub own: Range<usize>,
    /// From the owners to the ranks that have ghosts, and the owner's number of each item that it sends.
    pub route: Route,
    pub picks: Vec<i32>,
}

impl Halo {
    /// `used` has indices of the partition in any order, perhaps repeated, perhaps the rank's own.
    pub fn new(partition: &Partition, used: impl IntoIterator<Item = usize>) -> Result<Self> {
        let (comm, own) = (partition.communicator(), partition.own());
        let mut ghosts = collect(used.into_iter().filter(|index| !own.contains(index)))?;
        ghosts.sort_unstable();
        ghosts.dedup();
        ghosts.shrink_to_fit();
        let width = own.len() + ghosts.len();
        ensure!(width < i32::MAX as usize, Overflow, "a rank uses {width} columns, which overflows its 32-bit indices");

        let before = |index: usize| ghosts.partition_point(|&ghost| ghost < index);
        let counts: Vec<_> = partition.starts().windows(2).map(|rows| before(rows[1]) - before(rows[0])).collect();
        let requests = Route::announce(comm, &counts)?;
        let picks = collect(requests.carry(comm, &ghosts)?.into_iter().map(|index| (index - own.start) as i32))?;
        let below = before(own.start);
        Ok(Self {
            partition: partition.clone(),
            ghosts,
            own: below..below + own.len(),
            route: requests.reversed(),
            picks,
        })
    }

    /// How many local numbers there are.
    pub fn width(&self) -> usize {
        self.own.len() + self.ghosts.len()
    }

    /// The number of an index that is the rank's own or a ghost.
    pub fn local(&self, index: usize) -> usize {
        let own = self.partition.own();
        if own.contains(&index) {
            return self.own.start + (index - own.start);
        }
        self.ghosts.partition_point(|&ghost| ghost < index) + if index < own.start { 0 } else { own.len() }
    }

    pub fn global(&self, local: usize) -> usize {
        match local {
            _ if local < self.own.start => self.ghosts[local],
            _ if local < self.own.end => self.partition.own().start + (local - self.own.start),
            _ => self.ghosts[local - self.own.len()],
        }
    }

    /// What brings the ghosts' elements of a vector.
    pub fn transfer<E: Element + Term>(&self) -> Result<Transfer<E>> {
        Transfer::new(self.partition.communicator(), &self.route, &self.picks)
    }

    /// Enqueues what fills in the ghosts' elements of a vector that has one for each local number.
    pub fn fill<E: Element + Term>(&self, h: &mut Handle, transfer: &Transfer<E>, wide: &mut Buffer<E>) -> Result<()> {
        let arrived = transfer.run(h, wide.slice(self.own.clone())?)?;
        h.for_each("place the ghosts", arrived.len(), |f| {
            let is_below = f.index().lt(f.value(self.own.start as u64));
            let place = is_below.select(f.index(), f.index() + f.value(self.own.len() as u64));
            // SAFETY: each ghost has a place of its own.
            unsafe { steps::scatter(f, wide.view_mut(), place.cast::<i32>(), f.load(arrived)) }
        })
    }
}
