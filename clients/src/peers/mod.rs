//! The vendors' libraries that benchmarks compare against, loaded at run time.

mod cusparse;
mod mkl;

use std::time::Duration;

use anyhow::{Result, bail};
use respar::{Buffer, Csr, DeviceKind, HostCsr, Stream};

/// A product `y = op(A)·x`, on the very buffers that respar uses.
#[derive(Clone, Copy)]
pub(crate) struct Product<'a> {
    pub host: &'a HostCsr<f64>,
    pub a: &'a Csr<f64>,
    pub transpose: bool,
    pub x: &'a Buffer<f64>,
    pub y: &'a Buffer<f64>,
}

/// One of a peer's ways to do something, with its preprocessing done.
pub(crate) struct Algorithm<'a> {
    pub name: &'static str,
    /// Whether it starts from compressed rows. Others are reported beside the comparison.
    pub takes_csr: bool,
    pub call: Box<dyn FnMut() -> Result<()> + 'a>,
}

pub(crate) trait Peer {
    fn name(&self) -> &'static str;

    /// How long its threads stay busy after a call.
    fn settling_time(&self) -> Duration {
        Duration::ZERO
    }

    /// # Safety
    /// The runtime does not see these calls. The product's buffers must have no work pending now
    /// or at any call, except on the peer's GPU stream, and calls must finish before they drop.
    unsafe fn spmv<'a>(&'a self, product: Product<'a>) -> Result<Vec<Algorithm<'a>>>;
}

/// The peer of a stream's device, or why there is none.
pub(crate) fn load(stream: &Stream) -> Result<Box<dyn Peer>> {
    let device = stream.device();
    match (device.kind(), device.threads()) {
        (_, Some(threads)) => Ok(Box::new(mkl::Mkl::load(threads)?)),
        (DeviceKind::Cuda, _) => Ok(Box::new(cusparse::Cusparse::load(stream)?)),
        (kind, _) => bail!("there is no peer for {kind}"),
    }
}
