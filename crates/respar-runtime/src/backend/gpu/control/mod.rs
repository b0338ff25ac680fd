//! A GPU's loops and conditions: conditional nodes where its graphs have them, and gated passes where not.

mod gating;
pub(super) mod kernels;
mod schedule;

pub(super) use gating::Twins;
pub use gating::gated_source;
pub(crate) use schedule::Schedule;

use super::driver::ConditionalNode;
use super::{Gpu, GpuQueue};
use crate::backend::{
    Command, Control, ControlForm, ControlKind, Function, Grid, MOST_UNROLLED_NODES, StallLock, WordKernel,
};
use crate::error::Result;
use crate::{ensure, error};
use kernels::{SET_GATES, TEST_CHOICE, TEST_LOOP};

impl Gpu {
    /// How this device decides a control. Loads the kernel that it needs.
    pub fn control_form(&self, control: &Control, stalls: &dyn StallLock) -> Result<ControlForm> {
        match (self.description.has_conditional_nodes && !control.has_collective(), control.kind) {
            (true, ControlKind::Loop { .. }) => self.own_kernel(&TEST_LOOP, stalls).map(ControlForm::Conditional),
            (true, ControlKind::Choice) => self.own_kernel(&TEST_CHOICE, stalls).map(ControlForm::Conditional),
            (false, _) => self.own_kernel(&SET_GATES, stalls).map(ControlForm::Unrolled),
        }
    }
}

fn on_one_thread<const N: usize>(kernel: &WordKernel<N>, function: Function, words: [usize; N]) -> Command {
    Command::Gpu(kernel.launch(function, Grid::new(1, 1), words))
}

/// `outer` is the gate of the body that holds the control.
fn set_gates(kernel: Function, control: &Control, outer: Option<usize>) -> Command {
    on_one_thread(&SET_GATES, kernel, [control.flag, outer.unwrap_or(0), control.cells])
}

impl GpuQueue {
    /// Runs an outermost control or, during a capture, records it.
    ///
    /// # Safety
    /// As for [`issue`](Self::issue).
    pub(super) unsafe fn issue_control(&self, control: &Control) -> Result<()> {
        if self.foreign_capture()?.is_some() {
            // SAFETY: the caller's promise.
            return unsafe { self.record_control(control, None) };
        }
        let schedule = control.schedule.as_ref();
        let schedule = schedule.ok_or_else(|| error!(Capture, "the capture ended while a loop was added"))?;
        // SAFETY: the caller's promise.
        unsafe { self.follow(schedule) }
    }

    /// `gate` is that of the body that holds the commands, if it is unrolled.
    ///
    /// # Safety
    /// As for [`issue`](Self::issue), and the queue is capturing.
    unsafe fn record_body(&self, commands: &[Command], gate: Option<usize>) -> Result<()> {
        // SAFETY: the caller's promise.
        commands.iter().try_for_each(|command| unsafe {
            match command {
                Command::Control(inner) => self.record_control(inner, gate),
                plain => self.issue(plain),
            }
        })
    }

    /// # Safety
    /// As for [`record_body`](Self::record_body).
    unsafe fn record_control(&self, control: &Control, outer: Option<usize>) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe {
            match (control.form, control.kind) {
                (ControlForm::Conditional(test), ControlKind::Loop { at_most }) => {
                    self.record_while(control, test, at_most)
                }
                (ControlForm::Conditional(test), ControlKind::Choice) => self.record_ifs(control, test),
                (ControlForm::Unrolled(kernel), _) => self.record_unrolled(control, kernel, outer),
                (ControlForm::OnCpu, _) => unreachable!("a control takes the form of its device"),
            }
        }
    }

    /// # Safety
    /// As for [`record_body`](Self::record_body), and `kernel` is `test_loop`.
    unsafe fn record_while(&self, control: &Control, kernel: Function, at_most: usize) -> Result<()> {
        // SAFETY: the caller's promise, and the words are the kernel's parameters.
        unsafe {
            let condition = self.gpu.driver.create_condition(self.stream())?;
            let test = |is_first: bool| {
                on_one_thread(
                    &TEST_LOOP,
                    kernel,
                    [condition as usize, control.flag, control.cells, at_most, is_first.into()],
                )
            };
            self.issue(&test(true))?;
            self.record_node(ConditionalNode::While, condition, &[&control.if_set, &[test(false)]])
        }
    }

    /// One IF node with two bodies would need CUDA 12.8.
    ///
    /// # Safety
    /// As for [`record_body`](Self::record_body), and `kernel` is `test_choice`.
    unsafe fn record_ifs(&self, control: &Control, kernel: Function) -> Result<()> {
        // SAFETY: the caller's promise, and the words are the kernel's parameters.
        unsafe {
            // The driver refuses a condition that has no node.
            let condition_for = |body: &[Command]| {
                (!body.is_empty()).then(|| self.gpu.driver.create_condition(self.stream())).transpose()
            };
            let (if_set, if_clear) = (condition_for(&control.if_set)?, condition_for(&control.if_clear)?);
            let word = |condition: Option<u64>| condition.unwrap_or(0) as usize;
            let words =
                [control.flag, if_set.is_some().into(), word(if_set), if_clear.is_some().into(), word(if_clear)];
            self.issue(&on_one_thread(&TEST_CHOICE, kernel, words))?;
            for (condition, body) in [(if_set, &control.if_set), (if_clear, &control.if_clear)] {
                if let Some(condition) = condition {
                    self.record_node(ConditionalNode::If, condition, &[body])?;
                }
            }
            Ok(())
        }
    }

    /// # Safety
    /// As for [`record_body`](Self::record_body), and the condition was made for this queue's capture.
    unsafe fn record_node(&self, node: ConditionalNode, condition: u64, parts: &[&[Command]]) -> Result<()> {
        let (driver, inner) = (&self.gpu.driver, Self::new(self.gpu, None)?);
        // SAFETY: the caller's promise.
        unsafe {
            driver.begin_conditional(self.stream(), node, condition, inner.stream())?;
            let recorded = parts.iter().try_for_each(|commands| inner.record_body(commands, None));
            // The body's graph belongs to its node.
            recorded.and(driver.end_capture(inner.stream()).map(drop))
        }
    }

    /// # Safety
    /// As for [`record_body`](Self::record_body), and `kernel` is `set_gates`.
    unsafe fn record_unrolled(&self, control: &Control, kernel: Function, outer: Option<usize>) -> Result<()> {
        // A loop that was recorded for a capture has been checked, with a better message.
        ensure!(control.node_count() <= MOST_UNROLLED_NODES, Capture, "the capture began while a loop was added");
        let (set_gates, [gate_if_set, gate_if_clear]) = (set_gates(kernel, control, outer), control.gates());
        // SAFETY: the caller's promise.
        (0..control.kind.most_passes()).try_for_each(|_| unsafe {
            self.issue(&set_gates)?;
            self.record_body(&control.if_set, Some(gate_if_set))?;
            self.record_body(&control.if_clear, Some(gate_if_clear))
        })
    }
}
