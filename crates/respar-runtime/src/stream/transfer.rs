//! Copies between buffers, and to and from the host.
//!
//! A driver may block in a copy that involves ordinary host memory, so such copies go through a
//! buffer that nothing else can see. Only a copy within the device is enqueued.

use crate::backend::{Command, Commands, Element, Overwrite};
use crate::ensure;
use crate::error::{Call, Result};
use crate::memory::{Access, Buffer, Region, Role, View, ViewMut, check_accesses};
use crate::order::{Scope, Work};
use crate::stream::Stream;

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
    let staged = stage(stream, from)?;
    // The copy alone would not do if it is empty, or if the stream is out of order.
    stream.synchronize()?;
    staged.into_vec()
}

/// Enqueues a copy into a new buffer. If a capture took it, zeros would pass for the contents, even for a pattern's.
#[track_caller]
fn stage<T: Element>(stream: &Stream, from: View<'_, T>) -> Result<Buffer<T>> {
    let staged = Buffer::zeros(stream.device(), from.len())?;
    submit_copy(stream, Call::here("download"), from.region(), staged.view().region(), false).map(|()| staged)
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
    copy_region(stream, Call::here(name), from.region(), to.0.region())
}

/// Enqueues a copy between regions of one length.
pub(crate) fn copy_region(stream: &Stream, call: Call, from: Region, to: Region) -> Result<()> {
    submit_copy(stream, call, from, to, true)
}

fn submit_copy(stream: &Stream, call: Call, from: Region, to: Region, is_capturable: bool) -> Result<()> {
    let bytes = from.addresses.len();
    assert_eq!(bytes, to.addresses.len());
    let commands = Commands::from_buf([Command::Copy { from: from.addresses.start, to: to.addresses.start, bytes }]);
    let overwrites = &[Overwrite { extent: to.extent(), if_zero: None }];
    let accesses = [Access { region: from, role: Role::Input }, Access { region: to, role: Role::Output }];
    check_accesses(stream.device(), call.name, &accesses)?;
    if bytes == 0 {
        return Ok(());
    }
    // SAFETY: the copy touches only the two regions, which are of this device.
    unsafe { stream.0.submit(&Work { is_capturable, overwrites, ..Work::new(call, &accesses, &commands) }) }
}

impl<T: Element> Buffer<T> {
    /// Waits for the work that uses this buffer, and returns its contents. On the CPU nothing is
    /// allocated, unless a graph still holds the buffer, and what came from `from_vec` does not move.
    #[track_caller]
    pub fn into_vec(self) -> Result<Vec<T>> {
        Scope::check_may_read("Buffer::into_vec", None)?;
        self.try_into_vec().unwrap_or_else(|shared| download(&Stream::new(shared.device())?, shared.view()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::CaptureMode;
    use crate::error::ErrorKind;
    use crate::memory::Device;

    /// As when another thread begins a capture just after `download` has looked for one.
    #[test]
    fn a_capture_never_takes_the_copy_of_a_download() -> Result<()> {
        let device = Device::default()?;
        let (stream, from) = (Stream::new(&device)?, Buffer::from_slice(&device, &[1, 2])?);
        let capture = stream.begin_capture(CaptureMode::Relaxed)?;
        assert_eq!(stage(&stream, from.view()).unwrap_err().kind(), ErrorKind::Capture);
        assert_eq!(capture.end()?.node_count(), 0);
        assert_eq!(stage(&stream, from.view())?.into_vec()?, [1, 2]);
        Ok(())
    }
}
