//! The levels in full precision, with all that it takes to compute their values anew.

use std::sync::Arc;

use respar_runtime::{ErrorKind, Planner, Result};

use super::aggregation::{Aggregation, NearNull};
use super::classical::{self, Classical};
use super::coarsest::{self, Coarsest};
use super::options::{Coarsening, MultigridOptions};
use super::scaling::Scaling;
use crate::direct::{FactorKind, Factorization};
use crate::handle::Handle;
use crate::matrix::{Csr, CsrView, Pattern};
use crate::numeric::{Index, Value};

/// The coarse matrices together, and any one product of the set-up, have at most this many times the entries of the finest.
const MOST_COMPLEXITY: usize = 6;
const MOST_LEVELS: usize = 32;

/// A level's matrix, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Level<'a, T: Value, I> {
    pub a: &'a Csr<T, I>,
    pub scaling: &'a Scaling<T>,
}

impl<T: Value, I: Index> Level<'_, T, I> {
    pub fn shrinks_to(self, rows: usize) -> bool {
        is_worth_a_level(rows, self.a.rows())
    }
}

/// Whether a level of this many rows would be worth its cost.
pub fn is_worth_a_level(rows: usize, rows_above: usize) -> bool {
    rows > 0 && rows <= rows_above / 5 * 4
}

/// The bound on a hierarchy whose finest matrix has this many entries.
pub fn most_entries_for(nnz: usize) -> usize {
    MOST_COMPLEXITY * nnz + coarsest::MOST_ROWS.pow(2)
}

/// What computes the values of an interpolation anew, and that interpolation. `None` if the level does not coarsen.
pub(super) type Coarsened<Method, T, I> = Option<(Method, Csr<T, I>)>;

enum Interpolation<T, I> {
    Classical(Box<Classical<T, I>>),
    Aggregation(Aggregation<T, I>),
}

/// A level below the finest.
pub(super) struct CoarseLevel<T: Value, I> {
    interpolation: Interpolation<T, I>,
    /// P, which interpolates to the level above.
    pub p: Csr<T, I>,
    /// The matrix above times P.
    half_product: Csr<T, I>,
    /// Pᴴ times that.
    a: Csr<T, I>,
    scaling: Scaling<T>,
}

pub(super) struct Hierarchy<T: Value, I> {
    pub finest: Scaling<T>,
    pub coarse: Vec<CoarseLevel<T, I>>,
    /// At most one of these solves the last level. With neither, it is only smoothed.
    pub coarsest: Option<Coarsest<T, I>>,
    pub factors: Option<Factorization<T>>,
}

impl<T: Value, I: Index> Hierarchy<T, I> {
    /// The finest level alone, with no values yet.
    pub fn flat(planner: &Planner, a: &Csr<T, I>, has_spectrum: bool) -> Result<Self> {
        Ok(Self {
            finest: Scaling::new(planner, a.rows(), has_spectrum)?,
            coarse: Vec::new(),
            coarsest: None,
            factors: None,
        })
    }

    pub fn plan(h: &mut Handle, planner: &Planner, a: &Csr<T, I>, options: MultigridOptions<'_, T>) -> Result<Self> {
        let mut hierarchy = Self::flat(planner, a, options.needs_spectrum())?;
        hierarchy.update(h, a)?;
        let mut near_null = match options.coarsening {
            Coarsening::Classical => None,
            Coarsening::Aggregation(size) => Some(match options.coordinates {
                Some(coordinates) => NearNull::of_body(planner, coordinates, size)?,
                None => NearNull::new(h, planner, a.rows(), size, options.near_null)?,
            }),
        };
        let most_entries = most_entries_for(a.nnz());
        while hierarchy.coarse.len() + 1 < MOST_LEVELS {
            let above = hierarchy.last(a);
            if above.a.rows() <= coarsest::MOST_ROWS {
                hierarchy.coarsest = Some(Coarsest::plan(h, planner, above, a.rows())?);
                break;
            }
            if above.a.rows() <= options.most_factored_rows {
                // A refresh may bring values that are not symmetric.
                hierarchy.factors = Some(h.plan_factorization(above.a, FactorKind::Lu)?);
                break;
            }
            let threshold = options.strength;
            let interpolation = match &mut near_null {
                None => classical::plan(h, planner, above, threshold, most_entries)?
                    .map(|(classical, p)| (Interpolation::Classical(Box::new(classical)), p)),
                Some(near_null) => Aggregation::plan(h, planner, above, (near_null, threshold), most_entries)?
                    .map(|(aggregation, p)| (Interpolation::Aggregation(aggregation), p)),
            };
            let Some((interpolation, p)) = interpolation else { break };
            let Some(half_product) = product(h, above.a.into(), &p, most_entries)? else { break };
            let room = most_entries - hierarchy.coarse.iter().map(|level| level.a.nnz()).sum::<usize>();
            let Some(a) = product(h, p.conjugate_transposed(), &half_product, room)? else { break };
            let mut scaling = Scaling::new(planner, a.rows(), options.needs_spectrum())?;
            scaling.update(h, &a)?;
            hierarchy.coarse.push(CoarseLevel { interpolation, p, half_product, a, scaling });
        }
        Ok(hierarchy)
    }

