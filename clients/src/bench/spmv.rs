//! The speed of SpMV, in `f64`.

use std::time::Duration;

use anyhow::{Result, ensure};
use rand::RngExt;
use respar::{Bsr, Buffer, Csr, CsrView, Handle, HostCsr, Packed};

use super::blocks::{dense_block_size, smallest_blocks};
use super::stopwatch::{Contender, median, race};
use super::{Bench, Record};
use crate::generators::random;
use crate::peers::{Algorithm, Product};
use crate::reference;

/// A matrix on the host and on the device.
pub(super) struct Operands {
    pub host: HostCsr<f64>,
    pub a: Csr<f64>,
    /// For the peer.
    blocks: Option<Bsr<f64>>,
}

/// The vectors of one direction of product.
pub(super) struct Vectors {
    transpose: bool,
    pub x: Buffer<f64>,
    peer_y: Buffer<f64>,
    expected: Vec<reference::Expected>,
}

pub(super) fn random_values(seed: u64) -> impl Iterator<Item = f64> {
    let mut rng = random(seed, 0);
    std::iter::repeat_with(move || rng.random_range(-1.0..1.0))
}

pub(super) fn fill_at_random(values: &mut [f64], seed: u64) {
    values.iter_mut().zip(random_values(seed)).for_each(|(value, drawn)| *value = drawn);
}

impl Operands {
    /// With random values, so that nothing is gained from repeated ones.
    pub fn new(handle: &Handle, mut host: HostCsr<f64>) -> Result<Self> {
        fill_at_random(host.values_mut(), 6);
        Self::keeping_values(handle, host)
    }

    pub fn keeping_values(handle: &Handle, host: HostCsr<f64>) -> Result<Self> {
        let (shape, base) = ((host.rows(), host.cols()), respar::IndexBase::Zero);
        // Unlike a clone, this lies in memory as a user's matrix does.
        let copy = HostCsr::from_csr(shape, host.row_offsets(), host.column_indices(), host.values(), base)?;
        Ok(Self { a: Csr::new(handle.device(), copy)?, blocks: None, host })
    }

    /// Lets the peer use blocks, if the matrix has any.
    pub fn with_blocks(self, handle: &mut Handle) -> Result<Self> {
        Ok(Self { blocks: smallest_blocks(handle, &self.host, &self.a)?, ..self })
    }

    pub fn product<'a>(&'a self, transpose: bool, x: &'a Buffer<f64>, y: &'a Buffer<f64>) -> Product<'a> {
        Product { host: &self.host, a: &self.a, blocks: self.blocks.as_ref(), transpose, x, y }
    }

    fn transposed(&self, handle: &mut Handle) -> Result<Self> {
        let (a, shape) = (&self.host, (self.host.cols(), self.host.rows()));
        let host = HostCsr::from_csc(shape, a.row_offsets(), a.column_indices(), a.values(), respar::IndexBase::Zero)?;
        Self::keeping_values(handle, host)?.with_blocks(handle)
    }

    pub fn vectors(&self, transpose: bool) -> Result<Vectors> {
        let (device, (rows, cols)) = (self.a.device(), (self.a.rows(), self.a.cols()));
        let (rows, cols) = if transpose { (cols, rows) } else { (rows, cols) };
        let mut x = vec![0.0; cols];
        fill_at_random(&mut x, 7);
        let entries = self.host.entries().map(|(r, c, value)| if transpose { (c, r, value) } else { (r, c, value) });
        let expected = reference::spmv(1.0, entries, &x, 0.0, &vec![0.0; rows]);
        let peer_y = Buffer::zeros(device, rows)?;
        Ok(Vectors { transpose, x: Buffer::from_slice(device, &x)?, peer_y, expected })
    }
}

impl Bench {
    /// Measures the variants `packed`, `csr`, `blocks` if the matrix consists of them, and `transposed`, which is
    /// packed for the transpose.
    pub fn spmv(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        ensure!(matrix.nnz() > 0, "{name} has no entries, so there is nothing to measure");
        let operands = Operands::new(&self.handle()?, matrix)?.with_blocks(&mut self.handle()?)?;
        let mut records = self.race_products(name, &operands, false)?;
        records.extend(self.race_products(name, &operands, true)?);
        Ok(records)
    }

