//! A user's program with its own version and features of `cudarc`, which shares a stream and a buffer with respar.

use cudarc::driver::result::{self as cuda, stream::StreamKind};
use respar::{Buffer, Device, Handle, Stream};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    cuda::init()?;
    // SAFETY: the context and the stream are never destroyed, and the buffer outlives the fill.
    unsafe {
        cuda::ctx::set_current(cuda::primary_ctx::retain(cuda::device::get(0)?)?)?;
        let (device, stream) = ("cuda".parse::<Device>()?, cuda::stream::create(StreamKind::NonBlocking)?);
        let (mut handle, mut bytes) = (Handle::new(&device)?, Buffer::<u8>::zeros(&device, 3)?);
        handle.set_stream(&Stream::from_raw(&device, stream.cast())?)?;
        handle.upload(&[1, 2, 3], &mut bytes)?;
        cuda::memset_d8_async(bytes.view_mut().as_mut_ptr().addr() as u64, 7, 2, stream)?;
        assert_eq!(handle.download(&bytes)?, [7, 7, 3]);
    }
    Ok(())
}
