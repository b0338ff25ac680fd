//! Loops that are added straight to a batch, for solvers whose kernels skip themselves.

use std::sync::Arc;

use crate::backend::{Backend, Command, Control, ControlKind, Form};
use crate::control::{BodyRules, Flag, ends_up_in_a_graph, has_device_loops};
use crate::ensure;
use crate::error::Result;
use crate::kernel::batch::Batch;
use crate::memory::{Access, Role, View};
use crate::order::{Body, Scope, Surroundings};
use crate::stream::Stream;

/// Keeps a loop's graph from one call to the next.
#[derive(Default)]
pub struct LoopCache(Option<Flag>);

/// A `u64` that a batch lists, for its loops.
#[derive(Clone, Copy)]
pub struct ListedFlag(usize);

impl Batch<'_> {
    /// Lists a flag, which then borrows nothing, so that a loop's body can write it.
    pub fn flag(&mut self, flag: View<'_, u64>) -> Result<ListedFlag> {
        ensure!(flag.len() == 1, InvalidArgument, "a loop's flag has 1 element, not {}", flag.len());
        Ok(ListedFlag(self.bind(flag)?.address))
    }

    /// Adds a loop that runs the commands that `body` adds while `flag` is not zero. Where it is unrolled, it makes at
    /// most `passes`. An outermost loop has a `cache`, and one inside it has none.
    ///
    /// # Safety
    /// The flag is this batch's, and `body` only adds to the batch.
    pub unsafe fn repeat(
        &mut self,
        ListedFlag(flag): ListedFlag,
        passes: usize,
        cache: Option<&mut LoopCache>,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (device, first) = (self.device(), self.commands.len());
        let added = body(self);
        let if_set = self.commands.drain(first..).collect();
        added?;
        let surroundings = self.stream.surroundings(self.call)?;
        let is_outermost = cache.is_some() && !surroundings.is_captured && !surroundings.is_in_control;
        let kind =
            ControlKind::Loop { at_most: if is_outermost || has_device_loops(device) { usize::MAX } else { passes } };
        let mut fresh = LoopCache(None);
        let owner = match &mut cache.unwrap_or(&mut fresh).0 {
            Some(owner) => owner,
            vacant => vacant.insert(Scope::exempt(|| Flag::new(device))?),
        };
        let mut accesses = Vec::new();
        let (_, cells) = owner.list(surroundings.foreign_branch, 0, &mut accesses)?;
        let mut control =
            Control { kind, form: Form::OnCpu, flag, cells, if_set, if_clear: Vec::new(), schedule: None };
        if let Backend::Gpu(gpu) = device.backend() {
            control.form = gpu.control_form(kind, device.tracker())?;
            if !has_device_loops(device) {
                gpu.gate(&mut control.if_set, cells, device.tracker())?;
            }
            control.schedule = is_outermost.then(|| gpu.schedule(&control, device.tracker())).transpose()?;
        }
        self.is_fed = control.is_fed() && !surroundings.is_in_body;
        let control = Arc::new(control);
        self.accesses.list.extend(accesses);
        self.accesses.list.push(Access::keeping(device, control.clone(), Role::Input));
        self.commands.push(Command::Control(control));
        Ok(())
    }

    /// Whether an outermost loop would be recorded as all of its passes.
    pub fn unrolls_loops(&self) -> Result<bool> {
        Ok(!has_device_loops(self.device()) && ends_up_in_a_graph(self.stream)?)
    }

    /// Adds what `record` enqueues on the stream that it is given. Only a loop's body can take it. `what` says whose
    /// work it is, in errors. Returns whether there was any.
    pub fn include(&mut self, what: &str, record: impl FnOnce(&Stream) -> Result<()>) -> Result<bool> {
        let surroundings = Surroundings { is_in_control: true, ..self.stream.surroundings(self.call)? };
        let rules = BodyRules { name: what.into(), surroundings, closed_streams: Vec::new(), may_mingle: true };
        let mut record = Some(record);
        let mut once = |stream: &Stream| record.take().map_or(Ok(()), |record| record(stream));
        let body = Body::record(self.device(), self.call, rules, &mut once)?;
        let has_any = !body.commands.is_empty();
        self.commands.extend(body.commands);
        self.accesses.list.extend(body.accesses);
        Ok(has_any)
    }
}
