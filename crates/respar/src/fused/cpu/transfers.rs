//! The steps that find values in memory, and move them.
//!
//! `Bits` is any type of the values' size. An `argument` is the cell with its address, which its extents follow.

use std::ptr;

use bytemuck::Pod;

use super::tile::{BLOCK, Cell, Cursor, Step, Strip, Tile};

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
        let (mut from, mut to) = (Cursor::<Bits>::at(tile, from), Cursor::<Bits>::at(tile, to));
        (0..tile.len).for_each(|_| to.advance(1).write_unaligned(from.advance(1).read_unaligned()));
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
