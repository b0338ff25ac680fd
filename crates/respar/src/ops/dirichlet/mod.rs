//! Fixing some unknowns of a linear system to given values.

use std::fmt;

use respar_runtime::{Buffer, DeviceKind, Planner, Result, View, ViewMut, ensure, error};

use crate::handle::Handle;
use crate::matrix::{Csr, Identity, Indices, PatternParameter, find_entry};
use crate::numeric::{Index, Value, absent};
use crate::primitives::grid::threads;
use crate::primitives::indexing::{self, Kept, Lowest, tabulate};
use crate::primitives::module::kernels;
use crate::primitives::partition::span;

kernels! {
    DirichletPlanKernels<I: Index> = ["primitives/indexing.cuh", "matrix/pattern.cuh", "ops/dirichlet/plan.cu"];

    clear_places: fn(count: usize, places: *mut I);
    set_places: fn(count: usize, rows: *const I, places: *mut I);
    flag_changed: fn(
        count: usize, a: PatternParameter<I>, places: *const I, clears_columns: bool, flags: *mut I, lacking: *mut I,
    );
}

kernels! {
    DirichletKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "matrix/pattern.cuh", "ops/dirichlet/kernels.cu",
    ];

    impose_dirichlet: fn(
        count: usize, changed: *const I, places: *const I, values: *const T, a: PatternParameter<I>, entries: *mut T,
        b: *mut T,
    );
}

/// What [`Handle::impose_dirichlet`] clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Elimination {
    /// The fixed unknowns' rows.
    Rows,
    /// Their columns too, which move to the right-hand side. A symmetric matrix stays so, as CG needs.
    RowsAndColumns,
}

/// The rows of a pattern that fixing some unknowns changes.
pub struct Dirichlet<I = i32> {
    pattern: Identity,
    fixed: usize,
    /// For each unknown, its place among the fixed ones, or `absent`.
    places: Buffer<I>,
    /// The rows, and one more item.
    changed: Buffer<I>,
}

impl Handle {
    /// Plans to fix these unknowns in systems with the pattern of `a`. They must differ, and each must have a
    /// diagonal entry.
    ///
    /// This blocks, so it is an error inside a capture or a graph-testing bracket.
    #[track_caller]
    pub fn plan_dirichlet<T: Value, I: Index>(
        &mut self,
        a: &Csr<T, I>,
        unknowns: &Indices<I>,
        elimination: Elimination,
    ) -> Result<Dirichlet<I>> {
        const CALL: &str = "plan_dirichlet";
        self.check_square_to_plan(CALL, a)?;
        self.check_device(CALL, "the indices", unknowns.device())?;
        let (rows, extent, fixed) = (a.rows(), unknowns.extent(), unknowns.positions().len());
        ensure!(
            extent == rows,
            InvalidArgument,
            "{CALL}: the indices are among {extent} unknowns, but the matrix has {rows}"
        );
        unknowns.check_distinct(CALL)?;
        Planner::run(self.device(), "plan_dirichlet", |planner| {
            let (mut places, mut flags) = (planner.unfilled::<I>(rows)?, planner.zeros::<I>(rows + 1)?);
            let mut lacking = Lowest::<I>::new(planner)?;
            // SAFETY: the unknowns are distinct rows, the columns are rows too, and each row has a place and a flag.
            unsafe {
                indexing::run(planner, DirichletPlanKernels::clear_places(), rows, &mut places, |places| {
                    places.fill(absent())
                })?;
                indexing::run(
                    planner,
                    DirichletPlanKernels::set_places(),
                    fixed,
                    (unknowns.positions(), &mut places),
                    |(rows, places)| {
                        rows.iter()
                            .enumerate()
                            .for_each(|(place, row)| places[row.as_position()] = I::from_position(place));
                    },
                )?;
                let clears_columns = elimination == Elimination::RowsAndColumns;
                let arguments = (a.pattern.as_argument(), &places, clears_columns, &mut flags, &mut lacking.0);
                indexing::run(
                    planner,
                    DirichletPlanKernels::flag_changed(),
                    rows,
                    arguments,
                    |(a, places, clears_columns, flags, lacking)| {
                        let is_fixed = |unknown: usize| places[unknown] != absent();
                        let touches = |row| a.1[span(a.0, row)].iter().any(|column| is_fixed(column.as_position()));
                        tabulate(&mut flags[..places.len()], |row| {
                            (is_fixed(row) || (clears_columns && touches(row))).into()
                        });
                        let lacks = |&row: &usize| is_fixed(row) && find_entry(a, row, row).is_none();
                        (0..places.len()).filter(lacks).for_each(|row| Lowest::lower(lacking, row));
                    },
                )?;
            }
            if let Some(row) = lacking.read(planner)? {
                return Err(error!(InvalidArgument, "{CALL}: row {row}, counted from 0, has no diagonal entry to set"));
            }
            Ok(Dirichlet { pattern: a.pattern.identity, fixed, places, changed: Kept::of(planner, flags)?.bounds })
        })
    }

    /// Enqueues the change of `A·x = b` that fixes the planned unknowns to `values`, in the order of their indices.
    ///
    /// A fixed unknown's row becomes that of the identity, and its element of `b` its value. Where columns are
    /// cleared too, each other row subtracts their entries' products from `b` by rising column, so new values
    /// need a matrix that is assembled anew. The pattern stays, with explicit zeros.
    #[track_caller]
    pub fn impose_dirichlet<'a, T: Value, I: Index>(
        &mut self,
        plan: &Dirichlet<I>,
        values: impl Into<View<'a, T>>,
        a: &mut Csr<T, I>,
        b: impl Into<ViewMut<'a, T>>,
    ) -> Result<()> {
        const CALL: &str = "impose_dirichlet";
        let (values, b) = (values.into(), b.into());
        self.check_device(CALL, "the matrix", a.device())?;
        ensure!(plan.pattern == a.pattern.identity, InvalidArgument, "{CALL}: the plan was made for another matrix");
        self.check_vector((CALL, "values"), values, plan.fixed, "one for each fixed unknown")?;
        self.check_vector((CALL, "b"), &b, a.rows(), "one for each row")?;
        let changed = plan.changed.slice(..plan.changed.len() - 1)?;
        let arguments = (changed, &plan.places, values, a.pattern.as_argument(), &mut a.values, b);
        self.enqueue(CALL, |batch| {
            if batch.device().kind() != DeviceKind::Cpu {
                let kernel = DirichletKernels::impose_dirichlet();
                // SAFETY: the plan is this pattern's, and each thread has a row of its own.
                return unsafe { batch.launch(kernel, threads(changed.len()), (changed.len(), arguments)) };
            }
            batch.run_on_cpu(arguments, |_, (changed, places, values, (offsets, columns), entries, b)| {
                let fixed = |unknown: usize| values.get(places[unknown].as_position()).copied();
                for row in changed.iter().map(|row| row.as_position()) {
                    for (at, column) in span(offsets, row).map(|at| (at, columns[at].as_position())) {
                        if fixed(row).is_some() {
                            entries[at] = if column == row { T::ONE } else { T::ZERO };
                        } else if let Some(value) = fixed(column) {
                            b[row] = b[row].minus(std::mem::replace(&mut entries[at], T::ZERO).times(value));
                        }
                    }
                    b[row] = fixed(row).unwrap_or(b[row]);
                }
            })
        })
    }
}

impl<I: Index> fmt::Debug for Dirichlet<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dirichlet({} of {} unknowns on {})", self.fixed, self.places.len(), self.places.device())
    }
}
