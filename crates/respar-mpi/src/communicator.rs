//! A group of ranks with their devices, and the two forms that a collective call takes: planning, and an operation.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use mpi::ffi::MPI_Comm;
use respar::foreign::{self, spanning};
use respar::{Buffer, Device, GraphTest, Handle, Result};
use respar_runtime::{Scope, ensure};

use crate::agreement::Agreement;
use crate::exchange::{Counters, Traffic};
use crate::reduction::Plans;
use crate::transport::Transport;
use crate::transport::choice::{connect, wanted_transport};
use crate::transport::nccl::Nccl;
use crate::transport::wire::{Wire, check_may_call_mpi};

/// The ranks of an MPI communicator, each with a device of one kind. Clones are the same communicator.
///
/// It has its own duplicate of MPI's, so its messages never meet yours. respar never initializes or finalizes MPI.
/// `MPI_Finalize` waits for the work that is still enqueued.
///
/// With `MPI_THREAD_MULTIPLE`, operations return once every rank has enqueued them. With any lower level of support they
/// wait for their work, and cannot be captured.
#[derive(Clone)]
pub struct Communicator(pub(crate) Arc<Shared>);

pub(crate) struct Shared {
    pub agreement: Agreement,
    pub nccl: Option<Arc<Nccl>>,
    pub counters: Arc<Counters>,
    pub reductions: Plans,
    /// How many have been announced.
    pub routes: AtomicU64,
    device: Device,
    is_recording: AtomicBool,
}

impl Communicator {
    /// Gives each rank the device that `RESPAR_DEVICE` names, else a GPU, else the CPU. A machine's ranks take its GPUs in
    /// turn, unless the name has an index, and share its cores, unless `RESPAR_THREADS` is set.
    pub fn new(ranks: &impl mpi::traits::Communicator) -> Result<Self> {
        // SAFETY: the communicator is borrowed.
        unsafe { Self::from_raw(ranks.as_raw(), None, &Ok) }
    }

    /// With this device for this rank.
    pub fn with_device(ranks: &impl mpi::traits::Communicator, device: &Device) -> Result<Self> {
        // SAFETY: the communicator is borrowed.
        unsafe { Self::open(ranks.as_raw(), &|_| Ok(device.clone())) }
    }

    /// From the integer that Fortran has for a communicator, which `MPI_Comm_c2f` gives. It suits any version of the
    /// `mpi` crate. With no `device`, it chooses as [`new`](Self::new) does, where `name` stands for `RESPAR_DEVICE`.
    ///
    /// # Safety
    /// The communicator is live, or null.
    pub unsafe fn from_fortran(ranks: i32, name: Option<&str>, device: Option<&Device>) -> Result<Self> {
        check_may_call_mpi()?;
        let choose = |place| device.cloned().map_or_else(|| crate::device::choose(name, place), Ok);
        // SAFETY: the caller's promise, and MPI is running.
        unsafe { Self::open(mpi::ffi::RSMPI_Comm_f2c(ranks), &choose) }
    }

    /// As `new`, where `name` takes the place of `RESPAR_DEVICE`, and `adjust` has the last word.
    ///
    /// # Safety
    /// The communicator is live, or null.
    #[doc(hidden)]
    pub unsafe fn from_raw(
        ranks: MPI_Comm,
        name: Option<&str>,
        adjust: &dyn Fn(Device) -> Result<Device>,
    ) -> Result<Self> {
        // SAFETY: the caller's promise.
        unsafe { Self::open(ranks, &|place| crate::device::choose(name, place).and_then(adjust)) }
    }

    unsafe fn open(ranks: MPI_Comm, choose: &dyn Fn((usize, usize)) -> Result<Device>) -> Result<Self> {
        check_may_call_mpi()?;
        // SAFETY: the caller's promise.
        let agreement = Agreement::new(unsafe { Wire::new(ranks) }?);
        let place = agreement.wire.place_on_machine();
        let (device, nccl) = agreement
            .call(|| {
                let (device, wanted) = (choose(place)?, wanted_transport()?);
                let turn = Buffer::zeros(&device, 1)?;
                agreement.wire.turn.get_or_init(|| turn);
                let transport = wanted.map_or("any transport".into(), |transport| transport.to_string());
                agreement.meet(&format!(
                    "a {} device and {transport}, with {:?} threading",
                    device.kind(),
                    agreement.wire.threading
                ))?;
                Ok((device, wanted))
            })
            .and_then(|(device, wanted)| connect(&agreement, &device, wanted).map(|nccl| (device, nccl)))?;
        let (counters, reductions, routes, is_recording) = Default::default();
        Ok(Self(Arc::new(Shared { agreement, nccl, counters, reductions, routes, device, is_recording })))
    }

    /// This process's number, from zero.
    pub fn rank(&self) -> usize {
        self.0.agreement.wire.rank
    }

    /// How many there are.
    pub fn ranks(&self) -> usize {
        self.0.agreement.wire.ranks
    }

    /// This rank's.
    pub fn device(&self) -> &Device {
        &self.0.device
    }

    /// On GPUs it is NCCL, if every rank can load that and has a GPU of its own. `RESPAR_TRANSPORT` can ask for `nccl` or `mpi`.
    pub fn transport(&self) -> Transport {
        if self.0.nccl.is_some() { Transport::Nccl } else { Transport::Mpi }
    }

    /// What this rank's streams have sent so far.
    pub fn traffic(&self) -> Traffic {
        self.0.counters.read()
    }

