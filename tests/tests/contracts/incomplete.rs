//! Incomplete factorizations: their shift, their fill and their factors.

use respar::IndexBase::Zero;
use respar::{Csr, Device, DropRule, ErrorKind, Handle, HostCsr, Preconditioner, PreconditionerKind as Kind, Result};
use respar_clients::generators::Generator;
use respar_tests::*;

const NO_DROPS: Kind = Kind::Ilut(DropRule::new(0.0, f64::INFINITY));

fn grid(side: usize) -> Result<Csr<f64>> {
    Csr::new(&device(), Generator::parse(&format!("stencil5:{side}")).unwrap().and_then(Generator::generate).unwrap())
}

/// A diagonal with a full first row and column, which fill everything.
fn arrow(rows: i32, corner: f64) -> Result<Csr<f64>> {
    let (down, across): (Vec<_>, Vec<_>) =
        (1..rows).flat_map(|at| [(at, at), (0, at), (at, 0)]).chain([(0, 0)]).unzip();
    let values = [vec![1.0; down.len() - 1], vec![corner]].concat();
    Csr::new(&device(), HostCsr::from_triplets((rows as usize, rows as usize), &down, &across, &values, Zero)?)
}

fn entries(handle: &mut Handle, m: &Preconditioner<f64>) -> Result<usize> {
    handle.incomplete_factors(m).map(|(lower, upper)| lower.nnz() + upper.nnz() - m.rows())
}

/// Each factor's columns and the bits of its values.
fn bits(handle: &mut Handle, m: &Preconditioner<f64>) -> Result<Vec<(Vec<i32>, Vec<u64>)>> {
    let factors: [_; 2] = handle.incomplete_factors(m)?.into();
    let of = |factor: &Csr<f64>| {
        Ok((
            handle.download(factor.column_indices())?,
            handle.download(factor.values())?.into_iter().map(f64::to_bits).collect(),
        ))
    };
    factors.iter().map(of).collect()
}

#[test]
fn bad_settings_are_refused() -> Result<()> {
    let (mut handle, a) = (handle(), grid(2)?);
    let invalid = |outcome: Result<()>, words| assert_fails(outcome, ErrorKind::InvalidArgument, &[words]);
    let threshold = |tolerance, fill_factor| Kind::Ilut(DropRule::new(tolerance, fill_factor));
    for (kind, words) in [
        (Kind::Iluk(33), "from 0 to 32"),
        (threshold(-1.0, 2.0), "tolerance is -1"),
        (threshold(f64::NAN, 2.0), "tolerance is NaN"),
        (threshold(0.1, 0.5), "fill factor is 0.5"),
        (threshold(0.1, f64::NAN), "fill factor is NaN"),
    ] {
        invalid(handle.plan_preconditioner(&a, kind).map(drop), words);
    }
    let (mut m, mut jacobi) =
        (handle.plan_preconditioner(&a, Kind::Ilu0)?, handle.plan_preconditioner(&a, Kind::Jacobi)?);
    for shift in [-0.1, f64::NAN, f64::INFINITY] {
        invalid(m.set_diagonal_shift(shift), "finite and zero or more");
    }
    invalid(jacobi.set_diagonal_shift(0.1), "Jacobi is not an incomplete");
    invalid(handle.incomplete_factors(&jacobi).map(drop), "Jacobi is not an incomplete");
    let (mut lower, _) = handle.incomplete_factors(&m)?;
    invalid(handle.refresh(&mut lower, &a), "not converted");
    assert_fails(handle.capture(|h| h.incomplete_factors(&m).map(drop)), ErrorKind::Capture, &["factors"]);
    let other = Device::cpu(device().threads().map_or(1, |threads| threads % 4 + 1))?;
    assert_fails(Handle::new(&other)?.incomplete_factors(&m), ErrorKind::WrongDevice, &["the preconditioner"]);
    Ok(())
}

#[test]
fn a_shift_mends_a_breakdown_unless_the_row_is_empty() -> Result<()> {
    let (hollow, indefinite) = (sparse(&[&[0.0, 1.0], &[1.0, 0.0]]), sparse(&[&[1.0, 2.0], &[2.0, 1.0]]));
    let with_empty_row = sparse(&[&[1.0, 1.0], &[0.0, 0.0]]);
    let cases = [
        (&indefinite, Kind::Ic0, Some(1), None, [4.0, 2.0, 3.0]),
        (&hollow, Kind::Ilu0, Some(0), None, [3.0, 1.0, 3.0 - 1.0 / 3.0]),
        (&hollow, Kind::Iluk(1), Some(0), None, [3.0, 1.0, 3.0 - 1.0 / 3.0]),
        (&hollow, NO_DROPS, Some(0), None, [3.0, 1.0, 3.0 - 1.0 / 3.0]),
        (&with_empty_row, NO_DROPS, Some(1), Some(1), [4.0, 1.0, 0.0]),
    ];
    for (a, kind, before, after, upper) in cases {
        let mut handle = handle();
        let mut m = handle.plan_preconditioner(a, kind)?;
        m.set_diagonal_shift(3.0)?;
        let shifted = handle.capture(|h| h.refresh(&mut m, a))?;
        m.set_diagonal_shift(0.0)?;
        handle.refresh(&mut m, a)?;
        assert_eq!(m.status().read(&handle)?, before, "{kind:?}");
        shifted.launch(handle.stream())?;
        assert_eq!(m.status().read(&handle)?, after, "{kind:?}");
        let (_, actual) = handle.incomplete_factors(&m)?;
        assert_eq!(handle.download(actual.values())?, upper, "{kind:?}");
    }
    Ok(())
}

