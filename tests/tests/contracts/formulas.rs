//! What a formula computes where types and reductions meet, and how its mistakes are reported.

use std::panic::{AssertUnwindSafe, catch_unwind};

use respar::fused::{Expr, Formula, Reduction, ReductionKind, Term};
use respar::{Buffer, Complex64, Dense, DenseLayout, Element, ErrorKind, Result, bf16, f16};
use respar_tests::*;

/// Applies a function to each pair.
fn map<A: Term + Element, R: Term + Element>(
    pairs: &[[A; 2]],
    function: impl for<'f> FnOnce(Expr<'f, A>, Expr<'f, A>) -> Expr<'f, R>,
) -> Result<Vec<R>> {
    let (inputs, mut results) = (buffer(pairs.as_flattened()), Buffer::zeros(&device(), pairs.len())?);
    handle().for_each("map", pairs.len(), |f| {
        let [a, b] = f.load_group(&inputs);
        f.store(&mut results, function(a, b));
    })?;
    Ok(contents(&results))
}

#[test]
fn integers_wrap_around_and_never_trap() -> Result<()> {
    let pairs = [[7, -2], [-7, 2], [i32::MIN, -1], [5, 0], [i32::MAX, 2]];
    assert_eq!(map(&pairs, |a, b| a / b)?, [-3, -3, i32::MIN, 0, i32::MAX / 2]);
    assert_eq!(map(&pairs, |a, b| a % b)?, [1, -1, 0, 5, 1]);
    assert_eq!(
        map(&pairs, |a, b| a * b + a - -b)?,
        pairs.map(|[a, b]| a.wrapping_mul(b).wrapping_add(a).wrapping_add(b))
    );
    assert_eq!(map(&pairs, |a, b| a.min(b))?, pairs.map(|[a, b]| a.min(b)));
    assert_eq!(map(&[[u64::MAX, 2], [1, u64::MAX]], |a, b| a / b + a.max(b))?, [u64::MAX / 2 - 1, u64::MAX]);
    Ok(())
}

#[test]
fn conversions_are_those_of_rust() -> Result<()> {
    let pairs = [-1.9, 0.5, 3e9, -3e9, 1e19, 1e30, -1e30, 65519.9, f64::NAN, f64::INFINITY].map(|x| [x; 2]);
    assert_eq!(map(&pairs, |x, _| x.cast::<i32>())?, pairs.map(|[x, _]| x as i32));
    assert_eq!(map(&pairs, |x, _| x.cast::<u32>())?, pairs.map(|[x, _]| x as u32));
    assert_eq!(map(&pairs, |x, _| x.cast::<f32>().cast::<i64>())?, pairs.map(|[x, _]| x as f32 as i64));
    assert_eq!(map(&pairs, |x, _| x.cast::<u64>())?, pairs.map(|[x, _]| x as u64));
    let numbers = &pairs[..8];
    let through_f32 = numbers.iter().map(|&[x, _]| x as f32);
    assert_eq!(map(numbers, |x, _| x.cast::<f16>())?, through_f32.clone().map(f16::from_f32).collect::<Vec<_>>());
    assert_eq!(map(numbers, |x, _| x.cast::<bf16>())?, through_f32.map(bf16::from_f32).collect::<Vec<_>>());
    assert_eq!(
        map(&[[-1i64, (1 << 53) + 1]], |a, b| a.cast::<u32>().cast::<f64>() + b.cast::<f64>())?,
        [9007203549708288.0]
    );
    assert_eq!(
        map(&[[3.0, 0.0]], |a, b| Expr::<Complex64>::from_parts(a.cast::<bool>().cast(), b + 2.0))?,
        [Complex64::new(1.0, 2.0)]
    );
    Ok(())
}

#[test]
fn a_gather_outside_its_table_reads_nothing() -> Result<()> {
    let (table, empty) = (buffer(&[10, 20]), buffer::<f64>(&[]));
    let pairs = [-1, 0, 1, 2, i32::MIN, i32::MAX].map(|index| [index, 7]);
    assert_eq!(map(&pairs, |index, _| index.formula().gather(&table, index))?, [-1, 10, 20, -1, -1, -1]);
    assert_eq!(map(&pairs, |index, other| index.formula().gather_or(&table, index, other))?, [7, 10, 20, 7, 7, 7]);
    assert!(map(&pairs, |index, _| index.formula().gather(&empty, index))?.iter().all(|x| x.is_nan()));
    Ok(())
}

