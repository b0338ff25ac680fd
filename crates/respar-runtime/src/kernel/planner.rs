//! The phase of an operation that may compile, allocate and block.

use std::sync::Arc;

use crate::backend::{Backend, Element, Grid, Workers};
use crate::error;
use crate::error::Result;
use crate::kernel::argument::{Argument, Bound};
use crate::kernel::batch::Batch;
use crate::kernel::declaration::{Declared, EntryPoint, Fits};
use crate::memory::{Allocation, Buffer, Device, View, ViewMut};
use crate::order::Scope;
use crate::stream::{Stream, transfer};
use crate::sync::Mutex;

/// Runs planning work on a private stream, so that it stays out of any open capture.
pub struct Planner {
    stream: Stream,
}

/// Lets a closure be passed to code that is compiled once, rather than for each closure in a user's crate.
fn once(fill: impl FnOnce(&mut Batch) -> Result<()>) -> impl FnMut(&mut Batch) -> Result<()> {
    let mut fill = Some(fill);
    move |batch| fill.take().map_or(Ok(()), |fill| fill(batch))
}

impl Planner {
    /// Runs `plan` and waits for what it enqueued. Allowed during a capture, so a plan must depend
    /// on patterns alone, never on values. `what` is for its span.
    pub fn run<R>(device: &Device, what: &str, plan: impl FnOnce(&Self) -> Result<R>) -> Result<R> {
        let (mut plan, mut planned) = (Some(plan), None);
        Self::run_erased(device, what, &mut |planner| {
            planned = plan.take().map(|plan| plan(planner)).transpose()?;
            Ok(())
        })?;
        Ok(planned.expect("the plan has run"))
    }

    fn run_erased(device: &Device, what: &str, plan: &mut dyn FnMut(&Self) -> Result<()>) -> Result<()> {
        let _span = tracing::info_span!(target: "respar", "plan", what, %device).entered();
        Scope::exempt(|| {
            let planner = Self { stream: Stream::new(device)? };
            plan(&planner)?;
            planner.stream.synchronize()
        })
    }

    /// Enqueues `plan` on a user's stream instead, and does not wait. If that is capturing, each replay plans anew:
    /// so the plan must read nothing back, and must not count on a buffer's first contents.
    pub fn on_stream<R>(stream: &Stream, plan: impl FnOnce(&Self) -> Result<R>) -> Result<R> {
        Scope::exempt(|| plan(&Self { stream: stream.clone() }))
    }

    /// The device being planned for.
    pub fn device(&self) -> &Device {
        self.stream.device()
    }

    /// A buffer of `len` zeros.
    pub fn zeros<T: Element>(&self, len: usize) -> Result<Buffer<T>> {
        Buffer::zeros(self.device(), len)
    }

    /// A buffer that the plan is about to overwrite whole. Until then a GPU's has any contents.
    pub fn unfilled<T: Element>(&self, len: usize) -> Result<Buffer<T>> {
        let Backend::Gpu(gpu) = self.device().backend() else { return self.zeros(len) };
        let allocate = || gpu.allocate(len * size_of::<T>(), |_| Ok(()));
        Ok(Buffer::from_parts(Allocation::new(self.device(), len, size_of::<T>(), &allocate)?, len))
    }

    /// Waits for a view's contents.
    pub fn download<T: Element>(&self, view: View<'_, T>) -> Result<Vec<T>> {
        transfer::download(&self.stream, view)
    }

    /// Enqueues a copy within the device's memory.
    pub fn copy<T: Element>(&self, from: View<'_, T>, to: ViewMut<'_, T>) -> Result<()> {
        transfer::copy(&self.stream, from, to)
    }

    /// Enqueues one GPU kernel.
    ///
    /// # Safety
    /// As for [`Batch::launch`].
    pub unsafe fn launch<P: Declared>(&self, kernel: EntryPoint<P>, grid: Grid, arguments: impl Fits<P>) -> Result<()> {
        // SAFETY: the caller's promise.
        self.enqueue(&mut once(|batch| unsafe { batch.launch(kernel, grid, arguments) }))
    }

    /// Enqueues one CPU kernel.
    pub fn run_on_cpu<A, F>(&self, arguments: A, kernel: F) -> Result<()>
    where
        A: Argument,
        F: for<'s> Fn(&Workers, <A::Bound as Bound>::OnCpu<'s>) + Send + Sync + 'static,
    {
        self.enqueue(&mut once(|batch| batch.run_on_cpu(arguments, kernel)))
    }

    fn enqueue(&self, fill: &mut dyn FnMut(&mut Batch) -> Result<()>) -> Result<()> {
        let mut batch = Batch::new(&self.stream, "planning");
        fill(&mut batch)?;
        batch.submit()
    }

    /// Runs one CPU kernel and waits for what it returns.
    pub fn compute_on_cpu<A, R, F>(&self, arguments: A, kernel: F) -> Result<R>
    where
        A: Argument,
        R: Send + 'static,
        F: for<'s> Fn(&Workers, <A::Bound as Bound>::OnCpu<'s>) -> R + Send + Sync + 'static,
    {
        let result = Arc::new(Mutex::new(None));
        let slot = result.clone();
        self.run_on_cpu(arguments, move |workers, slices| *slot.lock() = Some(kernel(workers, slices)))?;
        self.stream.synchronize()?;
        let result = result.lock().take();
        result.ok_or_else(|| error!(Kernel, "planning panicked"))
    }
}
