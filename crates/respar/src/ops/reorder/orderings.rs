//! Orders the vertices of a matrix's graph. Ties go to the lower vertex, so the pattern alone decides.

use crate::matrix::HostPattern;
use crate::numeric::Index;

/// The graph of A + Aᵀ, without loops.
pub(super) struct Graph<I> {
    offsets: Vec<usize>,
    neighbours: Vec<I>,
}

impl<I: Index> Graph<I> {
    pub fn new(a: &HostPattern<I>, transposed: &HostPattern<I>) -> Self {
        let (mut offsets, mut neighbours, mut merged) = (vec![0], Vec::new(), Vec::<I>::new());
        for row in 0..a.rows() {
            merged.clear();
            merged.extend([a, transposed].iter().flat_map(|side| &side.columns[side.entries(row)]));
            merged.sort();
            merged.dedup();
            neighbours.extend(merged.iter().filter(|column| column.as_position() != row));
            offsets.push(neighbours.len());
        }
        Self { offsets, neighbours }
    }

    fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    fn around(&self, vertex: usize) -> impl ExactSizeIterator<Item = usize> {
        self.neighbours[self.offsets[vertex]..self.offsets[vertex + 1]].iter().map(|other| other.as_position())
    }

    /// Gives each vertex in turn the lowest colour that its neighbours lack, and lists them by colour.
    pub fn multicolour(&self) -> Vec<usize> {
        // For each colour, the last vertex that found it on a neighbour.
        let (mut colours, mut barred_for) = (Vec::<usize>::with_capacity(self.len()), Vec::new());
        for vertex in 0..self.len() {
            self.around(vertex)
                .take_while(|&other| other < vertex)
                .for_each(|other| barred_for[colours[other]] = vertex);
            let colour = barred_for.iter().position(|&last| last != vertex).unwrap_or(barred_for.len());
            barred_for.resize(barred_for.len().max(colour + 1), vertex);
            colours.push(colour);
        }
        let mut order: Vec<_> = (0..self.len()).collect();
        order.sort_by_key(|&vertex| colours[vertex]);
        order
    }

    /// Walks each component breadth first from a vertex at its rim, and reverses the whole.
    pub fn reverse_cuthill_mckee(&self) -> Vec<usize> {
        /// Keeps the time linear. The depth seldom grows after the third walk.
        const MOST_WALKS: usize = 8;
        let (mut order, mut is_listed) = (Vec::with_capacity(self.len()), vec![false; self.len()]);
        for seed in 0..self.len() {
            if is_listed[seed] {
                continue;
            }
            let (first, mut root, mut deepest) = (order.len(), seed, 0);
            for _ in 0..MOST_WALKS {
                order.drain(first..).for_each(|vertex: usize| is_listed[vertex] = false);
                let (depth, rim) = self.walk(root, &mut order, &mut is_listed);
                if depth <= deepest {
                    break;
                }
                (deepest, root) = (depth, rim);
            }
        }
        order.reverse();
        order
    }

    /// Lists the component of `root`, each vertex's new neighbours by rising degree. Returns the number of
    /// levels, and the vertex of least degree in the last.
    fn walk(&self, root: usize, order: &mut Vec<usize>, is_listed: &mut [bool]) -> (usize, usize) {
        let rank = |&vertex: &usize| (self.around(vertex).len(), vertex);
        let (mut level, mut depth) = (order.len()..order.len() + 1, 1);
        order.push(root);
        is_listed[root] = true;
        loop {
            for at in level.clone() {
                let known = order.len();
                order.extend(self.around(order[at]).filter(|&other| !std::mem::replace(&mut is_listed[other], true)));
                order[known..].sort_unstable_by_key(rank);
            }
            if order.len() == level.end {
                return (depth, order[level].iter().copied().min_by_key(rank).unwrap_or(root));
            }
            (level, depth) = (level.end..order.len(), depth + 1);
        }
    }
}
