//! The order in which tasks are started. A task waits only for earlier ones, so none waits for ever. No order changes a bit.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use respar_runtime::fallible::{Grow, zeroed_vec};
use respar_runtime::{Buffer, Device, GpuProperties, Grid, Result, Workers};

use super::fronts::Fronts;
use super::{Front, NO_PARENT};
use crate::direct::lists::Lists;
use crate::primitives::grid::WARP;
use crate::primitives::partition::{span, wait_until};

/// The columns of tiles that a CPU thread takes together, so that it reads each strip from memory once for them all.
const COLUMNS_TOGETHER: u32 = 4;
const JOBS_PER_THREAD: usize = 16;

pub(in crate::direct) struct Schedule {
    pub tasks: Buffer<i32>,
    /// The bounds of the runs of tasks that a CPU thread takes at once.
    pub jobs: Buffer<i32>,
}

/// A task, its step within its front, and whether it continues the job of the task before.
type Step = (usize, u32, bool);

/// The schedules of a factorization, and of the forward and the backward substitution.
pub(super) fn plan(device: &Device, fronts: &Fronts, sides: usize) -> Result<[Schedule; 3]> {
    let (threads, blocks) = (device.threads(), &fronts.blocks);
    let together = threads.map_or(1, |_| COLUMNS_TOGETHER);
    let tiles = |front: Front| {
        let strips = (0..front.blocks).step_by(together as usize).flat_map(move |first| {
            (first..front.blocks).flat_map(move |row| (0..sides).map(move |side| (first, row, side)))
        });
        strips.flat_map(move |(first, row, side)| {
            let diagonal = blocks[(front.first_block + row) as usize].diagonal_tile;
            // Among the first rows, each side waits for the other.
            let is_crossing = row < first + together;
            let columns = first..if is_crossing && side == 1 { first } else { (first + together).min(row + 1) };
            columns.flat_map(move |column| {
                let own_sides = if is_crossing && column < row { 0..sides } else { side..side + 1 };
                let task = move |side| 2 * (diagonal - (row - column)) as usize + side;
                own_sides.map(move |side| (task(side), first.min(front.panels), column > first))
            })
        })
    };
    let area = |front: &Front| f64::from(front.pivots) * f64::from(front.pivots / 2 + front.border) + 200.0;
    let work = |front: &Front| area(front) * f64::from(front.pivots / 2 + front.border + 32);
    let factoring = arrange(&fronts.fronts, threads.map(|threads| (threads, 2e6)), &work, tiles)?;

    let rows = |front: Front| front.block_range().zip(0..).map(move |(block, at)| (block, front.panels.min(at), false));
    let forward = arrange(&fronts.fronts, threads.map(|threads| (threads, 3e4)), &area, rows)?;
    let is_panel = |&block: &usize| blocks[block].first < fronts.fronts[blocks[block].front as usize].pivots;
    let mut backward = Lists { offsets: vec![0], items: Vec::new() };
    for job in (0..forward.len()).rev().filter(|&job| forward.of(job).any(|block| is_panel(&block))) {
        backward.items.try_extend(forward.of(job).rev().filter(is_panel).map(|block| block as i32))?;
        backward.offsets.try_push(backward.items.len() as i32)?;
    }

    let [factoring, forward, backward] =
        [factoring, forward, backward].map(|Lists { mut offsets, items }| -> Result<_> {
            offsets.truncate(threads.map_or(0, |_| usize::MAX));
            Ok(Schedule { tasks: Buffer::from_vec(device, items)?, jobs: Buffer::from_vec(device, offsets)? })
        });
    Ok([factoring?, forward?, backward?])
}

