//! A tile's task on the CPU.

use respar_runtime::Workers;

use super::diagonal::Diagonal;
use super::product::{Product, Square, divide_by_triangle};
use super::{FIRST_FLAW, FIRST_FRONT, PERTURBED, counters_per_matrix};
use crate::direct::layout::{Block, Counters, Front, Link, OnCpu, Pivot, Slices, TILE, Tile, update_at};
use crate::direct::{FactorKind, Flaw};
use crate::numeric::Value;
use crate::numeric::simd::{self, Aligned};
use crate::primitives::partition::Disjoint;

type Outputs<'a, T> = (&'a mut [T], &'a mut [Pivot<T>], &'a mut [Link], &'a mut [T], &'a mut [u64]);

pub(super) fn factor<T: Value>(
    workers: &Workers,
    jobs: (&[i32], &[i32]),
    copies: usize,
    (layout, codes, scaled): (Slices<'_>, &[u16], &[T]),
    (strips, pivots, links, updates, counters): Outputs<'_, T>,
) {
    let (layout, counters) = (OnCpu::new(layout), &Counters::new(counters));
    let (strips, updates) = (Disjoint::new(strips), Disjoint::new(updates));
    let (pivots, links, shape) = (Disjoint::new(pivots), Disjoint::new(links), layout.shape);
    counters.run(workers, jobs, copies, &|tasks, copy| {
        let matrix = Matrix {
            layout,
            kind: FactorKind::ALL[shape.kind as usize],
            codes,
            scaled: &scaled[copy * shape.nnz as usize..],
            strips: strips.skipping(copy * shape.sides as usize * shape.side_len as usize),
            updates: updates.skipping(copy * shape.update_len as usize),
            pivots: pivots.skipping(copy * shape.rows as usize),
            links: links.skipping(copy * shape.rows as usize),
            counters,
            first_counter: 1 + copy * counters_per_matrix(shape),
        };
        let empty = || Aligned([[T::ZERO; TILE]; TILE]);
        let room = &mut Room { square: empty(), left: empty(), right: empty() };
        simd::vectorized_to_256_bits(
            #[inline(always)]
            || {
                for &task in tasks {
                    let task = matrix.task(task as usize);
                    // Two vectors of rows.
                    if const { size_of::<T>() == 4 } {
                        task.run::<16>(room);
                    } else if const { size_of::<T>() == 8 } {
                        task.run::<8>(room);
                    } else {
                        task.run::<4>(room);
                    }
                }
            },
        );
    });
}

struct Room<T> {
    square: Aligned<Square<T>>,
    left: Aligned<Square<T>>,
    right: Aligned<Square<T>>,
}

/// One matrix of the batch.
///
/// Each tile, update and pivot is written by one task, and read only after a counter says that it is done. That is what
/// makes each use of a `Disjoint` here sound.
struct Matrix<'a, T> {
    layout: OnCpu<'a>,
    kind: FactorKind,
    codes: &'a [u16],
    scaled: &'a [T],
    strips: Disjoint<'a, T>,
    updates: Disjoint<'a, T>,
    pivots: Disjoint<'a, Pivot<T>>,
    links: Disjoint<'a, Link>,
    counters: &'a Counters<'a>,
    first_counter: usize,
}

struct Task<'a, T> {
    matrix: &'a Matrix<'a, T>,
    number: usize,
    side: usize,
    other_side: usize,
    tile: Tile,
    rows: Block,
    columns: Block,
    front: &'a Front,
}

impl<'a, T: Value> Matrix<'a, T> {
    #[inline(always)]
    fn task(&'a self, task: usize) -> Task<'a, T> {
        let (number, side, OnCpu { tiles, blocks, fronts, .. }) = (task / 2, task % 2, self.layout);
        let (tile, other_side) = (tiles[number], self.kind.sides() - 1 - side);
        let (rows, columns) = (blocks[tile.row_block as usize], blocks[tile.column_block as usize]);
        Task { matrix: self, number, side, other_side, tile, rows, columns, front: &fronts[rows.front as usize] }
    }

    /// The counter of a strip's finished tiles.
    #[inline(always)]
    fn progress(&self, block: u32, side: usize) -> usize {
        self.first_counter + FIRST_FRONT + self.layout.fronts.len() + block as usize * self.kind.sides() + side
    }

    /// # Safety
    /// The tile is done.
    #[inline(always)]
    unsafe fn finished(&self, rows: Block, side: usize, panel: Block) -> &'a [T] {
        // SAFETY: the caller's promise.
        unsafe { self.strips.finished(self.layout.stored(rows, side, panel)) }
    }

    /// # Safety
    /// The tile is the caller's to write.
    #[inline(always)]
    unsafe fn output(&self, rows: Block, side: usize, panel: Block) -> &'a mut [T] {
        let place = self.layout.stored(rows, side, panel);
        // SAFETY: the caller's promise.
        unsafe { self.strips.part(place.start, place.len()) }
    }
}

