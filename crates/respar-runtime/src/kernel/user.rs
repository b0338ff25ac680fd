//! Users' own kernels.

use std::{fmt, ops::Range, sync::Arc};

use super::signature::{Arguments, Parameters};
use crate::backend::{DeviceKind, Function, Grid, gpu};
use crate::error::Result;
use crate::kernel::batch::Batch;
use crate::memory::Device;
use crate::stream::Stream;
use crate::sync::Mutex;
use crate::{ensure, error};

/// The items in each call of a CPU closure, but the last.
const CHUNK: usize = 4096;
/// The threads in each block of a GPU launch.
const THREADS: usize = 256;

type Closure<P> = dyn for<'a> Fn(Range<usize>, <P as Parameters>::Chunk<'a>) + Send + Sync;

/// A kernel of your own over a range of items, for any device: a closure for the CPU, and source for
/// GPUs. It can be captured, and its buffers are ordered like those of any operation.
///
/// `P` is a tuple of up to eight parameters. The source's first parameter is `u64 count`.
///
/// | parameter | argument | the closure gets | the source declares |
/// | --- | --- | --- | --- |
/// | [`In<T>`](super::In) | a view with an element for each item | the chunk's `&[T]` | `const T*` |
/// | [`Out<T>`](super::Out) | a mutable view of that length | the chunk's `&mut [T]` | `T*` |
/// | `In<T, N>`, `Out<T, N>` | the same, with `N` consecutive elements for each item | the chunk's elements, as one slice | the same pointer |
/// | [`Table<T>`](super::Table) | a view of any length | the whole `&[T]` | `const T*`, and its length as `u64` |
/// | [`Coefficient<T>`](super::Coefficient) | a value, or a view of one element | `T` | `Scalar<T>`, read with `.get()` |
pub struct Kernel<P: Parameters> {
    name: &'static str,
    on_cpu: Arc<Closure<P>>,
    source: Option<String>,
    overwrites: bool,
    loaded: Mutex<Vec<(Device, Function)>>,
}

impl<P: Parameters> Kernel<P> {
    /// A kernel for the CPU. The closure is called in parallel, with each chunk of 4,096 items and
    /// its arguments. A panic there becomes an error for whoever waits.
    pub fn new(
        name: &'static str,
        on_cpu: impl for<'a> Fn(Range<usize>, P::Chunk<'a>) + Send + Sync + 'static,
    ) -> Self {
        Self { name, on_cpu: Arc::new(on_cpu), source: None, overwrites: false, loaded: Mutex::default() }
    }

    /// Adds CUDA and HIP source that defines an `extern "C" __global__` function with this kernel's
    /// name. It gets a thread for each item, in blocks of 256, and `thread_index()` numbers them.
    ///
    /// It is compiled on first use, as respar's own kernels are: nothing is fused, and denormal
    /// numbers are kept.
    ///
    /// # Safety
    /// The function's parameters have the types that `P` describes. For any count and any contents,
    /// it stays within its arguments, writes only each [`Out`](super::Out), and has no data race. The source
    /// has no global constructor.
    pub unsafe fn with_source(self, source: impl Into<String>) -> Self {
        Self { source: Some(source.into()), loaded: Mutex::default(), ..self }
    }

    /// Says that the kernel writes every element of each [`Out`](super::Out), and reads none of what those held. Then a
    /// run with good inputs mends outputs that a panic has spoiled.
    pub fn overwriting(self) -> Self {
        Self { overwrites: true, ..self }
    }

    /// Enqueues the kernel over `count` items.
    #[track_caller]
    pub fn launch<'a>(&self, stream: &Stream, count: usize, arguments: impl Arguments<'a, P>) -> Result<()> {
        let (mut batch, arguments) = (Batch::new(stream, self.name), arguments.convert());
        P::check_lengths(&arguments, self.name, count)?;
        if stream.device().kind() == DeviceKind::Cpu {
            let on_cpu = self.on_cpu.clone();
            batch.run_bound_on_cpu(arguments, move |workers, bound| {
                workers.for_each((0..count).step_by(CHUNK), |start| {
                    let items = start..count.min(start + CHUNK);
                    // SAFETY: the batch is running, its lengths were checked, and chunks are disjoint.
                    on_cpu(items.clone(), unsafe { P::chunk(bound, items) });
                });
            })?;
            if self.overwrites {
                batch.overwrites_all_outputs();
            }
        } else {
            let function = self.load(stream.device())?;
            // SAFETY: promised to `with_source`, given these lengths.
            unsafe { batch.launch_loaded(function, Grid::covering(count, THREADS), (count, arguments)) }?;
        }
        if count > 0 { batch.submit() } else { Ok(()) }
    }

    /// Compiles the source for an architecture such as `sm_90` or `gfx942`. That needs the vendor's
    /// compiler, but no GPU. It also checks the number and the sizes of the function's parameters.
    pub fn check_source(&self, kind: DeviceKind, architecture: &str) -> Result<()> {
        gpu::compile(kind, self.name, &self.text()?, architecture).map(drop)
    }

    fn load(&self, device: &Device) -> Result<Function> {
        if let Some(&(_, function)) = self.loaded.lock().iter().find(|(owner, _)| owner == device) {
            return Ok(function);
        }
        // SAFETY: promised to `with_source`.
        let function = unsafe { Function::load(device, self.name, self.text()?, self.name) }?;
        self.loaded.lock().push((device.clone(), function));
        Ok(function)
    }

    fn text(&self) -> Result<String> {
        let name = self.name;
        let source =
            self.source.as_ref().ok_or_else(|| error!(Unsupported, "the kernel {name:?} has no source for GPUs"))?;
        let is_identifier = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        ensure!(is_identifier && !name.is_empty(), InvalidArgument, "{name:?} cannot be the name of a GPU function");
        let mut sizes = vec![size_of::<u64>()];
        P::gpu_sizes(&mut sizes);
        let sizes = sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        Ok(format!("#line 1 \"{name}\"\n{source}\n\n#line 1 \"the signature\"\nCHECK_SIGNATURE({name}, {sizes});\n"))
    }
}

impl<P: Parameters> Clone for Kernel<P> {
    fn clone(&self) -> Self {
        Self { on_cpu: self.on_cpu.clone(), source: self.source.clone(), loaded: Mutex::default(), ..*self }
    }
}

impl<P: Parameters> fmt::Debug for Kernel<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Kernel({:?})", self.name)
    }
}
