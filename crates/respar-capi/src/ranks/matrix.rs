//! A matrix whose rows are split among ranks.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use respar::{IndexBase, Result};
use respar_dynamic::ranks::{Communicator, Entries, Matrix};
use respar_dynamic::with_value;
use respar_runtime::{ensure, error};

use super::{collective, ranks_of, resparMpiComm_t};
use crate::call::Call;
use crate::descriptors::{READ, WRITE, resparConstDnVecDescr_t, resparDnVecDescr_t};
use crate::enums::{Known, resparIndexBase_t, resparOperation_t};
use crate::handle::resparHandle_t;
use crate::pointers::{array, count, create, required, required_mut, take};
use crate::status::{guard, resparStatus_t};
use crate::types::{resparDataType, value_type_of};

pub struct resparMpiMat(pub(super) Box<dyn Matrix>);

/// A sparse matrix whose rows are split among ranks. It has its own copy of the entries. A vector is an ordinary dense one
/// with the rank's elements.
pub type resparMpiMat_t = *mut resparMpiMat;

pub(super) unsafe fn ranks_with(a: resparMpiMat_t) -> Result<Communicator> {
    required(a, "matA").map(|a| a.0.communicator().clone())
}

/// The arguments that both ways to create a matrix have.
struct Given {
    own_shape: [i64; 2],
    nnz: i64,
    arrays: [*const c_void; 3],
    base: MaybeUninit<resparIndexBase_t>,
    value_type: resparDataType,
}

unsafe fn on_host<'a, E>(start: *const c_void, len: usize, name: &str) -> Result<&'a [E]> {
    let start = array(start, len, name)?.cast::<E>();
    ensure!(start.is_aligned(), InvalidArgument, "{name} is not aligned");
    ensure!(len <= isize::MAX as usize / size_of::<E>(), Overflow, "{name} would have {len} elements");
    Ok(if len == 0 { &[] } else { std::slice::from_raw_parts(start, len) })
}

impl Given {
    unsafe fn build(&self, call: &mut Call, comm: &Communicator, is_compressed: bool) -> Result<resparMpiMat> {
        fn bytes<T>(len: usize) -> Result<usize> {
            len.checked_mul(size_of::<T>()).ok_or_else(|| error!(Overflow, "nnz is {len}, which no memory holds"))
        }
        let (own_rows, own_cols) = (count(self.own_shape[0], "ownRows")?, count(self.own_shape[1], "ownCols")?);
        let (nnz, value_type) = (count(self.nnz, "nnz")?, value_type_of(self.value_type, "valueType")?);
        let [rows, columns, values] = self.arrays;
        let entries = Entries {
            is_compressed,
            rows: if is_compressed { on_host(rows, own_rows + 1, "rowOffsets") } else { on_host(rows, nnz, "rowInd") }?,
            columns: on_host(columns, nnz, "colInd")?,
            values: on_host(values, with_value!(value_type, bytes(nnz))?, "values")?,
            value_type,
            base: IndexBase::from(self.base.known("idxBase")?),
        };
        let shape = (&comm.partition_by_counts(own_rows)?, &comm.partition_by_counts(own_cols)?);
        <dyn Matrix>::new(call.handle, shape, entries).map(resparMpiMat)
    }
}

/// From this rank's rows, with their columns in the whole matrix. The rank has `ownRows` elements of a product's y, and
/// `ownCols` of its x. The arrays are on the host, and are copied. Duplicates are added. It blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiCreateCsr(
    handle: resparHandle_t, comm: resparMpiComm_t, mat_a: *mut resparMpiMat_t, own_rows: i64, own_cols: i64, nnz: i64,
    row_offsets: *const i64, col_ind: *const i64, values: *const c_void, idx_base: MaybeUninit<resparIndexBase_t>,
    value_type: resparDataType,
) -> resparStatus_t {
    let arrays = [row_offsets.cast(), col_ind.cast(), values];
    let given = Given { own_shape: [own_rows, own_cols], nnz, arrays, base: idx_base, value_type };
    collective("resparMpiCreateCsr", handle, ranks_of(comm), &mut |call| {
        create(mat_a, "matA", || given.build(call, &ranks_of(comm)?, true))
    })
}

/// The same from triplets in any rows, which are sent to their owners.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiCreateCoo(
    handle: resparHandle_t, comm: resparMpiComm_t, mat_a: *mut resparMpiMat_t, own_rows: i64, own_cols: i64, nnz: i64,
    row_ind: *const i64, col_ind: *const i64, values: *const c_void, idx_base: MaybeUninit<resparIndexBase_t>,
    value_type: resparDataType,
) -> resparStatus_t {
    let arrays = [row_ind.cast(), col_ind.cast(), values];
    let given = Given { own_shape: [own_rows, own_cols], nnz, arrays, base: idx_base, value_type };
    collective("resparMpiCreateCoo", handle, ranks_of(comm), &mut |call| {
        create(mat_a, "matA", || given.build(call, &ranks_of(comm)?, false))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiDestroyMat(mat_a: resparMpiMat_t) -> resparStatus_t {
    guard("resparMpiDestroyMat", || take(mat_a, "matA").map(drop))
}

/// Takes new values from the device, in the order in which this rank gave the first ones. It can be captured.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiSetValues(
    handle: resparHandle_t, mat_a: resparMpiMat_t, values: resparConstDnVecDescr_t,
) -> resparStatus_t {
    collective("resparMpiSetValues", handle, ranks_with(mat_a), &mut |call| {
        let values = required(values, "values")?.array(call, READ)?;
        required_mut(mat_a, "matA")?.0.set_values(call.handle, &values)
    })
}

/// y = alpha * op(A) * x + beta * y, all of A's type. It can be captured, except that the first product with a transpose
/// plans that, and blocks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparMpiSpMV(
    handle: resparHandle_t, op_a: MaybeUninit<resparOperation_t>, alpha: *const c_void, mat_a: resparMpiMat_t,
    vec_x: resparConstDnVecDescr_t, beta: *const c_void, vec_y: resparDnVecDescr_t,
) -> resparStatus_t {
    collective("resparMpiSpMV", handle, ranks_with(mat_a), &mut |call| {
        let (op, a) = (op_a.known("opA")?, &mut required_mut(mat_a, "matA")?.0);
        let (x, y) = (required(vec_x, "vecX")?.array(call, READ)?, required(vec_y, "vecY")?.array(call, WRITE)?);
        let factors = call.coefficients(a.value_type(), [alpha.into(), beta.into()])?;
        a.spmv(call.handle, op.into(), &factors, &x, &y)
    })
}