#[test]
fn fill_gives_a_pivot_to_a_row_with_no_diagonal_entry() -> Result<()> {
    // The last row reaches its diagonal only through fill in the middle column.
    let (mut handle, a) = (handle(), sparse(&[&[1.0, 1.0, 0.0], &[0.0, 1.0, 1.0], &[1.0, 0.0, 0.0]]));
    for (kind, row) in [(Kind::Ilu0, Some(2)), (Kind::Iluk(1), None), (Kind::Ilut(DropRule::default()), None)] {
        assert_eq!(handle.plan_preconditioner(&a, kind)?.status().read(&handle)?, row, "{kind:?}");
    }
    Ok(())
}

#[test]
fn with_all_their_fill_the_factors_multiply_to_the_matrix() -> Result<()> {
    let (mut handle, a) = (handle(), grid(4)?);
    for kind in [Kind::Iluk(32), NO_DROPS] {
        let m = handle.plan_preconditioner(&a, kind)?;
        let (lower, upper) = handle.incomplete_factors(&m)?;
        let mut product = handle.plan_spgemm(&lower, &upper)?;
        let mut error = handle.plan_spadd(&product, &a)?;
        handle.spgemm(1.0, &lower, &upper, 0.0, &mut product)?;
        handle.spadd(1.0, &product, -1.0, &a, &mut error)?;
        assert!(handle.download(error.values())?.iter().all(|error| error.abs() < 1e-14), "{kind:?}");
    }
    Ok(())
}

#[test]
fn a_threshold_ilu_keeps_its_pattern_and_refreshes_to_the_bits_of_planning() -> Result<()> {
    let (mut handle, mut a) = (handle(), grid(9)?);
    let mut m = handle.plan_preconditioner(&a, Kind::Ilut(DropRule::new(1e-3, 2.0)))?;
    let (planned, count, values) = (bits(&mut handle, &m)?, entries(&mut handle, &m)?, handle.download(a.values())?);
    assert!(a.nnz() * 19 / 10 < count && count <= 2 * a.nnz(), "{count} entries");
    let refresh = handle.capture(|h| h.refresh(&mut m, &a))?;

    let diagonal = Vec::from_iter(values.iter().map(|value| value.max(0.0)));
    handle.upload(&diagonal, a.values_mut())?;
    refresh.launch(handle.stream())?;
    assert!(bits(&mut handle, &m)?.iter().zip(&planned).all(|(now, then)| now.0 == then.0 && now.1 != then.1));
    handle.upload(&values, a.values_mut())?;
    refresh.launch(handle.stream())?;
    assert!(bits(&mut handle, &m)? == planned);
    Ok(())
}

#[test]
fn the_scales_of_the_rows_do_not_change_what_is_dropped() -> Result<()> {
    let (mut handle, mut a, kind) = (handle(), grid(9)?, Kind::Ilut(DropRule::new(1e-2, 10.0)));
    let plain = handle.plan_preconditioner(&a, kind)?;
    let scales = Vec::from_iter((0..a.rows() as i32).map(|row| 2f64.powi(row * 37 % 200 - 100)));
    handle.scale_rows(&buffer(&scales), &mut a)?;
    let scaled = handle.plan_preconditioner(&a, kind)?;
    assert!(entries(&mut handle, &plain)? > a.nnz());
    assert!(bits(&mut handle, &plain)?.iter().zip(bits(&mut handle, &scaled)?).all(|(a, b)| a.0 == b.0));
    Ok(())
}

#[test]
fn fill_that_would_be_dense_is_refused_by_level_and_bounded_by_threshold() -> Result<()> {
    let mut handle = handle();
    let refusal = handle.plan_preconditioner(&arrow(3000, 1.0)?, Kind::Iluk(2));
    assert_fails(refusal, ErrorKind::InvalidArgument, &["fill is too large", "at level 1"]);
    let a = arrow(300, 600.0)?;
    let m = handle.plan_preconditioner(&a, Kind::Ilut(DropRule::new(0.0, 2.0)))?;
    assert!(entries(&mut handle, &m)? <= 2 * a.nnz() && m.status().read(&handle)?.is_none());
    Ok(())
}
