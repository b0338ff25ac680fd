//! The speed of triangular solves and of ILU(0), in `f64`.

use anyhow::{Result, ensure};
use respar::{Buffer, HostCsr, IndexBase, PreconditionerKind, Triangle};

use super::spmv::{Operands, fill_at_random};
use super::{Bench, Record};
use crate::peers::Product;
use crate::reference;

/// The entries below the diagonal with random values, and a diagonal that dominates them.
fn dominant_lower_triangle(a: &HostCsr<f64>) -> Result<HostCsr<f64>> {
    let (mut offsets, mut columns) = (vec![0], Vec::new());
    for (row, bounds) in (0..).zip(a.row_offsets().windows(2)) {
        let all = &a.column_indices()[bounds[0] as usize..bounds[1] as usize];
        columns.extend(all.iter().copied().take_while(|&column| column < row).chain([row]));
        offsets.push(i32::try_from(columns.len())?);
    }
    let mut values = vec![0.0; columns.len()];
    fill_at_random(&mut values, 6);
    offsets.windows(2).for_each(|row| values[row[1] as usize - 1] = f64::from(row[1] - row[0]));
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
    /// Measures the variant `lower`.
    pub fn spsv(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        check_square(name, &matrix)?;
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let Operands { host, a, .. } = Operands::keeping_values(&handle, dominant_lower_triangle(&matrix)?)?;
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

        self.compile(|handle, one| handle.plan_triangular(one, Triangle::Lower).map(drop))?;
        let (lower, plan_time) = self.timed(|| handle.plan_triangular(&a, Triangle::Lower))?;
        let solve = Product { blocks: None, host: &host, a: &a, transpose: false, x: &b, y: &peer_x };
        // SAFETY: only the peer writes `peer_x`, nothing writes the rest, and the stopwatch waits for it.
        let mut algorithms =
            self.checked_algorithms(|peer| unsafe { peer.lower_solve(solve) }, |who| check(who, &peer_x))?;
        let (time, peer_times) =
            self.race_peer(&mut || Ok(handle.solve_triangular(1.0, &lower, &b, &mut x)?), &mut algorithms)?;
        check("respar", &x)?;
        let moved = a.nnz() * (size_of::<f64>() + size_of::<i32>()) + 2 * a.rows() * size_of::<f64>();
        Ok(vec![Record {
            levels: Some(lower.levels()),
            bandwidth_share: Some(moved as f64 / time / self.bandwidth),
            dot: handle.capture(|h| h.solve_triangular(1.0, &lower, &b, &mut x))?.to_dot(),
            ..self
                .record("spsv", "lower", name, time)
                .against(self.best_of(&algorithms, &peer_times))
                .planned_in(plan_time)
        }])
    }

    /// Measures the variant `refactor`. Ours also lays both factors out for their solves, and the peer's
    /// time leaves out its copy of the values.
    pub fn ilu0(&self, name: &str, matrix: HostCsr<f64>) -> Result<Vec<Record>> {
        check_square(name, &matrix)?;
        let (mut handle, device) = (self.handle()?, self.stream.device());
        let Operands { host, a, .. } = Operands::keeping_values(&handle, matrix)?;
        self.compile(|handle, one| handle.plan_preconditioner(one, PreconditionerKind::Ilu0).map(drop))?;
        let (mut m, plan_time) = self.timed(|| handle.plan_preconditioner(&a, PreconditionerKind::Ilu0))?;
        let broken = m.status().read(&handle)?;
        ensure!(broken.is_none(), "{name}: ILU(0) breaks down in row {}", broken.unwrap_or(0) + 1);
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
        Ok(vec![Record {
            dot: handle.capture(|h| h.refresh(&mut m, &a))?.to_dot(),
            ..self.record("ilu0", "refactor", name, time).against(peer).planned_in(plan_time)
        }])
    }

    /// Plans for a matrix of one entry, so that the kernels' compilation is not timed.
    fn compile(&self, plan: impl FnOnce(&mut respar::Handle, &respar::Csr<f64>) -> respar::Result<()>) -> Result<()> {
        let one = HostCsr::from_triplets((1, 1), &[0], &[0], &[1.0], IndexBase::Zero)?;
        Ok(plan(&mut self.handle()?, &respar::Csr::new(self.stream.device(), one)?)?)
    }
}
