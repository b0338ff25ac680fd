//! The choice of a preconditioner, and its planning.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use clap::builder::ArgPredicate;
use respar::{
    Buffer, Csr, DropRule, Handle, Multigrid, MultigridSummary, Norm, Operator, Preconditioner, PreconditionerKind,
    compose,
};
use respar_clients::coordinates::Coordinates;
use respar_clients::number::{Number, Position};

use super::{name_of, parse_tolerance, scaling};
use crate::usage_error;

#[derive(clap::Args)]
pub struct PreconditionerChoice {
    /// The preconditioner [default: none, unless the command chooses the method by itself]
    #[arg(long, ignore_case = true, default_value_if("coordinates", ArgPredicate::IsPresent, "amg"))]
    precond: Option<PreconditionerName>,
    /// The rows in a block of block-jacobi [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    block_size: Option<u8>,
    /// For amg on elasticity, each node's 2 or 3 coordinates in a row; it implies amg
    #[arg(long, value_name = "FILE")]
    pub coordinates: Option<PathBuf>,
    /// The degree of chebyshev [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=64))]
    degree: Option<u8>,
    /// The level of fill of iluk [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=32))]
    fill_level: Option<u8>,
    /// The relative size below which ilut drops an entry [default: 1e-4]
    #[arg(long, value_name = "X", value_parser = parse_tolerance, allow_negative_numbers = true)]
    drop_tolerance: Option<f64>,
    /// The most entries of ilut's factors, over the matrix's [default: 10]
    #[arg(long, value_name = "X", value_parser = parse_tolerance, allow_negative_numbers = true)]
    fill_factor: Option<f64>,
    /// Factor the matrix plus this times its diagonal [default: 0, raised until nothing breaks down]
    #[arg(long, value_name = "X", value_parser = parse_tolerance, allow_negative_numbers = true)]
    pub shift: Option<f64>,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum PreconditionerName {
    #[default]
    None,
    Jacobi,
    BlockJacobi,
    Ilu0,
    Ic0,
    Iluk,
    Ilut,
    Chebyshev,
    Amg,
}

pub const SHIFTS: [f64; 8] = [0.001, 0.004, 0.016, 0.064, 0.256, 1.024, 4.096, 16.384];
pub const INCOMPLETE: [PreconditionerName; 4] =
    [PreconditionerName::Ilu0, PreconditionerName::Ic0, PreconditionerName::Iluk, PreconditionerName::Ilut];

/// What the command reports of a preconditioner.
#[derive(Default)]
pub struct Findings {
    pub name: PreconditionerName,
    /// The row, counted from 1, at which the first factorization broke down.
    pub broken_row: Option<usize>,
    /// The shift that the factors have, if they have one.
    pub shift: Option<f64>,
    pub is_broken: bool,
    /// Whether no shift was tried because most of the diagonal is zero.
    pub lacks_diagonal: bool,
    pub hierarchy: Option<MultigridSummary>,
}

/// A preconditioner on the device.
pub enum Planned<T: Number, I> {
    None,
    Factors(Preconditioner<T, I>),
    Multigrid(Box<Multigrid<T, I>>),
    /// Jacobi for the normal equations: the reciprocals of the columns' norms.
    ColumnScales(Buffer<T>),
}

impl PreconditionerChoice {
    pub fn chosen(&self) -> PreconditionerName {
        self.precond.unwrap_or_default()
    }

    pub fn is_given(&self) -> bool {
        self.precond.is_some()
    }

    pub fn check_usage(&self) {
        use PreconditionerName::*;
        let options: [(_, _, &[_]); 7] = [
            ("--block-size", self.block_size.is_some(), &[BlockJacobi]),
            ("--coordinates", self.coordinates.is_some(), &[Amg]),
            ("--degree", self.degree.is_some(), &[Chebyshev]),
            ("--fill-level", self.fill_level.is_some(), &[Iluk]),
            ("--drop-tolerance", self.drop_tolerance.is_some(), &[Ilut]),
            ("--fill-factor", self.fill_factor.is_some(), &[Ilut]),
            ("--shift", self.shift.is_some(), &INCOMPLETE),
        ];
        for (option, is_given, owners) in options {
            if is_given && !owners.contains(&self.chosen()) {
                let owners: Vec<_> = owners.iter().map(|&owner| name_of(owner)).collect();
                usage_error(&format!("{option} is only for --precond {}", owners.join(", ")));
            }
        }
    }

    pub fn is_multigrid(&self) -> bool {
        self.chosen() == PreconditionerName::Amg
    }

    pub fn name(&self) -> String {
        name_of(self.chosen())
    }

    pub fn is_none(&self) -> bool {
        self.chosen() == PreconditionerName::None
    }

    pub fn reads_only_lower_triangle(&self) -> bool {
        self.chosen() == PreconditionerName::Ic0
    }

    /// Whether it is Hermitian if the matrix is, as CG needs.
    pub fn keeps_symmetry(&self) -> bool {
        self.chosen() != PreconditionerName::Ilut
    }

