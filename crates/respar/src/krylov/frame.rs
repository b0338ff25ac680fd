//! A solve's state, and what each of its kernels is given. frame.cuh mirrors it.

use std::mem::offset_of;

use bytemuck::{Pod, Zeroable};
use respar_runtime::{Argument, Bound, Buffer, Device, Result, Scalar, View, ViewMut};

use super::Report;
use super::report::element;
use crate::numeric::Value;
use crate::numeric::sums::{partials_len, take};

/// The vector that holds the residual.
pub(super) const RESIDUAL: usize = 0;
/// A vector that no method needs from one iteration to the next.
pub(super) const SPARE: usize = 1;

/// Flags are zero or one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Counters {
    /// The outer loop's flag.
    pub solving: u64,
    /// The inner loop's flag.
    pub iterating: u64,
    /// Whether the true residual is due.
    pub checking: u64,
    /// Whether CG has a step's length, and has yet to take the step.
    pub pending: u64,
    pub iterations: u64,
    /// The iterations since the last check.
    pub steps: u64,
    /// The checks that sent a method back to work after it had given up or claimed convergence.
    pub retries: u64,
    /// Why the check is due.
    pub reason: u64,
    /// For resident.cu's barrier.
    pub arrivals: u64,
}

/// Real numbers are in real parts.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
pub(super) struct Numbers<T> {
    /// `checking` and `iterating`, as the coefficients that skip a product.
    pub check_gate: T,
    pub iterate_gate: T,
    pub b_norm: T,
    pub threshold: T,
    /// The last true residual's norm.
    pub checked: T,
    /// A power of two near that. CG and BiCGSTAB keep their vectors in this unit, which changes no bit
    /// but keeps their squares in range.
    pub unit: T,
    pub rho: T,
    pub alpha: T,
    pub beta: T,
    pub omega: T,
}

// SAFETY: its fields are all of one plain type, so it has no padding.
unsafe impl<T: Pod> Pod for Numbers<T> {}

pub(super) struct Workspace<T> {
    pub rows: usize,
    /// From one vector to the next.
    pub stride: usize,
    /// Zero but for GMRES.
    pub restart: usize,
    pub counters: Buffer<u64>,
    /// The `Numbers`, and then GMRES's small arrays.
    pub numbers: Buffer<T>,
    pub partials: Buffer<T>,
    pub vectors: Buffer<T>,
}

impl<T: Value> Workspace<T> {
    const NUMBERS: usize = size_of::<Numbers<T>>() / size_of::<T>();

    pub fn new(device: &Device, rows: usize, vectors: usize, restart: usize) -> Result<Self> {
        // Whole cache lines, and an odd number of them, so that the vectors fall in different cache sets.
        let stride = (rows.div_ceil(32) | 1).saturating_mul(32);
        Ok(Self {
            rows,
            stride,
            restart,
            vectors: Buffer::zeros(device, stride.saturating_mul(vectors))?,
            counters: Buffer::zeros(device, size_of::<Counters>() / size_of::<u64>())?,
            numbers: Buffer::zeros(device, Self::NUMBERS + restart * (restart + 4) + 1)?,
            // resident.cu has two rounds of three sums, in whole blocks of chunks.
            partials: Buffer::zeros(device, (partials_len(rows) + 4) * restart.max(6))?,
        })
    }

    pub fn flag(&self, phase: Phase) -> View<'_, u64> {
        let offset =
            if phase == Phase::Iterating { offset_of!(Counters, iterating) } else { offset_of!(Counters, solving) };
        element(&self.counters, offset / size_of::<u64>())
    }
}

/// The loop that a step is in.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Checking,
    Iterating,
}

impl Phase {
    pub fn gate<T: Value>(self, numbers: &Buffer<T>) -> Scalar<'_, T> {
        let offset = if self == Self::Iterating {
            offset_of!(Numbers<T>, iterate_gate)
        } else {
            offset_of!(Numbers<T>, check_gate)
        };
        element(numbers, offset / size_of::<T>()).into()
    }
}

