//! Finds a product's pattern, with `pattern.cu`, `words.cu` and `hashing.cu`. Each bin counts its rows, and passes on
//! those that are too long for it.

use std::sync::Arc;

use respar_runtime::{Buffer, Fields, Grid, Planner, Result, parameters};

use super::{List, Plan, Teams, mean_row_len, merging, team_of, teams_with};
use crate::matrix::{Pattern, PatternParameter};
use crate::numeric::Index;
use crate::ops::spgemm::{Limit, NumericPlan};
use crate::primitives::grid::{WARP, threads};
use crate::primitives::indexing;
use crate::primitives::module::kernels;
use crate::primitives::scan::exclusive_scan;

kernels! {
    SpgemmPlanKernels<I: Index> = [
        "primitives/scan.cuh", "matrix/pattern.cuh", "ops/spgemm/merge.cuh", "ops/spgemm/teams.cuh",
        "ops/spgemm/sorting.cuh", "ops/spgemm/words.cu", "ops/spgemm/pattern.cu", "ops/spgemm/hashing.cu",
    ];

    count_short_rows: fn(rows: usize, factors: Factors<I>, counts: *mut I, others: *mut I, other_count: *mut I);
    fill_short_rows: fn(rows: usize, capacity: usize, factors: Factors<I>, offsets: *const I, columns: *mut I);
    pack_words: fn(rows: usize, team_bits: usize, b: PatternParameter<I>, ends: *mut I, pairs: *mut I);
    count_by_hashing: fn(
        rows: HashedRows<I>, factors: PackedFactors<I>, counts: *mut I, longer_rows: *mut I, longer_count: *mut I,
    );
    fill_by_teams, fill_by_warps: fn(
        rows: HashedRows<I>, factors: PackedFactors<I>, offsets: *const I, columns: *mut I,
    );
    mark_long_rows: fn(long_rows: *const I, factors: PackedFactors<I>, cols: usize, offsets: *mut I, columns: *mut I);
    list_segments: fn(
        count: usize, listed: *const I, shortest: usize, offsets: *const I, segments: *mut I, segment_count: *mut I,
    );
}

type Factors<I> = parameters!(a: PatternParameter<I>, b: PatternParameter<I>);
/// With B as words.cu's `WordRows`.
type PackedFactors<I> =
    parameters!(a: PatternParameter<I>, b: Fields<parameters!(starts: *const I, ends: *const I, pairs: *const I)>);
/// hashing.cu's `HashedRows`.
type HashedRows<I> =
    Fields<parameters!(count: usize, listed: *const I, team_bits: usize, capacity: usize, room: usize)>;
type HashedRowsArgument<'a, I> = Fields<(usize, &'a Buffer<I>, usize, usize, usize)>;

/// As in scan.cuh.
const THREADS: usize = 256;
/// The most words for each lane that `fill_by_teams` sorts.
const WORDS_PER_LANE: usize = 8;
/// The teams of `fill_by_warps`, which sorts twice as many.
const WHOLE_WARPS: Teams = Teams { lanes: WARP, capacity: 2 * WORDS_PER_LANE * WARP };

pub(in crate::ops::spgemm) fn plan<I: Index>(
    planner: &Planner,
    a: &Pattern<I>,
    b: &Pattern<I>,
    limit: Limit,
) -> Result<(Arc<Pattern<I>>, NumericPlan<I>)> {
    let (rows, factors) = (a.rows(), (a.as_argument(), b.as_argument()));
    let measure = |counts: &Buffer<I>| {
        let (total, longest) = indexing::measure_on_gpu(planner, counts.view(), None)?;
        limit.check(total).map(|()| (total as usize, longest))
    };
    let mut counts = planner.zeros::<I>(rows + 1)?;
    let others = List::make(planner, rows, |others, count| {
        let arguments = (rows, factors, &mut counts, others, count);
        // SAFETY: B has a row for each column of A, and the list has room for every row.
        unsafe { planner.launch(SpgemmPlanKernels::count_short_rows(), threads(rows), arguments) }
    })?;
    // So far the other rows have lower bounds, which refuse a hopeless product at once.
    let (mut nnz, mut longest) = measure(&counts)?;
    let bins = (others.len > 0).then(|| Bins::count(planner, a, b, &others, &mut counts)).transpose()?;
    if bins.is_some() {
        (nnz, longest) = measure(&counts)?;
    }
    let mut offsets = counts;
    exclusive_scan(planner, &mut offsets)?;

    let (mut columns, has_short_rows) = (planner.unfilled::<I>(nnz)?, others.len < rows);
    let (grid, staged) = merging::<I>(if has_short_rows { rows } else { 0 }, longest);
    // SAFETY: each row has room for the columns that were counted.
    unsafe {
        planner.launch(SpgemmPlanKernels::fill_short_rows(), grid, (rows, staged, factors, &offsets, &mut columns))
    }?;
    if let Some(bins) = bins {
        bins.fill(planner, &mut offsets, &mut columns)?;
    }
    let c = Pattern::new(b.cols, offsets, columns, longest);
    let plan = Plan::new(planner, b, &c, others)?;
    Ok((c, NumericPlan::Gpu(plan)))
}

/// How the rows that are not short were counted, which is how they are filled.
struct Bins<'a, I> {
    a: &'a Pattern<I>,
    b: WordRows<'a, I>,
    for_teams: (&'a List<I>, Teams),
    for_warps: List<I>,
    for_blocks: List<I>,
}

