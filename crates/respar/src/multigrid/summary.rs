//! The sizes of a hierarchy.

use std::fmt;

/// The size of one level's matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelSize {
    /// The rows, and the columns.
    pub rows: usize,
    /// The stored entries.
    pub nnz: usize,
}

/// The sizes of a [`Multigrid`](super::Multigrid) hierarchy. It displays as a table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MultigridSummary {
    /// From the finest.
    pub levels: Vec<LevelSize>,
    /// Whether the last level is solved directly. If not, coarsening stopped early, and that level is only smoothed.
    pub has_direct_solve: bool,
    /// The memory that a cycle uses, beside the pattern that it shares with the matrix.
    pub bytes: usize,
    /// The memory that is kept besides, for [`Handle::refresh`](crate::Handle::refresh).
    pub refresh_bytes: usize,
}

impl MultigridSummary {
    /// The entries of all levels over those of the finest. A cycle's work grows with it.
    pub fn operator_complexity(&self) -> f64 {
        let coarse = self.levels[1..].iter().map(|level| level.nnz).sum::<usize>();
        1.0 + coarse as f64 / self.levels[0].nnz.max(1) as f64
    }
}

impl fmt::Display for MultigridSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "level {:>11} {:>12}", "rows", "entries")?;
        for (number, LevelSize { rows, nnz }) in self.levels.iter().enumerate() {
            writeln!(f, "{number:>5} {rows:>11} {nnz:>12}")?;
        }
        let end = if self.has_direct_solve { "solved directly" } else { "only smoothed, since it does not coarsen" };
        write!(f, "operator complexity {:.2}; the last level is {end}", self.operator_complexity())
    }
}
