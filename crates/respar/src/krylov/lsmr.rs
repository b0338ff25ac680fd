//! LSMR, for least squares, preconditioned on the right. It is MINRES on the normal equations, so ‖Aᴴ·r‖ falls steadily.
//!
//! D. C.-L. Fong and M. A. Saunders, "LSMR: an iterative algorithm for sparse least-squares problems", SIAM Journal on
//! Scientific Computing 33(5), 2011. The scalars have that paper's names.

use respar_runtime::{Buffer, Device, Result};

use super::bidiagonal::Bidiagonal;
use super::{Method, Progress, Solve};
use crate::fused::{Expr, Formula};
use crate::handle::Handle;
use crate::numeric::Value;

pub(super) struct Lsmr<T: Value> {
    bidiagonal: Bidiagonal<T>,
    /// LSQR's direction, and this method's.
    h: Buffer<T>,
    h_bar: Buffer<T>,
    factors: Factors<T>,
    residual: ResidualNorm<T>,
}

/// The QR factorizations of the bidiagonal matrix, and of its factor's transpose.
struct Factors<T: Value> {
    alpha_bar: Buffer<T::Real>,
    rho: Buffer<T::Real>,
    theta: Buffer<T::Real>,
    rho_bar: Buffer<T::Real>,
    cosine_bar: Buffer<T::Real>,
    sine_bar: Buffer<T::Real>,
    /// ‖Aᴴ·r‖, with a sign.
    zeta_bar: Buffer<T::Real>,
    /// How much of its last value each direction loses, and how far x moves.
    turn: Buffer<T::Real>,
    turn_bar: Buffer<T::Real>,
    length: Buffer<T::Real>,
}

/// A third factorization, which gives ‖r‖.
struct ResidualNorm<T: Value> {
    beta_dot: Buffer<T::Real>,
    beta_dot_dot: Buffer<T::Real>,
    rho_dot: Buffer<T::Real>,
    theta_tilde: Buffer<T::Real>,
    tau_tilde: Buffer<T::Real>,
    zeta: Buffer<T::Real>,
}

/// What the third factorization needs of a step of the first two.
struct Rotated<'f, R> {
    cosine: Expr<'f, R>,
    sine: Expr<'f, R>,
    theta_bar: Expr<'f, R>,
    rho_bar: Expr<'f, R>,
    zeta: Expr<'f, R>,
}

impl<T: Value> Lsmr<T> {
    pub fn new(device: &Device, rows: usize, cols: usize) -> Result<Self> {
        let scalar = || Buffer::zeros(device, 1);
        Ok(Self {
            bidiagonal: Bidiagonal::new(device, rows, cols)?,
            h: Buffer::zeros(device, cols)?,
            h_bar: Buffer::zeros(device, cols)?,
            factors: Factors {
                alpha_bar: scalar()?,
                rho: scalar()?,
                theta: scalar()?,
                rho_bar: scalar()?,
                cosine_bar: scalar()?,
                sine_bar: scalar()?,
                zeta_bar: scalar()?,
                turn: scalar()?,
                turn_bar: scalar()?,
                length: scalar()?,
            },
            residual: ResidualNorm {
                beta_dot: scalar()?,
                beta_dot_dot: scalar()?,
                rho_dot: scalar()?,
                theta_tilde: scalar()?,
                tau_tilde: scalar()?,
                zeta: scalar()?,
            },
        })
    }
}

impl<T: Value> Method<T> for Lsmr<T> {
    fn least_squares_cols(&self) -> Option<usize> {
        Some(self.bidiagonal.cols())
    }

    fn start(&mut self, handle: &mut Handle, mut solve: Solve<'_, T>) -> Result<()> {
        self.bidiagonal.start(handle, &mut solve)?;
        handle.on_scalars("lsmr: begin", |f| {
            let (alpha, beta) = self.bidiagonal.coefficients(f);
            let Factors { alpha_bar, rho, theta, rho_bar, cosine_bar, sine_bar, zeta_bar, .. } = &mut self.factors;
            let ResidualNorm { beta_dot, beta_dot_dot, rho_dot, theta_tilde, tau_tilde, zeta } = &mut self.residual;
            f.store(alpha_bar, alpha);
            f.store(zeta_bar, alpha * beta);
            f.store(beta_dot_dot, beta);
            for scalar in [rho, rho_bar, cosine_bar, rho_dot] {
                f.store(scalar, f.constant(T::Real::ONE));
            }
            for scalar in [theta, sine_bar, beta_dot, theta_tilde, tau_tilde, zeta] {
                f.store(scalar, f.constant(T::Real::ZERO));
            }
        })?;
        handle.for_each("lsmr: no h", solve.cols, |f| {
            f.store(&mut self.h, f.constant(T::ZERO));
            f.store(&mut self.h_bar, f.constant(T::ZERO));
            self.bidiagonal.turn(f, &solve.progress);
        })
    }

