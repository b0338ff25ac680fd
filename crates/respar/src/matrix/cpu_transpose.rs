//! Transposes a pattern on the CPU, by a counting sort in which each thread takes a band of rows.

use std::ops::Range;

use respar_runtime::fallible::{self, zeroed_vec};
use respar_runtime::{Result, Workers};

use crate::numeric::Index;
use crate::primitives::partition::{Disjoint, end_of_task, for_each_part, span, task_size, try_map};

/// The transpose's arrays, which start as zeros.
pub(super) struct Transpose<'a, I> {
    pub offsets: &'a mut [I],
    pub rows: &'a mut [I],
    pub sources: &'a mut [I],
}

pub(super) fn by_counting<I: Index>(
    workers: &Workers,
    (offsets, columns): (&[I], &[I]),
    to: Transpose<'_, I>,
) -> Result<()> {
    let (rows, cols) = (offsets.len() - 1, to.offsets.len() - 1);
    // Each band counts every column, and together those counts may take as much memory as the result.
    let (work, most_bands) = (columns.len() + rows, workers.count().min(1 + 2 * columns.len() / cols.max(1)));
    let work = work.div_ceil(most_bands).max(task_size(workers, work));
    let after = |first: usize| (first < rows).then(|| first..end_of_task(offsets, first, work));
    let bands: Vec<Range<usize>> = fallible::collect(std::iter::successors(after(0), |band| after(band.end)))?;
    let advance = |cursor: &mut I, by: usize| std::mem::replace(cursor, I::from_position(cursor.as_position() + by));

    let mut cursors = try_map(workers, bands.iter(), |band| {
        let mut counts = zeroed_vec::<I>(cols)?;
        for column in &columns[offsets[band.start].as_position()..offsets[band.end].as_position()] {
            advance(&mut counts[column.as_position()], 1);
        }
        Ok(counts)
    })?;
    // A band's count of a column becomes the place of its first entry within that column.
    let shared = fallible::collect(cursors.iter_mut().map(|counts| Disjoint::new(counts)))?;
    for_each_part(workers, &mut to.offsets[1..], |part, lengths| {
        for counts in &shared {
            // SAFETY: these columns are this task's.
            for (count, length) in unsafe { counts.part(part.start, part.len()) }.iter_mut().zip(&mut *lengths) {
                *count = advance(length, count.as_position());
            }
        }
    });
    let mut end = 0;
    for offset in to.offsets.iter_mut() {
        end += offset.as_position();
        *offset = I::from_position(end);
    }

    let (starts, to_rows, to_sources) = (&*to.offsets, Disjoint::new(to.rows), Disjoint::new(to.sources));
    workers.for_each(bands.into_iter().zip(cursors), |(band, mut cursors)| {
        for row in band {
            for entry in span(offsets, row) {
                let column = columns[entry].as_position();
                let place = starts[column].as_position() + advance(&mut cursors[column], 1).as_position();
                // SAFETY: each entry has a place of its own, as counted.
                unsafe {
                    to_rows.part(place, 1)[0] = I::from_position(row);
                    to_sources.part(place, 1)[0] = I::from_position(entry);
                }
            }
        }
    });
    Ok(())
}

#[cfg(test)]
mod tests {
    use respar_runtime::{Device, Planner, Result};

    use crate::matrix::{Csr, HostCsr, orient};
    use crate::numeric::IndexBase;

    #[test]
    fn bands_of_rows_give_what_a_sort_gives() -> Result<()> {
        // A wide matrix has fewer bands than threads.
        for (rows, cols) in [(20_000, 20_000), (20_000, 70_000), (20_000, 3)] {
            let row_columns = |row: i32| (0..row % 7).map(move |at| (row, (row * 7919 + at * at * 1009) % cols));
            let (down, across): (Vec<_>, Vec<_>) = (0..rows).flat_map(row_columns).unzip();
            let (shape, ones) = ((rows as usize, cols as usize), vec![1.0; down.len()]);
            let host = HostCsr::from_triplets(shape, &down, &across, &ones, IndexBase::Zero)?;
            let mut sorted =
                Vec::from_iter(host.entries().zip(0..).map(|((row, column, _), at)| (column, row as i32, at)));
            sorted.sort_unstable();

            let device = Device::cpu(5)?;
            let transposed = orient(&Csr::new(&device, host)?.pattern, true)?;
            let arrays =
                [&transposed.pattern.offsets, &transposed.pattern.columns, transposed.sources.as_ref().unwrap()];
            let [offsets, rows, sources] = Planner::run(&device, "a test", |planner| {
                Ok(arrays.map(|array| planner.download(array.view()).unwrap()))
            })?;
            let starts = (0..=shape.1).map(|column| sorted.partition_point(|entry| entry.0 < column) as i32);
            assert!(starts.eq(offsets));
            assert!(sorted.iter().map(|&(_, row, source)| (row, source)).eq(rows.into_iter().zip(sources)));
        }
        Ok(())
    }
}
