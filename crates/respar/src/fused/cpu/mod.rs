//! Runs formulas on the CPU, a tile of items at a time.
//!
//! A formula becomes a list of steps. Each is a vectorized loop of the library's own, over a tile that is small enough
//! for what lies between the steps to stay in the first-level cache. So memory is passed over once, and a user's crate
//! compiles no loop.

mod lowering;
mod operations;
mod placement;
mod reductions;
mod tile;
mod transfers;

use std::cell::RefCell;

use respar_runtime::Workers;

use super::listing::{ITEM_COUNT, Listing};
use crate::numeric::simd::Streaming;
use crate::numeric::sums::CHUNK;
use crate::primitives::partition::task_size;
use tile::{Cell, Line, Step, Tile};

/// Where a run's vectors are likely to be. Each case has a routine of its own.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    /// In the caches of the cores. Long tiles spread the cost of each step.
    Near,
    /// In the shared cache. Tiles are short, and the next is loaded while one is computed.
    SharedCache,
    /// As `SharedCache`, and the vectors that are only written bypass the caches.
    Memory,
}

impl Reach {
    pub const COUNT: usize = 3;

    pub fn of(listing: &Listing, items: usize) -> Self {
        const NEAR_BYTES: usize = 2 << 20;
        const CACHED_BYTES: usize = 64 << 20;
        match listing.item_bytes().saturating_mul(items) {
            bytes if bytes <= NEAR_BYTES => Self::Near,
            bytes if bytes <= CACHED_BYTES => Self::SharedCache,
            _ => Self::Memory,
        }
    }
}

/// A formula's steps, and the layout of the working memory that each thread runs them in: first the cells, which begin
/// with the formula's words and constants, and then the registers, which each hold a value for every item of a tile.
pub(super) struct Routine {
    is_on_scalars: bool,
    reach: Reach,
    constants: Vec<u64>,
    cells: usize,
    /// The cell for each register's address.
    registers: Vec<Cell>,
    register_bytes: usize,
    /// Whole chunks, so that no reduction's chunk is split.
    tile_len: usize,
    /// An item's work, where a plain pass over a few vectors has 1.
    cost: usize,
    /// What is the same for every tile.
    prologue: Vec<Step>,
    steps: Vec<Step>,
}

impl Routine {
    pub fn compile(listing: &Listing, reach: Reach) -> Self {
        lowering::lower(listing, reach)
    }

    /// # Safety
    /// The words were recorded with this routine's listing, and nothing else uses their memory during the call in a
    /// way that conflicts with it.
    pub unsafe fn run(&self, workers: &Workers, words: &[u64]) {
        let items = words[ITEM_COUNT] as usize;
        // SAFETY: the caller's promise. Tasks have different items, which write nothing in common.
        let run_task = |first: usize, len: usize| unsafe { self.run_items(words, first, items.min(first + len)) };
        if self.is_on_scalars {
            return run_task(0, 1);
        }
        let len = task_size(workers, items.saturating_mul(self.cost)).div_ceil(self.cost).next_multiple_of(CHUNK);
        workers.for_each((0..items).step_by(len), |first| run_task(first, len));
    }

    /// # Safety
    /// As for `run`, for these items.
    unsafe fn run_items(&self, words: &[u64], start: usize, end: usize) {
        thread_local!(static WORKING_MEMORY: RefCell<Vec<Line>> = const { RefCell::new(Vec::new()) });
        WORKING_MEMORY.with_borrow_mut(|lines| {
            let cell_bytes = (self.cells * size_of::<u64>()).next_multiple_of(size_of::<Line>());
            let needed = (cell_bytes + self.registers.len() * self.register_bytes).div_ceil(size_of::<Line>());
            lines.resize(needed.max(lines.len()), Line::default());

            let cells: &mut [u64] = bytemuck::cast_slice_mut(lines);
            cells[..words.len()].copy_from_slice(words);
            cells[words.len()..][..self.constants.len()].copy_from_slice(&self.constants);
            // SAFETY: the memory has the layout that the steps were made for; the rest is the caller's promise.
            let mut tile = unsafe { Tile::new(cells) };
            tile.streaming = Streaming::new(self.reach == Reach::Memory);
            for (number, &register) in self.registers.iter().enumerate() {
                tile.set(register, tile.own_address(cell_bytes + number * self.register_bytes));
            }
            tile.run(&self.prologue);
            for first in (start..end).step_by(self.tile_len) {
                tile.first = first;
                tile.len = self.tile_len.min(end - first);
                tile.run(&self.steps);
            }
        });
    }
}
