//! What `respar.mpi` is built on. It makes each call within [`Ranks::together`].

use pyo3::buffer::PyBuffer;
use pyo3::exceptions::{PyException, PyMemoryError, PyNotImplementedError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use respar::{Complex64, DropRule, Error, ErrorKind, IndexBase, PreconditionerKind, Result};
use respar_dynamic::ranks::{self, Communicator, Entries, Matrix, Solver};
use respar_dynamic::solver::Settings;
use respar_dynamic::{Coefficient, Recipe};
use respar_runtime::error;

use crate::block::Change;
use crate::call::Call;
use crate::error::Raising;
use crate::krylov::method_named;
use crate::matrix::operation;
use crate::values::value_type;

#[pyclass(frozen, module = "respar._native")]
pub struct Ranks(Communicator);

#[pyclass(module = "respar._native")]
pub struct SplitMatrix(Box<dyn Matrix>);

#[pyclass(module = "respar._native")]
pub struct SplitSolver(Box<dyn Solver>);

fn as_error(py: Python<'_>, exception: &PyErr) -> Error {
    let kinds = [
        (exception.is_instance_of::<PyValueError>(py), ErrorKind::InvalidArgument),
        (exception.is_instance_of::<PyTypeError>(py), ErrorKind::InvalidArgument),
        (exception.is_instance_of::<PyOverflowError>(py), ErrorKind::Overflow),
        (exception.is_instance_of::<PyMemoryError>(py), ErrorKind::OutOfMemory),
        (exception.is_instance_of::<PyNotImplementedError>(py), ErrorKind::Unsupported),
    ];
    let kind = kinds.into_iter().find(|(is_it, _)| *is_it).map_or(ErrorKind::Other, |(_, kind)| kind);
    Error::new(kind, exception.value(py).to_string())
}

/// # Safety
/// Nothing writes the array while the slice lives.
unsafe fn elements<E>(buffer: &PyBuffer<E>) -> Result<&[E]> {
    respar_runtime::ensure!(buffer.is_c_contiguous(), InvalidArgument, "an array is not contiguous");
    Ok(if buffer.item_count() == 0 {
        &[]
    } else {
        // SAFETY: the buffer has checked the type and the alignment.
        unsafe { std::slice::from_raw_parts(buffer.buf_ptr().cast(), buffer.item_count()) }
    })
}

#[pymethods]
impl Ranks {
    #[new]
    fn new(py: Python<'_>, communicator: &Bound<'_, PyAny>, device: Option<&str>) -> Raising<Self> {
        let number = communicator.call_method0("py2f")?.extract()?;
        // SAFETY: mpi4py's communicator is live or null while we hold it.
        Ok(Self(py.detach(|| unsafe { Communicator::from_fortran(number, device, None) })?))
    }

    /// This rank, how many there are, the device and the transport.
    fn describe(&self) -> (usize, usize, String, String) {
        (self.0.rank(), self.0.ranks(), self.0.device().to_string(), self.0.transport().to_string())
    }

    /// Calls `work`. What that raises on one rank, every rank raises.
    fn together<'py>(&self, work: &Bound<'py, PyAny>) -> Raising<Bound<'py, PyAny>> {
        let py = work.py();
        let outcome = self.0.together(|| match work.call0() {
            Err(exception) if exception.is_instance_of::<PyException>(py) => Err(as_error(py, &exception)),
            // Ctrl-C and an exit wait for nobody.
            other => Ok(other),
        });
        Ok(outcome??)
    }

    fn partition(&self, py: Python<'_>, size: usize) -> Raising<(usize, usize)> {
        let own = py.detach(|| self.0.partition(size))?.own();
        Ok((own.start, own.end))
    }

    fn check_same(&self, py: Python<'_>, description: &str) -> Raising<()> {
        Ok(py.detach(|| self.0.check_same(description))?)
    }

    fn total(&self, py: Python<'_>, own: usize) -> Raising<usize> {
        Ok(py.detach(|| self.0.gather(own))?.into_iter().sum())
    }

    fn dot(&self, x: &Bound<'_, PyAny>, y: &Bound<'_, PyAny>, result: &Bound<'_, PyAny>) -> Raising<()> {
        let mut call = Call::new(x.py(), self.0.device())?;
        let [x, y, result] = [call.input(x)?, call.input(y)?, call.output(result)?].map(|block| block.array);
        call.run(move |handle| ranks::conjugate_dot(&self.0, handle, [&x, &y, &result]))
    }

    fn norm(&self, x: &Bound<'_, PyAny>, result: &Bound<'_, PyAny>) -> Raising<()> {
        let mut call = Call::new(x.py(), self.0.device())?;
        let (x, result) = (call.input(x)?.array, call.output(result)?.array);
        call.run(move |handle| ranks::norm(&self.0, handle, [&x, &result]))
    }
}

