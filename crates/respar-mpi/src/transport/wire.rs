//! Our own duplicates of the user's MPI communicator. Any failure of MPI on them ends the job, as it does by default.

use std::ffi::{c_int, c_void};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Once, OnceLock, Weak};
use std::{mem, ptr, thread};

use bytemuck::Pod;
use mpi::environment::{self, Threading};
use mpi::ffi::{self, MPI_Comm, MPI_Request};
use respar::{Buffer, Result};
use respar_runtime::sync::Mutex;
use respar_runtime::{Scope, ensure};

use super::{Delivery, Message};

/// MPI counts in `int`, so a longer message goes in pieces.
const MOST_BYTES: usize = 1 << 30;

/// One of MPI's handles, which any thread may hold.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Raw<H>(H);

// SAFETY: MPI is called only on the threads that its level of support allows.
unsafe impl<H> Send for Raw<H> {}
// SAFETY: as above.
unsafe impl<H> Sync for Raw<H> {}

/// Messages that have been posted and not yet waited for.
#[derive(Default)]
pub struct Requests(Vec<Raw<MPI_Request>>);

pub struct Wire {
    /// For the caller's thread, and for a stream's. Their calls may overlap.
    control: Raw<MPI_Comm>,
    data: Raw<MPI_Comm>,
    pub rank: usize,
    pub ranks: usize,
    pub threading: Threading,
    /// Every exchange writes this, so all run in the order of their calls, whatever their streams.
    pub turn: OnceLock<Buffer<u8>>,
}

static OPEN: Mutex<Vec<Weak<Wire>>> = Mutex::new(Vec::new());
/// A wire may be dropped on any thread, so the next one frees its communicators.
static CLOSED: Mutex<Vec<Raw<MPI_Comm>>> = Mutex::new(Vec::new());
static IS_FINALIZED: AtomicBool = AtomicBool::new(false);

/// `MPI_Finalize` begins by deleting the attributes of `MPI_COMM_SELF`, while MPI still works.
fn outlast_exchanges_at_finalize() {
    unsafe extern "C" fn copy(
        _: MPI_Comm,
        _: c_int,
        _: *mut c_void,
        _: *mut c_void,
        _: *mut c_void,
        is_copied: *mut c_int,
    ) -> c_int {
        // SAFETY: MPI passes a flag to set.
        unsafe { *is_copied = 0 };
        0
    }
    unsafe extern "C" fn delete(_: MPI_Comm, _: c_int, _: *mut c_void, _: *mut c_void) -> c_int {
        let open = mem::take(&mut *OPEN.lock());
        open.iter().filter_map(Weak::upgrade).for_each(|wire| _ = wire.wait_for_exchanges());
        IS_FINALIZED.store(true, Ordering::SeqCst);
        0
    }
    static REGISTERED: Once = Once::new();
    // SAFETY: MPI is initialized, and the key is the one that it has just made.
    REGISTERED.call_once(|| unsafe {
        let mut key = 0;
        ffi::MPI_Comm_create_keyval(Some(copy), Some(delete), &mut key, ptr::null_mut());
        ffi::MPI_Comm_set_attr(ffi::RSMPI_COMM_SELF, key, ptr::null_mut());
    });
}

/// An error that no other rank can be told of.
pub fn check_may_call_mpi() -> Result<()> {
    let is_running = environment::is_initialized() && !environment::is_finalized();
    ensure!(is_running, InvalidArgument, "MPI is not running: it has not been initialized, or has been finalized");
    let mut is_main = 0;
    // SAFETY: any thread may ask.
    unsafe { ffi::MPI_Is_thread_main(&mut is_main) };
    ensure!(
        is_main != 0 || environment::threading_support() >= Threading::Serialized,
        Unsupported,
        "MPI was initialized for its main thread alone, and this is another; ask for MPI_THREAD_MULTIPLE"
    );
    Ok(())
}

