//! Moves vectors between the ranks' hosts, for files. No rank holds more than its part and one window.

use std::ops::Range;

use respar::{Result, Value};
use respar_runtime::fallible::{collect, zeroed_vec};
use respar_runtime::sync::Mutex;

use crate::partition::Partition;
use crate::route::Route;
use crate::transport::Message;

/// The elements that rank 0 fetches at a time.
const WINDOW: usize = 1 << 18;
const NO_MORE: usize = usize::MAX;

impl Partition {
    /// Sends each of these entries to its row's owner, and gives those that arrive, in the order of the ranks.
    #[doc(hidden)]
    pub fn deal<T: Value>(&self, rows: &[i64], columns: &[i64], values: &[T]) -> Result<Vec<(usize, usize, T)>> {
        let comm = self.communicator();
        comm.prepare("deal", || {
            let owner = |&at: &usize| self.owner(rows[at] as usize).expect("the rows have been checked");
            let (mut order, mut counts) = (collect(0..rows.len())?, vec![0; comm.ranks()]);
            order.sort_unstable_by_key(|at| (owner(at), *at));
            order.iter().for_each(|at| counts[owner(at)] += 1);
            let route = Route::announce(comm, &counts)?;
            let places = route.carry(comm, &collect(order.iter().map(|&at| [rows[at], columns[at]]))?)?;
            let values = route.carry(comm, &collect(order.iter().map(|&at| values[at]))?)?;
            collect(places.into_iter().zip(values).map(|([row, column], value)| (row as usize, column as usize, value)))
        })
    }

    /// Calls `read` on rank 0, with a function that gives any row of any of `count` vectors. It is quick for rising rows.
    /// `own` has this rank's parts, one after another.
    #[doc(hidden)]
    pub fn read_on_first_rank<T: Value>(
        &self,
        count: usize,
        own: &[T],
        read: impl FnOnce(&(dyn Fn(usize, usize) -> T + Sync)) -> Result<()>,
    ) -> Result<()> {
        assert_eq!(own.len(), count * self.own().len());
        let (comm, len) = (self.communicator(), (WINDOW / count).clamp(1, self.total().max(1)));
        let (wire, window_at) = (&comm.0.agreement.wire, |first: usize| first..self.total().min(first + len));
        let next_request = |first: usize| wire.gather(&[first])[0];
        let send = |window: &Range<usize>| self.messages(0, (window, comm.rank()), own, self.own(), count);
        comm.prepare("read_on_first_rank", || {
            let held = Mutex::new((0..0, zeroed_vec::<T>(if comm.rank() == 0 { len * count } else { 0 })?));
            comm.0.agreement.meet("vectors to read")?;
            if comm.rank() > 0 {
                while let first @ ..NO_MORE = next_request(0) {
                    // SAFETY: the messages lie within `own`, which is only read.
                    unsafe { wire.deliver(&send(&window_at(first)), &[]) };
                }
                return Ok(());
            }
            let outcome = read(&|row, vector| {
                let (window, elements) = &mut *held.lock();
                if !window.contains(&row) {
                    *window = window_at(next_request(row));
                    let from = |rank| self.messages(rank, (window, rank), &raw mut elements[..], window.clone(), count);
                    let receives: Vec<_> = (0..comm.ranks()).flat_map(from).collect();
                    // SAFETY: the messages lie within `own` and within `elements`, which is locked.
                    unsafe { wire.deliver(&send(window), &receives) };
                }
                elements[vector * window.len() + row - window.start]
            });
            next_request(NO_MORE);
            outcome
        })
    }

    /// For the rows of a window that `owner` has, in `count` vectors that each have the rows `held`.
    fn messages<T>(
        &self,
        rank: usize,
        (window, owner): (&Range<usize>, usize),
        vectors: *const [T],
        held: Range<usize>,
        count: usize,
    ) -> Vec<Message> {
        let rows = window.start.max(self.starts()[owner])..window.end.min(self.starts()[owner + 1]);
        let address = |vector: usize, row: usize| {
            vectors.cast::<T>().expose_provenance() + (vector * held.len() + row - held.start) * size_of::<T>()
        };
        let message = |vector| Message { rank, addresses: address(vector, rows.start)..address(vector, rows.end) };
        (0..count).filter(|_| !rows.is_empty()).map(message).collect()
    }
}
