//! LSQR, for least squares, preconditioned on the right.
//!
//! C. C. Paige and M. A. Saunders, "LSQR: an algorithm for sparse linear equations and sparse least squares", ACM
//! Transactions on Mathematical Software 8(1), 1982.

use respar_runtime::{Buffer, Device, Result};

use super::bidiagonal::Bidiagonal;
use super::{Method, Solve};
use crate::handle::Handle;
use crate::numeric::Value;

pub(super) struct Lsqr<T: Value> {
    bidiagonal: Bidiagonal<T>,
    /// The direction.
    w: Buffer<T>,
    /// The triangular factor's last diagonal entry, and the entry to the right of it.
    rho: Buffer<T::Real>,
    theta: Buffer<T::Real>,
    /// The next diagonal entry before its rotation, and the residual's norm.
    rho_bar: Buffer<T::Real>,
    phi_bar: Buffer<T::Real>,
    /// How much of the last direction the new one loses, and how far x moves along that.
    turn: Buffer<T::Real>,
    length: Buffer<T::Real>,
}

impl<T: Value> Lsqr<T> {
    pub fn new(device: &Device, rows: usize, cols: usize) -> Result<Self> {
        let scalar = || Buffer::zeros(device, 1);
        Ok(Self {
            bidiagonal: Bidiagonal::new(device, rows, cols)?,
            w: Buffer::zeros(device, cols)?,
            rho: scalar()?,
            theta: scalar()?,
            rho_bar: scalar()?,
            phi_bar: scalar()?,
            turn: scalar()?,
            length: scalar()?,
        })
    }
}

impl<T: Value> Method<T> for Lsqr<T> {
    fn least_squares_cols(&self) -> Option<usize> {
        Some(self.bidiagonal.cols())
    }

    fn start(&mut self, h: &mut Handle, mut solve: Solve<'_, T>) -> Result<()> {
        self.bidiagonal.start(h, &mut solve)?;
        h.on_scalars("lsqr: begin", |f| {
            let (alpha, beta) = self.bidiagonal.coefficients(f);
            f.store(&mut self.rho_bar, alpha);
            f.store(&mut self.phi_bar, beta);
            f.store(&mut self.rho, f.constant(T::Real::ONE));
            f.store(&mut self.theta, f.constant(T::Real::ZERO));
        })?;
        h.for_each("lsqr: no w", solve.cols, |f| {
            f.store(&mut self.w, f.constant(T::ZERO));
            self.bidiagonal.turn(f, &solve.progress);
        })
    }

    fn iterate(&mut self, h: &mut Handle, mut solve: Solve<'_, T>) -> Result<()> {
        self.bidiagonal.advance(h, &mut solve)?;
        let Solve { cols, mut preconditioner, mut x, mut progress, .. } = solve;

        // A rotation clears beta, below the diagonal.
        h.on_scalars("lsqr: rotate", |f| {
            let (alpha, beta) = self.bidiagonal.coefficients(f);
            let (rho_bar, phi_bar) = (f.scalar(&self.rho_bar), f.scalar(&self.phi_bar));
            let rho = rho_bar.hypot(beta);
            let (cosine, sine) = (rho_bar / rho, beta / rho);
            let (length, norm, matrix_norm) = (cosine * phi_bar / rho, sine * phi_bar, alpha.max(rho));
            f.store(&mut self.turn, f.scalar(&self.theta) / f.scalar(&self.rho));
            f.store(&mut self.length, length);
            f.store(&mut self.rho, rho);
            f.store(&mut self.theta, sine * alpha);
            f.store(&mut self.rho_bar, -cosine * alpha);
            f.store(&mut self.phi_bar, norm);

            progress.check_divisor(f, rho);
            progress.announce_step(f, norm, length.abs() * matrix_norm);
            progress.count_iteration(f, norm);
            progress.check_optimality(f, alpha * cosine.abs(), matrix_norm);
        })?;

        // w = z − turn·w, and x = x + length·w
        h.for_each("lsqr: w and x", cols, |f| {
            let z = self.bidiagonal.z(f, preconditioner.operator().is_some());
            let w = z - f.load(&self.w).scale(f.scalar(&self.turn));
            f.store(&mut self.w, w);
            progress.take_step(&mut x, w.scale(f.scalar(&self.length)).scale(progress.scales(f).step));
            self.bidiagonal.turn(f, &progress);
        })
    }
}
