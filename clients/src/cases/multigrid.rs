//! `apply_multigrid`, with `plan_multigrid` and `refresh`.

use anyhow::ensure;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use respar::{Buffer, Complex64, Csr, Dense, DenseLayout, Handle, Multigrid, MultigridOptions, Result, Smoother};

use crate::harness::{Case, Prepared, Reference, Site, serial_results};
use crate::number::{Number, Position};
use crate::patterns::{Band, Values};
use crate::reference::Triplet;
use crate::square::Square;

#[derive(Clone, Debug)]
pub(super) struct Cycle {
    /// The graph, with any flaws. Unless it `dominates`, its entries become those of a diffusion.
    matrix: Square,
    dominates: bool,
    /// For aggregation: the size of a block, and the number of near-null vectors if they are given.
    aggregation: Option<(usize, Option<usize>)>,
    smoother: Smoother,
    most_factored_rows: usize,
    x: Values,
}

fn grid(width: usize, rows: usize) -> Vec<(usize, Band)> {
    vec![(rows, Band::Diagonals(vec![-(width as isize), -1, 1, width as isize], 2))]
}

impl Cycle {
    fn on(bands: Vec<(usize, Band)>, aggregation: Option<(usize, Option<usize>)>, smoother: Smoother) -> Self {
        Self {
            matrix: Square::of(bands, true),
            dominates: false,
            aggregation,
            smoother,
            most_factored_rows: 0,
            x: Values::plain(2),
        }
    }

    /// Off the diagonal they are mostly negative, and the diagonal is a little more than their sum.
    fn entries<T: Number>(&self, round: usize) -> Vec<Triplet<T>> {
        let mut entries = self.matrix.entries::<T>(round);
        if self.dominates {
            return entries;
        }
        let mut sums = vec![0.01; self.matrix.rows()];
        for (row, column, value) in entries.iter_mut().filter(|(row, column, _)| row != column) {
            let Complex64 { re, im } = value.widen();
            let size = (re.abs() + im.abs()).sqrt();
            let sign = if (*row + *column) % 23 == 0 { 0.1 } else { -1.0 };
            *value = T::narrow(Complex64::new(sign, 0.01 * im.signum()) * size);
            sums[*row] += 1.001 * sign.abs() * size + 0.002 * size;
        }
        let diagonal = entries.iter_mut().filter(|(row, column, value)| row == column && *value != T::ZERO);
        diagonal.for_each(|(row, _, value)| *value = T::real(sums[*row]));
        entries
    }

    fn values<T: Number>(&self, round: usize) -> Vec<T> {
        self.entries(round).into_iter().map(|(.., value)| value).collect()
    }
}

impl Case for Cycle {
    const NAME: &str = "multigrid";
    const FORMS: &[&str] = &["refreshed"];
    const CASES: u32 = 8;

    fn strategy() -> BoxedStrategy<Self> {
        let smoother = prop_oneof![(1..3usize).prop_map(Smoother::L1Jacobi), (1..5usize).prop_map(Smoother::Chebyshev)];
        let aggregation =
            prop_oneof![2 => Just(None), 1 => (1..4usize, proptest::option::of(1..5usize)).prop_map(Some)];
        let mesh = proptest::option::of((2..30usize, 0..900usize));
        (Square::strategy(), mesh, proptest::bool::weighted(0.2), aggregation, smoother, any::<u8>())
            .prop_map(|(mut matrix, mesh, dominates, aggregation, smoother, seed)| {
                let (bands, size) = (&mut matrix.pattern.bands, aggregation.map_or(1, |(size, _)| size));
                *bands = mesh.map_or(bands.clone(), |(width, rows)| grid(width, rows));
                bands.iter_mut().for_each(|band| band.0 = band.0 % 900 / size * size);
                matrix.pattern.cols = matrix.pattern.rows();
                Self {
                    matrix,
                    dominates,
                    aggregation,
                    smoother,
                    most_factored_rows: if seed % 4 == 0 { 300 } else { 0 },
                    x: Values::plain(seed.into()),
                }
            })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        vec![Self::on(grid(3, 6), None, Smoother::L1Jacobi(1))]
    }

