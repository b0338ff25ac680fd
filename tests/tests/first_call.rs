//! This test has a process to itself, so that nothing is compiled or planned before its capture.

use respar::Result;
use respar_tests::*;

#[test]
fn the_first_call_of_a_process_can_be_captured() -> Result<()> {
    let (mut handle, a, x) = (handle(), matrix(), buffer(&[1.0, 1.0]));
    let (mut plain, mut transposed) = (buffer(&[7.0, 7.0]), buffer(&[7.0, 7.0]));
    let graph = handle.capture(|h| {
        h.spmv(1.0, &a, &x, 0.0, &mut plain)?;
        h.spmv(1.0, a.transposed(), &x, 0.0, &mut transposed)
    })?;
    graph.launch(handle.stream())?;
    assert_eq!([contents(&plain), contents(&transposed)], [[3.0, 3.0], [1.0, 5.0]]);
    Ok(())
}