/// Each job's tasks. A CPU, given as its threads and the least work that repays a job, takes whole subtrees first. The other
/// tasks follow by their earliest step, so that fronts which could run side by side do.
fn arrange<Steps: Iterator<Item = Step> + Clone>(
    fronts: &[Front],
    cpu: Option<(usize, f64)>,
    work: &dyn Fn(&Front) -> f64,
    steps: impl Fn(Front) -> Steps + Copy,
) -> Result<Lists> {
    let total = fronts.iter().map(work).sum::<f64>();
    let share = |(threads, least): (usize, f64)| (total / (threads * JOBS_PER_THREAD) as f64).max(least);
    let most = cpu.map_or(0.0, |cpu| if cpu.0 == 1 { f64::INFINITY } else { share(cpu) });
    let (mut below, mut starts) = (zeroed_vec::<f64>(fronts.len())?, zeroed_vec::<u32>(fronts.len())?);
    let (mut jobs, mut top) = (Lists { offsets: vec![0], items: Vec::new() }, Vec::new());
    let (mut in_job, mut last_step) = (0.0, 0);
    for (number, front) in fronts.iter().enumerate() {
        below[number] += work(front);
        let parent = (front.parent != NO_PARENT).then_some(front.parent as usize);
        parent.into_iter().for_each(|parent| below[parent] += below[number]);
        if below[number] > most {
            let end = starts[number] + front.panels + 1;
            parent.into_iter().for_each(|parent| starts[parent] = starts[parent].max(end));
            last_step = last_step.max(end);
            top.try_push(number)?;
        }
    }
    for (number, front) in fronts.iter().enumerate().filter(|&(number, _)| below[number] <= most) {
        jobs.items.try_extend(steps(*front).map(|(task, ..)| task as i32))?;
        in_job += work(front);
        let ends_subtree = below.get(fronts[number].parent as usize).is_none_or(|&parent| parent > most);
        if ends_subtree && in_job > most / 2.0 {
            jobs.offsets.try_push(jobs.items.len() as i32)?;
            in_job = 0.0;
        }
    }
    jobs.offsets.try_extend((in_job > 0.0).then_some(jobs.items.len() as i32))?;

    let timed = top.iter().flat_map(|&number| {
        let start = starts[number];
        steps(fronts[number])
            .map(move |(task, step, continues)| ((start + step) as usize, 2 * task + usize::from(continues)))
    });
    for marked in Lists::grouping(last_step as usize, timed)?.items.into_iter().map(|marked| marked as u32) {
        if marked % 2 == 1 {
            jobs.offsets.pop();
        }
        jobs.items.try_push((marked / 2) as i32)?;
        jobs.offsets.try_push(jobs.items.len() as i32)?;
    }
    Ok(jobs)
}

impl Schedule {
    /// Blocks of one warp, as many as can run at once.
    pub fn grid(&self, copies: usize) -> Result<Grid> {
        const BLOCKS_PER_PROCESSOR: usize = 24;
        let most = BLOCKS_PER_PROCESSOR * GpuProperties::of(self.tasks.device())?.processors;
        Ok(Grid::new(self.tasks.len().saturating_mul(copies).min(most), WARP))
    }
}

/// What tasks on the CPU wait on.
pub(in crate::direct) struct Counters<'a> {
    all: &'a [AtomicU64],
    has_panicked: AtomicBool,
}

impl<'a> Counters<'a> {
    pub fn new(counters: &'a mut [u64]) -> Self {
        assert!(counters.as_ptr().cast::<AtomicU64>().is_aligned());
        // SAFETY: the types have one layout, and the borrow is exclusive.
        let all = unsafe { std::slice::from_raw_parts(counters.as_mut_ptr().cast(), counters.len()) };
        Self { all, has_panicked: AtomicBool::new(false) }
    }

    /// Calls `work` in parallel with each job's tasks and each copy's number.
    pub fn run(
        &self,
        workers: &Workers,
        (tasks, jobs): (&[i32], &[i32]),
        copies: usize,
        work: &(dyn Fn(&[i32], usize) + Sync),
    ) {
        struct Alarm<'a>(&'a AtomicBool);
        impl Drop for Alarm<'_> {
            fn drop(&mut self) {
                if std::thread::panicking() {
                    self.0.store(true, Ordering::Relaxed);
                }
            }
        }
        workers.for_each(0..(jobs.len() - 1) * copies, |turn| {
            let _alarm = Alarm(&self.has_panicked);
            work(&tasks[span(jobs, turn / copies)], turn % copies);
        });
    }

    /// Makes visible what was written before the counter reached `wanted`.
    #[inline(always)]
    pub fn wait(&self, counter: usize, wanted: u32) {
        let has_reached = || self.all[counter].load(Ordering::Acquire) >= wanted.into();
        if !has_reached() {
            wait_until(&|| has_reached() || self.has_panicked.load(Ordering::Relaxed));
            assert!(has_reached(), "the task that was awaited has panicked");
        }
    }

    #[inline(always)]
    pub fn advance(&self, counter: usize) {
        self.all[counter].fetch_add(1, Ordering::Release);
    }

    /// As `advance`, for a counter whose tasks run one after another.
    #[inline(always)]
    pub fn set(&self, counter: usize, value: u32) {
        self.all[counter].store(value.into(), Ordering::Release);
    }

    pub fn get(&self, counter: usize) -> u64 {
        self.all[counter].load(Ordering::Relaxed)
    }

    pub fn raise(&self, counter: usize, value: u64) {
        self.all[counter].fetch_max(value, Ordering::Relaxed);
    }
}
