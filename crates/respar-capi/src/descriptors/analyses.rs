//! How a product gets a matrix's rows: from the caller's arrays as they stand, or from an analysis.

use std::{any::Any, collections::HashMap, sync::Arc};

use respar::foreign::{self, UnsortedRows};
use respar::{Device, DeviceKind, Index, Result};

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
    /// Whether the caller has promised, by preprocessing, that the indices stay.
    is_promised: bool,
    /// A `UnsortedRows<I>`.
    rows: Arc<dyn Any + Send + Sync>,
}

/// By the matrix's place in its batch, and whether it is transposed.
#[derive(Default)]
pub(crate) struct Analyses(HashMap<(usize, bool), Analysis>);

impl State {
    /// For a result that has just been planned.
    pub fn set_nnz(&mut self, nnz: usize) {
        (self.layout.nnz, self.analyses) = (nnz, Analyses::default());
    }

    /// Indices may change between calls, and between replays. So with no promise an analysis is checked before
    /// each use, and a graph, which cannot do that, finds the rows itself.
    pub unsafe fn rows<I: Index>(
        &mut self, call: &Call, batch: usize, transpose: bool, need: Need,
    ) -> Result<Arc<UnsortedRows<I>>> {
        let (handle, key) = (&*call.handle, (batch % self.layout.batches, transpose));
        let kept = self.analyses.0.get(&key).filter(|kept| kept.device == *handle.device());
        let kept =
            kept.and_then(|kept| Some((kept.rows.clone().downcast::<UnsortedRows<I>>().ok()?, kept.is_promised)));
        if let Some((rows, true)) = kept {
            return Ok(rows);
        }
        let structure = self.layout.structure::<I>(call, batch, READ)?;
        let need = if handle.device().kind() == DeviceKind::Cpu { Need::Nothing } else { need };
        if (need == Need::Nothing && structure.is_direct(transpose)) || foreign::is_recording(handle)? {
            return structure.live_rows(handle.stream(), transpose, need == Need::EntryRows).map(Arc::new);
        }
        match kept {
            Some((rows, _)) if structure.matches(handle.stream(), &rows)? => Ok(rows),
            _ => self.analyse(call, key, false),
        }
    }

    /// In a capture the indices may not be there yet, so it only drops the last analysis.
    pub unsafe fn preprocess(&mut self, call: &Call, transpose: bool) -> Result<()> {
        self.analyses.0.retain(|key, _| key.1 != transpose);
        let batches = if foreign::is_recording(call.handle)? { 0 } else { self.layout.batches };
        (0..batches).try_for_each(|batch| match self.layout.index_type {
            resparIndexType_t::RESPAR_INDEX_64I => self.analyse::<i64>(call, (batch, transpose), true).map(drop),
            _ => self.analyse::<i32>(call, (batch, transpose), true).map(drop),
        })
    }

    unsafe fn analyse<I: Index>(
        &mut self, call: &Call, key: (usize, bool), is_promised: bool,
    ) -> Result<Arc<UnsortedRows<I>>> {
        self.analyses.0.remove(&key);
        let rows = Arc::new(call.plan(|call| self.layout.structure::<I>(call, key.0, READ)?.analyse(key.1))?);
        self.analyses.0.insert(key, Analysis { device: call.handle.device().clone(), is_promised, rows: rows.clone() });
        Ok(rows)
    }
}
