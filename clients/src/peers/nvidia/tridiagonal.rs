//! cuSPARSE's batched tridiagonal solvers.

use anyhow::Result;
use cudarc::cusparse::sys;
use cudarc::driver::sys::cuMemcpyAsync;
use respar::{Buffer, TridiagonalMethod};

use super::{Cusparse, address, check};
use crate::peers::{Algorithm, Tridiagonals};

/// # Safety
/// As for `Peer::tridiagonal`.
pub(super) unsafe fn solvers<'a>(peer: &'a Cusparse, systems: Tridiagonals<'a>) -> Result<Vec<Algorithm<'a>>> {
    let Tridiagonals { rows, count, is_interleaved, method, inputs, work } = systems;
    let (handle, stream, rows, count) = (peer.handle, peer.stream.as_raw()?, rows as i32, count as i32);
    let [lower, diagonal, upper, x] = work.each_ref().map(|array| array.view().as_ptr().cast_mut());
    // The algorithms of an interleaved batch that pivot are also solvers of a system that needs no pivoting.
    let interleaved = [("Thomas", Some(0)), ("LU", Some(1)), ("QR", Some(2))];
    let choices: &[_] = match (is_interleaved, method == TridiagonalMethod::Pivoting) {
        (true, false) => &interleaved,
        (true, true) => &interleaved[1..],
        (false, false) => &[("gtsv2StridedBatch", None)],
        (false, true) => return Ok(Vec::new()),
    };
    // SAFETY: the caller's promise. Each call owns its workspace.
    unsafe {
        let copy = move || -> Result<()> {
            for (from, to) in inputs.iter().zip(work) {
                cuMemcpyAsync(
                    to.view().as_ptr() as u64,
                    from.view().as_ptr() as u64,
                    from.len() * size_of::<f64>(),
                    stream.cast(),
                )
                .result()?;
            }
            Ok(())
        };
        let prepare = |&(name, number): &(&'static str, Option<i32>)| {
            let mut size = 0;
            check(match number {
                Some(number) => sys::cusparseDgtsvInterleavedBatch_bufferSizeExt(
                    handle, number, rows, lower, diagonal, upper, x, count, &mut size,
                ),
                None => sys::cusparseDgtsv2StridedBatch_bufferSizeExt(
                    handle, rows, lower, diagonal, upper, x, count, rows, &mut size,
                ),
            })?;
            let workspace = Buffer::<u8>::zeros(peer.stream.device(), size)?;
            Ok(Algorithm::new(name, move || {
                let space = copy().map(|()| address(workspace.view()))?;
                check(match number {
                    Some(number) => sys::cusparseDgtsvInterleavedBatch(
                        handle, number, rows, lower, diagonal, upper, x, count, space,
                    ),
                    None => {
                        sys::cusparseDgtsv2StridedBatch(handle, rows, lower, diagonal, upper, x, count, rows, space)
                    }
                })
            }))
        };
        choices.iter().map(prepare).chain([Ok(Algorithm::new("copy", copy).in_other_format())]).collect()
    }
}
