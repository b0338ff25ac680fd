//! `RESPAR_GPU_LIMITS` makes a GPU pose as a lesser one, so that one machine can test the paths of others.

use std::env;

use super::Description;
use crate::error;
use crate::error::Result;

/// Applies the limits that the environment lists, with commas between them.
pub(super) fn apply(mut description: Description) -> Result<Description> {
    let setting = env::var_os("RESPAR_GPU_LIMITS").unwrap_or_default();
    for limit in setting.to_string_lossy().split(',').map(str::trim) {
        match limit {
            "" => {}
            "no-conditional-nodes" => description.has_conditional_nodes = false,
            _ => {
                return Err(error!(
                    InvalidArgument,
                    "RESPAR_GPU_LIMITS: {limit:?} is not a limit; the only one is no-conditional-nodes"
                ));
            }
        }
    }
    Ok(description)
}
