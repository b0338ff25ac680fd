//! The work for a matrix follows its entries, however long a side it has. Otherwise these tests would never end.

use respar::{
    Buffer, Csr, Dense, DenseLayout, DenseMut, ErrorKind, HostCsr, IndexBase, Norm, Result, Triangle,
    TridiagonalMethod, TridiagonalSolver,
};
use respar_tests::*;

const LONG: usize = 1 << 40;

fn with_no_entries(shape: (usize, usize)) -> Result<Csr<f64, i64>> {
    Csr::new(&device(), HostCsr::from_triplets(shape, &[], &[], &[], IndexBase::Zero)?)
}

#[test]
fn dense_matrices_with_no_elements_take_no_time() -> Result<()> {
    let (mut h, none, mut out) = (handle(), buffer::<f64>(&[]), buffer::<f64>(&[]));
    let (mut empty, wide) = (with_no_entries((0, 0))?, with_no_entries((0, LONG))?);
    let lower = h.plan_triangular(&empty, Triangle::Lower)?;
    let mut tridiagonal = TridiagonalSolver::new(&device(), TridiagonalMethod::Thomas)?;
    for layout in [DenseLayout::row_major(0, LONG), DenseLayout::column_major(0, LONG)] {
        let (b, batch) = (Dense::new(&none, layout)?, layout.batched(LONG, 0));
        h.spmm(1.0, &empty, b, 2.0, DenseMut::new(&mut out, layout)?)?;
        h.spmm(1.0, &empty, Dense::new(&none, batch)?, 2.0, DenseMut::new(&mut out, batch)?)?;
        h.sddmm(1.0, b, b.transposed(), 2.0, &mut empty)?;
        h.solve_triangular(1.0, &lower, b, DenseMut::new(&mut out, layout)?)?;
        h.solve_tridiagonal(&mut tridiagonal, [b; 3], b, DenseMut::new(&mut out, layout)?)?;
        h.to_dense(&wide, DenseMut::new(&mut out, layout)?)?;
        let sparse: Csr<f64, i64> = h.to_csr(&b)?;
        assert_eq!((sparse.rows(), sparse.cols(), sparse.nnz()), (0, LONG, 0));
        assert_fails(h.to_csr::<f64, i64>(&b.transposed()), ErrorKind::OutOfMemory, &["cannot allocate"]);
    }
    h.stream().synchronize()
}

#[test]
fn a_very_wide_matrix_is_planned_at_once_or_refused() -> Result<()> {
    let (mut h, last) = (handle(), (1 << 62) - 1);
    let a = HostCsr::<f64, i64>::from_triplets((2, 1 << 62), &[0, 1], &[7, last], &[2.0, 3.0], IndexBase::Zero)?;
    let (a, mut norms) = (Csr::new(&device(), a)?, Buffer::zeros(&device(), 2)?);
    let ones = Csr::new(&device(), HostCsr::from_csr((1, 2), &[0, 2], &[0, 1], &[1.0; 2], IndexBase::Zero)?)?;
    let (coo, bsr, ell) = (h.to_coo(&a)?, h.to_bsr(&a, 2)?, h.to_ell(&a)?);
    let mut product = h.plan_spgemm(&ones, &a)?;
    h.spgemm(1.0, &ones, &a, 0.0, &mut product)?;
    assert_eq!(h.download(product.values())?, [2.0, 3.0]);
    for same in [product, h.to_csr(&coo)?, h.to_csr(&ell)?, h.plan_spadd(&a, &a)?, h.prune(&a, 1.0)?] {
        assert_eq!(h.download(same.column_indices())?, [7, last]);
    }
    assert_eq!(h.to_csr(&bsr)?.nnz(), 8);
    assert_eq!(h.pack(&a)?.cols(), 1 << 62);
    h.row_norms(Norm::One, &a, &mut norms)?;
    assert_eq!(contents(&norms), [2.0, 3.0]);
    for refusal in [h.to_csc(&a).map(drop), h.transpose(&a).map(drop), h.pack(a.transposed()).map(drop)] {
        assert_fails(refusal, ErrorKind::OutOfMemory, &["cannot allocate"]);
    }
    Ok(())
}
