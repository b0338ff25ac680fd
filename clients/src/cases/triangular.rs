//! `solve_triangular`, with `plan_triangular` and `refresh`.

use anyhow::ensure;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use respar::{Buffer, Csr, Dense, DenseLayout, DenseMut, Handle, InPlace, Result, Triangle, Triangular};

use crate::harness::{Case, Passed, Prepared, Reference, Site};
use crate::number::{Number, Position};
use crate::patterns::{Band, Coefficient, Op, Values};
use crate::reference::factors::{rows_of, substitute};
use crate::reference::{self, Triplet};
use crate::square::{Square, status_as_number};

#[derive(Clone, Debug)]
pub(super) struct Substitution {
    matrix: Square,
    triangle: Triangle,
    op: Op,
    alpha: Coefficient,
    b: Values,
    /// `None` for plain vectors.
    sides: Option<Sides>,
}

/// Dense right-hand sides.
#[derive(Clone, Copy, Debug)]
struct Sides {
    count: usize,
    /// Of x. Where b is apart, it has the other order.
    is_row_major: bool,
    padding: usize,
}

const TRIANGLES: [Triangle; 4] = [Triangle::Lower, Triangle::Upper, Triangle::UnitLower, Triangle::UnitUpper];

impl Substitution {
    fn on(bands: Vec<(usize, Band)>, triangle: Triangle, op: Op, count: usize) -> Self {
        let sides = (count > 1).then_some(Sides { count, is_row_major: true, padding: 1 });
        Self {
            matrix: Square::of(bands, false),
            triangle,
            op,
            alpha: Coefficient::ORDINARY,
            b: Values::plain(2),
            sides,
        }
    }

    /// Whether the operand is lower, and whether its diagonal is ones.
    fn shape(&self) -> (bool, bool) {
        let is_lower = matches!(self.triangle, Triangle::Lower | Triangle::UnitLower) == (self.op == Op::Plain);
        (is_lower, matches!(self.triangle, Triangle::UnitLower | Triangle::UnitUpper))
    }

    /// The stored matrix. With ones for its diagonal, small entries keep the solution from growing.
    fn entries<T: Number>(&self, round: usize) -> Vec<Triplet<T>> {
        let scale = if self.shape().1 { 1.0 / 4096.0 } else { 1.0 };
        let shrink = |(row, column, value): Triplet<T>| (row, column, T::narrow(value.widen() * scale));
        self.matrix.entries(round).into_iter().map(shrink).collect()
    }

    fn layout(&self, is_flipped: bool) -> Layout {
        let Sides { count, is_row_major, padding } =
            self.sides.unwrap_or(Sides { count: 1, is_row_major: false, padding: 0 });
        Layout { rows: self.matrix.rows(), count, is_row_major: is_row_major != is_flipped, padding }
    }

    fn columns<T: Number>(&self, round: usize) -> Vec<Vec<T>> {
        (0..self.layout(false).count).map(|column| self.b.generate(self.matrix.rows(), 5 * column + round)).collect()
    }
}

#[derive(Clone, Copy)]
struct Layout {
    rows: usize,
    count: usize,
    is_row_major: bool,
    padding: usize,
}

impl Layout {
    fn leading(self) -> usize {
        self.padding + if self.is_row_major { self.count } else { self.rows }
    }

    fn len(self) -> usize {
        self.leading() * if self.is_row_major { self.rows } else { self.count }
    }

    fn at(self, row: usize, column: usize) -> usize {
        if self.is_row_major { row * self.leading() + column } else { column * self.leading() + row }
    }

    fn dense(self) -> DenseLayout {
        let tight = if self.is_row_major { DenseLayout::row_major } else { DenseLayout::column_major };
        tight(self.rows, self.count).leading_dimension(self.leading())
    }

    /// What is not in the columns is NaN.
    fn arrange<T: Number>(self, columns: &[Vec<T>]) -> Vec<T> {
        let mut data = vec![T::real(f64::NAN); self.len()];
        for (column, values) in columns.iter().enumerate() {
            values.iter().enumerate().for_each(|(row, &value)| data[self.at(row, column)] = value);
        }
        data
    }
}

impl Case for Substitution {
    const NAME: &str = "triangular";
    const FORMS: &[&str] = &["apart", "in place"];
    const CASES: u32 = 12;

    fn strategy() -> BoxedStrategy<Self> {
        let sides = (prop_oneof![3 => 0..4usize, 1 => 15..19usize], any::<bool>(), 0..3usize)
            .prop_map(|(count, is_row_major, padding)| Some(Sides { count, is_row_major, padding }));
        let sides = prop_oneof![2 => Just(None), 1 => sides];
        (Square::strategy(), select(&TRIANGLES[..]), Op::strategy(), Coefficient::strategy(), Values::strategy(), sides)
            .prop_map(|(matrix, triangle, op, alpha, b, sides)| Self { matrix, triangle, op, alpha, b, sides })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        vec![Self::on(vec![(6, Band::Scattered(4))], Triangle::Lower, Op::Plain, 1)]
    }

