//! How a solve ended, in device memory.

use std::fmt;

use respar_runtime::fallible;
use respar_runtime::{Buffer, Device, Element, Result, Scope, View, ViewMut, error};

use crate::handle::Handle;
use crate::numeric::Value;

/// Why a solve stopped. `stop as u64` is its number in a [`Report`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// The true residual meets the tolerance.
    Converged = 1,
    /// The iterations ran out.
    IterationLimit = 2,
    /// The method had to divide by zero, as for a singular matrix.
    Breakdown = 3,
    /// CG found that the matrix or the preconditioner is not definite, or MINRES that the preconditioner is not.
    Indefinite = 4,
    /// An input, or something computed from them, is infinite or NaN.
    NotFinite = 5,
    /// The true residual has stopped falling, or has risen: the tolerance is beyond the precision, the
    /// preconditioner is nearly singular, or GMRES restarts too soon.
    Stagnation = 6,
}

impl Stop {
    const ALL: [Self; 6] =
        [Self::Converged, Self::IterationLimit, Self::Breakdown, Self::Indefinite, Self::NotFinite, Self::Stagnation];
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Converged => "converged",
            Self::IterationLimit => "iteration limit",
            Self::Breakdown => "breakdown",
            Self::Indefinite => "indefinite",
            Self::NotFinite => "not finite",
            Self::Stagnation => "stagnation",
        })
    }
}

/// Where a solve writes how it ended. Later kernels can use its views, and the host can
/// [`read`](Self::read) it.
pub struct Report<T: Value> {
    /// The stop, and the iterations.
    counts: Buffer<u64>,
    /// The residual, the relative one, and the optimality.
    residuals: Buffer<T::Real>,
    pub(super) history: Buffer<T::Real>,
}

/// A [`Report`], on the host.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Outcome {
    /// Why the solve stopped.
    pub stop: Stop,
    /// The iterations that it made.
    pub iterations: usize,
    /// `‖b − A·x‖₂`, computed from the final `x`. It includes any row scales, null space and damping.
    pub residual: f64,
    /// That over `‖b‖₂`, or zero if the residual is.
    pub relative_residual: f64,
    /// For least squares, `‖Aᴴ·r‖₂ / (‖A‖·‖r‖₂)`, which is zero at the minimum. ‖A‖ is an estimate from below.
    pub optimality: Option<f64>,
    /// The residual's norm before the first iteration and after each, as far as the report has room. The
    /// first and the last are true; most others are the method's own estimates.
    pub history: Vec<f64>,
}

impl Outcome {
    /// Whether the true residual meets the tolerance.
    pub fn converged(&self) -> bool {
        self.stop == Stop::Converged
    }
}

impl<T: Value> Report<T> {
    /// A report with no history. This may block, so it is an error during a capture.
    #[track_caller]
    pub fn new(device: &Device) -> Result<Self> {
        Self::with_history(device, 0)
    }

    /// A report that keeps the first `len` residuals. A solve has one more than its iterations.
    #[track_caller]
    pub fn with_history(device: &Device, len: usize) -> Result<Self> {
        Scope::check_may_block("Report::new")?;
        let (counts, residuals) = (Buffer::zeros(device, 2)?, Buffer::zeros(device, 3)?);
        Ok(Self { counts, residuals, history: Buffer::zeros(device, len)? })
    }

    /// The device that holds the report.
    pub fn device(&self) -> &Device {
        self.counts.device()
    }

    /// One element: the [`Stop`]'s number, or zero before any solve.
    pub fn stop(&self) -> View<'_, u64> {
        element(&self.counts, 0)
    }

    /// One element, as in [`Outcome::iterations`].
    pub fn iterations(&self) -> View<'_, u64> {
        element(&self.counts, 1)
    }

    /// One element, as in [`Outcome::residual`].
    pub fn residual(&self) -> View<'_, T::Real> {
        element(&self.residuals, 0)
    }

    /// One element, as in [`Outcome::relative_residual`].
    pub fn relative_residual(&self) -> View<'_, T::Real> {
        element(&self.residuals, 1)
    }

    /// One element, as in [`Outcome::optimality`]. It is −1 unless the method is one of least squares.
    pub fn optimality(&self) -> View<'_, T::Real> {
        element(&self.residuals, 2)
    }

    /// As in [`Outcome::history`]. A solve leaves the elements past its last iteration as they were.
    pub fn history(&self) -> View<'_, T::Real> {
        self.history.view()
    }

    /// Waits for the last solve's outcome, as [`Handle::download`] does.
    #[track_caller]
    pub fn read(&self, handle: &Handle) -> Result<Outcome> {
        let (counts, residuals) = (handle.download(&self.counts)?, handle.download(&self.residuals)?);
        let stop = Stop::ALL.into_iter().find(|&stop| stop as u64 == counts[0]);
        let (stop, iterations) =
            (stop.ok_or_else(|| error!(InvalidArgument, "no solve has written this report"))?, counts[1] as usize);
        let history = match self.history.len().min(iterations + 1) {
            0 => Vec::new(),
            len => fallible::collect(handle.download(self.history.slice(..len)?)?.into_iter().map(Into::into))?,
        };
        let [residual, relative_residual, optimality]: [f64; 3] = [0, 1, 2].map(|at| residuals[at].into());
        let optimality = (optimality != -1.0).then_some(optimality);
        Ok(Outcome { stop, iterations, residual, relative_residual, optimality, history })
    }
}

/// What a solve writes.
impl<T: Value> Report<T> {
    pub(super) fn stop_mut(&mut self) -> ViewMut<'_, u64> {
        element_mut(&mut self.counts, 0)
    }

    pub(super) fn iterations_mut(&mut self) -> ViewMut<'_, u64> {
        element_mut(&mut self.counts, 1)
    }

    pub(super) fn residual_mut(&mut self) -> ViewMut<'_, T::Real> {
        element_mut(&mut self.residuals, 0)
    }

    pub(super) fn relative_residual_mut(&mut self) -> ViewMut<'_, T::Real> {
        element_mut(&mut self.residuals, 1)
    }

    pub(super) fn optimality_mut(&mut self) -> ViewMut<'_, T::Real> {
        element_mut(&mut self.residuals, 2)
    }
}

fn element_mut<E: Element>(buffer: &mut Buffer<E>, at: usize) -> ViewMut<'_, E> {
    buffer.slice_mut(at..=at).expect("the buffer has the element")
}

fn element<E: Element>(buffer: &Buffer<E>, at: usize) -> View<'_, E> {
    buffer.slice(at..=at).expect("the buffer has the element")
}

impl<T: Value> fmt::Debug for Report<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Report(a history of {} on {})", self.history.len(), self.device())
    }
}
