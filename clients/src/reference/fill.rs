//! The patterns of incomplete factors with fill, by the textbook's elimination. Each gives every row's columns.

use std::collections::BTreeMap;

use respar::DropRule;

use super::arithmetic::{divide, modulus};
use super::factors::{Rows, largest_modulus};
use crate::number::Number;

/// The first entry of a row from one column on, if it is before the diagonal.
fn next_before<V: Copy>(row: &BTreeMap<usize, V>, from: usize, diagonal: usize) -> Option<(usize, V)> {
    row.range(from..diagonal).next().map(|(&column, &item)| (column, item))
}

/// That of ILU(k).
pub fn up_to_level<T: Number>(a: &Rows<T>, highest: usize) -> Vec<Vec<usize>> {
    let mut levels: Rows<usize> = Vec::new();
    for (number, given) in a.iter().enumerate() {
        let mut row: BTreeMap<_, _> = given.keys().chain([&number]).map(|&column| (column, 0)).collect();
        let mut from = 0;
        while let Some((other, own)) = next_before(&row, from, number) {
            from = other + 1;
            for (&column, theirs) in levels[other].range(from..).filter(|&(_, theirs)| own + theirs < highest) {
                let level = row.entry(column).or_insert(usize::MAX);
                *level = (own + theirs + 1).min(*level);
            }
        }
        levels.push(row);
    }
    levels.into_iter().map(|row| row.into_keys().collect()).collect()
}

/// That of a threshold ILU.
pub fn above_threshold<T: Number>(a: &Rows<T>, rule: DropRule) -> Vec<Vec<usize>> {
    let mut a = a.clone();
    a.iter_mut().enumerate().for_each(|(number, row)| _ = row.entry(number).or_default());
    let (row_scales, mut column_scales) = (Vec::from_iter(a.iter().map(largest_modulus)), vec![0.0; a.len()]);
    for (row, scale) in a.iter().zip(&row_scales) {
        for (&column, &value) in row {
            column_scales[column] = f64::max(column_scales[column], modulus(value) / scale);
        }
    }
    let longest = 8.0 * rule.fill_factor() * a.iter().map(BTreeMap::len).sum::<usize>() as f64 / a.len() as f64;

    let (mut pattern, mut upper, mut pivots) = (Vec::new(), Rows::<T>::new(), Vec::new());
    let (mut given_so_far, mut fill_so_far) = (0, 0);
    for (number, given) in a.iter().enumerate() {
        let size = |column: usize, value: T| modulus(value) / row_scales[number] / column_scales[column];
        let (mut row, mut from) = (given.clone(), 0);
        while let Some((other, own)) = next_before(&row, from, number) {
            from = other + 1;
            if given.contains_key(&other) || size(other, own) > rule.tolerance() {
                let multiplier = divide(own, pivots[other]);
                for (&column, &theirs) in &upper[other] {
                    let value = row.entry(column).or_default();
                    *value = *value - multiplier * theirs;
                }
            }
        }
        let largest = |columns: Vec<usize>, floor: f64, count: usize| {
            let mut sized = Vec::from_iter(columns.into_iter().map(|column| (size(column, row[&column]), column)));
            sized.retain(|&(size, _)| size > floor);
            sized.sort_by(|a, b| b.0.total_cmp(&a.0));
            Vec::from_iter(sized.into_iter().take(count).map(|(_, column)| column))
        };
        given_so_far += given.len();
        let allowed = (rule.fill_factor() * given_so_far as f64) as usize - given_so_far - fill_so_far;
        let fill = row.keys().copied().filter(|column| !given.contains_key(column)).collect();
        let mut columns = largest(fill, rule.tolerance(), allowed);
        fill_so_far += columns.len();
        columns.extend(given.keys());
        columns.sort();

        let after = largest(columns.iter().copied().filter(|&column| column > number).collect(), 0.0, longest as usize);
        upper.push(after.into_iter().map(|column| (column, row[&column])).collect());
        let is_usable = |pivot: &T| *pivot != T::ZERO && pivot.widen().is_finite();
        pivots.push([row[&number], T::real(row_scales[number])].into_iter().find(is_usable).unwrap_or(T::ONE));
        pattern.push(columns);
    }
    pattern
}
