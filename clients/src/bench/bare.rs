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

/// What the driver recorded of some calls. The bench keeps the stream and the calls' buffers alive
/// while it is used.
pub(super) struct Captured {
    stream: sys::CUstream,
    graph: sys::CUgraph,
    executable: sys::CUgraphExec,
}

impl Captured {
    pub fn new(stream: sys::CUstream, calls: usize, call: &mut dyn FnMut() -> Result<()>) -> Result<Self> {
        let mut captured = Self { stream, graph: ptr::null_mut(), executable: ptr::null_mut() };
        // SAFETY: each handle is used while it lives.
        unsafe {
            sys::cuStreamBeginCapture_v2(stream, sys::CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL)
                .result()?;
            let recorded = (0..calls).try_for_each(|_| call());
            sys::cuStreamEndCapture(stream, &mut captured.graph).result()?;
            recorded?;
            sys::cuGraphInstantiateWithFlags(&mut captured.executable, captured.graph, 0).result()?;
        }
        Ok(captured)
    }

    pub fn replay(&self) -> Result<()> {
        // SAFETY: the executable is live.
        Ok(unsafe { sys::cuGraphLaunch(self.executable, self.stream) }.result()?)
    }

    /// What launches the recorded kernels one by one, with their own grids and parameters.
    pub fn launcher(&self) -> Result<impl FnMut() -> Result<()>> {
        // SAFETY: the nodes are kernels, whose parameters live as long as the graph.
        unsafe {
            let mut count = 0;
            sys::cuGraphGetNodes(self.graph, ptr::null_mut(), &mut count).result()?;
            let (mut nodes, mut kernels) = (vec![ptr::null_mut(); count], vec![std::mem::zeroed(); count]);
            sys::cuGraphGetNodes(self.graph, nodes.as_mut_ptr(), &mut count).result()?;
            nodes
                .into_iter()
                .zip(&mut kernels)
                .try_for_each(|(node, k)| sys::cuGraphKernelNodeGetParams_v2(node, k).result())?;
            let launch = |k: &sys::CUDA_KERNEL_NODE_PARAMS| {
                let (blocks, threads, shared) = (k.gridDimX, k.blockDimX, k.sharedMemBytes);
                sys::cuLaunchKernel(k.func, blocks, 1, 1, threads, 1, 1, shared, self.stream, k.kernelParams, k.extra)
            };
            Ok(move || Ok(kernels.iter().try_for_each(|kernel| launch(kernel).result())?))
        }
    }
}

impl Drop for Captured {
    fn drop(&mut self) {
        // SAFETY: this is each handle's last use, and the driver refuses a null one.
        let _ = unsafe { (sys::cuGraphExecDestroy(self.executable), sys::cuGraphDestroy(self.graph)) };
    }
}

pub(super) fn launch_empty_kernel(stream: sys::CUstream) -> Result<impl FnMut() -> Result<()>> {
    // SAFETY: the kernel takes no parameters and does nothing, and its module is never unloaded.
    unsafe {
        let function =
            cuda::module::get_function(cuda::module::load_data(EMPTY_KERNEL.as_ptr().cast())?, c"empty".into())?;
        Ok(move || Ok(cuda::launch_kernel(function, (1, 1, 1), (32, 1, 1), 0, stream, &mut [])?))
    }
}
