//! Work that several processes do together, such as an exchange of messages.
//!
//! It runs beside the commands between its beginning and its end. A GPU's conditional nodes cannot hold it, so a loop
//! around it is unrolled, and it then runs in the skipped passes too. Every process skips the same ones.

use std::ffi::c_void;
use std::sync::Arc;

use crate::backend::{Backend, Command, CpuKernel, Fork, HostFunction};
use crate::error;
use crate::error::Result;
use crate::kernel::batch::Batch;
use crate::memory::{Access, Claim, Device, Role};

/// Such work, for one device.
pub struct Collective(Form);

enum Form {
    OnCpu { begin: CpuKernel, end: CpuKernel },
    OnGpu(Arc<Fork>),
}

impl Collective {
    /// Work that a thread of the host begins, and then waits for. Neither function may call respar.
    pub fn on_host(
        device: &Device,
        begin: impl Fn() + Send + Sync + 'static,
        end: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self(match device.backend() {
            Backend::Cpu(_) => Form::OnCpu { begin: Arc::new(move |_| begin()), end: Arc::new(move |_| end()) },
            Backend::Gpu(_) => {
                let whole = move || {
                    begin();
                    end();
                };
                Form::OnGpu(Arc::new(Fork::Host(HostFunction::new(whole, device.faults()))))
            }
        })
    }

    /// Work that another library enqueues on a GPU's native stream, which may be capturing. `enqueue` may be called on
    /// any thread, and must not call respar.
    pub fn on_stream(enqueue: impl Fn(*mut c_void) -> Result<()> + Send + Sync + 'static) -> Self {
        Self(Form::OnGpu(Arc::new(Fork::Stream(Box::new(enqueue)))))
    }
}

/// Runs `work` with a GPU as this thread's current device, for another library that asks the driver which that is.
pub fn with_current_gpu(device: &Device, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
    match device.backend() {
        Backend::Gpu(gpu) => gpu.as_current(work),
        Backend::Cpu(_) => Err(error!(WrongDevice, "{device} is not a GPU")),
    }
}

impl Batch<'_> {
    /// Adds the beginning of a collective.
    ///
    /// # Safety
    /// It is for this device, and touches only the claimed memory, as each claim allows. This batch is in the body of
    /// [one operation](crate::control::as_one_batch), which also has [the end](Self::end_collective), on the same stream
    /// and with no loop or condition around either alone. Nothing between the two conflicts with the claims.
    pub unsafe fn begin_collective(&mut self, collective: &Collective, claims: &[Claim]) {
        self.accesses.add_claims(claims);
        match &collective.0 {
            Form::OnCpu { begin, .. } => self.add_cpu_kernel(begin.clone()),
            Form::OnGpu(fork) => {
                self.accesses.list.push(Access::keeping(self.device(), fork.clone(), Role::Input));
                self.commands.push(Command::Fork(fork.clone()));
            }
        }
    }

    /// Holds later work back until a collective is done.
    ///
    /// # Safety
    /// It has been begun, with these claims.
    pub unsafe fn end_collective(&mut self, collective: &Collective, claims: &[Claim]) {
        self.accesses.add_claims(claims);
        match &collective.0 {
            Form::OnCpu { end, .. } => self.add_cpu_kernel(end.clone()),
            Form::OnGpu(_) => self.commands.push(Command::Join),
        }
    }
}
