//! The steps of a cycle on the GPU. A large step is a launch, and consecutive small ones share one.

use std::ops::Range;

use respar_runtime::{Batch, Buffer, Fields, Grid, Planner, Result, Scratch, View, ViewMut, fallible, parameters};

use super::steps::{INPUT, Kind, OUTPUT, Step};
use super::{Cycle, Stored};
use crate::direct::Factorization;
use crate::matrix::Pattern;
use crate::numeric::{Index, Value};
use crate::ops::runs::{CHUNK, THREADS};
use crate::ops::spmv::gpu::rows_per_block;
use crate::ops::spmv::gpu::tiles::{TileParameters, TiledRows};
use crate::primitives::grid::{threads, warps};
use crate::primitives::module::{ValueScratch, kernels};

kernels! {
    CycleKernels<T: Value, I: Index> = [
        "numeric/arithmetic.cuh", "numeric/functions.cuh", "primitives/turns.cuh", "ops/runs/runs.cuh",
        "ops/spmv/gpu/chunk.cuh", "ops/spmv/gpu/row_product.cuh", "ops/spmv/gpu/tile.cuh",
        "ops/spmv/gpu/tile_product.cuh", "multigrid/cycle/kernels.cu",
    ];

    start: fn(cycle: CycleParameter<T>, step: StepParameter);
    take_large_step: fn(
        cycle: CycleParameter<T>, step: StepParameter, tiles: TileParameters<I>, columns: *const I,
        run_sums: ValueScratch<*mut T>,
    );
    finish_large_step: fn(
        cycle: CycleParameter<T>, step: StepParameter, count: usize, long_rows: *const I, offsets: *const I,
        run_sums: ValueScratch<*mut T>,
    );
    take_small_steps: fn(
        cycle: CycleParameter<T>, shares: *const Share, offsets: *const I, columns: *const I, counters: *mut Counters,
    );
}

type CycleParameter<T> = Fields<
    parameters!(
        entries: *const f32, unit: *const <T as Value>::Real, inverse: *const T, scalings: *const T,
        coefficients: *const <T as Value>::Real, vectors: *mut T, x: *const T, y: *mut T,
    ),
>;
type StepParameter = Fields<
    parameters!(
        kind: usize, rows: usize, input: usize, output: usize, rhs: usize, first_scaling: usize, sweep: usize,
        first_entry: usize,
    ),
>;

/// kernels.cu's struct, which only the GPU reads.
type Counters = [u64; 2];

/// kernels.cu's `Share`.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(crate) struct Share {
    step: [u64; 8],
    rows: [u64; 2],
    first_offset: u64,
    first_column: u64,
    awaited: u64,
}

enum Launch {
    Start(Step),
    Substitute(Step),
    Large(Step),
    /// These shares.
    Small(Range<usize>),
}

pub(super) struct Launches<I> {
    launches: Vec<Launch>,
    shares: Buffer<Share>,
    /// The small matrices' patterns, end to end.
    offsets: Buffer<I>,
    columns: Buffer<I>,
    counters: Scratch<Counters>,
}

/// Any GPU runs most of such a step's blocks at once, and a launch would take as long as they do.
fn is_small<I: Index>(pattern: &Pattern<I>) -> bool {
    const MOST_BLOCKS: usize = 256;
    pattern.rows() <= MOST_BLOCKS * rows_per_block(pattern) && pattern.longest_row <= CHUNK
}

impl<I: Index> Launches<I> {
    pub fn plan<T: Value>(planner: &Planner, cycle: &Cycle<T, I>) -> Result<Self> {
        let small: Vec<&Stored<I>> = cycle.matrices.iter().filter(|stored| is_small(&stored.pattern)).collect();
        let offset_places = super::end_to_end(small.iter().map(|stored| stored.pattern.offsets.len()));
        let column_places = super::end_to_end(small.iter().map(|stored| stored.pattern.nnz()));
        let room = |places: &[Range<usize>]| planner.unfilled::<I>(places.last().map_or(0, |last| last.end));
        let (mut offsets, mut columns) = (room(&offset_places)?, room(&column_places)?);
        for (number, Stored { pattern, .. }) in small.iter().enumerate() {
            planner.copy(pattern.offsets.view(), offsets.slice_mut(offset_places[number].clone())?)?;
            planner.copy(pattern.columns.view(), columns.slice_mut(column_places[number].clone())?)?;
        }

        let (mut launches, mut shares) = (Vec::new(), Vec::new());
        for &step in &cycle.steps {
            let Some(stored) = cycle.matrix(step) else {
                launches.push(if step.kind == Kind::Start { Launch::Start(step) } else { Launch::Substitute(step) });
                continue;
            };
            let Some(number) = small.iter().position(|&other| std::ptr::eq(other, stored)) else {
                TiledRows::of(&stored.pattern)?;
                launches.push(Launch::Large(step));
                continue;
            };
            if !matches!(launches.last(), Some(Launch::Small(_))) {
                launches.push(Launch::Small(shares.len()..shares.len()));
            }
            let Some(Launch::Small(launch)) = launches.last_mut() else { unreachable!("it was just added") };
            let (rows, per_block) = (stored.pattern.rows(), rows_per_block(&stored.pattern));
            let share = |first: usize| Share {
                step: describe(cycle, step).map(|field| field as u64),
                rows: [first as u64, rows.min(first + per_block) as u64],
                first_offset: offset_places[number].start as u64,
                first_column: column_places[number].start as u64,
                awaited: launch.len() as u64,
            };
            shares.extend(fallible::collect((0..rows).step_by(per_block).map(share))?);
            launch.end = shares.len();
        }
        let (shares, counters) = (Buffer::from_vec(planner.device(), shares)?, Scratch::zeros(planner.device(), 1)?);
        Ok(Self { launches, shares, offsets, columns, counters })
    }

