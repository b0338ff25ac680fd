//! HIP's captures and graphs.

use std::{ffi::c_void, ptr};

use hip_runtime_sys as sys;

use super::status::{call, status};
use super::{Hip, RELAXED};
use crate::backend::gpu::driver::{Callback, GraphDriver, RawHandle, get};
use crate::backend::{CaptureMode, CaptureStatus};
use crate::error::Result;

#[expect(unsafe_op_in_unsafe_fn, reason = "each method passes on the trait's contract")]
impl GraphDriver for Hip {
    /// In any other mode, HIP leaves the stream capturing if the wrong thread ends the capture. The
    /// runtime enforces the mode itself.
    unsafe fn begin_capture(&self, stream: RawHandle, _: CaptureMode) -> Result<()> {
        self.on_device(|| call!(hipStreamBeginCapture(stream.pointer(), RELAXED)))
    }

    unsafe fn capture_status(&self, stream: RawHandle) -> Result<(CaptureStatus, RawHandle, u64)> {
        let (mut status, mut id, mut graph) = (0u32, 0, ptr::null_mut());
        // The null stream cannot capture, and asking about it fails while a blocking stream does.
        if !stream.pointer::<c_void>().is_null() {
            let (status, nodes, count) = ((&raw mut status).cast(), ptr::null_mut(), ptr::null_mut());
            self.on_device(|| {
                call!(hipStreamGetCaptureInfo_v2(stream.pointer(), status, &mut id, &mut graph, nodes, count))
            })?;
        }
        Ok((CaptureStatus::of_driver_status(status), RawHandle::new(graph), id))
    }

    unsafe fn attach(&self, graph: RawHandle, release: Callback, data: *mut c_void) -> Result<()> {
        let unsynchronized = sys::hipUserObjectFlags::hipUserObjectNoDestructorSync as u32;
        let moved = sys::hipUserObjectRetainFlags::hipGraphUserObjectMove as u32;
        self.outside_capture(|| {
            let object = get!(hipUserObjectCreate(data, Some(release), 1, unsynchronized))?;
            call!(hipGraphRetainUserObject(graph.pointer(), object, 1, moved))
        })
    }

    unsafe fn add_child(&self, stream: RawHandle, child: RawHandle) -> Result<()> {
        let (mut status, mut id, mut graph, mut tail, mut count) = (0u32, 0, ptr::null_mut(), ptr::null(), 0);
        let (stream, status) = (stream.pointer(), (&raw mut status).cast());
        let replace = sys::hipStreamUpdateCaptureDependenciesFlags::hipStreamSetCaptureDependencies as u32;
        self.outside_capture(|| {
            call!(hipStreamGetCaptureInfo_v2(stream, status, &mut id, &mut graph, &mut tail, &mut count))?;
            let mut node = get!(hipGraphAddChildGraphNode(graph, tail, count, child.pointer()))?;
            call!(hipStreamUpdateCaptureDependencies(stream, &mut node, 1, replace))
        })
    }

    unsafe fn end_capture(&self, stream: RawHandle) -> Result<RawHandle> {
        let mut graph = ptr::null_mut();
        self.on_device(|| call!(hipStreamEndCapture(stream.pointer(), &mut graph)))?;
        Ok(RawHandle::new(graph))
    }

    unsafe fn count_nodes(&self, graph: RawHandle) -> Result<usize> {
        let mut count = 0;
        self.on_device(|| call!(hipGraphGetNodes(graph.pointer(), ptr::null_mut(), &mut count)))?;
        Ok(count)
    }

    unsafe fn destroy_graph(&self, graph: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipGraphDestroy(graph.pointer())))
    }

    unsafe fn instantiate(&self, graph: RawHandle) -> Result<RawHandle> {
        self.outside_capture(|| get!(hipGraphInstantiateWithFlags(graph.pointer(), 0))).map(RawHandle::new)
    }

    unsafe fn replay(&self, executable: RawHandle, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipGraphLaunch(executable.pointer(), stream.pointer())))
    }

    unsafe fn destroy_executable(&self, executable: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(hipGraphExecDestroy(executable.pointer())))
    }
}
