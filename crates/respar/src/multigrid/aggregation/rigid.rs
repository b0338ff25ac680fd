//! The near-null vectors of elasticity.

use respar_runtime::{Result, ensure, fallible};

use crate::numeric::{Real, Value};

/// The translations and rotations of a body: 3 vectors in two dimensions, and 6 in three, one after another.
///
/// `coordinates` has each node's `dimension` coordinates in turn, and the matrix has as many rows for each node. The result
/// suits [`NullSpace::new`](crate::NullSpace::new), and as a column-major matrix
/// [`MultigridOptions::near_null`](crate::MultigridOptions::near_null).
pub fn rigid_body_modes<T: Value>(coordinates: &[f64], dimension: usize) -> Result<Vec<T>> {
    let (by_rows, count) = (modes_by_rows::<T>(coordinates, dimension)?, 3 * (dimension - 1));
    fallible::collect((0..count).flat_map(|mode| by_rows.iter().skip(mode).step_by(count).copied()))
}

/// Each row's elements of all the modes in turn.
pub(super) fn modes_by_rows<T: Value>(coordinates: &[f64], dimension: usize) -> Result<Vec<T>> {
    const CALL: &str = "rigid_body_modes";
    ensure!(matches!(dimension, 2 | 3), InvalidArgument, "{CALL}: the dimension is {dimension}, but must be 2 or 3");
    let count = coordinates.len();
    ensure!(
        count.is_multiple_of(dimension),
        InvalidArgument,
        "{CALL}: {count} coordinates are not {dimension} for each node"
    );
    let bad = coordinates.iter().position(|coordinate| !coordinate.is_finite());
    ensure!(
        bad.is_none(),
        InvalidArgument,
        "{CALL}: node {} has a coordinate that is not finite",
        bad.unwrap_or(0) / dimension
    );

    // Rotations about the middle of the body, and of its size, lose least to rounding.
    let extents: Vec<_> = (0..dimension)
        .map(|axis| coordinates.iter().skip(axis).step_by(dimension))
        .map(|along| along.fold((f64::MAX, f64::MIN), |(low, high), &at| (low.min(at), high.max(at))))
        .collect();
    let radius = extents.iter().map(|(low, high)| high / 2.0 - low / 2.0).fold(f64::MIN_POSITIVE, f64::max);
    // Each rotation turns the first of two axes toward the second.
    let planes = &[(0, 1), (1, 2), (2, 0)][..2 * dimension - 3];
    let mut modes = fallible::with_capacity(count * (dimension + planes.len()))?;
    for node in coordinates.chunks(dimension) {
        let place = |axis: usize| (node[axis] - extents[axis].0.midpoint(extents[axis].1)) / radius;
        for axis in 0..dimension {
            let translations = (0..dimension).map(|other| f64::from(other == axis));
            let rotations = planes.iter().map(|&(from, to)| match axis {
                _ if axis == from => -place(to),
                _ if axis == to => place(from),
                _ => 0.0,
            });
            modes.extend(translations.chain(rotations).map(|element| T::from_real(T::Real::rounded(element))));
        }
    }
    Ok(modes)
}
