//! cuSPARSE's transposition. Its workspace and result are allocated beforehand.

use anyhow::Result;
use cudarc::cusparse::sys;
use respar::{Buffer, Csr};

use super::{BASE, Cusparse, F64, address, check};
use crate::peers::{Algorithm, SparseResult};

/// # Safety
/// As for `Peer::transpose`.
pub(super) unsafe fn csr2csc<'a>(peer: &'a Cusparse, a: &'a Csr<f64>, c: &'a SparseResult) -> Result<Algorithm<'a>> {
    let [rows, cols, nnz] = [a.rows(), a.cols(), c.check_entries(a.nnz())?].map(|count| count as i32);
    let (action, algorithm) =
        (sys::cusparseAction_t::CUSPARSE_ACTION_NUMERIC, sys::cusparseCsr2CscAlg_t::CUSPARSE_CSR2CSC_ALG_DEFAULT);
    macro_rules! call {
        ($function:ident($last:expr)) => {
            check(sys::$function(
                peer.handle,
                rows,
                cols,
                nnz,
                address(a.values()),
                a.row_offsets().as_ptr(),
                a.column_indices().as_ptr(),
                address(c.values.view()),
                address(c.offsets.view()).cast(),
                address(c.columns.view()).cast(),
                F64,
                action,
                BASE,
                algorithm,
                $last,
            ))
        };
    }
    // SAFETY: the caller's promise. The call owns its workspace.
    unsafe {
        let mut size = 0;
        call!(cusparseCsr2cscEx2_bufferSize(&mut size))?;
        let workspace = Buffer::<u8>::zeros(a.device(), size)?;
        Ok(Algorithm::new("csr2csc", move || call!(cusparseCsr2cscEx2(address(workspace.view())))))
    }
}
