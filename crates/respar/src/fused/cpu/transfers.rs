//! The steps that find values in memory, and move them.
//!
//! `Bits` is any type of the values' size. An `argument` is the cell with its address, which its extents follow.

use std::{ptr, slice};

use bytemuck::Pod;

use super::tile::{BLOCK, Cell, Cursor, Line, Step, Strip, Tile};
use crate::numeric::simd;

/// The most items in a tile.
pub(super) const LONGEST_TILE: usize = 2048;

/// What a read outside its argument gives.
static OUTSIDE: [[u64; 2]; LONGEST_TILE] = [[u64::MAX; 2]; LONGEST_TILE];

fn outside<Bits: Pod>() -> Bits {
    bytemuck::cast_slice(&OUTSIDE[0])[0]
}

/// Gives `strip` the address of the tile's first value, for items that start `offset` bytes into an argument.
pub(super) fn locate_items(argument: Cell, offset: usize, strip: Strip) -> Step {
    Box::new(move |tile| tile.set(strip.address, tile.size(argument) + offset + tile.first * strip.stride))
}

/// As `locate_items`, for a column. One outside the matrix is written in `discard`, or else only read.
pub(super) fn locate_column(argument: Cell, column: Cell, discard: Option<Cell>, strip: Strip) -> Step {
    Box::new(move |tile| {
        let (column, columns, stride) = (tile.size(column), tile.size(argument.after(1)), tile.size(argument.after(2)));
        let address = if column < columns {
            tile.size(argument) + (column * stride + tile.first) * strip.stride
        } else {
            discard.map_or(OUTSIDE.as_ptr().expose_provenance(), |discard| tile.size(discard))
        };
        tile.set(strip.address, address);
    })
}

/// Starts to load the next tile of a strip that has been located.
pub(super) fn prefetch_next_tile(strip: Strip) -> Step {
    Box::new(move |tile| {
        simd::prefetch_far(tile.size(strip.address) + tile.len * strip.stride, tile.len * strip.stride)
    })
}

/// Starts to load the same tile of the next column, which a loop is likely to want.
pub(super) fn prefetch_next_column(argument: Cell, strip: Strip) -> Step {
    Box::new(move |tile| {
        simd::prefetch_far(
            tile.size(strip.address) + tile.size(argument.after(2)) * strip.stride,
            tile.len * strip.stride,
        );
    })
}

pub(super) fn number_items(to: Strip) -> Step {
    Box::new(move |tile| {
        let mut to = Cursor::<u64>::at(tile, to);
        // SAFETY: the register has room for the tile.
        (tile.first..tile.first + tile.len).for_each(|item| unsafe { to.advance(1).write(item as u64) });
    })
}

/// Repeats a shared value in the block that starts at `block`, and gives `address` the block's.
pub(super) fn repeat_in_block<Bits: Pod>(value: Cell, block: Cell, address: Cell) -> Step {
    Box::new(move |tile| {
        tile.set(block, [tile.get::<Bits>(value); BLOCK]);
        tile.set(address, tile.own_address(block.0 * size_of::<u64>()));
    })
}

pub(super) fn copy_shared<Bits: Pod>(from: Cell, to: Cell) -> Step {
    Box::new(move |tile| tile.set(to, tile.get::<Bits>(from)))
}

pub(super) fn load_shared<Bits: Pod>(address: Cell, to: Cell) -> Step {
    // SAFETY: the address is that of an argument's element.
    Box::new(move |tile| tile.set(to, unsafe { tile.pointer::<Bits>(address).read_unaligned() }))
}

pub(super) fn store_shared<Bits: Pod>(from: Cell, address: Cell) -> Step {
    // SAFETY: the address is that of a written argument's element, or of a register.
    Box::new(move |tile| unsafe { tile.pointer::<Bits>(address).write_unaligned(tile.get(from)) })
}

