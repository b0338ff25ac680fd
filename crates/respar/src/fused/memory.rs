//! A formula's loads and stores.
//!
//! An item touches only elements that are its own, or memory that nothing in the formula writes. That is what makes
//! any formula free of data races.

use respar_runtime::{Claim, Element, Flag, Scalar, ScaledOutput, View, ViewMut};

use super::formula::Node;
use super::listing::{Instruction, Place, Shape};
use super::{Expr, Formula, IntoExpr};
use crate::matrix::{Dense, DenseLayout, DenseMut};
use crate::numeric::{Integer, Term, Type, Value};

/// A view, whatever its type.
pub(super) struct Memory {
    pub claim: Claim,
    pub element: Type,
    pub len: usize,
}

impl Memory {
    pub fn reading<T: Term + Element>(view: View<'_, T>) -> Self {
        Self { len: view.len(), element: T::TERM_TYPE, claim: Claim::reading(view) }
    }

    pub fn writing<T: Term + Element>(view: ViewMut<'_, T>) -> Self {
        Self { len: view.len(), element: T::TERM_TYPE, claim: Claim::writing(view) }
    }
}

impl Formula {
    /// The item's number, from zero.
    #[track_caller]
    pub fn index(&self) -> Expr<'_, u64> {
        if self.items.is_some() {
            Expr::of(self.push(Instruction::ItemIndex, Type::U64, true))
        } else {
            self.constant(0)
        }
    }

    /// The item's element of a vector that has one for each item.
    #[track_caller]
    pub fn load<'a, T: Term + Element>(&self, vector: impl Into<View<'a, T>>) -> Expr<'_, T> {
        let [element] = self.load_group(vector);
        element
    }

    /// Writes the item's element of a vector that has one for each item. On scalars there is one item.
    #[track_caller]
    pub fn store<'f, 'a, T: Term + Element>(&'f self, vector: impl Into<ViewMut<'a, T>>, value: impl IntoExpr<'f, T>) {
        self.store_items(Memory::writing(vector.into()), &[value.into_expr(self).node]);
    }

    /// The item's `N` consecutive elements of a vector that has `N` for each item.
    #[track_caller]
    pub fn load_group<'a, T: Term + Element, const N: usize>(
        &self,
        vector: impl Into<View<'a, T>>,
    ) -> [Expr<'_, T>; N] {
        let first = self.item_place(Memory::reading(vector.into()), N);
        std::array::from_fn(|element| Expr::of(self.read(first.moved_to(element), T::TERM_TYPE, true)))
    }

    /// Writes consecutive elements of a vector that has `values.len()` for each item, such as an element matrix.
    #[track_caller]
    pub fn store_group<'a, T: Term + Element>(&self, vector: impl Into<ViewMut<'a, T>>, values: &[Expr<'_, T>]) {
        self.store_items(Memory::writing(vector.into()), &values.iter().map(|value| value.node).collect::<Vec<_>>());
    }

    /// A value that all items share: a plain one, or a view of one element, which each run reads anew.
    #[track_caller]
    pub fn scalar<'a, T: Term + Element>(&self, scalar: impl Into<Scalar<'a, T>>) -> Expr<'_, T> {
        match scalar.into() {
            Scalar::Host(value) => self.value(value),
            Scalar::Device(view) => Expr::of(self.read(self.scalar_place(Memory::reading(view)), T::TERM_TYPE, false)),
            _ => unreachable!("a scalar is on the host or on the device"),
        }
    }

    /// Whether a flag is set.
    #[track_caller]
    pub fn is_set(&self, flag: &Flag) -> Expr<'_, bool> {
        self.scalar::<u64>(View::from(flag)).cast()
    }

    /// Sets or clears a flag, in a formula on scalars.
    #[track_caller]
    pub fn set_flag<'f>(&'f self, flag: &Flag, is_set: impl IntoExpr<'f, bool>) {
        self.require(self.items.is_none(), format_args!("a flag is set only in a formula on scalars"));
        self.store(flag, is_set.into_expr(self).select(self.constant(1u64), self.constant(0u64)));
    }

    /// `table[index]`, from a view of any length. An index outside it gives a value with every bit set: NaN, −1 or an
    /// unsigned type's greatest.
    #[track_caller]
    pub fn gather<'a, T: Term + Element, I: Integer>(
        &self,
        table: impl Into<View<'a, T>>,
        index: Expr<'_, I>,
    ) -> Expr<'_, T> {
        let place = self.table_place(Memory::reading(table.into()), index.node);
        Expr::of(self.read(place, T::TERM_TYPE, index.node.varies))
    }

    /// As [`gather`](Self::gather), where an index outside the table gives `otherwise`.
    #[track_caller]
    pub fn gather_or<'f, 'a, T: Term + Element, I: Integer>(
        &'f self,
        table: impl Into<View<'a, T>>,
        index: Expr<'f, I>,
        otherwise: impl IntoExpr<'f, T>,
    ) -> Expr<'f, T> {
        let (table, index) = (table.into(), index.cast::<u64>());
        index.lt(table.len() as u64).select(self.gather(table, index), otherwise)
    }

    /// Writes `table[index]`, in a formula on scalars. An index outside the table writes nothing.
    #[track_caller]
    pub fn scatter<'f, 'a, T: Term + Element, I: Integer>(
        &'f self,
        table: impl Into<ViewMut<'a, T>>,
        index: Expr<'f, I>,
        value: impl IntoExpr<'f, T>,
    ) {
        let cause = "two items could scatter to one element, so only a formula on scalars may; use an `Assembly`";
        self.require(self.items.is_none(), format_args!("{cause}"));
        // SAFETY: there is one item, or the formula will not run.
        unsafe { self.scatter_distinct(table, index, value) }
    }

    /// As [`scatter`](Self::scatter), for any number of items.
    ///
    /// # Safety
    /// No element of the table that one item writes is read or written by another.
    #[track_caller]
    pub(crate) unsafe fn scatter_distinct<'f, 'a, T: Term + Element, I: Integer>(
        &'f self,
        table: impl Into<ViewMut<'a, T>>,
        index: Expr<'f, I>,
        value: impl IntoExpr<'f, T>,
    ) {
        self.write(self.table_place(Memory::writing(table.into()), index.node), value.into_expr(self).node);
    }

    /// The item's element in a column of a column-major matrix that has a row for each item. All items take the same
    /// column, and one outside the matrix gives NaN.
    #[track_caller]
    pub fn load_column<T: Value>(&self, matrix: Dense<'_, T>, column: Expr<'_, u64>) -> Expr<'_, T> {
        let place = self.column_place(Memory::reading(matrix.data), matrix.layout, column.node);
        let element = Expr::<T>::of(self.read(place, T::TERM_TYPE, true));
        if matrix.conjugate { element.conj() } else { element }
    }

    /// Writes what [`load_column`](Self::load_column) reads. A column outside the matrix writes nothing.
    #[track_caller]
    pub fn store_column<'f, T: Value>(
        &'f self,
        matrix: DenseMut<'_, T>,
        column: Expr<'f, u64>,
        value: impl IntoExpr<'f, T>,
    ) {
        let place = self.column_place(Memory::writing(matrix.data), matrix.layout, column.node);
        self.write(place, value.into_expr(self).node);
    }

    /// Says that the formula stores to all of `output` in every branch, and does not load it if `beta` is zero.
    pub(crate) fn overwrites_if_zero<T: Value>(&self, output: View<'_, T>, beta: Scalar<'_, T>) {
        let mut trace = self.trace.borrow_mut();
        match beta {
            Scalar::Device(beta) => trace.scaled_output = ScaledOutput::new(output, beta).map(Box::new),
            Scalar::Host(beta) if beta == T::ZERO => {
                let output = Claim::reading(output);
                let argument = trace.claims.iter().position(|claim| claim.is_same_memory(&output));
                trace.overwritten.extend(argument);
            }
            _ => {}
        }
    }

    #[track_caller]
    pub(super) fn read(&self, place: Place, result: Type, varies: bool) -> Node<'_> {
        self.push(Instruction::Read(place), result, varies)
    }

    #[track_caller]
    fn write(&self, place: Place, value: Node<'_>) {
        self.push(Instruction::Write(place, self.operand(value)), value.result, true);
    }

    #[track_caller]
    pub(super) fn store_items(&self, vector: Memory, values: &[Node<'_>]) {
        let first = self.item_place(vector, values.len());
        for (element, &value) in values.iter().enumerate() {
            self.write(first.moved_to(element), value);
        }
    }

    /// The place of the first of each item's `width` elements.
    #[track_caller]
    fn item_place(&self, vector: Memory, width: usize) -> Place {
        let (items, len) = (self.items.unwrap_or(1), vector.len);
        let needed = items as u128 * width as u128;
        let cause = format_args!("a vector has {len} elements, but needs {needed}: {width} for each of {items} items");
        self.require(len as u128 == needed, cause);
        if self.items.is_none() && width == 1 {
            return self.scalar_place(vector);
        }
        Place::Item { argument: self.argument(vector.claim, vector.element, Shape::Items(width), &[]), element: 0 }
    }

    #[track_caller]
    pub(super) fn check_scalar(&self, scalar: &Memory) {
        self.check_device(&scalar.claim);
        self.require(scalar.len == 1, format_args!("a scalar has 1 element, not {}", scalar.len));
    }

    #[track_caller]
    fn scalar_place(&self, scalar: Memory) -> Place {
        self.check_scalar(&scalar);
        Place::Scalar { argument: self.argument(scalar.claim, scalar.element, Shape::Scalar, &[]) }
    }

    #[track_caller]
    fn table_place(&self, table: Memory, index: Node<'_>) -> Place {
        // A negative index becomes one that no table has.
        let index = self.operand(index.cast(Type::U64));
        Place::Table { argument: self.argument(table.claim, table.element, Shape::Table, &[table.len]), index }
    }

    #[track_caller]
    fn column_place(&self, matrix: Memory, layout: DenseLayout, column: Node<'_>) -> Place {
        let (items, rows, cols) = (self.items.unwrap_or(1), layout.rows(), layout.cols());
        let (row_step, column_step) = layout.strides();
        self.require(rows == items, format_args!("a matrix has {rows} rows, but there are {items} items"));
        let is_plain = row_step == 1 && cols > 0 && layout.batches() == 1;
        self.require(is_plain, format_args!("a matrix must be column-major, with a column or more, and not a batch"));
        self.require(!column.varies, format_args!("all items take the same column; otherwise use `gather`"));
        let argument = self.argument(matrix.claim, matrix.element, Shape::Columns, &[cols, column_step]);
        Place::Column { argument, column: self.operand(column) }
    }
}

impl Place {
    /// Another of the same item's elements.
    fn moved_to(self, element: usize) -> Self {
        match self {
            Self::Item { argument, .. } => Self::Item { argument, element },
            only => only,
        }
    }
}
