//! A system on the device, with all that is planned for it.

use anyhow::{Context, Result};
use respar::automatic::AutoOutcome;
use respar::{Buffer, Csr, Handle, NullSpace, Outcome, Packed, Report, Solver, System, compose};
use respar_clients::coordinates::Coordinates;
use respar_clients::number::{Number, Position};
use respar_runtime::fallible;

use super::columns::Columns;
use super::preconditioner::Planned;
use super::{Arguments, scaling};

const MOST_PLOTTED: usize = 1_000_000;

pub struct PlannedSystem<'a, T: Number, I> {
    arguments: &'a Arguments,
    a: &'a Csr<T, I>,
    /// Unless the library chooses the method.
    packed: Option<Packed<T, I>>,
    /// Only for least squares.
    adjoint: Option<Packed<T, I>>,
    pub preconditioner: Planned<T, I>,
    null_space: Option<NullSpace<T>>,
    row_scales: Buffer<T::Real>,
    b: Buffer<T>,
    pub x: Buffer<T>,
    reports: Vec<Report<T>>,
    limit: usize,
}

impl<'a, T: Number, I: Position> PlannedSystem<'a, T, I> {
    /// `null_vectors` are those of a file.
    pub fn new(
        handle: &mut Handle,
        arguments: &'a Arguments,
        (a, is_least_squares): (&'a Csr<T, I>, bool),
        b: Option<Columns<T>>,
        null_vectors: Option<Columns<T>>,
        coordinates: Option<&Coordinates>,
    ) -> Result<Self> {
        let (device, choice) = (a.device(), &arguments.preconditioner);
        let packed = (!arguments.is_automatic(a.rows() == a.cols())).then(|| handle.pack(a)).transpose()?;
        let null_space = arguments.null_space.as_ref().map(|path| {
            let null_space = match null_vectors {
                Some(vectors) => NullSpace::new(handle, a.cols(), &Buffer::from_vec(device, vectors.elements)?),
                None => NullSpace::constant(handle, a.cols()),
            };
            null_space.with_context(|| format!("--null-space {}", path.display()))
        });
        let (null_space, count) = (null_space.transpose()?, b.as_ref().map_or(1, |b| b.count));
        let b = match b {
            Some(b) => Buffer::from_vec(device, b.elements)?,
            None => {
                // Ones might be in the null space.
                let rise = if null_space.is_some() { 0.125 } else { 0.0 };
                let x = fallible::collect((0..a.cols()).map(|at| T::real(1.0 + rise * (at % 7) as f64)))?;
                let mut b = Buffer::zeros(device, a.rows())?;
                handle.spmv(T::ONE, a, &Buffer::from_vec(device, x)?, T::ZERO, &mut b)?;
                b
            }
        };
        let limit = arguments.max_iters.unwrap_or(a.cols().saturating_mul(10).max(1000));
        let history = 1 + arguments.plot.as_ref().map_or(0, |_| limit.min(MOST_PLOTTED));
        Ok(Self {
            arguments,
            a,
            packed,
            adjoint: is_least_squares.then(|| handle.pack(a.conjugate_transposed())).transpose()?,
            preconditioner: if is_least_squares {
                choice.plan_for_least_squares(handle, a)?
            } else {
                choice.plan(handle, a, coordinates)?
            },
            null_space,
            row_scales: scaling::row_scales(handle, a)?,
            b,
            x: Buffer::zeros(device, a.cols().saturating_mul(count))?,
            reports: (0..count).map(|_| Report::with_history(device, history)).collect::<respar::Result<_>>()?,
            limit,
        })
    }

    pub fn solve(&mut self, handle: &mut Handle, solver: &mut Solver<T>) -> Result<Vec<Outcome>> {
        self.run(handle, solver, self.arguments.scale_rows, |system| system)
    }

    pub fn solve_automatically(
        &mut self,
        handle: &mut Handle,
        coordinates: Option<&Coordinates>,
    ) -> Result<AutoOutcome> {
        let mut options = self.arguments.auto_options();
        if self.arguments.scale_rows {
            options = options.row_scales(&self.row_scales);
        }
        if coordinates.is_some() {
            options = options.multigrid(Coordinates::options(coordinates));
        }
        Ok(handle.solve_automatically(self.a, &self.b, &mut self.x, options)?)
    }

    /// The greatest relative residual of x on scaled rows.
    pub fn scaled_residual(&mut self, handle: &mut Handle, solver: &mut Solver<T>) -> Result<f64> {
        self.measure(handle, solver, true)
    }

    /// The greatest relative residual of x with no null space projected out.
    pub fn unprojected_residual(&mut self, handle: &mut Handle, solver: &mut Solver<T>) -> Result<f64> {
        let null_space = self.null_space.take();
        let residual = self.measure(handle, solver, self.arguments.scale_rows);
        self.null_space = null_space;
        residual
    }

    fn measure(&mut self, handle: &mut Handle, solver: &mut Solver<T>, scales_rows: bool) -> Result<f64> {
        let outcomes = self.run(handle, solver, scales_rows, |system| system.start_from_x(true).max_iterations(0))?;
        Ok(outcomes.iter().map(|outcome| outcome.relative_residual).fold(0.0, f64::max))
    }

    fn run(
        &mut self,
        handle: &mut Handle,
        solver: &mut Solver<T>,
        scales_rows: bool,
        adjust: fn(System<'_, T>) -> System<'_, T>,
    ) -> Result<Vec<Outcome>> {
        let system = match (&self.packed, &self.adjoint) {
            (Some(packed), Some(adjoint)) => System::new(compose::with_adjoint(packed, adjoint), &self.b),
            (Some(packed), None) => System::new(packed, &self.b),
            (None, _) => System::new(self.a, &self.b),
        };
        let system = system.relative_tolerance(T::narrow_real(self.arguments.rtol)).max_iterations(self.limit);
        let system = self.preconditioner.operator().into_iter().fold(system, System::preconditioner);
        let system = self.null_space.iter().fold(system, System::null_space);
        let system = self.arguments.damping.map(T::narrow_real).into_iter().fold(system, System::damping);
        let system = if scales_rows { system.row_scales(&self.row_scales) } else { system };
        handle.solve_columns(solver, adjust(system), &mut self.x, &mut self.reports)?;
        Ok(self.reports.iter().map(|report| report.read(handle)).collect::<respar::Result<_>>()?)
    }
}
