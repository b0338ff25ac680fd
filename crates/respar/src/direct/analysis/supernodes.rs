//! Joins the tree's nodes into supernodes, each of which is factored as one dense front. A few stored zeros buy fewer
//! and larger fronts.

use std::cmp::Reverse;

use respar_runtime::Result;
use respar_runtime::fallible::{self, Grow};

use super::tree::{Tree, trapezoid};
use crate::direct::lists::Lists;

/// A supernode may store this many zeros, and one more for so many entries.
const FREE_ZEROS: u64 = 32;
const ENTRIES_PER_ZERO: u64 = 16;
/// Passing a front to its parent takes about as long as this many pivots.
const HANDOVER: usize = 32;

/// In postorder, so each subtree is consecutive.
pub(in crate::direct) struct Supernodes {
    /// Each one's groups of unknowns, in the order of their elimination.
    pub members: Lists,
    /// A root's is the number of supernodes.
    pub parents: Vec<usize>,
    /// Its pivots, and a bound on the rows below them.
    pub sizes: Vec<(usize, usize)>,
}

#[derive(Clone, Copy, Default)]
struct Growing {
    pivots: usize,
    border: usize,
    /// Without the zeros.
    entries: u64,
    /// The longest chain of pivots that it waits for, which is zero for a leaf.
    ready: usize,
}

impl Growing {
    fn done(self) -> usize {
        self.ready + self.pivots + HANDOVER
    }

    fn joined(self, other: Self, border: usize) -> Option<Self> {
        let (pivots, entries) = (self.pivots + other.pivots, self.entries + other.entries);
        let is_dense = trapezoid(pivots, border) <= entries + entries / ENTRIES_PER_ZERO + FREE_ZEROS;
        is_dense.then_some(Self { pivots, border, entries, ready: self.ready.max(other.ready) })
    }
}

impl Supernodes {
    pub(super) fn of(tree: &Tree) -> Result<Self> {
        let count = tree.order.len();
        let children = Lists::grouping(count + 1, tree.parents.iter().copied().zip(0..))?;
        // A supernode is kept at its last node. Each other node points to a later one of the same supernode.
        let (mut supernodes, mut hosts) = (fallible::with_capacity::<Growing>(count)?, fallible::collect(0..=count)?);
        let mut candidates = Vec::new();
        for node in 0..count {
            let (pivots, border) = (tree.pivots[node], tree.borders[node]);
            let mut own = Growing { pivots, border, entries: trapezoid(pivots, border), ready: 0 };
            candidates.clear();
            candidates.try_extend(children.of(node))?;
            candidates.sort_unstable_by_key(|&child| (Reverse(supernodes[child].border), child));
            let mut latest = [0; 2];
            for done in candidates.iter().map(|&child| supernodes[child].done()) {
                latest = [latest[0].max(done), latest[1].max(done.min(latest[0]))];
            }

            let mut last_leaf = None::<usize>;
            for &child in &candidates {
                let other = supernodes[child];
                // Joined, the child's pivots would wait for its siblings, rather than run beside them.
                let siblings = latest[usize::from(other.done() == latest[0])];
                let delays = siblings.max(other.ready) + other.pivots > latest[0] + HANDOVER;
                if let Some(joined) = own.joined(other, border).filter(|_| !delays) {
                    (own, hosts[child]) = (joined, node);
                    continue;
                }
                own.ready = own.ready.max(other.done());
                if other.ready > 0 {
                    continue;
                }
                // Under a dense row, each other row may be a leaf.
                let Some(leaf) = last_leaf.replace(child) else { continue };
                let both_borders = (supernodes[leaf].border + other.border).min(pivots + border);
                if let Some(joined) = other.joined(supernodes[leaf], both_borders) {
                    let host = child.max(leaf);
                    (supernodes[host], hosts[child.min(leaf)], last_leaf) = (joined, host, Some(host));
                }
            }
            supernodes.push(own);
        }

        let lasts = fallible::collect((0..count).filter(|&node| hosts[node] == node))?;
        let (mut numbers, mut number) = (hosts, lasts.len() + 1);
        for node in (0..=count).rev() {
            number -= usize::from(numbers[node] == node);
            numbers[node] = if numbers[node] == node { number } else { numbers[numbers[node]] };
        }
        let groups = tree.order.iter().map(|&group| group as usize);
        Ok(Self {
            members: Lists::grouping(lasts.len(), numbers.iter().copied().zip(groups))?,
            parents: fallible::collect(lasts.iter().map(|&last| numbers[tree.parents[last]]))?,
            sizes: fallible::collect(lasts.iter().map(|&last| (supernodes[last].pivots, supernodes[last].border)))?,
        })
    }
}
