//! Chooses which rows of a triangle form a task on the CPU.
//!
//! Consecutive rows keep their parts of x in the caches, so tasks are those if enough of them can run at once: the
//! lines of a grid's planes can, and so can independent blocks. Otherwise tasks are parts of levels.

use std::ops::Range;

use respar_runtime::fallible::{self, Grow, zeroed_vec};
use respar_runtime::{Result, Workers};

use super::cpu_analysis::StrictTriangle;
use super::cpu_tasks::{Timed, work_and_span};
use crate::numeric::Index;
use crate::primitives::partition::{Disjoint, task_size, try_map};
use crate::primitives::sort_into_buckets;

/// The rows and entries of a task that has several lines of a grid, and fits the L2 cache.
const LARGE_TASK: usize = 16 << 10;
/// Less work than this does not repay a wait.
const SMALL_TASK: usize = 2 << 10;
/// The time of a row in percent: in a large task, in a small one, and away from the neighbours that it needs.
const COST_IN_LARGE: usize = 100;
const COST_IN_SMALL: usize = 125;
const COST_APART: usize = 200;

/// Tasks, sorted by their start.
pub(super) struct Cut<I> {
    /// The sequence that they are parts of, if the steps are sorted by level.
    pub steps: Option<Vec<I>>,
    pub tasks: Vec<Timed>,
    /// Of a row, in percent.
    cost: usize,
}

impl<I: Index> Cut<I> {
    /// The faster of large and small tasks of consecutive steps.
    pub fn consecutive(workers: &Workers, side: StrictTriangle<'_, I>) -> Result<Self> {
        let (rows, band) = (side.rows(), task_size(workers, side.rows()));
        let cut = |size: usize, cost: usize| -> Result<Self> {
            let within = |first: usize| cuts_within(side, first..rows.min(first + band), size);
            let cuts = fallible::collect(try_map(workers, (0..rows).step_by(band), within)?.into_iter().flatten())?;
            Ok(Self { steps: None, tasks: time(workers, side, &cuts, |step| step)?, cost })
        };
        let large = cut(LARGE_TASK, COST_IN_LARGE)?;
        // Two threads would gain too little to repay another pass.
        if workers.count() <= 2 || !large.is_slower_than(workers, COST_IN_SMALL, SMALL_TASK) {
            return Ok(large);
        }
        Ok(large.or_if_faster(workers, cut(SMALL_TASK, COST_IN_SMALL)?))
    }

    /// Itself or, if they are faster, parts of the `count` levels.
    pub fn or_by_level(
        self,
        workers: &Workers,
        side: StrictTriangle<'_, I>,
        levels: &[I],
        count: usize,
    ) -> Result<Self> {
        // Rows whose needs are far away have no neighbours to lose.
        let cost = if side.share_of_far_needs() > 0.5 { COST_IN_SMALL } else { COST_APART };
        if !self.is_slower_than(workers, cost, count.saturating_mul(SMALL_TASK)) {
            return Ok(self);
        }
        let (mut steps, mut bounds) = (zeroed_vec::<I>(side.rows())?, zeroed_vec::<I>(count + 1)?);
        let buckets = levels.iter().map(|level| level.as_position());
        sort_into_buckets(&mut bounds, buckets, 0..side.rows(), |at, step| steps[at] = I::from_position(step));
        let (mut cuts, mut work, size) = (Vec::new(), 0, (LARGE_TASK / workers.count()).max(SMALL_TASK));
        for (at, pair) in steps.windows(2).enumerate() {
            let [step, next] = [pair[0], pair[1]].map(I::as_position);
            work += side.work(step);
            if work >= if levels[step] == levels[next] { size } else { SMALL_TASK } {
                cuts.try_push(at + 1)?;
                work = 0;
            }
        }
        let tasks = time(workers, side, &cuts, |at| steps[at].as_position())?;
        Ok(self.or_if_faster(workers, Self { steps: Some(steps), tasks, cost }))
    }

    /// Whether the threads would take longer than with other tasks, whose longest chain has the work `span`.
    fn is_slower_than(&self, workers: &Workers, cost: usize, span: usize) -> bool {
        let (work, own_span) = work_and_span(&self.tasks);
        let duration = |cost: usize, span: usize| cost as u64 * span.clamp(work / workers.count(), work) as u64;
        duration(self.cost, own_span) > duration(cost, span)
    }

