//! CUDA's driver with nothing around it, which the host's costs are measured against.

use std::{ffi::CStr, ptr};

use anyhow::Result;
use cudarc::driver::{result as cuda, sys};
use respar::{DeviceKind, Stream};

const EMPTY_KERNEL: &CStr = c".version 7.0\n.target sm_50\n.address_size 64\n.visible .entry empty() { ret; }";

/// The driver's stream, on CUDA.
pub(super) fn stream(stream: &Stream) -> Result<Option<sys::CUstream>> {
    Ok((stream.device().kind() == DeviceKind::Cuda).then(|| stream.as_raw()).transpose()?.map(|raw| raw.cast()))
}

/// # Safety
/// `address` is that of a stream value, which outlives the write.
pub(super) unsafe fn write_value<T>(stream: sys::CUstream, address: *mut T) -> Result<()> {
    // SAFETY: the caller's promise.
    let status = unsafe {
        match size_of::<T>() {
            4 => sys::cuStreamWriteValue32_v2(stream, address.addr() as u64, 1, 0),
            _ => sys::cuStreamWriteValue64_v2(stream, address.addr() as u64, 1, 0),
        }
    };
    Ok(status.result()?)
}

/// Runs a function when dropped.
struct Cleanup<F: FnMut()>(F);

impl<F: FnMut()> Drop for Cleanup<F> {
    fn drop(&mut self) {
        self.0();
    }
}

/// Captures `calls` calls with the driver alone, and returns what replays them.
pub(super) fn capture(
    stream: sys::CUstream,
    calls: usize,
    call: &mut dyn FnMut() -> Result<()>,
) -> Result<impl FnMut() -> Result<()> + use<>> {
    let (mut graph, mut executable) = (ptr::null_mut(), ptr::null_mut());
    // SAFETY: the bench keeps the stream and the call's buffers alive while it replays.
    unsafe {
        sys::cuStreamBeginCapture_v2(stream, sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL).result()?;
        let recorded = (0..calls).try_for_each(|_| call());
        sys::cuStreamEndCapture(stream, &mut graph).result()?;
        let _graph = Cleanup(move || _ = sys::cuGraphDestroy(graph));
        recorded?;
        sys::cuGraphInstantiateWithFlags(&mut executable, graph, 0).result()?;
        let cleanup = Cleanup(move || _ = sys::cuGraphExecDestroy(executable));
        Ok(move || {
            let _owned = &cleanup;
            Ok(sys::cuGraphLaunch(executable, stream).result()?)
        })
    }
}

pub(super) fn launch_empty_kernel(stream: sys::CUstream) -> Result<impl FnMut() -> Result<()>> {
    // SAFETY: the kernel takes no parameters and does nothing, and its module outlives its launches.
    unsafe {
        let module = cuda::module::load_data(EMPTY_KERNEL.as_ptr().cast())?;
        let cleanup = Cleanup(move || _ = cuda::module::unload(module));
        let function = cuda::module::get_function(module, c"empty".into())?;
        Ok(move || {
            let _owned = &cleanup;
            Ok(cuda::launch_kernel(function, (1, 1, 1), (32, 1, 1), 0, stream, &mut [])?)
        })
    }
}
