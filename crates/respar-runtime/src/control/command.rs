//! Makes one command of recorded bodies, in the form that its device needs.

use std::mem;
use std::sync::Arc;

use super::flag::MOST_LEVELS;
use super::{Site, Skipping, has_device_loops, sequence};
use crate::backend::gpu::Gpu;
use crate::backend::{Backend, Command, Control, ControlForm, ControlKind, MOST_UNROLLED_NODES};
use crate::ensure;
use crate::error::Result;
use crate::order::{Body, Cluster, Surroundings};

/// How many levels of controls the commands have.
fn levels<'a>(commands: impl Iterator<Item = &'a Command>) -> usize {
    let of_one = |command: &Command| match command {
        Command::Control(control) => 1 + levels(control.commands()),
        _ => 0,
    };
    commands.map(of_one).max().unwrap_or(0)
}

fn clusters(kind: ControlKind, if_set: Cluster, if_clear: Cluster) -> Vec<Cluster> {
    let title = match kind {
        ControlKind::Loop { at_most: usize::MAX } => "while the flag is set".into(),
        ControlKind::Loop { at_most } => format!("while the flag is set, at most {at_most} times"),
        ControlKind::Choice => "if the flag is set".into(),
    };
    vec![Cluster { title, ..if_set }, Cluster { title: "if the flag is clear".into(), ..if_clear }]
}

impl Site<'_> {
    /// `surroundings` are those of the site's stream.
    pub(super) fn submit(
        &self,
        surroundings: Surroundings,
        kind: ControlKind,
        mut if_set: Body,
        mut if_clear: Body,
    ) -> Result<()> {
        let (name, device) = (self.call.name, self.stream.device());
        let mut whole =
            Body { has_foreign_work: if_set.has_foreign_work || if_clear.has_foreign_work, ..Body::default() };
        let has_collective = if_set.commands.iter().chain(&if_clear.commands).any(Command::has_collective);
        let can_skip = has_device_loops(device) && !has_collective;
        ensure!(
            !whole.has_foreign_work || can_skip || matches!(self.skipping, Skipping::ExceptForeignWork),
            Unsupported,
            "{}: the body holds another library's work, which {device} cannot skip, since its graphs have no \
             conditional nodes{}",
            self.call,
            if has_collective { " that can hold an exchange between ranks" } else { "" }
        );
        let height = levels(if_set.commands.iter().chain(&if_clear.commands));
        ensure!(height < MOST_LEVELS, Unsupported, "{name}: loops and conditions nest at most {MOST_LEVELS} deep");
        if kind.most_passes() == 0 || (if_set.commands.is_empty() && if_clear.commands.is_empty()) {
            return Ok(());
        }

        whole.accesses = mem::take(&mut if_set.accesses);
        whole.accesses.append(&mut if_clear.accesses);
        let (flag, cells) = self.flag.list(surroundings.foreign_branch, height, &mut whole.accesses)?;
        let control = Control {
            kind,
            form: ControlForm::OnCpu,
            flag,
            cells,
            if_set: if_set.commands,
            if_clear: if_clear.commands,
            schedule: None,
        };
        let control = match device.backend() {
            Backend::Cpu(_) => Arc::new(control),
            Backend::Gpu(gpu) if surroundings.is_captured || surroundings.is_in_control => {
                Arc::new(self.adapt(control, gpu, surroundings)?)
            }
            Backend::Gpu(gpu) => {
                self.flag.with_graphs(self.adapt(control, gpu, surroundings)?, &mut whole.accesses, |control| {
                    control.schedule = Some(gpu.schedule(control, device.tracker())?);
                    Ok(())
                })?
            }
        };
        whole.commands.push(Command::Control(control));
        let bodies =
            if surroundings.is_captured { clusters(kind, if_set.cluster, if_clear.cluster) } else { Vec::new() };
        sequence::submit(self.stream, self.call, surroundings, whole, &bodies)
    }

    /// Gives a control the form that a GPU needs, or says why it can have none.
    fn adapt(&self, mut control: Control, gpu: &Gpu, surroundings: Surroundings) -> Result<Control> {
        let (call, device) = (self.call, self.stream.device());
        control.form = gpu.control_form(&control, device.tracker())?;
        if let ControlForm::Conditional(_) = control.form {
            let is_cooperative =
                |command: &Command| matches!(command, Command::Gpu(launch) if launch.grid.is_cooperative);
            ensure!(
                gpu.description.has_cooperative_bodies || !control.commands().any(is_cooperative),
                Unsupported,
                "{call}: under MPS, a body cannot hold a cooperative launch"
            );
            return Ok(control);
        }
        ensure!(
            !surroundings.is_captured || control.node_count() <= MOST_UNROLLED_NODES,
            Unsupported,
            "{call}: a graph on {device} has no loops, so every pass is recorded, and {} passes of {} nodes exceed the \
             limit of {MOST_UNROLLED_NODES} nodes",
            control.kind.most_passes(),
            control.unrolled_pass_nodes()
        );
        let [gate_if_set, gate_if_clear] = control.gates();
        gpu.gate(&mut control.if_set, gate_if_set, device.tracker())?;
        gpu.gate(&mut control.if_clear, gate_if_clear, device.tracker())?;
        Ok(control)
    }
}
