//! A GPU's loops: a conditional node, or passes that are unrolled or fed by the host.

use std::sync::Arc;

use super::graph::GpuExecutable;
use super::{Gpu, GpuQueue};
use crate::argument::Parameters;
use crate::backend::{Command, Executable, own};
use crate::device::Shared;
use crate::repeat::{Form, Loop};
use crate::{Bound, CaptureMode, Device, Function, Grid, Program, Result, Source, error};

static CONDITION_SOURCE: Source =
    Source { name: "CONDITION", files: &[("condition.cu", include_str!("condition.cu"))] };
pub(super) static CONDITION: Program =
    Program { source: &CONDITION_SOURCE, defines: ["VALUE=void", "INDEX=u32"], is_cuda_only: true };

impl Gpu {
    pub fn condition_kernel(&self, device: &Device) -> Result<Option<Function>> {
        self.description.has_conditional_nodes.then(|| CONDITION.kernel(device, "set_condition")).transpose()
    }

    /// Makes [`Loop::executable`].
    pub fn instantiate_loop(&'static self, shared: &Shared, repeated: &Loop) -> Result<Arc<dyn Executable>> {
        self.top_up_streams(shared)?;
        let _no_stalls = shared.exclude_stalls("make a loop's graph")?;
        let queue = GpuQueue::new(self, None)?;
        queue.begin_capture(CaptureMode::Relaxed)?;
        // SAFETY: nothing runs now, and the executable is launched only as the loop's command.
        let recorded = unsafe {
            match repeated.form {
                Form::Conditional(_) => queue.record_loop(repeated),
                _ => queue.issue_all(&repeated.body),
            }
        };
        recorded.and(queue.end_capture())?.instantiate()
    }
}

impl GpuQueue {
    /// # Safety
    /// As for [`issue`](Self::issue).
    pub(super) unsafe fn issue_loop(&self, repeated: &Loop) -> Result<()> {
        // SAFETY: the caller's promise. The flag is read once the pass that may write it is done.
        unsafe {
            if self.foreign_capture()?.is_some() {
                return self.record_loop(repeated);
            }
            let executable = repeated.executable.get();
            let executable = executable.ok_or_else(|| error!(Capture, "the capture ended while a loop was added"))?;
            let replay = || self.gpu.driver.replay(own::<GpuExecutable>(&**executable).executable, self.stream());
            if matches!(repeated.form, Form::Conditional(_)) {
                return replay();
            }
            loop {
                let mut flag = [0; size_of::<u64>()];
                self.drain().and_then(|()| self.gpu.read(repeated.flag, &mut flag))?;
                if u64::from_ne_bytes(flag) == 0 {
                    return Ok(());
                }
                replay()?;
            }
        }
    }

    /// # Safety
    /// As for [`issue`](Self::issue), and the queue is capturing.
    unsafe fn record_loop(&self, repeated: &Loop) -> Result<()> {
        // SAFETY: the caller's promise. The condition's kernel takes these two parameters.
        unsafe {
            let function = match repeated.form {
                Form::Conditional(function) => function,
                Form::Unrolled { passes } => return (0..passes).try_for_each(|_| self.issue_all(&repeated.body)),
                Form::OnCpu => unreachable!("a loop takes the form of its batch's device"),
            };
            let (driver, inner) = (&self.gpu.driver, Self::new(self.gpu, None)?);
            let (condition, mut parameters) = (driver.create_condition(self.stream())?, Parameters::default());
            (condition as usize, repeated.flag).on_gpu(&mut parameters);
            let set_condition = Command::Gpu { function, grid: Grid::new(1, 1), parameters };
            self.issue(&set_condition)?;
            driver.begin_loop(self.stream(), condition, inner.stream())?;
            let recorded = inner.issue_all(&repeated.body).and_then(|()| inner.issue(&set_condition));
            // The body's graph belongs to its node.
            recorded.and(driver.end_capture(inner.stream()).map(drop))
        }
    }
}
