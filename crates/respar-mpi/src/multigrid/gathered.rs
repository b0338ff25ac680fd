//! The small levels. Every rank has all of them, and so needs one exchange for them in a cycle.

use respar::{Buffer, Handle, MultigridOptions, Result, Value, View, ViewMut};

use super::stack::Stack;
use crate::halo::Halo;
use crate::matrix::block::RowBlock;
use crate::route::Transfer;

pub struct Gathered<T: Value> {
    /// This rank's rows of the first of them.
    pub block: RowBlock<T>,
    pub hierarchy: respar::Multigrid<T>,
    whole: Stack<T>,
    transfer: Transfer<T>,
    b: Buffer<T>,
    x: Buffer<T>,
}

impl<T: Value> Gathered<T> {
    pub fn plan(h: &mut Handle, block: RowBlock<T>, options: MultigridOptions<'_, T>) -> Result<Self> {
        let rows = block.rows.total();
        let whole = Stack::square(h, &block, &Halo::new(&block.rows, 0..rows)?)?;
        let (b, x) = (Buffer::zeros(h.device(), rows)?, Buffer::zeros(h.device(), rows)?);
        let (hierarchy, transfer) = (h.plan_multigrid(&whole.matrix, options)?, whole.columns.transfer()?);
        Ok(Self { block, hierarchy, whole, transfer, b, x })
    }

    /// Enqueues taking the block's current values, in an operation.
    pub fn update(&mut self, h: &mut Handle) -> Result<()> {
        self.whole.refresh(h, &self.block)?;
        h.refresh(&mut self.hierarchy, &self.whole.matrix)
    }

    /// Enqueues their cycle, in an operation.
    pub fn apply(&self, h: &mut Handle, own_b: View<'_, T>, mut own_x: ViewMut<'_, T>) -> Result<()> {
        let (mut b, mut x, own) = (self.b.share(), self.x.share(), self.block.rows.own());
        h.copy(own_b, b.slice_mut(own.clone())?)?;
        self.whole.columns.fill(h, &self.transfer, &mut b)?;
        h.apply_multigrid(&self.hierarchy, &b, &mut x)?;
        h.copy(x.slice(own)?, &mut own_x)
    }
}
