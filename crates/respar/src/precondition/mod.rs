//! Approximate inverses of a matrix, for iterative solvers.

mod blocks;
mod cpu;
mod fill;
mod gpu;
mod in_place;
mod incomplete;
mod pattern;
mod pivot;
mod read_out;

use std::fmt;

use respar_runtime::kernel::Coefficient;
use respar_runtime::{Batch, Device, Planner, Result, View, ViewMut, ensure, error};

use crate::handle::Handle;
use crate::matrix::{Csr, Origin, PatternParameter};
use crate::multigrid::{Chebyshev, MOST_SWEEPS};
use crate::numeric::{Index, Real, Value};
use crate::operator::{Builtin, Operator, apply_diagonal_adjoint};
use crate::ops::refresh::{MatrixValues, Refreshable, Snapshot};
use crate::ops::triangular::PivotStatus;
use crate::ops::triangular::gpu::MarkParameters;
use crate::primitives::levels::LevelsParameter;
use crate::primitives::module::kernels;
use crate::primitives::precompiled::precompiled;
use blocks::{Blocks, LARGEST_BLOCK};
pub use fill::DropRule;
pub use in_place::InPlaceFactors;
use incomplete::Incomplete;
use pivot::{PivotParameters, PivotRule};

kernels! {
    FactorKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/turns.cuh", "ops/triangular/waiting.cuh",
        "precondition/pivot.cuh", "precondition/blocks.cu", "precondition/incomplete.cu", "precondition/read_out.cu",
    ];

    invert_blocks: fn(
        rows: usize, size: usize, offsets: *const I, columns: *const I, values: *const T, inverses: *mut T,
        pivot: PivotParameters<T>,
    );
    apply_blocks: fn(rows: usize, size: usize, inverses: *const T, x: *const T, y: *mut T);
    mark_unready: fn(marks: MarkParameters<T>);
    factor_rows: fn(
        count: usize, order: *const I, starts: *const I, heralds: *const I, offsets: *const I, columns: *const I,
        pivots: *const I, sources: *const I, values: *const T, factors: *mut T, long_rows: *mut T, ticket: *mut u64,
        shift: Coefficient<T::Real>, pivot: PivotParameters<T>,
    );
    end_rows_with_one: fn(count: usize, offsets: *const I, values: *mut T);
}

kernels! {
    FactorPlanKernels<I: Index> = [
        "primitives/indexing.cuh", "primitives/levels.cuh", "matrix/pattern.cuh", "precondition/plan.cu",
    ];

    find_pivots: fn(count: usize, a: PatternParameter<I>, pivots: *mut I, missing: *mut I);
    measure_factors: fn(count: usize, a: PatternParameter<I>, upper: PatternParameter<I>, lengths: *mut I);
    place_factor_pivots: fn(count: usize, a: PatternParameter<I>, offsets: *const I, pivots: *mut I);
    fill_factors: fn(
        entries: usize, a: PatternParameter<I>, upper: PatternParameter<I>, upper_sources: *const I, rows: usize,
        offsets: *const I, pivots: *const I, columns: *mut I, sources: *mut I,
    );
    flag_new: fn(count: usize, rows: *const I, columns: *const I, is_lower: bool, known: PatternParameter<I>, flags: *mut I);
    count_tasks: fn(count: usize, sets: LevelsParameter<I>, most: usize, warps: usize, tasks: *mut I);
    list_tasks: fn(
        count: usize, sets: LevelsParameter<I>, most: usize, warps: usize, first_tasks: *const I,
        factors: PatternParameter<I>, pivots: *const I, order: *mut I, starts: *mut I, heralds: *mut I,
    );
}

/// The matrix M that stands in for A.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PreconditionerKind {
    /// The diagonal.
    Jacobi,
    /// The diagonal blocks of this size, from 1 to 32. The last has the rows that remain.
    BlockJacobi(usize),
    /// L·U, on the pattern of A and the diagonal.
    Ilu0,
    /// L·U with the fill up to this level, from 0 to 32. Fill that would be too large is an error.
    Iluk(usize),
    /// L·U with the fill that is largest for the values that A has at planning. A refresh keeps that pattern.
    ///
    /// One thread of the host chooses it, since each row needs the rows before.
    Ilut(DropRule),
    /// L·D·Lᴴ with a positive D, from the lower triangle of a Hermitian A. The upper is ignored.
    Ic0,
    /// A Chebyshev polynomial of this degree, from 1 to 64, for a Hermitian definite A. It estimates the spectrum itself.
    /// Applying it takes one product less than the degree.
    Chebyshev(usize),
}

