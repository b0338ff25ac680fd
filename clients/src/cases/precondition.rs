//! `apply_preconditioner`, with `plan_preconditioner`, `refresh` and `incomplete_factors`.

use anyhow::ensure;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use respar::{Buffer, Csr, DropRule, Handle, Preconditioner, PreconditionerKind as Kind, Result};

use crate::harness::{Case, Prepared, Reference, Site, serial_results};
use crate::number::{Number, Position};
use crate::patterns::{Band, Pattern, Values};
use crate::reference::factors::{Rows, factor_incompletely, rows_of, shift_diagonal, substitute};
use crate::reference::{self, arithmetic, fill};
use crate::square::{Square, status_as_number};

/// A threshold and a replacement.
const BOOST: (f64, f64) = (0.5, 64.0);
const SHIFT: f64 = 0.3;
/// The round whose values planning sees.
const PLANNED: usize = 0;

#[derive(Clone, Debug)]
pub(super) struct Precondition {
    matrix: Square,
    kind: Kind,
    is_boosted: bool,
    /// Only incomplete factors are.
    is_shifted: bool,
    x: Values,
}

pub(super) fn kinds() -> impl Strategy<Value = Kind> {
    let blocks = prop_oneof![3 => 1..6usize, 1 => 31..33usize].prop_map(Kind::BlockJacobi);
    prop_oneof![Just(Kind::Jacobi), blocks, Just(Kind::Ilu0), Just(Kind::Ic0)]
}

fn kinds_with_fill() -> impl Strategy<Value = Kind> {
    let rules = (select(&[0.0, 1e-6, 1e-3][..]), select(&[1.0, 1.3, 3.0, f64::INFINITY][..]));
    prop_oneof![(0..5usize).prop_map(Kind::Iluk), rules.prop_map(|(tolerance, factor)| threshold(tolerance, factor))]
}

fn threshold(tolerance: f64, fill_factor: f64) -> Kind {
    Kind::Ilut(DropRule::new(tolerance, fill_factor))
}

/// Each entry's column and then each one's value, in L and then in U.
fn listed_factors<T: Number>(both: &Rows<T>) -> Vec<T> {
    let rows = || both.iter().enumerate();
    let lower =
        rows().flat_map(|(number, row)| row.range(..number).map(|(&at, &value)| (at, value)).chain([(number, T::ONE)]));
    let upper = rows().flat_map(|(number, row)| row.range(number..).map(|(&at, &value)| (at, value)));
    let listed =
        |(columns, values): (Vec<usize>, Vec<T>)| columns.into_iter().map(|at| T::real(at as f64)).chain(values);
    listed(lower.unzip()).chain(listed(upper.unzip())).collect()
}

impl Precondition {
    fn is_incomplete(&self) -> bool {
        !matches!(self.kind, Kind::Jacobi | Kind::BlockJacobi(_) | Kind::Chebyshev(_))
    }

    /// Gives `a` zeros where the factors have fill.
    fn add_fill<T: Number>(&self, a: &mut Rows<T>) {
        let pattern = match self.kind {
            Kind::Iluk(level) => fill::up_to_level(a, level),
            Kind::Ilut(rule) => fill::above_threshold(&rows_of::<T>(a.len(), self.matrix.entries(PLANNED)), rule),
            _ => return,
        };
        for (row, columns) in a.iter_mut().zip(pattern) {
            columns.into_iter().for_each(|column| _ = row.entry(column).or_default());
        }
    }

    fn on(bands: Vec<(usize, Band)>, kind: Kind) -> Self {
        Self {
            matrix: Square::of(bands, kind == Kind::Ic0),
            kind,
            is_boosted: true,
            is_shifted: true,
            x: Values::plain(2),
        }
    }
}

impl Case for Precondition {
    const NAME: &str = "precondition";
    const FORMS: &[&str] = &["refreshed"];
    const CASES: u32 = 12;

    fn strategy() -> BoxedStrategy<Self> {
        // Fill can make the factors dense.
        let small = Square::strategy().prop_map(|matrix| {
            let pattern = matrix.pattern.clone().within(50);
            Square { pattern: Pattern { cols: pattern.rows(), ..pattern }, ..matrix }
        });
        let polynomial = (Square::strategy(), (1..7usize).prop_map(Kind::Chebyshev));
        let factored =
            prop_oneof![3 => (Square::strategy(), kinds()), 1 => polynomial, 2 => (small, kinds_with_fill())];
        (factored, any::<bool>(), any::<bool>(), Values::strategy())
            .prop_map(|((matrix, kind), is_boosted, is_shifted, x)| Self { matrix, kind, is_boosted, is_shifted, x })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        [Kind::BlockJacobi(4), Kind::Ilu0].map(|kind| Self::on(vec![(6, Band::Scattered(4))], kind)).into()
    }

