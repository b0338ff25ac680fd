//! `apply_preconditioner`, with `plan_preconditioner` and `refresh`.

use anyhow::ensure;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use respar::{Buffer, Csr, Handle, Preconditioner, PreconditionerKind as Kind, Result};

use crate::harness::{Case, Prepared, Reference, Site, serial_results};
use crate::number::{Number, Position};
use crate::patterns::{Band, Values};
use crate::reference::factors::{factor_incompletely, rows_of, substitute};
use crate::reference::{self, arithmetic};
use crate::square::{Square, status_as_number};

/// A threshold and a replacement.
const BOOST: (f64, f64) = (0.5, 64.0);

#[derive(Clone, Debug)]
pub(super) struct Precondition {
    matrix: Square,
    kind: Kind,
    is_boosted: bool,
    x: Values,
}

pub(super) fn kinds() -> impl Strategy<Value = Kind> {
    let blocks = prop_oneof![3 => 1..6usize, 1 => 31..33usize].prop_map(Kind::BlockJacobi);
    prop_oneof![Just(Kind::Jacobi), blocks, Just(Kind::Ilu0), Just(Kind::Ic0)]
}

impl Precondition {
    fn on(bands: Vec<(usize, Band)>, kind: Kind) -> Self {
        Self { matrix: Square::of(bands, kind == Kind::Ic0), kind, is_boosted: true, x: Values::plain(2) }
    }
}

impl Case for Precondition {
    const NAME: &str = "precondition";
    const FORMS: &[&str] = &["refreshed"];
    const CASES: u32 = 12;

    fn strategy() -> BoxedStrategy<Self> {
        (Square::strategy(), kinds(), any::<bool>(), Values::strategy())
            .prop_map(|(matrix, kind, is_boosted, x)| Self { matrix, kind, is_boosted, x })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        [Kind::BlockJacobi(4), Kind::Ilu0].map(|kind| Self::on(vec![(6, Band::Scattered(4))], kind)).into()
    }

    fn large() -> Vec<(&'static str, Self)> {
        let arrow = vec![(2, Band::Long(3000)), (3000, Band::Skewed(6)), (2, Band::Long(3000))];
        vec![
            ("chain", Self::on(vec![(50_000, Band::Diagonals(vec![-1, 1], 0))], Kind::Ilu0)),
            ("grid", Self::on(vec![(160_000, Band::Diagonals(vec![-400, -1], 1))], Kind::Ic0)),
            ("bands", Self::on(vec![(8000, Band::Near(150, 400))], Kind::Ilu0)),
            ("wide", Self::on(vec![(200_000, Band::Scattered(5))], Kind::Ilu0)),
            ("arrow", Self::on(arrow, Kind::Ic0)),
            ("blocks", Self::on(vec![(100_001, Band::Near(9, 5))], Kind::BlockJacobi(7))),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let (rows, is_definite, mut entries) =
            (self.matrix.rows(), self.kind == Kind::Ic0, self.matrix.entries::<T>(round));
        match self.kind {
            Kind::BlockJacobi(_) => return Reference { close: Vec::new(), exact: serial_results(self, round) },
            Kind::Jacobi => entries.retain(|(row, column, _)| row == column),
            Kind::Ic0 => {
                entries.retain(|(row, column, _)| column <= row);
                let below = entries.iter().filter(|(row, column, _)| column < row);
                entries.extend(below.map(|&(row, column, value)| (column, row, value.conjugate())).collect::<Vec<_>>());
            }
            _ => {}
        }
        let (mut factors, mut breakdown) = (rows_of(rows, entries), None);
        factor_incompletely(&mut factors, |row, pivot| {
            let size = |pivot: T| if is_definite { pivot.widen().re } else { pivot.widen().norm() };
            let pivot = match pivot {
                _ if self.is_boosted && size(pivot) <= BOOST.0 => T::real(BOOST.1),
                _ if is_definite => T::real(size(pivot)),
                _ => pivot,
            };
            breakdown = breakdown.or((!(size(pivot) > 0.0 && pivot.widen().is_finite())).then_some(row));
            pivot
        });
        let x = self.x.generate::<T>(rows, round);
        let mut exact = match self.kind {
            Kind::Jacobi => (0..rows).map(|row| arithmetic::divide(T::ONE, factors[row][&row]) * x[row]).collect(),
            _ => substitute(&factors, (false, false), T::ONE, &substitute(&factors, (true, true), T::ONE, &x)),
        };
        exact.push(status_as_number(breakdown));
        Reference { close: Vec::new(), exact }
    }

    /// The diagonal blocks times y are x.
    fn verify<T: Number>(&self, results: &[T]) -> anyhow::Result<()> {
        let (rows, is_plain) = (self.matrix.rows(), self.matrix.is_sound() && self.x.specials.is_empty());
        let (Kind::BlockJacobi(size), true) = (self.kind, is_plain) else { return Ok(()) };
        let blocks = self.matrix.entries::<T>(0).into_iter().filter(|(row, column, _)| row / size == column / size);
        let residuals = reference::spmv(T::real(-1.0), blocks, &results[..rows], T::ONE, &self.x.generate(rows, 0));
        let wrong = residuals.chunks(size).position(|block| {
            let tolerance = 16.0 * block.iter().map(|row| row.tolerance).sum::<f64>();
            !block.iter().all(|row| row.value.norm() <= tolerance)
        });
        ensure!(wrong.is_none() && results[rows] == status_as_number(None), "block {wrong:?} is not inverted");
        Ok(())
    }

    fn prepare<T: Number, I: Position>(&self, _: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let (a, rows) = (self.matrix.allocate::<T, I>(site)?, self.matrix.rows());
        let mut m = Handle::new(a.device())?.plan_preconditioner(&a, self.kind)?;
        if self.is_boosted {
            m.set_pivot_boost(T::narrow_real(BOOST.0), T::narrow_real(BOOST.1))?;
        }
        Ok(Box::new(Call { case: self, a, m, x: site.vector("x", rows)?, y: site.vector("y", rows)? }))
    }
}

struct Call<'a, T: Number, I> {
    case: &'a Precondition,
    a: Csr<T, I>,
    m: Preconditioner<T, I>,
    x: Buffer<T>,
    y: Buffer<T>,
}

impl<T: Number, I: Position> Prepared<T> for Call<'_, T, I> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        handle.upload(&self.case.matrix.stored_values(round), self.a.values_mut())?;
        handle.upload(&self.case.x.generate(self.x.len(), round), &mut self.x)?;
        handle.upload(&vec![T::real(f64::NAN); self.y.len()], &mut self.y)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        handle.refresh(&mut self.m, &self.a)?;
        handle.apply_preconditioner(&self.m, &self.x, &mut self.y).map(|()| 2)
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.y
    }

    fn results(&mut self, handle: &Handle) -> Result<Vec<T>> {
        Ok([handle.download(&self.y)?, vec![status_as_number(self.m.status().read(handle)?)]].concat())
    }
}
