//! `solve_columns` by least squares, with damping, row scales and operators that are made of others.

use anyhow::ensure;
use proptest::prelude::{BoxedStrategy, Just, Strategy, any, prop_oneof};
use respar::{
    Buffer, Complex64, Csr, Handle, Operator, Packed, Report, Result, Solver, SolverMethod, Stop, System, compose,
};

use crate::harness::{Case, Prepared, Reference, Site, serial_results};
use crate::number::{Number, Position};
use crate::patterns::{Band, Pattern, Values};
use crate::reference::Triplet;
use crate::reference::arithmetic::norm;

/// Enough for any damped problem here.
const AMPLE: usize = 40;

#[derive(Clone, Debug)]
pub(super) struct LeastSquares {
    pattern: Pattern,
    method: SolverMethod,
    columns: usize,
    is_damped: bool,
    scales_rows: bool,
    max_iterations: usize,
}

impl LeastSquares {
    fn on(pattern: Pattern, method: SolverMethod) -> Self {
        Self { pattern, method, columns: 2, is_damped: true, scales_rows: true, max_iterations: 3 }
    }

    fn entries<T: Number>(&self, round: usize) -> Vec<Triplet<T>> {
        let positions = self.pattern.positions();
        let values = Values::plain(1).generate::<T>(positions.len(), round);
        positions.into_iter().zip(values).map(|((row, column), value)| (row, column, value)).collect()
    }

    fn b<T: Number>(&self, round: usize) -> Vec<T> {
        Values::plain(2).generate(self.pattern.rows() * self.columns, round)
    }

    fn row_scale(&self, row: usize) -> f64 {
        if self.scales_rows { [1.0, 0.5, 0.75][row % 3] } else { 1.0 }
    }

    /// At least the matrix's norm.
    fn size<T: Number>(&self, round: usize) -> f64 {
        T::rounded(self.entries::<T>(round).iter().map(|entry| entry.2.widen().norm_sqr()).sum::<f64>().sqrt())
    }

    fn damping<T: Number>(&self, round: usize) -> f64 {
        if self.is_damped { self.size::<T>(round) / 2.0 } else { 0.0 }
    }
}

impl Case for LeastSquares {
    const NAME: &str = "least_squares";
    const FORMS: &[&str] = &["csr", "packed", "blocks"];
    const CASES: u32 = 8;

    fn strategy() -> BoxedStrategy<Self> {
        let method = prop_oneof![Just(SolverMethod::Lsqr), Just(SolverMethod::Lsmr)];
        (Pattern::strategy(), method, 1..3usize, any::<bool>(), any::<bool>(), prop_oneof![0..6usize, Just(AMPLE)])
            .prop_map(|(pattern, method, columns, is_damped, scales_rows, max_iterations)| Self {
                pattern: pattern.within(600),
                method,
                columns,
                is_damped,
                scales_rows,
                max_iterations,
            })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        vec![Self::on(Pattern { cols: 4, bands: vec![(6, Band::Scattered(3))] }, SolverMethod::Lsqr)]
    }

    fn large() -> Vec<(&'static str, Self)> {
        let pattern = Pattern { cols: 66_001, bands: vec![(70_001, Band::Scattered(3))] };
        vec![("lsmr", Self { columns: 1, ..Self::on(pattern, SolverMethod::Lsmr) })]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        Reference { close: Vec::new(), exact: serial_results(self, round) }
    }

    /// Each report is true, and a damped problem converges.
    fn verify<T: Number>(&self, results: &[T]) -> anyhow::Result<()> {
        let (rows, cols, entries, b) = (self.pattern.rows(), self.pattern.cols, self.entries::<T>(0), self.b::<T>(0));
        let (size, damping) = (self.size::<T>(0), self.damping::<T>(0));
        let (solutions, reports) = results.split_at(cols * self.columns);
        for (column, report) in reports.chunks(3).enumerate() {
            let x: Vec<Complex64> = solutions[column * cols..][..cols].iter().map(|x| x.widen()).collect();
            let mut r: Vec<Complex64> = b[column * rows..][..rows].iter().map(|b| b.widen()).collect();
            let (b_norm, x_norm) = (norm(r.iter().copied()), norm(x.iter().copied()));
            entries.iter().for_each(|&(row, column, value)| r[row] -= value.widen() * x[column]);
            r.iter_mut().enumerate().for_each(|(row, r)| *r *= self.row_scale(row));
            let mut gradient: Vec<Complex64> = x.iter().map(|x| -damping * damping * x).collect();
            for &(row, column, value) in &entries {
                gradient[column] += value.widen().conj() * self.row_scale(row) * r[row];
            }

            let (actual, gradient) = (norm(r.into_iter()).hypot(damping * x_norm), norm(gradient.into_iter()));
            let (stop, residual) = (report[0].widen().re, report[2].widen().re);
            let (rounding, tolerance) = (64.0 * T::EPSILON * (b_norm + size * x_norm), T::EPSILON.sqrt());
            ensure!((residual - actual).abs() <= rounding, "the residual is {actual}, not {residual}");
            if stop == Stop::Converged as u64 as f64 {
                let is_least = gradient <= size.hypot(damping) * (tolerance * actual + rounding);
                ensure!(is_least || actual <= tolerance * b_norm + rounding, "the gradient is still {gradient}");
            } else {
                ensure!(!self.is_damped || self.max_iterations < AMPLE, "a damped problem ended in stop {stop}");
            }
        }
        Ok(())
    }

