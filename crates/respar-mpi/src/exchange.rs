//! An exchange of bytes as a stream's work, by any transport on any device.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use respar::foreign::spanning;
use respar::{Buffer, DeviceKind, Element, Handle, PinnedBuffer, Result, View};
use respar_runtime::sync::Mutex;
use respar_runtime::{Claim, Collective, Scope};

use crate::communicator::Communicator;
use crate::transport::wire::{Requests, Wire};
use crate::transport::{Delivery, main_thread};

/// What a rank's streams have sent. It leaves out planning's own messages, and with NCCL a graph counts once, as it is
/// captured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Traffic {
    /// To single ranks.
    pub messages: u64,
    /// In those messages.
    pub message_bytes: u64,
    /// Over all ranks.
    pub reductions: u64,
    /// In those reductions.
    pub reduction_bytes: u64,
}

/// The fields of a [`Traffic`].
#[derive(Default)]
pub(crate) struct Counters([AtomicU64; 4]);

impl Counters {
    pub fn read(&self) -> Traffic {
        let [messages, message_bytes, reductions, reduction_bytes] = self.0.each_ref().map(|count| count.load(Relaxed));
        Traffic { messages, message_bytes, reductions, reduction_bytes }
    }

    fn add(&self, delivery: &Delivery) {
        let counts = match delivery {
            Delivery::Messages { sends, .. } => [sends.len(), sends.iter().map(|it| it.addresses.len()).sum(), 0, 0],
            Delivery::Merge { words, .. } => [0, 0, 1, words * size_of::<u32>()],
        };
        self.0.iter().zip(counts).for_each(|(total, count)| _ = total.fetch_add(count as u64, Relaxed));
    }
}

/// Two buffers, and what fills the second from the ranks' first. It is used only in an operation.
pub struct Exchange<E> {
    outgoing: Buffer<E>,
    incoming: Buffer<E>,
    /// Their copies, where MPI serves a GPU.
    staged: Option<Mutex<[PinnedBuffer<E>; 2]>>,
    collective: Collective,
    claims: [Claim; 3],
}

impl<E: Element> Exchange<E> {
    /// It is allowed while an operation is recorded.
    ///
    /// # Safety
    /// `describe` gets the two buffers' addresses. What it sends lies in the first, and what it receives in the second.
    pub unsafe fn new(
        comm: &Communicator,
        (sent, received): (usize, usize),
        describe: impl FnOnce(usize, usize) -> Delivery,
    ) -> Result<Self> {
        Scope::exempt(|| {
            let (device, wire, counters) = (comm.device(), &comm.0.agreement.wire, comm.0.counters.clone());
            let (outgoing, mut incoming) = (Buffer::zeros(device, sent)?, Buffer::zeros(device, received)?);
            let mut staged = match device.kind() != DeviceKind::Cpu && comm.0.nccl.is_none() {
                true => Some([PinnedBuffer::zeros(device, sent)?, PinnedBuffer::zeros(device, received)?]),
                false => None,
            };
            let (from, to) = match &mut staged {
                Some([from, to]) => (from.view(), to.view_mut()),
                None => (outgoing.view(), incoming.view_mut()),
            };
            let mut turn = wire.turn.get().expect("a communicator has one").share();
            let claims = [Claim::reading(from), Claim::writing(to), Claim::writing(turn.view_mut())];
            let delivery = describe(claims[0].address(), claims[1].address());
            let collective = match comm.0.nccl.clone() {
                Some(nccl) => Collective::on_stream(move |stream| {
                    counters.add(&delivery);
                    // SAFETY: the work has the claims.
                    unsafe { nccl.enqueue(&delivery, stream) }
                }),
                None => {
                    let (wire, requests, claims) = (wire.clone(), Mutex::default(), claims.to_vec());
                    by_mpi(comm, Arc::new(InFlight { wire, counters, delivery, requests, claims }))
                }
            };
            Ok(Self { outgoing, incoming, staged: staged.map(Mutex::new), collective, claims })
        })
    }

    /// To be written before each beginning.
    pub fn outgoing(&self) -> Buffer<E> {
        self.outgoing.share()
    }

    /// To be read after each end.
    pub fn incoming(&self) -> View<'_, E> {
        self.incoming.view()
    }

    pub fn share_incoming(&self) -> Buffer<E> {
        self.incoming.share()
    }

    /// Enqueues the exchange, and beside it the work of `meanwhile`, which uses neither buffer.
    pub fn run_beside(&self, h: &mut Handle, meanwhile: impl FnOnce(&mut Handle) -> Result<()>) -> Result<()> {
        self.staged.iter().try_for_each(|staged| h.copy(&self.outgoing, &mut staged.lock()[0]))?;
        // SAFETY: an operation is one batch, which is discarded on an error, and the claims cover the delivery.
        unsafe {
            spanning::enqueue(h, "begin an exchange", |batch| {
                batch.begin_collective(&self.collective, &self.claims);
                Ok(())
            })?;
            meanwhile(h)?;
            spanning::enqueue(h, "end an exchange", |batch| {
                batch.end_collective(&self.collective, &self.claims);
                Ok(())
            })?;
        }
        self.staged.iter().try_for_each(|staged| h.copy(&staged.lock()[1], &mut self.incoming.share()))
    }

    pub fn run(&self, h: &mut Handle) -> Result<()> {
        self.run_beside(h, |_| Ok(()))
    }
}

/// What MPI needs between an exchange's beginning and its end.
struct InFlight {
    wire: Arc<Wire>,
    counters: Arc<Counters>,
    delivery: Delivery,
    requests: Mutex<Requests>,
    claims: Vec<Claim>,
}

impl InFlight {
    fn begin(&self) {
        self.counters.add(&self.delivery);
        // SAFETY: the work has the claims.
        unsafe { self.wire.begin(&self.delivery, &mut self.requests.lock()) }
    }

    fn end(&self) {
        // SAFETY: as above.
        unsafe { self.wire.end(&self.delivery, &mut self.requests.lock()) }
    }
}

impl Drop for InFlight {
    /// A kernel's panic may have skipped the end, and then MPI still has the memory.
    fn drop(&mut self) {
        if !self.requests.lock().is_empty() {
            mem::forget(mem::take(&mut self.claims));
        }
    }
}

fn by_mpi(comm: &Communicator, state: Arc<InFlight>) -> Collective {
    let needs_main_thread = comm.0.agreement.needs_main_thread();
    let half = |half: fn(&InFlight)| {
        let state = state.clone();
        move || match (needs_main_thread, state.clone()) {
            (true, state) => main_thread::hand_over(move || half(&state)),
            (false, state) => half(&state),
        }
    };
    Collective::on_host(comm.device(), half(InFlight::begin), half(InFlight::end))
}
