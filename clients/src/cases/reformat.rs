//! Conversions from compressed rows and back, transposition and parts of a matrix, with `refresh`.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use proptest::sample::select;
use respar::{Bsr, Buffer, Coo, Csc, Csr, Ell, Handle, Result, Triangle, View};

use crate::dense::Arrangement;
use crate::harness::{Case, Prepared, Reference, Site, script};
use crate::number::{Number, Position};
use crate::patterns::{Band, Op, Pattern, Values};
use crate::sparse::{compressed, download_indices, offsets_of, spread, zeros_at};

type Positions = Vec<(usize, usize)>;

#[derive(Clone, Debug)]
pub(super) struct Reformat {
    pattern: Pattern,
    /// Whether each entry has a mirror image.
    is_symmetric: bool,
    values: Values,
    target: Target,
}

/// Other formats are converted back.
#[derive(Clone, Copy, Debug)]
enum Target {
    Transpose { conjugate: bool },
    Pruned(f64),
    Triangle(Triangle),
    Csc,
    Coo,
    Ell,
    Bsr(usize),
    Dense(Arrangement),
    Diagonal,
}

/// What lies between the matrix and the result.
enum Between<T, I> {
    Nothing,
    Csc(Csc<T, I>),
    Coo(Coo<T, I>),
    Ell(Ell<T, I>),
    Bsr(Bsr<T, I>),
    /// A dense matrix, or the diagonal.
    Dense(Buffer<T>),
}

impl<T: Number, I: Position> Between<T, I> {
    fn download(&self, handle: &Handle) -> Result<Vec<T>> {
        let (indices, values): (Vec<View<'_, I>>, _) = match self {
            Self::Nothing => return Ok(Vec::new()),
            Self::Csc(a) => (vec![a.column_offsets(), a.row_indices()], a.values()),
            Self::Coo(a) => (vec![a.row_indices(), a.column_indices()], a.values()),
            Self::Ell(a) => (vec![a.column_indices()], a.values()),
            Self::Bsr(a) => (vec![a.row_offsets(), a.column_indices()], a.values()),
            Self::Dense(a) => (vec![], a.view()),
        };
        Ok([download_indices(handle, &indices)?, handle.download(values)?].concat())
    }
}

/// What a dense output has where nothing is written.
const UNTOUCHED: f64 = 9.0;

impl Reformat {
    fn on(cols: usize, bands: Vec<(usize, Band)>, is_symmetric: bool, target: Target) -> Self {
        Self { pattern: Pattern { cols, bands }, is_symmetric, values: Values::plain(1), target }
    }

    fn shape(&self) -> (usize, usize) {
        let (rows, cols) = (self.pattern.rows(), self.pattern.cols);
        let (rows, cols) = if self.is_symmetric { (rows.max(cols), rows.max(cols)) } else { (rows, cols) };
        let size = if let Target::Bsr(size) = self.target { size } else { 1 };
        (rows.next_multiple_of(size), cols.next_multiple_of(size))
    }