    /// `x` and `y` have the finest level's rows.
    pub fn enqueue<T: Value>(
        &self,
        batch: &mut Batch,
        (cycle, factors): (&Cycle<T, I>, Option<&Factorization<T>>),
        x: View<'_, T>,
        mut y: ViewMut<'_, T>,
    ) -> Result<()> {
        let Cycle { entries, unit, inverse, scalings, coefficients, vectors, .. } = cycle;
        macro_rules! cycle {
            () => {
                Fields((entries, unit, inverse, scalings, coefficients, vectors, x, &mut y))
            };
        }
        let fields = |step| Fields(<(_, _, _, _, _, _, _, _)>::from(describe(cycle, step)));
        for launch in &self.launches {
            // SAFETY: each step's vectors fit its matrix, and it writes none that it gathers from. Within a launch, a step
            // waits for all those before it.
            unsafe {
                match *launch {
                    Launch::Start(step) => {
                        batch.launch(CycleKernels::<T, I>::start(), threads(x.len()), (cycle!(), fields(step)))?
                    }
                    Launch::Substitute(step) => cycle.substitute(batch, (step, factors), x, (&mut y).into())?,
                    Launch::Large(step) => {
                        let pattern = &cycle.matrix(step).expect("a large step has a matrix").pattern;
                        let tiled = TiledRows::of(pattern)?;
                        let run_sums = tiled.long_rows.as_ref().map(|long| &long.sums);
                        let arguments = (cycle!(), fields(step), tiled.arguments(), &pattern.columns, run_sums);
                        batch.launch(CycleKernels::take_large_step(), tiled.tiles.grid(), arguments)?;
                        if let Some(long) = &tiled.long_rows {
                            let arguments =
                                (cycle!(), fields(step), long.rows.len(), &long.rows, &long.offsets, run_sums);
                            batch.launch(CycleKernels::finish_large_step(), warps(long.rows.len()), arguments)?;
                        }
                    }
                    Launch::Small(ref shares) => {
                        let arguments = (
                            cycle!(),
                            self.shares.slice(shares.clone())?,
                            &self.offsets,
                            &self.columns,
                            &self.counters,
                        );
                        batch.launch(CycleKernels::take_small_steps(), Grid::new(shares.len(), THREADS), arguments)?;
                    }
                }
            }
        }
        Ok(())
    }

    pub fn bytes<T: Value>(&self, cycle: &Cycle<T, I>) -> usize {
        let tiles = cycle.matrices.iter().filter_map(|stored| stored.pattern.plans.get::<TiledRows<I>>());
        let small = self.shares.len() * size_of::<Share>() + (self.offsets.len() + self.columns.len()) * size_of::<I>();
        small + tiles.map(TiledRows::bytes).sum::<usize>()
    }
}

/// The fields of kernels.cu's `Step`.
fn describe<T: Value, I: Index>(cycle: &Cycle<T, I>, step: Step) -> [usize; 8] {
    let start = |vector| match vector {
        INPUT => usize::MAX,
        OUTPUT => usize::MAX - 1,
        _ => cycle.places[vector].start,
    };
    let rows = cycle.levels[step.level - usize::from(step.kind == Kind::Interpolate)].len();
    let (first_scaling, first_entry) =
        (cycle.levels[step.level].start, cycle.matrix(step).map_or(0, |it| it.first_entry));
    [
        step.kind as usize,
        rows,
        start(step.input),
        start(step.output),
        start(step.rhs),
        first_scaling,
        step.sweep,
        first_entry,
    ]
}
