//! `respar._native`, on which the Python package is built. `_native.pyi` declares it.
//!
//! Python converts arguments, allocates results and keeps the plans. Each function here takes arrays that are ready, and
//! is one [`Call`](call::Call): it orders the work on the caller's stream, and runs it without the GIL.

mod automatic;
mod block;
mod call;
mod capture;
mod error;
mod held;
mod inverse;
mod kept;
mod krylov;
mod matrix;
mod mirror;
mod pattern;
mod products;
#[cfg(feature = "mpi")]
mod ranks;
mod repeated;
mod rows;
mod slot;
mod sparse_results;
mod streams;
mod tensor;
mod values;
mod xla;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        automatic::{Factorization, solve},
        capture::{Graph, begin_capture, discard_capture, end_capture, is_capturing},
        inverse::{Inverse, Triangle},
        krylov::Krylov,
        matrix::Matrix,
        pattern::{Assembly, Pattern, read},
        rows::{reduce_rows, softmax_rows, spread_rows},
        sparse_results::{Product, add, plan_sum},
        streams::{graphs_replayed, open_device, set_package_folders},
        values::{Values, copy},
        xla::{lend_to_xla, take_from_xla, xla_handlers},
    };

    #[cfg(feature = "mpi")]
    #[pymodule_export]
    use crate::ranks::{Ranks, SplitMatrix, SplitSolver};

    #[pyo3::pyfunction]
    fn prepare_for_exit() {
        extern "C" fn after_finalizing() {
            respar_runtime::foreign::stop_compiling();
        }
        crate::held::stop_releasing();
        // SAFETY: the function does not call Python.
        unsafe { pyo3::ffi::Py_AtExit(Some(after_finalizing)) };
    }
}
