//! Loops and conditions that the device decides. The runtime has the mechanism; here a closure gets the handle.

use respar_runtime::control::{self, Site, Skipping};
use respar_runtime::{Call, Claim, DeviceKind, Flag, Result, Stream};

use super::Handle;

/// A body, whatever its closure's type, so that the rest is compiled once.
type Body<'a> = &'a mut dyn FnMut(&mut Handle) -> Result<()>;

/// Lets a closure that can be called once be passed as a [`Body`], which is called once.
fn once(body: impl FnOnce(&mut Handle) -> Result<()>) -> impl FnMut(&mut Handle) -> Result<()> {
    let mut body = Some(body);
    move |handle| body.take().map_or(Ok(()), |body| body(handle))
}

/// Whether a skipped body must change nothing at all.
#[derive(Clone, Copy)]
enum Promise {
    Exact,
    ExceptForeignWork,
}

impl Handle {
    /// Enqueues a loop: while `flag` is set, and `at_most` times, the device runs what `body` enqueues. It tests the
    /// flag before each pass.
    ///
    /// `body` is called once, to record its work, and follows the rules of a capture. It may enqueue any operation,
    /// your own kernels, and other loops and conditions, but no host function, stream value or graph. On an error or
    /// a panic nothing is enqueued.
    ///
    /// HIP's graphs have no loops, so there a captured loop holds all of its `at_most` passes, up to 2²⁰ nodes.
    #[track_caller]
    pub fn repeat_while(
        &mut self,
        flag: &Flag,
        at_most: usize,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.enqueue_loop(Promise::Exact, flag, at_most, &mut once(body))
    }

    /// Enqueues a condition: if `flag` is set when the device gets there, it runs what `body` enqueues. A body that
    /// is skipped changes nothing. `body` follows the rules of [`repeat_while`](Self::repeat_while).
    #[track_caller]
    pub fn run_if(&mut self, flag: &Flag, body: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.enqueue_condition(Promise::Exact, flag, &mut once(body))
    }

    /// Enqueues two branches, of which the device runs one. `branch` is called with `true` to record the one for a
    /// flag that is set, and then with `false` for the other. Each follows the rules of
    /// [`repeat_while`](Self::repeat_while).
    ///
    /// The flag is tested once, so the first branch may clear it without making the second run.
    #[track_caller]
    pub fn run_if_else(&mut self, flag: &Flag, mut branch: impl FnMut(&mut Self, bool) -> Result<()>) -> Result<()> {
        self.enqueue_control("run_if_else", Promise::Exact, flag, &mut |handle, site| {
            site.run_if_else(&mut |stream, is_set| handle.record_on(stream, &mut |handle| branch(handle, is_set)))
        })
    }

    #[track_caller]
    fn enqueue_loop(&mut self, promise: Promise, flag: &Flag, at_most: usize, body: Body) -> Result<()> {
        self.enqueue_control("repeat_while", promise, flag, &mut |handle, site| {
            site.repeat_while(at_most, &mut |stream| handle.record_on(stream, body))
        })
    }

    #[track_caller]
    fn enqueue_condition(&mut self, promise: Promise, flag: &Flag, body: Body) -> Result<()> {
        self.enqueue_control("run_if", promise, flag, &mut |handle, site| {
            site.run_if(&mut |stream| handle.record_on(stream, body))
        })
    }

    #[track_caller]
    fn enqueue_control(
        &mut self,
        name: &'static str,
        promise: Promise,
        flag: &Flag,
        enqueue: &mut dyn FnMut(&mut Self, Site) -> Result<()>,
    ) -> Result<()> {
        let call = Call::here(name);
        self.graph_tested(name, &mut |handle| {
            let stream = handle.stream.clone();
            let enclosing: Vec<Stream>;
            let skipping = match promise {
                Promise::Exact => {
                    enclosing = handle.enclosing_streams();
                    Skipping::Exact { enclosing: &enclosing }
                }
                Promise::ExceptForeignWork => Skipping::ExceptForeignWork,
            };
            enqueue(handle, Site { stream: &stream, call, flag, skipping })
        })
    }
}

/// What an operation that is made of other operations needs, such as a solve.
impl Handle {
    /// Submits all that `record` enqueues as one operation. `record` follows the rules of a body.
    #[track_caller]
    pub(crate) fn as_one_operation(
        &mut self,
        name: &'static str,
        record: &mut dyn FnMut(&mut Self) -> Result<Vec<Claim>>,
    ) -> Result<()> {
        let call = Call::here(name);
        self.graph_tested(name, &mut |handle| {
            control::as_one_operation(&handle.stream.clone(), call, &mut |stream| handle.record_on(stream, record))
        })
    }

    /// Inside a body, adds a user's closure that may run although that body is skipped, as a solver's operator may.
    /// `name` says whose it is, in errors. Returns whether it enqueued anything, another library's work included.
    #[track_caller]
    pub(crate) fn include_opaque(
        &mut self,
        name: &'static str,
        record: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Option<Vec<Claim>>> {
        let (call, mut record) = (Call::here(name), once(record));
        control::include_opaque(&self.stream.clone(), call, &mut |stream| self.record_on(stream, &mut record))
    }

    /// As [`repeat_while`](Self::repeat_while), but where loops are unrolled, another library's work in the body is no
    /// error. It runs in the skipped passes too.
    #[track_caller]
    pub(crate) fn repeat_while_tolerant(
        &mut self,
        flag: &Flag,
        at_most: usize,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.enqueue_loop(Promise::ExceptForeignWork, flag, at_most, &mut once(body))
    }

    /// As [`run_if`](Self::run_if), with the exception that [`repeat_while_tolerant`](Self::repeat_while_tolerant) makes.
    #[track_caller]
    pub(crate) fn run_if_tolerant(&mut self, flag: &Flag, body: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.enqueue_condition(Promise::ExceptForeignWork, flag, &mut once(body))
    }

    /// If not, a captured loop is unrolled. So is a GPU's around a team's exchanges.
    pub(crate) fn has_device_loops(&self) -> Result<bool> {
        let has_exchanges = self.team.is_some() && self.device().kind() != DeviceKind::Cpu;
        Ok(control::has_device_loops(self.device()) && !(has_exchanges && self.ends_up_in_a_graph()?))
    }

    /// Whether what is enqueued now will be part of a graph: the outermost stream around it is capturing.
    pub(crate) fn ends_up_in_a_graph(&self) -> Result<bool> {
        control::ends_up_in_a_graph(&self.stream)
    }

    /// Whether a cooperative kernel can be enqueued now.
    pub(crate) fn allows_cooperative_launch(&self) -> Result<bool> {
        control::allows_cooperative_launch(&self.stream)
    }
}
