//! The choices that a multigrid hierarchy is planned with.

use std::fmt;

use respar_runtime::{Result, ensure};

use crate::handle::Handle;
use crate::matrix::{Dense, check_block_size};
use crate::numeric::Value;

/// The most sweeps of a smoother, and the highest degree of a Chebyshev preconditioner.
pub(crate) const MOST_SWEEPS: usize = 64;

/// What damps the error on each level, before the coarser level corrects it and again after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Smoother {
    /// This many sweeps of Jacobi's method, with each row's l1 norm in place of its diagonal.
    L1Jacobi(usize),
    /// A Chebyshev polynomial of this degree, on an estimate of the spectrum. It costs as much as that many sweeps.
    Chebyshev(usize),
}

impl Smoother {
    /// Each sweep's momentum and step, for a spectrum that ends at one.
    pub(super) fn coefficients(self) -> Vec<[f64; 2]> {
        /// Any step below two converges. This one took the fewest iterations on grids and meshes.
        const JACOBI_STEP: f64 = 1.5;
        // The polynomials of the fourth kind. J. Lottes, "Optimal polynomial smoothers for multigrid V-cycles", Numerical
        // Linear Algebra with Applications 30(6), 2023.
        let fourth_kind = |k: f64| [(2.0 * k - 1.0).max(0.0), 8.0 * k + 4.0].map(|above| above / (2.0 * k + 3.0));
        match self {
            Self::L1Jacobi(sweeps) => vec![[0.0, JACOBI_STEP]; sweeps],
            Self::Chebyshev(degree) => (0..degree).map(|k| fourth_kind(k as f64)).collect(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Coarsening {
    Classical,
    /// With the size of a node's block.
    Aggregation(usize),
}

/// The settings of [`Handle::plan_multigrid`]. The default is [`classical`](Self::classical).
#[derive(Clone, Copy)]
#[must_use = "options do nothing until a hierarchy is planned with them"]
pub struct MultigridOptions<'a, T: Value> {
    pub(super) coarsening: Coarsening,
    pub(super) smoother: Smoother,
    pub(super) near_null: Option<Dense<'a, T>>,
    pub(super) coordinates: Option<&'a [f64]>,
    pub(super) strength: f64,
    pub(super) most_factored_rows: usize,
}

impl<'a, T: Value> MultigridOptions<'a, T> {
    /// For scalar problems, such as diffusion: PMIS coarsening, extended+i interpolation with up to four weights in a row,
    /// and one sweep of l1-Jacobi.
    pub fn classical() -> Self {
        Self {
            coarsening: Coarsening::Classical,
            smoother: Smoother::L1Jacobi(1),
            near_null: None,
            coordinates: None,
            // Stretched bilinear elements join a node to its corners by just over a quarter, though those are weak.
            strength: 0.3,
            most_factored_rows: 0,
        }
    }

    /// For systems such as elasticity, whose nodes have `block_size` consecutive rows each: smoothed aggregation, and a
    /// Chebyshev smoother of degree three.
    pub fn aggregation(block_size: usize) -> Self {
        Self {
            coarsening: Coarsening::Aggregation(block_size),
            smoother: Smoother::Chebyshev(3),
            strength: 0.25,
            ..Self::classical()
        }
    }

    /// Aggregation with the [`rigid_body_modes`](crate::rigid_body_modes) of nodes at these coordinates.
    pub fn elasticity(coordinates: &'a [f64], dimension: usize) -> Self {
        Self { coordinates: Some(coordinates), ..Self::aggregation(dimension) }
    }

    /// For aggregation, the vectors that the matrix nearly maps to zero, as up to 32 columns. For elasticity they are the
    /// [`rigid_body_modes`](crate::rigid_body_modes). The default has a constant for each row of a node.
    pub fn near_null(self, vectors: Dense<'a, T>) -> Self {
        Self { near_null: Some(vectors), coordinates: None, ..self }
    }

    /// Replaces the default smoother. It has from 1 to 64 sweeps.
    pub fn smoother(self, smoother: Smoother) -> Self {
        Self { smoother, ..self }
    }

    /// The part of a row's strongest connection, from 0 to 1, that another needs to count as strong. The default is 0.3,
    /// or 0.25 for aggregation.
    pub fn strength(self, threshold: f64) -> Self {
        Self { strength: threshold, ..self }
    }

    /// Ends the coarsening at the first level with at most this many rows, and solves that with a sparse
    /// [`Factorization`](crate::Factorization). By default it ends at 128 rows, with a dense inverse.
    pub fn factor_from(self, rows: usize) -> Self {
        Self { most_factored_rows: rows, ..self }
    }

    pub(super) fn needs_spectrum(self) -> bool {
        !matches!((self.coarsening, self.smoother), (Coarsening::Classical, Smoother::L1Jacobi(_)))
    }

    pub(super) fn check(self, h: &Handle, call: &str, rows: usize) -> Result<()> {
        let (threshold, Smoother::L1Jacobi(sweeps) | Smoother::Chebyshev(sweeps)) = (self.strength, self.smoother);
        ensure!(
            (0.0..=1.0).contains(&threshold),
            InvalidArgument,
            "{call}: the strength is {threshold}, but must be from 0 to 1"
        );
        ensure!(
            (1..=MOST_SWEEPS).contains(&sweeps),
            InvalidArgument,
            "{call}: a smoother has from 1 to {MOST_SWEEPS} sweeps, not {sweeps}"
        );
        let Coarsening::Aggregation(size) = self.coarsening else {
            ensure!(self.near_null.is_none(), InvalidArgument, "{call}: only aggregation takes near-null vectors");
            return Ok(());
        };
        check_block_size(call, (rows, rows), size)?;
        let count = self.coordinates.map_or(rows, <[f64]>::len);
        ensure!(
            count == rows,
            InvalidArgument,
            "{call}: there are {count} coordinates, but the matrix has {rows} rows"
        );
        let Some(vectors) = self.near_null else { return Ok(()) };
        let modes = vectors.layout.cols();
        h.check_dense(
            (call, "the matrix of near-null vectors"),
            vectors,
            (rows, modes),
            "a row for each of the matrix's",
        )?;
        // They are the block of the next level.
        ensure!(
            check_block_size(call, (0, 0), modes).is_ok() && vectors.layout.batches() == 1,
            InvalidArgument,
            "{call}: there are {} near-null vectors, but must be from 1 to 32, in one matrix",
            modes.saturating_mul(vectors.layout.batches())
        );
        Ok(())
    }
}

impl<T: Value> Default for MultigridOptions<'_, T> {
    fn default() -> Self {
        Self::classical()
    }
}

impl<T: Value> fmt::Debug for MultigridOptions<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MultigridOptions({:?} at a strength of {}, {:?})", self.coarsening, self.strength, self.smoother)
    }
}
