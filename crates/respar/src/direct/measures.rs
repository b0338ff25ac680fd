//! What the factors say of their matrix: its inertia, its determinant and its condition.

use respar_runtime::{Buffer, Result, ensure, fallible};

use super::layout::{Link, Pivot};
use super::{FactorKind, Factorization, Flaw};
use crate::handle::Handle;
use crate::numeric::{Real, Value};
use crate::operator::Operator;

/// The signs of a Hermitian matrix's eigenvalues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inertia {
    /// The positive ones.
    pub positive: usize,
    /// The negative ones.
    pub negative: usize,
    /// The pivots that were replaced, or are not finite.
    pub zero: usize,
}

/// A determinant, as `sign·exp(log_abs)`. If a pivot was replaced, they are zero and −∞.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct LogDeterminant<T> {
    /// Its modulus is one.
    pub sign: T,
    /// The natural logarithm of the determinant's modulus.
    pub log_abs: f64,
}

/// The determinant of each block of D, with its first row's pivot and link.
fn blocks<'a, T: Value>(pivots: &'a [Pivot<T>], links: &'a [Link]) -> impl Iterator<Item = (T, &'a [Pivot<T>], Link)> {
    let mut first = 0;
    std::iter::from_fn(move || {
        let (link, own) = (*links.get(first)?, pivots[first]);
        let len = if own.coupling == T::ZERO { 1 } else { 2 };
        first += len;
        let determinant = match &pivots[first - len..first] {
            [_, other] => own.diagonal.times(other.diagonal).minus(own.coupling.times(other.coupling)),
            _ => own.diagonal,
        };
        Some((determinant, &pivots[first - len..first], link))
    })
}

/// Whether a permutation has an odd number of exchanges.
fn is_odd(mut permutation: Vec<usize>) -> bool {
    let mut is_odd = false;
    for at in 0..permutation.len() {
        while permutation[at] != at {
            let other = permutation[at];
            permutation.swap(at, other);
            is_odd = !is_odd;
        }
    }
    is_odd
}

/// These wait for the factors, as [`Handle::download`] does, and give a result for each matrix of the batch.
impl<T: Value> Factorization<T> {
    /// It is an error for LU, and for a complex symmetric matrix.
    #[track_caller]
    pub fn inertia(&self, handle: &Handle) -> Result<Vec<Inertia>> {
        let (kind, rows) = (self.summary.kind, self.rows());
        let is_hermitian = kind.is_hermitian() || (kind == FactorKind::Ldlt && !T::HAS_IMAGINARY);
        ensure!(is_hermitian, InvalidArgument, "inertia: it needs the factors of a Hermitian matrix, not {kind}");
        let (pivots, links) = (handle.download(&self.factors.pivots)?, handle.download(&self.factors.links)?);
        fallible::collect((0..self.summary.batch).map(|matrix| {
            let mut inertia = Inertia::default();
            for (determinant, block, link) in blocks(&pivots[matrix * rows..], &links[matrix * rows..][..rows]) {
                if link.flaw >= Flaw::Singular as u8 {
                    inertia.zero += block.len();
                    continue;
                }
                // Pivoting takes a pair only where its coupling outweighs its diagonal, so it has one of each sign.
                let negative = usize::from(determinant.real_part() < T::Real::ZERO);
                inertia.negative += negative;
                inertia.positive += block.len() - negative;
            }
            inertia
        }))
    }

