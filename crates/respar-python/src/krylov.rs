//! The iterative solvers. Outside a capture the host paces them, so that Ctrl-C leaves little work behind.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use respar::{Device, DeviceKind, Handle, Result, SolverMethod, View, ViewMut, foreign};
use respar_dynamic::solver::{Operand, Problem, Request, Settings, Solver, Watcher};
use respar_dynamic::{Array, ValueType};
use respar_runtime::error;

use crate::block::{Block, Change};
use crate::call::{Call, check_not_captured};
use crate::error::{Raising, call_python, handle_signals};
use crate::inverse::Inverse;
use crate::matrix::Matrix;
use crate::values::{Values, value_type};

/// A block of iterations passes over about this many entries and elements, which takes up to a second or two.
const CPU_BLOCK_WORK: usize = 1 << 30;
const GPU_BLOCK_WORK: usize = 1 << 35;
const MOST_IN_BLOCK: usize = 1024;
/// The elements of vectors that an iteration reads and writes, for each row.
const WORK_PER_ROW: usize = 16;

#[pyclass(module = "respar._native")]
pub struct Krylov {
    device: Device,
    solver: Box<dyn Solver>,
    /// Its own, since a GPU keeps a loop's graph only while the buffers stay the same.
    b: Block,
    x: Block,
}

