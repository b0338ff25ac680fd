//! Makes any kernel or copy depend on a gate, with no change to its source.
//!
//! A kernel's twin is compiled from the same text, in which the kernel has become a device function. The twin takes
//! one more parameter, the gate, and calls that function unless the gate is zero.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::kernels::COPY_GATED;
use crate::backend::gpu::Gpu;
use crate::backend::{Command, Control, ControlForm, ControlKind, Function, Grid, Launch, StallLock};
use crate::error::Result;
use crate::sync::{Mutex, RwLock};

const TWIN: &str = "respar_gated";
const COPY_THREADS: usize = 256;
/// Enough to fill any GPU. The threads of a longer copy take several words each.
const MOST_COPY_BLOCKS: usize = 4096;

/// Where a function came from.
struct Origin {
    module: String,
    text: Arc<str>,
    entry: String,
}

#[derive(Default)]
pub(in crate::backend::gpu) struct Twins {
    origins: Mutex<FxHashMap<Function, Arc<Origin>>>,
    /// By the function and the threads in a block, which bound the twin's registers.
    loaded: RwLock<FxHashMap<(Function, usize), Function>>,
}

impl Twins {
    pub fn note_origin(&self, function: Function, module: &str, text: Arc<str>, entry: &str) {
        self.origins.lock().insert(function, Arc::new(Origin { module: module.into(), text, entry: entry.into() }));
    }
}

/// The source of a twin of the kernel `entry` in `text`, which has that many `parameters`, for blocks of `threads`.
pub fn gated_source(text: &str, entry: &str, parameters: usize, threads: usize) -> String {
    let declare = |at| format!("ResparParameter<{at}, decltype({entry})>::Type respar_{at}, ");
    let declarations: String = (0..parameters).map(declare).collect();
    let arguments = (0..parameters).map(|at| format!("respar_{at}")).collect::<Vec<_>>().join(", ");
    let header = include_str!("twin.cuh");
    format!(
        "#line 1 \"twin.cuh\"\n{header}\n{text}\n#line 1 \"the gated twin\"\n\
         RESPAR_GATED_KERNEL({threads}) {TWIN}({declarations}const u64* respar_gate) {{\n\
             if (*respar_gate != 0) {entry}({arguments});\n\
         }}\n"
    )
}

impl Gpu {
    /// Makes the kernels and copies among `commands` do nothing while the `u64` at `gate` is zero. An inner control
    /// that is unrolled is told of the gate when it is recorded. Collectives and other libraries' work cannot be gated.
    pub fn gate(&self, commands: &mut [Command], gate: usize, stalls: &dyn StallLock) -> Result<()> {
        for command in commands {
            match *command {
                Command::Gpu(ref mut launch) => {
                    launch.function = self.twin(launch, stalls)?;
                    launch.parameters.push(&[gate as u64]);
                }
                Command::Copy { from, to, bytes } => {
                    let blocks = bytes.div_ceil(COPY_THREADS * size_of::<u128>()).min(MOST_COPY_BLOCKS);
                    let (kernel, grid) = (self.own_kernel(&COPY_GATED, stalls)?, Grid::new(blocks, COPY_THREADS));
                    *command = Command::Gpu(COPY_GATED.launch(kernel, grid, [from, to, bytes, gate]));
                }
                Command::Control(ref inner) if matches!(inner.form, ControlForm::Conditional(_)) => {
                    let mut choice = Control {
                        kind: ControlKind::Choice,
                        form: inner.form,
                        flag: gate,
                        cells: inner.cells,
                        if_set: vec![command.clone()],
                        if_clear: Vec::new(),
                        schedule: None,
                    };
                    choice.form = self.control_form(&choice, stalls)?;
                    *command = Command::Control(Arc::new(choice));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn twin(&self, launch: &Launch, stalls: &dyn StallLock) -> Result<Function> {
        let (Twins { origins, loaded }, key) = (&self.twins, (launch.function, launch.grid.threads));
        if let Some(&twin) = loaded.read().get(&key) {
            return Ok(twin);
        }
        let origin = origins.lock().get(&launch.function).cloned().expect("the function was loaded on this device");
        let Origin { module, text, entry } = &*origin;
        let source = gated_source(text, entry, launch.parameters.len(), launch.grid.threads);
        let twin = self.load_function(&format!("{module}, with {entry} gated"), source, TWIN, stalls)?;
        loaded.write().insert(key, twin);
        Ok(twin)
    }
}
