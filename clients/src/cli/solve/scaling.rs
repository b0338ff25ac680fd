//! Scales that bring a matrix's rows or columns to one size.

use anyhow::Result;
use respar::{Buffer, Csr, Handle, Norm, Value};
use respar_clients::number::{Number, Position};

/// The reciprocals of the rows' norms.
pub fn row_scales<T: Number, I: Position>(handle: &mut Handle, a: &Csr<T, I>) -> Result<Buffer<T::Real>> {
    let mut norms = Buffer::zeros(a.device(), a.rows())?;
    handle.row_norms(Norm::Two, a, &mut norms)?;
    reciprocals(handle, &norms)
}

/// A norm with no finite reciprocal, as of an empty row, gives one.
pub fn reciprocals<R: Value, T: Value>(handle: &mut Handle, norms: &Buffer<R>) -> Result<Buffer<T>> {
    let mut scales = Buffer::zeros(handle.device(), norms.len())?;
    handle.for_each("reciprocal norms", norms.len(), |f| {
        let (one, norm) = (f.constant(R::ONE), f.load(norms));
        f.store(&mut scales, (norm.is_finite() & (one / norm).is_finite()).select(one / norm, one).cast::<T>());
    })?;
    Ok(scales)
}
