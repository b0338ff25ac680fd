//! What a CPU queue runs, graphs included.

use std::sync::{Arc, OnceLock};
use std::{ptr, time::Duration, time::Instant};

use smallvec::SmallVec;

use super::Cpu;
use super::queue::{CpuFence, CpuQueue};
use crate::backend::{
    Command, ControlKind, CpuKernel, Executable, Footprint, GraphNode, HostFunction, Slot, Ticket, Until, own,
};
use crate::error::Result;

/// Only a write through a raw pointer has to be looked for.
const POLL: Duration = Duration::from_millis(10);

/// A [`Command`] that the CPU can run, or a part of a fence.
#[derive(Clone)]
pub(super) enum Task {
    Kernel {
        name: &'static str,
        kernel: CpuKernel,
    },
    Copy {
        from: usize,
        to: usize,
        bytes: usize,
    },
    Host(usize),
    WriteValue(Slot, u64),
    WaitValue(Slot, Until<u64>),
    Replay(Arc<dyn Executable>),
    Control {
        kind: ControlKind,
        flag: usize,
        if_set: Vec<Task>,
        if_clear: Vec<Task>,
    },
    /// Ends a batch.
    Settle(Footprint),
    Wait(CpuFence),
    Time(Arc<OnceLock<Instant>>),
}

impl From<&Command> for Task {
    fn from(command: &Command) -> Self {
        match *command {
            Command::Cpu { name, ref kernel } => Self::Kernel { name, kernel: kernel.clone() },
            Command::Copy { from, to, bytes } => Self::Copy { from, to, bytes },
            Command::Host(function) => Self::Host(function),
            Command::WriteValue(slot, value) => Self::WriteValue(slot, value),
            Command::WaitValue(slot, until) => Self::WaitValue(slot, until),
            Command::Replay(ref graph) => Self::Replay(graph.clone()),
            Command::Control(ref control) => Self::Control {
                kind: control.kind,
                flag: control.flag,
                if_set: control.if_set.iter().map(Self::from).collect(),
                if_clear: control.if_clear.iter().map(Self::from).collect(),
            },
            Command::Gpu(_) | Command::Child(_) => unreachable!("only a GPU makes these"),
        }
    }
}

impl Task {
    /// Returns false if a kernel panicked, which ends the loops around it.
    ///
    /// # Safety
    /// As promised to `Queue::enqueue`.
    pub unsafe fn run(&self, cpu: &'static Cpu, ticket: Option<Ticket>) -> bool {
        // SAFETY: the caller's promise; a batch refuses a copy that overlaps itself.
        unsafe {
            match *self {
                Self::Kernel { name, ref kernel } => {
                    return cpu.faults.catch(name, ticket, true, || kernel(&cpu.workers));
                }
                Self::Control { kind, flag, ref if_set, ref if_clear } => {
                    let is_set = || ptr::with_exposed_provenance::<u64>(flag).read() != 0;
                    let run_all = |body: &[Self]| body.iter().all(|task| task.run(cpu, ticket));
                    return match kind {
                        ControlKind::Loop { at_most } => (0..at_most).take_while(|_| is_set()).all(|_| run_all(if_set)),
                        ControlKind::Choice => run_all(if is_set() { if_set } else { if_clear }),
                    };
                }
                Self::Copy { from, to, bytes } => ptr::with_exposed_provenance::<u8>(from)
                    .copy_to_nonoverlapping(ptr::with_exposed_provenance_mut(to), bytes),
                Self::Host(function) => HostFunction::call(function),
                Self::WriteValue(slot, value) => cpu.values.write(slot, value),
                Self::WaitValue(slot, until) => cpu.values.wait(slot, until, POLL),
                Self::Replay(ref graph) => own::<CpuGraph>(&**graph).replay(cpu, ticket),
                Self::Settle(ref footprint) => cpu.faults.settle(ticket, footprint),
                Self::Wait(ref fence) => fence.block(),
                Self::Time(ref time) => _ = time.set(Instant::now()),
            }
        }
        true
    }
}

enum CpuGraph {
    Chain(Vec<Task>),
    /// Each node's branch, the nodes that it follows, and its tasks.
    Branched(Vec<(usize, SmallVec<[usize; 2]>, Vec<Task>)>),
}

impl Executable for CpuGraph {}

impl Cpu {
    pub fn instantiate(&self, nodes: &[GraphNode]) -> Arc<dyn Executable> {
        let tasks = |node: &GraphNode| node.commands.iter().map(Task::from).collect::<Vec<_>>();
        let is_chain = nodes.iter().skip(1).enumerate().all(|(previous, node)| node.after.contains(&previous));
        Arc::new(match is_chain {
            true => CpuGraph::Chain(nodes.iter().flat_map(tasks).collect()),
            false => {
                CpuGraph::Branched(nodes.iter().map(|node| (node.branch, node.after.into(), tasks(node))).collect())
            }
        })
    }
}

impl CpuGraph {
    /// # Safety
    /// As promised to `Queue::enqueue`.
    unsafe fn replay(&self, cpu: &'static Cpu, ticket: Option<Ticket>) {
        let nodes = match self {
            // SAFETY: the caller's promise.
            Self::Chain(tasks) => return tasks.iter().for_each(|task| _ = unsafe { task.run(cpu, ticket) }),
            Self::Branched(nodes) => nodes,
        };
        let (mut queues, mut fences) = (Vec::new(), Vec::<CpuFence>::new());
        let enqueued: Result<()> = nodes.iter().try_for_each(|(branch, after, tasks)| {
            queues.resize_with(queues.len().max(branch + 1), || CpuQueue::new(cpu));
            let waits = after.iter().map(|&earlier| Task::Wait(fences[earlier].clone()));
            queues[*branch].push(waits.chain(tasks.iter().cloned()), ticket)?;
            fences.push(queues[*branch].fence());
            Ok(())
        });
        queues.iter().for_each(|queue| queue.fence().block());
        enqueued.unwrap_or_else(|error| cpu.faults.report(ticket, error));
    }
}
