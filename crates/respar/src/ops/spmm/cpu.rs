//! SpMM on the CPU. A row's entries are walked once for each tile of columns, whose sums stay in registers.

use std::hint::black_box;
use std::ops::Range;

use respar_runtime::{Batch, Result};

use super::cpu_panels::{self, PANEL};
use super::{Input, Output, Target, input};
use crate::matrix::{Dense, SparseView};
use crate::numeric::simd::{self, Aligned, Streaming, prefetch_line, settled};
use crate::numeric::{Arithmetic, Index, Storage, Value, scaled};
use crate::ops::runs::RUN;
use crate::primitives::lookahead::Lookahead;
use crate::primitives::partition::{row_tasks, span};

/// The rows that each tile of columns takes in turn. Their entries stay in the nearest cache.
const ROWS_AT_ONCE: usize = 64;
/// An output of more bytes than this would not stay in the caches anyway.
const STREAMED_BYTES: usize = 16 << 20;

pub(super) fn multiply<T: Storage, I: Index>(
    batch: &mut Batch,
    a: SparseView<'_, T, I>,
    b: Dense<'_, T>,
    mut c: Output<'_, T>,
) -> Result<()> {
    let (size, value_stride, width, batches) = (a.block_size, a.batch_stride, c.layout.cols(), c.layout.batches());
    let is_large = c.layout.rows() * width * batches > STREAMED_BYTES / size_of::<T::Sum>();
    let (scratch, b_rows) = (cpu_panels::scratch(a, b)?, b.layout.rows());
    c.is_scaled_by(batch);
    let arguments = (a.as_argument()?, input(b), c.as_argument(), scratch.as_deref());
    batch.run_on_cpu(arguments, move |workers, (a, b, c, scratch)| {
        let ((offsets, columns, sources, values, conjugate), c) = (a, Target::new(c));
        // Makes some columns of some matrices of C. `b` gives each matrix's input, from the first of those columns on.
        let multiply = |batches: Range<usize>, part: Range<usize>, b: Inputs<'_, T>| {
            let (first_column, width) = (part.start, part.len());
            let tasks = row_tasks(workers, offsets, size * size * width.div_ceil(8));
            workers.for_each(0..tasks.len() * batches.len(), |task| {
                let (batch, rows) = (batches.start + task / tasks.len(), tasks[task % tasks.len()].clone());
                let (values, b) = (&values[batch * value_stride..], b.of(batch));
                // Partial lines would be slower to stream than to read.
                let streaming = Streaming::new(is_large && c.is_overwritten() && c.strides.0 == width);
                let (streaming, origin) = (streaming.as_ref(), c.position(batch, 0, first_column));
                let product = Product { offsets, columns, sources, values, conjugate, b, c, origin, width, streaming };
                if !c.scaling.uses_sums() {
                    let rows = rows.start * size..rows.end * size;
                    let elements = rows.flat_map(|row| (0..width).map(move |at| (row, at)));
                    return elements.for_each(|(row, column)| product.store(row, column, &[T::Sum::ZERO]));
                }
                for first in rows.clone().step_by(ROWS_AT_ONCE) {
                    product.multiply(first..rows.end.min(first + ROWS_AT_ONCE), size);
                }
            });
        };
        let mut copied = 0;
        if let Some(scratch) = scratch.filter(|_| c.scaling.uses_sums()) {
            copied = width / PANEL * PANEL;
            for (batch, first) in (0..batches).flat_map(|batch| (0..copied).step_by(PANEL).map(move |at| (batch, at))) {
                let panel = cpu_panels::copy(workers, (Input::of(b, batch), b_rows), first, scratch);
                multiply(batch..batch + 1, first..first + PANEL, Inputs { first: panel, batch_stride: 0 });
            }
        }
        if copied < width {
            let whole = Input::of(b, 0);
            let first = Input { data: &whole.data[copied * whole.column_stride..], ..whole };
            multiply(0..batches, copied..width, Inputs { first, batch_stride: b.1.2 });
        }
    })
}

