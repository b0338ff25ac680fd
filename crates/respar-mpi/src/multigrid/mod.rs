//! Algebraic multigrid whose large levels span the ranks.

mod coarsening;
mod gathered;
pub(crate) mod smoothing;
mod stack;

use std::fmt;

use respar::foreign::spanning::{self, Sweeps};
use respar::{Buffer, Handle, MultigridOptions, MultigridSummary, Operator, Result, Value, View, ViewMut};
use respar_runtime::ensure;

use crate::matrix::block::RowBlock;
use crate::matrix::{Matrix, Origin};
use crate::partition::Partition;
use coarsening::Coarsening;
use gathered::Gathered;
use smoothing::Smoothing;

/// A level with at most this many rows takes longer to exchange for than to repeat on every rank.
const MOST_GATHERED_ROWS: usize = 4096;

/// As [`respar::Multigrid`], for a [`Matrix`]. `&multigrid` is an [`Operator`].
///
/// Its coarsening crosses the borders between ranks, so the iterations hardly grow with their number. Every rank has all
/// of the levels of up to 4,096 rows.
pub struct Multigrid<T: Value> {
    rows: Partition,
    origin: Origin,
    summary: MultigridSummary,
    form: Form<T>,
}

enum Form<T: Value> {
    OneRank(Box<respar::Multigrid<T>>),
    Spread(Box<Levels<T>>),
}

/// A level, with those below it.
enum Levels<T: Value> {
    Coarsened {
        smoothing: Smoothing<T>,
        coarsening: Box<Coarsening<T>>,
        coarse_b: Buffer<T>,
        below: Box<Self>,
    },
    /// It is large, but does not coarsen.
    Smoothed(Smoothing<T>),
    Gathered(Box<Gathered<T>>),
}

impl<T: Value> Multigrid<T> {
    /// Builds the hierarchy on the devices. It blocks. On several ranks the coarsening must be
    /// [classical](MultigridOptions::classical).
    #[track_caller]
    pub fn new(handle: &mut Handle, a: &Matrix<T>, options: MultigridOptions<'_, T>) -> Result<Self> {
        const CALL: &str = "Multigrid::new";
        let comm = a.comm();
        comm.plan(handle, CALL, |h| {
            comm.0.agreement.meet(&format!("{options:?}"))?;
            a.check_square(CALL)?;
            let (summary, form) = if comm.ranks() == 1 {
                let own = h.plan_multigrid(&a.block.local, options)?;
                (own.summary().clone(), Form::OneRank(Box::new(own)))
            } else {
                let is_classical = spanning::is_classical(h, options, a.rows().own().len())?;
                ensure!(
                    is_classical,
                    Unsupported,
                    "{CALL}: aggregation does not span ranks; plan it on each rank's diagonal block"
                );
                let mut finest = a.block.zeros_like()?;
                h.copy(a.block.local.values(), finest.local.values_mut())?;
                let largest = comm.0.agreement.gather("the largest block", finest.local.nnz())?.into_iter().max();
                let levels = Levels::plan(h, finest, options, spanning::most_entries_for(largest.unwrap_or(0)))?;
                (levels.summary()?, Form::Spread(Box::new(levels)))
            };
            Ok(Self { rows: a.rows().clone(), origin: Origin::of(a), summary, form })
        })
    }

    /// Enqueues all its values anew, from the current ones of the matrix that it was planned from. It can be captured.
    #[track_caller]
    pub fn refresh(&mut self, handle: &mut Handle, a: &Matrix<T>) -> Result<()> {
        self.rows.communicator().operate(handle, "refresh", |h| {
            self.origin.check(a)?;
            spanning::with_team(h, None, |h| match &mut self.form {
                Form::OneRank(own) => h.refresh(&mut **own, &a.block.local),
                Form::Spread(levels) => {
                    h.copy(a.block.local.values(), levels.block_mut().local.values_mut())?;
                    levels.update(h)
                }
            })
        })
    }

    /// The sizes of the levels are those of all ranks together, and the memory is this rank's.
    pub fn summary(&self) -> &MultigridSummary {
        &self.summary
    }
}