    fn iterate(&mut self, handle: &mut Handle, mut solve: Solve<'_, T>) -> Result<()> {
        self.bidiagonal.advance(handle, &mut solve)?;
        let Solve { cols, mut preconditioner, mut x, mut progress, .. } = solve;
        let Self { bidiagonal, h, h_bar, factors, residual } = self;

        handle.on_scalars("lsmr: rotate", |f| {
            let (alpha, beta) = bidiagonal.coefficients(f);
            let norm = residual.update(f, factors.rotate(f, &mut progress, alpha, beta));
            let matrix_norm = alpha.max(f.scalar(&factors.rho));
            progress.announce_step(f, norm, f.scalar(&factors.length).abs() * matrix_norm);
            progress.count_iteration(f, norm);
            progress.check_optimality(f, f.scalar(&factors.zeta_bar).abs() / norm, matrix_norm);
        })?;

        // h = z − turn·h, h_bar = h − turn_bar·h_bar, and x = x + length·h_bar
        handle.for_each("lsmr: h and x", cols, |f| {
            let z = bidiagonal.z(f, preconditioner.operator().is_some());
            let new_h = z - f.load(&*h).scale(f.scalar(&factors.turn));
            let new_h_bar = new_h - f.load(&*h_bar).scale(f.scalar(&factors.turn_bar));
            f.store(h, new_h);
            f.store(h_bar, new_h_bar);
            progress.take_step(&mut x, new_h_bar.scale(f.scalar(&factors.length)).scale(progress.scales(f).step));
            bidiagonal.turn(f, &progress);
        })
    }
}

impl<T: Value> Factors<T> {
    fn rotate<'f>(
        &mut self,
        f: &'f Formula,
        progress: &mut Progress<'_, T>,
        alpha: Expr<'f, T::Real>,
        beta: Expr<'f, T::Real>,
    ) -> Rotated<'f, T::Real> {
        // The first rotation clears beta.
        let (alpha_bar, last_rho) = (f.scalar(&self.alpha_bar), f.scalar(&self.rho));
        let rho = alpha_bar.hypot(beta);
        let (cosine, sine) = (alpha_bar / rho, beta / rho);
        let theta = sine * alpha;
        progress.check_divisor(f, rho);
        f.store(&mut self.turn, f.scalar(&self.theta) / last_rho);
        f.store(&mut self.alpha_bar, cosine * alpha);
        f.store(&mut self.rho, rho);
        f.store(&mut self.theta, theta);

        // The second clears theta.
        let (theta_bar, diagonal) = (f.scalar(&self.sine_bar) * rho, f.scalar(&self.cosine_bar) * rho);
        let rho_bar = diagonal.hypot(theta);
        let (cosine_bar, sine_bar, zeta_bar) = (diagonal / rho_bar, theta / rho_bar, f.scalar(&self.zeta_bar));
        let zeta = cosine_bar * zeta_bar;
        progress.check_divisor(f, rho_bar);
        f.store(&mut self.turn_bar, theta_bar / last_rho * (rho / f.scalar(&self.rho_bar)));
        f.store(&mut self.length, zeta / rho / rho_bar);
        f.store(&mut self.rho_bar, rho_bar);
        f.store(&mut self.cosine_bar, cosine_bar);
        f.store(&mut self.sine_bar, sine_bar);
        f.store(&mut self.zeta_bar, -sine_bar * zeta_bar);
        Rotated { cosine, sine, theta_bar, rho_bar, zeta }
    }
}

impl<T: Value> ResidualNorm<T> {
    /// Returns ‖r‖.
    fn update<'f>(&mut self, f: &'f Formula, rotated: Rotated<'f, T::Real>) -> Expr<'f, T::Real> {
        let Rotated { cosine, sine, theta_bar, rho_bar, zeta } = rotated;
        let (beta_hat, beta_dot_dot) = (cosine * f.scalar(&self.beta_dot_dot), -sine * f.scalar(&self.beta_dot_dot));
        let rho_tilde = f.scalar(&self.rho_dot).hypot(theta_bar);
        let (cosine_tilde, sine_tilde) = (f.scalar(&self.rho_dot) / rho_tilde, theta_bar / rho_tilde);
        let (theta_tilde, rho_dot) = (sine_tilde * rho_bar, cosine_tilde * rho_bar);
        let beta_dot = cosine_tilde * beta_hat - sine_tilde * f.scalar(&self.beta_dot);
        let tau_tilde = (f.scalar(&self.zeta) - f.scalar(&self.theta_tilde) * f.scalar(&self.tau_tilde)) / rho_tilde;
        let tau_dot = (zeta - theta_tilde * tau_tilde) / rho_dot;
        f.store(&mut self.beta_dot, beta_dot);
        f.store(&mut self.beta_dot_dot, beta_dot_dot);
        f.store(&mut self.rho_dot, rho_dot);
        f.store(&mut self.theta_tilde, theta_tilde);
        f.store(&mut self.tau_tilde, tau_tilde);
        f.store(&mut self.zeta, zeta);
        (beta_dot - tau_dot).hypot(beta_dot_dot)
    }
}