impl Wire {
    /// # Safety
    /// `given` is a live communicator, and this thread [may call MPI](check_may_call_mpi).
    pub unsafe fn new(given: MPI_Comm) -> Result<Arc<Self>> {
        // SAFETY: the caller's promise, and the results are integers and handles.
        let wire = unsafe {
            ensure!(given != ffi::RSMPI_COMM_NULL, InvalidArgument, "the communicator is MPI_COMM_NULL");
            let (mut joins_two_groups, mut rank, mut ranks) = (0, 0, 0);
            ffi::MPI_Comm_test_inter(given, &mut joins_two_groups);
            ensure!(joins_two_groups == 0, InvalidArgument, "the communicator is between two groups; merge them first");
            for Raw(mut closed) in mem::take(&mut *CLOSED.lock()) {
                ffi::MPI_Comm_free(&mut closed);
            }
            let [control, data] = [(); 2].map(|()| {
                let mut own = ffi::RSMPI_COMM_NULL;
                ffi::MPI_Comm_dup(given, &mut own);
                ffi::MPI_Comm_set_errhandler(own, ffi::RSMPI_ERRORS_ARE_FATAL);
                Raw(own)
            });
            ffi::MPI_Comm_rank(control.0, &mut rank);
            ffi::MPI_Comm_size(control.0, &mut ranks);
            let threading = environment::threading_support();
            Arc::new(Self {
                control,
                data,
                rank: rank as usize,
                ranks: ranks as usize,
                threading,
                turn: OnceLock::new(),
            })
        };
        outlast_exchanges_at_finalize();
        let mut open = OPEN.lock();
        open.retain(|wire| wire.strong_count() > 0);
        open.push(Arc::downgrade(&wire));
        Ok(wire)
    }

    /// This rank's number among those on its machine, and how many they are.
    pub fn place_on_machine(&self) -> (usize, usize) {
        // SAFETY: the results are a handle and integers.
        unsafe {
            let (mut machine, mut rank, mut ranks) = (ffi::RSMPI_COMM_NULL, 0, 0);
            ffi::MPI_Comm_split_type(
                self.control.0,
                ffi::RSMPI_COMM_TYPE_SHARED,
                0,
                ffi::RSMPI_INFO_NULL,
                &mut machine,
            );
            ffi::MPI_Comm_rank(machine, &mut rank);
            ffi::MPI_Comm_size(machine, &mut ranks);
            ffi::MPI_Comm_free(&mut machine);
            (rank as usize, ranks as usize)
        }
    }

    /// Waits for those that have been enqueued, on any stream. It is allowed during a capture.
    pub fn wait_for_exchanges(&self) -> Result<()> {
        self.turn.get().map_or(Ok(()), |turn| Scope::exempt(|| turn.share().into_vec().map(drop)))
    }

    /// Every rank's items, in the order of the ranks. All give as many.
    pub fn gather<E: Pod>(&self, own: &[E]) -> Vec<E> {
        let (mut all, bytes) = (vec![E::zeroed(); own.len() * self.ranks], size_of_val(own) as c_int);
        // SAFETY: there is room for each rank's bytes, and both arrays outlive the request.
        unsafe {
            let (byte, mut request) = (ffi::RSMPI_UINT8_T, ffi::RSMPI_REQUEST_NULL);
            let (from, to) = (own.as_ptr().cast(), all.as_mut_ptr().cast());
            ffi::MPI_Iallgather(from, bytes, byte, to, bytes, byte, self.control.0, &mut request);
            Requests(vec![Raw(request)]).wait_politely();
        }
        all
    }

    /// What each rank has for this one, from what this one has for each.
    pub fn swap(&self, for_each_rank: &[usize]) -> Vec<usize> {
        assert_eq!(for_each_rank.len(), self.ranks);
        let (mut from_each_rank, bytes) = (vec![0usize; self.ranks], size_of::<usize>() as c_int);
        // SAFETY: both arrays have an item for each rank.
        unsafe {
            let (from, to, byte) =
                (for_each_rank.as_ptr().cast(), from_each_rank.as_mut_ptr().cast(), ffi::RSMPI_UINT8_T);
            ffi::MPI_Alltoall(from, bytes, byte, to, bytes, byte, self.control.0);
        }
        from_each_rank
    }

