//! The speed of Matrix Market files in `f64`, from a file to compressed rows and back, beside SciPy's.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use respar::HostCsr;
use respar::matrix_market::{Field, Format, Reader, Writer};
use serde::Deserialize;

use super::spmv::fill_at_random;
use super::stopwatch::{median, microseconds_since};
use super::{Bench, Record};
use crate::number::first_difference;

/// A debug build's times mean nothing.
const RUNS: usize = if cfg!(debug_assertions) { 1 } else { 7 };

/// What `scipy_files.py` prints.
#[derive(Deserialize)]
struct PeerTimes {
    version: String,
    nnz: usize,
    read: f64,
    write: f64,
}

/// The most bytes that this process has had resident. Only Linux tells.
pub(super) fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok().map(|kib: f64| kib * 1024.0)
}

/// How far reading a file raises this process's peak of resident memory, over the result's size.
pub fn peak_of_reading(path: &Path, threads: usize) -> Result<Option<f64>> {
    let (before, a) = (peak_memory(), Reader::open(path)?.threads(threads).read_matrix::<f64, i32>()?);
    let bytes = size_of_val(a.row_offsets()) + size_of_val(a.column_indices()) + size_of_val(a.values());
    Ok(peak_memory().zip(before).map(|(after, before)| (after - before) / bytes as f64))
}

impl Bench {
    /// Measures the variants `read` and `write`, and says why there is no peer if there is none. If `name` is a real
    /// coordinate file, that is what is read. Otherwise the matrix is written first, with random values.
    ///
    /// Given a file, `process` prints what [`peak_of_reading`] gives, as JSON. Zero `threads` are one for each core.
    pub fn read(
        &self,
        name: &Path,
        mut matrix: HostCsr<f64>,
        threads: usize,
        process: &mut Command,
    ) -> Result<(Vec<Record>, Option<anyhow::Error>)> {
        let folder = tempfile::tempdir()?;
        let (made, copy, writer) =
            (folder.path().join("a.mtx"), folder.path().join("b.mtx"), Writer::new().threads(threads));
        let header = name.is_file().then(|| Reader::open(name).ok()).flatten().map(|reader| reader.header());
        let is_usable = header.is_some_and(|it| it.format == Format::Coordinate && it.field != Field::Complex);
        let source = if is_usable { name } else { &made };
        if !is_usable {
            fill_at_random(matrix.values_mut(), 6);
            writer.write_matrix(source, &matrix)?;
        }

        let read = |path: &Path| Reader::open(path)?.threads(threads).read_matrix::<f64, i32>();
        let read_time = median_time(|| (), || read(source).map(drop))?;
        let write_time = median_time(|| _ = fs::remove_file(&copy), || writer.write_matrix(&copy, &matrix))?;
        let back = read(&copy)?;
        let has_same_pattern =
            (back.row_offsets(), back.column_indices()) == (matrix.row_offsets(), matrix.column_indices());
        ensure!(
            has_same_pattern && first_difference(back.values(), matrix.values()).is_none(),
            "the matrix that was read back differs"
        );
        let peak: Option<f64> = output_of(process.arg(source))?;

        let arguments = [RUNS, threads].map(|count| count.to_string());
        let script = include_str!("../peers/scipy_files.py");
        let peer = output_of(
            Command::new("python3")
                .env("PYTHONSAFEPATH", "1")
                .args(["-c", script])
                .args([source, &copy])
                .args(arguments),
        );
        let peer: Result<PeerTimes> = peer.context("python3 with SciPy is needed");
        if let Ok(peer) = &peer {
            ensure!(peer.nnz == matrix.nnz(), "SciPy read {} entries, and respar {}", peer.nnz, matrix.nnz());
        }
        let record = |variant, time, function: &str, peer_time: fn(&PeerTimes) -> f64| {
            let peer = peer.as_ref().ok().map(|peer| (format!("SciPy {} {function}", peer.version), peer_time(peer)));
            Record { device: "cpu".into(), ..self.record("read", variant, &name.display().to_string(), time) }
                .against(peer)
        };
        let workspace_ratio = peak.map(|peak| (peak - 1.0).max(0.0));
        let records = vec![
            Record { workspace_ratio, ..record("read", read_time, "mmread", |peer| peer.read) },
            record("write", write_time, "mmwrite", |peer| peer.write),
        ];
        Ok((records, peer.err()))
    }
}

fn median_time(prepare: impl Fn(), call: impl Fn() -> respar::Result<()>) -> Result<f64> {
    let time = |_| {
        prepare();
        let start = Instant::now();
        call().map(|()| microseconds_since(start))
    };
    Ok(median((0..RUNS).map(time).collect::<respar::Result<_>>()?))
}

fn output_of<T: serde::de::DeserializeOwned>(process: &mut Command) -> Result<T> {
    let output = process.output()?;
    ensure!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr).lines().last().unwrap_or("it failed")
    );
    Ok(serde_json::from_slice(&output.stdout)?)
}