#[test]
fn one_pass_has_several_outputs_and_reductions() -> Result<()> {
    // The extremes are in the last, partial chunk.
    for len in [0, 1, 31, 257, 66_001] {
        let (mut y, [mut sum, mut least, mut most, mut norm]) =
            (buffer(&vec![0.0; len]), [0; 4].map(|_| buffer(&[7.0])));
        handle().for_each("count", len, |f| {
            let number = f.index().cast::<f64>() + 1.0;
            f.store(&mut y, number);
            f.sum(number, &mut sum);
            f.minimum(1e6 - number, &mut least);
            f.maximum(number - 1e6, &mut most);
            f.norm(f.value(2f64.powi(600)), &mut norm);
        })?;
        let count = len as f64;
        let expected_least = if len == 0 { f64::INFINITY } else { 1e6 - count };
        assert!(contents(&y).into_iter().eq((1..=len).map(|number| number as f64)));
        assert_eq!(
            [sum, least, most, norm].map(|result| contents(&result)[0]),
            [count * (count + 1.0) / 2.0, expected_least, -expected_least, count.sqrt() * 2f64.powi(600)]
        );
    }
    Ok(())
}

/// The CPU writes such an output past its caches, in whole lines.
#[test]
fn a_long_output_that_starts_and_ends_inside_a_cache_line_is_written_exactly() -> Result<()> {
    const LEN: usize = (4 << 20) + 5;
    let (mut handle, mut y) = (handle(), Buffer::<Complex64>::zeros(&device(), LEN + 2)?);
    let inner = y.slice_mut(1..=LEN)?;
    handle.for_each("number", LEN, |f| f.store(inner, f.value(Complex64::I)))?;
    for part in [0..600, LEN - 600..LEN + 2] {
        let expected = part.clone().map(|at| if (1..=LEN).contains(&at) { Complex64::I } else { Complex64::ZERO });
        assert!(handle.download(y.slice(part)?)?.into_iter().eq(expected));
    }
    Ok(())
}

#[test]
fn a_later_formula_acts_on_the_totals() -> Result<()> {
    let (mut handle, rows, columns) = (handle(), 300, 11);
    let data = buffer(&(0..rows * columns).map(|at| (at / rows) as f64).collect::<Vec<_>>());
    let matrix = Dense::new(&data, DenseLayout::column_major(rows, columns))?;
    let mut sums = Reduction::several(&device(), ReductionKind::Sum, rows, columns)?;
    let (mut means, mut last) = (buffer(&vec![0.0; columns]), buffer(&vec![0.0; rows]));
    // With a store, a GPU cannot share the loop's rounds between warps.
    for stores in [false, true] {
        handle.for_each("columns", rows, |f| {
            // The last round is past the matrix, and past the reductions.
            f.repeat(columns as u64 + 1, |column| {
                f.accumulate_at(&mut sums, column, f.load_column(matrix, column) + f64::from(stores));
                if stores {
                    f.store(&mut last, column.cast::<f64>());
                }
            });
        })?;
        handle.for_each("means", columns, |f| f.store(&mut means, f.total(&sums) / rows as f64))?;
        assert!(contents(&means).into_iter().eq((0..columns).map(|column| column as f64 + f64::from(stores))));
    }
    Ok(())
}

#[test]
fn the_most_totals_fit_one_formula() -> Result<()> {
    let mut sums: Vec<_> = (0..48).map(|_| buffer(&[Complex64::ZERO])).collect();
    handle().for_each("many", 65_537, |f| sums.iter_mut().for_each(|sum| f.sum(f.value(Complex64::I), sum)))?;
    assert!(sums.iter().all(|sum| contents(sum) == [Complex64::new(0.0, 65_537.0)]));
    handle().for_each("no effect", usize::MAX, |f| _ = f.index())
}

#[test]
fn a_result_outlives_the_place_that_it_was_stored_in() -> Result<()> {
    let (a, b, mut x, mut y) = (buffer(&[2.0; 2]), buffer(&[5.0; 2]), buffer(&[0.0; 2]), buffer(&[0.0; 2]));
    handle().for_each("overwrite", 2, |f| {
        let (a, b) = (f.load(&a), f.load(&b));
        let sum = a + b;
        f.store(&mut x, sum);
        let product = a * b;
        f.store(&mut y, sum);
        f.store(&mut x, product);
    })?;
    assert_eq!([contents(&x), contents(&y)], [[10.0; 2], [7.0; 2]]);
    Ok(())
}

