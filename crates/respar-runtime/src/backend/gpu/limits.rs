//! `RESPAR_GPU_LIMITS` makes a GPU pose as a lesser one, so that one machine can test the paths of others.

use std::env;

use super::Description;
use crate::error;
use crate::error::Result;

/// No GPU that respar runs on gives a block less.
const LEAST_SHARED_KB: usize = 48;

/// A limit never gives a GPU more than it has.
pub(super) struct Limits {
    shared_bytes: usize,
    processors: usize,
    allows_conditional_nodes: bool,
    allows_cooperative_launch: bool,
    /// A driver applies this one and the next as it opens the device.
    pub allows_memory_pools: bool,
    /// CUDA's kernels take the instructions of this compute capability, as in `sm_61`.
    pub capability: Option<u32>,
}

impl Limits {
    /// The limits that the environment lists, with commas between them.
    pub fn from_environment() -> Result<Self> {
        let mut limits = Self {
            shared_bytes: usize::MAX,
            processors: usize::MAX,
            allows_conditional_nodes: true,
            allows_cooperative_launch: true,
            allows_memory_pools: true,
            capability: None,
        };
        let setting = env::var_os("RESPAR_GPU_LIMITS").unwrap_or_default();
        for limit in setting.to_string_lossy().split(',').map(str::trim) {
            limits.add(&limit.to_ascii_lowercase()).ok_or_else(|| {
                error!(
                    InvalidArgument,
                    "RESPAR_GPU_LIMITS: {limit:?} is not a limit; use shared-kb=N (at least {LEAST_SHARED_KB}), \
                     processors=N, sm=N, no-memory-pools, no-conditional-nodes or no-cooperative-launch"
                )
            })?;
        }
        Ok(limits)
    }

    fn add(&mut self, limit: &str) -> Option<()> {
        let at_least =
            |least: usize, number: &str| number.trim().parse::<usize>().ok().filter(|&number| number >= least);
        match limit.split_once('=').map_or((limit, None), |(name, number)| (name.trim(), Some(number))) {
            ("", None) => {}
            ("no-conditional-nodes", None) => self.allows_conditional_nodes = false,
            ("no-cooperative-launch", None) => self.allows_cooperative_launch = false,
            ("no-memory-pools", None) => self.allows_memory_pools = false,
            ("shared-kb", Some(number)) => self.shared_bytes = at_least(LEAST_SHARED_KB, number)?.saturating_mul(1024),
            ("processors", Some(number)) => self.processors = at_least(1, number)?,
            ("sm", Some(number)) => self.capability = Some(number.trim().parse().ok()?),
            _ => return None,
        }
        Some(())
    }

    pub fn apply(&self, mut description: Description) -> Description {
        description.has_conditional_nodes &= self.allows_conditional_nodes;
        let properties = &mut description.properties;
        properties.has_cooperative_launch &= self.allows_cooperative_launch;
        properties.shared_bytes = properties.shared_bytes.min(self.shared_bytes);
        properties.processors = properties.processors.min(self.processors);
        description
    }
}