impl<'a, T: Value> Task<'a, T> {
    #[inline(always)]
    fn is_diagonal(&self) -> bool {
        self.tile.row_block == self.tile.column_block
    }

    #[inline(always)]
    fn run<const ROWS: usize>(&self, room: &mut Room<T>) {
        let Self { matrix, tile, front, .. } = *self;
        self.assemble(&mut room.square.0);
        let column = tile.column_block - front.first_block;
        let (own, other) =
            (matrix.progress(tile.row_block, self.side), matrix.progress(tile.column_block, self.other_side));
        for (done, &panel) in (1..=column.min(front.panels)).zip(&matrix.layout.blocks[front.block_range()]) {
            matrix.counters.wait(own, done);
            matrix.counters.wait(other, done);
            self.subtract_panel::<ROWS>(room, panel);
        }
        if column >= front.panels {
            self.store_update(&room.square.0);
            return matrix.counters.advance(matrix.first_counter + FIRST_FRONT + front.parent as usize);
        }
        if self.is_diagonal() {
            self.factor_diagonal::<ROWS>(&mut room.square.0);
            matrix.counters.set(other, column + 1);
        } else {
            matrix.counters.wait(other, column + 1);
            self.divide::<ROWS>(room);
        }
        matrix.counters.set(own, column + 1);
    }

    #[inline(always)]
    fn assemble(&self, square: &mut Square<T>) {
        let Self { matrix, tile, side, .. } = *self;
        square[..self.columns.height as usize].fill([T::ZERO; TILE]);
        let entries = tile.first_entry as usize..matrix.layout.tiles[self.number + 1].first_entry as usize;
        for (&code, &value) in matrix.codes[entries.clone()].iter().zip(&matrix.scaled[entries]) {
            if usize::from(code) / (TILE * TILE) == side {
                square.as_flattened_mut()[usize::from(code) % (TILE * TILE)] = value;
            }
        }
        matrix.counters.wait(matrix.first_counter + FIRST_FRONT + self.rows.front as usize, self.front.child_tiles);
        for piece in matrix.layout.pieces_of(self.number) {
            let (places, end) =
                (&matrix.layout.places[piece.first_border as usize..], (piece.first_row + piece.rows) as usize);
            let terms = |side: usize, rows: std::ops::Range<usize>, column: usize| {
                let start = piece.update as usize + update_at(piece.border as usize, side, rows.start, column);
                // SAFETY: the children are done.
                unsafe { matrix.updates.finished(start..start + rows.len()) }.iter().zip(&places[rows])
            };
            for (column, &to) in
                places.iter().enumerate().skip(piece.first_column as usize).take(piece.columns as usize)
            {
                let to = usize::from(to) % TILE;
                for (&term, &row) in terms(side, column.max(piece.first_row as usize)..end, column) {
                    square[to][usize::from(row) % TILE] = square[to][usize::from(row) % TILE].plus(term);
                }
                if self.is_diagonal() && matrix.kind == FactorKind::Lu {
                    for (&term, &row) in terms(1, column + 1..end, column) {
                        square[usize::from(row) % TILE][to] = square[usize::from(row) % TILE][to].plus(term);
                    }
                }
            }
        }
    }

    /// Those of a panel that is done.
    #[inline(always)]
    fn pivots(&self, panel: Block) -> (&'a [Pivot<T>], &'a [Link]) {
        let range = self.front.pivot_range(panel);
        // SAFETY: each caller has waited for the panel.
        unsafe { (self.matrix.pivots.finished(range.clone()), self.matrix.links.finished(range)) }
    }

    #[inline(always)]
    fn subtract_panel<const ROWS: usize>(&self, room: &mut Room<T>, panel: Block) {
        let Self { matrix, rows, columns, .. } = *self;
        let (height, width, conjugates) = (rows.height as usize, columns.height as usize, matrix.kind.is_hermitian());
        // SAFETY: both strips have got past the panel.
        let (mut left, right) =
            unsafe { (matrix.finished(rows, self.side, panel), matrix.finished(columns, self.other_side, panel)) };
        let next = [left, right].map(|tile| tile.as_ptr_range().end.addr());

        let (pivots, links) = self.pivots(panel);
        for (k, (to, (pivot, link))) in room.right.0.iter_mut().zip(pivots.iter().zip(links)).enumerate() {
            let scale = |to: &mut T, entry: &T| *to = pivot.diagonal.times(entry.conjugate_if(conjugates));
            // A fixed length needs no loop. The surplus is never used.
            match right[k * width..].first_chunk::<TILE>() {
                Some(from) => to.iter_mut().zip(from).for_each(|(to, entry)| scale(to, entry)),
                None => to.iter_mut().zip(&right[k * width..][..width]).for_each(|(to, entry)| scale(to, entry)),
            }
            if usize::from(link.partner) != k {
                for (to, entry) in to.iter_mut().zip(&right[usize::from(link.partner) * width..][..width]) {
                    *to = to.plus(pivot.coupling.times(entry.conjugate_if(conjugates)));
                }
            }
        }
        let mut stride = height;
        if !height.is_multiple_of(ROWS) {
            for (k, to) in room.left.0[..pivots.len()].iter_mut().enumerate() {
                match left[k * height..].first_chunk::<TILE>() {
                    Some(from) => *to = *from,
                    None => to[..height].copy_from_slice(&left[k * height..][..height]),
                }
            }
            (left, stride) = (room.left.0.as_flattened(), TILE);
        }
        let (right, is_lower) = (&room.right.0[..pivots.len()], self.is_diagonal() && matrix.kind != FactorKind::Lu);
        Product { left, stride, right, height, width, is_lower, next }.subtract_from::<ROWS>(&mut room.square.0);
    }

