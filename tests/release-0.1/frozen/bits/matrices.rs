//! Assembly, the conversions that sum duplicates, Dirichlet rows and scaling.

use respar::IndexBase::Zero;
use respar::{Coo, Csc, Csr, Elimination, Ell, HostCsr, Indices, Norm, Result};

use super::numbers::{Number, coefficients};
use super::run::{Run, SIDE};

pub fn assembly<T: Number>(run: &mut Run) -> Result<()> {
    const SHAPE: (usize, usize) = (20, 20);
    const COUNT: usize = 3000;
    // A fifth of the contributions go to one entry.
    let mut positions = || (0..COUNT).map(|at| if at % 5 == 0 { 7 } else { run.below(20) as i32 }).collect::<Vec<_>>();
    let (rows, columns, values) = (positions(), positions(), run.numbers::<T>(COUNT));
    let offsets: Vec<i32> = (0..=20).map(|row| row * COUNT as i32 / 20).collect();

    let on_host = [
        ("from_triplets", HostCsr::from_triplets(SHAPE, &rows, &columns, &values, Zero)?),
        ("from_csr", HostCsr::from_csr(SHAPE, &offsets, &columns, &values, Zero)?),
        ("from_csc", HostCsr::from_csc(SHAPE, &offsets, &rows, &values, Zero)?),
    ];
    for (name, matrix) in on_host {
        run.note(name, run.buffer(matrix.values())?.view())?;
    }

    let a = Csr::from_views(SHAPE, &run.buffer(&offsets)?, &run.buffer(&columns)?, &run.buffer(&values)?, Zero)?;
    run.note("from_views", a.values())?;
    let csc = Csc::from_buffers(SHAPE, run.buffer(&offsets)?, run.buffer(&rows)?, run.buffer(&values)?, Zero)?;
    let a = run.handle.to_csr(&csc)?;
    run.note("csc_to_csr", a.values())?;
    let ell = Ell::from_buffers(SHAPE, run.buffer(&columns)?, run.buffer(&values)?, Zero)?;
    let a = run.handle.to_csr(&ell)?;
    run.note("ell_to_csr", a.values())?;
    let mut coo = Coo::from_buffers(SHAPE, run.buffer(&rows)?, run.buffer(&columns)?, run.buffer(&values)?, Zero)?;
    let mut a = run.handle.to_csr(&coo)?;
    run.note("coo_to_csr", a.values())?;
    let others = run.numbers::<T>(COUNT);
    run.handle.upload(&others, coo.values_mut())?;
    run.handle.refresh(&mut a, &coo)?;
    run.note("refresh", a.values())?;

    let (rows, columns, mut b) = (run.buffer(&rows)?, run.buffer(&columns)?, run.vector::<T>(20)?);
    let into_matrix = run.handle.plan_assembly(&a, &rows, &columns, Zero)?;
    let into_vector = run.handle.plan_vector_assembly(20, &rows, Zero)?;
    for beta in coefficients::<T>() {
        let contributions = run.vector::<T>(COUNT)?;
        run.handle.assemble(&into_matrix, &contributions, beta, a.values_mut())?;
        run.note("assemble", a.values())?;
        run.handle.assemble(&into_vector, &contributions, beta, b.view_mut())?;
        run.note("assemble", b.view())?;
    }
    dirichlet::<T>(run)
}

fn dirichlet<T: Number>(run: &mut Run) -> Result<()> {
    let mut pattern = run.ragged();
    pattern.iter_mut().enumerate().for_each(|(row, columns)| _ = columns.insert(row));
    let fixed: Vec<i32> = (1..SIDE as i32).rev().step_by(2).collect();
    let (unknowns, values) = (Indices::new(&run.device, SIDE, &fixed, Zero)?, run.vector::<T>(fixed.len())?);
    let (mut a, mut b) = (run.matrix::<T>(&pattern)?, run.vector::<T>(SIDE)?);
    let plan = run.handle.plan_dirichlet(&a, &unknowns, Elimination::RowsAndColumns)?;
    run.handle.impose_dirichlet(&plan, &values, &mut a, &mut b)?;
    run.note("dirichlet", a.values())?;
    run.note("dirichlet", b.view())
}

pub fn scaling<T: Number>(run: &mut Run) -> Result<()> {
    let (pattern, [_, least, greatest]) = (run.ragged(), T::LIMITS);
    for scale in [1.0, 1e6 * least, greatest / 1e6] {
        let mut a = run.matrix_with(&pattern, |run, _, _| run.number::<T>(scale))?;
        let (mut norms, factors) = (run.vector::<T::Real>(SIDE)?, run.vector::<T>(SIDE)?);
        for (name, norm) in [("one", Norm::One), ("two", Norm::Two), ("maximum", Norm::Maximum)] {
            run.handle.row_norms(norm, &a, &mut norms)?;
            run.note(&format!("row_norms_{name}"), norms.view())?;
            run.handle.column_norms(norm, &a, &mut norms)?;
            run.note(&format!("column_norms_{name}"), norms.view())?;
        }
        run.handle.scale_rows(&factors, &mut a)?;
        run.note("scale_rows", a.values())?;
        run.handle.scale_columns(&factors, &mut a)?;
        run.note("scale_columns", a.values())?;
    }
    Ok(())
}