/// A factored approximation of a matrix.
///
/// It borrows nothing. [`Handle::refresh`] factors it anew from the matrix's current values.
pub struct Preconditioner<T: Value, I = i32> {
    kind: PreconditionerKind,
    rows: usize,
    origin: Origin,
    factorization: Factorization<T, I>,
    boost: Option<(T::Real, T)>,
    shift: T::Real,
    status: PivotStatus,
}

enum Factorization<T: Value, I> {
    Chebyshev(Box<Chebyshev<T, I>>),
    Blocks(Blocks<T>),
    Incomplete(Box<Incomplete<T, I>>),
}

impl Handle {
    /// Plans a preconditioner for a square matrix, and enqueues its first factorization.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket. A breakdown is no
    /// error here: [`Preconditioner::status`] reports it.
    #[track_caller]
    pub fn plan_preconditioner<T: Value, I: Index>(
        &mut self,
        a: &Csr<T, I>,
        kind: PreconditionerKind,
    ) -> Result<Preconditioner<T, I>> {
        const CALL: &str = "plan_preconditioner";
        self.check_square_to_plan(CALL, a)?;
        let (device, rows) = (self.device(), a.rows());
        let (factorization, status) = Planner::run(device, CALL, |planner| {
            let factorization = match kind {
                PreconditionerKind::Jacobi => Factorization::Blocks(Blocks::plan(device, rows, 1)?),
                PreconditionerKind::BlockJacobi(size) => {
                    let is_valid = (1..=LARGEST_BLOCK).contains(&size);
                    ensure!(is_valid, InvalidArgument, "{CALL}: a block has 1 to {LARGEST_BLOCK} rows, not {size}");
                    Factorization::Blocks(Blocks::plan(device, rows, size)?)
                }
                PreconditionerKind::Chebyshev(degree) => {
                    let is_valid = (1..=MOST_SWEEPS).contains(&degree);
                    ensure!(
                        is_valid,
                        InvalidArgument,
                        "{CALL}: a polynomial has a degree of 1 to {MOST_SWEEPS}, not {degree}"
                    );
                    Factorization::Chebyshev(Box::new(Chebyshev::plan(planner, a, degree)?))
                }
                PreconditionerKind::Ilu0
                | PreconditionerKind::Iluk(_)
                | PreconditionerKind::Ilut(_)
                | PreconditionerKind::Ic0 => precompiled!(T, I, |planner: &Planner,
                                                                 a: &Csr<T, I>,
                                                                 kind: PreconditionerKind|
                 -> Result<Factorization<T, I>> {
                    Ok(Factorization::Incomplete(Box::new(Incomplete::plan(planner, a, kind)?)))
                })?,
            };
            Ok((factorization, PivotStatus::new(device)?))
        })?;
        self.take_first_values(
            CALL,
            Preconditioner { kind, rows, origin: Origin::of(a), factorization, boost: None, shift: 0.into(), status },
            a,
        )
    }

    /// Enqueues `y = M⁻¹·x`.
    #[track_caller]
    pub fn apply_preconditioner<'a, T: Value, I: Index>(
        &mut self,
        m: &Preconditioner<T, I>,
        x: impl Into<View<'a, T>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        const CALL: &str = "apply_preconditioner";
        let (x, y) = (x.into(), y.into());
        m.check_operands(self, CALL, x, (&y).into())?;
        self.enqueue(CALL, |batch| match &m.factorization {
            Factorization::Blocks(blocks) => blocks.apply::<I>(batch, x, y),
            Factorization::Incomplete(factors) => factors.apply(batch, x, y),
            Factorization::Chebyshev(polynomial) => polynomial.apply(batch, x, y),
        })
    }
}

impl<T: Value, I: Index> Preconditioner<T, I> {
    /// The number of rows, and of columns.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The device that holds the factors.
    pub fn device(&self) -> &Device {
        self.status.0.device()
    }

    /// The lowest row whose pivot, after any boost, was zero or not finite in the last factorization.
    /// IC(0) also reports a negative one.
    pub fn status(&self) -> &PivotStatus {
        &self.status
    }

    /// Has later refreshes put `replacement` in place of each pivot whose modulus is at most `threshold`.
    /// IC(0) compares the pivot itself, and so also replaces negative ones. A capture freezes the setting.
    pub fn set_pivot_boost(&mut self, threshold: T::Real, replacement: T::Real) -> Result<()> {
        let zero = T::Real::from(0);
        ensure!(
            threshold >= zero && replacement.is_finite() && replacement != zero,
            InvalidArgument,
            "a pivot boost needs a threshold of zero or more and a finite replacement other than zero, not {threshold} and {replacement}"
        );
        let is_usable = replacement > zero || self.kind != PreconditionerKind::Ic0;
        ensure!(is_usable, InvalidArgument, "IC(0) needs a positive replacement for a pivot, not {replacement}");
        self.boost = Some((threshold, T::from_real(replacement)));
        Ok(())
    }