    #[inline(always)]
    fn store_update(&self, square: &Square<T>) {
        let Self { matrix, rows, columns, front, .. } = *self;
        let (first_row, height) = ((rows.first - front.pivots) as usize, rows.height as usize);
        let output = |side: usize, skipped: usize, column: usize| {
            let start = front.update as usize + update_at(front.border as usize, side, first_row + skipped, column);
            // SAFETY: this part of the update is the tile's, and the children are done with what was there.
            unsafe { matrix.updates.part(start, height - skipped) }
        };
        for at in 0..columns.height as usize {
            let (column, skipped) =
                ((columns.first - front.pivots) as usize + at, if self.is_diagonal() { at } else { 0 });
            output(self.side, skipped, column).copy_from_slice(&square[at][skipped..height]);
            if self.is_diagonal() && matrix.kind == FactorKind::Lu {
                output(1, at + 1, column).iter_mut().zip(&square[at + 1..]).for_each(|(to, from)| *to = from[at]);
            }
        }
    }

    #[inline(always)]
    fn factor_diagonal<const ROWS: usize>(&self, square: &mut Square<T>) {
        let Self { matrix, rows, .. } = *self;
        let (kind, first, len) = (matrix.kind, self.front.pivot_range(rows).start, rows.height as usize);
        // SAFETY: the panel's pivots and both its diagonal tiles are this task's.
        let (pivots, links, lower, upper) = unsafe {
            let upper = if kind == FactorKind::Lu { matrix.output(rows, 1, rows) } else { &mut [] };
            (matrix.pivots.part(first, len), matrix.links.part(first, len), matrix.output(rows, 0, rows), upper)
        };
        Diagonal { kind, tile: square, upper, pivots, links }.factor::<ROWS>();
        for (column, to) in lower.chunks_exact_mut(len).enumerate() {
            to[column + 1..].copy_from_slice(&square[column][column + 1..len]);
        }
        for (position, link) in (first..).zip(links).filter(|(_, link)| link.flaw != 0) {
            let row = u64::from(matrix.layout.labels[first + usize::from(link.origins[0])]);
            let later = u64::from(matrix.layout.shape.rows) - position as u64;
            matrix.counters.raise(matrix.first_counter + FIRST_FLAW, later << 34 | row << 2 | u64::from(link.flaw));
            if link.flaw == Flaw::Singular as u8 {
                matrix.counters.advance(matrix.first_counter + PERTURBED);
            }
        }
    }

    /// Finishes a tile below a diagonal one that is done.
    #[inline(always)]
    fn divide<const ROWS: usize>(&self, room: &mut Room<T>) {
        let Self { matrix, rows, columns, .. } = *self;
        let (height, (pivots, links), square) = (rows.height as usize, self.pivots(columns), &mut room.square.0);
        let origins = links.iter().map(|link| usize::from(link.origins[self.other_side]));
        if !origins.clone().eq(0..links.len()) {
            room.left.0.iter_mut().zip(origins).for_each(|(to, origin)| *to = square[origin]);
            square[..links.len()].copy_from_slice(&room.left.0[..links.len()]);
        }
        // SAFETY: the first tile is done, and the second is this task's.
        let (lower, output) =
            unsafe { (matrix.finished(columns, self.other_side, columns), matrix.output(rows, self.side, columns)) };
        if height <= ROWS {
            divide_by_triangle::<T, ROWS>(square, lower, links.len(), matrix.kind.is_hermitian());
        } else {
            divide_by_triangle::<T, TILE>(square, lower, links.len(), matrix.kind.is_hermitian());
        }
        for (column, to) in output.chunks_exact_mut(height).enumerate() {
            let (inverse, partner) = (pivots[column].inverse, usize::from(links[column].partner));
            to.iter_mut().zip(&square[column]).for_each(|(to, entry)| *to = entry.times(inverse));
            if partner != column {
                let coupling = pivots[partner].inverse_coupling;
                to.iter_mut().zip(&square[partner]).for_each(|(to, entry)| *to = to.plus(entry.times(coupling)));
            }
        }
    }
}
