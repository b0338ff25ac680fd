//! Lists of positions, end to end: a pattern's rows, a graph's neighbours, or a tree's children.

use respar_runtime::Result;
use respar_runtime::fallible::zeroed_vec;

use crate::primitives::partition::span;
use crate::primitives::sort_into_buckets;

/// The analysis has checked that the positions and their count fit.
pub(super) struct Lists {
    pub offsets: Vec<i32>,
    pub items: Vec<i32>,
}

impl Lists {
    /// From pairs of a list and an item. Each list keeps their order.
    pub fn grouping(count: usize, pairs: impl Iterator<Item = (usize, usize)> + Clone) -> Result<Self> {
        let (mut offsets, mut items) = (zeroed_vec(count + 1)?, zeroed_vec(pairs.clone().count())?);
        let lists = pairs.clone().map(|(list, _)| list);
        sort_into_buckets(&mut offsets, lists, pairs, |at, (_, item)| items[at] = item as i32);
        Ok(Self { offsets, items })
    }

    /// Each node's neighbours, sorted, in the undirected graph of these edges. It has no loops.
    pub fn graph(nodes: usize, edges: impl Iterator<Item = (usize, usize)> + Clone) -> Result<Self> {
        let both_ways = edges.filter(|(a, b)| a != b).flat_map(|(a, b)| [(a, b), (b, a)]);
        let Self { mut offsets, mut items } = Self::grouping(nodes, both_ways)?;
        let (mut start, mut kept) = (0, 0);
        for end in &mut offsets[1..] {
            let list = std::mem::replace(&mut start, *end as usize)..*end as usize;
            items[list.clone()].sort_unstable();
            let mut last = -1;
            for at in list {
                items[kept] = items[at];
                kept += usize::from(std::mem::replace(&mut last, items[at]) != items[at]);
            }
            *end = kept as i32;
        }
        items.truncate(kept);
        Ok(Self { offsets, items })
    }

    /// The graph whose nodes are groups of this one's.
    pub fn contracted(&self, groups: &Self) -> Result<Self> {
        let group_of = groups.owners()?;
        Self::graph(groups.len(), self.pairs().filter(|(a, b)| a < b).map(|(a, b)| (group_of[a], group_of[b])))
    }

    /// The list that has each item, if the lists divide the positions among them.
    pub fn owners(&self) -> Result<Vec<usize>> {
        let mut owners = zeroed_vec(self.items.len())?;
        self.pairs().for_each(|(list, item)| owners[item] = list);
        Ok(owners)
    }

    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn slice(&self, list: usize) -> &[i32] {
        &self.items[span(&self.offsets, list)]
    }

    pub fn of(&self, list: usize) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone {
        self.slice(list).iter().map(|&item| item as usize)
    }

    /// Each item, after its list.
    pub fn pairs(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.len()).flat_map(|list| self.of(list).map(move |item| (list, item)))
    }
}

/// Where each position is in a permutation.
pub(super) fn inverse(permutation: &[i32]) -> Result<Vec<i32>> {
    let mut inverse = zeroed_vec(permutation.len())?;
    (0..).zip(permutation).for_each(|(at, &position)| inverse[position as usize] = at);
    Ok(inverse)
}
