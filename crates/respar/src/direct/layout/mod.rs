//! Where a factorization keeps each number. layout.cuh has the same structs.
//!
//! Each supernode is a dense *front*, whose rows are its pivots and then its *border*, which are pivots of its ancestors.
//! The rows are cut into *blocks* of up to 32. Those of the pivots, the *panels*, come first. Two blocks cross in a *tile*.
//!
//! A *side* is a unit lower triangle: L, and for LU also Uᵀ. It stores each block's tiles in the panels' columns as one
//! *strip*, by columns. The border's own tiles are the front's *update*, a packed triangle for each side, which the parent
//! adds to its tiles in *pieces*.

mod fronts;
mod schedule;
mod tiles;

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use respar_runtime::{Buffer, Device, Fields, Result, fallible, parameters};

use super::analysis::{Analysis, Supernodes};
use super::options::FactorKind;
use crate::numeric::Value;
use fronts::Fronts;
pub(super) use schedule::{Counters, Schedule};
use tiles::Tiles;

pub(super) const TILE: usize = 32;
pub(super) const NO_PARENT: u32 = u32::MAX;
/// In an entry's slot: it is conjugated, or it is not read at all.
pub(super) const CONJUGATED: u32 = 1 << 31;
pub(super) const UNREAD: u32 = u32::MAX;

/// The lengths are those for one matrix.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Shape {
    pub side_len: u64,
    pub update_len: u64,
    pub kind: u32,
    pub is_hermitian: u32,
    pub sides: u32,
    pub rows: u32,
    pub nnz: u32,
    pub border_len: u32,
    pub fronts: u32,
    pub blocks: u32,
}

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Front {
    pub update: u64,
    pub first_pivot: u32,
    pub pivots: u32,
    pub first_border: u32,
    pub border: u32,
    pub first_block: u32,
    pub panels: u32,
    pub blocks: u32,
    pub parent: u32,
    /// The tasks that make its children's updates, in a factorization and in a substitution.
    pub child_tiles: u32,
    pub child_blocks: u32,
}

impl Front {
    #[inline(always)]
    pub fn block_range(&self) -> Range<usize> {
        self.first_block as usize..(self.first_block + self.blocks) as usize
    }

    #[inline(always)]
    pub fn border_range(&self) -> Range<usize> {
        self.first_border as usize..(self.first_border + self.border) as usize
    }

    /// A panel's positions in the elimination.
    #[inline(always)]
    pub fn pivot_range(&self, panel: Block) -> Range<usize> {
        let first = (self.first_pivot + panel.first) as usize;
        first..first + panel.height as usize
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Block {
    pub strip: u64,
    pub front: u32,
    /// Among the front's rows.
    pub first: u32,
    pub height: u32,
    pub diagonal_tile: u32,
}

/// Its pieces and entries end where the next tile's begin. A task is twice a tile's number, plus a side.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Tile {
    pub row_block: u32,
    pub column_block: u32,
    pub first_piece: u32,
    pub first_entry: u32,
}

/// The rows and columns of a child's border that fall in one tile.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Piece {
    pub update: u64,
    pub first_border: u32,
    pub border: u32,
    pub first_row: u32,
    pub rows: u32,
    pub first_column: u32,
    pub columns: u32,
}

/// A row of D and of its inverse: the diagonal entry, and the one in the partner's column.
#[derive(Clone, Copy)]
#[repr(C)]
pub(crate) struct Pivot<T> {
    pub diagonal: T,
    pub coupling: T,
    pub inverse: T,
    pub inverse_coupling: T,
}

// SAFETY: it is four values with no padding.
unsafe impl<T: Value> Zeroable for Pivot<T> {}
// SAFETY: as above.
unsafe impl<T: Value> Pod for Pivot<T> {}

/// The choices of a pivot, as rows of its panel.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(4))]
pub(crate) struct Link {
    /// The row that moved here, on each side.
    pub origins: [u8; 2],
    /// The other row of a 2 × 2 pivot, or else its own.
    pub partner: u8,
    /// A `Flaw`'s number, or zero.
    pub flaw: u8,
}

/// Where a side of an update has the entry in a row at or below a column.
#[inline(always)]
pub(super) fn update_at(border: usize, side: usize, row: usize, column: usize) -> usize {
    side * (border * (border + 1) / 2) + column * border - column * (column + 1) / 2 + row
}

pub(super) struct Layout {
    pub shape: Shape,
    on_device: Buffer<Shape>,
    pub fronts: Buffer<Front>,
    pub blocks: Buffer<Block>,
    tiles: Buffer<Tile>,
    pieces: Buffer<Piece>,
    /// For each row of a border, its row in the parent's block, and its position in the elimination.
    places: Buffer<u8>,
    borders: Buffer<u32>,
    /// For each position, the matrix's row. For LU, its column follows in a second list.
    pub labels: Buffer<u32>,
    /// Each entry's place among the tiles' entries, and there its row, column and side, in 5, 5 and 1 bits from the lowest.
    pub slots: Buffer<u32>,
    pub codes: Buffer<u16>,
    pub factoring: Schedule,
    pub forward: Schedule,
    pub backward: Schedule,
}

/// layout.cuh's `Layout`.
pub(crate) type LayoutParameter = Fields<
    parameters!(
        shape: *const Shape, fronts: *const Front, blocks: *const Block, tiles: *const Tile, pieces: *const Piece,
        places: *const u8, borders: *const u32, labels: *const u32,
    ),
