//! Turns a recorded formula into a command, and keeps its kernels for the next call.

use std::sync::{Arc, OnceLock};

use respar_runtime::fork::PerProcess;
use respar_runtime::sync::RwLock;
use respar_runtime::{Batch, Claim, Device, DeviceKind, Function, GpuProperties, Grid, Result};
use rustc_hash::FxHashMap;

use super::formula::Trace;
use super::listing::{ITEM_COUNT, Listing};
use super::{cpu, gpu};

/// A listing's kernels, each made when it is first needed.
struct Kernels {
    listing: Arc<Listing>,
    /// As [`Listing::overwritten`].
    overwritten: Vec<usize>,
    on_cpu: [OnceLock<Arc<cpu::Routine>>; cpu::Reach::COUNT],
    mapping: OnceLock<gpu::Mapping>,
    loaded: RwLock<Vec<(Device, Function)>>,
}

/// At this many, those that no GPU has loaded are forgotten. A GPU's modules last as long as the process.
const MOST_KNOWN: usize = 1024;

static KNOWN: PerProcess<RwLock<FxHashMap<Arc<Listing>, Arc<Kernels>>>> = PerProcess::new(RwLock::default);

/// The GPU source of every formula that this process has enqueued, on any device.
pub(crate) fn recorded_sources() -> Vec<gpu::KernelSource> {
    KNOWN.get().read().values().map(|kernels| gpu::kernel_source(&kernels.listing, kernels.mapping())).collect()
}

impl Kernels {
    fn of(listing: Listing) -> Arc<Self> {
        if let Some(kernels) = KNOWN.get().read().get(&listing) {
            return kernels.clone();
        }
        let mut known = KNOWN.get().write();
        if known.len() >= MOST_KNOWN {
            known.retain(|_, kernels| !kernels.loaded.read().is_empty());
        }
        let kernels = known.entry(Arc::new(listing)).or_insert_with_key(|listing| {
            let listing = listing.clone();
            Arc::new(Self {
                overwritten: listing.overwritten(),
                listing,
                on_cpu: Default::default(),
                mapping: OnceLock::new(),
                loaded: RwLock::default(),
            })
        });
        kernels.clone()
    }

    fn mapping(&self) -> gpu::Mapping {
        *self.mapping.get_or_init(|| gpu::Mapping::choose(&self.listing))
    }

    fn on_gpu(&self, device: &Device) -> Result<Function> {
        if let Some(&(_, function)) = self.loaded.read().iter().find(|(owner, _)| owner == device) {
            return Ok(function);
        }
        let gpu::KernelSource { entry, text } = gpu::kernel_source(&self.listing, self.mapping());
        // SAFETY: the generator writes only functions and types.
        let function = unsafe { Function::load(device, &entry, text, &entry) }?;
        self.loaded.write().push((device.clone(), function));
        Ok(function)
    }
}

impl Trace {
    pub(super) fn add_to(self, batch: &mut Batch) -> Result<()> {
        let Self { listing, claims, words, overwritten, scaled_output, .. } = self;
        if words[ITEM_COUNT] == 0 || !claims.iter().any(Claim::writes) {
            return Ok(());
        }
        let (kernels, device) = (Kernels::of(listing), batch.device());
        if device.kind() == DeviceKind::Cpu {
            let reach = cpu::Reach::of(&kernels.listing, words[ITEM_COUNT] as usize);
            let routine = kernels.on_cpu[reach as usize]
                .get_or_init(|| Arc::new(cpu::Routine::compile(&kernels.listing, reach)))
                .clone();
            kernels
                .overwritten
                .iter()
                .chain(&overwritten)
                .for_each(|&argument| batch.overwrites_claim(&claims[argument]));
            scaled_output.into_iter().for_each(|output| batch.scales(*output));
            // SAFETY: the words were recorded with this listing, and describe the claims. The formula has checked each
            // length, and that items share no memory that is written.
            return unsafe { batch.run_generated_on_cpu(&claims, move |workers| routine.run(workers, &words)) };
        }
        let grid = kernels.mapping().grid(&kernels.listing, &words, &GpuProperties::of(device)?);
        // SAFETY: as on the CPU, and the grid is the one that the source was written for.
        unsafe { batch.launch_generated(kernels.on_gpu(device)?, grid, &claims, &words) }
    }

    /// # Safety
    /// As for [`Batch::launch_generated`].
    pub(super) unsafe fn add_with_grid(self, batch: &mut Batch, grid: Grid) -> Result<()> {
        let function = Kernels::of(self.listing).on_gpu(batch.device())?;
        // SAFETY: the caller's promise.
        unsafe { batch.launch_generated(function, grid, &self.claims, &self.words) }
    }
}