/// The buffers and settings of one solve.
pub struct Bindings<'a, T: Value> {
    pub(super) workspace: &'a mut Workspace<T>,
    pub(super) report: &'a mut Report<T>,
    pub(super) b: View<'a, T>,
    pub(super) x: ViewMut<'a, T>,
    pub(super) tolerances: (Scalar<'a, T::Real>, Scalar<'a, T::Real>),
    pub(super) max_iterations: usize,
    pub(super) has_guess: bool,
    /// Whether the preconditioner has steps of its own.
    pub(super) is_preconditioned: bool,
    /// A preconditioner that CG's own steps apply.
    pub(super) inverse_diagonal: Option<View<'a, T>>,
}

type Arguments<'a, T, R> = (
    (usize, usize, usize, usize, usize, bool, bool),
    (Scalar<'a, R>, Scalar<'a, R>),
    (ViewMut<'a, u64>, ViewMut<'a, T>, ViewMut<'a, T>, ViewMut<'a, T>),
    (View<'a, T>, ViewMut<'a, T>, Option<View<'a, T>>),
    (ViewMut<'a, u64>, ViewMut<'a, R>, ViewMut<'a, R>),
);

impl<T: Value> Bindings<'_, T> {
    /// For frame.cuh's `FRAME_PARAMETERS`, and for [`Frame::new`].
    pub(super) fn arguments(&mut self) -> Arguments<'_, T, T::Real> {
        let Workspace { rows, stride, restart, counters, numbers, partials, vectors } = self.workspace;
        let Report { counts, residuals, history } = self.report;
        (
            (*rows, *stride, *restart, self.max_iterations, history.len(), self.has_guess, self.is_preconditioned),
            self.tolerances,
            (counters.into(), numbers.into(), partials.into(), vectors.into()),
            (self.b, (&mut self.x).into(), self.inverse_diagonal),
            (counts.into(), residuals.into(), history.into()),
        )
    }
}

/// [`Bindings`], inside a CPU kernel.
pub(super) struct Frame<'a, T: Value> {
    pub rows: usize,
    pub restart: usize,
    pub has_guess: bool,
    pub is_preconditioned: bool,
    pub state: State<'a, T>,
    pub small: &'a mut [T],
    pub partials: &'a mut [T],
    pub vectors: Vectors<'a, T>,
    pub b: &'a [T],
    pub x: &'a mut [T],
    pub inverse_diagonal: Option<&'a [T]>,
}

/// What decisions read and write.
pub(super) struct State<'a, T: Value> {
    pub counters: &'a mut Counters,
    pub numbers: &'a mut Numbers<T>,
    pub max_iterations: u64,
    pub tolerances: (T::Real, T::Real),
    pub counts: &'a mut [u64],
    pub residuals: &'a mut [T::Real],
    pub history: &'a mut [T::Real],
}

pub(super) struct Vectors<'a, T> {
    rows: usize,
    stride: usize,
    rest: &'a mut [T],
}

impl<'a, T: Value> Frame<'a, T> {
    pub fn new(arguments: <<Arguments<'_, T, T::Real> as Argument>::Bound as Bound>::OnCpu<'a>) -> Self {
        let (
            (rows, stride, restart, max_iterations, _, has_guess, is_preconditioned),
            tolerances,
            workspace,
            system,
            report,
        ) = arguments;
        let ((counters, numbers, partials, rest), (b, x, inverse_diagonal), (counts, residuals, history)) =
            (workspace, system, report);
        let (numbers, small) = numbers.split_at_mut(Workspace::<T>::NUMBERS);
        let (counters, numbers) =
            (&mut bytemuck::cast_slice_mut(counters)[0], &mut bytemuck::cast_slice_mut(numbers)[0]);
        let state =
            State { counters, numbers, max_iterations: max_iterations as u64, tolerances, counts, residuals, history };
        let vectors = Vectors { rows, stride, rest };
        Self { rows, restart, has_guess, is_preconditioned, state, small, partials, vectors, b, x, inverse_diagonal }
    }
}

impl<'a, T> Vectors<'a, T> {
    /// Removes the first `K` vectors.
    pub fn take<const K: usize>(&mut self) -> [&'a mut [T]; K] {
        std::array::from_fn(|_| &mut take(&mut self.rest, self.stride)[..self.rows])
    }

    /// One of those that remain.
    #[inline(always)]
    pub fn get(&self, vector: usize) -> &[T] {
        &self.rest[vector * self.stride..][..self.rows]
    }

    pub fn get_mut(&mut self, vector: usize) -> &mut [T] {
        &mut self.rest[vector * self.stride..][..self.rows]
    }
}
