//! What each tile starts from: entries of the matrix, and pieces of the children's updates.

use bytemuck::{Pod, Zeroable};
use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow, zeroed_vec};

use super::fronts::{Fronts, narrow};
use super::{CONJUGATED, Piece, TILE, Tile, UNREAD};
use crate::direct::analysis::Analysis;
use crate::direct::lists::{Lists, inverse};
use crate::direct::options::FactorKind;
use crate::primitives::sort_into_buckets;

/// The fields are those of [`Layout`](super::Layout).
pub(super) struct Tiles {
    pub tiles: Vec<Tile>,
    pub pieces: Vec<Piece>,
    pub places: Vec<u8>,
    pub slots: Vec<u32>,
    pub codes: Vec<u16>,
}

/// A front's tiles are numbered row by row.
fn tile_at(row_block: usize, column_block: usize) -> usize {
    row_block * (row_block + 1) / 2 + column_block
}

/// Appends items by their tiles, and leaves each tile's first among them in `offsets`.
fn append_by_tile<T: Pod>(to: &mut Vec<T>, offsets: &mut [i32], items: &[(usize, T)]) -> Result<()> {
    let start = to.len();
    to.try_extend(std::iter::repeat_n(T::zeroed(), items.len()))?;
    narrow(to.len())?;
    offsets.fill(0);
    sort_into_buckets(offsets, items.iter().map(|item| item.0), items.iter(), |at, item| to[start + at] = item.1);
    Ok(())
}

/// An entry of the matrix, with its code.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Placed {
    entry: u32,
    code: u32,
}

impl Tiles {
    /// It also gives each block its diagonal tile.
    pub fn plan(analysis: &Analysis, fronts: &mut Fronts) -> Result<Self> {
        let Fronts { fronts, blocks, borders, children, positions, .. } = fronts;
        let (pattern, kind) = (&analysis.pattern, analysis.summary.kind);
        let mut row_positions = inverse(&analysis.pivot_rows)?;
        row_positions.iter_mut().for_each(|column| *column = positions[*column as usize]);
        let entry_rows = fallible::collect(pattern.pairs().map(|(row, _)| row as i32))?;
        let position_of = |entry: usize| {
            (row_positions[entry_rows[entry] as usize] as usize, positions[pattern.items[entry] as usize] as usize)
        };
        let read = (0..entry_rows.len()).filter(|&at| kind == FactorKind::Lu || entry_rows[at] >= pattern.items[at]);
        let by_pivot = Lists::grouping(pattern.len(), read.map(|at| (position_of(at).0.min(position_of(at).1), at)))?;

        let tile_count = fronts.iter().map(|front| tile_at(front.blocks as usize, 0)).sum::<usize>();
        narrow(2 * tile_count)?;
        let mut plan = Self {
            tiles: fallible::with_capacity(tile_count + 1)?,
            pieces: Vec::new(),
            places: zeroed_vec(borders.len())?,
            slots: fallible::filled(UNREAD, entry_rows.len())?,
            codes: fallible::with_capacity(by_pivot.items.len())?,
        };
        // For each row of the present front, its block there times TILE, plus its row in that.
        let mut spots = zeroed_vec::<usize>(pattern.len())?;
        let (mut pieces, mut entries, mut sorted, mut runs) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (mut piece_offsets, mut entry_offsets) = (Vec::new(), Vec::new());
        for (number, front) in fronts.iter().enumerate() {
            let pivots = front.first_pivot as usize..(front.first_pivot + front.pivots) as usize;
            let rows = pivots.clone().chain(borders[front.border_range()].iter().map(|&row| row as usize));
            let own_blocks = blocks[front.block_range()].iter().enumerate();
            let own_spots = own_blocks.flat_map(|(at, block)| at * TILE..at * TILE + block.height as usize);
            rows.zip(own_spots).for_each(|(row, spot)| spots[row] = spot);

            pieces.clear();
            for child in children.of(number).map(|child| &fronts[child]) {
                let (border, places) = (&borders[child.border_range()], &mut plan.places[child.border_range()]);
                places.iter_mut().zip(border).for_each(|(place, &row)| *place = (spots[row as usize] % TILE) as u8);
                let (block_of, mut first_row) = (|row: &u32| spots[*row as usize] / TILE, 0);
                runs.clear();
                for run in border.chunk_by(|a, b| block_of(a) == block_of(b)) {
                    let (row_block, rows) = (block_of(&run[0]), run.len() as u32);
                    runs.try_push((row_block, first_row, rows))?;
                    pieces.try_extend(runs.iter().map(|&(column_block, first_column, columns)| {
                        let (update, first_border, border) = (child.update, child.first_border, child.border);
                        let piece = Piece { update, first_border, border, first_row, rows, first_column, columns };
                        (tile_at(row_block, column_block), piece)
                    }))?;
                    first_row += rows;
                }
            }

            entries.clear();
            entries.try_extend(pivots.flat_map(|pivot| by_pivot.of(pivot)).map(|entry| {
                let (row, column) = position_of(entry);
                let (is_upper, lower, upper) = (row < column, spots[row.max(column)], spots[row.min(column)]);
                let code = match kind == FactorKind::Lu && is_upper {
                    true if lower / TILE == upper / TILE => upper % TILE + lower % TILE * TILE,
                    is_other_side => lower % TILE + upper % TILE * TILE + usize::from(is_other_side) * TILE * TILE,
                };
                let flag = if is_upper && kind.is_hermitian() { CONJUGATED } else { 0 };
                (tile_at(lower / TILE, upper / TILE), Placed { entry: entry as u32, code: code as u32 | flag })
            }))?;

            let (count, first_piece, first_entry) =
                (tile_at(front.blocks as usize, 0), plan.pieces.len(), plan.codes.len());
            for offsets in [&mut piece_offsets, &mut entry_offsets] {
                offsets.try_extend(std::iter::repeat_n(0, (count + 1).saturating_sub(offsets.len())))?;
            }
            append_by_tile(&mut plan.pieces, &mut piece_offsets[..=count], &pieces)?;
            sorted.clear();
            append_by_tile(&mut sorted, &mut entry_offsets[..=count], &entries)?;
            for Placed { entry, code } in &sorted {
                plan.slots[*entry as usize] = plan.codes.len() as u32 | code & CONJUGATED;
                plan.codes.push(*code as u16);
            }
            let crossings =
                front.block_range().flat_map(|row| (front.first_block as usize..=row).map(move |it| (row, it)));
            for (at, (row_block, column_block)) in crossings.enumerate() {
                blocks[row_block].diagonal_tile = plan.tiles.len() as u32;
                plan.tiles.push(Tile {
                    row_block: row_block as u32,
                    column_block: column_block as u32,
                    first_piece: first_piece as u32 + piece_offsets[at] as u32,
                    first_entry: first_entry as u32 + entry_offsets[at] as u32,
                });
            }
        }
        let (first_piece, first_entry) = (plan.pieces.len() as u32, plan.codes.len() as u32);
        plan.tiles.push(Tile { first_piece, first_entry, ..Tile::zeroed() });
        Ok(plan)
    }
}
