//! `Handle::spmv`, with `pack` and `refresh`.

use proptest::prelude::{BoxedStrategy, Strategy};
use respar::{Buffer, Complex64, Csr, Handle, Packed, Result};

use crate::harness::{Case, Passed, Prepared, Reference, Site};
use crate::number::{Number, Position};
use crate::patterns::{Band, Coefficient, Op, Pattern, Values};
use crate::reference;

/// One product.
#[derive(Clone, Debug)]
pub(super) struct Spmv {
    /// That of op(A), so that transposed products meet long rows too.
    pattern: Pattern,
    op: Op,
    values: Values,
    x: Values,
    y: Values,
    alpha: Coefficient,
    beta: Coefficient,
}

impl Case for Spmv {
    const NAME: &str = "spmv";
    const FORMS: &[&str] = &["csr", "packed"];

    fn strategy() -> BoxedStrategy<Self> {
        let (values, coefficient) = (Values::strategy, Coefficient::strategy);
        (Pattern::strategy(), Op::strategy(), values(), values(), values(), coefficient(), coefficient())
            .prop_map(|(pattern, op, values, x, y, alpha, beta)| Self { pattern, op, values, x, y, alpha, beta })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        vec![Self::on(9, vec![(5, Band::Scattered(4))], Op::Plain)]
    }

    fn tails() -> Vec<Self> {
        // Around one run, and the pairs of runs that are summed abreast.
        let lengths =
            [255, 256, 257, 258, 259, 513, 1023, 1024, 1025, 1281, 2049].map(|length| (1, Band::Long(length)));
        // The infinity in x is at column 41, where some of these rows have a hole.
        let diagonals = Band::Diagonals((0..12).collect(), 20);
        vec![
            Self::on(2100, lengths.into(), Op::Plain),
            Self::on(60, vec![(45, diagonals)], Op::Plain),
            Self::on(90, vec![(43, Band::Scattered(16))], Op::Transposed),
            // Rows with equal columns, in stacks of three and two, with near columns and far ones.
            Self::on(90, vec![(203, Band::Repeated(5, 3, 30))], Op::Plain),
            Self::on(70_000, vec![(403, Band::Repeated(5, 3, 70_000))], Op::Plain),
            // Tasks whose rows vary in length, and read x all over.
            Self::on(300_000, vec![(7000, Band::Scattered(6))], Op::Plain),
            // Columns beyond 16 bits, and then enough of them that rows are walked by column, in several tasks.
            Self::on(70_000, vec![(43, Band::Scattered(16)), (1, Band::Long(257))], Op::Plain),
            Self::on(140_000, vec![(1, Band::Long(257)), (1501, Band::Scattered(24))], Op::Plain),
        ]
    }

