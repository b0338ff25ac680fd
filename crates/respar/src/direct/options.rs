//! The choices that a matrix is analysed with.

use std::fmt;

/// The form of a factorization. All but `Lu` read only the lower triangle, though the matrix must store both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FactorKind {
    /// For a Hermitian positive definite matrix. It takes no square roots, and does not pivot.
    Cholesky,
    /// `L·D·Lᴴ`, for any Hermitian matrix. D has blocks of one row or two.
    Ldlh,
    /// `L·D·Lᵀ`, for any symmetric matrix. For real values it is the same as `Ldlh`.
    Ldlt,
    /// For any square matrix.
    Lu,
}

impl FactorKind {
    /// By their numbers, which layout.cuh has too.
    pub(super) const ALL: [Self; 4] = [Self::Cholesky, Self::Ldlh, Self::Ldlt, Self::Lu];

    /// The triangular factors that are stored.
    pub(super) fn sides(self) -> usize {
        if self == Self::Lu { 2 } else { 1 }
    }

    pub(super) fn is_hermitian(self) -> bool {
        matches!(self, Self::Cholesky | Self::Ldlh)
    }
}

impl fmt::Display for FactorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cholesky => "Cholesky",
            Self::Ldlh => "LDLᴴ",
            Self::Ldlt => "LDLᵀ",
            Self::Lu => "LU",
        })
    }
}

/// How the unknowns are ordered, so that the factors stay sparse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FillOrdering<'a> {
    /// Whichever of the next two fills less. In a near tie, the one that keeps more threads at work.
    Best,
    /// Approximate minimum degree, which is several times faster to find.
    MinimumDegree,
    /// Nested dissection, which suits large meshes.
    NestedDissection,
    /// The columns, from zero, in the order of their elimination.
    Given(&'a [usize]),
}

impl fmt::Display for FillOrdering<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "the best ordering",
            Self::MinimumDegree => "minimum degree",
            Self::NestedDissection => "nested dissection",
            Self::Given(_) => "the given order",
        })
    }
}

/// The settings of [`Handle::analyze`](crate::Handle::analyze). A [`FactorKind`] converts to its defaults.
#[derive(Clone, Copy, Debug)]
#[must_use = "options do nothing until a matrix is analysed with them"]
pub struct DirectOptions<'a> {
    pub(super) kind: FactorKind,
    pub(super) ordering: FillOrdering<'a>,
    pub(super) batch: usize,
    pub(super) rehearses: bool,
    pub(super) keeps_diagonal: bool,
}

impl<'a> DirectOptions<'a> {
    /// For one matrix, with the [best](FillOrdering::Best) ordering.
    pub fn new(kind: FactorKind) -> Self {
        Self { kind, ordering: FillOrdering::Best, batch: 1, rehearses: false, keeps_diagonal: false }
    }

    /// Replaces the default ordering.
    pub fn ordering(self, ordering: FillOrdering<'a>) -> Self {
        Self { ordering, ..self }
    }

    /// For LU, has the analysis factor the matrix once on the host, with pivoting among all its columns, and plan for those
    /// pivots. It is slow, and may fill more, but it suits matrices whose entries cancel exactly.
    pub fn rehearse(self, rehearses: bool) -> Self {
        Self { rehearses, ..self }
    }

    /// Leaves out the matching, so pivots come from the diagonal's blocks however weak they are.
    pub(crate) fn keep_diagonal(self, keeps_diagonal: bool) -> Self {
        Self { keeps_diagonal, ..self }
    }

    /// Makes room for this many matrices with the one pattern, which [`refresh_batch`](crate::Handle::refresh_batch) factors together.
    pub fn batch(self, count: usize) -> Self {
        Self { batch: count, ..self }
    }
}

impl From<FactorKind> for DirectOptions<'_> {
    fn from(kind: FactorKind) -> Self {
        Self::new(kind)
    }
}