#[test]
fn logic_on_scalars_ends_a_loop() -> Result<()> {
    let (mut handle, goes_on, mut n, mut trail) = (handle(), flag(1), buffer(&[6u64]), buffer(&[0u64; 4]));
    let mut steps = buffer(&[0i32]);
    handle.repeat_while(&goes_on, 100, |h| {
        h.on_scalars("collatz", |f| {
            let (old, step) = (f.scalar(&n), f.scalar(&steps));
            let new = (old % 2).is_zero().select(old / 2, 3 * old + 1);
            f.store(&mut n, new);
            f.store(&mut steps, step + 1);
            f.scatter(&mut trail, step - 1, new);
            f.set_flag(&goes_on, f.scalar(&n).ne(1));
        })
    })?;
    assert_eq!((contents(&steps), contents(&trail)), (vec![8], vec![10, 5, 16, 8]));
    Ok(())
}

#[test]
fn a_mistake_is_an_error_that_gives_its_line_and_nothing_runs() -> Result<()> {
    let (mut handle, short, mut y) = (handle(), buffer(&[1.0; 2]), buffer(&[7.0; 3]));
    let (foreign, stop) = (Buffer::<f64>::zeros(&other_device(), 3)?, flag(0));
    let reduction = || Reduction::<f64>::new(&device(), ReductionKind::Sum, 3).unwrap();
    let mut fails = |line: u32, kind, words: &str, mistake: &dyn Fn(&Formula, &mut Buffer<f64>)| {
        let outcome = handle.for_each("mine", 3, |f| {
            f.store(&mut y, 0.0);
            mistake(f, &mut y);
        });
        assert_fails(outcome, kind, &["mine: ", words, &format!("formulas.rs:{line}:")]);
        assert_eq!(contents(&y), [7.0; 3]);
    };
    fails(line!(), ErrorKind::WrongDevice, "belongs to", &|f, _| _ = f.load(&foreign));
    let mut invalid = |line, words, mistake: &dyn Fn(&Formula, &mut Buffer<f64>)| {
        fails(line, ErrorKind::InvalidArgument, words, mistake);
    };
    invalid(line!(), "2 elements, but needs 3", &|f, _| _ = f.load(&short));
    invalid(line!(), "3 elements, but needs 6", &|f, y| _ = f.load_group::<f64, 2>(y));
    invalid(line!(), "a scalar has 1 element, not 2", &|f, _| _ = f.scalar(&short));
    invalid(line!(), "overlaps", &|f, y| _ = f.gather(y, f.index()));
    invalid(line!(), "overlaps", &|f, y| _ = f.scalar(y.slice(..1).unwrap()));
    invalid(line!(), "scatter", &|f, _| f.scatter(&mut buffer(&[0.0]), f.index(), 1.0));
    invalid(line!(), "on scalars", &|f, _| f.set_flag(&stop, true));
    invalid(line!(), "differs between items", &|f, _| f.when(f.index().is_zero(), || ()));
    invalid(line!(), "differs between items", &|f, _| f.repeat(f.index(), |_| ()));
    invalid(line!(), "outside any", &|f, _| f.repeat(2, |_| f.sum(f.value(1.0), &mut buffer(&[0.0]))));
    invalid(line!(), "1 reductions but 3 items", &|f, _| _ = f.total(&reduction()));
    invalid(line!(), "at most 50000 steps", &|f, _| (0..50_000).for_each(|_| _ = f.index()));
    invalid(line!(), "at most 100 views", &|f, _| (0..100).for_each(|_| _ = f.scalar(&buffer(&[0.0]))));
    invalid(line!(), "at most 48 totals", &|f, _| (0..17).for_each(|_| f.norm(f.value(1.0), &mut buffer(&[0.0]))));
    invalid(line!() + 3, "outside the `when`", &|f, y| {
        let mut inner = f.value(0.0);
        f.when(f.value(false), || inner = f.value(1.0));
        f.store(y, inner);
    });
    Ok(())
}

#[test]
fn an_expression_stays_in_its_own_formula() -> Result<()> {
    let mut y = buffer(&[7.0]);
    handle().on_scalars("outer", |outer| {
        let inner = handle().on_scalars("inner", |f| f.store(&mut y, outer.value(1.0)));
        assert_fails(inner, ErrorKind::InvalidArgument, &["another formula"]);
    })?;
    let unclosed = handle().on_scalars("unclosed", |f| {
        _ = catch_unwind(AssertUnwindSafe(|| f.when(f.value(true), || panic!("on purpose"))));
    });
    assert_fails(unclosed, ErrorKind::InvalidArgument, &["panic"]);
    assert_eq!(contents(&y), [7.0]);
    Ok(())
}

#[test]
fn a_name_is_only_text_and_host_values_are_not_limited() -> Result<()> {
    let mut y = buffer(&[0.0; 2]);
    handle().for_each("\"); } #error \n é \0 */", 2, |f| {
        f.store(&mut y, (1..=600).fold(f.value(0.0), |sum, term| sum + f64::from(term)));
    })?;
    assert_eq!(contents(&y), [180_300.0; 2]);
    Ok(())
}