/// An operator or a preconditioner.
#[derive(FromPyObject)]
enum Given<'py> {
    Matrix(PyRef<'py, Matrix>),
    Inverse(PyRef<'py, Inverse>),
    /// From bytes to bytes: the product, and that with the adjoint.
    Functions([Py<PyAny>; 2]),
}

/// A [`Given`], for the length of a call.
enum Joined<'a> {
    Matrix(crate::matrix::Operand),
    Inverse(&'a dyn respar_dynamic::Inverse),
    Functions(&'a [Py<PyAny>; 2]),
}

/// The attributes of `respar.linalg._krylov.Goal`.
#[derive(FromPyObject)]
struct Goal {
    rtol: f64,
    atol: f64,
    maxiter: usize,
    damp: f64,
    /// Takes the bytes of x and of any estimate of the residual, after each iteration and each check.
    watch: Option<Py<PyAny>>,
}

/// A solve's stop, iterations, residual and optimality.
#[derive(IntoPyObject)]
enum Status {
    Now(Vec<f64>),
    /// Each replay writes them.
    Captured(Values),
}

impl Given<'_> {
    fn join(&self, call: &mut Call<'_>) -> Raising<Joined<'_>> {
        Ok(match self {
            Self::Matrix(a) => Joined::Matrix(a.join(call)?),
            Self::Inverse(inverse) => Joined::Inverse(&*inverse.plan),
            Self::Functions(functions) => Joined::Functions(functions),
        })
    }
}

impl Joined<'_> {
    fn with_operand<R>(&self, work: impl FnOnce(Operand<'_>) -> R) -> R {
        match self {
            Self::Matrix(a) => work(Operand::Matrix(&a.matrix)),
            Self::Inverse(inverse) => work(Operand::Inverse(*inverse)),
            Self::Functions([plain, adjoint]) => {
                work(Operand::Functions([&|handle, x, y| apply_on_host(handle, plain, x, y), &|handle, x, y| {
                    apply_on_host(handle, adjoint, x, y)
                }]))
            }
        }
    }

    /// `None` if it needs the host.
    fn entries(&self) -> Option<usize> {
        match self {
            Self::Matrix(a) => Some(a.pattern.rows.nnz),
            Self::Inverse(_) => Some(0),
            Self::Functions(_) => None,
        }
    }
}

pub fn method_named(name: &str, restart: usize) -> Result<SolverMethod> {
    Ok(match name {
        "cg" => SolverMethod::Cg,
        "bicgstab" => SolverMethod::BiCgStab,
        "gmres" => SolverMethod::Gmres(restart),
        "minres" => SolverMethod::Minres,
        "lsqr" => SolverMethod::Lsqr,
        "lsmr" => SolverMethod::Lsmr,
        _ => return Err(error!(InvalidArgument, "{name:?} is not one of cg, bicgstab, gmres, minres, lsqr and lsmr")),
    })
}

fn apply_on_host(handle: &mut Handle, function: &Py<PyAny>, x: View<'_, u8>, y: ViewMut<'_, u8>) -> Result<()> {
    let x = handle.download(x)?;
    let product = call_python(|py| {
        Ok(function.bind(py).call1((PyBytes::new(py, &x),))?.cast_into::<PyBytes>()?.as_bytes().to_vec())
    })?;
    handle.upload(&product, y)
}

fn show(handle: &Handle, watch: &Py<PyAny>, x: View<'_, u8>, estimate: Option<View<'_, u8>>) -> Result<()> {
    let (x, estimate) = (handle.download(x)?, estimate.map(|it| handle.download(it)).transpose()?);
    call_python(|py| watch.call1(py, (PyBytes::new(py, &x), estimate.map(|it| PyBytes::new(py, &it)))).map(drop))
}

#[pymethods]
impl Krylov {
    /// With no matrix, it is for functions.
    #[new]
    fn new(
        py: Python<'_>,
        device: &str,
        method: &str,
        restart: usize,
        shape: (usize, usize),
        code: char,
        a: Option<&Matrix>,
    ) -> Raising<Self> {
        let method = method_named(method, restart)?;
        let (device, value_type) = (device.parse()?, value_type(code)?);
        let mut call = Call::new(py, &device)?;
        let a = a.map(|a| a.join(&mut call)).transpose()?;
        call.run(move |handle| {
            let matrix = a.as_ref().map(|a| &a.matrix);
            let problem = Problem { shape, value_type, matrix, multiplies_by_matrix: a.is_some(), is_direct: false };
            let solver = foreign::plan(handle.stream(), |h| <dyn Solver>::plan(h, problem, method, None))?;
            let vector = |len| Block::columns(&device, value_type, (len, 1));
            Ok(Self { solver, b: vector(shape.0)?, x: vector(shape.1)?, device })
        })
    }

    fn solve<'py>(
        &mut self,
        a: Given<'py>,
        m: Option<Given<'py>>,
        b: &Bound<'py, PyAny>,
        guess: Option<&Bound<'py, PyAny>>,
        x: &Bound<'py, PyAny>,
        goal: Goal,
    ) -> Raising<Status> {
        let mut call = Call::new(b.py(), &self.device)?;
        let (a, m) = (a.join(&mut call)?, m.as_ref().map(|m| m.join(&mut call)).transpose()?);
        let (b, guess, x) = (call.input(b)?, guess.map(|guess| call.input(guess)).transpose()?, call.output(x)?);
        let goal = &goal;
        call.run(move |handle| {
            b.copy_to(handle, &self.b, Change::default())?;
            guess.iter().try_for_each(|guess| guess.copy_to(handle, &self.x, Change::default()))?;
            self.iterate(handle, (&a, m.as_ref()), goal, guess.is_some())?;
            self.x.copy_to(handle, &x, Change::default())?;
            let mut outcome = Array::zeros(&self.device, ValueType::R64F, 4)?;
            self.solver.copy_outcome(handle, &mut outcome)?;
            match foreign::is_recording(handle)? {
                true => Ok(Status::Captured(Values::new(&self.device, outcome, 4))),
                false => handle.download(&outcome.typed::<f64>()?).map(Status::Now),
            }
        })
    }
}

impl Krylov {
    fn iterate(
        &mut self,
        handle: &mut Handle,
        (a, m): (&Joined, Option<&Joined>),
        goal: &Goal,
        has_guess: bool,
    ) -> Result<()> {
        let entries: Option<usize> = m.into_iter().chain([a]).map(Joined::entries).sum();
        let work = if self.device.kind() == DeviceKind::Cpu { CPU_BLOCK_WORK } else { GPU_BLOCK_WORK };
        let block = match entries.filter(|_| goal.watch.is_none()) {
            Some(entries) => (work / (1 + entries + WORK_PER_ROW * self.b.shape.0)).clamp(2, MOST_IN_BLOCK),
            None => {
                check_not_captured(handle, "a solve with a callback, or with an operator on the host,").map(|()| 1)?
            }
        };
        let look = |handle: &mut Handle, x: View<'_, u8>, estimate: Option<View<'_, u8>>| {
            goal.watch.iter().try_for_each(|watch| show(handle, watch, x, estimate))?;
            handle_signals()
        };
        let watcher = (!foreign::is_recording(handle)?).then_some(Watcher { block, look: &look });
        let settings = Settings {
            relative_tolerance: Some(goal.rtol),
            absolute_tolerance: goal.atol,
            max_iterations: Some(goal.maxiter),
            has_guess,
            damping: goal.damp,
        };
        let vectors = (&self.b.array, &mut self.x.array);
        a.with_operand(|a| match m {
            Some(m) => m.with_operand(|m| {
                self.solver.solve(handle, Request { a, preconditioner: Some(m), settings, watcher }, vectors)
            }),
            None => self.solver.solve(handle, Request { a, preconditioner: None, settings, watcher }, vectors),
        })
    }
}
