//! A system's vectors and settings, on one device or on a rank.

use std::ops::Range;

use anyhow::Result;
use respar::{Buffer, Device, Handle, NullSpace, Operator, Outcome, Report, System};
use respar_clients::number::Number;
use respar_runtime::fallible;

use super::Arguments;
use super::summary::worst;

const MOST_PLOTTED: usize = 1_000_000;

pub struct Vectors<T: Number> {
    pub null_space: Option<NullSpace<T>>,
    pub row_scales: Buffer<T::Real>,
    pub b: Buffer<T>,
    pub x: Buffer<T>,
    pub reports: Vec<Report<T>>,
    pub limit: usize,
}

/// What a run of a method is for. All but the first only measure x's residual.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Solving,
    ScaledResidual,
    UnprojectedResidual,
}

type AnyOperator<'a, T> = Box<dyn Operator<T> + 'a>;

/// Runs a method on a system, for an x and reports.
pub type Run<'a, T> =
    &'a mut dyn FnMut(&mut Handle, System<'_, T>, &mut Buffer<T>, &mut [Report<T>]) -> respar::Result<()>;

impl Arguments {
    pub(super) fn limit(&self, unknowns: usize) -> usize {
        self.max_iters.unwrap_or(unknowns.saturating_mul(10).max(1000))
    }

    pub(super) fn reports<T: Number>(&self, device: &Device, count: usize, limit: usize) -> Result<Vec<Report<T>>> {
        let history = 1 + self.plot.as_ref().map_or(0, |_| limit.min(MOST_PLOTTED));
        Ok((0..count).map(|_| Report::with_history(device, history)).collect::<respar::Result<_>>()?)
    }

    /// Some elements of the x that the default right-hand side is made from. Ones might be in a null space.
    pub(super) fn default_solution<T: Number>(&self, device: &Device, rows: Range<usize>) -> Result<Buffer<T>> {
        let rise = if self.null_space.is_some() { 0.125 } else { 0.0 };
        Ok(Buffer::from_vec(device, fallible::collect(rows.map(|at| T::real(1.0 + rise * (at % 7) as f64)))?)?)
    }

    /// The greatest relative residuals on scaled rows and with no projection, where they can tell more than the outcomes do.
    pub(super) fn other_residuals(
        &self,
        outcomes: &[Outcome],
        is_least_squares: bool,
        mut measure: impl FnMut(Purpose) -> Result<Vec<Outcome>>,
    ) -> Result<[Option<f64>; 2]> {
        let greatest = |all: Vec<Outcome>| all.iter().map(|outcome| outcome.relative_residual).fold(0.0, f64::max);
        let mut measure_if = |is_telling: bool, purpose| {
            (is_telling && !is_least_squares).then(|| measure(purpose).map(greatest)).transpose()
        };
        Ok([
            measure_if(worst(outcomes).converged() && !self.scale_rows, Purpose::ScaledResidual)?,
            measure_if(self.null_space.is_some(), Purpose::UnprojectedResidual)?,
        ])
    }
}

impl<T: Number> Vectors<T> {
    pub fn run<'a>(
        &mut self,
        handle: &mut Handle,
        (arguments, purpose): (&Arguments, Purpose),
        (a, preconditioner): (AnyOperator<'a, T>, Option<AnyOperator<'a, T>>),
        run: Run<T>,
    ) -> Result<Vec<Outcome>> {
        let system = System::new(a, &self.b).relative_tolerance(T::narrow_real(arguments.rtol));
        let system = match purpose {
            Purpose::Solving => system.max_iterations(self.limit),
            _ => system.start_from_x(true).max_iterations(0),
        };
        let system = preconditioner.into_iter().fold(system, |system, operator| system.preconditioner(operator));
        let null_space = self.null_space.iter().filter(|_| purpose != Purpose::UnprojectedResidual);
        let system = null_space.fold(system, System::null_space);
        let system = arguments.damping.map(T::narrow_real).into_iter().fold(system, System::damping);
        let scales_rows = arguments.scale_rows || purpose == Purpose::ScaledResidual;
        let system = if scales_rows { system.row_scales(&self.row_scales) } else { system };
        run(handle, system, &mut self.x, &mut self.reports)?;
        Ok(self.reports.iter().map(|report| report.read(handle)).collect::<respar::Result<_>>()?)
    }
}
