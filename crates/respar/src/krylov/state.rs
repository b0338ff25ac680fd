//! What a solve remembers on the device.

use respar_runtime::{Buffer, Device, Flag, Result};

use crate::numeric::Value;

/// A method that fails this many checks after a breakdown, or after claiming convergence, is stopped. It may also
/// restart this often as a precaution, and once more for each `ITERATIONS_PER_PRECAUTION`.
pub(super) const MOST_RETRIES: usize = 5;
pub(super) const ITERATIONS_PER_PRECAUTION: usize = 100;

/// The reasons for a check of the true residual, beside the numbers of [`Stop`](super::Stop).
pub(super) const FIRST_CHECK: u64 = 0;
pub(super) const CYCLE_END: u64 = 7;
pub(super) const RETRY: u64 = 8;
pub(super) const PRECAUTION: u64 = 9;
/// The solve has ended, and has gone back to one of the copies of x. resident.cu has the first number too.
pub(super) const BACK_TO_CANDIDATE: u64 = 10;
pub(super) const BACK_TO_BEST: u64 = 11;

/// What the method's next step does to x. resident.cu has the last number too.
pub(super) const NO_STEP: u64 = 0;
pub(super) const STEP: u64 = 1;
pub(super) const COPY_AND_STEP: u64 = 2;

/// Each buffer but the copies of x has one element. Norms of residuals include any row scales.
pub(super) struct State<T: Value> {
    /// Set until a check ends the solve.
    pub solving: Flag,
    /// Set from a check until the method stops.
    pub iterating: Flag,
    /// Set while a solve that has ended has a copy of x that may be better.
    pub going_back: Flag,
    /// The iterations since the last check.
    pub steps: Buffer<u64>,
    pub retries: Buffer<u64>,
    pub precautions: Buffer<u64>,
    /// Why the next check is due.
    pub reason: Buffer<u64>,

    pub b_norm: Buffer<T::Real>,
    pub relative: Buffer<T::Real>,
    /// The residual that counts as converged.
    pub threshold: Buffer<T::Real>,
    /// The last true residual's norm.
    pub checked: Buffer<T::Real>,
    /// For least squares, a lower bound on the norm of the scaled matrix.
    pub matrix_norm: Buffer<T::Real>,

    /// The units of the method's residual and of its norms, which differ only with row scales, and their quotient.
    pub unit: Buffer<T::Real>,
    pub norm_unit: Buffer<T::Real>,
    pub row_factor: Buffer<T::Real>,
    /// As in [`Scales`](super::Scales).
    pub operand: Buffer<T::Real>,
    pub per_operand: Buffer<T::Real>,
    pub product: Buffer<T::Real>,

    /// The least true residual so far and its x. While `is_best`, that is x itself, and has yet to be copied.
    pub best: Buffer<T::Real>,
    pub best_x: Buffer<T>,
    pub is_best: Flag,
    /// The best iterate between the checks, as far as the method can tell, and the bound on its residual.
    pub candidate: Buffer<T::Real>,
    pub candidate_x: Buffer<T>,
    /// The method's estimate for x plus `doubt`, which is the rounding of its steps.
    pub bound: Buffer<T::Real>,
    pub doubt: Buffer<T::Real>,
    pub step: Buffer<u64>,
}

impl<T: Value> State<T> {
    pub fn new(device: &Device, unknowns: usize) -> Result<Self> {
        let (flag, count, real) = (|| Flag::new(device), || Buffer::zeros(device, 1), || Buffer::zeros(device, 1));
        Ok(Self {
            solving: flag()?,
            iterating: flag()?,
            going_back: flag()?,
            steps: count()?,
            retries: count()?,
            precautions: count()?,
            reason: count()?,
            b_norm: real()?,
            relative: real()?,
            threshold: real()?,
            checked: real()?,
            matrix_norm: real()?,
            unit: real()?,
            norm_unit: real()?,
            row_factor: real()?,
            operand: real()?,
            per_operand: real()?,
            product: real()?,
            best: real()?,
            best_x: Buffer::zeros(device, unknowns)?,
            is_best: flag()?,
            candidate: real()?,
            candidate_x: Buffer::zeros(device, unknowns)?,
            bound: real()?,
            doubt: real()?,
            step: count()?,
        })
    }
}