    fn positions(&self) -> Positions {
        let positions = self.pattern.positions();
        let mirrored = positions.iter().filter(|_| self.is_symmetric).map(|&(row, column)| (column, row));
        positions.iter().copied().chain(mirrored).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn entries<T: Number>(&self, round: usize) -> BTreeMap<(usize, usize), T> {
        let positions = self.positions();
        let values = self.values.generate(positions.len(), round);
        positions.into_iter().zip(values).collect()
    }

    /// What `Between::download` gives, and the result's positions in A.
    fn expected_between<T: Number>(&self, round: usize) -> (Vec<T>, Positions) {
        let (a, (rows, cols), positions) = (self.entries::<T>(round), self.shape(), self.positions());
        let values =
            |at: &[(usize, usize)]| -> Vec<T> { at.iter().map(|at| a.get(at).copied().unwrap_or(T::ZERO)).collect() };
        let above = |threshold: f64| {
            let is_kept = |value: &T| value.widen().is_nan() || value.widen().norm() > threshold;
            self.entries::<T>(0).into_iter().filter(|(_, value)| is_kept(value)).map(|(at, _)| at).collect()
        };
        let (mut by_column, number) = (positions.clone(), |index: usize| T::real(index as f64));
        by_column.sort_by_key(|&(_, column)| column);
        match self.target {
            Target::Transpose { .. } => (Vec::new(), by_column),
            Target::Pruned(threshold) => (Vec::new(), above(threshold)),
            Target::Triangle(triangle) => {
                let is_in = |&(row, column): &(usize, usize)| match triangle {
                    Triangle::Lower => column <= row,
                    Triangle::UnitLower => column < row,
                    Triangle::Upper => column >= row,
                    _ => column > row,
                };
                (Vec::new(), positions.into_iter().filter(is_in).collect())
            }
            Target::Csc => ([compressed(cols, &swapped(&by_column)), values(&by_column)].concat(), positions),
            Target::Coo => {
                let (at_rows, at_columns): (Vec<_>, Vec<_>) =
                    positions.iter().map(|at| (number(at.0), number(at.1))).unzip();
                ([at_rows, at_columns, values(&positions)].concat(), positions)
            }
            Target::Ell => {
                let offsets = offsets_of(rows, &positions);
                let width = offsets.windows(2).map(|row| row[1] - row[0]).max().unwrap_or(0);
                let slot = |at: usize| positions[offsets[at % rows]..offsets[at % rows + 1]].get(at / rows);
                let (columns, values): (Vec<_>, Vec<_>) = (0..rows * width)
                    .map(|at| slot(at).map_or((T::real(-1.0), T::ZERO), |at| (number(at.1), a[at])))
                    .unzip();
                ([columns, values].concat(), positions)
            }
            Target::Bsr(size) => {
                let blocks: BTreeSet<_> = positions.iter().map(|(row, column)| (row / size, column / size)).collect();
                let blocks: Vec<_> = blocks.into_iter().collect();
                let mut scalars = spread(&blocks, size);
                let arrays = [compressed(rows / size, &blocks), values(&scalars)].concat();
                respar_inputs::sort(&mut scalars);
                (arrays, scalars)
            }
            Target::Dense(arrangement) => {
                let laid = arrangement.of(rows, cols, 1);
                let mut dense = vec![T::real(UNTOUCHED); laid.size()];
                (0..rows * cols).for_each(|at| dense[laid.at(0, at / cols, at % cols)] = T::ZERO);
                a.iter().for_each(|(&(row, column), &value)| dense[laid.at(0, row, column)] = value);
                (dense, above(0.0))
            }
            Target::Diagonal => (values(&(0..rows.min(cols)).map(|at| (at, at)).collect::<Vec<_>>()), positions),
        }
    }

    fn plan<T: Number, I: Position>(&self, handle: &mut Handle, a: &Csr<T, I>) -> Result<(Between<T, I>, Csr<T, I>)> {
        let between = match self.target {
            Target::Transpose { conjugate: false } => return Ok((Between::Nothing, handle.transpose(a)?)),
            Target::Transpose { conjugate: true } => return Ok((Between::Nothing, handle.conjugate_transpose(a)?)),
            Target::Pruned(threshold) => return Ok((Between::Nothing, handle.prune(a, T::narrow_real(threshold))?)),
            Target::Triangle(triangle) => return Ok((Between::Nothing, handle.triangle(a, triangle)?)),
            Target::Diagonal => {
                return Ok((Between::Dense(Buffer::zeros(a.device(), a.rows().min(a.cols()))?), handle.to_csr(a)?));
            }
            Target::Dense(arrangement) => {
                let laid = arrangement.of(a.rows(), a.cols(), 1);
                let mut dense = Buffer::from_vec(a.device(), vec![T::real(UNTOUCHED); laid.size()])?;
                handle.to_dense(a, laid.output(&mut dense)?)?;
                let back = handle.to_csr(&laid.input(&dense, Op::Plain)?)?;
                return Ok((Between::Dense(dense), back));
            }
            Target::Csc => Between::Csc(handle.to_csc(a)?),
            Target::Coo => Between::Coo(handle.to_coo(a)?),
            Target::Ell => Between::Ell(handle.to_ell(a)?),
            Target::Bsr(size) => Between::Bsr(handle.to_bsr(a, size)?),
        };
        let back = match &between {
            Between::Csc(a) => handle.to_csr(a),
            Between::Coo(a) => handle.to_csr(a),
            Between::Ell(a) => handle.to_csr(a),
            Between::Bsr(a) => handle.to_csr(a),
            Between::Nothing | Between::Dense(_) => unreachable!("those have returned"),
        }?;
        Ok((between, back))
    }
}

fn swapped(positions: &[(usize, usize)]) -> Positions {
    positions.iter().map(|&(row, column)| (column, row)).collect()
}

impl Case for Reformat {
    const NAME: &str = "reformat";
    const FORMS: &[&str] = &["refreshed"];
    const CASES: u32 = 12;

