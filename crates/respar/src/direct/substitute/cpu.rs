//! A block's substitution on the CPU.

use respar_runtime::Workers;

use super::{BACKWARD_PANELS, CHILD_BLOCKS, COUNTERS_PER_FRONT, FORWARD_PANELS, TICKETS};
use crate::direct::layout::{Block, Counters, Link, OnCpu, Pivot, Slices, TILE};
use crate::direct::scaled_by;
use crate::numeric::{Value, simd};
use crate::primitives::partition::Disjoint;

type Jobs<'a> = (&'a [i32], &'a [i32]);
type Factors<'a, T> = (Slices<'a>, &'a [T], &'a [Pivot<T>], &'a [Link], &'a [f64]);
type Sweep<'a, T> = ((usize, usize, usize, bool), Factors<'a, T>, &'a mut [T], &'a mut [u64]);

/// How far ahead of its use a factor is asked for.
const AHEAD_BYTES: usize = 4096;
/// The same for what belongs to a pivot.
const AHEAD_PIVOTS: usize = 32;

pub(super) fn substitute<T: Value>(
    workers: &Workers,
    jobs: (Jobs<'_>, Jobs<'_>),
    sweep: Sweep<'_, T>,
    b: &[T],
    x: &mut [T],
) {
    let ((systems, columns, side, conjugates), (layout, strips, pivots, links, scales), vectors, counters) = sweep;
    let (layout, counters) = (OnCpu::new(layout), &Counters::new(counters));
    let (vectors, x, shape) = (Disjoint::new(vectors), Disjoint::new(x), layout.shape);
    let (rows, sides) = (shape.rows as usize, shape.sides as usize);
    let system = |number: usize, side: usize| {
        let (matrix, first) = (number / columns, number * (rows + shape.border_len as usize));
        System {
            layout,
            side,
            conjugates,
            strips: &strips[matrix * sides * shape.side_len as usize..],
            pivots: &pivots[matrix * rows..],
            links: &links[matrix * rows..],
            labels: &layout.labels[side * rows..],
            scales: &scales[(matrix * sides + side) * rows..],
            unknowns: vectors.skipping(first),
            sums: vectors.skipping(first + rows),
            counters,
            first_counter: TICKETS + number * COUNTERS_PER_FRONT * layout.fronts.len(),
        }
    };
    counters.run(workers, jobs.0, systems, &|blocks, number| {
        let (system, b) = (system(number, side), &b[number * rows..]);
        simd::vectorized_to_256_bits(
            #[inline(always)]
            || {
                for &block in blocks {
                    system.go_forward(block as u32, b);
                }
            },
        );
    });
    counters.run(workers, jobs.1, systems, &|blocks, number| {
        let (system, x) = (system(number, sides - 1 - side), x.skipping(number * rows));
        simd::vectorized_to_256_bits(
            #[inline(always)]
            || {
                for &block in blocks {
                    system.go_back(block as u32, x);
                }
            },
        );
    });
}

/// One right-hand side, and one side of its factors.
///
/// Each block's unknowns or sums are written by one task, and read only after a counter says that it is done. That is what
/// makes each use of a `Disjoint` here sound.
struct System<'a, T> {
    layout: OnCpu<'a>,
    side: usize,
    conjugates: bool,
    strips: &'a [T],
    pivots: &'a [Pivot<T>],
    links: &'a [Link],
    labels: &'a [u32],
    scales: &'a [f64],
    unknowns: Disjoint<'a, T>,
    sums: Disjoint<'a, T>,
    counters: &'a Counters<'a>,
    first_counter: usize,
}

