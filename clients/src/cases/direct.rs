//! `solve_direct`, with `analyze`, `factor`, `plan_factorization`, `refresh` and `refresh_batch`; and `solve_automatically`.

use anyhow::ensure;
use proptest::prelude::{BoxedStrategy, Strategy, any};
use proptest::sample::select;
use respar::automatic::AutoOptions;
use respar::direct::{DirectOptions, FillOrdering};
use respar::{Buffer, Complex64, Csr, FactorKind, Factorization, Handle, Refinement, Result};

use crate::harness::{Case, Prepared, Reference, Site, serial_results};
use crate::number::{Number, Position};
use crate::patterns::{Band, Op, Values};
use crate::reference::Triplet;
use crate::square::{Square, status_as_number};

const KINDS: [FactorKind; 4] = [FactorKind::Cholesky, FactorKind::Ldlh, FactorKind::Ldlt, FactorKind::Lu];

#[derive(Clone, Debug)]
pub(super) struct Direct {
    matrix: Square,
    kind: FactorKind,
    /// `None` for the columns from the last.
    ordering: Option<FillOrdering<'static>>,
    /// Whether each large entry of the diagonal trades places with a neighbour's, unless the kind is Cholesky.
    needs_pivoting: bool,
    /// Whether the analysis sees the matrix before that, so that only pivoting can find those entries.
    is_surprised: bool,
    op: Op,
    batch: usize,
    columns: usize,
    b: Values,
}

fn grid(width: usize, rows: usize) -> Vec<(usize, Band)> {
    vec![(rows, Band::Diagonals(vec![-(width as isize), -1, 1, width as isize], 2))]
}

impl Direct {
    fn on(bands: Vec<(usize, Band)>, kind: FactorKind) -> Self {
        Self {
            matrix: Square::of(bands, kind != FactorKind::Lu),
            kind,
            ordering: Some(FillOrdering::NestedDissection),
            needs_pivoting: true,
            is_surprised: false,
            op: Op::Plain,
            batch: 1,
            columns: 1,
            b: Values::plain(2),
        }
    }

    /// The entries of one matrix. Each pair of rows has its four, with the large ones on the diagonal or off it.
    fn entries<T: Number>(&self, round: usize, is_crossed: bool) -> Vec<Triplet<T>> {
        let mut entries = self.matrix.entries::<T>(round);
        if self.kind == FactorKind::Ldlt {
            entries.iter_mut().filter(|(row, column, _)| row < column).for_each(|entry| entry.2 = entry.2.conjugate());
        }
        if !self.needs_pivoting || self.kind == FactorKind::Cholesky {
            return entries;
        }
        let paired = self.matrix.rows() / 2 * 2;
        let mut sizes = vec![0.0; paired / 2];
        for &(row, _, value) in entries.iter().filter(|&&(row, column, _)| row == column && row < paired) {
            sizes[row / 2] = value.widen().re.max(sizes[row / 2]);
        }
        entries.retain(|&(row, column, _)| row / 2 != column / 2 || row >= paired);
        for (row, column) in (0..paired).flat_map(|row| [(row, row), (row, row ^ 1)]) {
            let size = if (row != column) == is_crossed { sizes[row / 2] } else { (row / 2 % 3) as f64 };
            entries.push((row, column, T::real(size)));
        }
        entries.sort_by_key(|&(row, column, _)| (row, column));
        entries
    }

    fn values<T: Number>(&self, round: usize, is_crossed: bool) -> Vec<T> {
        self.entries(round, is_crossed).into_iter().map(|(.., value)| value).collect()
    }

    fn round_of(round: usize, matrix: usize) -> usize {
        round + 7 * matrix
    }
}

impl Case for Direct {
    const NAME: &str = "direct";
    const FORMS: &[&str] = &["in one call", "analysed first"];
    const CASES: u32 = 12;