impl<'a, I: Index> Bins<'a, I> {
    fn count(
        planner: &Planner,
        a: &'a Pattern<I>,
        b: &'a Pattern<I>,
        rows: &'a List<I>,
        counts: &mut Buffer<I>,
    ) -> Result<Self> {
        let b = WordRows::pack(planner, b)?;
        let mut count_by_hashing = |rows: &List<I>, teams: Teams| {
            List::make(planner, rows.len, |longer_rows, longer_count| {
                let (grid, hashed) = hashing(rows, teams);
                let arguments = (hashed, a.as_argument(), b.as_argument(), &mut *counts, longer_rows, longer_count);
                // SAFETY: B has a row for each column of A, and the list has room for every row.
                unsafe { planner.launch(SpgemmPlanKernels::count_by_hashing(), grid, arguments) }
            })
        };
        let teams = choose_teams(a, &b);
        let longer = count_by_hashing(rows, teams)?;
        let for_blocks = count_by_hashing(&longer, WHOLE_WARPS)?;
        let bins = Self { a, b, for_teams: (rows, teams), for_warps: longer, for_blocks };
        bins.mark_long_rows(planner, counts, None).map(|()| bins)
    }

    /// The offsets are the scan of what `count` gave.
    fn fill(self, planner: &Planner, offsets: &mut Buffer<I>, columns: &mut Buffer<I>) -> Result<()> {
        for (rows, teams) in [self.for_teams, (&self.for_warps, WHOLE_WARPS)] {
            let kernel = if teams == WHOLE_WARPS {
                SpgemmPlanKernels::fill_by_warps()
            } else {
                SpgemmPlanKernels::fill_by_teams()
            };
            let (grid, hashed) = hashing(rows, teams);
            let arguments = (hashed, self.a.as_argument(), self.b.as_argument(), &*offsets, &mut *columns);
            // SAFETY: each row has room for the columns that were counted, and the kernel sorts the teams' capacity.
            unsafe { planner.launch(kernel, grid, arguments) }?;
        }
        self.mark_long_rows(planner, offsets, Some(columns))
    }

    fn mark_long_rows(
        &self,
        planner: &Planner,
        offsets: &mut Buffer<I>,
        columns: Option<&mut Buffer<I>>,
    ) -> Result<()> {
        let (List { items, len }, cols) = (&self.for_blocks, self.b.pattern.cols);
        let arguments = (items, self.a.as_argument(), self.b.as_argument(), cols, offsets, columns);
        // SAFETY: a block for each listed row counts its columns, or writes as many as were counted.
        unsafe { planner.launch(SpgemmPlanKernels::mark_long_rows(), Grid::new(*len, THREADS), arguments) }
    }
}

/// A team takes most rows of B in one step, and has room for most rows of C.
fn choose_teams<I: Index>(a: &Pattern<I>, b: &WordRows<'_, I>) -> Teams {
    // Where a row's entries share words, so do the rows that one row of A meets. This guess is within a factor of
    // about two on meshes, grids, networks and random matrices.
    let scatter = b.mean_len / mean_row_len(b.pattern).max(1.0);
    let words = mean_row_len(a) * b.mean_len * scatter * scatter;
    let lanes = team_of(b.mean_len.max(1.5 * words / WORDS_PER_LANE as f64));
    let capacity = WORDS_PER_LANE * lanes;
    if words > capacity as f64 { WHOLE_WARPS } else { Teams { lanes, capacity } }
}

/// How hashing.cu's kernels are launched on these rows.
fn hashing<I: Index>(rows: &List<I>, teams: Teams) -> (Grid, HashedRowsArgument<'_, I>) {
    // Two slots of a key and a mask for each word, and then a list of keys, which the last step may overfill.
    let room = 5 * teams.capacity + teams.lanes;
    let grid = teams_with(rows.len, teams.lanes, room * size_of::<I>());
    (grid, Fields((rows.len, &rows.items, teams.lanes.ilog2() as usize, teams.capacity, room)))
}

/// A pattern as words of a bitmap.
struct WordRows<'a, I> {
    pattern: &'a Pattern<I>,
    ends: Buffer<I>,
    /// Two indices for each.
    words: Buffer<I>,
    /// The words in a row.
    mean_len: f64,
}

impl<'a, I: Index> WordRows<'a, I> {
    fn pack(planner: &Planner, pattern: &'a Pattern<I>) -> Result<Self> {
        let (rows, lanes) = (pattern.rows(), team_of(mean_row_len(pattern) / 2.0));
        let (mut ends, mut words) = (planner.unfilled::<I>(rows)?, planner.unfilled::<I>(2 * pattern.nnz())?);
        let arguments = (rows, lanes.ilog2() as usize, pattern.as_argument(), &mut ends, &mut words);
        // SAFETY: a row has no more words than entries.
        unsafe { planner.launch(SpgemmPlanKernels::pack_words(), threads(rows * lanes), arguments) }?;
        let (count, _) = indexing::measure_on_gpu(planner, ends.view(), Some(pattern.offsets.view()))?;
        Ok(Self { pattern, ends, words, mean_len: count as f64 / rows as f64 })
    }

    fn as_argument(&self) -> Fields<(&Buffer<I>, &Buffer<I>, &Buffer<I>)> {
        Fields((&self.pattern.offsets, &self.ends, &self.words))
    }
}
