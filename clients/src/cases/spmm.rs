//! `spmm`, and `spmv` with blocks and with half types.

use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use respar::{Buffer, Complex64, Convertible, Result, SparseView, Storage, Yields};

use super::storage::{Mixed, upload_as};
use crate::dense::{Arrangement, Laid, Storing};
use crate::harness::{Case, Prepared, Reference, Site, script};
use crate::number::{Number, Position};
use crate::patterns::{Band, Coefficient, Op, Values};
use crate::reference::{self, Expected};
use crate::sparse::Operand;

/// Between the matrices of a sparse batch.
const GAP: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Spmm {
    a: Operand,
    /// `None` for `spmv`.
    width: Option<usize>,
    arrangements: [Arrangement; 2],
    b_op: Op,
    /// The count, and whether A and B are batches too.
    batch: (usize, bool, bool),
    storing: Storing,
    values: [Values; 3],
    coefficients: [Coefficient; 2],
}

impl Spmm {
    fn on(a: Operand, width: Option<usize>, storing: Storing) -> Self {
        let (values, coefficients) = ([1, 2, 3].map(Values::plain), [Coefficient::ORDINARY; 2]);
        Self {
            a,
            width,
            arrangements: [Arrangement::TIGHT; 2],
            b_op: Op::Plain,
            batch: (1, false, false),
            storing,
            values,
            coefficients,
        }
    }

    fn layouts(&self) -> [Laid; 2] {
        let ((rows, cols), width, (count, _, b_is_batch)) = (self.a.shape(), self.width.unwrap_or(1), self.batch);
        [
            self.arrangements[0].of(cols, width, if b_is_batch { count } else { 1 }),
            self.arrangements[1].of(rows, width, count),
        ]
    }

    /// The values of A, with their stride.
    fn a_len(&self) -> (usize, usize) {
        let nnz = self.a.stored_positions().len();
        if self.batch.1 { (self.batch.0 * (nnz + GAP), nnz + GAP) } else { (nnz, 0) }
    }
}

impl Case for Spmm {
    const NAME: &str = "spmm";
    const FORMS: &[&str] = &["plain"];
    const CASES: u32 = 12;

    fn strategy() -> BoxedStrategy<Self> {
        let widths = prop_oneof![2 => Just(None), 3 => (0..80usize).prop_map(Some), 4 => select(&[4, 8, 16, 32, 64, 132][..]).prop_map(Some)];
        let batch = prop_oneof![2 => Just((1, false, false)), 1 => (1..4usize, any::<bool>(), any::<bool>())];
        let dense = ([Arrangement::strategy(), Arrangement::strategy()], Op::strategy(), batch);
        let numbers =
            (Storing::strategy(), [(); 3].map(|()| Values::strategy()), [(); 2].map(|()| Coefficient::strategy()));
        let build = |(a, width, (arrangements, b_op, batch), (storing, values, coefficients)): (
            Operand,
            Option<usize>,
            _,
            _,
        )| {
            let (rows, cols) = a.shape();
            // The reference is slow.
            let most = (500_000 / (1 + a.stored_positions().len() + rows + cols)).next_multiple_of(4).max(4);
            match width.map(|width| width.min(most)) {
                None => Self { values, coefficients, ..Self::on(a, None, storing) },
                width => Self { a, width, arrangements, b_op, batch, storing, values, coefficients },
            }
        };
        (Operand::strategy(), widths, dense, numbers).prop_map(build).boxed()
    }

    fn ordinary() -> Vec<Self> {
        let a = Operand::of(9, vec![(5, Band::Scattered(4))], Op::Plain);
        vec![Self::on(a.clone(), Some(3), Storing::Own), Self::on(a.in_blocks(2), None, Storing::Half)]
    }

    fn tails() -> Vec<Self> {
        // More rows than are taken at once, and rows that end just past one run and two.
        let short = Operand::of(9, vec![(67, Band::Scattered(3))], Op::Plain);
        let long = Operand::of(520, vec![(1, Band::Long(257)), (1, Band::Long(513))], Op::Plain);
        // A run ends within one of the long row's blocks, unless their size divides it.
        let blocks = Operand::of(130, vec![(1, Band::Long(129)), (2, Band::Scattered(3))], Op::Plain);
        let by = |a: &Operand, width| Self::on(a.clone(), Some(width), Storing::Own);
        let zero = Coefficient { value: Complex64::ZERO, on_device: false };
        vec![
            // One tile of each width.
            by(&short, 64 + 32 + 16 + 8 + 4 + 1),
            Self { arrangements: [Arrangement::COLUMNS; 2], ..by(&short, 8 + 4 + 1) },
            // Two panels of each matrix of a batch, and a rest.
            Self { arrangements: [Arrangement::COLUMNS; 2], batch: (2, true, true), ..by(&short, 8 + 8 + 1) },
            Self { coefficients: [Coefficient::ORDINARY, zero], ..by(&short, 8) },
            Self { storing: Storing::Half, ..by(&short, 16 + 8 + 1) },
            by(&long, 8 + 1),
            by(&blocks.clone().in_blocks(2), 32 + 8 + 1),
            by(&blocks.clone().in_blocks(3), 8 + 1),
            by(&blocks.in_blocks(5), 8 + 1),
        ]
    }

