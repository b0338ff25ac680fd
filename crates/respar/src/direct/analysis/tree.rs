//! The elimination tree of an order, and the fill that it causes, in about the time of one pass over the graph.
//!
//! J. R. Gilbert, E. G. Ng and B. W. Peyton, "An efficient algorithm to compute row and column counts for sparse Cholesky
//! factorization", SIAM Journal on Matrix Analysis and Applications 15(4), 1994.

use respar_runtime::Result;
use respar_runtime::fallible::{self, zeroed_vec};

use crate::direct::lists::{Lists, inverse};

/// A node stands for a group of unknowns. Nodes are numbered so that each subtree is consecutive, and ends in its root.
pub(super) struct Tree {
    /// Each node's group.
    pub order: Vec<i32>,
    /// A root's is the number of nodes.
    pub parents: Vec<usize>,
    /// The node's unknowns, and the rows that its columns of the factor have below them.
    pub pivots: Vec<usize>,
    pub borders: Vec<usize>,
}

/// The entries in some columns of a triangular factor, with the diagonal.
pub(super) fn trapezoid(pivots: usize, border: usize) -> u64 {
    pivots as u64 * (pivots as u64 + 1) / 2 + pivots as u64 * border as u64
}

impl Tree {
    /// The new order has the same fill as the given one.
    pub fn new(graph: &Lists, groups: &Lists, order: &[i32]) -> Result<Self> {
        let (count, parents) = (order.len(), find_parents(graph, order)?);
        let numbers = number_in_postorder(&parents)?;
        let mut tree =
            Self { order: zeroed_vec(count)?, parents: zeroed_vec(count)?, pivots: Vec::new(), borders: Vec::new() };
        for node in 0..count {
            tree.order[numbers[node]] = order[node];
            tree.parents[numbers[node]] = numbers[parents[node]];
        }
        tree.pivots = fallible::collect(tree.order.iter().map(|&group| groups.of(group as usize).len()))?;
        tree.borders = tree.count_borders(graph)?;
        Ok(tree)
    }

    /// A row has entries along the paths from its earlier neighbours up to itself. Each path adds the row where it
    /// starts, and takes it away where it meets the last one.
    fn count_borders(&self, graph: &Lists) -> Result<Vec<usize>> {
        let (count, positions) = (self.order.len(), inverse(&self.order)?);
        let mut borders = zeroed_vec::<usize>(count + 1)?;
        // A node that is done points to an ancestor, and any other to itself.
        let (mut above, mut last_starts) = (fallible::collect(0..=count)?, fallible::collect(0..count)?);
        for (node, &group) in self.order.iter().enumerate() {
            for row in graph.of(group as usize).map(|other| positions[other] as usize).filter(|&row| row > node) {
                let mut meeting = std::mem::replace(&mut last_starts[row], node);
                while above[meeting] != meeting {
                    above[meeting] = above[above[meeting]];
                    meeting = above[meeting];
                }
                borders[node] = borders[node].wrapping_add(self.pivots[row]);
                borders[meeting] = borders[meeting].wrapping_sub(self.pivots[row]);
            }
            above[node] = self.parents[node];
            borders[self.parents[node]] = borders[self.parents[node]].wrapping_add(borders[node]);
        }
        borders.pop();
        Ok(borders)
    }

    /// Those of one triangular factor.
    pub fn entries(&self) -> u64 {
        self.pivots.iter().zip(&self.borders).map(|(&pivots, &border)| trapezoid(pivots, border)).sum()
    }

    /// The real additions and multiplications that one triangular factor takes.
    pub fn operations(&self) -> f64 {
        let columns = self.pivots.iter().zip(&self.borders).flat_map(|(pivots, &border)| border + 1..=border + pivots);
        columns.fold(0.0, |sum, length| sum + length as f64 * length as f64)
    }

    /// The most pivots that each wait for the one before.
    pub fn longest_chain(&self) -> Result<usize> {
        let mut below = zeroed_vec::<usize>(self.order.len() + 1)?;
        for (node, &parent) in self.parents.iter().enumerate() {
            below[parent] = below[parent].max(below[node] + self.pivots[node]);
        }
        Ok(below[self.order.len()])
    }
}

fn find_parents(graph: &Lists, order: &[i32]) -> Result<Vec<usize>> {
    let (count, positions) = (order.len(), inverse(order)?);
    let (mut parents, mut ancestors) = (fallible::filled(count, count)?, fallible::filled(count, count)?);
    for (node, &group) in order.iter().enumerate() {
        for mut earlier in graph.of(group as usize).map(|other| positions[other] as usize) {
            while earlier < node {
                let next = std::mem::replace(&mut ancestors[earlier], node);
                if next == count {
                    parents[earlier] = node;
                }
                earlier = next;
            }
        }
    }
    Ok(parents)
}

/// Each node's number, and then that of the roots' parent. Children keep their order.
fn number_in_postorder(parents: &[usize]) -> Result<Vec<usize>> {
    let count = parents.len();
    let mut sizes = fallible::filled(1, count + 1)?;
    parents.iter().enumerate().for_each(|(node, &parent)| sizes[parent] += sizes[node]);
    // Where the numbers that a node has yet to give its children end.
    let (mut numbers, mut ends) = (fallible::filled(count, count + 1)?, fallible::filled(count, count + 1)?);
    for (node, &parent) in parents.iter().enumerate().rev() {
        numbers[node] = ends[parent] - 1;
        ends[node] = numbers[node];
        ends[parent] -= sizes[node];
    }
    Ok(numbers)
}