impl<T: Value> Levels<T> {
    /// It ends, since each level is smaller by a fifth. `most_entries` is for one matrix on one rank.
    fn plan(h: &mut Handle, block: RowBlock<T>, options: MultigridOptions<'_, T>, most_entries: usize) -> Result<Self> {
        if block.rows.total() <= MOST_GATHERED_ROWS {
            return Gathered::plan(h, block, options).map(Box::new).map(Self::Gathered);
        }
        let coarsened = Coarsening::plan(h, &block, options, most_entries)?;
        let sweeps = Sweeps::of_smoother(h, block.rows.own().len(), options)?;
        let mut smoothing = Smoothing::new(block, sweeps)?;
        smoothing.update(h)?;
        let Some((coarsening, coarse)) = coarsened else { return Ok(Self::Smoothed(smoothing)) };
        let coarse_b = Buffer::zeros(h.device(), coarse.rows.own().len())?;
        let below = Box::new(Self::plan(h, coarse, options, most_entries)?);
        Ok(Self::Coarsened { smoothing, coarsening: Box::new(coarsening), coarse_b, below })
    }

    fn block_mut(&mut self) -> &mut RowBlock<T> {
        match self {
            Self::Coarsened { smoothing, .. } | Self::Smoothed(smoothing) => &mut smoothing.a.block,
            Self::Gathered(gathered) => &mut gathered.block,
        }
    }

    /// Enqueues taking the block's current values, in an operation.
    fn update(&mut self, h: &mut Handle) -> Result<()> {
        match self {
            Self::Coarsened { smoothing, coarsening, below, .. } => {
                smoothing.update(h)?;
                coarsening.update(h, &smoothing.a.block, below.block_mut())?;
                below.update(h)
            }
            Self::Smoothed(smoothing) => smoothing.update(h),
            Self::Gathered(gathered) => gathered.update(h),
        }
    }

    /// Enqueues a V-cycle from zero, in an operation.
    fn cycle(&self, h: &mut Handle, b: View<'_, T>, result: ViewMut<'_, T>) -> Result<()> {
        match self {
            Self::Coarsened { smoothing, coarsening, coarse_b, below } => {
                let Coarsening { restriction, interpolation, .. } = &**coarsening;
                smoothing.start(h, b, None)?;
                restriction.with_input(|residual| smoothing.residual(h, b, residual))?;
                restriction.multiply(h, T::ZERO, coarse_b.share().view_mut())?;
                interpolation.with_input(|correction| below.cycle(h, coarse_b.view(), correction))?;
                smoothing.a.with_input(|x| interpolation.multiply(h, T::ONE, x))?;
                smoothing.finish(h, b, result)
            }
            Self::Smoothed(smoothing) => smoothing.start(h, b, Some(result)),
            Self::Gathered(gathered) => gathered.apply(h, b, result),
        }
    }

    fn summary(&self) -> Result<MultigridSummary> {
        let (smoothing, mut summary) = match self {
            Self::Gathered(gathered) => return Ok(gathered.hierarchy.summary().clone()),
            Self::Smoothed(smoothing) => (smoothing, spanning::empty_summary()),
            Self::Coarsened { smoothing, coarsening, below, .. } => {
                let mut summary = below.summary()?;
                summary.bytes += coarsening.interpolation.bytes() + coarsening.restriction.bytes();
                summary.refresh_bytes += coarsening.refresh_bytes();
                (smoothing, summary)
            }
        };
        let block = &smoothing.a.block;
        let nnz = block.comm().0.agreement.gather("a level's entries", block.local.nnz())?.into_iter().sum();
        summary.levels.insert(0, spanning::level_size(block.rows.total(), nnz));
        summary.bytes += smoothing.a.bytes();
        Ok(summary)
    }
}

impl<T: Value> Operator<T> for &Multigrid<T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        self.rows.communicator().operate(handle, "apply_multigrid", |h| match &self.form {
            Form::OneRank(own) => h.apply_multigrid(own, x, &mut y),
            Form::Spread(levels) => levels.cycle(h, x, y),
        })
    }

    fn shape(&self) -> Option<(usize, usize)> {
        Some((self.rows.own().len(), self.rows.own().len()))
    }
}

impl<T: Value> fmt::Debug for Multigrid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Multigrid({} rows in {} levels)", self.rows.total(), self.summary.levels.len())
    }
}