/// The matrices B of a batch.
#[derive(Clone, Copy)]
struct Inputs<'a, T> {
    first: Input<'a, T>,
    batch_stride: usize,
}

impl<'a, T: Storage> Inputs<'a, T> {
    fn of(self, batch: usize) -> Input<'a, T> {
        let Input { data, row_stride, column_stride, conjugate } = self.first;
        Input::of((data, (row_stride, column_stride, self.batch_stride), conjugate, 0), batch)
    }
}

/// One matrix of a batch, for a task that alone has its rows of C.
#[derive(Clone, Copy)]
struct Product<'a, T: Storage, I> {
    offsets: &'a [I],
    columns: &'a [I],
    sources: Option<&'a [I]>,
    values: &'a [T],
    conjugate: bool,
    b: Input<'a, T>,
    c: Target<'a, T>,
    /// Where in C the first row and column of the product are.
    origin: usize,
    width: usize,
    streaming: Option<&'a Streaming>,
}

impl<T: Storage, I: Index> Product<'_, T, I> {
    fn multiply(self, rows: Range<usize>, size: usize) {
        let (contiguous, mut column) = (if self.b.column_stride == 1 { self.width } else { 0 }, 0);
        // Takes tiles of a width while they lie below an end. Each loop is a function, with its own registers.
        macro_rules! tiles {
            ($width:literal below $end:expr, $function:ident::<$($parameter:tt),*>($($argument:expr),*)) => {
                while column + ($width - 1) < $end {
                    let rows = rows.clone();
                    vectorized_over::<[T::Sum; $width]>(
                        #[inline(always)]
                        move || self.$function::<$width, $($parameter),*>(rows, column, $($argument),*),
                    );
                    column += $width;
                }
            };
        }
        macro_rules! block_tiles {
            ($rows:literal, $size:expr) => {{
                if const { size_of::<T::Sum>() <= 4 && $rows <= 3 } {
                    tiles!(32 below contiguous, block_rows::<$rows, false>($size));
                }
                tiles!(8 below contiguous, block_rows::<$rows, false>($size));
                tiles!(1 below self.width, block_rows::<$rows, true>($size));
            }};
        }
        match size {
            1 if (contiguous, self.b.row_stride) == (PANEL, PANEL) && self.sources.is_none() => {
                vectorized_over::<[T::Sum; PANEL]>(
                    #[inline(always)]
                    move || match self.is_scattered(&rows) {
                        true => self.panel_rows::<true>(rows),
                        false => self.panel_rows::<false>(rows),
                    },
                );
            }
            1 => {
                // At most 256 bytes of sums, which are half of AVX2's registers.
                if const { size_of::<T::Sum>() <= 4 } {
                    tiles!(64 below contiguous, scalar_rows::<false>());
                }
                if const { size_of::<T::Sum>() <= 8 } {
                    tiles!(32 below contiguous, scalar_rows::<false>());
                }
                if const { size_of::<T::Sum>() <= 4 } {
                    tiles!(16 below contiguous, scalar_rows::<false>());
                }
                tiles!(8 below contiguous, scalar_rows::<false>());
                tiles!(8 below self.width, scalar_rows::<true>());
                tiles!(4 below self.width, scalar_rows::<true>());
                tiles!(1 below self.width, scalar_rows::<true>());
            }
            2 => block_tiles!(2, 2),
            3 => block_tiles!(3, 3),
            _ => block_tiles!(4, size),
        }
    }

    /// Whether neighbouring rows read rows of B that are far apart, which the processor cannot foresee.
    fn is_scattered(&self, rows: &Range<usize>) -> bool {
        let last_column =
            |row: usize| self.columns[span(self.offsets, row)].last().map_or(0, |column| column.as_position());
        let middle = rows.start.midpoint(rows.end);
        (middle + 1..rows.end).take(3).filter(|&row| last_column(row).abs_diff(last_column(row - 1)) > 16).count() > 1
    }

    #[inline(always)]
    fn scalar_rows<const W: usize, const STRIDED: bool>(self, rows: Range<usize>, column: usize) {
        let is_plain = self.sources.is_none();
        let foreseen = if self.is_scattered(&rows) { self.foreseen::<W>() } else { 0 };
        // The commonest case gets a loop with no tests in it.
        if is_plain && foreseen == 0 {
            Self { sources: None, ..self }.sum_rows::<W, STRIDED>(rows, column, 0);
        } else {
            self.sum_rows::<W, STRIDED>(rows, column, foreseen);
        }
    }

    /// Entries before `foreseen` ask for a later one's part of B.
    #[inline(always)]
    fn sum_rows<const W: usize, const STRIDED: bool>(self, rows: Range<usize>, column: usize, foreseen: usize) {
        let all_entries = self.offsets[rows.start..=rows.end].windows(2).map(|row| span(row, 0));
        // Finding the place of one narrow row costs as much as summing it, so those are placed together. That
        // also keeps loads from B from waiting for stores to C that are equally far into a page.
        if const { size_of::<[T::Sum; W]>() > 64 } {
            for (row, entries) in rows.zip(all_entries) {
                self.store(row, column, &self.sum_row::<W, STRIDED>(entries, column, foreseen));
            }
            return;
        }
        let tile = &mut Aligned([[T::Sum::ZERO; W]; ROWS_AT_ONCE]).0[..rows.len()];
        for (sums, entries) in tile.iter_mut().zip(all_entries) {
            *sums = self.sum_row::<W, STRIDED>(entries, column, foreseen);
        }
        self.store_tile(rows.start, column, tile);
    }

    /// The whole product, where A is plain and a row of B is a [`PANEL`]. A row's entries cost little more than the
    /// loop over them, so it is unrolled, and all its addresses are simple.
    #[inline(always)]
    fn panel_rows<const IS_SCATTERED: bool>(self, rows: Range<usize>) {
        let plain = Self { sources: None, b: Input { row_stride: PANEL, ..self.b }, ..self };
        let lookahead = Lookahead::new(self.values, self.columns, IS_SCATTERED.then_some(ahead::<T, PANEL>()));
        let input = |row: usize| plain.b.data.as_ptr().wrapping_add(row * PANEL);
        let tile = &mut Aligned([[T::Sum::ZERO; PANEL]; ROWS_AT_ONCE]).0[..rows.len()];
        for (sums, bounds) in tile.iter_mut().zip(self.offsets[rows.start..].windows(2)) {
            let entries = span(bounds, 0);
            if entries.end > entries.start + RUN {
                std::hint::cold_path();
                let foreseen = if IS_SCATTERED { self.foreseen::<PANEL>() } else { 0 };
                *sums = plain.sum_row::<PANEL, false>(entries, 0, foreseen);
                continue;
            }
            plain.prefetch_beyond::<PANEL, false>(entries.end, 0, IS_SCATTERED.into());
            *sums = lookahead.fold(
                entries,
                input,
                [T::Sum::ZERO; PANEL],
                #[inline(always)]
                |mut sums, at| {
                    plain.add_entry::<PANEL, false>(&mut sums, at, 0, 0);
                    sums
                },
            );
            // As in `settled`, with no copy.
            black_box(sums);
        }
        self.store_tile(rows.start, 0, tile);
    }

    /// The entries that have a later one, whose part of B they can ask for.
    #[inline(always)]
    fn foreseen<const W: usize>(&self) -> usize {
        self.columns.len().saturating_sub(ahead::<T, W>())
    }

    #[inline(always)]
    fn store_tile<const W: usize>(&self, first_row: usize, column: usize, tile: &[[T::Sum; W]]) {
        let position = self.position(first_row, column);
        // SAFETY: the rows are this task's. In the first case nothing lies between them.
        unsafe {
            if W >= 8 && self.c.is_overwritten() && (self.width, self.c.strides.0) == (W, W) {
                self.overwrite(self.c.wide.part(position, W * tile.len()), tile.as_flattened());
            } else {
                self.c.store_rows(position, tile);
            }
        }
    }

    #[inline(always)]
    fn sum_row<const W: usize, const STRIDED: bool>(
        &self,
        entries: Range<usize>,
        column: usize,
        foreseen: usize,
    ) -> [T::Sum; W] {
        self.prefetch_entries(entries.start);
        self.prefetch_beyond::<W, STRIDED>(entries.end, column, foreseen);
        // A run's sum is never a negative zero, so adding the first to zero would change nothing.
        let mut end = entries.end.min(entries.start + RUN);
        let mut total = self.sum_run::<W, STRIDED>(entries.start..end, column, foreseen);
        while end < entries.end {
            std::hint::cold_path();
            let start = end;
            end = entries.end.min(start + RUN);
            add(&mut total, &self.sum_run::<W, STRIDED>(start..end, column, foreseen));
        }
        total
    }

    #[inline(always)]
    fn sum_run<const W: usize, const STRIDED: bool>(
        &self,
        entries: Range<usize>,
        column: usize,
        foreseen: usize,
    ) -> [T::Sum; W] {
        let mut sums = [T::Sum::ZERO; W];
        for at in entries {
            self.add_entry::<W, STRIDED>(&mut sums, at, column, foreseen);
        }
        settled(sums)
    }

    /// Unless rows are scattered, a row's last entry is the first to read its row of B, and later rows' read the next ones.
    #[inline(always)]
    fn prefetch_beyond<const W: usize, const STRIDED: bool>(&self, end: usize, column: usize, foreseen: usize) {
        if !STRIDED
            && foreseen == 0
            && let Some(last) = self.columns.get(end.wrapping_sub(1))
        {
            self.b.prefetch::<W, STRIDED>(last.as_position() + 2048 / size_of::<[T; W]>(), column);
        }
    }

    #[inline(always)]
    fn prefetch_entries(&self, at: usize) {
        prefetch_line(self.columns.as_ptr().wrapping_add(at + 512));
        prefetch_line(self.values.as_ptr().wrapping_add(at + 512));
    }

    #[inline(always)]
    fn add_entry<const W: usize, const STRIDED: bool>(
        &self,
        sums: &mut [T::Sum; W],
        at: usize,
        column: usize,
        foreseen: usize,
    ) {
        // SAFETY: `at` is an entry, and so is the later one. Their columns are rows of B, and the tile is within the width.
        unsafe {
            if at < foreseen {
                self.b.prefetch::<W, STRIDED>(self.column(at + ahead::<T, W>()), column);
            }
            add_scaled(sums, self.value(self.source(at)), &self.b.load::<W, STRIDED>(self.column(at), column));
        }
    }

    /// Takes `R` rows of the blocks at a time, which share each load of B.
    #[inline(always)]
    fn block_rows<const W: usize, const R: usize, const STRIDED: bool>(
        self,
        rows: Range<usize>,
        column: usize,
        size: usize,
    ) {
        // So that a small block's loops unroll.
        let size = if R < 4 { R } else { size };
        let (down, across) = if self.sources.is_some() { (1, size) } else { (size, 1) };
        for row in rows {
            for top in (0..size.div_ceil(R)).map(|unit| unit * R) {
                // Rows past the block's last repeat it, and are not stored.
                let starts: [usize; R] = std::array::from_fn(|r| (top + r).min(size - 1) * down);
                let (mut blocks, mut room) = (span(self.offsets, row), RUN);
                let (mut totals, mut runs) = ([[T::Sum::ZERO; W]; R], [[T::Sum::ZERO; W]; R]);
                loop {
                    let whole = blocks.start..blocks.end.min(blocks.start + room / size);
                    (blocks.start, room) = (whole.end, room - whole.len() * size);
                    for at in whole {
                        self.add_block::<W, R, STRIDED>(&mut runs, (at, 0..size), (size, starts, across), column);
                    }
                    let mut ended = settled(runs);
                    let Some(at) = blocks.next() else {
                        (0..R).for_each(|r| add(&mut totals[r], &ended[r]));
                        break;
                    };
                    // The run ends within this block.
                    let mut begun = [[T::Sum::ZERO; W]; R];
                    for (sums, part) in [(&mut ended, 0..room), (&mut begun, room..size)] {
                        self.add_block::<W, R, STRIDED>(black_box(sums), (at, part), (size, starts, across), column);
                    }
                    (0..R).for_each(|r| add(&mut totals[r], &ended[r]));
                    (runs, room) = (begun, RUN - (size - room));
                }
                for (r, total) in totals.iter().enumerate().take(size - top) {
                    self.store(row * size + top + r, column, total);
                }
            }
        }
    }

    /// Adds some columns of a block. A value is at its row's start, plus `across` for each column.
    #[inline(always)]
    fn add_block<const W: usize, const R: usize, const STRIDED: bool>(
        &self,
        sums: &mut [[T::Sum; W]; R],
        (at, part): (usize, Range<usize>),
        (size, starts, across): (usize, [usize; R], usize),
        column: usize,
    ) {
        // SAFETY: `at` is a block, its columns are rows of B, and the tile is within the width.
        unsafe {
            let (block, first) = (self.source(at) * size * size, self.column(at) * size);
            prefetch_line(self.values.as_ptr().wrapping_add(block).wrapping_byte_add(2048));
            for within in part {
                let input = self.b.load::<W, STRIDED>(first + within, column);
                for r in 0..R {
                    add_scaled(&mut sums[r], self.value(block + starts[r] + within * across), &input);
                }
            }
        }
    }

    /// # Safety
    /// `at` is an entry.
    #[inline(always)]
    unsafe fn column(&self, at: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe { self.columns.get_unchecked(at) }.as_position()
    }

    #[inline(always)]
    fn source(&self, at: usize) -> usize {
        self.sources.map_or(at, |sources| sources[at].as_position())
    }

    /// # Safety
    /// `at` is among the matrix's values.
    #[inline(always)]
    unsafe fn value(&self, at: usize) -> T::Sum {
        // SAFETY: the caller's promise.
        unsafe { self.values.get_unchecked(at) }.loaded().conjugate_if(self.conjugate)
    }

    #[inline(always)]
    fn position(&self, row: usize, column: usize) -> usize {
        self.origin + self.c.position(0, row, column)
    }

    #[inline(always)]
    fn store<const W: usize>(&self, row: usize, column: usize, sums: &[T::Sum; W]) {
        let position = self.position(row, column);
        // SAFETY: the row is this task's.
        unsafe {
            if W >= 8 && W == self.width && self.streaming.is_some() {
                self.overwrite(self.c.wide.part(position, W), sums);
            } else {
                self.c.store(position, sums);
            }
        }
    }

    /// For whole rows of eights, if C [is overwritten](Target::is_overwritten).
    #[inline(always)]
    fn overwrite(&self, row: &mut [T::Sum], sums: &[T::Sum]) {
        for (to, sums) in row.as_chunks_mut::<8>().0.iter_mut().zip(sums.as_chunks::<8>().0) {
            let mut terms = *sums;
            terms.iter_mut().for_each(|term| *term = scaled(self.c.scaling.alpha, *term));
            match self.streaming {
                // SAFETY: nothing reads a row before its task ends.
                Some(streaming) => unsafe { streaming.store(to, terms) },
                None => *to = terms,
            }
        }
    }
}

/// Runs a loop with vectors that its `Sums` fill.
fn vectorized_over<Sums>(work: impl FnOnce()) {
    if const { size_of::<Sums>() >= 64 } { simd::vectorized(work) } else { simd::vectorized_to_256_bits(work) }
}

/// How many entries ahead a tile of B is asked for, so that a few dozen lines are on their way.
const fn ahead<T, const W: usize>() -> usize {
    if size_of::<[T; W]>() <= 64 { 64 } else { 12 }
}

#[inline(always)]
fn add<T: Value, const W: usize>(sums: &mut [T; W], terms: &[T; W]) {
    for at in 0..W {
        sums[at] = sums[at].plus(terms[at]);
    }
}

#[inline(always)]
fn add_scaled<T: Value, const W: usize>(sums: &mut [T; W], factor: T, terms: &[T; W]) {
    for at in 0..W {
        sums[at] = sums[at].plus(factor.times(terms[at]));
    }
}
