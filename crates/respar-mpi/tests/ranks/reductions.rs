//! With our partition, reductions have one device's bits.

use proptest::prelude::*;
use respar::{Buffer, Complex32, DeviceKind, Handle, Norm, Result};

use crate::Check;
use crate::site::{Sample, Site, is_thorough};

pub const ALL: &[Check] = &[
    |site| site.for_cases(6, 0..3000usize, reductions_match::<f64>),
    |site| site.for_cases(3, 0..3000usize, reductions_match::<Complex32>),
    |site| reductions_match::<f64>(site, 0),
    // From 262,145 items the ranks reduce a level of the tree between them.
    |site| site.for_cases(2, 262_000..400_000usize, formulas_match),
    |site| match is_thorough() || site.world.device().kind() != DeviceKind::Cpu {
        true => formulas_match(site, 70_000_001),
        false => Ok(()),
    },
    |site| site.for_cases(4, (0..3000usize, any::<u64>()), any_partition_counts_each_term_once),
];

fn reductions_match<T: Sample>(site: &mut Site, len: usize) -> Result<()> {
    let (rows, [x, y]) = (site.partition(len, None)?, [1, 2].map(|seed| T::numbers(seed, len)));
    let ([own_x, own_y], [x, y]) = ([&x, &y].map(|it| site.part(&rows, it)), [&x, &y].map(|it| site.buffer(it)));
    let Site { world, handle, alone, .. } = site;
    let (mut ours, mut theirs) = (Buffer::<T>::zeros(world.device(), 2)?, Buffer::<T>::zeros(world.device(), 2)?);
    world.dot(handle, &own_x, &own_y, ours.slice_mut(..1)?)?;
    world.conjugate_dot(handle, &own_x, &own_y, ours.slice_mut(1..)?)?;
    alone.dot(&x, &y, theirs.slice_mut(..1)?)?;
    alone.conjugate_dot(&x, &y, theirs.slice_mut(1..)?)?;
    assert_eq!(handle.download(&ours)?, alone.download(&theirs)?);

    let (mut ours, mut theirs) = (Buffer::zeros(world.device(), 1)?, Buffer::zeros(world.device(), 1)?);
    for norm in [Norm::One, Norm::Two, Norm::Maximum] {
        world.norm(handle, norm, &own_x, &mut ours)?;
        alone.norm(norm, &x, &mut theirs)?;
        assert!(handle.download(&ours)? == alone.download(&theirs)?, "{norm:?}");
    }
    Ok(())
}

/// Four totals of terms that take no memory.
fn totals(h: &mut Handle, items: std::ops::Range<usize>, results: &mut [Buffer<f64>; 4]) -> Result<()> {
    let [sum, norm, least, greatest] = results;
    h.for_each("totals", items.len(), |f| {
        let term =
            ((f.index() + f.value(items.start as u64)) * 2_654_435_761 % 1_000_003).cast::<f64>() / 777.7 - 600.0;
        f.sum(term, sum);
        f.norm(term, norm);
        f.minimum(term, least);
        f.maximum(term, greatest);
    })
}

fn formulas_match(site: &mut Site, len: usize) -> Result<()> {
    let rows = site.partition(len, None)?;
    let [mut ours, mut theirs] = [(); 2].map(|()| [(); 4].map(|()| site.buffer(&[0.0])));
    site.world.across(&mut site.handle, |h| totals(h, rows.own(), &mut ours))?;
    totals(&mut site.alone, 0..len, &mut theirs)?;
    assert_eq!(ours.map(Buffer::into_vec), theirs.map(Buffer::into_vec));
    Ok(())
}

fn any_partition_counts_each_term_once(site: &mut Site, (len, seed): (usize, u64)) -> Result<()> {
    // Also enough for a level of the tree.
    let len = len + 300_000 * (seed as usize % 2);
    let (rows, mut sum) = (site.partition(len, Some(seed))?, site.buffer(&[0.0]));
    let own = rows.own();
    site.world.across(&mut site.handle, |h| {
        h.for_each("count", own.len(), |f| f.sum((f.index() + f.value(own.start as u64 + 1)).cast::<f64>(), &mut sum))
    })?;
    assert_eq!(sum.into_vec()?, [(len * (len + 1) / 2) as f64]);
    Ok(())
}