    fn large() -> Vec<(&'static str, Self)> {
        let skewed = Operand::of(9000, vec![(3, Band::Long(7000)), (4000, Band::Skewed(30))], Op::Transposed);
        let grid = Operand::of(3000, vec![(3001, Band::Diagonals((-6..7).map(|at| at * 11).collect(), 0))], Op::Plain);
        // A GPU copies a column-major B for rows as scattered as these. Each width ends with a part of a panel.
        let scattered = Operand::of(3000, vec![(6001, Band::Scattered(10))], Op::Plain);
        let uneven = Operand::of(4000, vec![(3, Band::Long(3000)), (1200, Band::Skewed(30))], Op::Plain);
        let spaced = Arrangement { padding: 3, offset: 1, ..Arrangement::COLUMNS };
        let panels = Self { arrangements: [spaced; 2], ..Self::on(scattered, Some(16 + 5), Storing::Own) };
        let long_panels = Self {
            arrangements: [Arrangement::COLUMNS, Arrangement::TIGHT],
            b_op: Op::ConjugateTransposed,
            batch: (2, true, true),
            ..Self::on(uneven, Some(32 + 3), Storing::Half)
        };
        vec![
            ("long", Self { batch: (2, true, true), ..Self::on(skewed.clone(), Some(12), Storing::Own) }),
            (
                "long_blocks_by_a_vector",
                Self::on(Operand { op: Op::Plain, ..skewed.clone() }.in_blocks(3), None, Storing::Own),
            ),
            ("long_blocks", Self::on(skewed.in_blocks(2), Some(8), Storing::Brain)),
            ("blocks", Self::on(grid.in_blocks(3), None, Storing::Own)),
            ("panels", panels),
            ("long_panels", long_panels),
        ]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let ([b_laid, c_laid], (a_len, stride)) = (self.layouts(), self.a_len());
        let inputs = |values: &Values, len| {
            values.generate::<T>(len, round).into_iter().map(|value| self.storing.round_input(value))
        };
        let a: Vec<_> = inputs(&self.values[0], a_len).collect();
        let b: Vec<_> = inputs(&self.values[1], b_laid.size()).map(|value| self.b_op.on_element(value)).collect();
        let mut exact: Vec<_> = self.values[2]
            .generate::<T>(c_laid.size(), round)
            .into_iter()
            .map(|value| self.storing.round_output(value))
            .collect();
        let mut close: Vec<_> = exact.iter().map(|&value| Expected::exactly(value)).collect();
        let [alpha, beta] = self.coefficients.map(|coefficient| coefficient.in_round::<T>(round));
        for batch in 0..self.batch.0 {
            let entries = self.a.entries(&a[batch * stride..]);
            for column in 0..c_laid.cols {
                let (x, y) = (b_laid.column(&b, batch, column), c_laid.column(&exact, batch, column));
                let sums = reference::spmv_in_documented_order(alpha, &entries, &x, beta, &y);
                let bounds = reference::spmv(alpha, entries.iter().copied(), &x, beta, &y);
                for (row, (sum, bound)) in sums.into_iter().zip(bounds).enumerate() {
                    let at = c_laid.at(batch, row, column);
                    (exact[at], close[at]) = (self.storing.round_output(sum), bound);
                }
            }
        }
        Reference { close: if self.storing.rounds_output::<T>() { Vec::new() } else { close }, exact }
    }

    fn prepare<T: Number, I: Position>(&self, _: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        self.prepare_storing::<T, I>(self.storing, site)
    }
}

impl Mixed for Spmm {
    fn prepare_as<S, O, T: Number, I: Position>(&self, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>>
    where
        S: Storage<Sum: Number> + Yields<O>,
        O: Storage + Convertible,
    {
        let (device, [b_laid, c_laid], (a_len, stride)) = (site.device_for("the matrix"), self.layouts(), self.a_len());
        let (a, batch) = (self.a.allocate::<S, I>(&device)?, Buffer::<S>::zeros(&device, a_len)?);
        let names = if self.width.is_some() { ["b", "c"] } else { ["x", "y"] };
        let ((b, b_laid), (c, c_laid)) = (site.dense::<S>(names[0], b_laid)?, site.dense::<O>(names[1], c_laid)?);
        let (alpha, beta) = (
            site.coefficient::<S::Sum>("alpha", self.coefficients[0])?,
            site.coefficient("beta", self.coefficients[1])?,
        );
        let shown = Buffer::zeros(c.device(), c.len())?;
        script(
            ((a, batch, b, c, alpha, beta), shown),
            move |(a, batch, b, c, alpha, beta), _, handle, round| {
                let a = if self.batch.1 { batch.view_mut() } else { a.values_mut() };
                upload_as(handle, self.values[0].generate::<T>(a_len, round), a)?;
                upload_as(handle, self.values[1].generate::<T>(b.len(), round), b.view_mut())?;
                upload_as(handle, self.values[2].generate::<T>(c.len(), round), c.view_mut())?;
                alpha.load(handle, round).and_then(|()| beta.load(handle, round))
            },
            move |(a, batch, b, c, alpha, beta), shown, handle| {
                let (mut a, alpha, beta) = (a.view(self.a.op), alpha.scalar(), beta.scalar());
                if self.batch.1 {
                    a = SparseView::batched(a, &*batch, self.batch.0, stride)?;
                }
                match self.width {
                    Some(_) => handle.spmm(alpha, a, b_laid.input(b, self.b_op)?, beta, c_laid.output(c)?)?,
                    None => handle.spmv(alpha, a, &*b, beta, &mut *c)?,
                }
                handle.convert(&*c, shown).map(|()| 2)
            },
            |_, _| Ok(Vec::new()),
        )
    }
}