    /// Several levels of fill, both limits of a threshold ILU, and diagonal entries that a shift must make.
    fn tails() -> Vec<Self> {
        let grid = vec![(45, Band::Diagonals(vec![-7, -1, 1, 9], 10))];
        let arrow = vec![(1, Band::Long(90)), (3, Band::Near(2, 3)), (86, Band::Scattered(1))];
        let kinds =
            [(&grid, Kind::Iluk(4)), (&grid, threshold(1e-5, 1.5)), (&arrow, threshold(0.0, 1.2)), (&arrow, Kind::Ic0)];
        let flawed =
            |case: Self| Self { matrix: Square { missing: vec![0, 11], zeros: vec![20], ..case.matrix }, ..case };
        kinds.map(|(bands, kind)| flawed(Self::on(bands.clone(), kind))).into()
    }

    fn large() -> Vec<(&'static str, Self)> {
        let arrow = vec![(2, Band::Long(3000)), (3000, Band::Skewed(6)), (2, Band::Long(3000))];
        vec![
            ("chain", Self::on(vec![(50_000, Band::Diagonals(vec![-1, 1], 0))], Kind::Ilu0)),
            ("grid", Self::on(vec![(160_000, Band::Diagonals(vec![-400, -1], 1))], Kind::Ic0)),
            ("bands", Self::on(vec![(8000, Band::Near(150, 400))], Kind::Ilu0)),
            ("wide", Self::on(vec![(200_000, Band::Scattered(5))], Kind::Ilu0)),
            ("arrow", Self::on(arrow, Kind::Ic0)),
            ("levels", Self::on(vec![(40_000, Band::Diagonals(vec![-200, -1, 1, 200], 1))], Kind::Iluk(3))),
            ("threshold", Self::on(vec![(20_000, Band::Near(12, 100))], threshold(1e-5, 3.0))),
            ("blocks", Self::on(vec![(100_001, Band::Near(9, 5))], Kind::BlockJacobi(7))),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let (rows, is_definite, mut entries) =
            (self.matrix.rows(), self.kind == Kind::Ic0, self.matrix.entries::<T>(round));
        match self.kind {
            Kind::BlockJacobi(_) | Kind::Chebyshev(_) => {
                return Reference { close: Vec::new(), exact: serial_results(self, round) };
            }
            Kind::Jacobi => entries.retain(|(row, column, _)| row == column),
            Kind::Ic0 => {
                entries.retain(|(row, column, _)| column <= row);
                let below = entries.iter().filter(|(row, column, _)| column < row);
                entries.extend(below.map(|&(row, column, value)| (column, row, value.conjugate())).collect::<Vec<_>>());
            }
            _ => {}
        }
        let (mut factors, mut breakdown) = (rows_of(rows, entries), None);
        self.add_fill(&mut factors);
        if self.is_shifted && self.is_incomplete() {
            shift_diagonal(&mut factors, SHIFT);
        }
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
        if self.is_incomplete() {
            exact.extend(listed_factors(&factors));
        }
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
        let (mut a, rows) = (self.matrix.allocate::<T, I>(site)?, self.matrix.rows());
        let mut planner = Handle::new(a.device())?;
        if matches!(self.kind, Kind::Ilut(_)) {
            planner.upload(&self.matrix.stored_values(PLANNED), a.values_mut())?;
        }
        let mut m = planner.plan_preconditioner(&a, self.kind)?;
        if self.is_shifted && self.is_incomplete() {
            m.set_diagonal_shift(T::narrow_real(SHIFT))?;
        }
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
        let mut results = handle.download(&self.y)?;
        results.push(status_as_number(self.m.status().read(handle)?));
        if self.case.is_incomplete() {
            let (lower, upper) = Handle::new(self.m.device())?.incomplete_factors(&self.m)?;
            for factor in [lower, upper] {
                let columns = handle.download(factor.column_indices())?;
                results.extend(columns.into_iter().map(|column| T::real(column.position() as f64)));
                results.extend(handle.download(factor.values())?);
            }
        }
        Ok(results)
    }
}
