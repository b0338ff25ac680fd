//! What a matrix's entries suggest about the methods that suit it. The device finds that out, since a large matrix would
//! take longer to download than to solve with.

use respar_runtime::{Buffer, Planner, Result, View};

use crate::direct::{FactorKind, Symmetry, asymmetry_allowed};
use crate::fused::{Expr, Formula};
use crate::handle::Handle;
use crate::matrix::Csr;
use crate::numeric::{Index, Value};
use crate::ops::reduce::Norm;
use crate::ops::rows::RowReduction;

/// For entries that were rounded when they were written.
const SLACK: f64 = 1.001;

#[derive(Clone, Copy)]
pub(super) struct Survey {
    pub kind: FactorKind,
    /// Hermitian, with a diagonal of one sign that the other entries mostly oppose and do not outweigh.
    pub is_diffusion: bool,
    /// The mean of each row's sum over its diagonal entry. For diffusion on a grid with a fixed boundary, this is one over
    /// the grid's width. A time step adds to it.
    pub leak: f64,
    /// No row's other entries together outweigh its diagonal.
    pub is_dominant: bool,
    pub lacks_diagonal: bool,
    pub is_finite: bool,
}

impl Survey {
    pub fn of<T: Value, I: Index>(h: &mut Handle, a: &Csr<T, I>) -> Result<Self> {
        let (device, rows) = (a.device(), a.rows());
        let (mut diagonal, mut others) = (Buffer::<T>::zeros(device, rows)?, a.zeros_like::<T>()?);
        h.diagonal(a, &mut diagonal)?;
        let entry_rows = Planner::run(device, "a survey", |planner| a.pattern.expand(planner))?;

        let [not_finite, not_hermitian, not_symmetric] = totals(h, "survey: entries", a.nnz(), |f| {
            let (row, column, value) = (f.load(&entry_rows), f.load(a.column_indices()), f.load(a.values()));
            f.store(others.values_mut(), row.eq(column).select(T::ZERO, value));
            let root_at = |index| size(f.gather(&diagonal, index)).sqrt();
            let allowed = size(value).max(root_at(row) * root_at(column)) * f.constant(asymmetry_allowed::<T>());
            let mirror = value_at(f, a, column.cast(), row.cast());
            [!value.is_finite(), size(value.conj() - mirror).gt(allowed), size(value - mirror).gt(allowed)]
                .map(Expr::cast)
        })?;

        let (mut sums, mut moduli) = (Buffer::<T>::zeros(device, rows)?, Buffer::<T::Real>::zeros(device, rows)?);
        h.reduce_rows(RowReduction::Sum, &others, 1, others.values(), &mut sums)?;
        h.row_norms(Norm::One, &others, &mut moduli)?;
        let [positive, negative, zeros, not_dominant, not_balanced, coupled, opposed, leaks] =
            totals(h, "survey: rows", rows, |f| {
                let (own, moduli) = (f.load(&diagonal), f.load(&moduli).cast::<f64>());
                let (real, bound) = (own.re().cast::<f64>(), own.abs().cast::<f64>() * SLACK);
                let sum = f.load(&sums).re().cast::<f64>();
                let (against, is_coupled) = (real.lt(0.0).select(sum, -sum), moduli.gt(0.0));
                [
                    real.gt(0.0).cast(),
                    real.lt(0.0).cast(),
                    own.is_zero().cast(),
                    (!moduli.le(bound)).cast(),
                    (!against.le(bound)).cast(),
                    is_coupled.cast(),
                    // Each row counts alike, whatever its size.
                    is_coupled.select(against / moduli, 0.0),
                    (real + sum) / real,
                ]
            })?;

        let symmetry = Symmetry {
            is_hermitian: not_hermitian == 0.0,
            is_symmetric: not_symmetric == 0.0,
            has_positive_diagonal: positive == rows as f64,
        };
        let may_be_definite = symmetry.is_hermitian && zeros == 0.0 && (positive == 0.0 || negative == 0.0);
        Ok(Self {
            // A NaN hides an asymmetry, which the analysis might then find and refuse.
            kind: if not_finite == 0.0 { symmetry.cheapest_kind() } else { FactorKind::Lu },
            is_diffusion: may_be_definite && not_balanced == 0.0 && opposed >= 0.5 * coupled,
            leak: leaks / rows as f64,
            is_dominant: not_dominant == 0.0,
            lacks_diagonal: 2.0 * zeros > rows as f64,
            is_finite: not_finite == 0.0,
        })
    }
}

pub(super) fn is_finite<T: Value>(h: &mut Handle, x: View<'_, T>) -> Result<bool> {
    let [not_finite] = totals(h, "survey: finite", x.len(), |f| [(!f.load(x).is_finite()).cast()])?;
    Ok(not_finite == 0.0)
}

/// Waits for the sums of each item's terms.
fn totals<const N: usize>(
    h: &mut Handle,
    name: &'static str,
    items: usize,
    terms: impl for<'f> FnOnce(&'f Formula) -> [Expr<'f, f64>; N],
) -> Result<[f64; N]> {
    let mut sums = (0..N).map(|_| Buffer::zeros(h.device(), 1)).collect::<Result<Vec<_>>>()?;
    h.for_each(name, items, |f| terms(f).into_iter().zip(&mut sums).for_each(|(term, sum)| f.sum(term, sum)))?;
    let mut totals = [0.0; N];
    for (total, sum) in totals.iter_mut().zip(sums) {
        *total = sum.into_vec()?[0];
    }
    Ok(totals)
}

/// As the direct solver measures an entry.
fn size<T: Value>(value: Expr<'_, T>) -> Expr<'_, f64> {
    value.re().abs().cast::<f64>() + value.im().abs().cast::<f64>()
}

/// By bisection, in as many steps as the longest row needs.
fn value_at<'f, T: Value, I: Index>(
    f: &'f Formula,
    a: &Csr<T, I>,
    row: Expr<'f, u64>,
    column: Expr<'f, u64>,
) -> Expr<'f, T> {
    let column_at = |at| f.gather(a.column_indices(), at).cast::<u64>();
    let [start, end] = [row, row + 1].map(|at| f.gather(a.row_offsets(), at).cast::<u64>());
    let (first, count) = (f.variable(start), f.variable(end - start));
    f.repeat(u64::from(a.pattern.longest_row.next_power_of_two().ilog2()), |_| {
        let half = count.get() / f.constant(2);
        first.set(column_at(first.get() + half).le(column).select(first.get() + half, first.get()));
        count.set(count.get() - half);
    });
    (start.lt(end) & column_at(first.get()).eq(column)).select(f.gather(a.values(), first.get()), T::ZERO)
}
