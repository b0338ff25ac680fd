//! `spgemm`, with `plan_spgemm` and `plan_block_spgemm`.

use std::collections::BTreeMap;

use proptest::prelude::{BoxedStrategy, Strategy};
use respar::{Buffer, Handle, Result};

use crate::harness::{Case, Prepared, Reference, Site, script};
use crate::number::{Number, Position};
use crate::patterns::{Band, Coefficient, Op, Pattern, Values};
use crate::reference::{self, arithmetic};
use crate::sparse::{Operand, Sparse, compressed, download_indices, spread};

#[derive(Clone, Debug)]
pub(super) struct Spgemm {
    factors: [Operand; 2],
    values: [Values; 3],
    coefficients: [Coefficient; 2],
}

impl Spgemm {
    fn on(a: Vec<(usize, Band)>, b: Vec<(usize, Band)>, cols: usize) -> Self {
        let b = Operand::of(cols, b, Op::Plain);
        let factors = [Operand::of(b.pattern.rows(), a, Op::Plain), b];
        Self { factors, values: [1, 2, 3].map(Values::plain), coefficients: [Coefficient::ORDINARY; 2] }
    }

    fn products(&self) -> usize {
        let mut lengths = vec![0; self.factors[1].pattern.rows()];
        self.factors[1].pattern.positions().into_iter().for_each(|(row, _)| lengths[row] += 1);
        let of_blocks: usize = self.factors[0].pattern.positions().into_iter().map(|(_, inner)| lengths[inner]).sum();
        of_blocks * self.factors[0].size().pow(3)
    }
}

impl Case for Spgemm {
    const NAME: &str = "spgemm";
    const FORMS: &[&str] = &["plain"];
    const CASES: u32 = 10;

    fn strategy() -> BoxedStrategy<Self> {
        let numbers = ([(); 3].map(|()| Values::strategy()), [(); 2].map(|()| Coefficient::strategy()));
        let build = |(a, op, b, (values, coefficients)): (Pattern, _, Operand, _)| {
            let a = Operand {
                pattern: Pattern { cols: b.pattern.rows(), ..a.shrunk(b.size()) },
                block_size: b.block_size,
                op,
            };
            let mut case = Self { factors: [a, b], values, coefficients };
            // The reference is slow.
            while case.products() > 200_000 {
                case.factors[0].pattern.bands.iter_mut().for_each(|(height, _)| *height /= 2);
            }
            case
        };
        (Pattern::strategy(), Op::strategy(), Operand::strategy(), numbers).prop_map(build).boxed()
    }

    fn ordinary() -> Vec<Self> {
        vec![Self::on(vec![(5, Band::Scattered(4))], vec![(6, Band::Scattered(3))], 7)]
    }

