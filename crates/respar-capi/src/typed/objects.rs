//! The objects of the typed calls.

use std::collections::BTreeSet;
use std::{any::Any, mem::MaybeUninit};

use respar::{Buffer, Complex64, Result, foreign};
use respar_runtime::{ensure, error, sync::Mutex};

use super::parameters::{Answer, Int};
use crate::call::Call;
use crate::descriptors::Snapshot;
use crate::enums::{Known, resparDiagType_t, resparFillMode_t, resparIndexBase_t, resparMatrixType_t};
use crate::ops::triangular_plan::Analysis;
use crate::pointers::{create, required, take};
use crate::status::{ending_with, guard, resparStatus_t};
use crate::vendor;

#[derive(Clone, Copy)]
pub struct resparMatDescr {
    pub(super) matrix_type: resparMatrixType_t,
    pub(super) fill_mode: resparFillMode_t,
    pub(super) diag_type: resparDiagType_t,
    pub(super) base: resparIndexBase_t,
}

/// The settings of a matrix in a typed call. It starts as general, lower, with its own diagonal, and counted from zero.
pub type resparMatDescr_t = *mut resparMatDescr;

impl Default for resparMatDescr {
    fn default() -> Self {
        Self {
            matrix_type: resparMatrixType_t::RESPAR_MATRIX_TYPE_GENERAL,
            fill_mode: resparFillMode_t::RESPAR_FILL_MODE_LOWER,
            diag_type: resparDiagType_t::RESPAR_DIAG_TYPE_NON_UNIT,
            base: resparIndexBase_t::RESPAR_INDEX_BASE_ZERO,
        }
    }
}

#[derive(Default)]
pub struct resparInfo {
    /// The one that was used last comes last.
    pub(super) triangles: Vec<Analysis>,
    pub(super) factors: Option<Box<dyn super::incomplete::Factors>>,
    /// A threshold, and what replaces a pivot that does not exceed it.
    pub(super) boost: Option<(f64, Complex64)>,
    /// Where each sorted entry was before.
    pub(super) origins: Option<Buffer<Int>>,
    /// Whether `csrgemm2` has its product, and its addend.
    pub(super) terms: Option<[bool; 2]>,
}

/// What a typed call keeps for later ones, for one thread at a time. It stands for each of the vendors' kinds of info.
pub type resparInfo_t = *mut resparInfo;

#[derive(Default)]
pub struct resparHybMat(pub(super) Padded);

#[derive(Default)]
#[repr(C)]
pub(super) struct Padded {
    /// hipSPARSE's own tests write sizes into the object, where its 72 bytes have them.
    unused: [u64; 9],
    pub matrix: Option<Hybrid>,
}

pub(super) struct Hybrid {
    pub snapshot: Snapshot,
    /// A `Buffer` of the pattern's values.
    pub values: Box<dyn Any>,
}

/// hipSPARSE's HYB format. It is a packed matrix, with a copy that can be read back.
pub type resparHybMat_t = *mut resparHybMat;

/// The body of the calls that ask for a zero pivot. `find` gives it in the caller's base.
pub(super) unsafe fn give_zero_pivot(
    call: &mut Call, position: Answer<Int>, find: &dyn Fn(&Call) -> Result<Option<usize>>,
) -> Result<()> {
    ensure!(!foreign::is_recording(call.handle)?, Unsupported, "asking for a zero pivot cannot be captured");
    let found = find(call)?;
    position.give(call, found.map_or(-1, |row| row as Int))?;
    found.map_or(Ok(()), |row| {
        Err(ending_with(resparStatus_t::RESPAR_STATUS_ZERO_PIVOT, error!(Kernel, "the pivot of row {row} is zero")))
    })
}

unsafe fn edit(
    function: &str, descr: resparMatDescr_t, change: impl FnOnce(&mut resparMatDescr) -> Result<()>,
) -> resparStatus_t {
    guard(function, || change(descr.as_mut().ok_or_else(|| super::parameters::uninitialized("descr"))?))
}