    /// Repeats the arithmetic of `plan`, for a matrix with the same pattern.
    pub fn update(&mut self, h: &mut Handle, a: &Csr<T, I>) -> Result<()> {
        self.finest.update(h, a)?;
        let mut above = Level { a, scaling: &self.finest };
        for CoarseLevel { interpolation, p, half_product, a, scaling } in &mut self.coarse {
            match interpolation {
                Interpolation::Classical(classical) => classical.update(h, above, p),
                Interpolation::Aggregation(aggregation) => aggregation.update(h, above, p),
            }?;
            h.spgemm(T::ONE, above.a, &*p, T::ZERO, &mut *half_product)?;
            h.spgemm(T::ONE, p.conjugate_transposed(), &*half_product, T::ZERO, &mut *a)?;
            scaling.update(h, a)?;
            above = Level { a, scaling };
        }
        self.factors.iter_mut().try_for_each(|factors| h.refresh(factors, above.a))?;
        self.coarsest.iter_mut().try_for_each(|coarsest| coarsest.update(h, above))
    }

    /// From the finest, whose matrix is `a`.
    pub fn levels<'a>(&'a self, a: &'a Csr<T, I>) -> impl DoubleEndedIterator<Item = Level<'a, T, I>> {
        let coarse = self.coarse.iter().map(|CoarseLevel { a, scaling, .. }| Level { a, scaling });
        std::iter::once(Level { a, scaling: &self.finest }).chain(coarse)
    }

    fn last<'a>(&'a self, a: &'a Csr<T, I>) -> Level<'a, T, I> {
        self.levels(a).next_back().expect("there is a finest level")
    }

    /// Without the patterns that the cycle uses too.
    pub fn bytes(&self) -> usize {
        let coarse = self.coarse.iter().map(|CoarseLevel { interpolation, p, half_product, a, scaling }| {
            let interpolation = match interpolation {
                Interpolation::Classical(classical) => classical.bytes(),
                Interpolation::Aggregation(aggregation) => aggregation.bytes(),
            };
            // The transpose of P finds its values through a map.
            let values = (p.nnz() + a.nnz()) * size_of::<T>() + p.nnz() * size_of::<I>();
            interpolation + values + matrix_bytes(half_product) + scaling.bytes()
        });
        self.finest.bytes() + coarse.sum::<usize>()
    }
}

pub(super) fn unfilled_matrix<T: Value, I: Index>(planner: &Planner, pattern: Arc<Pattern<I>>) -> Result<Csr<T, I>> {
    Ok(Csr { values: planner.unfilled(pattern.nnz())?, pattern, derivation: None })
}

pub(super) fn matrix_bytes<T: Value, I: Index>(a: &Csr<T, I>) -> usize {
    a.nnz() * size_of::<T>() + (a.nnz() + a.rows() + 1) * size_of::<I>()
}

/// `None` if the product would have more entries than that, or than its indices can count.
pub(super) fn plan_product<T: Value, I: Index>(
    h: &mut Handle,
    a: CsrView<'_, T, I>,
    b: &Csr<T, I>,
    most_entries: usize,
) -> Result<Option<Csr<T, I>>> {
    match h.plan_spgemm_within(a, b.into(), most_entries) {
        Err(error) if error.kind() == ErrorKind::Overflow => Ok(None),
        planned => planned.map(Some),
    }
}

/// As [`plan_product`], with the values.
pub(super) fn product<T: Value, I: Index>(
    h: &mut Handle,
    a: CsrView<'_, T, I>,
    b: &Csr<T, I>,
    most_entries: usize,
) -> Result<Option<Csr<T, I>>> {
    let Some(mut c) = plan_product(h, a, b, most_entries)? else { return Ok(None) };
    h.spgemm(T::ONE, a, b, T::ZERO, &mut c).map(|()| Some(c))
}
