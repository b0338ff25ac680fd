//! The rows of each front, its blocks, and the places of its strips and its update.

use respar_runtime::fallible::{self, Grow, zeroed_vec};
use respar_runtime::{Result, error};

use super::{Block, Front, NO_PARENT, TILE};
use crate::direct::analysis::Analysis;
use crate::direct::lists::{Lists, inverse};

pub(super) struct Fronts {
    pub fronts: Vec<Front>,
    pub blocks: Vec<Block>,
    pub borders: Vec<u32>,
    pub children: Lists,
    /// The matrix's column at each position of the elimination, and each column's position.
    pub columns: Vec<i32>,
    pub positions: Vec<i32>,
    pub side_len: u64,
    pub update_len: u64,
}

/// A count of the layout's parts, which leaves room for a side's bit.
pub(super) fn narrow(count: usize) -> Result<u32> {
    let refusal =
        |_| error!(Overflow, "the factorization is too large: its plan has {count} parts of one kind, or more");
    i32::try_from(count).map(|count| count as u32).map_err(refusal)
}

impl Fronts {
    pub fn plan(analysis: &Analysis) -> Result<Self> {
        let Analysis { graph, groups, supernodes, .. } = analysis;
        let (count, sides) = (supernodes.parents.len(), analysis.summary.kind.sides());
        let members = supernodes.members.items.iter().flat_map(|&group| groups.slice(group as usize));
        let columns = fallible::collect(members.copied())?;
        let mut plan = Self {
            fronts: fallible::with_capacity(count)?,
            blocks: Vec::new(),
            borders: fallible::with_capacity(narrow(supernodes.sizes.iter().map(|size| size.1).sum())? as usize)?,
            children: Lists::grouping(count + 1, supernodes.parents.iter().copied().zip(0..))?,
            positions: inverse(&columns)?,
            columns,
            side_len: 0,
            update_len: 0,
        };

        let (mut last_front, mut first_pivot) = (fallible::filled(count, graph.len())?, 0);
        for (number, (&parent, &(pivots, _))) in supernodes.parents.iter().zip(&supernodes.sizes).enumerate() {
            let mut front = Front {
                first_pivot: first_pivot as u32,
                pivots: pivots as u32,
                parent: if parent == count { NO_PARENT } else { parent as u32 },
                ..Front::default()
            };
            plan.list_border(graph, &mut front, &mut last_front);
            plan.cut_blocks(&mut front, supernodes.members.of(number).map(|group| groups.of(group).len()))?;
            for child in plan.children.of(number).map(|child| &plan.fronts[child]) {
                let blocks = (child.blocks - child.panels) as usize;
                let tiles = blocks + sides * (blocks * blocks.saturating_sub(1) / 2);
                front.child_tiles = narrow(front.child_tiles as usize + tiles)?;
                front.child_blocks += blocks as u32;
            }
            plan.fronts.push(front);
            first_pivot += pivots;
        }

        let starts;
        (starts, plan.update_len) = place_updates(&supernodes.parents, |at| plan.fronts[at].border as usize, sides)?;
        plan.fronts.iter_mut().zip(starts).for_each(|(front, start)| front.update = start);
        Ok(plan)
    }

    /// The later rows of its pivots' columns and of its children's borders. `last_front` says which front last listed each row.
    fn list_border(&mut self, graph: &Lists, front: &mut Front, last_front: &mut [usize]) {
        let (number, start, end) = (self.fronts.len(), self.borders.len(), front.first_pivot + front.pivots);
        let mut add = |borders: &mut Vec<u32>, row: u32| {
            if row >= end && std::mem::replace(&mut last_front[row as usize], number) != number {
                borders.push(row);
            }
        };
        for at in self.children.of(number).flat_map(|child| self.fronts[child].border_range()) {
            let row = self.borders[at];
            add(&mut self.borders, row);
        }
        for &column in &self.columns[front.first_pivot as usize..end as usize] {
            graph.of(column as usize).for_each(|other| add(&mut self.borders, self.positions[other] as u32));
        }
        self.borders[start..].sort_unstable();
        front.first_border = start as u32;
        front.border = (self.borders.len() - start) as u32;
    }

    /// No panel splits a group, since pivots are chosen within a panel.
    fn cut_blocks(&mut self, front: &mut Front, group_sizes: impl Iterator<Item = usize>) -> Result<()> {
        let (number, pivots, first_block) = (self.fronts.len() as u32, front.pivots, self.blocks.len());
        let (mut first, mut height) = (0, 0);
        let mut add = |blocks: &mut Vec<Block>, height: u32| {
            let block = Block { strip: self.side_len, front: number, first, height, diagonal_tile: 0 };
            first += height;
            self.side_len += u64::from(height) * u64::from(first.min(pivots));
            blocks.try_push(block)
        };
        for size in group_sizes.map(|size| size as u32) {
            if height + size > TILE as u32 {
                add(&mut self.blocks, std::mem::take(&mut height))?;
            }
            height += size;
        }
        add(&mut self.blocks, height)?;
        front.first_block = first_block as u32;
        front.panels = (self.blocks.len() - first_block) as u32;
        for done in (0..front.border).step_by(TILE) {
            add(&mut self.blocks, (front.border - done).min(TILE as u32))?;
        }
        front.blocks = narrow(self.blocks.len())? - front.first_block;
        Ok(())
    }
}

/// Where each front's update starts, and the length of them all.
///
/// An update takes the place of the grandchildren's, which the children have used up by then. So fronts may run in any
/// order that the tree allows.
pub(super) fn place_updates(
    parents: &[usize],
    border: impl Fn(usize) -> usize,
    sides: usize,
) -> Result<(Vec<u64>, u64)> {
    let count = parents.len();
    // The roots' grandparent stands after their parent.
    let grandparent = |front: usize| parents.get(parents[front]).copied().unwrap_or(count + 1);
    let mut room = zeroed_vec::<u64>(count + 2)?;
    for front in 0..count {
        let size = border(front) as u64;
        room[front] = room[front].max(sides as u64 * (size * (size + 1) / 2));
        room[grandparent(front)] = room[grandparent(front)].saturating_add(room[front]);
    }
    let (mut starts, mut free) = (zeroed_vec::<u64>(count)?, zeroed_vec::<u64>(count + 2)?);
    free[count + 1] = room[count];
    for front in (0..count).rev() {
        starts[front] = free[grandparent(front)];
        free[front] = starts[front];
        free[grandparent(front)] = starts[front].saturating_add(room[front]);
    }
    Ok((starts, room[count].saturating_add(room[count + 1])))
}
