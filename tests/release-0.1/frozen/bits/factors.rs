//! Triangular solves, preconditioners and tridiagonal systems.

use respar::{
    Csr, CsrView, Dense, DenseLayout, DenseMut, PreconditionerKind, Result, Triangle, TridiagonalMethod,
    TridiagonalSolver,
};

use super::numbers::{Number, coefficients};
use super::run::{Run, SIDE};

/// A ragged matrix whose diagonal dominates, and has imaginary parts of up to `imaginary`.
fn dominant<T: Number>(run: &mut Run, imaginary: f64) -> Result<Csr<T>> {
    let mut pattern = run.ragged();
    pattern.iter_mut().enumerate().for_each(|(row, columns)| _ = columns.insert(row));
    run.matrix_with(&pattern, |run, row, column| match row == column {
        true => T::of(3.0 + run.number::<f64>(1.0), run.number(imaginary)),
        false => run.number(1.0 / (pattern[row].len() as f64).sqrt()),
    })
}

pub fn triangles<T: Number>(run: &mut Run) -> Result<()> {
    let (a, [ordinary, _, one]) = (dominant::<T>(run, 1.0)?, coefficients::<T>());
    for triangle in [Triangle::Lower, Triangle::Upper, Triangle::UnitLower, Triangle::UnitUpper] {
        for view in [CsrView::from(&a), a.conjugate_transposed()] {
            let triangular = run.handle.plan_triangular(view, triangle)?;
            for (alpha, width) in [(one, 1), (ordinary, 3)] {
                let layout = DenseLayout::row_major(SIDE, width);
                let (b, mut x) = (run.vector::<T>(SIDE * width)?, run.vector::<T>(SIDE * width)?);
                let (right, solution) = (Dense::new(&b, layout)?, DenseMut::new(&mut x, layout)?);
                run.handle.solve_triangular(alpha, &triangular, right, solution)?;
                run.note(&format!("{triangle:?}"), x.view())?;
            }
        }
    }
    Ok(())
}

pub fn preconditioners<T: Number>(run: &mut Run) -> Result<()> {
    let (general, hermitian, band) = (dominant::<T>(run, 1.0)?, dominant::<T>(run, 0.0)?, run.banded());
    // With no dominant diagonal, the blocks need their pivoting.
    let band = run.matrix::<T>(&band)?;
    let kinds = [
        ("jacobi", PreconditionerKind::Jacobi, &general),
        ("block_jacobi", PreconditionerKind::BlockJacobi(4), &band),
        ("block_jacobi", PreconditionerKind::BlockJacobi(32), &band),
        ("ilu0", PreconditionerKind::Ilu0, &general),
        ("ic0", PreconditionerKind::Ic0, &hermitian),
    ];
    for (name, kind, a) in kinds {
        let (m, x, mut y) = (run.handle.plan_preconditioner(a, kind)?, run.vector::<T>(SIDE)?, run.vector::<T>(SIDE)?);
        run.handle.apply_preconditioner(&m, &x, &mut y)?;
        run.note(name, y.view())?;
    }
    Ok(())
}

pub fn tridiagonal<T: Number>(run: &mut Run) -> Result<()> {
    let methods = [
        ("cyclic_reduction", TridiagonalMethod::CyclicReduction, 3.0),
        ("thomas", TridiagonalMethod::Thomas, 3.0),
        ("pivoting", TridiagonalMethod::Pivoting, 0.1),
    ];
    let layouts = [DenseLayout::row_major(1, 2), DenseLayout::row_major(37, 19), DenseLayout::column_major(2500, 2)];
    for (name, method, shift) in methods {
        let mut solver = TridiagonalSolver::new(&run.device, method)?;
        for layout in layouts {
            let len = layout.rows() * layout.cols();
            let diagonal: Vec<T> = (0..len).map(|_| T::of(shift + run.number::<f64>(1.0), run.number(1.0))).collect();
            let (lower, diagonal, upper) = (run.vector::<T>(len)?, run.buffer(&diagonal)?, run.vector::<T>(len)?);
            let (b, mut x) = (run.vector::<T>(len)?, run.vector::<T>(len)?);
            let matrices = [Dense::new(&lower, layout)?, Dense::new(&diagonal, layout)?, Dense::new(&upper, layout)?];
            let (right, solution) = (Dense::new(&b, layout)?, DenseMut::new(&mut x, layout)?);
            run.handle.solve_tridiagonal(&mut solver, matrices, right, solution)?;
            run.note(name, x.view())?;
        }
    }
    Ok(())
}
