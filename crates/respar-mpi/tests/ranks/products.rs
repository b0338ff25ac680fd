//! Products have one device's bits, however the matrix was given and split.

use proptest::prelude::*;
use respar::{Complex32, Flag, IndexBase, Result};
use respar_mpi::{Matrix, Partition};

use crate::Check;
use crate::site::{Sample, Site, Triplets, scrambled};

pub const ALL: &[Check] = &[
    |site| site.for_cases(12, cases(), products_match::<f64>),
    |site| site.for_cases(3, cases(), products_match::<Complex32>),
    graphs_and_loops_repeat_new_values_and_products,
];

#[derive(Clone, Copy, Debug)]
enum Given {
    Triplets,
    SortedRows,
    RowsInAnyOrder,
}

#[derive(Debug)]
struct Case {
    shape: (usize, usize),
    splits: [Option<u64>; 2],
    /// How far an entry may be from the diagonal.
    reach: usize,
    given: Given,
    base: IndexBase,
    coefficients: [f64; 2],
    seed: u64,
}

fn cases() -> impl Strategy<Value = Case> {
    let size = || prop_oneof![1 => 0..3usize, 6 => 200..1400usize];
    let given = prop_oneof![Just(Given::Triplets), Just(Given::SortedRows), Just(Given::RowsInAnyOrder)];
    let coefficient = || prop_oneof![1 => Just(0.0), 1 => Just(1.0), 2 => -2.0..2.0];
    let base = prop_oneof![Just(IndexBase::Zero), Just(IndexBase::One)];
    (
        (size(), size()),
        any::<[Option<u64>; 2]>(),
        prop_oneof![1..9usize, Just(2000)],
        given,
        base,
        [coefficient(), coefficient()],
        any::<u64>(),
    )
        .prop_map(|(shape, splits, reach, given, base, coefficients, seed)| Case {
            shape,
            splits,
            reach,
            given,
            base,
            coefficients,
            seed,
        })
}

/// With empty rows, and a row and a column that are longer than one run of a sum.
fn triplets<T: Sample>(&Case { shape: (rows, cols), reach, given, seed, .. }: &Case, value_seed: u64) -> Triplets<T> {
    let mut places = Vec::new();
    if rows * cols > 0 {
        let near = |at| (scrambled(seed, at) % rows, scrambled(!seed, at) % reach);
        places.extend((0..3 * rows).map(near).map(|(row, step)| (row, (row * cols / rows + step) % cols)));
        places.extend(
            (0..cols)
                .map(|column| (rows / 2, column))
                .chain((0..rows).map(|row| (row, cols / 3)))
                .filter(|_| reach > 4),
        );
    }
    match given {
        Given::Triplets => {}
        Given::RowsInAnyOrder => places.sort_by_key(|&(row, _)| row),
        Given::SortedRows => {
            places.sort_unstable();
            places.dedup();
        }
    }
    let values = T::numbers(value_seed, places.len());
    Triplets {
        shape: (rows, cols),
        entries: places.into_iter().zip(values).map(|((row, column), value)| (row, column, value)).collect(),
    }
}

/// What this rank gives.
fn own_lists<T: Sample>(
    site: &Site,
    case: &Case,
    whole: &Triplets<T>,
    rows: &Partition,
) -> (Vec<i64>, Vec<i64>, Vec<T>) {
    let before = |row: usize| whole.entries.partition_point(|entry| entry.0 < row);
    if let Given::Triplets = case.given {
        return Triplets::lists(whole.share(site), case.base);
    }
    let own = rows.own();
    let (_, columns, values) = Triplets::lists(&whole.entries[before(own.start)..before(own.end)], case.base);
    (
        (own.start..=own.end).map(|row| (before(row) - before(own.start) + case.base as usize) as i64).collect(),
        columns,
        values,
    )
}

