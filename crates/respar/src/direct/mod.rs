//! A sparse direct solver: Cholesky, LDLᵀ and LU, whose refactorization and solves can be captured.
//!
//! [`Handle::plan_factorization`] analyses a matrix and factors it, [`Handle::refresh`] factors new values, and
//! [`Handle::solve_direct`] solves and refines. The method is multifrontal, with pivoting inside blocks of up to 32 rows.

mod analysis;
pub(crate) mod factor;
mod layout;
mod lists;
mod measures;
mod options;
mod refinement;
pub(crate) mod residual;
pub(crate) mod scaling;
mod status;
pub(crate) mod substitute;
mod symmetry;

use std::fmt;

use respar_runtime::{Device, Result, Scope, View, ViewMut, ensure};

use crate::handle::{GraphTest, Handle};
use crate::matrix::{Csr, Origin};
use crate::numeric::{Index, Real, Value};
use crate::operator::{Builtin, Operator};
use crate::ops::refresh::{MatrixValues, Refreshable, Snapshot};
use crate::primitives::precompiled::precompiled;
use factor::Factors;
use layout::Layout;
use scaling::Scaling;
use substitute::{Operation, Vectors, Workspace};

pub(crate) use analysis::matched_rows;
pub use analysis::{Analysis, FactorSummary};
pub use measures::{Inertia, LogDeterminant};
pub use options::{DirectOptions, FactorKind, FillOrdering};
pub(crate) use refinement::acceptable_error;
pub use refinement::{DirectOutcome, Refinement};
pub use status::{FactorOutcome, FactorStatus, Flaw};
pub(crate) use symmetry::{Symmetry, asymmetry_allowed};

/// The factors of a square matrix, or of a batch of them with one pattern. It keeps a copy of the matrix, and borrows nothing.
///
/// `&factorization` is an [`Operator`] that applies the inverse with no refinement, and so a preconditioner.
pub struct Factorization<T: Value> {
    origin: Origin,
    summary: FactorSummary,
    layout: Layout,
    scaling: Scaling<T>,
    factors: Factors<T>,
    status: FactorStatus,
    workspace: Workspace<T>,
}

/// A [`Factorization`] as it is, transposed or conjugate-transposed. `&factorization` converts to one. It too is an [`Operator`].
#[derive(Clone, Copy, Debug)]
pub struct FactorView<'a, T: Value> {
    factorization: &'a Factorization<T>,
    operation: Operation,
}

/// The measure of an entry that pivoting and scaling go by. layout.cuh has it too.
#[inline(always)]
fn size<T: Value>(value: T) -> f64 {
    let (re, im) = value.re_im();
    if T::HAS_IMAGINARY { re.abs().into() + im.abs().into() } else { re.abs().into() }
}

/// A scale may be beyond the range of single precision.
#[inline(always)]
fn scaled_by<T: Value>(value: T, first: f64, second: f64) -> T {
    value.map_parts(|part| T::Real::rounded(part.into() * first * second))
}

/// A pivot of the scaled matrix below the first number is replaced by the second.
fn perturbation<T: Value>() -> (f64, f64) {
    let (tiny, replacement) = if size_of::<T::Real>() == 4 { (19, 11) } else { (42, 26) };
    (1.0 / (1u64 << tiny) as f64, 1.0 / (1u64 << replacement) as f64)
}

pub(crate) fn epsilon<T: Value>() -> f64 {
    if size_of::<T::Real>() == 4 { f32::EPSILON.into() } else { f64::EPSILON }
}

