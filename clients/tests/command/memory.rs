//! Under any limit on its address space, a command succeeds or says that it is out of memory.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Output;

use respar::files::{FileType, Writer};
use respar::{HostCsr, IndexBase};
use respar_clients::harness::is_thorough;

use super::{command, folder};

const MIB: u64 = 1 << 20;

fn run_within(folder: &Path, line: &str, bytes: u64) -> std::io::Result<Output> {
    let mut command = command(folder, &format!("{line} --device cpu --threads 2"));
    command.stdin(fs::File::open(folder.join("a.mtx"))?);
    let set_limits = move || {
        for (resource, limit) in [(libc::RLIMIT_AS, bytes), (libc::RLIMIT_CORE, 0)] {
            // SAFETY: the structure is valid.
            unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit, rlim_max: limit }) };
        }
        Ok(())
    };
    // SAFETY: `setrlimit` is safe between fork and exec.
    unsafe { command.pre_exec(set_limits) }.output()
}

/// Raises the limit from the least at which the program can be loaded, until the command has succeeded several times.
fn sweep(folder: &Path, lines: &[&str]) {
    let loads = |&mib: &u64| run_within(folder, "--version", mib * MIB).is_ok_and(|output| output.status.success());
    let sizes: Vec<u64> = (1..4096).collect();
    let least = (sizes[sizes.partition_point(|mib| !loads(mib))] + 1) * MIB;
    let (step, enough) = if is_thorough() { (MIB + 12_288, 12) } else { (2 * MIB + 12_288, 1) };
    for line in lines {
        let (mut limit, mut successes, mut failures) = (least, 0, 0);
        while successes < enough {
            let output = run_within(folder, line, limit).unwrap();
            let stderr = String::from_utf8_lossy(&output.stderr);
            match output.status.code() {
                Some(0 | 3) => successes += 1,
                Some(1) if stderr.contains("out of memory") && !stderr.contains("panic") => failures += 1,
                _ => panic!("{line}, within {limit} bytes: {}: {stderr}", output.status),
            }
            limit += step;
            assert!(limit < least + 1024 * MIB, "{line} never succeeds: {stderr}");
        }
        assert!(failures > 0, "{line} never ran out of memory");
    }
}

/// In a thorough run, each array is larger than the memory that the library keeps spare.
fn size() -> usize {
    if is_thorough() { 700_000 } else { 20_000 }
}

/// A square matrix as `a`, and a vector as `x`, in each type of file.
fn write_inputs(folder: &Path) {
    let (len, writer) = (size(), Writer::new());
    let rows: Vec<_> = (0..len as i32).collect();
    let a = HostCsr::from_triplets((len, len), &rows, &rows, &vec![2.0; len], IndexBase::Zero).unwrap();
    for name in ["a.mtx", "a.npz"] {
        writer.write_matrix(folder.join(name), &a).unwrap();
    }
    for (name, file_type) in [("x.mtx.gz", FileType::MatrixMarket), ("x.npy", FileType::Npy), ("x.csv", FileType::Csv)]
    {
        writer.file_type(file_type).write_vector(folder.join(name), a.values()).unwrap();
    }
    // One long row out of order, and its mirror image.
    let entries: String = (1..=len).rev().map(|row| format!("{row} 1 1\n")).collect();
    let text = format!("%%MatrixMarket matrix coordinate real symmetric\n{len} {len} {len}\n{entries}");
    let (mut archive, mut header) =
        (tar::Builder::new(fs::File::create(folder.join("b.tar")).unwrap()), tar::Header::new_gnu());
    header.set_size(text.len() as u64);
    archive.append_data(&mut header, "b/b.mtx", text.as_bytes()).and_then(|()| archive.finish()).unwrap();
}

#[test]
fn large_files_are_read_and_written_or_memory_runs_out() {
    let folder = folder();
    write_inputs(folder.path());
    let lines = [
        "info b.tar",
        "spmv - --x x.csv --transpose --output y.npy --dot y.dot",
        "spmm a.npz --b x.npy --output y.csv --output-format csv",
        "spgemm a.mtx x.mtx.gz --output y.npz",
        "solve a.npz --rhs x.npy --precond ilu0 --output y.mtx.gz --plot y.svg",
    ];
    sweep(folder.path(), &lines);
}

#[test]
fn large_matrices_are_generated_and_measured_or_memory_runs_out() {
    let (side, scale) = (size().isqrt() / 2, size().ilog2() - 3);
    let lines = [
        "devices".into(),
        format!("info rmat:{scale}"),
        format!("solve stencil5:{side} --method gmres --restart 3 --max-iters 2 --precond ic0"),
        format!("bench spmv stencil5:{}", side / 4),
        format!("bench read uniform:{side}"),
    ];
    sweep(folder().path(), &lines.each_ref().map(String::as_str));
}
