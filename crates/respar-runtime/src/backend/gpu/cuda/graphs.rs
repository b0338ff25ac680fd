//! CUDA's captures and graphs.

use std::{ffi::c_void, mem, ptr};

use super::Cuda;
use super::abi::*;
use super::library::{call, status};
use crate::backend::gpu::driver::{Callback, ConditionalNode, GraphDriver, RawHandle, get};
use crate::backend::{CaptureMode, CaptureStatus};
use crate::error::Result;

impl Cuda {
    /// Adds a node at the tail of a stream's capture.
    ///
    /// # Safety
    /// The stream is live, and the parameters are valid for their type.
    unsafe fn add_node(&self, stream: RawHandle, parameters: *mut CUgraphNodeParams) -> Result<()> {
        let (mut status, mut graph) = (0, ptr::null_mut());
        let (stream, id, mut tail, mut edges, mut count) =
            (stream.pointer(), ptr::null_mut(), ptr::null(), ptr::null(), 0);
        let replace = CU_STREAM_SET_CAPTURE_DEPENDENCIES;
        // SAFETY: the caller's promise. The driver's lists last until the next call on the stream.
        self.context.outside_capture(|| unsafe {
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
            CaptureMode::Global => CU_STREAM_CAPTURE_MODE_GLOBAL,
            CaptureMode::ThreadLocal => CU_STREAM_CAPTURE_MODE_THREAD_LOCAL,
            CaptureMode::Relaxed => CU_STREAM_CAPTURE_MODE_RELAXED,
        };
        self.context.enter(|| call!(cuStreamBeginCapture_v2(stream.pointer(), mode)))
    }

    unsafe fn capture_status(&self, stream: RawHandle) -> Result<(CaptureStatus, RawHandle, u64)> {
        let (mut status, mut id, mut graph) = (0, 0, ptr::null_mut());
        self.context.enter(|| {
            let (nodes, edges, count) = (ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
            call!(cuStreamGetCaptureInfo_v3(stream.pointer(), &mut status, &mut id, &mut graph, nodes, edges, count))
        })?;
        Ok((CaptureStatus::of_driver_status(status), RawHandle::new(graph), id))
    }

    unsafe fn attach(&self, graph: RawHandle, release: Callback, data: *mut c_void) -> Result<()> {
        self.context.outside_capture(|| {
            let object = get!(cuUserObjectCreate(data, release, 1, CU_USER_OBJECT_NO_DESTRUCTOR_SYNC))?;
            call!(cuGraphRetainUserObject(graph.pointer(), object, 1, CU_GRAPH_USER_OBJECT_MOVE))
        })
    }

    unsafe fn add_child(&self, stream: RawHandle, child: RawHandle) -> Result<()> {
        let mut node: CUgraphNodeParams = mem::zeroed();
        node.r#type = CU_GRAPH_NODE_TYPE_GRAPH;
        node.contents.graph = child.pointer();
        self.add_node(stream, &mut node)
    }

    unsafe fn create_condition(&self, stream: RawHandle) -> Result<u64> {
        let (_, graph, _) = self.capture_status(stream)?;
        self.context.outside_capture(|| get!(cuGraphConditionalHandleCreate(graph.pointer(), self.context.raw(), 0, 0)))
    }

    unsafe fn begin_conditional(
        &self,
        stream: RawHandle,
        kind: ConditionalNode,
        condition: u64,
        body: RawHandle,
    ) -> Result<()> {
        let mut node: CUgraphNodeParams = mem::zeroed();
        node.r#type = CU_GRAPH_NODE_TYPE_CONDITIONAL;
        let conditional = &mut node.contents.conditional;
        conditional.r#type = match kind {
            ConditionalNode::If => CU_GRAPH_COND_TYPE_IF,
            ConditionalNode::While => CU_GRAPH_COND_TYPE_WHILE,
        };
        conditional.handle = condition;
        conditional.size = 1;
        conditional.ctx = self.context.raw();
        self.add_node(stream, &mut node)?;
        let (graph, relaxed) = (*node.contents.conditional.phGraph_out, CU_STREAM_CAPTURE_MODE_RELAXED);
        self.context
            .enter(|| call!(cuStreamBeginCaptureToGraph(body.pointer(), graph, ptr::null(), ptr::null(), 0, relaxed)))
    }

    unsafe fn end_capture(&self, stream: RawHandle) -> Result<RawHandle> {
        let mut graph = ptr::null_mut();
        self.context.enter(|| call!(cuStreamEndCapture(stream.pointer(), &mut graph)))?;
        Ok(RawHandle::new(graph))
    }

    unsafe fn count_nodes(&self, graph: RawHandle) -> Result<usize> {
        let mut count = 0;
        self.context.enter(|| call!(cuGraphGetNodes(graph.pointer(), ptr::null_mut(), &mut count)))?;
        Ok(count)
    }

    unsafe fn destroy_graph(&self, graph: RawHandle) -> Result<()> {
        self.context.outside_capture(|| call!(cuGraphDestroy(graph.pointer())))
    }

    unsafe fn instantiate(&self, graph: RawHandle) -> Result<RawHandle> {
        self.context.outside_capture(|| get!(cuGraphInstantiateWithFlags(graph.pointer(), 0))).map(RawHandle::new)
    }

    unsafe fn replay(&self, executable: RawHandle, stream: RawHandle) -> Result<()> {
        self.context.outside_capture(|| call!(cuGraphLaunch(executable.pointer(), stream.pointer())))
    }

    unsafe fn destroy_executable(&self, executable: RawHandle) -> Result<()> {
        self.context.outside_capture(|| call!(cuGraphExecDestroy(executable.pointer())))
    }
}
