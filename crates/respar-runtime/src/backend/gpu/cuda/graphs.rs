//! CUDA's captures and graphs.

use std::{ffi::c_void, mem, ptr};

use cudarc::driver::sys::{self, CUstreamCaptureMode};

use super::Cuda;
use super::status::{call, check};
use crate::backend::gpu::driver::{Callback, ConditionalNode, GraphDriver, RawHandle, get};
use crate::backend::{CaptureMode, CaptureStatus};
use crate::error::Result;

impl Cuda {
    /// Adds a node at the tail of a stream's capture.
    ///
    /// # Safety
    /// The stream is live, and the parameters are valid for their type.
    unsafe fn add_node(&self, stream: RawHandle, parameters: *mut sys::CUgraphNodeParams) -> Result<()> {
        let (mut status, mut graph) = (sys::CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE, ptr::null_mut());
        let (stream, id, mut tail, mut edges, mut count) =
            (stream.pointer(), ptr::null_mut(), ptr::null(), ptr::null(), 0);
        let replace = sys::CUstreamUpdateCaptureDependencies_flags::CU_STREAM_SET_CAPTURE_DEPENDENCIES as u32;
        // SAFETY: the caller's promise. The driver's lists last until the next call on the stream.
        self.outside_capture(|| unsafe {
            call!(cuStreamGetCaptureInfo_v3(stream, &mut status, id, &mut graph, &mut tail, &mut edges, &mut count))?;
            let mut node = get!(cuGraphAddNode_v2(graph, tail, edges, count, parameters))?;
            call!(cuStreamUpdateCaptureDependencies_v2(stream, &mut node, ptr::null(), 1, replace))
        })
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "each method passes on the trait's contract")]
impl GraphDriver for Cuda {
    unsafe fn begin_capture(&self, stream: RawHandle, mode: CaptureMode) -> Result<()> {
        let mode = match mode {
            CaptureMode::Global => CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_GLOBAL,
            CaptureMode::ThreadLocal => CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_THREAD_LOCAL,
            CaptureMode::Relaxed => CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED,
        };
        self.in_context(|| call!(cuStreamBeginCapture_v2(stream.pointer(), mode)))
    }

    unsafe fn capture_status(&self, stream: RawHandle) -> Result<(CaptureStatus, RawHandle, u64)> {
        use sys::CUstreamCaptureStatus as Status;
        let (mut status, mut id, mut graph) = (Status::CU_STREAM_CAPTURE_STATUS_NONE, 0, ptr::null_mut());
        self.in_context(|| {
            let (nodes, edges, count) = (ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
            call!(cuStreamGetCaptureInfo_v3(stream.pointer(), &mut status, &mut id, &mut graph, nodes, edges, count))
        })?;
        Ok((CaptureStatus::of_driver_status(status as u32), RawHandle::new(graph), id))
    }

    unsafe fn attach(&self, graph: RawHandle, release: Callback, data: *mut c_void) -> Result<()> {
        let unsynchronized = sys::CUuserObject_flags::CU_USER_OBJECT_NO_DESTRUCTOR_SYNC as u32;
        let moved = sys::CUuserObjectRetain_flags::CU_GRAPH_USER_OBJECT_MOVE as u32;
        self.outside_capture(|| {
            let object = get!(cuUserObjectCreate(data, Some(release), 1, unsynchronized))?;
            call!(cuGraphRetainUserObject(graph.pointer(), object, 1, moved))
        })
    }

    unsafe fn add_child(&self, stream: RawHandle, child: RawHandle) -> Result<()> {
        let mut node: sys::CUgraphNodeParams = mem::zeroed();
        node.type_ = sys::CUgraphNodeType::CU_GRAPH_NODE_TYPE_GRAPH;
        node.__bindgen_anon_1.graph.graph = child.pointer();
        self.add_node(stream, &mut node)
    }

    unsafe fn create_condition(&self, stream: RawHandle) -> Result<u64> {
        let (_, graph, _) = self.capture_status(stream)?;
        self.outside_capture(|| get!(cuGraphConditionalHandleCreate(graph.pointer(), self.context.pointer(), 0, 0)))
    }

    unsafe fn begin_conditional(
        &self,
        stream: RawHandle,
        kind: ConditionalNode,
        condition: u64,
        body: RawHandle,
    ) -> Result<()> {
        let mut node: sys::CUgraphNodeParams = mem::zeroed();
        node.type_ = sys::CUgraphNodeType::CU_GRAPH_NODE_TYPE_CONDITIONAL;
        let conditional = &mut node.__bindgen_anon_1.conditional;
        conditional.type_ = match kind {
            ConditionalNode::If => sys::CUgraphConditionalNodeType::CU_GRAPH_COND_TYPE_IF,
            ConditionalNode::While => sys::CUgraphConditionalNodeType::CU_GRAPH_COND_TYPE_WHILE,
        };
        conditional.handle = condition;
        conditional.size = 1;
        conditional.ctx = self.context.pointer();
        self.add_node(stream, &mut node)?;
        let (graph, relaxed) =
            (*node.__bindgen_anon_1.conditional.phGraph_out, CUstreamCaptureMode::CU_STREAM_CAPTURE_MODE_RELAXED);
        self.in_context(|| {
            call!(cuStreamBeginCaptureToGraph(body.pointer(), graph, ptr::null(), ptr::null(), 0, relaxed))
        })
    }

    unsafe fn end_capture(&self, stream: RawHandle) -> Result<RawHandle> {
        let mut graph = ptr::null_mut();
        self.in_context(|| call!(cuStreamEndCapture(stream.pointer(), &mut graph)))?;
        Ok(RawHandle::new(graph))
    }

    unsafe fn count_nodes(&self, graph: RawHandle) -> Result<usize> {
        let mut count = 0;
        self.in_context(|| call!(cuGraphGetNodes(graph.pointer(), ptr::null_mut(), &mut count)))?;
        Ok(count)
    }

    unsafe fn destroy_graph(&self, graph: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuGraphDestroy(graph.pointer())))
    }

    unsafe fn instantiate(&self, graph: RawHandle) -> Result<RawHandle> {
        self.outside_capture(|| get!(cuGraphInstantiateWithFlags(graph.pointer(), 0))).map(RawHandle::new)
    }

    unsafe fn replay(&self, executable: RawHandle, stream: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuGraphLaunch(executable.pointer(), stream.pointer())))
    }

    unsafe fn destroy_executable(&self, executable: RawHandle) -> Result<()> {
        self.outside_capture(|| call!(cuGraphExecDestroy(executable.pointer())))
    }
}