    fn strategy() -> BoxedStrategy<Self> {
        use FillOrdering::{Best, MinimumDegree, NestedDissection};
        let ordering = select(vec![None, Some(Best), Some(MinimumDegree), Some(NestedDissection)]);
        let mesh = proptest::option::of((2..20usize, 0..400usize));
        let shape = (Square::strategy(), mesh, select(&KINDS[..]), ordering, any::<(bool, bool)>());
        (shape, Op::strategy(), 1..3usize, 0..3usize, Values::strategy())
            .prop_map(|((mut matrix, mesh, kind, ordering, (needs_pivoting, is_surprised)), op, batch, columns, b)| {
                let bands = &mut matrix.pattern.bands;
                bands.iter_mut().for_each(|band| band.0 %= 60);
                *bands = mesh.map_or(bands.clone(), |(width, rows)| grid(width, rows));
                matrix.pattern.cols = matrix.pattern.rows();
                matrix.is_hermitian |= kind != FactorKind::Lu;
                Self { matrix, kind, ordering, needs_pivoting, is_surprised, op, batch, columns, b }
            })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        vec![Self::on(grid(3, 6), FactorKind::Lu)]
    }

    fn tails() -> Vec<Self> {
        // Fronts with several panels and several blocks below them, whose last are partial.
        let filling = || vec![(141, Band::Scattered(7))];
        let surprised = |kind| Self { is_surprised: true, op: Op::Transposed, ..Self::on(filling(), kind) };
        let with_hub = [grid(11, 130), vec![(1, Band::Long(120))]].concat();
        let batched = Self { batch: 2, columns: 2, op: Op::ConjugateTransposed, ..Self::on(with_hub, FactorKind::Lu) };
        let plain = [FactorKind::Cholesky, FactorKind::Ldlh].map(|kind| Self::on(filling(), kind));
        [surprised(FactorKind::Lu), surprised(FactorKind::Ldlt), batched].into_iter().chain(plain).collect()
    }

    fn large() -> Vec<(&'static str, Self)> {
        let cube = || vec![(4000, Band::Diagonals(vec![-256, -16, -1, 1, 16, 256], 2))];
        vec![
            ("cholesky", Self::on(cube(), FactorKind::Cholesky)),
            ("indefinite", Self { columns: 2, ..Self::on(grid(90, 8000), FactorKind::Ldlh) }),
            ("lu", Self { op: Op::Transposed, ..Self::on(cube(), FactorKind::Lu) }),
            ("batch", Self { batch: 150, ..Self::on(grid(15, 220), FactorKind::Lu) }),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        Reference { close: Vec::new(), exact: serial_results(self, round) }
    }

    /// A system that is called solved is, and a sound one is called so, unless its pivots were planned for other values.
    fn verify<T: Number>(&self, results: &[T]) -> anyhow::Result<()> {
        let (rows, systems) = (self.matrix.rows(), self.batch * self.columns);
        let (b, (x, solved)) = (self.b.generate::<T>(systems * rows, 0), results.split_at(systems * rows));
        let keeps_pairs = self.ordering.is_some() || self.kind == FactorKind::Lu;
        let has_its_pivots =
            !self.needs_pivoting || self.kind == FactorKind::Cholesky || (keeps_pairs && !self.is_surprised);
        for system in 0..systems {
            if solved[system] == T::ZERO {
                let is_sound = self.matrix.is_sound() && self.b.specials.is_empty() && has_its_pivots;
                ensure!(!is_sound, "system {system} is sound, but was not solved");
                continue;
            }
            let (b, x) = (&b[system * rows..][..rows], &x[system * rows..][..rows]);
            let largest = x.iter().map(|x| x.widen().norm()).fold(0.0, f64::max);
            let mut residuals: Vec<(Complex64, f64)> = b.iter().map(|b| (b.widen(), b.widen().norm())).collect();
            for (row, column, value) in self.op.apply(self.entries::<T>(Self::round_of(0, system / self.columns), true))
            {
                residuals[row].0 -= value.widen() * x[column].widen();
                residuals[row].1 += value.widen().norm() * largest;
            }
            let limit = if T::EPSILON > f64::EPSILON { 1e-4 } else { 1e-10 };
            let worst =
                residuals.iter().position(|(residual, bound)| residual.is_nan() || residual.norm() > limit * bound);
            ensure!(worst.is_none(), "system {system} is called solved, but row {worst:?} is not");
        }
        Ok(())
    }

    fn prepare<T: Number, I: Position>(&self, form: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let rows = self.matrix.rows();
        let positions: Vec<_> =
            self.entries::<f32>(0, true).into_iter().map(|(row, column, _)| (row, column)).collect();
        let mut a = site.matrix::<T, I>((rows, rows), &positions)?;
        // The analysis is of a round that no test runs, so every result comes from a refresh.
        let mut planner = Handle::new(a.device())?;
        planner.upload(&self.values(101, !self.is_surprised), a.values_mut())?;
        let from_the_last: Vec<_> = (0..rows).rev().collect();
        let ordering = self.ordering.unwrap_or(FillOrdering::Given(&from_the_last));
        let options = DirectOptions::new(self.kind).ordering(ordering).batch(self.batch);
        let factorization = match form {
            "in one call" => planner.plan_factorization(&a, options)?,
            _ => planner.analyze(&a, options).and_then(|analysis| planner.factor(analysis, &a))?,
        };
        // It blocks, so only its bits can be compared.
        let ones = Buffer::from_vec(a.device(), vec![T::ONE; rows])?;
        let mut automatic = Buffer::zeros(a.device(), rows)?;
        if rows < 60 {
            planner.solve_automatically(&a, &ones, &mut automatic, AutoOptions::default())?;
        }
        let (values, len) = (Buffer::zeros(a.device(), self.batch * a.nnz())?, self.batch * self.columns * rows);
        let (refinement, b, x) =
            (Refinement::new(&factorization, self.columns)?, site.vector("b", len)?, site.vector("x", len)?);
        Ok(Box::new(Call { case: self, a, values, factorization, refinement, b, x, automatic }))
    }
}

struct Call<'a, T: Number, I> {
    case: &'a Direct,
    a: Csr<T, I>,
    values: Buffer<T>,
    factorization: Factorization<T>,
    refinement: Refinement<T>,
    b: Buffer<T>,
    x: Buffer<T>,
    automatic: Buffer<T>,
}

