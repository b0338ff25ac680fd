//! Planning a preconditioner on several ranks.

use anyhow::Result;
use respar::{Buffer, ErrorKind, Handle, MultigridOptions, Norm, Operator, compose};
use respar_clients::number::Number;
use respar_mpi::{Matrix, Multigrid, Preconditioner};

use crate::output;
use crate::solve::preconditioner::{Findings, INCOMPLETE, PreconditionerChoice, PreconditionerName, SHIFTS};
use crate::solve::scaling;

pub enum Planned<T: Number> {
    None,
    Factors(Preconditioner<T>),
    Multigrid(Multigrid<T>),
    ColumnScales(Buffer<T>),
}

/// The reciprocals of the norms of this rank's rows.
pub fn row_scales<T: Number, S: respar::Value>(handle: &mut Handle, a: &Matrix<T>) -> Result<Buffer<S>> {
    let mut norms = a.rows().zeros()?;
    a.row_norms(handle, Norm::Two, &mut norms)?;
    scaling::reciprocals(handle, &norms)
}

impl<T: Number> Planned<T> {
    /// Incomplete factors get the user's shift, or else the least of a series with which no rank's break down.
    pub fn new(
        handle: &mut Handle,
        a: &Matrix<T>,
        choice: &PreconditionerChoice,
        name: PreconditionerName,
    ) -> respar::Result<(Self, Findings)> {
        let named = Findings { name, ..Findings::default() };
        let kind = match choice.kind(name) {
            Some(kind) => kind,
            None if name == PreconditionerName::None => return Ok((Self::None, named)),
            None => {
                let multigrid = Multigrid::new(handle, a, MultigridOptions::default())?;
                let hierarchy = Some(multigrid.summary().clone());
                return Ok((Self::Multigrid(multigrid), Findings { hierarchy, ..named }));
            }
        };
        let mut factor = |shift: Option<f64>| {
            let factors = Preconditioner::with_settings(handle, a, kind, |own| {
                shift.map_or(Ok(()), |shift| own.set_diagonal_shift(T::narrow_real(shift)))
            })?;
            Ok((Self::Factors(factors), Findings { name, shift, ..Findings::default() }))
        };
        factor(choice.shift).or_else(|error: respar::Error| {
            let may_shift =
                error.kind() == ErrorKind::InvalidArgument && choice.shift.is_none() && INCOMPLETE.contains(&name);
            let mut shifts = SHIFTS.into_iter().filter(|_| may_shift);
            let Some((shift, planned)) = shifts.find_map(|shift| Some((shift, factor(Some(shift)).ok()?))) else {
                let advice = if error.kind() == ErrorKind::InvalidArgument {
                    "; try another preconditioner, or none"
                } else {
                    ""
                };
                return Err(respar::Error::new(error.kind(), format!("{error}{advice}")));
            };
            output::diagnostic(&format!("warning: {error}, so its diagonal was shifted by {shift}"));
            Ok(planned)
        })
    }

    pub fn operator(&self) -> Option<Box<dyn Operator<T> + '_>> {
        match self {
            Self::None => None,
            Self::Factors(factors) => Some(Box::new(factors)),
            Self::Multigrid(multigrid) => Some(Box::new(multigrid)),
            Self::ColumnScales(scales) => Some(Box::new(compose::diagonal(scales))),
        }
    }
}
