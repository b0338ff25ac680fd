//! What a CPU queue runs.

use std::sync::{Arc, OnceLock};
use std::{ptr, time::Instant};

use super::Cpu;
use super::graph::CpuGraph;
use super::queue::CpuFence;
use crate::backend::faults::Fault;
use crate::backend::{
    Command, ControlKind, CpuKernel, Executable, Extent, Footprint, HostFunction, Slot, Ticket, Until, own,
};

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
            Command::Settle(ref footprint) => Self::Settle(footprint.clone()),
            Command::Gpu(_) | Command::Child(_) | Command::Fork(_) | Command::Join => {
                unreachable!("only a GPU makes these")
            }
        }
    }
}

/// What must hold before a task is done.
pub(super) enum Condition {
    Fence(CpuFence),
    Value(Slot, Until<u64>),
}

impl Condition {
    /// # Safety
    /// Its task is not done.
    pub unsafe fn is_met(&self) -> bool {
        match *self {
            Self::Fence(ref fence) => fence.is_reached(),
            // SAFETY: the task's batch keeps the value alive.
            Self::Value(slot, until) => unsafe { slot.is_met(until) },
        }
    }
}

/// A runner's turn at a queue. It never ends inside a batch that has kernels.
pub(super) struct Turn {
    cpu: &'static Cpu,
    /// The first fault of the batch that is running.
    fault: Option<Arc<Fault>>,
}

impl Turn {
    pub fn new(cpu: &'static Cpu) -> Self {
        Self { cpu, fault: None }
    }

    /// Runs a task, or returns what it waits for.
    ///
    /// # Safety
    /// As promised to `Queue::enqueue`.
    pub unsafe fn start(&mut self, task: &Task, ticket: Option<Ticket>) -> Option<Condition> {
        match *task {
            Task::Wait(ref fence) => return Some(Condition::Fence(fence.clone())),
            Task::WaitValue(slot, until) => return Some(Condition::Value(slot, until)),
            Task::Replay(ref graph) => match own::<CpuGraph>(&**graph) {
                CpuGraph::Branched(nodes) => return Some(Condition::Fence(self.cpu.start_branches(nodes, ticket))),
                // SAFETY: the caller's promise.
                CpuGraph::Chain(tasks) => tasks.iter().for_each(|task| _ = unsafe { self.run(task, ticket) }),
            },
            // SAFETY: the caller's promise.
            _ => _ = unsafe { self.run(task, ticket) },
        }
        None
    }

    /// Returns false if a kernel panicked, which ends the loops around it.
    ///
    /// # Safety
    /// As promised to `Queue::enqueue`.
    unsafe fn run(&mut self, task: &Task, ticket: Option<Ticket>) -> bool {
        let cpu = self.cpu;
        // SAFETY: the caller's promise; a batch refuses a copy that overlaps itself.
        unsafe {
            match *task {
                Task::Kernel { name, ref kernel } => {
                    if let Some(fault) = cpu.faults.catch(name, ticket, || kernel(&cpu.workers)) {
                        self.fault.get_or_insert(fault);
                        return false;
                    }
                }
                Task::Control { kind, flag, ref if_set, ref if_clear } => {
                    return self.run_control(kind, flag, [if_set, if_clear], ticket);
                }
                Task::Copy { from, to, bytes } => ptr::with_exposed_provenance::<u8>(from)
                    .copy_to_nonoverlapping(ptr::with_exposed_provenance_mut(to), bytes),
                Task::Host(function) => cpu.runners.blocking(|| HostFunction::call(function)),
                Task::WriteValue(slot, value) => cpu.runners.write_value(slot, value),
                Task::Settle(ref footprint) => cpu.faults.settle(self.fault.take(), footprint),
                Task::Time(ref time) => _ = time.set(Instant::now()),
                Task::Wait(_) | Task::WaitValue(..) | Task::Replay(_) => unreachable!("no chain or body waits"),
            }
        }
        true
    }

    /// A spoiled flag ends it as a panic does, since nothing says how it should go on.
    ///
    /// # Safety
    /// As promised to `Queue::enqueue`.
    unsafe fn run_control(
        &mut self,
        kind: ControlKind,
        flag: usize,
        [if_set, if_clear]: [&[Task]; 2],
        ticket: Option<Ticket>,
    ) -> bool {
        let extent = Extent { allocation: flag, addresses: flag..flag + size_of::<u64>() };
        for _ in 0..kind.most_passes() {
            if let Some(cause) = self.cpu.faults.cause_in(&extent) {
                self.fault.get_or_insert(cause);
                return false;
            }
            // SAFETY: the batch lists the flag.
            let is_set = unsafe { ptr::with_exposed_provenance::<u64>(flag).read() } != 0;
            // SAFETY: the caller's promise.
            if !(if is_set { if_set } else { if_clear }).iter().all(|task| unsafe { self.run(task, ticket) }) {
                return false;
            }
            if !is_set {
                break;
            }
        }
        true
    }
}
