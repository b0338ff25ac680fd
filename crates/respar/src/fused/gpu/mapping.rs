//! How a formula's items are dealt out to a GPU's threads.

use respar_runtime::{GpuProperties, Grid};

use crate::fused::listing::{ITEM_COUNT, Instruction, Listing, Place, Shape};
use crate::numeric::sums::CHUNK;
use crate::primitives::grid::WARP;

/// The warps in the largest block of a pass over items.
pub(super) const BLOCK_WARPS: usize = 8;
/// What a thread should have on its way from memory at once. More would crowd its registers.
const BYTES_IN_FLIGHT: usize = 128;
/// A formula with more steps is bound by its arithmetic, and slow to compile for several items at once.
const MOST_UNROLLED_STATEMENTS: usize = 150;

#[derive(Clone, Copy)]
pub(in crate::fused) enum Mapping {
    /// A warp takes `span` consecutive items, in batches in which each thread has `rows`. With a reduction, the span is
    /// one chunk.
    Warps { rows: usize, span: usize },
    /// A block takes a chunk, and its warps share the rounds of the one loop, which only reduces.
    SharedLoop,
    /// A block takes an item. All of its threads make the totals, and the first does the rest.
    Blocks,
}

impl Mapping {
    pub fn choose(listing: &Listing) -> Self {
        let has = |wanted: fn(Instruction) -> bool| listing.instructions().any(|(_, instruction)| wanted(instruction));
        if listing.is_on_scalars || has(|it| matches!(it, Instruction::Total { .. })) {
            return Self::Blocks;
        }
        if has_only_independent_rounds(listing) {
            return Self::SharedLoop;
        }
        let is_long =
            has(|it| matches!(it, Instruction::Repeat(_))) || listing.statements.len() > MOST_UNROLLED_STATEMENTS;
        let fitting_rows =
            if is_long { 1 } else { 1 << (BYTES_IN_FLIGHT / loaded_bytes(listing).max(1)).max(1).ilog2() };
        if !has(|it| matches!(it, Instruction::Accumulate { .. })) {
            let rows = fitting_rows.min(4);
            return Self::Warps { rows, span: rows * WARP };
        }
        // A reduction in a loop must see its whole chunk in each round.
        let rows = if reduces_in_a_loop(listing) { CHUNK / WARP } else { fitting_rows.min(CHUNK / WARP) };
        Self::Warps { rows, span: CHUNK }
    }

    pub fn grid(self, listing: &Listing, words: &[u64], gpu: &GpuProperties) -> Grid {
        let items = words[ITEM_COUNT] as usize;
        match self {
            Self::Warps { span, .. } => {
                // Few warps are spread over many multiprocessors.
                let warps = items.div_ceil(span);
                let block_warps = (warps / gpu.processors).next_power_of_two().min(BLOCK_WARPS);
                Grid::covering(warps * WARP, block_warps * WARP)
            }
            Self::SharedLoop => Grid::new(items.div_ceil(CHUNK), BLOCK_WARPS * WARP),
            Self::Blocks => {
                let partials = listing.arguments.iter().filter(|argument| matches!(argument.shape, Shape::Partials(_)));
                let chunks = partials.map(|argument| words[argument.word + 2] as usize).max().unwrap_or(0);
                Grid::new(items, WARP * chunks.div_ceil(CHUNK).clamp(1, WARP))
            }
        }
    }
}

/// What one item reads from memory, at most.
fn loaded_bytes(listing: &Listing) -> usize {
    let mut places = Vec::new();
    for statement in listing.statements.iter().filter(|statement| statement.varies) {
        match statement.instruction {
            Instruction::Read(Place::Variable(_)) => {}
            Instruction::Read(place) => places.push((place, statement.result.size())),
            _ => {}
        }
    }
    let distinct: rustc_hash::FxHashMap<Place, usize> = places.into_iter().collect();
    distinct.values().sum()
}

fn reduces_in_a_loop(listing: &Listing) -> bool {
    let blocks = listing.enclosing_blocks();
    let mut reductions = listing.instructions().filter(|(_, it)| matches!(it, Instruction::Accumulate { .. }));
    reductions.any(|(id, _)| listing.blocks_around(&blocks, id).any(|block| listing.is_loop(block)))
}

/// Whether a formula has one loop, and its only effects are reductions, each into the slot that the loop's round names.
fn has_only_independent_rounds(listing: &Listing) -> bool {
    let mut loops = (0..listing.statements.len()).filter(|&id| listing.is_loop(id));
    let (Some(opening), None) = (loops.next(), loops.next()) else { return false };
    let is_independent = |(_, instruction)| match instruction {
        Instruction::Accumulate { slot, .. } => slot == opening,
        other => !matches!(other, Instruction::Write(..)),
    };
    listing.instructions().all(is_independent)
}
