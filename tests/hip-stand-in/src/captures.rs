//! The calls in which HIP's captures depart from CUDA's.
//!
//! - A write of a value, or a fill, on a capturing stream runs at once and is not recorded.
//! - An event cannot be used from outside while the stream of its last recording is capturing.
//! - Forked streams must not wait for each other. HIP crashes only on a cycle; this refuses any.
//! - A stream stays unusable after a failed capture.

use std::collections::{HashMap, HashSet};
use std::ptr::null_mut;
use std::sync::{LazyLock, Mutex, MutexGuard};

use cudarc::driver::sys::*;

use crate::{Status, export};

const INVALIDATED: Status = 901;
const ISOLATION: Status = 905;
const CAPTURED_EVENT: Status = 907;

/// Streams and events go by their addresses.
#[derive(Default)]
struct State {
    /// Each event's stream, and whether that was capturing.
    recordings: HashMap<usize, (usize, bool)>,
    origins: HashSet<usize>,
    unusable: HashSet<usize>,
}

fn state() -> MutexGuard<'static, State> {
    static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);
    STATE.lock().unwrap()
}

/// # Safety
/// The stream is live. HIP too reads an event's stream without knowing that.
unsafe fn is_capturing(stream: CUstream) -> bool {
    let mut status = CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE;
    unsafe { cuStreamIsCapturing(stream, &mut status) };
    status != CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_NONE
}

/// Whether the event is from before a capture that its stream is now in.
unsafe fn is_overtaken(event: CUevent) -> bool {
    let recording = state().recordings.get(&event.addr()).copied();
    recording.is_some_and(|(stream, was_captured)| !was_captured && unsafe { is_capturing(stream as CUstream) })
}

/// The stream on which a command that cannot be captured runs.
unsafe fn uncaptured(stream: CUstream) -> CUstream {
    if unsafe { is_capturing(stream) } { null_mut() } else { stream }
}

export! {
    fn hipStreamWriteValue32(stream: CUstream, at: u64, value: u32, flags: u32) {
        cuStreamWriteValue32_v2(uncaptured(stream), at, value, flags)
    }

    fn hipStreamWriteValue64(stream: CUstream, at: u64, value: u64, flags: u32) {
        cuStreamWriteValue64_v2(uncaptured(stream), at, value, flags)
    }

    fn hipMemsetD8Async(start: u64, value: u8, bytes: usize, stream: CUstream) {
        cuMemsetD8Async(start, value, bytes, uncaptured(stream))
    }

    fn hipEventRecord(event: CUevent, stream: CUstream) {
        let recording = (stream.addr(), is_capturing(stream));
        let mut state = state();
        if state.unusable.contains(&stream.addr()) {
            return INVALIDATED;
        }
        state.recordings.insert(event.addr(), recording);
        drop(state);
        cuEventRecord(event, stream)
    }

    fn hipEventQuery(event: CUevent) { if is_overtaken(event) { CAPTURED_EVENT } else { cuEventQuery(event) as Status } }
    fn hipEventSynchronize(event: CUevent) { if is_overtaken(event) { CAPTURED_EVENT } else { cuEventSynchronize(event) as Status } }

    fn hipStreamWaitEvent(stream: CUstream, event: CUevent, flags: u32) {
        let state = state();
        let is_between_forks = state.recordings.get(&event.addr()).is_some_and(|&(source, was_captured)| {
            was_captured && !state.origins.contains(&source) && !state.origins.contains(&stream.addr())
        });
        drop(state);
        if is_between_forks || is_overtaken(event) { ISOLATION } else { cuStreamWaitEvent(stream, event, flags) as Status }
    }

    fn hipStreamBeginCapture(stream: CUstream, mode: CUstreamCaptureMode) {
        state().origins.insert(stream.addr());
        cuStreamBeginCapture_v2(stream, mode)
    }

    fn hipStreamEndCapture(stream: CUstream, graph: *mut CUgraph) {
        let status = cuStreamEndCapture(stream, graph);
        let mut state = state();
        state.origins.remove(&stream.addr());
        state.unusable.extend(status.result().is_err().then_some(stream.addr()));
        status
    }

    fn hipStreamGetCaptureInfo_v2(
        stream: CUstream, status: *mut CUstreamCaptureStatus, id: *mut u64, graph: *mut CUgraph,
        nodes: *mut *const CUgraphNode, count: *mut usize
    ) {
        if state().unusable.contains(&stream.addr()) {
            *status = CUstreamCaptureStatus::CU_STREAM_CAPTURE_STATUS_INVALIDATED;
            return 0;
        }
        cuStreamGetCaptureInfo_v3(stream, status, id, graph, nodes, null_mut(), count)
    }

    fn hipStreamUpdateCaptureDependencies(stream: CUstream, nodes: *mut CUgraphNode, count: usize, flags: u32) {
        cuStreamUpdateCaptureDependencies_v2(stream, nodes, null_mut(), count, flags)
    }

    fn hipStreamDestroy(stream: CUstream) {
        state().unusable.remove(&stream.addr());
        cuStreamDestroy_v2(stream)
    }
}
