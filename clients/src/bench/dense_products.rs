//! The speed of SpMM and SDDMM, in `f32`.

use anyhow::{Result, ensure};
use respar::{Bsr, Buffer, Csr, Dense, DenseLayout, DenseMut, Handle, HostCsr, IndexBase, SparseMut};

use super::blocks::{dense_block_size, smallest_blocks};
use super::checks::{random_numbers, sample};
use super::{Bench, Record};
use crate::peers::DenseProduct;
use crate::reference;

/// Each variant's name, that of its twin with blocks, its width, and whether it is row-major.
const VARIANTS: [(&str, &str, usize, bool); 3] =
    [("8", "8, blocks", 8, true), ("64", "64, blocks", 64, true), ("8, column-major", "", 8, false)];
const WIDEST: usize = 64;
const TOLERANCE: f64 = 1e-4;

struct Operands {
    host: HostCsr<f32>,
    a: Csr<f32>,
    blocks: Option<Bsr<f32>>,
    /// A row for each column of the matrix.
    host_x: Vec<f32>,
    x: Buffer<f32>,
}

impl Operands {
    fn new(handle: &mut Handle, name: &str, matrix: HostCsr<f64>) -> Result<Self> {
        ensure!(matrix.nnz() > 0, "{name} has no entries, so there is nothing to measure");
        let (shape, values) = ((matrix.rows(), matrix.cols()), random_numbers(matrix.nnz(), 6)?);
        let build =
            || HostCsr::from_csr(shape, matrix.row_offsets(), matrix.column_indices(), &values, IndexBase::Zero);
        let (host, copy) = rayon::join(build, build);
        let (host, a, host_x) = (host?, Csr::new(handle.device(), copy?)?, random_numbers(shape.1 * WIDEST, 7)?);
        let blocks = dense_block_size(&host).map(|size| handle.to_bsr(&a, size)).transpose()?;
        Ok(Self { host, a, blocks, x: Buffer::from_slice(handle.device(), &host_x)?, host_x })
    }

    fn row(&self, row: usize) -> std::ops::Range<usize> {
        self.host.row_offsets()[row] as usize..self.host.row_offsets()[row + 1] as usize
    }

    /// The least that either product moves.
    fn bytes(&self, width: usize, indices: usize) -> f64 {
        (4 * (self.a.nnz() + indices + (self.a.rows() + self.a.cols()) * width)) as f64
    }
}