/// Those that are alive. hipSPARSE's descriptors are all pointers to void, and its own examples destroy other kinds as this
/// one. Those are left as they are.
static MAT_DESCRS: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

/// A null descriptor gives the defaults.
unsafe fn settings(descr: *const resparMatDescr) -> resparMatDescr {
    vendor::following(|| descr.as_ref().copied().unwrap_or_default())
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparCreateMatDescr(descr: *mut resparMatDescr_t) -> resparStatus_t {
    guard("resparCreateMatDescr", || {
        create(descr, "descr", || Ok(resparMatDescr::default()))?;
        MAT_DESCRS.lock().insert((*descr).addr());
        Ok(())
    })
}

/// It may be null, here and in the other typed calls that destroy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparDestroyMatDescr(descr: resparMatDescr_t) -> resparStatus_t {
    guard("resparDestroyMatDescr", || {
        if MAT_DESCRS.lock().remove(&descr.addr()) {
            return take(descr, "descr").map(drop);
        }
        ensure!(descr.is_null() || vendor::is_hipsparse(), InvalidArgument, "descr was not made by CreateMatDescr");
        Ok(())
    })
}

unsafe fn destroy<T>(function: &str, object: *mut T) -> resparStatus_t {
    guard(function, || if object.is_null() { Ok(()) } else { take(object, "it").map(drop) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparCopyMatDescr(to: resparMatDescr_t, from: resparMatDescr_t) -> resparStatus_t {
    let copied = required(from, "from").copied();
    edit("resparCopyMatDescr", to, |to| copied.map(|from| *to = from))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSetMatType(
    descr: resparMatDescr_t, matrix_type: MaybeUninit<resparMatrixType_t>,
) -> resparStatus_t {
    edit("resparSetMatType", descr, |it| matrix_type.known("matrixType").map(|known| it.matrix_type = known))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetMatType(descr: resparMatDescr_t) -> resparMatrixType_t {
    settings(descr).matrix_type
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSetMatFillMode(
    descr: resparMatDescr_t, fill_mode: MaybeUninit<resparFillMode_t>,
) -> resparStatus_t {
    edit("resparSetMatFillMode", descr, |it| fill_mode.known("fillMode").map(|known| it.fill_mode = known))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetMatFillMode(descr: resparMatDescr_t) -> resparFillMode_t {
    settings(descr).fill_mode
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSetMatDiagType(
    descr: resparMatDescr_t, diag_type: MaybeUninit<resparDiagType_t>,
) -> resparStatus_t {
    edit("resparSetMatDiagType", descr, |it| diag_type.known("diagType").map(|known| it.diag_type = known))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetMatDiagType(descr: resparMatDescr_t) -> resparDiagType_t {
    settings(descr).diag_type
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSetMatIndexBase(
    descr: resparMatDescr_t, base: MaybeUninit<resparIndexBase_t>,
) -> resparStatus_t {
    edit("resparSetMatIndexBase", descr, |it| base.known("base").map(|known| it.base = known))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparGetMatIndexBase(descr: resparMatDescr_t) -> resparIndexBase_t {
    settings(descr).base
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparCreateInfo(info: *mut resparInfo_t) -> resparStatus_t {
    guard("resparCreateInfo", || create(info, "info", || Ok(resparInfo::default())))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparDestroyInfo(info: resparInfo_t) -> resparStatus_t {
    destroy("resparDestroyInfo", info)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparCreateHybMat(hyb: *mut resparHybMat_t) -> resparStatus_t {
    guard("resparCreateHybMat", || create(hyb, "hyb", || Ok(resparHybMat::default())))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparDestroyHybMat(hyb: resparHybMat_t) -> resparStatus_t {
    destroy("resparDestroyHybMat", hyb)
}
