//! The vendors' libraries that benchmarks compare against, loaded at run time.

mod mkl;
mod nvidia;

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

/// A fixed number of iterations of conjugate gradients, from zero and with no test of convergence.
#[derive(Clone, Copy)]
pub(crate) struct Iterations<'a> {
    pub count: usize,
    /// q = A·p.
    pub product: Product<'a>,
    pub b: &'a Buffer<f64>,
    pub zeros: &'a Buffer<f64>,
    pub x: &'a Buffer<f64>,
    pub r: &'a Buffer<f64>,
}

impl Iterations<'_> {
    /// The addresses of b, the zeros, x, r, p and q.
    fn pointers(self) -> [*mut f64; 6] {
        [self.b, self.zeros, self.x, self.r, self.product.x, self.product.y]
            .map(|vector| vector.view().as_ptr().cast_mut())
    }
}

/// Runs a closure when dropped.
struct Cleanup<F: FnMut()>(F);

impl<F: FnMut()> Drop for Cleanup<F> {
    fn drop(&mut self) {
        self.0();
    }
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

    /// Solves `a·y = x`, where `a` is lower triangular.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn lower_solve<'a>(&'a self, solve: Product<'a>) -> Result<Vec<Algorithm<'a>>>;

    /// Writes ILU(0) of `a` to `factors`. The peer factors in place, so the first algorithm copies the
    /// values and then factors, and the second only copies. There are none if the peer lacks this.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn ilu0<'a>(&'a self, _a: &'a Csr<f64>, _factors: &'a Buffer<f64>) -> Result<Vec<Algorithm<'a>>> {
        Ok(Vec::new())
    }

    /// # Safety
    /// As for `spmv`.
    unsafe fn cg<'a>(&'a self, iterations: Iterations<'a>) -> Result<Vec<Algorithm<'a>>>;
}

/// The peer of a stream's device, or why there is none.
pub(crate) fn load(stream: &Stream) -> Result<Box<dyn Peer>> {
    let device = stream.device();
    match (device.kind(), device.threads()) {
        (_, Some(threads)) => Ok(Box::new(mkl::Mkl::load(threads)?)),
        (DeviceKind::Cuda, _) => Ok(Box::new(nvidia::Cusparse::load(stream)?)),
        (kind, _) => bail!("there is no peer for {kind}"),
    }
}
