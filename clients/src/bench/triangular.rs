//! The speed of triangular solves and of ILU(0), in `f64`.

use anyhow::{Result, ensure};
use respar::{Buffer, Handle, HostCsr, IndexBase, PreconditionerKind, Triangle};

use super::spmv::{Operands, fill_at_random};
use super::stopwatch::{Contender, race_blocking};
use super::{Bench, Record};
use crate::peers::{Algorithm, Peer, Product};
use crate::reference;

/// The entries below the diagonal, and perhaps those above it, with random values and a diagonal that dominates them.
fn diagonally_dominant(a: &HostCsr<f64>, keeps_upper: bool) -> Result<HostCsr<f64>> {
    let (mut offsets, mut columns, mut pivots) = (vec![0], Vec::new(), Vec::new());
    for (row, bounds) in (0..).zip(a.row_offsets().windows(2)) {
        let all = a.column_indices()[bounds[0] as usize..bounds[1] as usize].iter().copied();
        columns.extend(all.clone().take_while(|&column| column < row));
        pivots.push(columns.len());
        columns.push(row);
        columns.extend(all.filter(|&column| keeps_upper && column > row));
        offsets.push(i32::try_from(columns.len())?);
    }
    let mut values = vec![0.0; columns.len()];
    fill_at_random(&mut values, 6);
    offsets.windows(2).zip(pivots).for_each(|(row, pivot)| values[pivot] = f64::from(row[1] - row[0]));
    Ok(HostCsr::from_csr((a.rows(), a.cols()), &offsets, &columns, &values, IndexBase::Zero)?)
}

fn check_square(name: &str, a: &HostCsr<f64>) -> Result<()> {
    ensure!(
        a.rows() == a.cols() && a.rows() > 0,
        "{name} is {} × {}, but must be square and not empty",
        a.rows(),
        a.cols()
    );
    Ok(())
}

impl Bench {
    /// Measures the variants `lower` and `analysis`. Both libraries' analyses include taking the first values.
    pub fn spsv(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        check_square(name, &matrix)?;
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let Operands { host, a, .. } = Operands::keeping_values(&handle, diagonally_dominant(&matrix, false)?)?;
        let mut host_b = vec![0.0; a.rows()];
        fill_at_random(&mut host_b, 7);
        let (b, mut x, peer_x) =
            (Buffer::from_slice(device, &host_b)?, Buffer::zeros(device, a.rows())?, Buffer::zeros(device, a.rows())?);
        let check = |who: &str, x: &Buffer<f64>| {
            let residuals = reference::spmv(-1.0, host.entries(), &self.handle()?.download(x)?, 1.0, &host_b);
            let wrong = residuals.iter().position(|residual| !residual.admits(0.0));
            ensure!(wrong.is_none(), "the solution of {who} has a large residual in row {}", wrong.unwrap_or(0));
            Ok(())
        };

        let lower = handle.plan_triangular(&a, Triangle::Lower)?;
        let solve = Product { blocks: None, host: &host, a: &a, transpose: false, x: &b, y: &peer_x };
        // SAFETY: only the peer writes `peer_x`, nothing writes the rest, and the stopwatch waits for it.
        let mut algorithms =
            self.checked_algorithms(|peer| unsafe { peer.lower_solve(solve) }, |who| check(who, &peer_x))?;
        let (time, peer_times) =
            self.race_peer(&mut || Ok(handle.solve_triangular(1.0, &lower, &b, &mut x)?), &mut algorithms)?;
        check("respar", &x)?;
        let analyse =
            |handle: &mut Handle| handle.plan_triangular(&a, Triangle::Lower).and(handle.stream().synchronize());
        // SAFETY: as for the solve.
        let analysis = self.analysis(("spsv", name), analyse, |peer| unsafe { peer.lower_analysis(solve) })?;
        let moved = a.nnz() * (size_of::<f64>() + size_of::<i32>()) + 2 * a.rows() * size_of::<f64>();
        let solving = Record {
            peer_plan_time_us: analysis.peer_time_us,
            levels: Some(lower.levels()),
            bandwidth_share: Some(moved as f64 / time / self.bandwidth),
            dot: handle.capture(|h| h.solve_triangular(1.0, &lower, &b, &mut x))?.to_dot(),
            ..self
                .record("spsv", "lower", name, time)
                .against(self.best_of(&algorithms, &peer_times))
                .planned_in(analysis.time_us)
        };
        Ok(vec![solving, Record { levels: Some(lower.levels()), ..analysis }])
    }

