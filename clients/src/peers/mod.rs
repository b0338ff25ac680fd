//! The vendors' libraries that benchmarks compare against, loaded at run time.

pub(crate) mod hypre;
mod mkl;
mod nvidia;

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use respar::{Bsr, Buffer, Csr, DeviceKind, FactorKind, HostCsr, Stream, TridiagonalMethod, View};

const SLICED_ELL: &str = "sliced ELL";

/// A product `y = op(A)·x`, on the very buffers that respar uses.
#[derive(Clone, Copy)]
pub(crate) struct Product<'a> {
    pub host: &'a HostCsr<f64>,
    pub a: &'a Csr<f64>,
    /// The same matrix as blocks, if they would make it smaller.
    pub blocks: Option<&'a Bsr<f64>>,
    pub transpose: bool,
    pub x: &'a Buffer<f64>,
    pub y: &'a Buffer<f64>,
}

/// A sparse matrix with dense ones of `width` columns: `x` has a row for each of its columns, and `y` for each row.
#[derive(Clone, Copy)]
pub(crate) struct DenseProduct<'a> {
    pub a: &'a Csr<f32>,
    pub blocks: Option<&'a Bsr<f32>>,
    pub width: usize,
    pub is_row_major: bool,
    pub x: View<'a, f32>,
    pub y: View<'a, f32>,
}

/// Room for a matrix that the peer makes.
pub(crate) struct SparseResult {
    pub offsets: Buffer<i32>,
    pub columns: Buffer<i32>,
    pub values: Buffer<f64>,
}

impl SparseResult {
    pub fn like(a: &Csr<f64>) -> Result<Self> {
        let (device, nnz) = (a.device(), a.nnz());
        Ok(Self {
            offsets: Buffer::zeros(device, a.rows() + 1)?,
            columns: Buffer::zeros(device, nnz)?,
            values: Buffer::zeros(device, nnz)?,
        })
    }

    fn check_entries(&self, nnz: usize) -> Result<usize> {
        ensure!(nnz == self.values.len(), "the peer's result has {nnz} entries, and respar's {}", self.values.len());
        Ok(nnz)
    }
}

/// A batch of tridiagonal systems. Each set of arrays has the lower, main and upper diagonals and the right-hand sides.
#[derive(Clone, Copy)]
pub(crate) struct Tridiagonals<'a> {
    pub rows: usize,
    pub count: usize,
    pub is_interleaved: bool,
    pub method: TridiagonalMethod,
    pub inputs: &'a [Buffer<f64>; 4],
    pub work: &'a [Buffer<f64>; 4],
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
    pub name: String,
    /// Whether it starts from compressed rows. Others count only towards the peer's best format.
    pub takes_csr: bool,
    /// What its preprocessing took, in microseconds, if that was timed.
    pub plan_time: Option<f64>,
    pub call: Box<dyn FnMut() -> Result<()> + 'a>,
}

impl<'a> Algorithm<'a> {
    fn new(name: impl Into<String>, call: impl FnMut() -> Result<()> + 'a) -> Self {
        Self { name: name.into(), takes_csr: true, plan_time: None, call: Box::new(call) }
    }

    pub fn in_other_format(self) -> Self {
        Self { takes_csr: false, ..self }
    }

    pub fn is_sliced_ell(&self) -> bool {
        self.name.starts_with(SLICED_ELL)
    }
}

/// A peer's factorization, which has been analysed and factored once.
pub(crate) struct DirectSolver<'a> {
    pub entries: u64,
    /// In microseconds.
    pub analysis_time: f64,
    pub refactor: Algorithm<'a>,
    pub solve: Algorithm<'a>,
}

/// A peer that lacks an operation has no algorithms for it.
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

    /// As `spmv`, from triplets. `rows` has each entry's row.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn coo_spmv<'a>(&'a self, _product: Product<'a>, _rows: &'a Buffer<i32>) -> Result<Vec<Algorithm<'a>>> {
        Ok(Vec::new())
    }

    /// Factors `a`, to solve `a·y = x`.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn direct<'a>(&'a self, _solve: Product<'a>, _kind: FactorKind) -> Option<Result<DirectSolver<'a>>> {
        None
    }

    /// Solves `a·y = x`, where `a` is lower triangular.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn lower_solve<'a>(&'a self, solve: Product<'a>) -> Result<Vec<Algorithm<'a>>>;

    /// Analyses for `lower_solve` anew at each call, and waits for that.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn lower_analysis<'a>(&'a self, _solve: Product<'a>) -> Result<Vec<Algorithm<'a>>> {
        Ok(Vec::new())
    }

    /// Analyses for `ilu0` anew at each call, and waits for that.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn ilu0_analysis<'a>(&'a self, _a: &'a Csr<f64>, _factors: &'a Buffer<f64>) -> Result<Vec<Algorithm<'a>>> {
        Ok(Vec::new())
    }

    /// Writes ILU(0) of `a` to `factors`. The peer factors in place, so the first algorithm copies the
    /// values and then factors, and the second only copies.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn ilu0<'a>(&'a self, _a: &'a Csr<f64>, _factors: &'a Buffer<f64>) -> Result<Vec<Algorithm<'a>>> {
        Ok(Vec::new())
    }

    /// `y = a·x`.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn spmm<'a>(&'a self, product: DenseProduct<'a>) -> Result<Vec<Algorithm<'a>>>;

    /// `y·xᵀ` at the entries of `a`, into `out`. Both are row-major.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn sddmm<'a>(&'a self, _product: DenseProduct<'a>, _out: View<'a, f32>) -> Result<Vec<Algorithm<'a>>> {
        Ok(Vec::new())
    }

    /// `c = a·a`, with both phases.
    ///
    /// # Safety
    /// As for `spmv`, and `c` has the rows of `a`.
    unsafe fn spgemm<'a>(&'a self, a: &'a Csr<f64>, c: &'a SparseResult) -> Result<Vec<Algorithm<'a>>>;

    /// # Safety
    /// As for `spmv`, and `c` has a row for each column of `a`.
    unsafe fn transpose<'a>(&'a self, _a: &'a Csr<f64>, _c: &'a SparseResult) -> Result<Vec<Algorithm<'a>>> {
        Ok(Vec::new())
    }

    /// Leaves the solutions in the last array of `work`. The peer works in place, so each algorithm first copies
    /// the inputs there, and the last only copies.
    ///
    /// # Safety
    /// As for `spmv`.
    unsafe fn tridiagonal<'a>(&'a self, _systems: Tridiagonals<'a>) -> Result<Vec<Algorithm<'a>>> {
        Ok(Vec::new())
    }

    /// The most device memory that respar takes during `work`, if the vendor's driver counts that.
    fn peak_memory(&self, _work: &mut dyn FnMut() -> Result<()>) -> Option<Result<usize>> {
        None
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