    fn or_if_faster(self, workers: &Workers, other: Self) -> Self {
        if self.is_slower_than(workers, other.cost, work_and_span(&other.tasks).1) { other } else { self }
    }
}

/// Ends each task of about `size` where the fewest short needs cross, such as between two planes or blocks.
fn cuts_within<I: Index>(side: StrictTriangle<'_, I>, band: Range<usize>, size: usize) -> Result<Vec<usize>> {
    /// A need weighs the inverse of its length, so those of steps this far past the band hardly count.
    const REACH: usize = 2 << 10;
    /// Less of a difference is rounding.
    const CLEARLY_LESS: f64 = 0.01;
    // How much more weight crosses after each step than before it.
    let seen = band.start..side.rows().min(band.end + REACH);
    let mut changes = zeroed_vec::<f32>(seen.len())?;
    for step in seen {
        let mut ending = 0.0;
        for need in side.needs(step) {
            let weight = 1.0 / (step - need) as i64 as f32;
            changes.get_mut(need.wrapping_sub(band.start)).into_iter().for_each(|change| *change += weight);
            ending += weight;
        }
        changes[step - band.start] -= ending;
    }
    let (mut cuts, mut work) = (Vec::new(), 0);
    let (mut crossing, mut least, mut best) = (0.0, f64::INFINITY, 0);
    for (step, change) in band.clone().zip(changes) {
        crossing += f64::from(change);
        if crossing < least - CLEARLY_LESS {
            (least, best) = (crossing, step + 1);
        }
        work += side.work(step);
        if work >= size || step + 1 == band.end {
            cuts.try_push(best)?;
            (least, work) = (f64::INFINITY, 0);
        }
    }
    Ok(cuts)
}

/// The tasks between the cuts of a sequence in which each step follows those that it needs, sorted by their start.
fn time<I: Index>(
    workers: &Workers,
    side: StrictTriangle<'_, I>,
    cuts: &[usize],
    step_at: impl Fn(usize) -> usize + Sync,
) -> Result<Vec<Timed>> {
    let bounds = [0].into_iter().chain(cuts.iter().copied()).zip(cuts.iter().copied().chain([side.rows()]));
    let tasks = fallible::collect(bounds.map(|(start, end)| start..end).filter(|rows| !rows.is_empty()))?;
    let mut task_of = zeroed_vec::<I>(side.rows())?;
    let shared = Disjoint::new(&mut task_of);
    workers.for_each(tasks.iter().enumerate(), |(task, rows)| {
        // SAFETY: each step is in the sequence once.
        rows.clone().for_each(|at| unsafe { shared.part(step_at(at), 1)[0] = I::from_position(task) });
    });

    // Each task's work, and the tasks that it needs, which may include itself.
    let surveys = try_map(workers, tasks.chunks(tasks.len().div_ceil(4 * workers.count()).max(1)), |some| {
        let (mut is_listed, mut surveys) = (fallible::filled(false, tasks.len())?, Vec::new());
        for rows in some {
            let (mut work, mut needed) = (0, Vec::new());
            for step in rows.clone().map(&step_at) {
                for task in side.needs(step).map(|need| task_of[need]) {
                    if !std::mem::replace(&mut is_listed[task.as_position()], true) {
                        needed.try_push(task)?;
                    }
                }
                work += side.work(step);
            }
            needed.iter().for_each(|task| is_listed[task.as_position()] = false);
            surveys.try_push((work, needed))?;
        }
        Ok(surveys)
    })?;

    let mut timed: Vec<Timed> = fallible::with_capacity(tasks.len())?;
    for (rows, (work, needed)) in tasks.into_iter().zip(surveys.into_iter().flatten()) {
        let earlier = needed.iter().filter_map(|task| timed.get(task.as_position()));
        let start = earlier.map(|task| task.time.end).max().unwrap_or(0);
        timed.push(Timed { rows, time: start..start + work });
    }
    timed.sort_unstable_by_key(|task| (task.time.start, task.rows.start));
    Ok(timed)
}