    fn large() -> Vec<(&'static str, Self)> {
        let around_limits = [1, 8, 9, 16, 17, 63, 64, 65, 200].map(|length| (3, Band::Long(length))).to_vec();
        let exact_rows = [511, 512, 513, 1024, 1025].map(|length| (1, Band::Long(length))).to_vec();
        // The empty rows make the teams the smallest, and each entry of the others has a word of columns to itself.
        let mut around_capacities =
            [31, 32, 33, 63, 64, 65, 511, 512, 513].map(|length| (1, Band::Long(length))).to_vec();
        around_capacities.push((1000, Band::Empty));
        // A word of columns spans several steps of a team, and a row's columns are more than the team stages at once.
        let full_words = vec![(3000, Band::Empty), (400, Band::Diagonals((-45..45).collect(), 3))];
        let some_short_rows = vec![(70, Band::Scattered(1)), (60, Band::Scattered(70))];
        vec![
            ("bins", Self::on(around_limits, vec![(300, Band::Long(8)), (300, Band::Long(16))], 5000)),
            ("segments", Self::on(vec![(5, Band::Diagonals(vec![0], 0)), (9, Band::Scattered(3))], exact_rows, 3000)),
            (
                "windows",
                Self::on(
                    vec![(20, Band::Scattered(90)), (2, Band::Long(900))],
                    vec![(900, Band::Skewed(200))],
                    3_000_000,
                ),
            ),
            (
                "grid",
                Self::on(
                    vec![(30_000, Band::Diagonals(vec![-90, -1, 0, 1, 90], 1))],
                    vec![(30_000, Band::Near(7, 40))],
                    30_000,
                ),
            ),
            ("capacities", Self::on(vec![(100, Band::Diagonals(vec![0], 0))], around_capacities, 40_000)),
            ("words", Self::on(some_short_rows, full_words, 3500)),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let [a, b] = [0, 1].map(|at| {
            let factor = &self.factors[at];
            factor.entries(&self.values[at].generate::<T>(factor.stored_positions().len(), round))
        });
        let mut terms = BTreeMap::<_, Vec<(T, T)>>::new();
        for &(row, inner, left) in &a {
            let in_row = b[b.partition_point(|entry| entry.0 < inner)..].iter().take_while(|entry| entry.0 == inner);
            in_row.for_each(|&(_, column, right)| terms.entry((row, column)).or_default().push((left, right)));
        }
        let size = self.factors[0].size();
        let corners = terms.keys().filter(|(row, column)| row % size == 0 && column % size == 0);
        let blocks: Vec<_> = corners.map(|(row, column)| (row / size, column / size)).collect();
        let [alpha, beta] = self.coefficients.map(|coefficient| coefficient.in_round::<T>(round));
        let result = |(position, old): ((usize, usize), T)| {
            let terms = &terms[&position];
            let sum = terms.iter().fold(T::ZERO, |sum, &(left, right)| sum + left * right);
            let (row, x): (Vec<_>, Vec<_>) =
                terms.iter().enumerate().map(|(at, &(left, right))| ((0, at, left), right)).unzip();
            (reference::spmv(alpha, row, &x, beta, &[old])[0], arithmetic::axpby(alpha, sum, beta, old))
        };
        let (close, mut exact): (_, Vec<_>) =
            spread(&blocks, size).into_iter().zip(self.values[2].generate(terms.len(), round)).map(result).unzip();
        exact.extend(compressed::<T>(self.factors[0].pattern.rows(), &blocks));
        Reference { close, exact }
    }

    fn prepare<T: Number, I: Position>(&self, _: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let (device, [left, right]) = (site.device_for("a"), &self.factors);
        let (a, b, mut planner) =
            (left.allocate::<T, I>(&device)?, right.allocate::<T, I>(&device)?, Handle::new(&device)?);
        let c = match (&a, &b) {
            (Sparse::Scalars(a), Sparse::Scalars(b)) => {
                Sparse::Scalars(planner.plan_spgemm(left.op.of(a), right.op.of(b))?)
            }
            _ => Sparse::Blocks(planner.plan_block_spgemm(a.view(left.op), b.view(right.op))?),
        };
        let (alpha, beta) =
            (site.coefficient("alpha", self.coefficients[0])?, site.coefficient("beta", self.coefficients[1])?);
        let shown = Buffer::zeros(&device, c.values().len())?;
        script(
            (([a, b, c], alpha, beta), shown),
            |(matrices, alpha, beta), _, handle, round| {
                for (matrix, values) in matrices.iter_mut().zip(&self.values) {
                    handle.upload(&values.generate(matrix.values().len(), round), matrix.values_mut())?;
                }
                alpha.load(handle, round).and_then(|()| beta.load(handle, round))
            },
            |([a, b, c], alpha, beta), shown, handle| {
                handle.spgemm(alpha.scalar(), a.view(left.op), b.view(right.op), beta.scalar(), c.view_mut())?;
                handle.copy(c.values(), shown).map(|()| 1)
            },
            |([.., c], ..), handle| download_indices(handle, &c.arrays().0),
        )
    }
}