>;

type Buffers<'a> = (
    &'a Buffer<Shape>,
    &'a Buffer<Front>,
    &'a Buffer<Block>,
    &'a Buffer<Tile>,
    &'a Buffer<Piece>,
    &'a Buffer<u8>,
    &'a Buffer<u32>,
    &'a Buffer<u32>,
);
pub(super) type Slices<'a> =
    (&'a [Shape], &'a [Front], &'a [Block], &'a [Tile], &'a [Piece], &'a [u8], &'a [u32], &'a [u32]);

/// A layout, as a CPU kernel has it.
#[derive(Clone, Copy)]
pub(super) struct OnCpu<'a> {
    pub shape: Shape,
    pub fronts: &'a [Front],
    pub blocks: &'a [Block],
    pub tiles: &'a [Tile],
    pieces: &'a [Piece],
    pub places: &'a [u8],
    pub borders: &'a [u32],
    pub labels: &'a [u32],
}

impl<'a> OnCpu<'a> {
    pub fn new((shape, fronts, blocks, tiles, pieces, places, borders, labels): Slices<'a>) -> Self {
        Self { shape: shape[0], fronts, blocks, tiles, pieces, places, borders, labels }
    }

    /// Where one matrix's strips have a block's tile in a panel's columns.
    #[inline(always)]
    pub fn stored(&self, rows: Block, side: usize, panel: Block) -> Range<usize> {
        let height = rows.height as usize;
        let start = side * self.shape.side_len as usize + rows.strip as usize + panel.first as usize * height;
        start..start + panel.height as usize * height
    }

    #[inline(always)]
    pub fn pieces_of(&self, tile: usize) -> &'a [Piece] {
        &self.pieces[self.tiles[tile].first_piece as usize..self.tiles[tile + 1].first_piece as usize]
    }
}

impl Layout {
    pub fn plan(device: &Device, analysis: &Analysis) -> Result<Self> {
        let kind = analysis.summary.kind;
        let mut fronts = Fronts::plan(analysis)?;
        let Tiles { tiles, pieces, places, slots, codes } = Tiles::plan(analysis, &mut fronts)?;
        let [factoring, forward, backward] = schedule::plan(device, &fronts, kind.sides())?;
        let Fronts { fronts, blocks, borders, columns, side_len, update_len, .. } = fronts;
        let shape = Shape {
            side_len,
            update_len,
            kind: kind as u32,
            is_hermitian: kind.is_hermitian().into(),
            sides: kind.sides() as u32,
            rows: columns.len() as u32,
            nnz: slots.len() as u32,
            border_len: borders.len() as u32,
            fronts: fronts.len() as u32,
            blocks: blocks.len() as u32,
        };
        let rows = columns.iter().map(|&column| analysis.pivot_rows[column as usize]);
        let labels = rows.chain(columns.iter().copied()).take(kind.sides() * columns.len());
        Ok(Self {
            shape,
            on_device: Buffer::from_slice(device, &[shape])?,
            labels: Buffer::from_vec(device, fallible::collect(labels.map(|label| label as u32))?)?,
            fronts: Buffer::from_vec(device, fronts)?,
            blocks: Buffer::from_vec(device, blocks)?,
            tiles: Buffer::from_vec(device, tiles)?,
            pieces: Buffer::from_vec(device, pieces)?,
            places: Buffer::from_vec(device, places)?,
            borders: Buffer::from_vec(device, borders)?,
            slots: Buffer::from_vec(device, slots)?,
            codes: Buffer::from_vec(device, codes)?,
            factoring,
            forward,
            backward,
        })
    }

    /// For a [`LayoutParameter`], or for [`OnCpu::new`].
    pub fn as_argument(&self) -> Fields<Buffers<'_>> {
        let Self { on_device, fronts, blocks, tiles, pieces, places, borders, labels, .. } = self;
        Fields((on_device, fronts, blocks, tiles, pieces, places, borders, labels))
    }
}

/// About the bytes of a factorization, from the sizes of its fronts alone.
pub(super) fn predict_bytes(
    supernodes: &Supernodes,
    (rows, nnz): (usize, usize),
    kind: FactorKind,
    (batch, value_bytes): (usize, usize),
) -> Result<u64> {
    let (sides, rows, nnz) = (kind.sides() as f64, rows as f64, nnz as f64);
    let updates = fronts::place_updates(&supernodes.parents, |front| supernodes.sizes[front].1, kind.sides())?.1;
    let (mut values, mut indices) =
        (updates as f64 + 2.0 * nnz + 5.0 * rows, (2.0 + 8.0 * sides) * nnz + 16.0 * sides * rows);
    for &(pivots, border) in &supernodes.sizes {
        let (blocks, border_blocks) =
            ((pivots.div_ceil(TILE) + border.div_ceil(TILE)) as f64, border.div_ceil(TILE) as f64);
        let (pivots, border) = (pivots as f64, border as f64);
        values += sides * pivots * (pivots.midpoint(pivots.min(TILE as f64)) + border) + border;
        // The pieces of an update straddle its parent's blocks.
        let pieces = (border_blocks + 1.0) * (border_blocks + 2.0);
        indices += 64.0 + 48.0 * blocks + 12.0 * blocks * (blocks + 1.0) + 32.0 * pieces + 5.0 * border;
    }
    Ok((batch as f64 * (values * value_bytes as f64 + (4.0 + 8.0 * sides) * rows) + indices) as u64)
}