    /// The logarithm of the determinant, which itself would mostly overflow.
    #[track_caller]
    pub fn log_determinant(&self, handle: &Handle) -> Result<Vec<LogDeterminant<T>>> {
        let (rows, sides) = (self.rows(), self.summary.kind.sides());
        let (pivots, links) = (handle.download(&self.factors.pivots)?, handle.download(&self.factors.links)?);
        let (scales, labels) = (handle.download(&self.scaling.scales)?, handle.download(&self.layout.labels)?);
        let (fronts, panels) = (handle.download(&self.layout.fronts)?, handle.download(&self.layout.blocks)?);
        let panels = fronts.iter().flat_map(|front| {
            panels[front.block_range()][..front.panels as usize].iter().map(|&panel| front.pivot_range(panel))
        });
        let of_matrix = |matrix: usize| {
            let (links, scales) = (&links[matrix * rows..][..rows], &scales[matrix * sides * rows..][..sides * rows]);
            if links.iter().any(|link| link.flaw == Flaw::Singular as u8) {
                return Ok(LogDeterminant { sign: T::ZERO, log_abs: f64::NEG_INFINITY });
            }
            let exponent = |number: f64| (number.to_bits() >> 52) as i64 - 1023;
            // A symmetric matrix has its scales and its exchanges on both sides.
            let mut octaves = -(3 - sides as i64) * scales.iter().map(|&scale| exponent(scale)).sum::<i64>();
            let mut pivot_rows = fallible::collect(0..rows)?;
            for panel in panels.clone().filter(|_| sides == 2) {
                for at in panel.clone() {
                    pivot_rows[labels[rows + at] as usize] =
                        labels[panel.start + usize::from(links[at].origins[0])] as usize;
                }
            }
            let mut product = num_complex::Complex64::new(if is_odd(pivot_rows) { -1.0 } else { 1.0 }, 0.0);
            for (determinant, ..) in blocks(&pivots[matrix * rows..], links) {
                let (re, im) = determinant.re_im();
                product *= num_complex::Complex64::new(re.into(), im.into());
                let excess = exponent(product.l1_norm()).clamp(-1000, 1000);
                product *= f64::from_bits(((1023 - excess) as u64) << 52);
                octaves += excess;
            }
            let modulus = product.norm_sqr().sqrt();
            let sign = T::from_re_im(T::Real::rounded(product.re / modulus), T::Real::rounded(product.im / modulus));
            Ok(LogDeterminant { sign, log_abs: modulus.ln() + octaves as f64 * std::f64::consts::LN_2 })
        };
        let mut all = fallible::with_capacity(self.summary.batch)?;
        (0..self.summary.batch).try_for_each(|matrix| of_matrix(matrix).map(|it| all.push(it))).map(|()| all)
    }

    /// An estimate of `‖A‖₁·‖A⁻¹‖₁`, which is seldom under a third of it, and never above. It takes nine substitutions. If a
    /// pivot was replaced, it is infinite.
    ///
    /// N. J. Higham, "FORTRAN codes for estimating the one-norm of a real or complex matrix", ACM Transactions on
    /// Mathematical Software 14(4), 1988.
    #[track_caller]
    pub fn estimate_condition(&self, handle: &mut Handle) -> Result<Vec<f64>> {
        const ROUNDS: usize = 4;
        let (rows, batch, status) = (self.rows(), self.summary.batch, self.status.read(handle)?);
        if rows == 0 {
            return fallible::filled(1.0, batch);
        }
        let modulus = |value: &T| -> f64 { value.modulus().into() };
        let real = |number: f64| T::from_real(T::Real::rounded(number));
        let (columns, values) = (handle.download(self.scaling.columns())?, handle.download(&self.scaling.values)?);
        let (mut x, mut y) = (Buffer::zeros(self.device(), batch * rows)?, Buffer::zeros(self.device(), batch * rows)?);
        let mut solve = |is_adjoint: bool, b: &[T]| {
            handle.upload(b, &mut x)?;
            let mut inverse = if is_adjoint { self.conjugate_transposed() } else { self.into() };
            inverse.apply(handle, x.view(), y.view_mut())?;
            handle.download(&y)
        };
        // Each trial has a norm of one.
        let mut norms = fallible::filled(0.0f64, batch)?;
        let mut note = |solved: &[T]| {
            norms
                .iter_mut()
                .zip(solved.chunks(rows))
                .for_each(|(most, x)| *most = most.max(x.iter().map(modulus).sum()));
        };
        let mut trial = fallible::filled(real(1.0 / rows as f64), batch * rows)?;
        for _ in 0..ROUNDS {
            let mut signs = solve(false, &trial)?;
            note(&signs);
            signs.iter_mut().for_each(|x| *x = if *x == T::ZERO { T::ONE } else { x.over(T::from_real(x.modulus())) });
            for (trial, slopes) in trial.chunks_mut(rows).zip(solve(true, &signs)?.chunks(rows)) {
                trial.fill(T::ZERO);
                let steepest = (0..rows).max_by(|&a, &b| modulus(&slopes[a]).total_cmp(&modulus(&slopes[b])));
                trial[steepest.expect("there are rows")] = T::ONE;
            }
        }
        for (at, trial) in (0..rows).cycle().zip(&mut trial) {
            let size = (1.0 + at as f64 / (rows.max(2) - 1) as f64) / (1.5 * rows as f64);
            *trial = real(if at % 2 == 0 { size } else { -size });
        }
        note(&solve(false, &trial)?);

        let mut sums = fallible::filled(0.0, rows)?;
        fallible::collect((0..batch).map(|matrix| {
            sums.fill(0.0);
            columns
                .iter()
                .zip(&values[matrix * columns.len()..])
                .for_each(|(&column, value)| sums[column as usize] += modulus(value));
            let is_singular =
                status[matrix].perturbed_pivots > 0 || matches!(status[matrix].flaw, Some((Flaw::NotFinite, _)));
            if is_singular { f64::INFINITY } else { norms[matrix] * sums.iter().copied().fold(0.0, f64::max) }
        }))
    }
}
