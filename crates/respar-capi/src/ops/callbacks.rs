//! A program's own functions as a solver's operator and preconditioner.

use std::ffi::{c_int, c_void};
use std::{mem::MaybeUninit, ptr};

use respar::{DeviceKind, Handle, Result, View, ViewMut};
use respar_runtime::{Planner, ensure};
use strum::FromRepr;

use super::solver::resparSolverDescr_t;
use crate::enums::{Known, numbered};
use crate::handle::{lend_to_callback, resparHandle_t};
use crate::pointers::{count, required_mut};
use crate::status::{guard, resparStatus_t};
use crate::types::{check_uniform, resparDataType, value_type_of};

/// Overwrites all of y with the operator times x, and returns 0 if it could. Both lie in the device's memory.
pub type resparApply_t = Option<
    unsafe extern "C" fn(context: *mut c_void, handle: resparHandle_t, x: *const c_void, y: *mut c_void) -> c_int,
>;

/// When a solver calls a function of the program's.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, FromRepr)]
pub enum resparCallbackKind_t {
    /// A few times during resparSolver_solve, to record what it enqueues, which the device then repeats. It may use respar
    /// through the handle that it is given, and no other, and launch kernels on the stream that resparGetStream gives for
    /// that. If it fails, so does the call.
    RESPAR_CALLBACK_ENQUEUES = 0,
    /// Each time that the solve needs it, on a thread of the CPU device, with a null handle. It computes y at once, and does
    /// not use respar. If it fails, the solve stops as not finite.
    RESPAR_CALLBACK_COMPUTES = 1,
}

numbered!(resparCallbackKind_t);

#[derive(Clone, Copy)]
pub(super) struct Callback {
    kind: resparCallbackKind_t,
    apply: unsafe extern "C" fn(*mut c_void, resparHandle_t, *const c_void, *mut c_void) -> c_int,
    /// An address, which a thread of the device can be sent.
    context: usize,
}

impl Callback {
    fn new(
        kind: MaybeUninit<resparCallbackKind_t>, apply: resparApply_t, context: *mut c_void,
    ) -> Result<Option<Self>> {
        let kind = kind.known("kind")?;
        Ok(apply.map(|apply| Self { kind, apply, context: context.expose_provenance() }))
    }

    pub unsafe fn into_function(self) -> impl Fn(&mut Handle, View<u8>, ViewMut<u8>) -> Result<()> {
        move |handle, x, y| self.enqueue(handle, x, y)
    }

    unsafe fn enqueue(self, handle: &mut Handle, x: View<u8>, mut y: ViewMut<u8>) -> Result<()> {
        let apply = move |handle, x: *const u8, y: *mut u8| {
            (self.apply)(ptr::with_exposed_provenance_mut(self.context), handle, x.cast(), y.cast())
        };
        if self.kind == resparCallbackKind_t::RESPAR_CALLBACK_ENQUEUES {
            let outcome = lend_to_callback(handle, &mut |lent| apply(lent, x.as_ptr(), y.as_mut_ptr()))?;
            ensure!(outcome == 0, Kernel, "the program's function returned {outcome}");
            return Ok(());
        }
        ensure!(handle.device().kind() == DeviceKind::Cpu, Unsupported, "a function that COMPUTES is only for the CPU");
        Planner::on_stream(handle.stream(), |planner| {
            planner.run_on_cpu((x, y), move |_, (x, y)| {
                if apply(ptr::null_mut(), x.as_ptr(), y.as_mut_ptr()) != 0 {
                    // These bits are a NaN in every type.
                    y.fill(u8::MAX);
                }
            })
        })
    }
}

/// Has the solver take this function as A, for vectors of this length and type, from the next analysis on. The matrix of
/// the other calls is then only what the preconditioner is made from, and may be null if that needs none. A null function
/// undoes this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_setOperator(
    descr: resparSolverDescr_t, rows: i64, value_type: resparDataType, kind: MaybeUninit<resparCallbackKind_t>,
    apply: resparApply_t, context: *mut c_void,
) -> resparStatus_t {
    guard("resparSolver_setOperator", || {
        let (descr, rows, value_type) =
            (required_mut(descr, "descr")?, count(rows, "rows")?, value_type_of(value_type, "valueType")?);
        check_uniform(value_type, &[value_type])?;
        descr.operator = Callback::new(kind, apply, context)?.map(|callback| (callback, rows, value_type));
        Ok(())
    })
}

/// Has later solves apply this function in the place of the descriptor's preconditioner. A null function undoes this.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn resparSolver_setPreconditioner(
    descr: resparSolverDescr_t, kind: MaybeUninit<resparCallbackKind_t>, apply: resparApply_t, context: *mut c_void,
) -> resparStatus_t {
    guard("resparSolver_setPreconditioner", || {
        required_mut(descr, "descr")?.own_preconditioner = Callback::new(kind, apply, context)?;
        Ok(())
    })
}