    fn prepare<T: Number, I: Position>(&self, form: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let (rows, cols) = (self.pattern.rows(), self.pattern.cols);
        let a = site.matrix::<T, I>((rows, cols), &self.pattern.positions())?;
        let mut planner = Handle::new(a.device())?;
        let sides = [(&a).into(), a.conjugate_transposed()].into_iter().filter(|_| form == "packed");
        let packed = sides.map(|side| planner.pack(side)).collect::<Result<_>>()?;
        let reports_device = site.device_for("the report");
        Ok(Box::new(Call {
            case: self,
            uses_blocks: form == "blocks",
            packed,
            a,
            solver: Solver::with_shape(&site.device_for("the solver"), self.method, (rows, cols))?,
            reports: (0..self.columns).map(|_| Report::new(&reports_device)).collect::<Result<_>>()?,
            damping: site.vector("the damping", 1)?,
            row_scales: site.vector("the vector of row scales", rows)?,
            b: site.vector("b", rows * self.columns)?,
            x: site.vector("x", cols * self.columns)?,
        }))
    }
}

struct Call<'a, T: Number, I> {
    case: &'a LeastSquares,
    uses_blocks: bool,
    a: Csr<T, I>,
    /// The matrix and its adjoint, or neither.
    packed: Vec<Packed<T, I>>,
    solver: Solver<T>,
    reports: Vec<Report<T>>,
    damping: Buffer<T::Real>,
    row_scales: Buffer<T::Real>,
    b: Buffer<T>,
    x: Buffer<T>,
}

impl<T: Number, I: Position> Prepared<T> for Call<'_, T, I> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        let case = self.case;
        let scales: Vec<_> = (0..case.pattern.rows()).map(|row| T::narrow_real(case.row_scale(row))).collect();
        let values: Vec<T> = case.entries(round).into_iter().map(|(.., value)| value).collect();
        handle.upload(&values, self.a.values_mut())?;
        handle.upload(&case.b(round), &mut self.b)?;
        handle.upload(&[T::narrow_real(case.damping::<T>(round))], &mut self.damping)?;
        handle.upload(&scales, &mut self.row_scales)?;
        handle.upload(&vec![T::real(f64::NAN); self.x.len()], &mut self.x)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        self.packed.iter_mut().try_for_each(|packed| handle.refresh(packed, &self.a))?;
        let (case, a) = (self.case, &self.a);
        let operator: Box<dyn Operator<T>> = match &self.packed[..] {
            [packed, adjoint] => Box::new(compose::with_adjoint(packed, adjoint)),
            _ if self.uses_blocks => Box::new(compose::Blocks::new(&[a.rows()], &[a.cols()]).block(0, 0, a)),
            _ => Box::new(a),
        };
        let system = System::new(operator, &self.b).relative_tolerance(T::narrow_real(T::EPSILON.sqrt()));
        let system = if case.is_damped { system.damping(&self.damping) } else { system };
        let system = if case.scales_rows { system.row_scales(&self.row_scales) } else { system };
        handle.solve_columns(
            &mut self.solver,
            system.max_iterations(case.max_iterations),
            &mut self.x,
            &mut self.reports,
        )?;
        Ok(1 + self.packed.len() as u64)
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.x
    }

    fn results(&mut self, handle: &Handle) -> Result<Vec<T>> {
        let mut results = handle.download(&self.x)?;
        for report in &self.reports {
            let outcome = report.read(handle)?;
            results.extend([outcome.stop as u64 as f64, outcome.iterations as f64, outcome.residual].map(T::real));
        }
        Ok(results)
    }
}
