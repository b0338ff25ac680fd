//! Conjugate gradients in one kernel, for a system with a thread for each row on the GPU at once. There the launches of
//! the steps would take longer than their work. The kernel's decisions are the formulas of `cg.rs` and `verdict.rs`.

use respar_runtime::{Buffer, Device, GpuProperties, Grid, Result, View, ViewMut};

use super::cg::Cg;
use super::driver::Driver;
use super::state::State;
use super::system::Goal;
use super::verdict::Norms;
use super::{Algorithm, Progress, Report, Solve};
use crate::fused::{Embedded, HostKernel, KernelSource, norm_from_squares};
use crate::handle::Handle;
use crate::matrix::{Csr, Entries, HostCsr, SparseView};
use crate::numeric::sums::CHUNK;
use crate::numeric::{Index, IndexBase, Value};
use crate::ops::spmv::ShortRows;

/// The kernel's own shared memory, and the driver's.
const RESERVED_BYTES: usize = 2048;
/// The most sums in one round, which are a norm's.
const MOST_SUMS: usize = 3;
/// The chunks of the largest block.
const BLOCK_CHUNKS: usize = 4;

/// The sections of the formula, as in resident.cu.
const JUDGE: u64 = 0;
const BEGIN: u64 = 1;
const CHOOSE_ALPHA: u64 = 2;
const CHOOSE_BETA: u64 = 3;
const CHOOSE_SCALES: u64 = 4;

/// Conjugate gradients, in one kernel wherever the system allows.
pub(super) struct TunedCg<T: Value> {
    cg: Cg<T>,
    /// Two rounds of each chunk's sums.
    partials: Buffer<T>,
    /// The chunks that have reached a barrier, modulo 2³², and that count after the last launch.
    arrivals: Buffer<u32>,
    earlier_arrivals: Buffer<u32>,
}

impl<T: Value> TunedCg<T> {
    pub fn new(device: &Device, rows: usize) -> Result<Self> {
        Ok(Self {
            cg: Cg::new(device, rows)?,
            partials: Buffer::zeros(device, 2 * MOST_SUMS * (rows.div_ceil(CHUNK) + BLOCK_CHUNKS))?,
            arrivals: Buffer::zeros(device, 1)?,
            earlier_arrivals: Buffer::zeros(device, 1)?,
        })
    }

    /// Returns whether the system allows it.
    fn run_in_one_kernel(&mut self, h: &mut Handle, driver: &mut Driver<'_, T>) -> Result<bool> {
        if h.team.is_some() || !h.allows_cooperative_launch()? {
            return Ok(false);
        }
        let Some((kernel, grid)) = self.record(h, driver, &GpuProperties::of(h.device())?)? else { return Ok(false) };
        // SAFETY: the matrix has the solver's size, each multiprocessor has at most one block, and the partial sums have
        // room for each chunk of the grid.
        unsafe { h.launch_embedded(kernel, grid) }.map(|()| true)
    }

    fn record(
        &mut self,
        h: &Handle,
        driver: &mut Driver<'_, T>,
        gpu: &GpuProperties,
    ) -> Result<Option<(Embedded, Grid)>> {
        let b = driver.b;
        let Solve { a, mut preconditioner, x, r, spare, progress, .. } = driver.for_method();
        if progress.has_row_scales() || progress.goal.is_watched {
            return Ok(None);
        }
        // The view is the user's choice, and may differ at each call. The loops refuse one of another length.
        let diagonal = match preconditioner.operator().map(|m| (*m).as_diagonal()) {
            None => None,
            Some(Some(diagonal)) if diagonal.len() == b.len() => Some(diagonal),
            Some(_) => return Ok(None),
        };
        let Some(a) =
            (*a).builtin().and_then(|it| it.matrix).filter(|a| (a.outline().0, a.outline().1) == (b.len(), b.len()))
        else {
            return Ok(None);
        };
        let vectors = Vectors { b, x, diagonal, r, spare };
        match a.short_rows()? {
            Some(ShortRows::I32(a)) => self.record_for(h, gpu, a, vectors, progress),
            Some(ShortRows::I64(a)) => self.record_for(h, gpu, a, vectors, progress),
            None => Ok(None),
        }
    }

    fn record_for<I: Index>(
        &mut self,
        h: &Handle,
        gpu: &GpuProperties,
        a: Entries<'_, T, I>,
        vectors: Vectors<'_, T>,
        progress: Progress<'_, T>,
    ) -> Result<Option<(Embedded, Grid)>> {
        let threads = a.pattern.rows().div_ceil(gpu.processors).next_multiple_of(CHUNK);
        let term_bytes = threads * MOST_SUMS * size_of::<T>();
        let entry_bytes = threads * (size_of::<T>() + size_of::<u32>());
        let Some(room) = gpu.shared_bytes.checked_sub(RESERVED_BYTES + term_bytes) else { return Ok(None) };
        let width = a.pattern.longest_row.min(room / entry_bytes);
        let grid = Grid::covering(a.pattern.rows(), threads).with_shared_bytes(term_bytes + width * entry_bytes);
        Ok(Some((self.embed(h, (a, width), vectors, progress)?, grid.cooperative())))
    }

