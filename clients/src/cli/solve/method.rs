//! The choice of a method.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use respar::{Complex64, HostCsr, Outcome, SolverMethod, Stop};
use respar_clients::number::{Number, Position};
use respar_runtime::fallible;

use super::{Arguments, name_of};

/// BiCGSTAB has diverged if the whole default limit leaves its best residual above this.
const LITTLE_GAIN: f64 = 0.01;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum MethodName {
    Cg,
    Bicgstab,
    Gmres,
    Minres,
    Fgmres,
    Lsqr,
    Lsmr,
    Richardson,
    Direct,
}

impl MethodName {
    pub fn is_least_squares(self) -> bool {
        matches!(self, Self::Lsqr | Self::Lsmr)
    }
}

/// A method and, unless the user named it, why it was chosen.
pub struct Choice {
    pub name: MethodName,
    pub reason: Option<String>,
}

fn value_at<T: Number, I: Position>(a: &HostCsr<T, I>, row: usize, column: usize) -> Complex64 {
    let (start, end) = (a.row_offsets()[row].position(), a.row_offsets()[row + 1].position());
    a.column_indices()[start..end].binary_search(&I::at(column)).map_or(T::ZERO, |at| a.values()[start + at]).widen()
}

/// What a choice asks of a matrix.
pub trait Survey {
    const IS_COMPLEX: bool;
    const SYMMETRIC: &str = if Self::IS_COMPLEX { "Hermitian" } else { "symmetric" };

    fn shape(&self) -> (usize, usize);

    /// Up to the rounding of assembly.
    fn is_hermitian(&mut self) -> Result<bool>;

    fn diagonal_has_sign(&mut self, sign: f64) -> Result<bool>;
}

impl<T: Number, I: Position> Survey for &HostCsr<T, I> {
    const IS_COMPLEX: bool = T::IS_COMPLEX;

    fn shape(&self) -> (usize, usize) {
        (self.rows(), self.cols())
    }

    fn is_hermitian(&mut self) -> Result<bool> {
        let scales = fallible::collect((0..self.rows()).map(|row| value_at(self, row, row).norm().sqrt()))?;
        Ok(self.entries().all(|(row, column, value)| {
            (value.widen().conj() - value_at(self, column, row)).l1_norm() <= 1e-13 * scales[row] * scales[column]
        }))
    }

    fn diagonal_has_sign(&mut self, sign: f64) -> Result<bool> {
        Ok((0..self.rows()).all(|row| sign * value_at(self, row, row).re > 0.0))
    }
}

impl Choice {
    pub fn first<A: Survey>(arguments: &Arguments, a: &mut A) -> Result<Self> {
        let (path, (rows, cols), kind) = (arguments.matrix.display(), a.shape(), A::SYMMETRIC);
        if let Some(name) = arguments.method.or(arguments.restart.map(|_| MethodName::Gmres)) {
            ensure!(
                rows == cols || name.is_least_squares(),
                "{path}: the matrix is {rows} × {cols}, but must be square for {}; try --method lsqr",
                name_of(name)
            );
            return Ok(Self { name, reason: arguments.method.is_none().then(|| "--restart is given".into()) });
        }
        // The default right-hand side promises a solution of ones, which is then not the one that is found.
        ensure!(
            rows >= cols || arguments.rhs.is_some() || arguments.damping.is_some(),
            "{path}: the matrix is {rows} × {cols}, so it has many solutions; for the shortest, give --rhs or --method lsqr"
        );
        let (name, reason) = if rows != cols {
            (MethodName::Lsqr, "the matrix is not square".into())
        } else if arguments.damping.is_some() {
            (MethodName::Lsqr, "--damping is given".into())
        } else if !a.is_hermitian()? {
            (MethodName::Bicgstab, format!("the matrix is not {kind}"))
        } else if !arguments.preconditioner.keeps_symmetry() {
            (MethodName::Bicgstab, format!("{} is not {kind}", arguments.preconditioner.name()))
        } else if a.diagonal_has_sign(1.0)? || a.diagonal_has_sign(-1.0)? {
            (MethodName::Cg, format!("the matrix is {kind}, and its diagonal has one sign"))
        } else {
            (MethodName::Bicgstab, "the diagonal shows that the matrix is not definite".into())
        };
        Ok(Self { name, reason: Some(reason) })
    }

    /// What the user has named that needs a symmetry which the matrix lacks.
    pub fn warnings<A: Survey>(&self, arguments: &Arguments, a: &mut A) -> Result<Vec<String>> {
        let reads_triangle = arguments.preconditioner.reads_only_lower_triangle() && !self.name.is_least_squares();
        let needs_symmetry = matches!(arguments.method, Some(MethodName::Cg | MethodName::Minres));
        if !(reads_triangle || needs_symmetry) || a.is_hermitian()? {
            return Ok(Vec::new());
        }
        let warnings = [
            reads_triangle
                .then(|| "warning: ic0 reads only the lower triangle, but the upper is not its mirror image".into()),
            needs_symmetry.then(|| {
                format!("warning: {} needs a {} matrix, but this one is not", name_of(self.name), A::SYMMETRIC)
            }),
        ];
        Ok(warnings.into_iter().flatten().collect())
    }

    /// What to try after this outcome, if the command chose the method and it has failed.
    pub fn next(&self, arguments: &Arguments, outcome: &Outcome) -> Option<Self> {
        let too_high = if arguments.max_iters.is_some() { 1.0 } else { LITTLE_GAIN };
        let has_gained_little = outcome.iterations > 0 && outcome.relative_residual >= too_high;
        let failure = match (self.reason.as_ref().map(|_| self.name)?, outcome.stop) {
            (_, Stop::Converged) => return None,
            (MethodName::Cg, Stop::Indefinite) if arguments.preconditioner.is_none() => {
                return Some(Self { name: MethodName::Minres, reason: Some("cg found the matrix indefinite".into()) });
            }
            (MethodName::Cg, Stop::Indefinite) => "found the matrix or the preconditioner indefinite",
            (MethodName::Cg | MethodName::Minres | MethodName::Bicgstab, Stop::Breakdown) => "broke down",
            (MethodName::Bicgstab, stop) if stop == Stop::NotFinite || has_gained_little => "diverged",
            _ => return None,
        };
        Some(Self { name: MethodName::Gmres, reason: Some(format!("{} {failure}", name_of(self.name))) })
    }

    /// After a direct solve, it only measures residuals.
    pub fn method(&self, arguments: &Arguments) -> SolverMethod {
        let restart = arguments.restart.unwrap_or(30) as usize;
        match self.name {
            MethodName::Cg => SolverMethod::Cg,
            MethodName::Bicgstab => SolverMethod::BiCgStab,
            MethodName::Gmres => SolverMethod::Gmres(restart),
            MethodName::Minres => SolverMethod::Minres,
            MethodName::Fgmres => SolverMethod::Fgmres(restart),
            MethodName::Lsqr => SolverMethod::Lsqr,
            MethodName::Lsmr => SolverMethod::Lsmr,
            MethodName::Richardson | MethodName::Direct => SolverMethod::Richardson,
        }
    }
}
