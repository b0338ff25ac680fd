//! NCCL, loaded at run time. RCCL has the same functions.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::{mem, ptr};

use libloading::Library;
use once_cell::sync::OnceCell;
use respar::{Device, DeviceKind, Result};
use respar_runtime::sync::Mutex;
use respar_runtime::{ensure, error, with_current_gpu};

use super::{Delivery, Message};

const UINT8: c_int = 1;
const UINT32: c_int = 3;
const SUM: c_int = 0;

/// What the ranks find each other by.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Ticket([u8; 128]);

type Pointer = *mut c_void;

macro_rules! functions {
    ($($name:ident: fn($($parameter:ty),*) -> $result:ty;)*) => {
        #[expect(non_snake_case, reason = "they are NCCL's names")]
        pub struct Functions {
            $($name: unsafe extern "C" fn($($parameter),*) -> $result,)*
        }

        impl Functions {
            unsafe fn find_in(library: &'static Library) -> Result<Self, libloading::Error> {
                // SAFETY: these are the declarations in nccl.h.
                unsafe { Ok(Self { $($name: *library.get(stringify!($name))?,)* }) }
            }
        }
    };
}

functions! {
    ncclGetErrorString: fn(c_int) -> *const c_char;
    ncclGetUniqueId: fn(*mut Ticket) -> c_int;
    ncclCommInitRank: fn(*mut Pointer, c_int, Ticket, c_int) -> c_int;
    ncclCommAbort: fn(Pointer) -> c_int;
    ncclGroupStart: fn() -> c_int;
    ncclGroupEnd: fn() -> c_int;
    ncclSend: fn(Pointer, usize, c_int, c_int, Pointer, Pointer) -> c_int;
    ncclRecv: fn(Pointer, usize, c_int, c_int, Pointer, Pointer) -> c_int;
    ncclAllReduce: fn(Pointer, Pointer, usize, c_int, c_int, Pointer, Pointer) -> c_int;
}

impl Functions {
    pub fn load(kind: DeviceKind) -> Result<&'static Self> {
        static LOADED: [OnceCell<Functions>; 2] = [const { OnceCell::new() }; 2];
        let (name, cell) =
            if kind == DeviceKind::Hip { ("librccl.so.1", &LOADED[1]) } else { ("libnccl.so.2", &LOADED[0]) };
        // SAFETY: loading runs only the library's own initializers.
        let load = || unsafe { Library::new(name).and_then(|library| Self::find_in(Box::leak(Box::new(library)))) };
        cell.get_or_try_init(load).map_err(|cause| error!(DeviceUnavailable, "cannot load {name}: {cause}"))
    }

    pub fn new_ticket(&self) -> Result<Ticket> {
        let mut ticket = Ticket([0; _]);
        // SAFETY: it writes the ticket.
        self.check(unsafe { (self.ncclGetUniqueId)(&mut ticket) }).map(|()| ticket)
    }

    fn check(&self, status: c_int) -> Result<()> {
        // SAFETY: any number has a static text.
        let text = || unsafe { CStr::from_ptr((self.ncclGetErrorString)(status)) }.to_string_lossy();
        ensure!(status == 0, Driver, "NCCL failed: {} ({status})", text());
        Ok(())
    }
}

pub struct Nccl {
    functions: &'static Functions,
    /// Its address. NCCL takes one thread at a time.
    comm: Mutex<usize>,
}

/// A communicator may be dropped on any thread, where ending it could stall a GPU. So the next one ends it.
static CLOSED: Mutex<Vec<(&Functions, usize)>> = Mutex::new(Vec::new());

impl Nccl {
    /// Blocks until every rank has called it with this ticket.
    pub fn join(
        functions: &'static Functions,
        device: &Device,
        ticket: Ticket,
        (rank, ranks): (usize, usize),
    ) -> Result<Self> {
        for (functions, comm) in mem::take(&mut *CLOSED.lock()) {
            // SAFETY: no work or graph holds it any more.
            unsafe { (functions.ncclCommAbort)(ptr::with_exposed_provenance_mut(comm)) };
        }
        let mut comm = ptr::null_mut();
        with_current_gpu(device, &mut || {
            // SAFETY: it writes the handle.
            functions.check(unsafe { (functions.ncclCommInitRank)(&mut comm, ranks as c_int, ticket, rank as c_int) })
        })?;
        Ok(Self { functions, comm: Mutex::new(comm.expose_provenance()) })
    }

    /// # Safety
    /// The stream and the addresses are this GPU's, and nothing conflicts with the exchange while it runs.
    pub unsafe fn enqueue(&self, delivery: &Delivery, stream: *mut c_void) -> Result<()> {
        let (nccl, comm, at) = (self.functions, self.comm.lock(), ptr::with_exposed_provenance_mut::<c_void>);
        // SAFETY: the caller's promise.
        unsafe {
            match *delivery {
                Delivery::Merge { from, to, words } => {
                    nccl.check((nccl.ncclAllReduce)(at(from), at(to), words, UINT32, SUM, at(*comm), stream))
                }
                Delivery::Messages { ref sends, ref receives } => {
                    nccl.check((nccl.ncclGroupStart)())?;
                    let posted =
                        [(nccl.ncclSend, sends), (nccl.ncclRecv, receives)].iter().try_for_each(|(post, messages)| {
                            messages.iter().try_for_each(|Message { rank, addresses }| {
                                nccl.check(post(
                                    at(addresses.start),
                                    addresses.len(),
                                    UINT8,
                                    *rank as c_int,
                                    at(*comm),
                                    stream,
                                ))
                            })
                        });
                    posted.and(nccl.check((nccl.ncclGroupEnd)()))
                }
            }
        }
    }
}

impl Drop for Nccl {
    fn drop(&mut self) {
        CLOSED.lock().push((self.functions, *self.comm.lock()));
    }
}
