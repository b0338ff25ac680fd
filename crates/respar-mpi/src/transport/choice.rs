//! Which transport a communicator takes.

use std::env;
use std::sync::Arc;

use respar::{Device, DeviceKind, Result};
use respar_runtime::{ensure, error};

use super::Transport;
use super::nccl::{Functions, Nccl};
use crate::agreement::Agreement;

pub fn wanted_transport() -> Result<Option<Transport>> {
    match env::var("RESPAR_TRANSPORT").unwrap_or_default().trim().to_ascii_lowercase().as_str() {
        "" => Ok(None),
        "mpi" => Ok(Some(Transport::Mpi)),
        "nccl" | "rccl" => Ok(Some(Transport::Nccl)),
        other => Err(error!(InvalidArgument, "RESPAR_TRANSPORT is {other:?}, but must be mpi or nccl")),
    }
}

/// `None` for MPI.
pub fn connect(agreement: &Agreement, device: &Device, wanted: Option<Transport>) -> Result<Option<Arc<Nccl>>> {
    let wire = &agreement.wire;
    if wanted == Some(Transport::Mpi) || (wanted.is_none() && (device.kind() == DeviceKind::Cpu || wire.ranks == 1)) {
        return Ok(None);
    }
    let joined = agreement.call(|| {
        ensure!(
            device.kind() != DeviceKind::Cpu,
            DeviceUnavailable,
            "RESPAR_TRANSPORT asks for NCCL, which needs a GPU"
        );
        let functions = Functions::load(device.kind())?;
        let ticket = if wire.rank == 0 { functions.new_ticket()? } else { bytemuck::Zeroable::zeroed() };
        agreement.meet("NCCL loaded")?;
        let nccl = Nccl::join(functions, device, wire.gather(&[ticket])[0], (wire.rank, wire.ranks))?;
        agreement.meet("NCCL started").map(|()| Some(Arc::new(nccl)))
    });
    joined.or_else(|error| match wanted {
        Some(_) => Err(error),
        None => {
            tracing::warn!(target: "respar", %error, "using MPI in place of NCCL");
            Ok(None)
        }
    })
}
