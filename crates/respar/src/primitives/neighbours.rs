//! How rows differ from their neighbours, judged by a sample. It chooses among the CPU's loops, and never changes a sum.

use super::partition::span;
use crate::numeric::Index;

/// The pairs of rows that are compared.
const SAMPLES: usize = 16;
/// Parts of a vector that are this many bytes apart are not in the L2 cache together.
const FAR_APART: usize = 256 << 10;
/// In a longer row, one wrong guess of its end costs little.
const SHORT_ROW: usize = 32;

/// Consecutive rows of a pattern.
#[derive(Clone, Copy)]
pub(crate) struct Neighbours<'a, I> {
    /// Those of these rows.
    pub offsets: &'a [I],
    /// Those of the whole pattern.
    pub columns: &'a [I],
}

impl<I: Index> Neighbours<'_, I> {
    /// Whether they read parts of a vector that are far apart, if its elements have `element_bytes`.
    pub fn are_scattered(self, element_bytes: usize) -> bool {
        let probes = |row: &[I]| [row.first(), row.get(row.len() / 2), row.last()].map(|column| column.copied());
        let are_far = |(a, b): (Option<I>, Option<I>)| {
            a.zip(b).is_some_and(|(a, b)| a.as_position().abs_diff(b.as_position()) > FAR_APART / element_bytes)
        };
        self.mostly(|a, b| probes(a).into_iter().zip(probes(b)).any(are_far))
    }

    /// Whether they are short, and the processor cannot foresee where they end.
    pub fn are_ragged(self) -> bool {
        self.mostly(|a, b| a.len() != b.len() && a.len() <= SHORT_ROW)
    }

    /// Whether most of some evenly spread rows `differ` from the row before.
    fn mostly(self, differ: impl Fn(&[I], &[I]) -> bool) -> bool {
        let (rows, columns) = (self.offsets.len() - 1, |row| &self.columns[span(self.offsets, row)]);
        // An odd step sees every kind of row in a pattern that repeats.
        let sampled = (1..rows).step_by((rows / (SAMPLES + 1)) | 1).take(SAMPLES);
        sampled.filter(|&row| differ(columns(row - 1), columns(row))).count() > SAMPLES / 2
    }
}