pub(super) fn copy<Bits: Pod>(from: Strip, to: Strip) -> Step {
    // SAFETY: both strips have the tile's values, and they are the same or apart.
    Box::new(move |tile| unsafe {
        if from.stride == size_of::<Bits>() && to.stride == size_of::<Bits>() {
            return ptr::copy(tile.pointer::<u8>(from.address), tile.pointer(to.address), tile.len * to.stride);
        }
        if from.stride == 0 && to.stride == size_of::<Bits>() {
            let (value, to) = (tile.pointer::<Bits>(from.address).read_unaligned(), tile.pointer::<Bits>(to.address));
            return (0..tile.len).for_each(|at| to.add(at).write_unaligned(value));
        }
        let (mut from, mut to) = (Cursor::<Bits>::at(tile, from), Cursor::<Bits>::at(tile, to));
        (0..tile.len).for_each(|_| to.advance(1).write_unaligned(from.advance(1).read_unaligned()));
    })
}

/// Copies consecutive values past the caches, to memory that no step reads.
pub(super) fn stream(from: Cell, to: Strip) -> Step {
    Box::new(move |tile| {
        let bytes = tile.len * to.stride;
        // SAFETY: both strips have the tile's values, and they are apart.
        let (from, to) = unsafe {
            (
                slice::from_raw_parts(tile.pointer::<u8>(from), bytes),
                slice::from_raw_parts_mut(tile.pointer::<u8>(to.address), bytes),
            )
        };
        let (before, lines, after) = bytemuck::pod_align_to_mut::<u8, Line>(to);
        let (from_before, rest) = from.split_at(before.len());
        before.copy_from_slice(from_before);
        after.copy_from_slice(&rest[size_of_val(lines)..]);
        for (line, from) in lines.iter_mut().zip(rest.chunks_exact(size_of::<Line>())) {
            // SAFETY: the formula writes this memory in this step alone, and the tile's fence follows.
            unsafe {
                tile.streaming.as_ref().expect("the routine streams").store(line, bytemuck::pod_read_unaligned(from))
            };
        }
    })
}

/// An argument that is indexed.
struct Table<Bits> {
    start: *mut Bits,
    len: usize,
}

impl<Bits: Pod> Table<Bits> {
    #[inline(always)]
    fn of(tile: &Tile, argument: Cell) -> Self {
        Self { start: tile.pointer(argument), len: tile.size(argument.after(1)) }
    }

    #[inline(always)]
    fn read(&self, index: u64) -> Bits {
        // SAFETY: the element is within the argument, and no other item writes it.
        if index < self.len as u64 { unsafe { self.start.add(index as usize).read_unaligned() } } else { outside() }
    }

    #[inline(always)]
    fn write(&self, index: u64, value: Bits) {
        if index < self.len as u64 {
            // SAFETY: the element is within a written argument, and no other item uses it.
            unsafe { self.start.add(index as usize).write_unaligned(value) };
        }
    }
}

pub(super) fn gather_shared<Bits: Pod>(argument: Cell, index: Cell, to: Cell) -> Step {
    Box::new(move |tile| tile.set(to, Table::<Bits>::of(tile, argument).read(tile.get(index))))
}

pub(super) fn scatter_shared<Bits: Pod>(argument: Cell, index: Cell, from: Cell) -> Step {
    Box::new(move |tile| Table::<Bits>::of(tile, argument).write(tile.get(index), tile.get(from)))
}

pub(super) fn gather<Bits: Pod>(argument: Cell, indices: Strip, to: Strip) -> Step {
    Box::new(move |tile| {
        let table = Table::<Bits>::of(tile, argument);
        let (mut indices, mut to) = (Cursor::<u64>::at(tile, indices), Cursor::<Bits>::at(tile, to));
        // SAFETY: both strips have the tile's values.
        (0..tile.len).for_each(|_| unsafe { to.advance(1).write_unaligned(table.read(indices.advance(1).read())) });
    })
}

pub(super) fn scatter<Bits: Pod>(argument: Cell, indices: Strip, from: Strip) -> Step {
    Box::new(move |tile| {
        let table = Table::<Bits>::of(tile, argument);
        let (mut indices, mut from) = (Cursor::<u64>::at(tile, indices), Cursor::<Bits>::at(tile, from));
        // SAFETY: both strips have the tile's values.
        (0..tile.len).for_each(|_| unsafe { table.write(indices.advance(1).read(), from.advance(1).read_unaligned()) });
    })
}