impl<T: Number, I: Position> Prepared<T> for Call<'_, T, I> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        let of_matrix = |matrix| self.case.values::<T>(Direct::round_of(round, matrix), true);
        handle.upload(&of_matrix(0), self.a.values_mut())?;
        handle.upload(&(0..self.case.batch).flat_map(of_matrix).collect::<Vec<_>>(), &mut self.values)?;
        handle.upload(&self.case.b.generate(self.b.len(), round), &mut self.b)?;
        handle.upload(&vec![T::real(f64::NAN); self.x.len()], &mut self.x)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        match self.case.batch {
            1 => handle.refresh(&mut self.factorization, &self.a),
            _ => handle.refresh_batch(&mut self.factorization, &self.values),
        }?;
        let a = match self.case.op {
            Op::Plain => (&self.factorization).into(),
            Op::Transposed => self.factorization.transposed(),
            Op::ConjugateTransposed => self.factorization.conjugate_transposed(),
        };
        handle.solve_direct(a, &self.b, &mut self.x, &mut self.refinement).map(|()| 2)
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.x
    }

    fn results(&mut self, handle: &Handle) -> Result<Vec<T>> {
        let (mut results, outcomes) = (handle.download(&self.x)?, self.refinement.read(handle)?);
        results.extend(outcomes.iter().map(|outcome| T::real(outcome.is_solved.into())));
        results.extend(
            outcomes.iter().flat_map(|it| [it.backward_error, it.relative_max_residual, it.steps as f64].map(T::real)),
        );
        for outcome in self.factorization.status().read(handle)? {
            let (flaw, row) = outcome.flaw.unzip();
            results.extend(
                [flaw.map(|flaw| flaw as usize), row, Some(outcome.perturbed_pivots)].map(status_as_number::<T>),
            );
        }
        results.extend(handle.download(&self.automatic)?);
        Ok(results)
    }
}