    fn race_products(&self, name: &str, operands: &Operands, transpose: bool) -> Result<Vec<Record>> {
        let (a, vectors) = (&operands.a, operands.vectors(transpose)?);
        let (packed, plan_time) = self.pack(if transpose { a.transposed() } else { a.into() })?;
        // The peer's best format for a transposed product is a transposed copy.
        let copy = (transpose && self.peer.is_ok()).then(|| operands.transposed(&mut self.handle()?)).transpose()?;
        let mut algorithms = self.peer_products(operands, &vectors)?;
        if let Some(copy) = &copy {
            let on_copy = self.checked_products(copy.product(false, &vectors.x, &vectors.peer_y), &vectors)?;
            algorithms.extend(on_copy.into_iter().map(|mut algorithm| {
                algorithm.name += " of a transposed copy";
                algorithm.in_other_format()
            }));
        }

        let (mut handle, mut other_handle) = (self.handle()?, self.handle()?);
        let zeros = || Buffer::zeros(a.device(), packed.rows());
        let (mut packed_y, mut csr_y) = (zeros()?, zeros()?);
        let mut run_packed = || Ok(handle.spmv(1.0, &packed, &vectors.x, 0.0, &mut packed_y)?);
        let mut run_csr = || Ok(other_handle.spmv(1.0, a, &vectors.x, 0.0, &mut csr_y)?);
        let mut calls: Vec<Contender> = vec![(&self.stream, &mut run_packed), (&self.stream, &mut run_csr)];
        let ours = if transpose { 1 } else { 2 };
        calls.truncate(ours);
        calls.extend(algorithms.iter_mut().map(|algorithm| -> Contender { (&self.peer_stream, &mut *algorithm.call) }));
        let pause = self.peer.as_ref().map_or(Duration::ZERO, |peer| peer.settling_time());
        let times = race(&mut calls, pause)?;
        for y in [&packed_y, &csr_y].into_iter().take(ours) {
            self.check_result("respar", y, &vectors)?;
        }

        let csr_bytes = a.nnz() * size_of::<f64>() + (a.nnz() + a.rows() + 1) * size_of::<i32>();
        let record = |variant, time: f64, bytes: usize| {
            let moved = bytes + (a.rows() + a.cols()) * size_of::<f64>();
            let bandwidth_share = Some(moved as f64 / time / self.bandwidth);
            let record = Record { bandwidth_share, ..self.record("spmv", variant, name, time) };
            self.compare(record, &algorithms, &times[ours..])
        };
        let mut records = vec![Record {
            dot: handle.capture(|h| h.spmv(1.0, &packed, &vectors.x, 0.0, &mut packed_y))?.to_dot(),
            size_ratio: Some(packed.bytes() as f64 / csr_bytes as f64),
            ..record(if transpose { "transposed" } else { "packed" }, times[0], packed.bytes()).planned_in(plan_time)
        }];
        if !transpose {
            let dot = handle.capture(|h| h.spmv(1.0, a, &vectors.x, 0.0, &mut csr_y))?.to_dot();
            records.push(Record { dot, ..record("csr", times[1], csr_bytes) });
        }
        if let Some(size) = dense_block_size(&operands.host).filter(|_| !transpose) {
            let (blocks, mut y) = (handle.to_bsr(a, size)?, zeros()?);
            let (time, _) = self.race_peer(&mut || Ok(handle.spmv(1.0, &blocks, &vectors.x, 0.0, &mut y)?), &mut [])?;
            self.check_result("respar", &y, &vectors)?;
            records.push(record(
                "blocks",
                time,
                a.nnz() * size_of::<f64>() + blocks.column_indices().len() * size_of::<i32>(),
            ));
        }
        Ok(records)
    }

    /// The snapshot and the median time to make it. The first time, which compiles, does not count.
    fn pack(&self, a: CsrView<'_, f64>) -> Result<(Packed<f64>, f64)> {
        let (mut handle, mut times) = (self.handle()?, Vec::new());
        let mut packed = handle.pack(a)?;
        for _ in 0..3 {
            drop(packed);
            let time;
            (packed, time) = self.timed(|| handle.pack(a))?;
            times.push(time);
        }
        Ok((packed, median(times)))
    }

    /// The peer's algorithms, each run once and checked. None if there is no peer.
    pub(super) fn peer_products<'a>(
        &'a self,
        operands: &'a Operands,
        vectors: &'a Vectors,
    ) -> Result<Vec<Algorithm<'a>>> {
        self.checked_products(operands.product(vectors.transpose, &vectors.x, &vectors.peer_y), vectors)
    }

    fn checked_products<'a>(&'a self, product: Product<'a>, vectors: &Vectors) -> Result<Vec<Algorithm<'a>>> {
        // SAFETY: only the peer writes `peer_y`, nothing writes the rest, and the stopwatch waits
        // for the peer after each run.
        self.checked_algorithms(
            |peer| unsafe { peer.spmv(product) },
            |name| self.check_result(name, product.y, vectors),
        )
    }

    pub(super) fn check_result(&self, who: &str, y: &Buffer<f64>, vectors: &Vectors) -> Result<()> {
        self.finish()?;
        let y = self.handle()?.download(y)?;
        let wrong = y.iter().zip(&vectors.expected).position(|(&y, expected)| !expected.admits(y));
        ensure!(wrong.is_none(), "the result of {who} differs from the reference in row {}", wrong.unwrap_or(0));
        Ok(())
    }
}