#[pymethods]
impl SplitMatrix {
    /// The arrays are copies that nothing else has.
    #[new]
    fn new(
        py: Python<'_>,
        ranks: &Ranks,
        own_shape: (usize, usize),
        is_compressed: bool,
        arrays: (PyBuffer<i64>, PyBuffer<i64>, PyBuffer<u8>),
        code: char,
    ) -> Raising<Self> {
        // SAFETY: nothing else has them.
        let (rows, columns, values) = unsafe { (elements(&arrays.0)?, elements(&arrays.1)?, elements(&arrays.2)?) };
        let entries =
            Entries { is_compressed, rows, columns, values, value_type: value_type(code)?, base: IndexBase::Zero };
        Call::new(py, ranks.0.device())?.run_now("making a matrix", |handle| {
            let shape = (&ranks.0.partition_by_counts(own_shape.0)?, &ranks.0.partition_by_counts(own_shape.1)?);
            <dyn Matrix>::new(handle, shape, entries).map(Self)
        })
    }

    /// The entries, and for the rows and the columns their total and the ends of this rank's.
    fn describe(&self) -> (usize, [(usize, usize, usize); 2]) {
        (self.0.nnz(), self.0.partitions().map(|it| (it.total(), it.own().start, it.own().end)))
    }

    fn set_values(&mut self, values: &Bound<'_, PyAny>) -> Raising<()> {
        let mut call = Call::new(values.py(), self.0.communicator().device())?;
        let values = call.input(values)?.array;
        call.run(move |handle| self.0.set_values(handle, &values))
    }

    fn multiply(&mut self, number: i64, x: &Bound<'_, PyAny>, y: &Bound<'_, PyAny>) -> Raising<()> {
        let mut call = Call::new(x.py(), self.0.communicator().device())?;
        let (x, y, factors) = (call.input(x)?.array, call.output(y)?.array, [Complex64::ONE, Complex64::ZERO]);
        call.run(move |handle| self.0.spmv(handle, operation(number)?, &factors.map(Coefficient::Host), &x, &y))
    }
}

fn recipe_named(name: &str) -> Result<Recipe<'static>> {
    Ok(Recipe::Factors(match name {
        "amg" => return Ok(Recipe::Classical),
        "jacobi" => PreconditionerKind::Jacobi,
        "chebyshev" => PreconditionerKind::Chebyshev(4),
        "ic0" => PreconditionerKind::Ic0,
        "ilu0" => PreconditionerKind::Ilu0,
        "ilut" => PreconditionerKind::Ilut(DropRule::default()),
        _ => return Err(error!(InvalidArgument, "{name:?} is not one of amg, jacobi, chebyshev, ic0, ilu0 and ilut")),
    }))
}

#[pymethods]
impl SplitSolver {
    #[new]
    fn new(
        py: Python<'_>,
        a: &mut SplitMatrix,
        method: &str,
        restart: usize,
        preconditioner: Option<&str>,
    ) -> Raising<Self> {
        let choices = (method_named(method, restart)?, preconditioner.map(recipe_named).transpose()?);
        let call = Call::new(py, a.0.communicator().device())?;
        call.run_now("planning a solver", |handle| <dyn Solver>::plan(handle, &mut *a.0, choices, None).map(Self))
    }

    fn refresh(&mut self, py: Python<'_>, a: &mut SplitMatrix) -> Raising<()> {
        Call::new(py, a.0.communicator().device())?.run_now("a refresh on several ranks", |handle| {
            self.0.refactor(handle, &mut *a.0).and_then(|()| self.0.check_pivots(handle))
        })
    }

    /// Gives the stop, unless it converged, the iterations and the relative residual.
    fn solve(
        &mut self,
        a: &mut SplitMatrix,
        b: &Bound<'_, PyAny>,
        guess: Option<&Bound<'_, PyAny>>,
        x: &Bound<'_, PyAny>,
        goal: (f64, f64, usize),
    ) -> Raising<(Option<String>, usize, f64)> {
        let mut call = Call::new(b.py(), a.0.communicator().device())?;
        let (b, guess, x) = (call.input(b)?, guess.map(|guess| call.input(guess)).transpose()?, call.output(x)?);
        let (rtol, atol, maxiter) = goal;
        let settings = Settings {
            relative_tolerance: Some(rtol),
            absolute_tolerance: atol,
            max_iterations: Some(maxiter),
            has_guess: guess.is_some(),
            damping: 0.0,
        };
        call.run_now("a solve on several ranks", move |handle| {
            guess.iter().try_for_each(|guess| guess.copy_to(handle, &x, Change::default()))?;
            self.0.solve(handle, &mut *a.0, settings, &b.array, &x.array)?;
            let outcome = self.0.outcome(handle)?;
            Ok((
                (!outcome.converged()).then(|| outcome.stop.to_string()),
                outcome.iterations,
                outcome.relative_residual,
            ))
        })
    }
}
