//! The places of a body's nodes, from which multigrid learns how it can move without strain.

use respar::{MultigridOptions, Value};

/// The matrix has `dimension` rows for each node.
pub struct Coordinates {
    /// 2 or 3.
    pub dimension: usize,
    /// Node by node.
    pub values: Vec<f64>,
}

impl Coordinates {
    /// Smoothed aggregation with the rigid-body modes if there are coordinates, and classical multigrid if not.
    pub fn options<T: Value>(coordinates: Option<&Self>) -> MultigridOptions<'_, T> {
        coordinates
            .map_or_else(MultigridOptions::classical, |it| MultigridOptions::elasticity(&it.values, it.dimension))
    }
}
