//! Products of matrices: their known faults, and what ties a result to its plan.

use respar::IndexBase::Zero;
use respar::{
    Buffer, Csr, Dense, DenseLayout, DenseMut, Device, DeviceKind, ErrorKind, Handle, HostCsr, Report, Result, Solver,
    SolverMethod, SparseMut, SparseView, System, f16,
};
use respar_clients::harness::is_thorough;
use respar_tests::*;

fn ones(rows: i32, cols: i32) -> Result<Csr<f64>> {
    let (at_rows, at_columns): (Vec<_>, Vec<_>) = (0..rows * cols).map(|at| (at / cols, at % cols)).unzip();
    let shape = (rows as usize, cols as usize);
    Csr::new(&device(), HostCsr::from_triplets(shape, &at_rows, &at_columns, &vec![1.0; at_rows.len()], Zero)?)
}

#[test]
fn a_product_whose_count_overflows_is_refused() -> Result<()> {
    assert_fails(handle().plan_spgemm(&ones(46341, 1)?, &ones(1, 46341)?), ErrorKind::Overflow, &["32-bit"]);
    Ok(())
}

#[test]
fn a_product_with_far_more_terms_than_entries_is_exact() -> Result<()> {
    let side = if is_thorough() { 600 } else { 150 };
    let (mut handle, a) = (handle(), ones(side, side)?);
    let mut c = handle.plan_spgemm(&a, &a)?;
    handle.spgemm(1.0, &a, &a, 0.0, &mut c)?;
    assert!(handle.download(c.values())? == vec![f64::from(side); (side * side) as usize]);
    Ok(())
}

/// For CG, the CPU's packed product also sums x·Ax, in chunks that the bounds of its tasks cut.
#[test]
fn cg_takes_the_same_steps_with_a_packed_matrix_of_several_tasks() -> Result<()> {
    const ROWS: i32 = 10_001;
    let entries = (0..ROWS).flat_map(|row| [(row, row - 1, -1.0), (row, row, 2.1), (row, row + 1, -1.0)]);
    let (rows, columns, values): (Vec<_>, Vec<_>, Vec<_>) =
        entries.filter(|entry| (0..ROWS).contains(&entry.1)).collect();
    let (mut handle, len) = (handle(), ROWS as usize);
    let a = Csr::<f64>::new(&device(), HostCsr::from_triplets((len, len), &rows, &columns, &values, Zero)?)?;
    let (packed, b) = (handle.pack(&a)?, buffer(&(0..ROWS).map(|row| f64::from(row % 17) / 3.0).collect::<Vec<_>>()));
    let [plain, fused] = [System::new(&a, &b), System::new(&packed, &b)].map(|system| {
        let (mut solver, mut x) = (Solver::new(&device(), SolverMethod::Cg, len)?, buffer(&vec![0.0; len]));
        handle.solve(&mut solver, system.max_iterations(3), &mut x, &mut Report::new(&device())?)?;
        handle.download(&x)
    });
    let plain = plain?;
    assert!(plain.iter().all(|&x| x > 0.0) && plain == fused?);
    Ok(())
}

#[test]
fn a_product_keeps_entries_that_cancel() -> Result<()> {
    let (mut handle, a, b) = (handle(), sparse(&[&[1.0, 1.0]]), sparse(&[&[2.0], &[-2.0]]));
    let mut c = handle.plan_spgemm(&a, &b)?;
    handle.spgemm(1.0, &a, &b, 0.0, &mut c)?;
    assert_eq!(handle.download(c.values())?, [0.0]);
    Ok(())
}

#[test]
fn a_result_takes_only_the_patterns_that_it_was_planned_from() -> Result<()> {
    let (mut handle, a, other) = (handle(), matrix(), matrix());
    let (mut product, mut sum) = (handle.plan_spgemm(&a, &a)?, handle.plan_spadd(&a, &a)?);
    let refused = [
        handle.spgemm(1.0, &a, &other, 0.0, &mut product),
        handle.spgemm(1.0, &a, a.transposed(), 0.0, &mut product),
        handle.spgemm(1.0, &a, &a, 0.0, &mut sum),
        handle.spadd(1.0, &other, 1.0, &a, &mut sum),
        handle.spadd(1.0, &a, 1.0, &a, &mut product),
    ];
    refused.into_iter().for_each(|outcome| assert_fails(outcome, ErrorKind::InvalidArgument, &["plan_sp"]));

    let mut alike = a.zeros_like()?;
    handle.upload(&[1.0; 3], alike.values_mut())?;
    handle.spgemm(1.0, &alike, &a, 0.0, &mut product)?;
    assert_eq!(handle.download(product.values())?, [1.0, 5.0, 3.0]);
    Ok(())
}