    /// Has later refreshes keep every pivot, as at first.
    pub fn clear_pivot_boost(&mut self) {
        self.boost = None;
    }

    /// Has later refreshes factor A + shift·diag(A), which is the usual cure for the breakdown of an incomplete
    /// factorization. The other kinds have no shift.
    ///
    /// A diagonal entry is multiplied by 1 + `shift`. If it is zero or missing, it becomes `shift` times the largest
    /// modulus in its row. The shift is zero at first, and a capture freezes it.
    pub fn set_diagonal_shift(&mut self, shift: T::Real) -> Result<()> {
        self.incomplete("set_diagonal_shift")?;
        let is_valid = shift >= 0.into() && shift.is_finite();
        ensure!(
            is_valid,
            InvalidArgument,
            "set_diagonal_shift: the shift is {shift}, but must be finite and zero or more"
        );
        self.shift = shift;
        Ok(())
    }

    pub(crate) fn diagonal(&self) -> Option<View<'_, T>> {
        match &self.factorization {
            Factorization::Blocks(Blocks { size: 1, inverses }) => Some(inverses.view()),
            _ => None,
        }
    }

    fn check_operands(&self, handle: &Handle, call: &str, x: View<'_, T>, y: View<'_, T>) -> Result<()> {
        handle.check_device(call, "the preconditioner", self.device())?;
        handle.check_vector((call, "x"), x, self.rows, "one for each row")?;
        handle.check_vector((call, "y"), y, self.rows, "one for each row")
    }

    fn incomplete(&self, call: &str) -> Result<&Incomplete<T, I>> {
        match &self.factorization {
            Factorization::Incomplete(factors) => Ok(factors),
            _ => Err(error!(InvalidArgument, "{call}: {:?} is not an incomplete factorization", self.kind)),
        }
    }
}

impl<T: Value, I: Index> Operator<T> for &Preconditioner<T, I> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        handle.apply_preconditioner(self, x, &mut y)
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        const CALL: &str = "apply_adjoint";
        let Factorization::Incomplete(factors) = &self.factorization else {
            return apply_diagonal_adjoint(handle, self.as_diagonal(), x, y);
        };
        self.check_operands(handle, CALL, x, (&y).into())?;
        handle.enqueue(CALL, |batch| factors.apply_adjoint(batch, x, y))
    }

    fn shape(&self) -> Option<(usize, usize)> {
        Some((self.rows, self.rows))
    }

    fn as_diagonal(&self) -> Option<View<'_, T>> {
        self.diagonal()
    }

    #[expect(private_interfaces, reason = "as in the trait")]
    fn builtin(&self) -> Option<Builtin<'_, T>> {
        Some(Builtin { device: self.device(), matrix: None })
    }
}

impl<T: Value, I: Index> Snapshot<T, I> for Preconditioner<T, I> {}

impl<T: Value, I: Index> Refreshable<T, I> for Preconditioner<T, I> {
    fn provenance(&self) -> (&Device, Option<Origin>) {
        (self.device(), Some(self.origin))
    }

    fn take_values(&mut self, handle: &mut Handle, call: &'static str, a: MatrixValues<'_, T, I>) -> Result<()> {
        let csr = a.csr.expect("the origin is a Csr");
        if let Factorization::Chebyshev(polynomial) = &mut self.factorization {
            return handle.as_one_operation(call, &mut |h| {
                let polynomial = &mut **polynomial;
                precompiled!(T, I, |polynomial: &mut Chebyshev<T, I>,
                                    h: &mut Handle,
                                    csr: &Csr<T, I>|
                 -> Result<()> { polynomial.update(h, csr) })?;
                Ok(Vec::new())
            });
        }
        handle.enqueue(call, |batch| {
            let m = self;
            precompiled!(T, I, |m: &mut Preconditioner<T, I>, batch: &mut Batch, csr: &Csr<T, I>| -> Result<()> {
                let rule = PivotRule {
                    is_definite: m.kind == PreconditionerKind::Ic0,
                    drops_sign: false,
                    boost: m.boost,
                    shift: m.shift,
                };
                match &mut m.factorization {
                    Factorization::Blocks(blocks) => blocks.factor(batch, csr, rule, &mut m.status),
                    Factorization::Incomplete(factors) => factors.factor(batch, csr.values(), rule, &mut m.status),
                    Factorization::Chebyshev(_) => unreachable!("it has no pivots"),
                }
            })
        })
    }
}

impl<T: Value, I: Index> fmt::Debug for Preconditioner<T, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Preconditioner({:?} of {} rows on {})", self.kind, self.rows, self.device())
    }
}
