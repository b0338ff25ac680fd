//! The analysis that SpSV and SpSM share.
//!
//! In hipSPARSE a solve sees the matrix's current values. In cuSPARSE it sees those of the analysis, or of the last
//! update. So each solve takes the current values, until a program shows which it is by making an update.

use std::{ffi::c_void, mem::MaybeUninit};

use respar::foreign::{self, Canonical};
use respar::{Csr, InPlace, Index, IndexBase, Indices, Result, Triangle, Triangular, Value};
use respar_runtime::fallible;
use respar_runtime::{ensure, error};

use crate::call::Call;
use crate::descriptors::{Layout, READ, WRITE, resparConstSpMatDescr_t, resparDnMatDescr, resparSpMatDescr};
use crate::enums::resparDiagType_t::RESPAR_DIAG_TYPE_UNIT;
use crate::enums::resparFillMode_t::RESPAR_FILL_MODE_LOWER;
use crate::enums::{Known, resparOperation_t};
use crate::pointers::{array, not_null};
use crate::types::{ValueType, resparDataType, with_types};

/// The checked arguments of op(A)·X = alpha·op(B).
pub(super) struct System {
    op_a: resparOperation_t,
    op_b: resparOperation_t,
    alpha: *const c_void,
    a: Layout,
    b: resparDnMatDescr,
    x: resparDnMatDescr,
}

impl System {
    pub unsafe fn new(
        [op_a, op_b]: [MaybeUninit<resparOperation_t>; 2], alpha: *const c_void, a: resparConstSpMatDescr_t,
        [b, x]: [resparDnMatDescr; 2], compute_type: resparDataType,
    ) -> Result<Self> {
        let (op_a, op_b, alpha) = (op_a.known("opA")?, op_b.known("opB")?, not_null(alpha, "alpha")?);
        let a = resparSpMatDescr::layout(a, "matA")?.plain("matA")?;
        let value_type = ValueType::check_uniform(compute_type, &[a.value_type, b.value_type, x.value_type])?;
        let (rows, cols) = a.shape();
        ensure!(rows == cols, InvalidArgument, "matA is {rows} × {cols}, but must be square");
        x.check_shape("the solution", resparOperation_t::RESPAR_OPERATION_NON_TRANSPOSE, (rows, x.shape.1), 1)?;
        b.check_shape("the right-hand side", op_b, x.shape, 1)?;
        let is_complex = matches!(value_type, ValueType::C32F | ValueType::C64F);
        ensure!(!(is_complex && op_b.conjugates()), Unsupported, "the right-hand side cannot be conjugated");
        Ok(Self { op_a, op_b, alpha, a, b, x })
    }

    fn triangle(&self) -> Triangle {
        match (self.a.fill_mode == RESPAR_FILL_MODE_LOWER, self.a.diag_type == RESPAR_DIAG_TYPE_UNIT) {
            (true, false) => Triangle::Lower,
            (true, true) => Triangle::UnitLower,
            (false, false) => Triangle::Upper,
            (false, true) => Triangle::UnitUpper,
        }
    }
}

/// A descriptor's state.
#[derive(Default)]
pub(super) struct Analysis(Option<Box<dyn Solve>>);

impl Analysis {
    pub unsafe fn analyse(&mut self, call: &Call, system: &System) -> Result<()> {
        self.0 = Some(call.plan(|call| with_types!(system.a.value_type, system.a.index_type, analyse(call, system)))?);
        Ok(())
    }

    pub fn plan(&mut self) -> Result<&mut dyn Solve> {
        let plan = self
            .0
            .as_mut()
            .ok_or_else(|| error!(InvalidArgument, "the descriptor has not been through an analysis"))?;
        Ok(&mut **plan)
    }
}

pub(super) trait Solve {
    unsafe fn solve(&mut self, call: &mut Call, system: &System) -> Result<()>;
    unsafe fn update(&mut self, call: &mut Call, values: *mut c_void, is_diagonal: bool) -> Result<()>;
}

