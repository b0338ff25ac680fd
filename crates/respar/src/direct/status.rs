//! What a factorization found wrong with its pivots.

use std::fmt;

use respar_runtime::{Buffer, Device, Result, View, fallible};

use super::factor::{FIRST_FLAW, PERTURBED};
use crate::handle::Handle;

/// What is wrong with a pivot. The factorization goes on after each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Flaw {
    /// Cholesky met a negative pivot.
    NotPositiveDefinite = 1,
    /// A pivot could not be told from zero, and was replaced. Either the matrix is singular to working precision, or a
    /// better pivot lay outside the rows that pivoting could reach.
    Singular = 2,
    /// An entry, or a number computed from them, is infinite or NaN.
    NotFinite = 3,
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::NotPositiveDefinite => "not positive definite",
            Self::Singular => "singular",
            Self::NotFinite => "not finite",
        })
    }
}

/// How the last factorization went, in device memory. Each view has an element for each matrix of the batch.
pub struct FactorStatus {
    flaws: Buffer<u64>,
    rows: Buffer<i64>,
    perturbed: Buffer<u64>,
}

/// One matrix's [`FactorStatus`], on the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FactorOutcome {
    /// The first flaw in the order of elimination, and its row of the matrix, from zero.
    pub flaw: Option<(Flaw, usize)>,
    /// The pivots that were too small, and were replaced.
    pub perturbed_pivots: usize,
}

impl FactorStatus {
    pub(super) fn new(device: &Device, batch: usize) -> Result<Self> {
        let counts = || Buffer::zeros(device, batch);
        Ok(Self { flaws: counts()?, rows: Buffer::zeros(device, batch)?, perturbed: counts()? })
    }

    /// The first [`Flaw`]'s number, or zero.
    pub fn flaws(&self) -> View<'_, u64> {
        self.flaws.view()
    }

    /// Its row, or −1.
    pub fn flaw_rows(&self) -> View<'_, i64> {
        self.rows.view()
    }

    /// As in [`FactorOutcome::perturbed_pivots`].
    pub fn perturbed_pivots(&self) -> View<'_, u64> {
        self.perturbed.view()
    }

    /// Waits for each matrix's outcome, as [`Handle::download`] does.
    #[track_caller]
    pub fn read(&self, handle: &Handle) -> Result<Vec<FactorOutcome>> {
        let (flaws, rows) = (handle.download(&self.flaws)?, handle.download(&self.rows)?);
        let outcome = |(at, perturbed): (usize, u64)| {
            let flaw = [Flaw::NotPositiveDefinite, Flaw::Singular, Flaw::NotFinite]
                .into_iter()
                .find(|&it| it as u64 == flaws[at]);
            FactorOutcome { flaw: flaw.map(|flaw| (flaw, rows[at] as usize)), perturbed_pivots: perturbed as usize }
        };
        fallible::collect(handle.download(&self.perturbed)?.into_iter().enumerate().map(outcome))
    }

    /// From a factorization's counters. That of the first flaw has the flaw in its 2 lowest bits, and its row in the next 32.
    pub(super) fn update(&mut self, h: &mut Handle, counters: &Buffer<u64>, per_matrix: usize) -> Result<()> {
        h.for_each("factorization: status", self.flaws.len(), |f| {
            let counter =
                |which: usize| f.gather(counters, f.index() * f.value(per_matrix as u64) + (1 + which as u64));
            let (flaw, above) = (counter(FIRST_FLAW), counter(FIRST_FLAW) / 4);
            f.store(&mut self.flaws, flaw - above * 4);
            f.store(&mut self.rows, flaw.is_zero().select(-1, above.cast::<u32>().cast::<i64>()));
            f.store(&mut self.perturbed, counter(PERTURBED));
        })
    }
}

impl fmt::Debug for FactorStatus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FactorStatus({} matrices on {})", self.flaws.len(), self.flaws.device())
    }
}