fn products_match<T: Sample>(site: &mut Site, case: Case) -> Result<()> {
    let (rows, cols) = (site.partition(case.shape.0, case.splits[0])?, site.partition(case.shape.1, case.splits[1])?);
    let (first, columns, values) = own_lists(site, &case, &triplets::<T>(&case, 1), &rows);
    let build = if let Given::Triplets = case.given { Matrix::from_triplets } else { Matrix::from_rows };
    let mut a = build(&mut site.handle, (&rows, &cols), &first, &columns, &values, case.base)?;
    let mut turned = [a.transpose(&mut site.handle)?, a.conjugate_transpose(&mut site.handle)?];

    for value_seed in [1, 2] {
        let whole = triplets::<T>(&case, value_seed);
        if value_seed == 2 {
            let values = site.buffer(&own_lists(site, &case, &whole, &rows).2);
            a.set_values(&mut site.handle, &values)?;
            turned.iter_mut().try_for_each(|turned| turned.refresh(&mut site.handle, &a))?;
        }
        let single = whole.on_one_device(site)?;
        assert_eq!(a.nnz(), single.nnz());
        let views = [(&single).into(), single.transposed(), single.conjugate_transposed()];
        for (spread, view) in [&a, &turned[0], &turned[1]].into_iter().zip(views) {
            let [alpha, beta] = case.coefficients.map(|it| T::new(it, it / 2.0));
            let (x, mut y) = (T::numbers(3, view.cols()), T::numbers(4, view.rows()));
            if beta == T::ZERO {
                y.fill(T::new(f64::NAN, 0.0));
            }
            let (own_x, mut own_y, mut whole_y) =
                (site.part(spread.cols(), &x), site.part(spread.rows(), &y), site.buffer(&y));
            let (whole_x, device_beta) = (site.buffer(&x), site.buffer(&[beta]));
            site.alone.spmv(alpha, view, &whole_x, beta, &mut whole_y)?;
            match value_seed {
                1 => spread.spmv(&mut site.handle, alpha, &own_x, beta, &mut own_y),
                _ => spread.spmv(&mut site.handle, alpha, &own_x, &device_beta, &mut own_y),
            }?;
            site.assert_is_part(&own_y, spread.rows(), &whole_y)?;
        }
    }
    Ok(())
}

fn graphs_and_loops_repeat_new_values_and_products(site: &mut Site) -> Result<()> {
    if !site.can_capture {
        return Ok(());
    }
    let (rows, windy) = (site.partition(900, None)?, Triplets::<f64>::grid(30, 0.5));
    let mut a = Triplets::<f64>::grid(30, 0.0).spread(site, (&rows, &rows))?;
    let (start, values) = (f64::numbers(1, 900), site.buffer(&Triplets::lists(windy.share(site), IndexBase::Zero).2));
    let (mut x, mut y, mut passes) = (site.part(&rows, &start), rows.zeros()?, site.buffer(&[0u64]));
    let goes_on = Flag::new(site.world.device())?;
    // The flag ends the loop early, so that its other passes are skipped.
    let mut three_products = |h: &mut respar::Handle| {
        a.set_values(h, &values)?;
        h.on_scalars("begin", |f| {
            f.store(&mut passes, 0);
            f.set_flag(&goes_on, true);
        })?;
        h.repeat_while(&goes_on, 10, |h| {
            a.spmv(h, 1.0, &x, 0.0, &mut y)?;
            h.copy(&y, &mut x)?;
            h.on_scalars("count", |f| {
                let count = f.scalar(&passes) + 1;
                f.store(&mut passes, count);
                f.set_flag(&goes_on, count.lt(3));
            })
        })
    };
    three_products(&mut site.handle)?;
    let graph = site.handle.capture(three_products)?;
    // The graph keeps what it needs.
    drop(a);
    graph.launch(site.handle.stream())?;
    graph.launch(site.handle.stream())?;

    let (single, mut whole_x, mut whole_y) = (windy.on_one_device(site)?, site.buffer(&start), site.buffer(&start));
    for _ in 0..9 {
        site.alone.spmv(1.0, &single, &whole_x, 0.0, &mut whole_y)?;
        std::mem::swap(&mut whole_x, &mut whole_y);
    }
    site.assert_is_part(&x, &rows, &whole_x)
}
