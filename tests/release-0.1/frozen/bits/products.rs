//! SpMV, SpMM, SDDMM, SpGEMM and addition.

use respar::{Dense, DenseLayout, DenseMut, Result, SparseView, SpmvMatrix, Storage, Yields};

use super::numbers::{Number, Parts, Stored, coefficients, special};
use super::run::{Run, SIDE};

fn times_vector<T: Number>(run: &mut Run, name: &str, a: impl SpmvMatrix<T>) -> Result<()> {
    let [ordinary, zero, one] = coefficients::<T>();
    for (alpha, beta) in [(one, zero), (ordinary, ordinary), (zero, ordinary), (ordinary, one)] {
        let (x, mut y) = (run.vector::<T>(SIDE)?, run.vector::<T>(SIDE)?);
        run.handle.spmv(alpha, a, &x, beta, &mut y)?;
        run.note(name, y.view())?;
    }
    let mut x = run.numbers::<T>(SIDE);
    x.iter_mut().step_by(4).zip(special()).for_each(|(element, value)| *element = value);
    let (x, mut y) = (run.buffer(&x)?, run.vector::<T>(SIDE)?);
    run.handle.spmv(one, a, &x, zero, &mut y)?;
    run.note_special(name, y.view())
}

pub fn spmv<T: Number>(run: &mut Run) -> Result<()> {
    for pattern in [run.ragged(), run.banded()] {
        let a = run.matrix::<T>(&pattern)?;
        for (name, view) in
            [("plain", (&a).into()), ("transposed", a.transposed()), ("adjoint", a.conjugate_transposed())]
        {
            times_vector(run, name, view)?;
            let packed = run.handle.pack(view)?;
            times_vector(run, &format!("packed_{name}"), &packed)?;
        }
        for size in [2, 3] {
            let blocks = run.handle.to_bsr(&a, size)?;
            times_vector(run, "blocks", SparseView::from(&blocks))?;
            times_vector(run, "blocks_adjoint", blocks.conjugate_transposed())?;
        }
    }
    Ok(())
}

fn spmm<T: Stored + Yields<O>, O: Parts>(run: &mut Run, name: &str, a: SparseView<'_, T>) -> Result<()> {
    let [ordinary, zero, one] = coefficients::<T::Sum>();
    let widths =
        [(DenseLayout::row_major(SIDE, 19), ordinary, ordinary), (DenseLayout::column_major(SIDE, 3), one, zero)];
    for (layout, alpha, beta) in widths {
        let (b, mut c) = (run.vector::<T>(SIDE * layout.cols())?, run.vector::<O>(SIDE * layout.cols())?);
        run.handle.spmm(alpha, a, Dense::new(&b, layout)?, beta, DenseMut::new(&mut c, layout)?)?;
        run.note(name, c.view())?;
    }
    Ok(())
}

fn sddmm<T: Stored + Yields<O>, O: Parts + Storage>(run: &mut Run, name: &str) -> Result<()> {
    let (pattern, [ordinary, ..]) = (run.banded(), coefficients::<T::Sum>());
    for inner in [3, 33, 70] {
        let (a, b, mut c) =
            (run.vector::<T>(SIDE * inner)?, run.vector::<T>(SIDE * inner)?, run.matrix::<O>(&pattern)?);
        let layout = DenseLayout::row_major(SIDE, inner);
        let (a, b) = (Dense::new(&a, layout)?, Dense::new(&b, layout)?.conjugate_transposed());
        run.handle.sddmm(ordinary, a, b, ordinary, &mut c)?;
        run.note(name, c.values())?;
    }
    Ok(())
}

pub fn dense_products<T: Number>(run: &mut Run) -> Result<()> {
    let pattern = run.ragged();
    let a = run.matrix::<T>(&pattern)?;
    let mut blocks = run.handle.to_bsr(&a, 2)?;
    spmm::<T, T>(run, "spmm", (&a).into())?;
    spmm::<T, T>(run, "spmm_adjoint", a.conjugate_transposed().into())?;
    spmm::<T, T>(run, "spmm_blocks", (&blocks).into())?;
    sddmm::<T, T>(run, "sddmm")?;

    let (factor, [ordinary, ..]) = (run.vector::<T>(SIDE * 37)?, coefficients::<T>());
    let factor = Dense::new(&factor, DenseLayout::column_major(SIDE, 37))?;
    run.handle.sddmm(ordinary, factor, factor.transposed(), ordinary, &mut blocks)?;
    run.note("sddmm_blocks", blocks.values())
}

pub fn half_products<T: Stored + Storage<Sum = f32> + Yields<f32>>(run: &mut Run) -> Result<()> {
    let pattern = run.ragged();
    let a = run.matrix::<T>(&pattern)?;
    let (x, mut rounded, mut wide) = (run.vector::<T>(SIDE)?, run.vector::<T>(SIDE)?, run.vector::<f32>(SIDE)?);
    run.handle.spmv::<T, T>(0.7, &a, &x, -1.3, &mut rounded)?;
    run.note("spmv", rounded.view())?;
    run.handle.spmv::<T, f32>(0.7, &a, &x, -1.3, &mut wide)?;
    run.note("spmv_to_f32", wide.view())?;
    spmm::<T, T>(run, "spmm", (&a).into())?;
    spmm::<T, f32>(run, "spmm_to_f32", (&a).into())?;
    sddmm::<T, T>(run, "sddmm")?;
    sddmm::<T, f32>(run, "sddmm_to_f32")
}

pub fn sparse_results<T: Number>(run: &mut Run) -> Result<()> {
    let (ragged, banded) = (run.ragged(), run.banded());
    let (a, band, [ordinary, zero, one]) = (run.matrix::<T>(&ragged)?, run.matrix::<T>(&banded)?, coefficients::<T>());
    for b in [a.conjugate_transposed(), (&band).into()] {
        let (mut product, mut sum) = (run.handle.plan_spgemm(&a, b)?, run.handle.plan_spadd(&a, b)?);
        for (alpha, beta) in [(one, zero), (ordinary, ordinary)] {
            run.handle.spgemm(alpha, &a, b, beta, &mut product)?;
            run.note("spgemm", product.values())?;
            run.handle.spadd(alpha, &a, beta, b, &mut sum)?;
            run.note("spadd", sum.values())?;
        }
    }
    let blocks = run.handle.to_bsr(&band, 3)?;
    let mut square = run.handle.plan_block_spgemm(&blocks, &blocks)?;
    run.handle.spgemm(ordinary, &blocks, &blocks, zero, &mut square)?;
    run.note("spgemm_blocks", square.values())
}
