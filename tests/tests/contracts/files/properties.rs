//! Seeded random files.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;

use anyhow::Result;
use rand::RngExt;
use respar::ErrorKind;
use respar::matrix_market::{Format, Reader, Writer};
use respar_clients::generators::{Generator, random};
use respar_clients::harness::is_thorough;
use respar_tests::assert_fails;
use respar_tests::files::{NAMES, check, pick, seed};
use tempfile::tempdir;

fn cases() -> std::ops::Range<usize> {
    0..if is_thorough() { 2000 } else { 60 }
}

#[test]
fn good_files_are_read_and_damaged_ones_never_panic() -> Result<()> {
    let folder = tempdir()?;
    for (case, name) in cases().zip(NAMES.into_iter().cycle()) {
        let mut rng = random(20, case);
        let good = seed(&mut rng, name);
        assert!(check(folder.path(), name, &good), "{name}: {}", good.escape_ascii());
        for _ in 0..10 {
            let (mut bytes, at) = (good.clone(), rng.random_range(0..good.len()));
            match rng.random_range(0..4) {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, pick(&mut rng, b"09-+.e ,;\"%#\r\n")),
                2 => _ = bytes.remove(at),
                _ => bytes[at] = rng.random(),
            }
            check(folder.path(), name, &bytes);
        }
    }
    Ok(())
}

#[test]
fn duplicates_are_summed_in_the_file_s_order_on_any_number_of_threads() -> Result<()> {
    let folder = tempdir()?;
    let path = folder.path().join("a.mtx");
    for case in cases() {
        let mut rng = random(21, case);
        let (size, count) = (rng.random_range(1..30), rng.random_range(0..300));
        let (symmetry, sign) =
            pick(&mut rng, &[("general", None), ("symmetric", Some(1.0)), ("skew-symmetric", Some(-1.0))]);
        let mut entry = |_| {
            (
                rng.random_range(0..size),
                rng.random_range(0..size),
                rng.random_range(-1.0..1.0) * 1e3f64.powi(rng.random_range(0..6)),
            )
        };
        let mut entries: Vec<(usize, usize, f64)> = (0..count).map(&mut entry).collect();
        entries.retain(|&(row, column, _)| sign.is_none() || row > column || (row == column && sign == Some(1.0)));
        if case % 2 == 0 {
            entries.sort_by_key(|entry| entry.0);
        }

        let mut text = format!("%%MatrixMarket matrix coordinate real {symmetry}\n{size} {size} {}\n", entries.len());
        let mut sums = BTreeMap::new();
        for (row, column, value) in entries {
            write!(text, "{} {} {value:?}{}", row + 1, column + 1, pick(&mut rng, &["\n", "\r\n", "\r", "%\n\n"]))?;
            let mirrored = sign.filter(|_| row != column).map(|sign| ((column, row), sign * value));
            for (at, value) in [((row, column), value)].into_iter().chain(mirrored) {
                sums.entry(at).and_modify(|sum| *sum += value).or_insert(value);
            }
        }
        fs::write(&path, text)?;
        for threads in [1, 2, 5] {
            let a =
                Reader::open(&path)?.threads(threads).block_len(rng.random_range(1..200)).read_matrix::<f64, i32>()?;
            assert!(a.entries().eq(sums.iter().map(|(&(row, column), &sum)| (row, column, sum))), "case {case}");
        }
    }
    Ok(())
}

#[test]
fn the_first_bad_line_is_named_on_any_number_of_threads() -> Result<()> {
    let folder = tempdir()?;
    let path = folder.path().join("a.mtx");
    let faults = [("2 1 x", "not a number"), ("9 1 1", "out of range"), ("1 2 1", "the one on line 3 are in both")];
    for case in cases() {
        let mut rng = random(22, case);
        let (mut lines, first) = (vec!["2 1 0.5"; 200], rng.random_range(1..150));
        let ((fault, cause), is_surplus) = (pick(&mut rng, &faults), case % 4 == 0);
        lines[first] = if is_surplus { lines[first] } else { fault };
        lines[first + rng.random_range(1..50)] = pick(&mut rng, &faults).0;
        let (declared, cause) = if is_surplus { (first, "more than") } else { (lines.len(), cause) };
        let end = pick(&mut rng, &["\n", "\r\n", "\r"]);
        fs::write(
            &path,
            format!("%%MatrixMarket matrix coordinate real symmetric\n2 2 {declared}\n{}", lines.join(end)),
        )?;
        let reader = Reader::open(&path)?.threads(1 + case % 5).block_len(rng.random_range(1..100));
        assert_fails(reader.read_matrix::<f64, i32>(), ErrorKind::Parse, &[&format!("line {}:", first + 3), cause]);
    }
    Ok(())
}

#[test]
fn a_large_file_is_the_same_from_any_number_of_threads() -> Result<()> {
    let (folder, a) = (tempdir()?, Generator::parse("rmat:12").unwrap()?.generate::<f64>()?);
    let write = |threads| -> Result<_> {
        let (sparse, dense) = (folder.path().join("a.mtx"), folder.path().join("b.mtx"));
        Writer::new().threads(threads).write_matrix(&sparse, &a)?;
        Writer::new().threads(threads).format(Format::Array).write_dense(&dense, (190, 210), &a.values()[..39_900])?;
        let open = |path| Reader::open(path).map(|reader| reader.threads(threads).block_len(9999));
        assert!(open(&sparse)?.read_matrix()? == a && open(&dense)?.read_dense::<f64>()? == a.values()[..39_900]);
        Ok([fs::read(sparse)?, fs::read(dense)?])
    };
    assert!(write(1)? == write(3)?);
    Ok(())
}
