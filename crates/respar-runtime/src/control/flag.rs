//! The word in a device's memory that a loop or a condition tests.

use std::fmt;
use std::sync::{Arc, Weak};

use crate::backend::Control;
use crate::backend::gpu::ForeignBranch;
use crate::error::Result;
use crate::memory::{Access, Allocation, Buffer, Device, Role, Scalar, Scratch, View, ViewMut};
use crate::order::Scope;
use crate::sync::Mutex;

/// How deep loops and conditions can nest.
pub(super) const MOST_LEVELS: usize = 32;
const CELLS_PER_LEVEL: usize = 2;
/// Enough for a program that takes turns between a few sets of buffers.
const CACHED_GRAPHS: usize = 4;

/// One `u64` in a device's memory, which decides loops and conditions. Zero is clear, and any other value is set.
///
/// `&flag` converts to a [`View`] and to a [`ViewMut`] of one element. So kernels, uploads and copies can write it,
/// also inside the body of a loop that tests it. Its uses are ordered like a buffer's. Clones are the same flag.
#[derive(Clone)]
pub struct Flag(Arc<FlagState>);

struct FlagState {
    value: Buffer<u64>,
    /// The cells of its controls, by their height. They keep their addresses, so that a cached graph fits again.
    cells: Scratch<u64>,
    /// The last used comes last.
    cache: Mutex<Vec<Cached>>,
}

/// An outermost control with its graphs, which take as long to make as many passes take to run.
struct Cached {
    control: Arc<Control>,
    /// Only the collector may drop what owns a driver's graph, so this outlasts `control`.
    keeper: Access,
    memory: Vec<Weak<Allocation>>,
}

impl Flag {
    /// A flag that is clear. Making one may block, so it is an error during a capture and in a body.
    #[track_caller]
    pub fn new(device: &Device) -> Result<Self> {
        Scope::check_may_block("Flag::new")?;
        let value = Buffer::zeros(device, 1)?;
        let cells = Scratch::zeros(device, MOST_LEVELS * CELLS_PER_LEVEL)?;
        Ok(Self(Arc::new(FlagState { value, cells, cache: Mutex::default() })))
    }

    /// The device that holds the flag.
    pub fn device(&self) -> &Device {
        self.0.value.device()
    }

    /// Lists what a control needs, in that `branch` of another library's capture if any, and returns the addresses of the flag and of the control's cells.
    /// A control is higher than all those inside it, so none of them has the same cells.
    pub(crate) fn list(
        &self,
        branch: Option<ForeignBranch>,
        height: usize,
        accesses: &mut Vec<Access>,
    ) -> Result<(usize, usize)> {
        let twin = self.0.cells.twin_for(branch)?;
        let cells = twin.as_ref().unwrap_or(&self.0.cells.own);
        let cells = cells.slice(height * CELLS_PER_LEVEL..(height + 1) * CELLS_PER_LEVEL)?;
        let value = self.0.value.view();
        accesses.push(Access { region: value.region(), role: Role::Input });
        accesses.push(Access { region: cells.region(), role: Role::Scratch });
        Ok((value.address(), cells.address()))
    }

    /// A control that does the same as this one and has its graphs, from the cache or else from `prepare`. Lists
    /// what keeps those alive.
    pub(super) fn with_graphs(
        &self,
        mut control: Control,
        accesses: &mut Vec<Access>,
        prepare: impl FnOnce(&mut Control) -> Result<()>,
    ) -> Result<Arc<Control>> {
        let fits = |cached: &mut Cached| {
            cached.control.has_same_commands(&control, cached.memory.iter().all(|memory| memory.strong_count() > 0))
        };
        let found = self.0.cache.lock().extract_if(.., fits).next();
        let cached = match found {
            Some(cached) => cached,
            None => {
                prepare(&mut control)?;
                let control = Arc::new(control);
                let keeper = Access::keeping(self.device(), control.clone(), Role::Input);
                let memory = accesses.iter().map(|access| Arc::downgrade(&access.region.allocation)).collect();
                Cached { control, keeper, memory }
            }
        };
        let control = cached.control.clone();
        accesses.push(cached.keeper.clone());
        // Another library's work equals nothing, not even itself.
        if control.has_same_commands(&control, true) {
            let mut cache = self.0.cache.lock();
            if cache.len() == CACHED_GRAPHS {
                cache.remove(0);
            }
            cache.push(cached);
        }
        Ok(control)
    }
}

impl<'a> From<&'a Flag> for View<'a, u64> {
    fn from(flag: &'a Flag) -> Self {
        flag.0.value.view()
    }
}

// Exclusive borrows are not what keeps writes apart: the runtime orders them, and refuses one that overlaps another
// argument of its command.
impl<'a> From<&'a Flag> for ViewMut<'a, u64> {
    fn from(flag: &'a Flag) -> Self {
        ViewMut(flag.0.value.view())
    }
}

impl<'a> From<&'a Flag> for Scalar<'a, u64> {
    fn from(flag: &'a Flag) -> Self {
        Self::Device(flag.into())
    }
}

impl fmt::Debug for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Flag(on {})", self.device())
    }
}
