//! Matrices of operators, and their block-diagonal and block-triangular preconditioners.

use std::fmt;
use std::ops::Range;

use respar_runtime::{Result, View, ViewMut, ensure, error};

use super::Operator;
use super::compose::{Side, add, part};
use crate::handle::Handle;
use crate::numeric::Value;

/// A matrix whose blocks are operators. Those that are not given are zero.
#[must_use = "an operator does nothing until it is applied"]
pub struct Blocks<'a, T: Value> {
    heights: Vec<usize>,
    widths: Vec<usize>,
    blocks: Vec<Block<'a, T>>,
    room: Option<ViewMut<'a, T>>,
}

struct Block<'a, T> {
    /// The row and the column, counted in blocks.
    place: (usize, usize),
    operator: Box<dyn Operator<T> + 'a>,
}

fn total(sizes: &[usize]) -> usize {
    sizes.iter().fold(0, |sum, &size| sum.saturating_add(size))
}

fn range(sizes: &[usize], block: usize) -> Range<usize> {
    total(&sizes[..block])..total(&sizes[..=block])
}

impl<'a, T: Value> Blocks<'a, T> {
    /// A zero matrix, with the rows of each row of blocks and the columns of each column of blocks.
    pub fn new(heights: &[usize], widths: &[usize]) -> Self {
        Self { heights: heights.to_vec(), widths: widths.to_vec(), blocks: Vec::new(), room: None }
    }

    /// Adds an operator to a block. A row's terms are summed in the order in which they were added.
    pub fn block(mut self, row: usize, column: usize, operator: impl Operator<T> + 'a) -> Self {
        self.blocks.push(Block { place: (row, column), operator: Box::new(operator) });
        self
    }

    /// Room for the longest block of a result. It is needed if a row has several blocks, or for the adjoint a column.
    pub fn room(mut self, room: impl Into<ViewMut<'a, T>>) -> Self {
        self.room = Some(room.into());
        self
    }

    fn check(&self, name: &str, side: Side, h: &Handle, x: View<'_, T>, y: View<'_, T>) -> Result<()> {
        for Block { place: (row, column), operator } in &self.blocks {
            let (down, across) = (self.heights.len(), self.widths.len());
            let is_inside = *row < down && *column < across;
            ensure!(is_inside, InvalidArgument, "{name}: block ({row}, {column}) is outside {down} × {across} blocks");
            check_shape(name, (*row, *column), operator, (self.heights[*row], self.widths[*column]))?;
        }
        let (outputs, inputs) = side.order((&self.heights, &self.widths));
        h.check_vector((name, "x"), x, total(inputs), "the sum of the blocks' sizes")?;
        h.check_vector((name, "y"), y, total(outputs), "the sum of the blocks' sizes")
    }

    fn multiply(&mut self, side: Side, h: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        self.check("Blocks", side, h, x, (&y).into())?;
        let (outputs, inputs) = side.order((&self.heights, &self.widths));
        for row in 0..outputs.len() {
            let (mut y, mut is_first) = (ViewMut::from(&mut y).slice(range(outputs, row))?, true);
            for block in self.blocks.iter_mut().filter(|block| side.order(block.place).0 == row) {
                let x = x.slice(range(inputs, side.order(block.place).1))?;
                if std::mem::take(&mut is_first) {
                    side.apply(&mut block.operator, h, x, (&mut y).into())?;
                } else {
                    let mut term = room_for("Blocks", &mut self.room, y.len())?;
                    side.apply(&mut block.operator, h, x, (&mut term).into())?;
                    add(h, (&term).into(), (&mut y).into())?;
                }
            }
            if is_first {
                h.fill(T::ZERO, &mut y)?;
            }
        }
        Ok(())
    }
}

fn check_shape<T: Value>(
    name: &str,
    place: (usize, usize),
    operator: &dyn Operator<T>,
    needed @ (height, width): (usize, usize),
) -> Result<()> {
    let (rows, cols) = operator.shape().unwrap_or(needed);
    let fits = (rows, cols) == needed;
    ensure!(fits, InvalidArgument, "{name}: block {place:?} is {rows} × {cols}, but must be {height} × {width}");
    Ok(())
}

fn room_for<'r, T: Value>(name: &str, room: &'r mut Option<ViewMut<'_, T>>, len: usize) -> Result<ViewMut<'r, T>> {
    let room = room.as_mut().ok_or_else(|| error!(InvalidArgument, "{name}: it needs `room` for {len} elements"))?;
    part(name, room, len)
}

impl<T: Value> Operator<T> for Blocks<'_, T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.multiply(Side::Plain, handle, x, y)
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.multiply(Side::Adjoint, handle, x, y)
    }

    fn shape(&self) -> Option<(usize, usize)> {
        Some((total(&self.heights), total(&self.widths)))
    }
}