    /// Shared memory holds `held_width` entries of each row.
    fn embed<I: Index>(
        &mut self,
        h: &Handle,
        (Entries { pattern, sources, values, conjugate }, held_width): (Entries<'_, T, I>, usize),
        Vectors { b, x, diagonal, r, spare }: Vectors<'_, T>,
        mut progress: Progress<'_, T>,
    ) -> Result<Embedded> {
        let Cg { p, scalars, .. } = &mut self.cg;
        let host = HostKernel {
            entry: "resident_cg",
            text: include_str!("resident.cu"),
            value: T::TERM_TYPE,
            index: I::TERM_TYPE,
        };
        h.embed(host, |f| {
            f.name_value("rows", pattern.rows());
            f.name_value("held_width", held_width);
            f.name_value("conjugate", conjugate.into());
            f.name_input("offsets", Some(pattern.offsets.view()));
            f.name_input("columns", Some(pattern.columns.view()));
            f.name_input("sources", sources);
            f.name_input("values", Some(values));
            f.name_input("b", Some(b));
            f.name_input("diagonal", diagonal);
            f.name_output("x", x);
            f.name_output("z", spare.view_mut());
            f.name_output("p", p.view_mut());
            f.name_output("other_p", r.view_mut());
            f.name_output("partials", self.partials.view_mut());
            f.name_output("arrivals", self.arrivals.view_mut());
            f.name_scalar("earlier_arrivals", &mut self.earlier_arrivals);
            f.name_scalar("alpha", &mut scalars.alpha);
            f.name_scalar("beta", &mut scalars.beta);
            f.name_scalar("unit", &mut progress.state.unit);
            f.name_scalar("solving", &progress.state.solving);
            f.name_scalar("iterating", &progress.state.iterating);
            f.name_scalar("operand", &mut progress.state.operand);
            f.name_scalar("per_operand", &mut progress.state.per_operand);
            f.name_scalar("going_back", &progress.state.going_back);
            f.name_scalar("is_best", &progress.state.is_best);
            f.name_scalar("reason", &mut progress.state.reason);
            f.name_scalar("step", &mut progress.state.step);
            f.name_output("best_x", progress.state.best_x.view_mut());
            f.name_output("candidate_x", progress.state.candidate_x.view_mut());

            f.section(CHOOSE_SCALES, |squares| {
                progress.choose_scales(f, norm_from_squares::<T>(squares), diagonal.is_some())
            });
            f.section(JUDGE, |squares| progress.judge(f, Norms::same(norm_from_squares::<T>(squares)), None));
            f.section::<T, 2>(BEGIN, |[_, rho]| scalars.begin(f, &mut progress, rho.re()));
            f.section::<T, 1>(CHOOSE_ALPHA, |[curvature]| scalars.choose_alpha(f, &mut progress, curvature.re()));
            f.section::<T, 2>(CHOOSE_BETA, |[square, rho]| {
                scalars.choose_beta(f, &mut progress, square.re(), rho.re())
            });
        })
    }
}

struct Vectors<'a, T> {
    b: View<'a, T>,
    x: ViewMut<'a, T>,
    /// The preconditioner's inverse.
    diagonal: Option<View<'a, T>>,
    r: &'a mut Buffer<T>,
    spare: &'a mut Buffer<T>,
}

impl<T: Value> Algorithm<T> for TunedCg<T> {
    fn run(&mut self, h: &mut Handle, driver: &mut Driver<'_, T>) -> Result<()> {
        if self.run_in_one_kernel(h, driver)? { Ok(()) } else { driver.run(h, &mut self.cg) }
    }
}

/// The kernel's source for these types, from a system on the CPU.
pub(crate) fn source<T: Value, I: Index>() -> Result<KernelSource> {
    let (device, none) = (Device::cpu(1)?, &[] as &[I]);
    let a = Csr::<T, I>::new(&device, HostCsr::from_triplets((1, 1), none, none, &[], IndexBase::Zero)?)?;
    let [b, mut x, mut r, mut spare] = [(); 4].map(|()| Buffer::zeros(&device, 1).expect("there is room for a number"));
    let (mut state, mut report) = (State::new(&device, 1)?, Report::new(&device)?);
    let progress = Progress { state: &mut state, report: &mut report, goal: Goal::default() };
    let vectors = Vectors { b: b.view(), x: x.view_mut(), diagonal: None, r: &mut r, spare: &mut spare };
    let entries = SparseView::from(&a).entries()?;
    Ok(TunedCg::new(&device, 1)?.embed(&Handle::new(&device)?, (entries, 1), vectors, progress)?.source())
}
