//! Preconditioners and factorizations of any types.

use std::any::Any;

use respar::direct::{FactorOutcome, FactorSummary, Inertia};
use respar::foreign::{self, MatchedFactors, PlannedInverse};
use respar::{
    Complex64, FactorKind, Factorization, Handle, MultigridOptions, Operator, PreconditionerKind, Result, Value,
};
use respar_runtime::error;

use crate::{Array, Matrix, Typed, TypedIndex, with_types};

/// The inverse to plan.
#[derive(Clone, Copy)]
pub enum Recipe<'a> {
    /// One that [`Handle::plan_preconditioner`] makes.
    Factors(PreconditionerKind),
    /// The same, as [`MatchedFactors`] if the diagonal needs that.
    Matched(PreconditionerKind),
    /// A complete factorization.
    Complete(FactorKind),
    /// Classical multigrid.
    Classical,
    /// Smoothed aggregation, with this many rows for each node.
    Aggregation(usize),
    /// The same for elasticity, with the dimension and the coordinates.
    Elasticity(usize, &'a [f64]),
}

/// A [`PlannedInverse`].
pub trait Inverse: Any + Send + Sync {
    /// Factors it anew. `shift` is as for [`respar::Preconditioner::set_diagonal_shift`].
    fn refactor(&mut self, handle: &mut Handle, a: &Matrix, shift: Option<f64>) -> Result<()>;
    /// Enqueues the product of x with it, or with its adjoint.
    fn apply(&self, handle: &mut Handle, is_adjoint: bool, x: &Array, y: &mut Array) -> Result<()>;
    /// Waits for the first row in which it broke down.
    fn broken_row(&self, handle: &Handle) -> Result<Option<usize>>;
    /// `None` unless it is a complete one.
    fn factorization(&self) -> Option<&dyn Factored>;
    /// As [`Handle::incomplete_factors`].
    fn incomplete_factors(&self, handle: &mut Handle) -> Result<[Matrix; 2]>;
    /// Waits for the row of those factors that each of the matrix has, if any are exchanged.
    fn exchanged_rows(&self, handle: &Handle) -> Result<Option<Vec<i64>>>;
}

impl dyn Inverse {
    /// Plans it, and factors the matrix's values. It blocks.
    pub fn plan(handle: &mut Handle, a: &Matrix, recipe: Recipe<'_>) -> Result<Box<Self>> {
        with_types!(a.value_type, a.index_type, plan(handle, a, recipe))
    }

    /// Whatever its index type.
    pub(crate) fn operator<T: Value>(&self) -> Result<Box<dyn Operator<T> + '_>> {
        let narrow = self.typed::<T, i32>().map(PlannedInverse::operator);
        narrow.or_else(|_| self.typed::<T, i64>().map(PlannedInverse::operator))
    }

    pub(crate) fn typed<T: Value, I: TypedIndex>(&self) -> Result<&PlannedInverse<T, I>> {
        let plan: &dyn Any = self;
        plan.downcast_ref()
            .ok_or_else(|| error!(InvalidArgument, "the preconditioner has another type than the system"))
    }
}

fn plan<T: Value + Typed, I: TypedIndex>(
    handle: &mut Handle,
    a: &Matrix,
    recipe: Recipe<'_>,
) -> Result<Box<dyn Inverse>> {
    let a = a.typed::<T, I>()?;
    let mut multigrid = |options| handle.plan_multigrid(a, options).map(Box::new).map(PlannedInverse::Multigrid);
    Ok(Box::new(match recipe {
        Recipe::Classical => multigrid(MultigridOptions::classical())?,
        Recipe::Aggregation(block_size) => multigrid(MultigridOptions::aggregation(block_size))?,
        Recipe::Elasticity(dimension, coordinates) => multigrid(MultigridOptions::elasticity(coordinates, dimension))?,
        Recipe::Factors(kind) => PlannedInverse::Preconditioner(Box::new(handle.plan_preconditioner(a, kind)?)),
        Recipe::Matched(kind) => match MatchedFactors::plan(handle, a, kind)? {
            Some(matched) => PlannedInverse::Matched(Box::new(matched)),
            None => PlannedInverse::Preconditioner(Box::new(handle.plan_preconditioner(a, kind)?)),
        },
        Recipe::Complete(kind) => PlannedInverse::Factors(Box::new(handle.plan_factorization(a, kind)?)),
    }))
}