    /// `None` for multigrid, and for no preconditioner.
    pub fn kind(&self, name: PreconditionerName) -> Option<PreconditionerKind> {
        let usual = DropRule::default();
        Some(match name {
            PreconditionerName::None | PreconditionerName::Amg => return None,
            PreconditionerName::Jacobi => PreconditionerKind::Jacobi,
            PreconditionerName::BlockJacobi => PreconditionerKind::BlockJacobi(self.block_size.unwrap_or(4).into()),
            PreconditionerName::Ilu0 => PreconditionerKind::Ilu0,
            PreconditionerName::Ic0 => PreconditionerKind::Ic0,
            PreconditionerName::Iluk => PreconditionerKind::Iluk(self.fill_level.unwrap_or(1).into()),
            PreconditionerName::Ilut => PreconditionerKind::Ilut(DropRule::new(
                self.drop_tolerance.unwrap_or(usual.tolerance()),
                self.fill_factor.unwrap_or(usual.fill_factor()),
            )),
            PreconditionerName::Chebyshev => PreconditionerKind::Chebyshev(self.degree.unwrap_or(4).into()),
        })
    }

    pub fn plan<T: Number, I: Position>(
        &self,
        handle: &mut Handle,
        a: &Csr<T, I>,
        coordinates: Option<&Coordinates>,
    ) -> Result<Planned<T, I>> {
        Ok(match self.kind(self.chosen()) {
            Some(kind) => Planned::Factors(handle.plan_preconditioner(a, kind)?),
            None if self.is_none() => Planned::None,
            None => Planned::Multigrid(Box::new(handle.plan_multigrid(a, Coordinates::options(coordinates))?)),
        })
    }

    /// Gives incomplete factors the user's shift, or else the least of a series with which they do not break down.
    pub fn settle<T: Number, I: Position>(
        &self,
        handle: &mut Handle,
        a: &Csr<T, I>,
        planned: &mut Planned<T, I>,
    ) -> Result<Findings> {
        let named = Findings { name: self.chosen(), ..Findings::default() };
        let factors = match planned {
            Planned::Factors(factors) => factors,
            Planned::Multigrid(multigrid) => {
                return Ok(Findings { hierarchy: Some(multigrid.summary().clone()), ..named });
            }
            _ => return Ok(named),
        };
        let mut factor = |handle: &mut Handle, shift: Option<f64>| {
            if let Some(shift) = shift {
                factors.set_diagonal_shift(T::narrow_real(shift))?;
                handle.refresh(factors, a)?;
            }
            factors.status().read(handle)
        };
        let broken_row = factor(handle, self.shift)?.map(|row| row + 1);
        let is_broken = broken_row.is_some();
        let wants_shift = is_broken && self.shift.is_none() && INCOMPLETE.contains(&self.chosen());
        let lacks_diagonal = wants_shift && is_diagonal_mostly_zero(handle, a)?;
        let mut findings = Findings { broken_row, shift: self.shift, is_broken, lacks_diagonal, ..named };
        for shift in SHIFTS {
            if wants_shift && !lacks_diagonal && findings.is_broken {
                findings.shift = Some(shift);
                findings.is_broken = factor(handle, findings.shift)?.is_some();
            }
        }
        // No shift cures IC(0) of a negative diagonal, and its unshifted factors may serve well.
        if wants_shift && findings.is_broken && findings.shift.take().is_some() {
            factor(handle, Some(0.0))?;
        }
        Ok(findings)
    }

    /// Whether least squares is to scale the columns, which is all that it can do.
    pub fn scales_columns(&self) -> Result<bool> {
        let is_jacobi = self.chosen() == PreconditionerName::Jacobi;
        ensure!(is_jacobi || self.is_none(), "least squares takes --precond none or jacobi, not {}", self.name());
        Ok(is_jacobi)
    }

    pub fn plan_for_least_squares<T: Number, I: Position>(
        &self,
        handle: &mut Handle,
        a: &Csr<T, I>,
    ) -> Result<Planned<T, I>> {
        if !self.scales_columns()? {
            return Ok(Planned::None);
        }
        let mut norms = Buffer::zeros(a.device(), a.cols())?;
        handle.column_norms(Norm::Two, a, &mut norms)?;
        Ok(Planned::ColumnScales(scaling::reciprocals(handle, &norms)?))
    }
}

/// A shift would then make up most of the pivots, and the factors would say little about the matrix.
fn is_diagonal_mostly_zero<T: Number, I: Position>(handle: &mut Handle, a: &Csr<T, I>) -> Result<bool> {
    let mut diagonal = Buffer::zeros(a.device(), a.rows())?;
    handle.diagonal(a, &mut diagonal)?;
    Ok(2 * handle.download(&diagonal)?.iter().filter(|&&entry| entry == T::ZERO).count() > a.rows())
}

impl<T: Number, I: Position> Planned<T, I> {
    pub fn operator(&self) -> Option<Box<dyn Operator<T> + '_>> {
        match self {
            Self::None => None,
            Self::Factors(factors) => Some(Box::new(factors)),
            Self::Multigrid(multigrid) => Some(Box::new(&**multigrid)),
            Self::ColumnScales(scales) => Some(Box::new(compose::diagonal(scales))),
        }
    }
}
