//! MKL's direct solver, with its advised settings and no refinement.

use std::cell::RefCell;
use std::ffi::c_void;
use std::ptr;
use std::rc::Rc;

use anyhow::{Result, ensure};
use respar::FactorKind;

use super::{Mkl, pointer};
use crate::peers::{Algorithm, DirectSolver, Product};

type Pardiso = unsafe extern "C" fn(
    *mut *mut c_void,
    *const i32,
    *const i32,
    *const i32,
    *const i32,
    *const i32,
    *const f64,
    *const i32,
    *const i32,
    *mut i32,
    *const i32,
    *mut i32,
    *const i32,
    *mut f64,
    *mut f64,
    *mut i32,
);
type Initialize = unsafe extern "C" fn(*mut *mut c_void, *const i32, *mut i32);

// Its phases, and the places of its settings from zero.
const ANALYZE: i32 = 11;
const FACTOR: i32 = 22;
const SOLVE: i32 = 33;
const RELEASE: i32 = -1;
const REFINEMENT_STEPS: usize = 7;
const SCALES: usize = 10;
const MATCHES: usize = 12;
const FACTOR_ENTRIES: usize = 17;
const COUNTS_FROM_ZERO: usize = 34;

struct Solver {
    pardiso: Pardiso,
    state: [*mut c_void; 64],
    settings: [i32; 64],
    matrix_type: i32,
    /// Of a symmetric matrix, the upper triangle with the whole diagonal.
    offsets: Vec<i32>,
    columns: Vec<i32>,
    values: Vec<f64>,
    b: *mut f64,
    x: *mut f64,
}

impl Solver {
    fn run(&mut self, phase: i32) -> Result<()> {
        let (rows, mut error, quiet) = (self.offsets.len() as i32 - 1, 0, 0);
        let (state, settings) = (self.state.as_mut_ptr(), self.settings.as_mut_ptr());
        let (values, offsets, columns) = (self.values.as_ptr(), self.offsets.as_ptr(), self.columns.as_ptr());
        // SAFETY: the signature is the header's, and whoever made the solver keeps other work off its vectors.
        unsafe {
            (self.pardiso)(
                state,
                &1,
                &1,
                &self.matrix_type,
                &phase,
                &rows,
                values,
                offsets,
                columns,
                ptr::null_mut(),
                &1,
                settings,
                &quiet,
                self.b,
                self.x,
                &mut error,
            );
        }
        ensure!(error == 0, "PARDISO returned error {error} in phase {phase}");
        Ok(())
    }
}

impl Drop for Solver {
    fn drop(&mut self) {
        _ = self.run(RELEASE);
    }
}

/// # Safety
/// As for [`Peer::spmv`](crate::peers::Peer::spmv).
pub(super) unsafe fn plan<'a>(
    mkl: &Mkl,
    Product { host, x, y, .. }: Product<'a>,
    kind: FactorKind,
) -> Result<DirectSolver<'a>> {
    let matrix_type = match kind {
        FactorKind::Cholesky => 2,
        FactorKind::Lu => 11,
        _ => -2,
    };
    let (mut offsets, mut columns, mut values) = (vec![0], Vec::new(), Vec::new());
    let mut entries = host.entries().filter(|&(row, column, _)| kind == FactorKind::Lu || row <= column).peekable();
    for row in 0..host.rows() {
        let lacks_diagonal = kind != FactorKind::Lu && entries.peek().is_none_or(|next| (next.0, next.1) != (row, row));
        let own = std::iter::from_fn(|| entries.next_if(|next| next.0 == row));
        for (_, column, value) in lacks_diagonal.then_some((row, row, 0.0)).into_iter().chain(own) {
            columns.push(column as i32);
            values.push(value);
        }
        offsets.push(columns.len() as i32);
    }

    let (mut state, mut settings) = ([ptr::null_mut(); 64], [0; 64]);
    // SAFETY: the signatures are the header's.
    let pardiso = unsafe {
        mkl.library.get::<Initialize>("pardisoinit")?(state.as_mut_ptr(), &matrix_type, settings.as_mut_ptr());
        *mkl.library.get::<Pardiso>("pardiso")?
    };
    settings[REFINEMENT_STEPS] = 0;
    if kind == FactorKind::Ldlh {
        // Its manual advises them for saddle points. For LU they are the default.
        settings[SCALES] = 1;
        settings[MATCHES] = 1;
    }
    settings[FACTOR_ENTRIES] = -1;
    settings[COUNTS_FROM_ZERO] = 1;
    let (b, x) = (pointer(x.view()), pointer(y.view()));
    let mut solver = Solver { pardiso, state, settings, matrix_type, offsets, columns, values, b, x };
    let start = std::time::Instant::now();
    solver.run(ANALYZE)?;
    let analysis_time = start.elapsed().as_secs_f64() * 1e6;
    solver.run(FACTOR)?;

    let (entries, solver) = (solver.settings[FACTOR_ENTRIES] as u64, Rc::new(RefCell::new(solver)));
    let [refactor, solve] = [FACTOR, SOLVE].map(|phase| {
        let solver = solver.clone();
        Algorithm::new("PARDISO", move || solver.borrow_mut().run(phase))
    });
    Ok(DirectSolver { entries, analysis_time, refactor, solve })
}
