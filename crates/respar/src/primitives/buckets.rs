//! The counting sort that compresses an axis.

use std::mem;

use crate::numeric::Index;

/// Calls `place` with each item and its position once sorted by bucket. Items of one bucket keep
/// their order. `offsets` starts as zeros, one more than the buckets, and ends as their bounds.
pub(crate) fn sort_into_buckets<I: Index, T>(
    offsets: &mut [I],
    buckets: impl Iterator<Item = usize> + Clone,
    items: impl Iterator<Item = T>,
    mut place: impl FnMut(usize, T),
) {
    // Each bucket's cursor is first its length, then its start, and at last its end.
    let cursors = &mut offsets[1..];
    let advance = |cursor: &mut I| mem::replace(cursor, I::from_position(cursor.as_position() + 1)).as_position();
    buckets.clone().for_each(|bucket| _ = advance(&mut cursors[bucket]));
    let mut start = 0;
    for cursor in cursors.iter_mut() {
        start += mem::replace(cursor, I::from_position(start)).as_position();
    }
    buckets.zip(items).for_each(|(bucket, item)| place(advance(&mut cursors[bucket]), item));
}