    /// Measures the variants `refactor` and `analysis`. Ours also serve both factors' solves, and the peer's do not. The
    /// peer's `refactor` leaves out its copy of the values, and neither analysis includes a factorization.
    pub fn ilu0(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        check_square(name, &matrix)?;
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let Operands { host, a, .. } = Operands::keeping_values(&handle, diagonally_dominant(&matrix, true)?)?;
        let mut m = handle.plan_preconditioner(&a, PreconditionerKind::Ilu0)?;
        let (mut x, mut y, factors) =
            (vec![0.0; a.rows()], Buffer::zeros(device, a.rows())?, Buffer::zeros(device, a.nnz())?);
        fill_at_random(&mut x, 7);
        handle.apply_preconditioner(&m, &Buffer::from_slice(device, &x)?, &mut y)?;

        // The peer's L·U must take our y back to x.
        let (y, checker) = (y.into_vec()?, self.handle()?);
        let check = |who: &str| {
            if who == "copy" {
                return Ok(());
            }
            let factors = checker.download(&factors)?;
            let entries = || host.entries().zip(&factors).map(|((row, column, _), &value)| (row, column, value));
            let upper = reference::spmv(1.0, entries().filter(|entry| entry.0 <= entry.1), &y, 0.0, &y);
            let middle: Vec<_> = upper.iter().map(|row| row.value.re).collect();
            let back = reference::spmv(1.0, entries().filter(|entry| entry.0 > entry.1), &middle, 1.0, &middle);
            ensure!(
                back.iter().zip(&x).all(|(back, x)| (back.value.re - x).abs() <= 1e-6),
                "the factors of {who} and of respar differ"
            );
            Ok(())
        };
        // SAFETY: only the peer writes `factors`, nothing writes the matrix, and the stopwatch waits for it.
        let mut algorithms = self.checked_algorithms(|peer| unsafe { peer.ilu0(&a, &factors) }, check)?;
        let (time, peer_times) = self.race_peer(&mut || Ok(handle.refresh(&mut m, &a)?), &mut algorithms)?;
        let peer = self.best_of(&algorithms, &peer_times).map(|(name, time)| (name, time - peer_times[1]));
        let analyse = |handle: &mut Handle| handle.plan_preconditioner(&a, PreconditionerKind::Ilu0).map(drop);
        // SAFETY: as for the factorization.
        let analysis = self.analysis(("ilu0", name), analyse, |peer| unsafe { peer.ilu0_analysis(&a, &factors) })?;
        let refactoring = Record {
            peer_plan_time_us: analysis.peer_time_us,
            dot: handle.capture(|h| h.refresh(&mut m, &a))?.to_dot(),
            ..self.record("ilu0", "refactor", name, time).against(peer).planned_in(analysis.time_us)
        };
        Ok(vec![refactoring, analysis])
    }

    fn analysis<'a>(
        &'a self,
        (op, name): (&'static str, &str),
        analyse: impl Fn(&mut Handle) -> respar::Result<()>,
        list: impl FnOnce(&'a dyn Peer) -> Result<Vec<Algorithm<'a>>>,
    ) -> Result<Record> {
        let (mut algorithms, mut handle) = (self.checked_algorithms(list, |_| Ok(()))?, self.handle()?);
        let mut ours = || Ok(analyse(&mut handle)?);
        let mut calls: Vec<Contender> = vec![(&self.stream, &mut ours)];
        calls.extend(algorithms.iter_mut().map(|algorithm| -> Contender { (&self.peer_stream, &mut *algorithm.call) }));
        let times = race_blocking(&mut calls)?;
        Ok(self.record(op, "analysis", name, times[0]).against(self.best_of(&algorithms, &times[1..])))
    }
}