impl<T: Value + Typed, I: TypedIndex> Inverse for PlannedInverse<T, I> {
    fn refactor(&mut self, handle: &mut Handle, a: &Matrix, shift: Option<f64>) -> Result<()> {
        match (&mut *self, shift.map(foreign::real::<T>)) {
            (Self::Preconditioner(factors), Some(shift)) => factors.set_diagonal_shift(shift)?,
            (Self::Matched(matched), Some(shift)) => matched.factors.set_diagonal_shift(shift)?,
            _ => {}
        }
        self.refresh(handle, a.typed()?)
    }

    fn apply(&self, handle: &mut Handle, is_adjoint: bool, x: &Array, y: &mut Array) -> Result<()> {
        let (mut operator, x, mut y) = (self.operator(), x.typed::<T>()?, y.typed::<T>()?);
        match is_adjoint {
            true => operator.apply_adjoint(handle, x.view(), y.view_mut()),
            false => operator.apply(handle, x.view(), y.view_mut()),
        }
    }

    fn broken_row(&self, handle: &Handle) -> Result<Option<usize>> {
        match self {
            Self::Factors(factors) => Ok(factors.outcome(handle)?.flaw.map(|(_, row)| row)),
            Self::Preconditioner(factors) => factors.status().read(handle),
            Self::Matched(matched) => matched.factors.status().read(handle),
            Self::Multigrid(_) => Ok(None),
        }
    }

    fn factorization(&self) -> Option<&dyn Factored> {
        if let Self::Factors(factors) = self { Some(&**factors) } else { None }
    }

    fn incomplete_factors(&self, handle: &mut Handle) -> Result<[Matrix; 2]> {
        let factors = match self {
            Self::Preconditioner(factors) => &**factors,
            Self::Matched(matched) => &matched.factors,
            _ => return Err(error!(InvalidArgument, "this is not an incomplete factorization")),
        };
        Ok(<[_; 2]>::from(handle.incomplete_factors(factors)?).map(Matrix::from))
    }

    fn exchanged_rows(&self, handle: &Handle) -> Result<Option<Vec<i64>>> {
        let Self::Matched(matched) = self else { return Ok(None) };
        let places = handle.download(matched.rows.inverse().indices())?;
        respar_runtime::fallible::collect(places.into_iter().map(Into::into)).map(Some)
    }
}

/// A [`Factorization`] of one matrix. All but the summary block.
#[expect(missing_docs, reason = "`Factorization` describes them")]
pub trait Factored {
    fn summary(&self) -> FactorSummary;
    fn outcome(&self, handle: &Handle) -> Result<FactorOutcome>;
    fn inertia(&self, handle: &Handle) -> Result<Inertia>;
    /// The sign, and the logarithm of the modulus.
    fn log_determinant(&self, handle: &Handle) -> Result<(Complex64, f64)>;
    fn condition(&self, handle: &mut Handle) -> Result<f64>;
}

impl<T: Value> Factored for Factorization<T> {
    fn summary(&self) -> FactorSummary {
        *self.summary()
    }

    fn outcome(&self, handle: &Handle) -> Result<FactorOutcome> {
        Ok(self.status().read(handle)?[0])
    }

    fn inertia(&self, handle: &Handle) -> Result<Inertia> {
        Ok(self.inertia(handle)?[0])
    }

    fn log_determinant(&self, handle: &Handle) -> Result<(Complex64, f64)> {
        let determinant = self.log_determinant(handle)?[0];
        let (re, im) = determinant.sign.re_im();
        Ok((Complex64::new(re.into(), im.into()), determinant.log_abs))
    }

    fn condition(&self, handle: &mut Handle) -> Result<f64> {
        Ok(self.estimate_condition(handle)?[0])
    }
}
