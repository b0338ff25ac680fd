//! The places of a body's nodes, from which multigrid learns how it can move without strain.

use respar::{
    Buffer, Csr, Dense, DenseLayout, Handle, Index, Multigrid, MultigridOptions, Result, Value, rigid_body_modes,
};

/// The matrix has `dimension` rows for each node.
pub struct Coordinates {
    /// 2 or 3.
    pub dimension: usize,
    /// Node by node.
    pub values: Vec<f64>,
}

impl Coordinates {
    /// Smoothed aggregation with the rigid-body modes if there are coordinates, and classical multigrid if not.
    pub fn plan_multigrid<T: Value, I: Index>(
        coordinates: Option<&Self>,
        handle: &mut Handle,
        a: &Csr<T, I>,
    ) -> Result<Multigrid<T, I>> {
        let Some(&Self { dimension, ref values }) = coordinates else {
            return handle.plan_multigrid(a, MultigridOptions::classical());
        };
        let modes = Buffer::from_vec(a.device(), rigid_body_modes::<T>(values, dimension)?)?;
        let modes = Dense::new(&modes, DenseLayout::row_major(values.len(), 3 * (dimension - 1)))?;
        handle.plan_multigrid(a, MultigridOptions::aggregation(dimension).near_null(modes))
    }
}
