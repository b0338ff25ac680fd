//! Transposes a pattern. This is planning: values stay where they are, and are reached through a map.

mod cpu;
mod gpu;

use std::sync::Arc;

use respar_runtime::{DeviceKind, Planner, Result};

use crate::Index;
use crate::formats::{Oriented, Pattern};

pub(crate) fn transpose<I: Index>(pattern: &Pattern<I>) -> Result<Oriented<I>> {
    let (pattern, sources) = Planner::run(pattern.device(), |planner| match planner.device().kind() {
        DeviceKind::Cpu => cpu::transpose(planner, pattern),
        _ => gpu::transpose(planner, pattern),
    })?;
    Ok(Oriented { pattern, sources: Some(Arc::new(sources)) })
}