    fn large() -> Vec<(&'static str, Self)> {
        let diagonals = || Band::Diagonals((-8..9).map(|at| at * 37).collect(), 3);
        let partly_paged = vec![
            (300_000, Band::Near(40, 300)),
            (20_000, Band::Empty),
            (9000, Band::Scattered(30)),
            (3, Band::Long(100_000)),
        ];
        vec![
            ("diagonal", Self::on(300_000, vec![(299_001, diagonals())], Op::Transposed)),
            ("paged", Self::on(60_000, vec![(300_000, Band::Scattered(30)), (40, Band::Long(30_000))], Op::Plain)),
            ("paged", Self::on(400_000, partly_paged, Op::Transposed)),
            ("rows", Self::on(300_000, vec![(200_001, Band::Scattered(20))], Op::Plain)),
            (
                "near",
                Self::on(
                    570_000,
                    vec![(500_000, Band::Near(70, 20_000)), (45_001, Band::Repeated(3, 70, 20_000))],
                    Op::Plain,
                ),
            ),
            ("staged", Self::on(700_000, vec![(700_001, Band::Near(24, 2000))], Op::ConjugateTransposed)),
            (
                "tiles",
                Self::on(
                    500_000,
                    vec![(400_000, diagonals()), (3, Band::Long(300_000)), (999, Band::Scattered(9))],
                    Op::Plain,
                ),
            ),
            ("hot", Self::on(900_000, vec![(5, Band::Long(9000)), (700_000, Band::Skewed(80))], Op::Plain)),
            ("panels", Self::on(9_000_000, vec![(200_000, Band::Scattered(60)), (2, Band::Long(5000))], Op::Plain)),
            ("panels", Self::on(9_000_000, vec![(100_001, Band::Scattered(60))], Op::Transposed)),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let (stored, x, y) = self.inputs::<T>(round);
        let a = self.op.apply(stored);
        let (alpha, beta) = (self.alpha.in_round(round), self.beta.in_round(round));
        let exact = reference::spmv_in_documented_order(alpha, &a, &x, beta, &y);
        Reference { close: reference::spmv(alpha, a, &x, beta, &y), exact }
    }

    fn prepare<T: Number, I: Position>(&self, form: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let (rows, cols) = (self.pattern.rows(), self.pattern.cols);
        let shape = if self.op == Op::Plain { (rows, cols) } else { (cols, rows) };
        let a = site.matrix::<T, I>(shape, &self.stored_positions())?;
        let packed = (form == "packed").then(|| Handle::new(a.device())?.pack(self.op.of(&a))).transpose()?;
        let (alpha, beta) = (site.coefficient("alpha", self.alpha)?, site.coefficient("beta", self.beta)?);
        let (x, y) = (site.vector("x", cols)?, site.vector("y", rows)?);
        Ok(Box::new(Product { case: self, a, packed, alpha, beta, x, y }))
    }
}

impl Spmv {
    fn on(cols: usize, bands: Vec<(usize, Band)>, op: Op) -> Self {
        let values = |seed| Values { seed, specials: vec![(3, -0.0)] };
        let x = Values { seed: 2, specials: vec![(cols * 2 / 3 + 1, f64::INFINITY)] };
        let coefficient = |re| Coefficient { value: Complex64::new(re, 0.25), on_device: true };
        let (alpha, beta) = (coefficient(1.5), coefficient(-0.3));
        Self { pattern: Pattern { cols, bands }, op, values: values(1), x, y: values(3), alpha, beta }
    }

    /// The positions of A itself, in the order of its values.
    fn stored_positions(&self) -> Vec<(usize, usize)> {
        let positions = self.pattern.positions();
        if self.op == Op::Plain { positions } else { respar_inputs::transposed(&positions) }
    }

    fn inputs<T: Number>(&self, round: usize) -> (Vec<reference::Triplet<T>>, Vec<T>, Vec<T>) {
        let positions = self.stored_positions();
        let values = self.values.generate(positions.len(), round);
        let a = positions.into_iter().zip(values).map(|((row, column), value)| (row, column, value)).collect();
        (a, self.x.generate(self.pattern.cols, round), self.y.generate(self.pattern.rows(), round))
    }
}

struct Product<'a, T, I> {
    case: &'a Spmv,
    a: Csr<T, I>,
    packed: Option<Packed<T, I>>,
    alpha: Passed<T>,
    beta: Passed<T>,
    x: Buffer<T>,
    y: Buffer<T>,
}

impl<T: Number, I: Position> Prepared<T> for Product<'_, T, I> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        let case = self.case;
        handle.upload(&case.values.generate(self.a.nnz(), round), self.a.values_mut())?;
        handle.upload(&case.x.generate(self.x.len(), round), &mut self.x)?;
        handle.upload(&case.y.generate(self.y.len(), round), &mut self.y)?;
        self.alpha.load(handle, round).and_then(|()| self.beta.load(handle, round))
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        let (alpha, beta) = (self.alpha.scalar(), self.beta.scalar());
        match &mut self.packed {
            Some(packed) => {
                handle.refresh(packed, &self.a)?;
                handle.spmv(alpha, &*packed, &self.x, beta, &mut self.y).map(|()| 2)
            }
            None => handle.spmv(alpha, self.case.op.of(&self.a), &self.x, beta, &mut self.y).map(|()| 1),
        }
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.y
    }

    fn plan(&self) -> Option<String> {
        self.packed.as_ref().map(|packed| format!("{packed:?}"))
    }
}
