//! Preconditioners that take each rank's diagonal block, and the polynomial that takes the whole matrix.

use std::fmt;

use respar::foreign::spanning::{self, Sweeps};
use respar::{Csr, Handle, Operator, PreconditionerKind, Result, Value, View, ViewMut};
use respar_runtime::error;

use crate::matrix::{Matrix, Origin};
use crate::multigrid::smoothing::Smoothing;
use crate::partition::Partition;

/// As [`respar::Preconditioner`], for a [`Matrix`]. `&preconditioner` is an [`Operator`].
///
/// A Chebyshev polynomial is of the whole matrix. Every other kind is of each rank's diagonal block, so it sends no
/// message, and all but Jacobi grow weaker with the number of ranks.
pub struct Preconditioner<T: Value> {
    rows: Partition,
    origin: Origin,
    form: Form<T>,
}

enum Form<T: Value> {
    /// With the block, unless that is the matrix's own.
    Local(Box<respar::Preconditioner<T>>, Option<Csr<T>>),
    Polynomial(Box<Smoothing<T>>),
}

impl<T: Value> Preconditioner<T> {
    /// Plans and factors it, and waits for that. A zero pivot on any rank is an error, as [`check_pivots`](Self::check_pivots) gives it.
    #[track_caller]
    pub fn new(handle: &mut Handle, a: &Matrix<T>, kind: PreconditionerKind) -> Result<Self> {
        Self::with_settings(handle, a, kind, |_| Ok(()))
    }

    /// As [`new`](Self::new), where `adjust` may first give this rank's factorization a shift or a boost of its pivots.
    #[track_caller]
    pub fn with_settings(
        handle: &mut Handle,
        a: &Matrix<T>,
        kind: PreconditionerKind,
        adjust: impl FnOnce(&mut respar::Preconditioner<T>) -> Result<()>,
    ) -> Result<Self> {
        const CALL: &str = "Preconditioner::new";
        let comm = a.comm();
        comm.plan(handle, CALL, |h| {
            comm.0.agreement.meet(&format!("the preconditioner {kind:?}"))?;
            a.check_square(CALL)?;
            let form = match kind {
                PreconditionerKind::Chebyshev(degree) if comm.ranks() > 1 => {
                    let sweeps = Sweeps::of_polynomial(h, a.rows().own().len(), degree)?;
                    Form::Polynomial(Box::new(Smoothing::new(a.block.zeros_like()?, sweeps)?))
                }
                _ => {
                    let block = (comm.ranks() > 1).then(|| a.diagonal_block(h)).transpose()?;
                    let mut own = h.plan_preconditioner(block.as_ref().unwrap_or(&a.block.local), kind)?;
                    adjust(&mut own)?;
                    Form::Local(Box::new(own), block)
                }
            };
            let mut planned = Self { rows: a.rows().clone(), origin: Origin::of(a), form };
            planned.refresh(h, a)?;
            planned.check_pivots(h).map(|()| planned)
        })
    }

    /// Enqueues its update from the current values of the matrix that it was planned from. It can be captured.
    #[track_caller]
    pub fn refresh(&mut self, handle: &mut Handle, a: &Matrix<T>) -> Result<()> {
        self.rows.communicator().operate(handle, "refresh", |h| {
            self.origin.check(a)?;
            match &mut self.form {
                Form::Local(own, block) => {
                    block.iter_mut().try_for_each(|block| a.refresh_diagonal_block(h, block))?;
                    spanning::with_team(h, None, |h| h.refresh(&mut **own, block.as_ref().unwrap_or(&a.block.local)))
                }
                Form::Polynomial(smoothing) => {
                    h.copy(a.block.local.values(), smoothing.a.block.local.values_mut())?;
                    smoothing.update(h)
                }
            }
        })
    }

    /// Waits for the last factorization. If a pivot was zero or not finite, or negative in IC(0), every rank gets an
    /// error that names the first such rank, and the row in the whole matrix.
    #[track_caller]
    pub fn check_pivots(&self, handle: &Handle) -> Result<()> {
        self.rows.communicator().plan(handle, "check_pivots", |h| {
            let Form::Local(own, _) = &self.form else { return Ok(()) };
            own.status().read(h)?.map_or(Ok(()), |row| {
                let row = self.rows.own().start + row;
                Err(error!(InvalidArgument, "the preconditioner has no usable pivot in row {row}, counted from 0"))
            })
        })
    }
}

impl<T: Value> Operator<T> for &Preconditioner<T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        self.rows.communicator().operate(handle, "apply_preconditioner", |h| match &self.form {
            Form::Local(own, _) => h.apply_preconditioner(own, x, &mut y),
            Form::Polynomial(smoothing) => smoothing.start(h, x, Some(y)),
        })
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.rows.communicator().operate(handle, "apply_adjoint", |h| match &self.form {
            Form::Local(own, _) => (&**own).apply_adjoint(h, x, y),
            Form::Polynomial(_) => Err(error!(Unsupported, "apply_adjoint: a Chebyshev preconditioner has no adjoint")),
        })
    }

    fn shape(&self) -> Option<(usize, usize)> {
        Some((self.rows.own().len(), self.rows.own().len()))
    }

    fn as_diagonal(&self) -> Option<View<'_, T>> {
        if let Form::Local(own, _) = &self.form { spanning::diagonal_of(own) } else { None }
    }
}

impl<T: Value> fmt::Debug for Preconditioner<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.form {
            Form::Local(own, _) => write!(f, "{own:?}, on each rank's block"),
            Form::Polynomial(_) => write!(f, "Preconditioner(Chebyshev of {} rows)", self.rows.total()),
        }
    }
}