#[test]
fn views_need_not_be_aligned_for_wide_loads() -> Result<()> {
    let (mut handle, mut a, layout) = (handle(), matrix(), DenseLayout::row_major(2, 8));
    let (b, mut c) = (buffer(&[1.0; 17]), buffer(&[9.0; 18]));
    let b = Dense::new(b.slice(1..)?, layout)?;
    handle.spmm(1.0, &a, b, 0.0, DenseMut::new(c.slice_mut(1..)?, layout)?)?;
    assert_eq!(contents(&c), [&[9.0][..], &[3.0; 16], &[9.0]].concat());
    handle.sddmm(1.0, b, b.transposed(), 1.0, &mut a)?;
    assert_eq!(handle.download(a.values())?, [9.0, 10.0, 11.0]);
    Ok(())
}

#[test]
fn an_output_that_bypasses_the_cpu_s_caches_is_exact() -> Result<()> {
    let cpu = Device::new(DeviceKind::Cpu, 0)?;
    let mut handle = Handle::new(&cpu)?;
    for width in [8, 16, 64] {
        // Just over 16 MiB of output. Row `r` takes row `r % 3` of B.
        let rows = (4 << 20) / width + 3;
        let (offsets, columns): (Vec<_>, Vec<_>) =
            ((0..=rows as i32).collect(), (0..rows as i32).map(|row| row % 3).collect());
        let a = Csr::new(&cpu, HostCsr::from_csr((rows, 3), &offsets, &columns, &vec![3.0f32; rows], Zero)?)?;
        let b = Buffer::from_vec(&cpu, (0..3 * width).map(|at| at as f32).collect())?;
        let mut c = Buffer::from_slice(&cpu, &vec![f32::NAN; rows * width])?;
        let (input, layout) = (Dense::new(&b, DenseLayout::row_major(3, width))?, DenseLayout::row_major(rows, width));
        handle.spmm(2.0, &a, input, 0.0, DenseMut::new(&mut c, layout)?)?;
        let wrong = c.into_vec()?.into_iter().enumerate().find(|&(at, sum)| sum != (6 * (at % (3 * width))) as f32);
        assert_eq!(wrong, None, "with {width} columns");
    }
    Ok(())
}

#[test]
fn halves_are_summed_in_single_precision() -> Result<()> {
    let mut a = ones(1, 4097)?.zeros_like::<f16>()?;
    let (mut handle, x, mut y) = (handle(), buffer(&[f16::ONE; 4097]), buffer(&[0.0f32]));
    handle.copy(&x, a.values_mut())?;
    handle.spmv(1.0, &a, &x, 0.0, &mut y)?;
    assert_eq!(contents(&y), [4097.0]);
    Ok(())
}

#[test]
fn the_matrices_of_a_batch_fit_their_buffer_and_outputs_do_not_overlap() -> Result<()> {
    let (a, mut values) = (matrix(), Buffer::<f64>::zeros(&device(), 6)?);
    assert_fails(SparseView::batched(&a, &values, 2, 4), ErrorKind::InvalidArgument, &["need 7"]);
    assert_fails(SparseView::batched(&a, &values, usize::MAX, usize::MAX), ErrorKind::InvalidArgument, &["need"]);
    assert_fails(SparseMut::batched(&a, &mut values, 2, 2), ErrorKind::InvalidArgument, &["overlap"]);
    let overlapping = DenseLayout::row_major(2, 2).batched(2, 2);
    Dense::new(&values, overlapping)?;
    assert_fails(DenseMut::new(&mut values, overlapping), ErrorKind::InvalidArgument, &["overlap"]);
    Ok(())
}

#[test]
fn two_transposed_copies_have_patterns_of_their_own_whatever_came_before() -> Result<()> {
    let (mut handle, a) = (handle(), matrix());
    handle.spmv(1.0, a.transposed(), &buffer(&[1.0, 1.0]), 0.0, &mut buffer(&[0.0, 0.0]))?;
    let (first, second) = (handle.transpose(&a)?, handle.transpose(&a)?);
    let mut c = handle.plan_spgemm(&first, &a)?;
    assert_fails(handle.spgemm(1.0, &second, &a, 0.0, &mut c), ErrorKind::InvalidArgument, &["plan_spgemm"]);
    Ok(())
}
