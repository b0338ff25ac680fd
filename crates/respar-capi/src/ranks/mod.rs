//! Matrices and solvers that span MPI's ranks: the communicator, and its reductions.

mod matrix;
mod solver;

use std::ffi::{c_int, c_void};

use respar::{Result, Value};
use respar_dynamic::ranks::{self, Communicator};
use respar_dynamic::{Array, Typed, with_value};

use crate::call::{Call, call};
use crate::descriptors::{READ, resparConstDnVecDescr_t};
use crate::handle::resparHandle_t;
use crate::pointers::{count, create, not_null, required, store, take};
use crate::status::{guard, resparStatus_t};

pub struct resparMpiComm(Communicator);

/// A group of ranks. The calls that begin with resparMpi are only in a library that was built with `--features mpi`, and
/// docs/mpi.md describes them. All but the two that destroy are collective: if one fails on a rank, it fails on all.
pub type resparMpiComm_t = *mut resparMpiComm;

/// Runs a function's body on every rank. An error in finding the ranks is the only kind that the others do not hear of.
unsafe fn collective(
    function: &str, handle: resparHandle_t, comm: Result<Communicator>, body: &mut dyn FnMut(&mut Call) -> Result<()>,
) -> resparStatus_t {
    call(function, handle, &mut |call| comm.clone()?.together(|| body(call)))
}

unsafe fn ranks_of(comm: resparMpiComm_t) -> Result<Communicator> {
    required(comm, "comm").map(|comm| comm.0.clone())
}

/// Joins the ranks of an MPI communicator, each with its handle's device. `fortranComm` is what MPI_Comm_c2f gives, or
/// Fortran's own integer. MPI must be running, and respar never ends it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiCreate(
    handle: resparHandle_t, fortran_comm: c_int, comm: *mut resparMpiComm_t,
) -> resparStatus_t {
    call("resparMpiCreate", handle, &mut |call| {
        let ranks = Communicator::from_fortran(fortran_comm, None, Some(call.handle.device()))
            .and_then(|ranks| ranks.agree(not_null(comm, "comm")).map(|_| ranks));
        create(comm, "comm", || ranks.map(resparMpiComm))
    })
}

/// Its matrices and solvers stay usable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiDestroy(comm: resparMpiComm_t) -> resparStatus_t {
    guard("resparMpiDestroy", || take(comm, "comm").map(drop))
}

/// Writes this rank's share of `size` rows in the split that gives one device's bits: the first, counted from 0, and how
/// many.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiPartition(
    comm: resparMpiComm_t, size: i64, first: *mut i64, own_size: *mut i64,
) -> resparStatus_t {
    guard("resparMpiPartition", || {
        let comm = ranks_of(comm)?;
        let own = comm.together(|| {
            not_null(first, "first").and(not_null(own_size, "ownSize"))?;
            comm.partition(count(size, "size")?).map(|partition| partition.own())
        })?;
        store!(first = own.start as i64, own_size = own.len() as i64)
    })
}

/// The sum of conj(x) * y over all ranks' parts. Every rank gets it where the pointer mode says.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiDotc(
    handle: resparHandle_t, comm: resparMpiComm_t, vec_x: resparConstDnVecDescr_t, vec_y: resparConstDnVecDescr_t,
    result: *mut c_void,
) -> resparStatus_t {
    unsafe fn dot<T: Typed>(
        call: &mut Call, comm: &Communicator, [x, y]: &[Array; 2], result: *mut c_void,
    ) -> Result<()> {
        call.deliver_as_is::<T>((result, "result"), &mut |call, sum| {
            ranks::conjugate_dot(comm, call.handle, [x, y, &sum.share().into()])
        })
    }
    collective("resparMpiDotc", handle, ranks_of(comm), &mut |call| {
        let vectors = [required(vec_x, "vecX")?.array(call, READ)?, required(vec_y, "vecY")?.array(call, READ)?];
        with_value!(vectors[0].value_type(), dot(call, &ranks_of(comm)?, &vectors, result))
    })
}

/// The same for the 2-norm, which is real.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiNorm(
    handle: resparHandle_t, comm: resparMpiComm_t, vec_x: resparConstDnVecDescr_t, result: *mut c_void,
) -> resparStatus_t {
    unsafe fn norm<T: Value<Real: Typed>>(
        call: &mut Call, comm: &Communicator, x: &Array, result: *mut c_void,
    ) -> Result<()> {
        call.deliver_as_is::<T::Real>((result, "result"), &mut |call, norm| {
            ranks::norm(comm, call.handle, [x, &norm.share().into()])
        })
    }
    collective("resparMpiNorm", handle, ranks_of(comm), &mut |call| {
        let x = required(vec_x, "vecX")?.array(call, READ)?;
        with_value!(x.value_type(), norm(call, &ranks_of(comm)?, &x, result))
    })
}