    fn strategy() -> BoxedStrategy<Self> {
        let triangles = select(&[Triangle::Lower, Triangle::Upper, Triangle::UnitLower, Triangle::UnitUpper][..]);
        let target = prop_oneof![
            2 => any::<bool>().prop_map(|conjugate| Target::Transpose { conjugate }),
            1 => select(&[0.0, 0.5, 16.0, f64::INFINITY][..]).prop_map(Target::Pruned),
            1 => triangles.prop_map(Target::Triangle),
            4 => select(&[Target::Csc, Target::Coo, Target::Ell, Target::Diagonal][..]),
            1 => prop_oneof![1..6usize, Just(32)].prop_map(Target::Bsr),
            1 => Arrangement::strategy().prop_map(Target::Dense),
        ];
        let build = |(pattern, is_symmetric, values, target): (Pattern, _, _, _)| {
            // These fill the matrix up.
            let pattern = match target {
                Target::Dense(_) | Target::Ell | Target::Bsr(32) => pattern.within(200),
                Target::Bsr(size) => pattern.shrunk(size),
                _ => pattern.shrunk(2),
            };
            Self { pattern, is_symmetric, values, target }
        };
        (Pattern::strategy(), proptest::bool::weighted(0.3), Values::strategy(), target).prop_map(build).boxed()
    }

    fn ordinary() -> Vec<Self> {
        let targets = [Target::Csc, Target::Pruned(0.5), Target::Dense(Arrangement::TIGHT), Target::Diagonal];
        targets.map(|target| Self::on(6, vec![(5, Band::Scattered(4))], false, target)).to_vec()
    }

    fn large() -> Vec<(&'static str, Self)> {
        let (bands, target) = (
            vec![(2, Band::Long(9000)), (90_000, Band::Empty), (9000, Band::Skewed(20))],
            Target::Transpose { conjugate: true },
        );
        vec![
            ("sorted", Self::on(200_000, bands.clone(), false, target)),
            ("mirrored", Self::on(70_000, bands, true, target)),
        ]
    }

    /// The result's values, its indices, what lies between, and the values that planning gave it.
    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let ((between, positions), (rows, cols)) = (self.expected_between::<T>(round), self.shape());
        let values = |round| -> Vec<T> {
            let (a, conjugate) =
                (self.entries::<T>(round), matches!(self.target, Target::Transpose { conjugate: true }));
            positions
                .iter()
                .map(|at| a.get(at).map_or(T::ZERO, |&value| if conjugate { value.conjugate() } else { value }))
                .collect()
        };
        let indices = match self.target {
            Target::Transpose { .. } => compressed(cols, &swapped(&positions)),
            _ => compressed(rows, &positions),
        };
        Reference { close: Vec::new(), exact: [values(round), indices, between, values(0)].concat() }
    }

    fn prepare<T: Number, I: Position>(&self, _: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let mut a = zeros_at::<T, I>(&site.device_for("the matrix"), self.shape(), &self.positions())?;
        let mut planner = Handle::new(a.device())?;
        planner.upload(&self.values.generate(a.nnz(), 0), a.values_mut())?;
        let (between, result) = self.plan(&mut planner, &a)?;
        let (first, shown) = (result.to_host(&planner)?, Buffer::zeros(a.device(), result.nnz())?);
        script(
            ((a, between, result), shown),
            |(a, ..), _, handle, round| handle.upload(&self.values.generate(a.nnz(), round), a.values_mut()),
            |(a, between, result), shown, handle| {
                match (&mut *between, self.target) {
                    (Between::Nothing, _) => handle.refresh(result, a),
                    (Between::Csc(b), _) => handle.refresh(b, a).and_then(|()| handle.refresh(result, b)),
                    (Between::Coo(b), _) => handle.refresh(b, a).and_then(|()| handle.refresh(result, b)),
                    (Between::Ell(b), _) => handle.refresh(b, a).and_then(|()| handle.refresh(result, b)),
                    (Between::Bsr(b), _) => handle.refresh(b, a).and_then(|()| handle.refresh(result, b)),
                    (Between::Dense(dense), Target::Dense(arrangement)) => {
                        let laid = arrangement.of(a.rows(), a.cols(), 1);
                        handle
                            .to_dense(a, laid.output(dense)?)
                            .and_then(|()| handle.refresh(result, &laid.input(dense, Op::Plain)?))
                    }
                    (Between::Dense(diagonal), _) => {
                        handle.diagonal(a, diagonal).and_then(|()| handle.refresh(result, a))
                    }
                }?;
                handle.copy(result.values(), shown).map(|()| if matches!(between, Between::Nothing) { 1 } else { 2 })
            },
            move |(_, between, result), handle| {
                let indices = download_indices(handle, &[result.row_offsets(), result.column_indices()])?;
                Ok([&indices, &between.download(handle)?, first.values()].concat())
            },
        )
    }
}