impl<T: Value> System<'_, T> {
    #[inline(always)]
    fn counter(&self, front: u32, which: usize) -> usize {
        self.first_counter + front as usize * COUNTERS_PER_FRONT + which
    }

    #[inline(always)]
    fn tile(&self, rows: Block, panel: Block) -> &[T] {
        &self.strips[self.layout.stored(rows, self.side, panel)]
    }

    /// Asks for some pivots' scales, and their elements of a vector.
    #[inline(always)]
    fn prefetch_labelled(&self, first: usize, count: usize, vector: *const T) {
        for &label in self.labels.iter().skip(first).take(count) {
            simd::prefetch_line(vector.wrapping_add(label as usize));
            simd::prefetch_line(self.scales.as_ptr().wrapping_add(label as usize));
        }
    }

    #[inline(always)]
    fn go_forward(&self, number: u32, b: &[T]) {
        let block = self.layout.blocks[number as usize];
        let (front, height) = (&self.layout.fronts[block.front as usize], block.height as usize);
        let (is_panel, own, mut sums) = (block.first < front.pivots, front.pivot_range(block), [T::ZERO; TILE]);
        if is_panel {
            self.prefetch_labelled(own.start + AHEAD_PIVOTS, height, b.as_ptr());
            for (sum, &label) in sums.iter_mut().zip(&self.labels[own.clone()]) {
                *sum = scaled_by(b[label as usize].conjugate_if(self.conjugates), self.scales[label as usize], 1.0);
            }
        }
        self.counters.wait(self.counter(block.front, CHILD_BLOCKS), front.child_blocks);
        for piece in self.layout.pieces_of(block.diagonal_tile as usize) {
            let first = (piece.first_border + piece.first_row) as usize;
            let rows = first..first + piece.rows as usize;
            // SAFETY: the children are done.
            for (&term, &row) in unsafe { self.sums.finished(rows.clone()) }.iter().zip(&self.layout.places[rows]) {
                sums[usize::from(row) % TILE] = sums[usize::from(row) % TILE].plus(term);
            }
        }

        let earlier = (number - front.first_block).min(front.panels);
        for (done, &panel) in (1..=earlier).zip(&self.layout.blocks[front.block_range()]) {
            self.counters.wait(self.counter(block.front, FORWARD_PANELS), done);
            // SAFETY: that panel is done.
            let known = unsafe { self.unknowns.finished(front.pivot_range(panel)) };
            let tile = &self.strips[self.layout.stored(block, self.side, panel).start..];
            // Whole vectors run on into the next column, whose terms are never used.
            match height {
                _ if tile.len() < known.len() * height + TILE => subtract_exactly(&mut sums[..height], tile, known),
                ..=8 => subtract_columns::<T, 8>(&mut sums, tile, height, known),
                9..=16 => subtract_columns::<T, 16>(&mut sums, tile, height, known),
                _ => subtract_columns::<T, TILE>(&mut sums, tile, height, known),
            }
        }
        if !is_panel {
            let first = (front.first_border + block.first - front.pivots) as usize;
            // SAFETY: these sums are the block's.
            unsafe { self.sums.part(first, height) }.copy_from_slice(&sums[..height]);
            return self.counters.advance(self.counter(front.parent, CHILD_BLOCKS));
        }

        // SAFETY: these unknowns are the block's.
        let unknowns = unsafe { self.unknowns.part(own.start, height) };
        let tile = self.tile(block, block);
        simd::prefetch_far(tile.as_ptr().addr() + AHEAD_BYTES, size_of_val(tile));
        for (row, link) in self.links[own].iter().enumerate() {
            let terms = unknowns[..row].iter().zip(tile.chunks_exact(height));
            let mut sum = sums[usize::from(link.origins[self.side]) % TILE];
            for (&known, column) in terms {
                sum = sum.minus_product(column[row], known);
            }
            unknowns[row] = sum;
        }
        self.counters.set(self.counter(block.front, FORWARD_PANELS), earlier + 1);
    }

    #[inline(always)]
    fn go_back(&self, number: u32, x: Disjoint<'_, T>) {
        let block = self.layout.blocks[number as usize];
        let (front, width) = (&self.layout.fronts[block.front as usize], block.height as usize);
        let (own, is_hermitian) = (front.pivot_range(block), self.layout.shape.is_hermitian != 0);
        // SAFETY: these unknowns are the block's.
        let (unknowns, links) = (unsafe { self.unknowns.part(own.start, width) }, &self.links[own.clone()]);
        // The processor does not foresee a walk downwards.
        let earlier = own.start.saturating_sub(AHEAD_PIVOTS);
        self.prefetch_labelled(earlier, width, x.as_ptr());
        simd::prefetch_far(self.pivots[earlier..].as_ptr().addr(), width * size_of::<Pivot<T>>());
        simd::prefetch_far(
            self.layout.borders.as_ptr().wrapping_add(front.first_border as usize).addr().wrapping_sub(256),
            128,
        );
        let (mut sums, mut known) = ([T::ZERO; TILE], [T::ZERO; TILE]);
        for (row, (pivot, link)) in self.pivots[own.clone()].iter().zip(links).enumerate() {
            sums[row] = pivot.inverse.times(unknowns[row]);
            if usize::from(link.partner) != row {
                sums[row] = sums[row].plus(pivot.inverse_coupling.times(unknowns[usize::from(link.partner)]));
            }
        }

        if let Some(parent) = self.layout.fronts.get(front.parent as usize) {
            self.counters.wait(self.counter(front.parent, BACKWARD_PANELS), parent.panels);
        }
        for at in (number - front.first_block + 1..front.blocks).rev() {
            let rows = self.layout.blocks[(front.first_block + at) as usize];
            let known = if at >= front.panels {
                let border = &self.layout.borders[(front.first_border + rows.first - front.pivots) as usize..];
                for (known, row) in known[..rows.height as usize].iter_mut().zip(border.iter().map(|&row| row as usize))
                {
                    // SAFETY: the ancestors are done.
                    *known = unsafe { self.unknowns.finished(row..row + 1) }[0];
                }
                &known[..rows.height as usize]
            } else {
                self.counters.wait(self.counter(block.front, BACKWARD_PANELS), front.panels - at);
                // SAFETY: that panel is done.
                unsafe { self.unknowns.finished(front.pivot_range(rows)) }
            };
            let (tile, above) = (self.tile(rows, block), self.layout.blocks[(front.first_block + at - 1) as usize]);
            let next = if front.panels > 1 {
                self.tile(above, block).as_ptr().addr()
            } else {
                tile.as_ptr().addr().wrapping_sub(AHEAD_BYTES)
            };
            subtract_rows(&mut sums, (tile, next), width, known, is_hermitian);
        }

        let tile = self.tile(block, block);
        simd::prefetch_far(tile.as_ptr().addr().wrapping_sub(AHEAD_BYTES), size_of_val(tile));
        for row in (0..width).rev() {
            let mut sum = sums[row];
            for (entry, &known) in tile[row * width..][row + 1..width].iter().zip(&sums[row + 1..width]).rev() {
                sum = sum.minus_product(entry.conjugate_if(is_hermitian), known);
            }
            sums[row] = sum;
            unknowns[usize::from(links[row].origins[self.side])] = sum;
        }
        for (&unknown, label) in unknowns.iter().zip(self.labels[own].iter().map(|&label| label as usize)) {
            // SAFETY: each label is one pivot's.
            let to = unsafe { x.part(label, 1) };
            to[0] = scaled_by(unknown, self.scales[label], 1.0).conjugate_if(self.conjugates);
        }
        self.counters.set(self.counter(block.front, BACKWARD_PANELS), front.first_block + front.panels - number);
    }
}

