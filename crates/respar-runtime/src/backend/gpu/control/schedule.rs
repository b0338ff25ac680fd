//! Runs a control outside a capture: as one graph if it can, and else with the host reading the flags.
//!
//! Every process must run a collective equally often, so nothing about a control that has one depends on its size.
//! Collectives stay out of these graphs, which one process may have kept while another makes its own anew.

use std::sync::Arc;

use super::set_gates;
use crate::backend::gpu::graph::GpuExecutable;
use crate::backend::gpu::{Gpu, GpuQueue};
use crate::backend::{CaptureMode, Command, Control, ControlForm, ControlKind, Executable, StallLock, own};
use crate::error::Result;

/// A control that unrolls to no more than this is one graph. The skipped nodes of a larger one would cost more than
/// the host's trips.
const MOST_NODES_IN_A_GRAPH: usize = 512;
/// A gated pass does no harm, so the host sends several short ones between two looks at the flag.
const MOST_NODES_IN_A_BURST: usize = 128;
const MOST_PASSES_IN_A_BURST: usize = 8;

pub(crate) enum Schedule {
    Graph(Arc<dyn Executable>),
    Collective(Box<Command>),
    Loop { flag: usize, at_most: usize, burst: usize, pass: Vec<Schedule> },
    Choice { flag: usize, if_set: Vec<Schedule>, if_clear: Vec<Schedule> },
}

impl Schedule {
    pub fn needs_host(&self) -> bool {
        !matches!(self, Self::Graph(_))
    }
}

fn is_one_graph(control: &Control) -> bool {
    let is_small = || !control.has_collective() && control.node_count() <= MOST_NODES_IN_A_GRAPH;
    matches!(control.form, ControlForm::Conditional(_)) || is_small()
}

/// Only a pass that is gated throughout can be sent before its flag is read.
fn burst(control: &Control, pass: &[Schedule]) -> usize {
    match pass {
        _ if pass.iter().any(|part| matches!(part, Schedule::Loop { .. } | Schedule::Choice { .. })) => 1,
        [_] => (MOST_NODES_IN_A_BURST / control.unrolled_pass_nodes()).clamp(1, MOST_PASSES_IN_A_BURST),
        _ => MOST_PASSES_IN_A_BURST,
    }
}

impl Gpu {
    pub fn schedule(&'static self, control: &Control, stalls: &dyn StallLock) -> Result<Schedule> {
        self.top_up_streams(stalls)?;
        let _no_stalls = stalls.exclude_stalls("make a loop's graph")?;
        self.schedule_control(control)
    }

    /// The host follows this only if the bodies around the control run, so it needs no outer gate.
    fn schedule_control(&'static self, control: &Control) -> Result<Schedule> {
        let (ControlForm::Unrolled(kernel), false) = (control.form, is_one_graph(control)) else {
            // SAFETY: nothing runs now, and the graph is launched only as the control's command.
            return self.graph_of(|queue| unsafe { queue.record_control(control, None) });
        };
        let (flag, [gate_if_set, gate_if_clear]) = (control.flag, control.gates());
        let set_gates = set_gates(kernel, control, None);
        let if_set = self.schedule_body(&set_gates, &control.if_set, gate_if_set)?;
        Ok(match control.kind {
            ControlKind::Loop { at_most } => {
                Schedule::Loop { flag, at_most, burst: burst(control, &if_set), pass: if_set }
            }
            ControlKind::Choice => {
                let if_clear = self.schedule_body(&set_gates, &control.if_clear, gate_if_clear)?;
                Schedule::Choice { flag, if_set, if_clear }
            }
        })
    }

    /// A graph for each run of commands between those that need the host. The first begins by setting the gates.
    fn schedule_body(&'static self, set_gates: &Command, body: &[Command], gate: usize) -> Result<Vec<Schedule>> {
        // SAFETY: nothing runs now, and the graph is launched only as part of the control's command.
        let graph_of = |run: &[Command]| self.graph_of(|queue| unsafe { queue.record_body(run, Some(gate)) });
        let (mut parts, mut run) = (Vec::new(), vec![set_gates.clone()]);
        let has_collective = body.iter().any(Command::has_collective);
        for command in body {
            let apart = match command {
                Command::Fork(_) | Command::Join => Schedule::Collective(Box::new(command.clone())),
                Command::Control(inner) if inner.has_collective() || !(has_collective || is_one_graph(inner)) => {
                    self.schedule_control(inner)?
                }
                _ => {
                    run.push(command.clone());
                    continue;
                }
            };
            if !run.is_empty() {
                parts.push(graph_of(&run)?);
                run.clear();
            }
            parts.push(apart);
        }
        if !run.is_empty() {
            parts.push(graph_of(&run)?);
        }
        Ok(parts)
    }

    fn graph_of(&'static self, record: impl FnOnce(&GpuQueue) -> Result<()>) -> Result<Schedule> {
        let queue = GpuQueue::new(self, None)?;
        queue.begin_capture(CaptureMode::Relaxed)?;
        record(&queue).and(queue.end_capture())?.instantiate().map(Schedule::Graph)
    }
}

impl GpuQueue {
    /// Blocks if the schedule [needs the host](Schedule::needs_host), so only the feeder follows such a one.
    ///
    /// # Safety
    /// As for [`issue`](Self::issue), for the control that has this schedule.
    pub(super) unsafe fn follow(&self, schedule: &Schedule) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            let follow_all = |parts: &[Schedule]| parts.iter().try_for_each(|part| self.follow(part));
            match *schedule {
                Schedule::Graph(ref graph) => {
                    self.gpu.driver.replay(own::<GpuExecutable>(&**graph).executable, self.stream())
                }
                Schedule::Collective(ref command) => self.issue(command),
                Schedule::Loop { flag, at_most, burst, ref pass } => {
                    let mut left = at_most;
                    while left > 0 && self.is_set(flag)? {
                        let passes = burst.min(left);
                        (0..passes).try_for_each(|_| follow_all(pass))?;
                        left -= passes;
                    }
                    Ok(())
                }
                Schedule::Choice { flag, ref if_set, ref if_clear } => {
                    follow_all(if self.is_set(flag)? { if_set } else { if_clear })
                }
            }
        }
    }

    /// Waits for the queue's work, and reads a flag.
    ///
    /// # Safety
    /// The flag is alive, and no other queue writes it.
    unsafe fn is_set(&self, flag: usize) -> Result<bool> {
        let mut bytes = [0; size_of::<u64>()];
        self.drain()?;
        // SAFETY: the caller's promise, and this queue is idle.
        unsafe { self.gpu.read(flag, &mut bytes) }?;
        Ok(u64::from_ne_bytes(bytes) != 0)
    }
}