    fn tails() -> Vec<Self> {
        // A hub's row takes several runs, and the coarse levels inherit it.
        let with_hub = [grid(25, 700), vec![(1, Band::Long(600))]].concat();
        vec![
            Self::on(grid(11, 128), None, Smoother::L1Jacobi(1)),
            Self { most_factored_rows: 250, ..Self::on(grid(20, 400), None, Smoother::L1Jacobi(1)) },
            Self::on(with_hub, None, Smoother::Chebyshev(3)),
            Self::on(grid(30, 1002), Some((2, Some(3))), Smoother::L1Jacobi(2)),
        ]
    }

    fn large() -> Vec<(&'static str, Self)> {
        let with_hubs = [grid(300, 90_000), vec![(3, Band::Long(9000))]].concat();
        vec![
            ("classical", Self::on(with_hubs, None, Smoother::Chebyshev(3))),
            ("aggregation", Self::on(grid(300, 90_000), Some((2, Some(3))), Smoother::L1Jacobi(1))),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        Reference { close: Vec::new(), exact: serial_results(self, round) }
    }

    /// For a Hermitian definite matrix, a cycle from zero leaves a smaller error in its norm: y·A·y < 2·y·x.
    fn verify<T: Number>(&self, y: &[T]) -> anyhow::Result<()> {
        if !(self.matrix.is_sound() && self.matrix.is_hermitian) || y.is_empty() {
            return Ok(());
        }
        let work = y.iter().zip(self.x.generate::<T>(y.len(), 0)).map(|(y, x)| y.widen().conj() * x.widen());
        let entries = self.entries::<T>(0).into_iter();
        let energy = entries.map(|(row, column, value)| y[row].widen().conj() * value.widen() * y[column].widen());
        let (work, energy) = (work.sum::<Complex64>(), energy.sum::<Complex64>().re);
        ensure!(0.0 < energy && energy < 2.0 * work.re, "the cycle does not converge: {energy} against {work}");
        ensure!(work.im.abs() <= T::EPSILON.sqrt() * work.re, "the cycle is not Hermitian: {work}");
        Ok(())
    }

    fn prepare<T: Number, I: Position>(&self, _: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let (mut a, rows) = (self.matrix.allocate::<T, I>(site)?, self.matrix.rows());
        // The coarsening is that of a round that no test runs, so every result comes from a refresh.
        let mut planner = Handle::new(a.device())?;
        planner.upload(&self.values(101), a.values_mut())?;
        let modes = self.aggregation.and_then(|(_, modes)| modes);
        let mut vectors = Values::plain(5).generate::<T>(rows * modes.unwrap_or(0), 0);
        vectors.iter_mut().take(rows).for_each(|first| *first = T::ONE);
        let vectors = Buffer::from_vec(a.device(), vectors)?;
        let mut options =
            self.aggregation.map_or_else(MultigridOptions::classical, |(size, _)| MultigridOptions::aggregation(size));
        if let Some(modes) = modes {
            options = options.near_null(Dense::new(&vectors, DenseLayout::column_major(rows, modes))?);
        }
        let multigrid =
            planner.plan_multigrid(&a, options.smoother(self.smoother).factor_from(self.most_factored_rows))?;
        Ok(Box::new(Call { case: self, a, multigrid, x: site.vector("x", rows)?, y: site.vector("y", rows)? }))
    }
}

struct Call<'a, T: Number, I> {
    case: &'a Cycle,
    a: Csr<T, I>,
    multigrid: Multigrid<T, I>,
    x: Buffer<T>,
    y: Buffer<T>,
}

impl<T: Number, I: Position> Prepared<T> for Call<'_, T, I> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        handle.upload(&self.case.values(round), self.a.values_mut())?;
        handle.upload(&self.case.x.generate(self.x.len(), round), &mut self.x)?;
        handle.upload(&vec![T::real(f64::NAN); self.y.len()], &mut self.y)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        handle.refresh(&mut self.multigrid, &self.a)?;
        handle.apply_multigrid(&self.multigrid, &self.x, &mut self.y).map(|()| 2)
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.y
    }
}