impl Handle {
    /// Plans the factorization of a square matrix, from its pattern and its present values, and says
    /// [what that will cost](Analysis::summary). Nothing large is allocated yet.
    ///
    /// This runs on the host and blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn analyze<'a, T: Value, I: Index>(
        &mut self,
        a: &Csr<T, I>,
        options: impl Into<DirectOptions<'a>>,
    ) -> Result<Analysis> {
        self.analyze_for("analyze", a, options.into())
    }

    #[track_caller]
    fn analyze_for<T: Value, I: Index>(
        &self,
        call: &'static str,
        a: &Csr<T, I>,
        options: DirectOptions<'_>,
    ) -> Result<Analysis> {
        self.check_square_to_plan(call, a)?;
        Analysis::check_size(call, a.rows(), a.nnz())?;
        Analysis::new(call, self.device(), (a.to_host(self)?, Origin::of(a)), options)
    }

    /// Allocates the factors that an analysis planned, and enqueues the factorization of `a`, which has the pattern that was
    /// analysed. Every matrix of a batch starts as `a`. It blocks, as [`analyze`](Self::analyze) does.
    ///
    /// `a` may have another type, [sharing the pattern](Csr::zeros_like). Factors that cannot fit are an error.
    #[track_caller]
    pub fn factor<T: Value, I: Index>(&mut self, analysis: Analysis, a: &Csr<T, I>) -> Result<Factorization<T>> {
        self.factor_for("factor", analysis, a)
    }

    #[track_caller]
    fn factor_for<T: Value, I: Index>(
        &self,
        call: &'static str,
        analysis: Analysis,
        a: &Csr<T, I>,
    ) -> Result<Factorization<T>> {
        Scope::check_may_read(call, Some(self.stream()))?;
        self.check_device(call, "the matrix", a.device())?;
        ensure!(analysis.origin == Origin::of(a), InvalidArgument, "{call}: the analysis is of another matrix");
        let mut factorization = Factorization::allocate(call, self.device(), analysis)?;
        let h = &mut Handle::on(self.stream().clone(), GraphTest::Off);
        factorization.take(h, call, a.values()).map(|()| factorization)
    }

    /// [Analyses](Self::analyze) a matrix and [factors](Self::factor) it. This is also how to analyse anew, once the values
    /// have moved too far from those that the pivots were planned for.
    ///
    /// # Order of summation
    /// An entry of a front starts from the matrix's, and adds the updates of the front's children in their order. It then
    /// subtracts the term of each earlier pivot of the front in order, with a fused multiply-add. The analysis, the factors
    /// and each solution have the same bits on every device.
    #[track_caller]
    pub fn plan_factorization<'a, T: Value, I: Index>(
        &mut self,
        a: &Csr<T, I>,
        options: impl Into<DirectOptions<'a>>,
    ) -> Result<Factorization<T>> {
        const CALL: &str = "plan_factorization";
        self.factor_for(CALL, self.analyze_for(CALL, a, options.into())?, a)
    }

    /// Enqueues the factorization of a [batch](DirectOptions::batch). `values` has each matrix's in turn, in the order of
    /// the matrix that was analysed. [`refresh`](Self::refresh) instead gives each of them the same values.
    #[track_caller]
    pub fn refresh_batch<'a, T: Value>(
        &mut self,
        factorization: &mut Factorization<T>,
        values: impl Into<View<'a, T>>,
    ) -> Result<()> {
        const CALL: &str = "refresh_batch";
        let values = values.into();
        self.check_device(CALL, "the factorization", factorization.device())?;
        self.check_vector(
            (CALL, "values"),
            values,
            factorization.scaling.values.len(),
            "one for each entry of each matrix",
        )?;
        factorization.take(self, CALL, values)
    }
}

impl<T: Value> Factorization<T> {
    fn allocate(call: &str, device: &Device, analysis: Analysis) -> Result<Self> {
        let summary = FactorSummary { bytes: analysis.bytes_for(size_of::<T>())?, ..analysis.summary };
        ensure!(
            summary.bytes <= device.memory(),
            OutOfMemory,
            "{call}: the factors are too large for the {:.1} MB of {device}: {summary}",
            device.memory() as f64 / 1e6
        );
        let layout = Layout::plan(device, &analysis)?;
        Ok(Self {
            origin: analysis.origin,
            summary,
            scaling: Scaling::new(device, analysis.pattern, analysis.scales, summary.kind, summary.batch)?,
            factors: Factors::new(device, layout.shape, summary.batch)?,
            status: FactorStatus::new(device, summary.batch)?,
            workspace: Workspace::new(),
            layout,
        })
    }

    /// `values` are those of one matrix, or of all.
    #[track_caller]
    fn take(&mut self, handle: &mut Handle, call: &'static str, values: View<'_, T>) -> Result<()> {
        handle.as_one_operation(call, &mut |h| {
            let it = &mut *self;
            precompiled!(T, |it: &mut Factorization<T>, h: &mut Handle, values: View<T>| -> Result<()> {
                it.record(h, values)
            })?;
            Ok(Vec::new())
        })
    }