struct Plan<T, I> {
    canonical: Canonical<T, I>,
    triangular: Triangular<T, I>,
    a: Layout,
    choice: (resparOperation_t, Triangle),
    /// The values of the analysis, and then of the updates.
    kept: Csr<T, I>,
    is_updated: bool,
    /// The diagonal's places among those, from the first update of it on.
    diagonal: Option<Indices<I>>,
    /// Whether a graph of the caller's reads the matrix's own values, and so would undo an update from others.
    is_captured: bool,
}

unsafe fn analyse<T: Value, I: Index>(call: &mut Call, system: &System) -> Result<Box<dyn Solve>> {
    let ((canonical, a), choice) = (system.a.canonical::<T, I>(call)?, (system.op_a, system.triangle()));
    let triangular = call.handle.plan_triangular(choice.0.on_csr(&a), choice.1)?;
    let mut kept = a.zeros_like()?;
    call.handle.copy(a.values(), kept.values_mut())?;
    Ok(Box::new(Plan {
        canonical,
        triangular,
        a: system.a,
        choice,
        kept,
        is_updated: false,
        diagonal: None,
        is_captured: false,
    }))
}

fn diagonal_places<T: Value, I: Index>(call: &mut Call, a: &Csr<T, I>) -> Result<Indices<I>> {
    let (offsets, columns) = (call.handle.download(a.row_offsets())?, call.handle.download(a.column_indices())?);
    let place = |(row, bounds): (usize, &[I])| {
        (bounds[0].as_position()..bounds[1].as_position()).find(|&at| columns[at].as_position() == row)
    };
    let places = fallible::collect(offsets.windows(2).enumerate().filter_map(place).map(I::from_position))?;
    ensure!(places.len() == a.rows(), Unsupported, "the diagonal can be updated only if the matrix stores all of it");
    Indices::new(a.device(), a.nnz(), &places, IndexBase::Zero)
}

impl<T: Value, I: Index> Solve for Plan<T, I> {
    unsafe fn solve(&mut self, call: &mut Call, system: &System) -> Result<()> {
        system.a.check_like("matA", &self.a)?;
        let is_same = (system.op_a, system.triangle()) == self.choice;
        ensure!(is_same, InvalidArgument, "opA, the fill mode or the diagonal's type differs from the analysis's");
        let (alpha, mut x) = (call.scalar::<T>(system.alpha)?, system.x.borrow::<T>(call, None, WRITE)?);
        let b = system.b.borrow::<T>(call, None, READ)?;
        if !self.is_updated {
            self.a = system.a;
            self.is_captured |= !call.is_in_graph_test && foreign::is_recording(call.handle)?;
            let a = self.a.csr(call, &mut self.canonical)?;
            call.handle.refresh(&mut self.triangular, &a)?;
        }
        if system.b.values == system.x.values && system.b.layout() == system.x.layout() && !system.op_b.transposes() {
            return call.handle.solve_triangular(&alpha, &self.triangular, InPlace, x.as_output(false)?);
        }
        let b = b.apart_from(call, &x)?;
        call.handle.solve_triangular(&alpha, &self.triangular, b.as_input(system.op_b)?, x.as_output(false)?)
    }

    unsafe fn update(&mut self, call: &mut Call, values: *mut c_void, is_diagonal: bool) -> Result<()> {
        let [major, minor, own] = self.a.arrays;
        array(values, if is_diagonal { self.a.blocks.0 } else { self.a.nnz }, "newValues")?;
        ensure!(
            !self.is_captured || (values == own && !is_diagonal),
            Unsupported,
            "a graph that was captured before the first update reads the matrix's own values: update once before capturing"
        );
        if !is_diagonal {
            let all = Layout { arrays: [major, minor, values], ..self.a }.csr(call, &mut self.canonical)?;
            call.handle.copy(all.values(), self.kept.values_mut())?;
        } else if matches!(self.choice.1, Triangle::Lower | Triangle::Upper) {
            let places = match &mut self.diagonal {
                Some(places) => places,
                none => none.insert(call.plan(|call| diagonal_places(call, &self.kept))?),
            };
            let diagonal = call.borrow::<T>((values, "newValues"), 0, self.kept.rows(), READ)?;
            call.handle.scatter(places, &diagonal, self.kept.values_mut())?;
        }
        self.is_updated = true;
        call.handle.refresh(&mut self.triangular, &self.kept)
    }
}
