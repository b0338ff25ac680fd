//! The choice of a preconditioner, and its planning.

use anyhow::{Result, bail};
use clap::ValueEnum;
use respar::{Buffer, Csr, Handle, Norm, Operator, Preconditioner, PreconditionerKind, compose};
use respar_clients::number::{Number, Position};

use super::{name_of, scaling};
use crate::usage_error;

#[derive(clap::Args)]
pub struct PreconditionerChoice {
    /// The preconditioner
    #[arg(long, ignore_case = true, default_value = "none")]
    precond: PreconditionerName,
    /// The rows in a block of block-jacobi [default: 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    block_size: Option<u8>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PreconditionerName {
    None,
    Jacobi,
    BlockJacobi,
    Ilu0,
    Ic0,
}

/// A preconditioner on the device.
pub enum Planned<T: Number, I> {
    None,
    Factors(Preconditioner<T, I>),
    /// Jacobi for the normal equations: the reciprocals of the columns' norms.
    ColumnScales(Buffer<T>),
}

impl PreconditionerChoice {
    pub fn check_usage(&self) {
        if self.block_size.is_some() && self.precond != PreconditionerName::BlockJacobi {
            usage_error("--block-size is only for --precond block-jacobi");
        }
    }

    pub fn name(&self) -> String {
        name_of(self.precond)
    }

    pub fn is_none(&self) -> bool {
        self.precond == PreconditionerName::None
    }

    pub fn reads_only_lower_triangle(&self) -> bool {
        self.precond == PreconditionerName::Ic0
    }

    pub fn plan<T: Number, I: Position>(&self, handle: &mut Handle, a: &Csr<T, I>) -> Result<Planned<T, I>> {
        let kind = match self.precond {
            PreconditionerName::None => return Ok(Planned::None),
            PreconditionerName::Jacobi => PreconditionerKind::Jacobi,
            PreconditionerName::BlockJacobi => PreconditionerKind::BlockJacobi(self.block_size.unwrap_or(4).into()),
            PreconditionerName::Ilu0 => PreconditionerKind::Ilu0,
            PreconditionerName::Ic0 => PreconditionerKind::Ic0,
        };
        Ok(Planned::Factors(handle.plan_preconditioner(a, kind)?))
    }

    pub fn plan_for_least_squares<T: Number, I: Position>(
        &self,
        handle: &mut Handle,
        a: &Csr<T, I>,
    ) -> Result<Planned<T, I>> {
        match self.precond {
            PreconditionerName::None => Ok(Planned::None),
            PreconditionerName::Jacobi => {
                let mut norms = Buffer::zeros(a.device(), a.cols())?;
                handle.column_norms(Norm::Two, a, &mut norms)?;
                Ok(Planned::ColumnScales(scaling::reciprocals(handle, &norms)?))
            }
            _ => bail!("least squares takes --precond none or jacobi, not {}", self.name()),
        }
    }
}

impl<T: Number, I: Position> Planned<T, I> {
    pub fn operator(&self) -> Option<Box<dyn Operator<T> + '_>> {
        match self {
            Self::None => None,
            Self::Factors(factors) => Some(Box::new(factors)),
            Self::ColumnScales(scales) => Some(Box::new(compose::diagonal(scales))),
        }
    }

    /// The row at which it broke down, counted from 1.
    pub fn broken_row(&self, handle: &Handle) -> Result<Option<usize>> {
        let Self::Factors(factors) = self else { return Ok(None) };
        Ok(factors.status().read(handle)?.map(|row| row + 1))
    }
}
