//! Copies between buffers, and to and from the host.
//!
//! A driver may block in a copy that involves ordinary host memory, so such copies go through a
//! buffer that nothing else can see. Only a copy within the device is enqueued.

use crate::{Batch, Buffer, Element, Result, Scope, Stream, View, ViewMut, ensure};

/// Enqueues a copy of `data` as it is now. A graph keeps its own copy.
#[track_caller]
pub fn upload<T: Element>(stream: &Stream, data: &[T], to: ViewMut<'_, T>) -> Result<()> {
    check_lengths("upload", data.len(), to.len())?;
    stream.device().check_owns(to.device(), "upload", "the destination")?;
    let staged = Scope::exempt(|| Buffer::from_slice(stream.device(), data))?;
    enqueue(stream, "upload", staged.view(), to)
}

/// Waits for the stream and for the last write to `from`, and returns its contents.
#[track_caller]
pub fn download<T: Element>(stream: &Stream, from: View<'_, T>) -> Result<Vec<T>> {
    Scope::check_may_read("download", Some(stream))?;
    stream.device().check_owns(from.device(), "download", "the source")?;
    let mut staged = Buffer::zeros(stream.device(), from.len())?;
    enqueue(stream, "download", from, staged.view_mut())?;
    // The copy alone would not do if it is empty, or if the stream is out of order.
    stream.synchronize()?;
    staged.into_vec()
}

/// Enqueues a copy between two views of one length.
#[track_caller]
pub fn copy<T: Element>(stream: &Stream, from: View<'_, T>, to: ViewMut<'_, T>) -> Result<()> {
    check_lengths("copy", from.len(), to.len())?;
    // Drivers do such a copy at once, and so would wait for the stream.
    ensure!(!(from.is_pinned() && to.0.is_pinned()), InvalidArgument, "copy: both sides are pinned host memory");
    enqueue(stream, "copy", from, to)
}

fn check_lengths(call: &str, from: usize, to: usize) -> Result<()> {
    ensure!(from == to, InvalidArgument, "{call}: the source has {from} elements, but the destination has {to}");
    Ok(())
}

#[track_caller]
fn enqueue<T: Element>(stream: &Stream, name: &'static str, from: View<'_, T>, to: ViewMut<'_, T>) -> Result<()> {
    let mut batch = Batch::new(stream, name);
    batch.copy(from.region(), to.0.region())?;
    batch.submit()
}