#[inline(always)]
fn subtract_exactly<T: Value>(sums: &mut [T], tile: &[T], known: &[T]) {
    for (column, &known) in tile.chunks_exact(sums.len()).zip(known) {
        sums.iter_mut().zip(column).for_each(|(sum, &entry)| *sum = sum.minus_product(entry, known));
    }
}

#[inline(always)]
fn subtract_columns<T: Value, const ROWS: usize>(sums: &mut [T; TILE], tile: &[T], height: usize, known: &[T]) {
    let mut held = *sums.first_chunk::<ROWS>().expect("a tile has these rows");
    for (k, &known) in known.iter().enumerate() {
        let column = tile[k * height..].first_chunk::<ROWS>().expect("there is room after the tile");
        simd::prefetch(column, AHEAD_BYTES);
        for at in 0..ROWS {
            held[at] = held[at].minus_product(column[at], known);
        }
    }
    sums[..ROWS].copy_from_slice(&held);
}

/// Takes from each column's sum its terms, from the last row. It also asks for as much memory from `next` on.
#[inline(always)]
fn subtract_rows<T: Value>(
    sums: &mut [T; TILE],
    (tile, next): (&[T], usize),
    width: usize,
    known: &[T],
    conjugates: bool,
) {
    const ABREAST: usize = 8;
    let height = known.len();
    for (first, sums) in (0..width).step_by(ABREAST).zip(sums.as_chunks_mut::<ABREAST>().0) {
        simd::prefetch_far(next.wrapping_add(first * height * size_of::<T>()), ABREAST * height * size_of::<T>());
        let column = |at: usize| &tile[(first + at).min(width - 1) * height..][..height];
        let (columns, mut held) =
            ([column(0), column(1), column(2), column(3), column(4), column(5), column(6), column(7)], *sums);
        for row in (0..height).rev() {
            for at in 0..ABREAST {
                held[at] = held[at].minus_product(columns[at][row].conjugate_if(conjugates), known[row]);
            }
        }
        *sums = held;
    }
}