/// The inverse of a block-diagonal or block-triangular matrix, from what inverts each block on its diagonal: a
/// preconditioner, a solver's [`Inverse`](crate::krylov::Inverse), or any other operator.
#[must_use = "an operator does nothing until it is applied"]
pub struct BlockPreconditioner<'a, T: Value> {
    inverses: Vec<Box<dyn Operator<T> + 'a>>,
    off_diagonal: Blocks<'a, T>,
}

impl<T: Value> Default for BlockPreconditioner<'_, T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a, T: Value> BlockPreconditioner<'a, T> {
    /// One with no blocks yet.
    pub fn new() -> Self {
        Self { inverses: Vec::new(), off_diagonal: Blocks::new(&[], &[]) }
    }

    /// Adds the next block on the diagonal, by its size and what approximates its inverse.
    pub fn inverse(mut self, rows: usize, inverse: impl Operator<T> + 'a) -> Self {
        self.inverses.push(Box::new(inverse));
        self.off_diagonal.heights.push(rows);
        self.off_diagonal.widths.push(rows);
        self
    }

    /// Adds a block of the matrix itself. These must all be below the diagonal, or all above it.
    pub fn block(self, row: usize, column: usize, operator: impl Operator<T> + 'a) -> Self {
        Self { off_diagonal: self.off_diagonal.block(row, column, operator), ..self }
    }

    /// Room for the longest block of a vector. It is needed if there are blocks off the diagonal.
    pub fn room(self, room: impl Into<ViewMut<'a, T>>) -> Self {
        Self { off_diagonal: self.off_diagonal.room(room), ..self }
    }

    /// `y[i] = inverse[i]·(x[i] − Σ block[i][j]·y[j])`, in the order that has each `y[j]` ready.
    fn substitute(&mut self, side: Side, h: &mut Handle, x: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
        const NAME: &str = "BlockPreconditioner";
        self.off_diagonal.check(NAME, side, h, x, (&y).into())?;
        let Blocks { heights: sizes, blocks, room, .. } = &mut self.off_diagonal;
        for (at, (inverse, &size)) in self.inverses.iter().zip(&*sizes).enumerate() {
            check_shape(NAME, (at, at), inverse, (size, size))?;
        }
        let places = || blocks.iter().map(|block| side.order(block.place));
        let is_lower = places().all(|(row, column)| row > column);
        let is_triangular = is_lower || places().all(|(row, column)| row < column);
        ensure!(is_triangular, InvalidArgument, "{NAME}: the blocks must all be below the diagonal, or all above it");

        for done in 0..sizes.len() {
            let row = if is_lower { done } else { sizes.len() - 1 - done };
            let own = range(sizes, row);
            let (before, rest) = ViewMut::from(&mut y).split_at(own.start)?;
            let (mut own_y, after) = rest.split_at(own.len())?;
            let (solved, first_solved) =
                if is_lower { (View::from(&before), 0) } else { (View::from(&after), own.end) };
            let (own_x, mut has_terms) = (x.slice(own.clone())?, false);
            for block in blocks.iter_mut().filter(|block| side.order(block.place).0 == row) {
                let input = range(sizes, side.order(block.place).1);
                let input = solved.slice(input.start - first_solved..input.end - first_solved)?;
                let mut rest = room_for(NAME, room, own.len())?;
                side.apply(&mut block.operator, h, input, (&mut own_y).into())?;
                h.for_each("block substitution", own.len(), |f| {
                    let difference = if has_terms { f.load(&rest) } else { f.load(own_x) } - f.load(&own_y);
                    f.store(&mut rest, difference);
                })?;
                has_terms = true;
            }
            let rest = has_terms.then(|| room_for(NAME, room, own.len())).transpose()?;
            side.apply(&mut self.inverses[row], h, rest.as_ref().map_or(own_x, View::from), own_y)?;
        }
        Ok(())
    }
}

impl<T: Value> Operator<T> for BlockPreconditioner<'_, T> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.substitute(Side::Plain, handle, x, y)
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        self.substitute(Side::Adjoint, handle, x, y)
    }

    fn shape(&self) -> Option<(usize, usize)> {
        self.off_diagonal.shape()
    }
}

impl<T: Value> fmt::Debug for Blocks<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Blocks({:?} × {:?}, {} given)", self.heights, self.widths, self.blocks.len())
    }
}

impl<T: Value> fmt::Debug for BlockPreconditioner<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Blocks { heights, blocks, .. } = &self.off_diagonal;
        write!(f, "BlockPreconditioner({heights:?}, with {} off the diagonal)", blocks.len())
    }
}