    /// Makes the outcome of a call that is not collective into one that is. If any rank gives an error, every rank gets
    /// that of the first to do so.
    pub fn agree<R>(&self, outcome: Result<R>) -> Result<R> {
        self.0.agreement.call(|| outcome.and_then(|value| self.0.agreement.meet("a call of agree").map(|()| value)))
    }

    /// Runs collective calls, with a rank's own steps before and between them, up to the first error. One that the other
    /// ranks have not heard of reaches them in the call that they are in.
    #[doc(hidden)]
    pub fn together<R>(&self, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let is_settled = &self.0.agreement.is_error_settled;
        is_settled.store(false, Ordering::Relaxed);
        work().or_else(|error| if is_settled.load(Ordering::Relaxed) { Err(error) } else { self.agree(Err(error)) })
    }

    /// A number from each rank.
    #[doc(hidden)]
    pub fn gather(&self, own: usize) -> Result<Vec<usize>> {
        self.0.agreement.call(|| self.0.agreement.gather("a number to gather", own))
    }

    /// An error unless every rank has the same description of something.
    #[doc(hidden)]
    pub fn check_same(&self, description: &str) -> Result<()> {
        self.0.agreement.call(|| self.0.agreement.meet(description))
    }

    /// Runs calls that may block, on a handle that is not graph-tested.
    #[track_caller]
    pub(crate) fn plan<R>(
        &self,
        h: &Handle,
        call: &'static str,
        work: impl FnOnce(&mut Handle) -> Result<R>,
    ) -> Result<R> {
        self.prepare(call, || self.check_handle(call, h).and_then(|()| work(&mut spanning::untested(h))))
    }

    /// As `plan`, for what needs no handle.
    #[track_caller]
    pub(crate) fn prepare<R>(&self, call: &'static str, work: impl FnOnce() -> Result<R>) -> Result<R> {
        let (agreement, may_block) = (&self.0.agreement, Scope::check_may_block(call));
        agreement.call(|| {
            may_block?;
            agreement.meet(&format!("a call of {call}"))?;
            let made = work()?;
            agreement.meet(&format!("the end of {call}")).map(|()| made)
        })
    }

    /// Enqueues what `record` does as one operation, once every rank has recorded its own. Only there may an exchange be.
    #[track_caller]
    pub(crate) fn operate(
        &self,
        h: &mut Handle,
        call: &'static str,
        record: impl FnOnce(&mut Handle) -> Result<()>,
    ) -> Result<()> {
        let mut record = Some(record);
        self.operate_erased(h, call, &mut |h| record.take().map_or(Ok(()), |record| record(h)))
    }

    #[track_caller]
    fn operate_erased(
        &self,
        h: &mut Handle,
        call: &'static str,
        record: &mut dyn FnMut(&mut Handle) -> Result<()>,
    ) -> Result<()> {
        let Shared { agreement, is_recording, .. } = &*self.0;
        if is_recording.load(Ordering::Relaxed) {
            return record(h);
        }
        let is_outermost = !agreement.is_in_a_call();
        agreement.call(|| {
            self.check_handle(call, h)?;
            if self.ranks() == 1 {
                return record(h);
            }
            let (is_joined, mode, mut has_agreed) = (foreign::is_recording(h)?, h.graph_test_mode(), false);
            ensure!(
                !(is_joined && agreement.needs_main_thread()),
                Unsupported,
                "{call}: in a capture, a loop or a graph test's bracket, MPI must have been initialized with MPI_THREAD_MULTIPLE"
            );
            let outcome = spanning::as_one_operation(h, call, &mut |h| {
                let is_captured = spanning::ends_up_in_a_graph(h)?;
                if is_captured && self.0.nccl.is_some() {
                    // A thread may still be giving NCCL earlier work, and every rank must give it all in one order.
                    agreement.wire.wait_for_exchanges()?;
                }
                with_flag(is_recording, || record(h))?;
                let place = if is_captured { " in a graph" } else { "" };
                agreement.meet(&format!("a call of {call}{place}, with graph testing {mode:?}")).map(|()| has_agreed = true)
            });
            let outcome = outcome.and_then(|()| if agreement.needs_main_thread() { h.stream().synchronize() } else { Ok(()) });
            match &outcome {
                Ok(()) if mode != GraphTest::Off => return agreement.meet(&format!("the end of {call}")),
                Err(error) if has_agreed && is_outermost && mode == GraphTest::Off => agreement.keep_to_itself(error),
                _ => {}
            }
            outcome
        })
    }

    fn check_handle(&self, call: &str, h: &Handle) -> Result<()> {
        let (own, other) = (self.device(), h.device());
        ensure!(own == other, WrongDevice, "{call}: the communicator belongs to {own:?}, but the handle to {other:?}");
        Ok(())
    }
}

/// Sets a flag while `work` runs.
fn with_flag<R>(flag: &AtomicBool, work: impl FnOnce() -> R) -> R {
    struct Clear<'a>(&'a AtomicBool);
    impl Drop for Clear<'_> {
        fn drop(&mut self) {
            self.0.store(false, Ordering::Relaxed);
        }
    }
    flag.store(true, Ordering::Relaxed);
    let _clear = Clear(flag);
    work()
}

impl PartialEq for Communicator {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Communicator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Communicator(rank {} of {} on {}, by {})",
            self.rank(),
            self.ranks(),
            self.device(),
            self.transport()
        )
    }
}