    fn tails() -> Vec<Self> {
        // Rows that are summed in lanes, with and without a remainder.
        vec![Self::on(vec![(130, Band::Long(130))], Triangle::Lower, Op::Plain, 2)]
    }

    fn large() -> Vec<(&'static str, Self)> {
        let grid = Band::Diagonals(vec![-400, -1, 1, 400], 0);
        let arrow = vec![(3, Band::Long(60_000)), (60_000, Band::Skewed(20)), (3, Band::Long(60_000))];
        vec![
            ("chain", Self::on(vec![(300_000, Band::Diagonals(vec![-2, -1], 0))], Triangle::Lower, Op::Plain, 1)),
            ("bands", Self::on(vec![(100_000, Band::Near(90, 3000))], Triangle::Upper, Op::Plain, 2)),
            ("grid", Self::on(vec![(160_000, grid)], Triangle::Lower, Op::ConjugateTransposed, 3)),
            ("wide", Self::on(vec![(700_000, Band::Scattered(3))], Triangle::UnitLower, Op::Plain, 1)),
            ("arrow", Self::on(arrow, Triangle::Lower, Op::Plain, 1)),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let a = rows_of(self.matrix.rows(), self.op.apply(self.entries::<T>(round)));
        let solve = |b: &Vec<T>| substitute(&a, self.shape(), self.alpha.in_round(round), b);
        let mut exact = self.layout(false).arrange(&self.columns(round).iter().map(solve).collect::<Vec<_>>());
        let is_zero = |&row: &usize| !self.shape().1 && a[row].get(&row).is_none_or(|&pivot| pivot == T::ZERO);
        exact.push(status_as_number((0..a.len()).find(is_zero)));
        Reference { close: Vec::new(), exact }
    }

    /// Substitution is backward stable: T·x is alpha·b, within rounding of |T||x|.
    fn verify<T: Number>(&self, results: &[T]) -> anyhow::Result<()> {
        let ((is_lower, is_unit), layout, alpha) = (self.shape(), self.layout(false), self.alpha.in_round::<T>(0));
        let mut triangle = self.op.apply(self.entries::<T>(0));
        triangle.retain(|&(row, column, _)| if row == column { !is_unit } else { (column < row) == is_lower });
        triangle.extend((0..layout.rows).filter(|_| is_unit).map(|row| (row, row, T::ONE)));
        for (column, b) in
            self.columns::<T>(0).iter().enumerate().filter(|_| self.matrix.is_sound() && self.b.specials.is_empty())
        {
            let x: Vec<T> = (0..layout.rows).map(|row| results[layout.at(row, column)]).collect();
            let residuals = reference::spmv(T::real(-1.0), triangle.iter().copied(), &x, alpha, b);
            let wrong = residuals.iter().position(|residual| !residual.admits(T::ZERO));
            ensure!(wrong.is_none(), "column {column} has a large residual in row {wrong:?}");
        }
        Ok(())
    }

    fn prepare<T: Number, I: Position>(&self, form: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let a = self.matrix.allocate::<T, I>(site)?;
        let triangular = Handle::new(a.device())?.plan_triangular(self.op.of(&a), self.triangle)?;
        let b = (form == "apart").then(|| site.vector("b", self.layout(true).len())).transpose()?;
        let (alpha, x) = (site.coefficient("alpha", self.alpha)?, site.vector("x", self.layout(false).len())?);
        Ok(Box::new(Call { case: self, a, triangular, alpha, b, x }))
    }
}

struct Call<'a, T, I> {
    case: &'a Substitution,
    a: Csr<T, I>,
    triangular: Triangular<T, I>,
    alpha: Passed<T>,
    b: Option<Buffer<T>>,
    x: Buffer<T>,
}

impl<T: Number, I: Position> Prepared<T> for Call<'_, T, I> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        let (case, columns) = (self.case, self.case.columns(round));
        let values: Vec<T> = case.entries(round).into_iter().map(|(.., value)| value).collect();
        handle.upload(&values, self.a.values_mut())?;
        self.b.iter_mut().try_for_each(|b| handle.upload(&case.layout(true).arrange(&columns), b))?;
        handle.upload(&case.layout(false).arrange(if self.b.is_some() { &[] } else { &columns }), &mut self.x)?;
        self.alpha.load(handle, round)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        handle.refresh(&mut self.triangular, &self.a)?;
        let (case, alpha) = (self.case, self.alpha.scalar());
        let x = if case.sides.is_some() {
            DenseMut::new(&mut self.x, case.layout(false).dense())?
        } else {
            (&mut self.x).into()
        };
        match (&self.b, case.sides) {
            (None, _) => handle.solve_triangular(alpha, &self.triangular, InPlace, x),
            (Some(b), None) => handle.solve_triangular(alpha, &self.triangular, b, x),
            (Some(b), Some(_)) => {
                handle.solve_triangular(alpha, &self.triangular, Dense::new(b, case.layout(true).dense())?, x)
            }
        }
        .map(|()| 2)
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.x
    }

    fn results(&mut self, handle: &Handle) -> Result<Vec<T>> {
        Ok([handle.download(&self.x)?, vec![status_as_number(self.triangular.status().read(handle)?)]].concat())
    }
}
