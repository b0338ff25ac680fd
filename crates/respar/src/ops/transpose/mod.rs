//! Transposes a pattern. This is planning: values stay where they are, and are reached through a map.

mod cpu;
mod gpu;

use std::sync::Arc;

use respar_runtime::{DeviceKind, Planner, Result};

use crate::Index;
use crate::formats::{Oriented, Pattern};

/// The pattern or its transpose, which is not kept with it unless it already was.
pub(crate) fn orient<I: Index>(pattern: &Arc<Pattern<I>>, is_transposed: bool) -> Result<Oriented<I>> {
    match (is_transposed, pattern.transposed.get()) {
        (false, _) => Ok(Oriented { pattern: pattern.clone(), sources: None }),
        (true, Some(cached)) => Ok(cached.clone()),
        (true, None) => transpose(pattern),
    }
}

pub(crate) fn transpose<I: Index>(pattern: &Pattern<I>) -> Result<Oriented<I>> {
    let (pattern, sources) = Planner::run(pattern.device(), |planner| match planner.device().kind() {
        DeviceKind::Cpu => cpu::transpose(planner, pattern),
        _ => gpu::transpose(planner, pattern),
    })?;
    Ok(Oriented { pattern, sources: Some(Arc::new(sources)) })
}
