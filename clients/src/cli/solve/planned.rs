//! A system on the device, with all that is planned for it.

use anyhow::{Context, Result};
use respar::automatic::AutoOutcome;
use respar::{Buffer, Csr, Handle, NullSpace, Operator, Outcome, Packed, Solver, compose};
use respar_clients::coordinates::Coordinates;
use respar_clients::number::{Number, Position};

use super::columns::Columns;
use super::preconditioner::Planned;
use super::system::{Purpose, Vectors};
use super::{Arguments, scaling};

pub struct PlannedSystem<'a, T: Number, I> {
    arguments: &'a Arguments,
    a: &'a Csr<T, I>,
    /// Unless the library chooses the method.
    packed: Option<Packed<T, I>>,
    /// Only for least squares.
    adjoint: Option<Packed<T, I>>,
    pub preconditioner: Planned<T, I>,
    pub vectors: Vectors<T>,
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
                let mut b = Buffer::zeros(device, a.rows())?;
                handle.spmv(T::ONE, a, &arguments.default_solution(device, 0..a.cols())?, T::ZERO, &mut b)?;
                b
            }
        };
        let limit = arguments.limit(a.cols());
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
            vectors: Vectors {
                null_space,
                row_scales: scaling::row_scales(handle, a)?,
                b,
                x: Buffer::zeros(device, a.cols().saturating_mul(count))?,
                reports: arguments.reports(device, count, limit)?,
                limit,
            },
        })
    }

    pub fn run(&mut self, handle: &mut Handle, solver: &mut Solver<T>, purpose: Purpose) -> Result<Vec<Outcome>> {
        let a: Box<dyn Operator<T>> = match (&self.packed, &self.adjoint) {
            (Some(packed), Some(adjoint)) => Box::new(compose::with_adjoint(packed, adjoint)),
            (Some(packed), None) => Box::new(packed),
            (None, _) => Box::new(self.a),
        };
        self.vectors.run(
            handle,
            (self.arguments, purpose),
            (a, self.preconditioner.operator()),
            &mut |h, system, x, reports| h.solve_columns(solver, system, x, reports),
        )
    }

    pub fn solve_automatically(
        &mut self,
        handle: &mut Handle,
        coordinates: Option<&Coordinates>,
    ) -> Result<AutoOutcome> {
        let mut options = self.arguments.auto_options();
        if self.arguments.scale_rows {
            options = options.row_scales(&self.vectors.row_scales);
        }
        if coordinates.is_some() {
            options = options.multigrid(Coordinates::options(coordinates));
        }
        Ok(handle.solve_automatically(self.a, &self.vectors.b, &mut self.vectors.x, options)?)
    }
}