impl Bench {
    /// Measures 8 and 64 row-major columns, the same as blocks if the matrix consists of them, and 8 column-major ones.
    pub fn spmm(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        let (mut handle, device, mut records) = (self.handle()?, self.stream.device(), Vec::new());
        let operands = Operands::new(&mut handle, name, matrix)?;
        let Operands { host, a, blocks, host_x, x } = &operands;
        let peer_blocks = smallest_blocks(&mut handle, host, a)?;
        for (variant, block_variant, width, is_row_major) in VARIANTS {
            let layout = if is_row_major { DenseLayout::row_major } else { DenseLayout::column_major };
            let at = |rows: usize, row: usize, column: usize| {
                if is_row_major { row * width + column } else { column * rows + row }
            };
            let (mut y, peer_y) = (Buffer::zeros(device, a.rows() * width)?, Buffer::zeros(device, a.rows() * width)?);
            let multiply = |handle: &mut Handle, a: respar::SparseView<'_, f32>, y: &mut Buffer<f32>| {
                handle.spmm(
                    1.0,
                    a,
                    Dense::new(x, layout(a.cols(), width))?,
                    0.0,
                    DenseMut::new(y, layout(a.rows(), width))?,
                )
            };
            multiply(&mut handle, a.into(), &mut y)?;
            for (row, column) in sample(a.rows()).map(|row| (row, row % width)) {
                let inputs: Vec<_> = operands
                    .row(row)
                    .map(|k| host_x[at(a.cols(), host.column_indices()[k] as usize, column)])
                    .collect();
                let entries = operands.row(row).enumerate().map(|(term, k)| (0, term, host.values()[k]));
                let actual = handle.download(y.slice(at(a.rows(), row, column)..)?.slice(..1)?)?[0];
                ensure!(
                    reference::spmv(1.0, entries, &inputs, 0.0, &[0.0])[0].admits(actual),
                    "respar differs from the reference in row {row}"
                );
            }

            let product =
                DenseProduct { a, blocks: peer_blocks.as_ref(), width, is_row_major, x: x.view(), y: peer_y.view() };
            let agree =
                |who: &str, y: &Buffer<f32>| self.check_agreement::<_, f32>(who, [y.view(), peer_y.view()], TOLERANCE);
            // SAFETY: only the peer writes `peer_y`, nothing writes its inputs, and the stopwatch waits for it.
            let mut algorithms = self.checked_algorithms(|peer| unsafe { peer.spmm(product) }, |who| agree(who, &y))?;
            let (time, peer_times) =
                self.race_peer(&mut || Ok(multiply(&mut handle, a.into(), &mut y)?), &mut algorithms)?;
            let record = |variant, time: f64, indices| {
                let bandwidth_share = Some(operands.bytes(width, indices) / time / self.bandwidth);
                self.compare(
                    Record { bandwidth_share, ..self.record("spmm", variant, name, time) },
                    &algorithms,
                    &peer_times,
                )
            };
            let dot = handle.capture(|h| multiply(h, a.into(), &mut y))?.to_dot();
            records.push(Record { dot, ..record(variant, time, a.nnz() + a.rows()) });

            if let Some(blocks) = blocks.as_ref().filter(|_| is_row_major) {
                let mut block_y = Buffer::zeros(device, y.len())?;
                let (time, _) =
                    self.race_peer(&mut || Ok(multiply(&mut handle, blocks.into(), &mut block_y)?), &mut [])?;
                self.check_agreement::<_, f32>("its blocks", [y.view(), block_y.view()], 0.0)?;
                records.push(record(block_variant, time, blocks.column_indices().len()));
            }
        }
        Ok(records)
    }

    /// Measures inner products of length 8 and 64, and the same as blocks if the matrix consists of them.
    pub fn sddmm(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        let (mut handle, device, mut records) = (self.handle()?, self.stream.device(), Vec::new());
        let mut operands = Operands::new(&mut handle, name, matrix)?;
        let mut blocks = operands.blocks.take();
        let Operands { host, a, host_x, x, .. } = &operands;
        let host_y = random_numbers::<f32>(a.rows() * WIDEST, 8)?;
        let (y, mut c, peer_c) =
            (Buffer::from_slice(device, &host_y)?, a.zeros_like()?, Buffer::zeros(device, a.nnz())?);
        for (variant, block_variant, width, _) in VARIANTS.into_iter().filter(|variant| variant.3) {
            let dense = |data, rows| Dense::new(data, DenseLayout::row_major(rows, width));
            let (left, right) = (dense(&y, a.rows())?, dense(x, a.cols())?.transposed());
            let multiply = |handle: &mut Handle, c: SparseMut<'_, f32>| handle.sddmm(1.0, left, right, 0.0, c);
            multiply(&mut handle, (&mut c).into())?;
            for (row, at) in sample(a.rows()).filter_map(|row| Some((row, operands.row(row).last()?))) {
                let entries = (0..width).map(|k| (0, k, host_y[row * width + k]));
                let expected =
                    reference::spmv(1.0, entries, &host_x[host.column_indices()[at] as usize * width..], 0.0, &[0.0])
                        [0];
                ensure!(
                    expected.admits(handle.download(c.values().slice(at..=at)?)?[0]),
                    "respar differs from the reference in row {row}"
                );
            }

            let product = DenseProduct { a, blocks: None, width, is_row_major: true, x: x.view(), y: y.view() };
            let agree = |who: &str| self.check_agreement::<_, f32>(who, [c.values(), peer_c.view()], TOLERANCE);
            // SAFETY: only the peer writes `peer_c`, nothing writes its inputs, and the stopwatch waits for it.
            let mut algorithms =
                self.checked_algorithms(|peer| unsafe { peer.sddmm(product, peer_c.view()) }, agree)?;
            let (time, peer_times) =
                self.race_peer(&mut || Ok(multiply(&mut handle, (&mut c).into())?), &mut algorithms)?;
            let record = |variant, time: f64, indices| {
                let bandwidth_share = Some(operands.bytes(width, indices) / time / self.bandwidth);
                self.compare(
                    Record { bandwidth_share, ..self.record("sddmm", variant, name, time) },
                    &algorithms,
                    &peer_times,
                )
            };
            let dot = handle.capture(|h| multiply(h, (&mut c).into()))?.to_dot();
            records.push(Record { dot, ..record(variant, time, a.nnz() + a.rows()) });

            if let Some(blocks) = &mut blocks {
                let (time, _) = self.race_peer(&mut || Ok(multiply(&mut handle, (&mut *blocks).into())?), &mut [])?;
                self.check_agreement::<_, f32>("its blocks", [c.values(), handle.to_csr(blocks)?.values()], 0.0)?;
                records.push(record(block_variant, time, blocks.column_indices().len()));
            }
        }
        Ok(records)
    }
}
