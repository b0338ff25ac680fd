//! Algebraic multigrid. A `Hierarchy` has the levels in full precision, and a `Cycle` applies a rounded copy of them.

pub(crate) mod aggregation;
mod chebyshev;
pub(crate) mod classical;
pub(crate) mod coarsest;
pub(crate) mod cycle;
pub(crate) mod graph;
mod hierarchy;
mod options;
pub(crate) mod parts;
mod rows;
pub(crate) mod scaling;
mod spectrum;
mod summary;

use std::fmt;

use respar_runtime::{Batch, Device, Planner, Result, View, ViewMut};

use crate::handle::{GraphTest, Handle};
use crate::matrix::{Csr, Origin};
use crate::numeric::{Index, Value};
use crate::operator::{Builtin, Operator};
use crate::ops::refresh::{MatrixValues, Refreshable, Snapshot};
use crate::primitives::precompiled::precompiled;
use cycle::Cycle;
use hierarchy::Hierarchy;

pub use aggregation::rigid_body_modes;
pub(crate) use chebyshev::Chebyshev;
pub(crate) use options::MOST_SWEEPS;
pub use options::{MultigridOptions, Smoother};
pub use summary::{LevelSize, MultigridSummary};

/// A hierarchy of ever smaller matrices, whose V-cycle approximates the inverse of the first. `&multigrid` is an
/// [`Operator`], and so a preconditioner.
///
/// It borrows nothing. [`Handle::refresh`] computes all its values anew from the matrix's, and keeps its patterns.
pub struct Multigrid<T: Value, I = i32> {
    device: Device,
    origin: Origin,
    summary: MultigridSummary,
    hierarchy: Hierarchy<T, I>,
    cycle: Cycle<T, I>,
}

impl Handle {
    /// Builds a hierarchy on the device, from the values that a square matrix has at this point in the stream.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket. A matrix that does not coarsen is no
    /// error: it gets fewer levels and a weak preconditioner, as [the summary](Multigrid::summary) shows.
    #[track_caller]
    pub fn plan_multigrid<T: Value, I: Index>(
        &mut self,
        a: &Csr<T, I>,
        options: MultigridOptions<'_, T>,
    ) -> Result<Multigrid<T, I>> {
        const CALL: &str = "plan_multigrid";
        self.check_square_to_plan(CALL, a)?;
        options.check(self, CALL, a.rows())?;
        let h = &mut Handle::on(self.stream().clone(), GraphTest::Off);
        precompiled!(T, I, |h: &mut Handle, a: &Csr<T, I>, options: MultigridOptions<T>| -> Result<Multigrid<T, I>> {
            Planner::on_stream(&h.stream().clone(), |planner| Multigrid::plan(h, planner, a, options))
        })
    }

    /// Enqueues `y = M⁻¹·x`, which is one V-cycle from zero. It is linear, and Hermitian if the matrix is.
    ///
    /// # Order of summation
    /// Each product has the order of [`spmv`](Self::spmv). The hierarchy and the result have the same bits on every device.
    #[track_caller]
    pub fn apply_multigrid<'a, T: Value, I: Index>(
        &mut self,
        m: &Multigrid<T, I>,
        x: impl Into<View<'a, T>>,
        y: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        const CALL: &str = "apply_multigrid";
        let (x, y) = (x.into(), y.into());
        self.check_device(CALL, "the hierarchy", m.device())?;
        self.check_vector((CALL, "x"), x, m.rows(), "one for each row")?;
        self.check_vector((CALL, "y"), &y, m.rows(), "one for each row")?;
        self.enqueue(CALL, |batch| {
            precompiled!(T, I, |batch: &mut Batch, m: &Multigrid<T, I>, x: View<T>, y: ViewMut<T>| -> Result<()> {
                m.cycle.apply(batch, m.hierarchy.factors.as_ref(), x, y)
            })
        })
    }
}

impl<T: Value, I: Index> Multigrid<T, I> {
    fn plan(h: &mut Handle, planner: &Planner, a: &Csr<T, I>, options: MultigridOptions<'_, T>) -> Result<Self> {
        let hierarchy = Hierarchy::plan(h, planner, a, options)?;
        let has_momentum = matches!(options.smoother, Smoother::Chebyshev(_));
        let mut cycle = Cycle::plan(planner, &hierarchy, a, &options.smoother.coefficients(), has_momentum)?;
        cycle.update(h, &hierarchy, a)?;
        let summary = MultigridSummary {
            levels: hierarchy.levels(a).map(|level| LevelSize { rows: level.a.rows(), nnz: level.a.nnz() }).collect(),
            has_direct_solve: hierarchy.coarsest.is_some() || hierarchy.factors.is_some(),
            bytes: cycle.bytes() + hierarchy.factors.as_ref().map_or(0, |factors| factors.summary().bytes as usize),
            refresh_bytes: hierarchy.bytes(),
        };
        Ok(Self { device: a.device().clone(), origin: Origin::of(a), summary, hierarchy, cycle })
    }

    /// The number of rows, and of columns.
    pub fn rows(&self) -> usize {
        self.summary.levels[0].rows
    }

    /// The device that holds the hierarchy.
    pub fn device(&self) -> &Device {
        &self.device
    }

    /// The levels, their sizes and their memory.
    pub fn summary(&self) -> &MultigridSummary {
        &self.summary
    }
}

impl<T: Value, I: Index> Operator<T> for &Multigrid<T, I> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        handle.apply_multigrid(self, x, &mut y)
    }

    fn shape(&self) -> Option<(usize, usize)> {
        Some((self.rows(), self.rows()))
    }

    #[expect(private_interfaces, reason = "as in the trait")]
    fn builtin(&self) -> Option<Builtin<'_, T>> {
        Some(Builtin { device: self.device(), matrix: None })
    }
}

impl<T: Value, I: Index> Snapshot<T, I> for Multigrid<T, I> {}

impl<T: Value, I: Index> Refreshable<T, I> for Multigrid<T, I> {
    fn provenance(&self) -> (&Device, Option<Origin>) {
        (self.device(), Some(self.origin))
    }

    fn take_values(&mut self, handle: &mut Handle, call: &'static str, a: MatrixValues<'_, T, I>) -> Result<()> {
        let a = a.csr.expect("the origin is a Csr");
        handle.as_one_operation(call, &mut |h| {
            let m = &mut *self;
            precompiled!(T, I, |m: &mut Multigrid<T, I>, h: &mut Handle, a: &Csr<T, I>| -> Result<()> {
                m.hierarchy.update(h, a)?;
                m.cycle.update(h, &m.hierarchy, a)
            })?;
            Ok(Vec::new())
        })
    }
}

impl<T: Value, I: Index> fmt::Debug for Multigrid<T, I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Multigrid({} rows in {} levels on {})", self.rows(), self.summary.levels.len(), self.device)
    }
}