    fn record(&mut self, h: &mut Handle, values: View<'_, T>) -> Result<()> {
        let Self { layout, scaling, factors, status, summary, .. } = self;
        h.for_each("factorization: values", scaling.values.len(), |f| {
            if values.len() == scaling.values.len() {
                return f.store(&mut scaling.values, f.load(values));
            }
            let nnz = f.value(values.len() as u64);
            f.store(&mut scaling.values, f.gather(values, f.index() - f.index() / nnz * nnz));
        })?;
        h.for_each("factorization: counters", factors.counters.len(), |f| {
            f.store(&mut factors.counters, f.constant(0))
        })?;
        h.enqueue("factorization", |batch| {
            scaling.enqueue(batch, layout, summary.batch)?;
            factors.enqueue(batch, layout, &scaling.scaled, summary.batch)
        })?;
        status.update(h, &factors.counters, factor::counters_per_matrix(layout.shape))
    }

    /// The number of rows of each matrix, and of columns.
    pub fn rows(&self) -> usize {
        self.summary.rows
    }

    /// The device that holds the factors.
    pub fn device(&self) -> &Device {
        self.layout.labels.device()
    }

    /// Its form, its fill, its work and its memory.
    pub fn summary(&self) -> &FactorSummary {
        &self.summary
    }

    /// How the last factorization went.
    pub fn status(&self) -> &FactorStatus {
        &self.status
    }

    /// Those that bring each row of the first matrix to about one.
    pub(crate) fn row_scales(&self) -> Result<View<'_, f64>> {
        self.scaling.scales.slice(..self.rows())
    }

    /// For solves with the transpose.
    pub fn transposed(&self) -> FactorView<'_, T> {
        FactorView { factorization: self, operation: Operation { transposes: true, conjugates: false } }
    }

    /// For solves with the adjoint.
    pub fn conjugate_transposed(&self) -> FactorView<'_, T> {
        FactorView { factorization: self, operation: Operation { transposes: true, conjugates: true } }
    }
}

impl<'a, T: Value> From<&'a Factorization<T>> for FactorView<'a, T> {
    fn from(factorization: &'a Factorization<T>) -> Self {
        Self { factorization, operation: Operation::default() }
    }
}

/// For a batch, it is the block-diagonal matrix of all the inverses.
impl<T: Value> Operator<T> for FactorView<'_, T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        const CALL: &str = "apply a factorization";
        let Self { factorization, operation } = *self;
        let rows = factorization.rows() * factorization.summary.batch;
        handle.check_device(CALL, "the factorization", factorization.device())?;
        handle.check_vector((CALL, "x"), x, rows, "one for each row")?;
        handle.check_vector((CALL, "y"), &y, rows, "one for each row")?;
        handle.enqueue(CALL, |batch| factorization.substitute_with(batch, operation, Vectors::Views(x, y)))
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        let Operation { transposes, conjugates } = self.operation;
        Self { operation: Operation { transposes: !transposes, conjugates: !conjugates }, ..*self }.apply(handle, x, y)
    }

    fn shape(&self) -> Option<(usize, usize)> {
        let rows = self.factorization.rows() * self.factorization.summary.batch;
        Some((rows, rows))
    }

    #[expect(private_interfaces, reason = "as in the trait")]
    fn builtin(&self) -> Option<Builtin<'_, T>> {
        Some(Builtin { device: self.factorization.device(), matrix: None })
    }
}

impl<T: Value> Operator<T> for &Factorization<T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        FactorView::from(*self).apply(handle, x, y)
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.conjugate_transposed().apply(handle, x, y)
    }

    fn shape(&self) -> Option<(usize, usize)> {
        FactorView::from(*self).shape()
    }

    #[expect(private_interfaces, reason = "as in the trait")]
    fn builtin(&self) -> Option<Builtin<'_, T>> {
        Some(Builtin { device: self.device(), matrix: None })
    }
}

impl<T: Value, I: Index> Snapshot<T, I> for Factorization<T> {}

impl<T: Value, I: Index> Refreshable<T, I> for Factorization<T> {
    fn provenance(&self) -> (&Device, Option<Origin>) {
        (self.device(), Some(self.origin))
    }

    fn take_values(&mut self, handle: &mut Handle, call: &'static str, a: MatrixValues<'_, T, I>) -> Result<()> {
        self.take(handle, call, a.values)
    }
}

impl<T: Value> fmt::Debug for Factorization<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Factorization({} on {})", self.summary, self.device())
    }
}
