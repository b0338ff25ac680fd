//! How a product gets a matrix's rows: from the caller's arrays as they stand, or from an analysis.

use std::{any::Any, collections::HashMap, sync::Arc};

use respar::foreign::{self, Structure, UnsortedRows};
use respar::{Device, DeviceKind, Handle, Index, Result, Scalar, Value};

use super::{READ, State};
use crate::call::Call;
use crate::enums::resparIndexType_t;

/// What a GPU's kernel needs beyond compressed rows.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    Nothing,
    /// Nothing, but an analysis repays a wait.
    Speed,
    EntryRows,
}

struct Analysis {
    device: Device,
    /// A `UnsortedRows<I>`.
    rows: Arc<dyn Any + Send + Sync>,
}

/// By the matrix's place in its batch, and whether it is transposed.
#[derive(Default)]
pub(crate) struct Analyses(HashMap<(usize, bool), Analysis>);

/// Enqueues a product from these rows, with this alpha and beta.
pub(crate) type Product<'a, S, I> = &'a mut dyn FnMut(&mut Handle, &UnsortedRows<I>, [Scalar<S>; 2]) -> Result<()>;

/// Rows, and the indices that they must first be checked against, if any.
type Found<I> = (Arc<UnsortedRows<I>>, Option<Structure<I>>);

impl State {
    /// For a result that has just been planned.
    pub fn set_nnz(&mut self, nnz: usize) {
        (self.layout.nnz, self.analyses) = (nnz, Analyses::default());
    }

    /// Waits for any check of the indices.
    pub unsafe fn rows<I: Index>(&mut self, call: &Call, transpose: bool) -> Result<Arc<UnsortedRows<I>>> {
        let key = (0, transpose);
        match self.find_rows::<I>(call, key, Need::Nothing)? {
            (rows, Some(given)) if !rows.check(call.handle.stream(), &given)?.passes()? => {
                self.analyse(call, key, true)
            }
            (rows, _) => Ok(rows),
        }
    }

    /// Enqueues a product before it waits for any check of the indices. If they have changed, that product does nothing,
    /// and another follows.
    pub unsafe fn multiply<S: Value, I: Index>(
        &mut self, call: &mut Call, (batch, transpose): (usize, bool), need: Need, coefficients: [Scalar<S>; 2],
        product: Product<S, I>,
    ) -> Result<()> {
        let key = (batch % self.layout.batches, transpose);
        let (rows, given) = self.find_rows::<I>(call, key, need)?;
        let Some(given) = given else { return product(call.handle, &rows, coefficients) };
        let check = rows.check(call.handle.stream(), &given)?;
        let gated = check.gate(call.handle.stream(), coefficients)?;
        product(call.handle, &rows, [gated.slice(..1)?.into(), gated.slice(1..)?.into()])?;
        if check.passes()? {
            return Ok(());
        }
        let rows = self.analyse::<I>(call, key, true)?;
        product(call.handle, &rows, coefficients)
    }

    /// Indices may change between calls, and between replays. So with no promise an analysis is checked at
    /// each use, and a graph, which cannot analyse them again, finds the rows itself.
    unsafe fn find_rows<I: Index>(&mut self, call: &Call, key: (usize, bool), need: Need) -> Result<Found<I>> {
        let (handle, (batch, transpose)) = (&*call.handle, key);
        let kept = self.analyses.0.get(&key).filter(|kept| kept.device == *handle.device());
        let kept = kept.and_then(|kept| kept.rows.clone().downcast::<UnsortedRows<I>>().ok());
        if let Some(promised) = kept.as_ref().filter(|rows| !rows.is_watched()) {
            return Ok((promised.clone(), None));
        }
        let structure = self.layout.structure::<I>(call, batch, READ)?;
        let need = if handle.device().kind() == DeviceKind::Cpu { Need::Nothing } else { need };
        if (need == Need::Nothing && structure.is_direct(transpose)) || foreign::is_recording(handle)? {
            return Ok((structure.live_rows(handle.stream(), transpose, need == Need::EntryRows)?.into(), None));
        }
        match kept {
            Some(rows) => Ok((rows, Some(structure))),
            None => Ok((self.analyse(call, key, true)?, None)),
        }
    }

    /// In a capture the indices may not be there yet, so it only drops the last analysis.
    pub unsafe fn preprocess(&mut self, call: &Call, transpose: bool) -> Result<()> {
        self.analyses.0.retain(|key, _| key.1 != transpose);
        let batches = if foreign::is_recording(call.handle)? { 0 } else { self.layout.batches };
        (0..batches).try_for_each(|batch| match self.layout.index_type {
            resparIndexType_t::RESPAR_INDEX_64I => self.analyse::<i64>(call, (batch, transpose), false).map(drop),
            _ => self.analyse::<i32>(call, (batch, transpose), false).map(drop),
        })
    }

    unsafe fn analyse<I: Index>(
        &mut self, call: &Call, key: (usize, bool), may_change: bool,
    ) -> Result<Arc<UnsortedRows<I>>> {
        self.analyses.0.remove(&key);
        let rows =
            Arc::new(call.plan(|call| self.layout.structure::<I>(call, key.0, READ)?.analyse(key.1, may_change))?);
        self.analyses.0.insert(key, Analysis { device: call.handle.device().clone(), rows: rows.clone() });
        Ok(rows)
    }
}