    /// One rank's bytes. Those that the others give are ignored.
    pub fn broadcast(&self, root: usize, own: &[u8]) -> Vec<u8> {
        let mut bytes = own.to_vec();
        bytes.resize(self.gather(&[own.len()])[root].min(MOST_BYTES), 0);
        // SAFETY: the count is the array's.
        unsafe {
            ffi::MPI_Bcast(
                bytes.as_mut_ptr().cast(),
                bytes.len() as c_int,
                ffi::RSMPI_UINT8_T,
                root as c_int,
                self.control.0,
            )
        };
        bytes
    }

    /// Sends and receives on the caller's thread, and waits.
    ///
    /// # Safety
    /// The addresses are of the host's memory, and nothing else uses those that receive.
    pub unsafe fn deliver(&self, sends: &[Message], receives: &[Message]) {
        let mut requests = Requests::default();
        // SAFETY: the caller's promise.
        unsafe { requests.post(self.control, sends, receives) };
        requests.wait_politely();
    }

    /// The first half of a stream's exchange.
    ///
    /// # Safety
    /// As for `deliver`, until [`end`](Self::end) has returned.
    pub unsafe fn begin(&self, delivery: &Delivery, requests: &mut Requests) {
        assert!(!IS_FINALIZED.load(Ordering::SeqCst), "a graph that exchanges with other ranks ran after MPI_Finalize");
        if let Delivery::Messages { sends, receives } = delivery {
            // SAFETY: the caller's promise.
            unsafe { requests.post(self.data, sends, receives) };
        }
    }

    /// # Safety
    /// As for `begin`.
    pub unsafe fn end(&self, delivery: &Delivery, Requests(requests): &mut Requests) {
        if IS_FINALIZED.load(Ordering::SeqCst) {
            return;
        }
        // SAFETY: the caller's promise.
        unsafe {
            match *delivery {
                Delivery::Messages { .. } => {
                    ffi::MPI_Waitall(requests.len() as c_int, requests.as_mut_ptr().cast(), ffi::RSMPI_STATUSES_IGNORE)
                }
                Delivery::Merge { from, to, words } => {
                    let (from, to) = (ptr::with_exposed_provenance(from), ptr::with_exposed_provenance_mut(to));
                    ffi::MPI_Allreduce(from, to, words as c_int, ffi::RSMPI_UINT32_T, ffi::RSMPI_SUM, self.data.0)
                }
            }
        };
        requests.clear();
    }
}

impl Drop for Wire {
    fn drop(&mut self) {
        CLOSED.lock().extend([self.control, self.data]);
    }
}

impl Requests {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Messages between two ranks arrive in order, so one tag serves all.
    unsafe fn post(&mut self, Raw(comm): Raw<MPI_Comm>, sends: &[Message], receives: &[Message]) {
        for (messages, is_sent) in [(receives, false), (sends, true)] {
            for Message { rank, addresses } in messages {
                for start in addresses.clone().step_by(MOST_BYTES) {
                    let (bytes, rank) = (MOST_BYTES.min(addresses.end - start) as c_int, *rank as c_int);
                    // SAFETY: the caller vouches for the memory.
                    unsafe {
                        let (start, byte) = (ptr::with_exposed_provenance_mut(start), ffi::RSMPI_UINT8_T);
                        let request = &mut self.0.push_mut(Raw(ffi::RSMPI_REQUEST_NULL)).0;
                        match is_sent {
                            true => ffi::MPI_Isend(start, bytes, byte, rank, 0, comm, request),
                            false => ffi::MPI_Irecv(start, bytes, byte, rank, 0, comm, request),
                        };
                    }
                }
            }
        }
    }

    /// A rank often has one core, which its stream's thread may need while this one waits.
    fn wait_politely(mut self) {
        let (count, mut is_done) = (self.0.len() as c_int, 0);
        loop {
            // SAFETY: the requests are live.
            unsafe { ffi::MPI_Testall(count, self.0.as_mut_ptr().cast(), &mut is_done, ffi::RSMPI_STATUSES_IGNORE) };
            if is_done != 0 {
                return;
            }
            thread::yield_now();
        }
    }
}
