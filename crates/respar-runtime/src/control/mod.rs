//! Loops and conditions that the device decides.
//!
//! A closure's work is recorded on a private stream, and becomes the body of one command. That command is submitted
//! like any other, with the accesses of all that is inside it. So it can be run, captured, or put in another body.
//!
//! | device | in a capture | otherwise |
//! | --- | --- | --- |
//! | CPU | the stream's thread tests the flag | the same |
//! | GPU with conditional nodes | WHILE and IF nodes | a graph of those, which the flag keeps |
//! | other GPU, or a body with a collective | every pass, with gated kernels | a thread of the host reads the flag between graphs of gated kernels |

mod body;
mod command;
mod flag;
mod sequence;

pub(crate) use body::BodyRules;
pub use flag::Flag;
pub use sequence::{as_one_batch, as_one_operation, include_opaque};

use crate::backend::{Backend, ControlKind};
use crate::error::{Call, Result};
use crate::memory::Device;
use crate::order::{Body, Surroundings};
use crate::stream::Stream;

/// Enqueues a body's work on the stream that it is given.
pub type Record<'a> = &'a mut dyn FnMut(&Stream) -> Result<()>;

/// What a loop or a condition promises of a body that is skipped.
#[derive(Clone, Copy)]
pub enum Skipping<'a> {
    /// It changes nothing. So where loops are unrolled, another library's work in it is an error.
    Exact {
        /// Other streams that lead to the one that takes the command. Like that one, they refuse this thread's work
        /// while the body is recorded: it would run once, outside the body.
        enclosing: &'a [Stream],
    },
    /// Where loops are unrolled, another library's work in it may run all the same.
    ExceptForeignWork,
}

/// A loop or a condition that is about to be enqueued.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// The stream that takes it.
    pub stream: &'a Stream,
    /// The call that enqueues it.
    pub call: Call,
    /// What decides.
    pub flag: &'a Flag,
    /// What it promises.
    pub skipping: Skipping<'a>,
}

impl Site<'_> {
    /// Enqueues a loop that tests the flag before each pass, and makes `at_most` passes.
    pub fn repeat_while(self, at_most: usize, body: Record) -> Result<()> {
        let surroundings = self.survey()?;
        let body = self.record(surroundings, body)?;
        self.submit(surroundings, ControlKind::Loop { at_most }, body, Body::default())
    }

    /// Enqueues a body that runs if the flag is set.
    pub fn run_if(self, body: Record) -> Result<()> {
        let surroundings = self.survey()?;
        let if_set = self.record(surroundings, body)?;
        self.submit(surroundings, ControlKind::Choice, if_set, Body::default())
    }

    /// Enqueues two bodies, of which the flag chooses one. `branch` is called with `true`, and then with `false`.
    pub fn run_if_else(self, branch: &mut dyn FnMut(&Stream, bool) -> Result<()>) -> Result<()> {
        let surroundings = self.survey()?;
        let if_set = self.record(surroundings, &mut |stream| branch(stream, true))?;
        let if_clear = self.record(surroundings, &mut |stream| branch(stream, false))?;
        self.submit(surroundings, ControlKind::Choice, if_set, if_clear)
    }

    fn survey(&self) -> Result<Surroundings> {
        self.stream.device().check_owns(self.flag.device(), self.call.name, "the flag")?;
        self.stream.surroundings(self.call)
    }

    fn record(&self, surroundings: Surroundings, record: Record) -> Result<Body> {
        let closed_streams = match self.skipping {
            Skipping::Exact { enclosing } => {
                enclosing.iter().chain([self.stream]).map(|stream| stream.0.clone()).collect()
            }
            Skipping::ExceptForeignWork => Vec::new(),
        };
        let rules = BodyRules {
            name: ["the body of ", self.call.name].concat(),
            surroundings: Surroundings { is_in_control: true, ..surroundings },
            closed_streams,
            may_mingle: false,
        };
        Body::record(self.stream.device(), self.call, rules, record)
    }
}

/// Whether the device's graphs have loops. If not, a captured loop is unrolled.
pub fn has_device_loops(device: &Device) -> bool {
    match device.backend() {
        Backend::Cpu(_) => true,
        Backend::Gpu(gpu) => gpu.description.has_conditional_nodes,
    }
}

/// Whether the stream's work will be part of a graph. A body's will if the outermost stream around it is capturing.
#[track_caller]
pub fn ends_up_in_a_graph(stream: &Stream) -> Result<bool> {
    Ok(stream.surroundings(Call::here("ends_up_in_a_graph"))?.is_captured)
}

/// Whether the stream can take a [cooperative](crate::Grid::cooperative) launch now.
#[track_caller]
pub fn allows_cooperative_launch(stream: &Stream) -> Result<bool> {
    let Backend::Gpu(gpu) = stream.device().backend() else { return Ok(false) };
    let description = &gpu.description;
    if !description.properties.has_cooperative_launch || description.has_cooperative_bodies {
        return Ok(description.properties.has_cooperative_launch);
    }
    Ok(!stream.surroundings(Call::here("allows_cooperative_launch"))?.is_in_control)
}
