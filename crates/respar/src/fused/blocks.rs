//! Conditions, loops and variables inside a formula.

use std::{fmt, marker::PhantomData};

use super::formula::Node;
use super::listing::{Instruction, Place};
use super::{Expr, Formula, IntoExpr};
use crate::numeric::{Term, Type};

/// A value that a formula can change, and carry out of a [`when`](Formula::when) or a [`repeat`](Formula::repeat).
/// Each item has its own.
#[derive(Clone, Copy)]
pub struct Variable<'f, T> {
    declaration: Node<'f>,
    value: PhantomData<T>,
}

impl Formula {
    /// A new variable.
    #[track_caller]
    pub fn variable<'f, T: Term>(&'f self, first_value: impl IntoExpr<'f, T>) -> Variable<'f, T> {
        self.declare(first_value.into_expr(self), true)
    }

    /// One that does not vary must never be given a value that does.
    #[track_caller]
    pub(super) fn declare<'f, T: Term>(&'f self, first_value: Expr<'f, T>, varies: bool) -> Variable<'f, T> {
        let variable =
            Variable { declaration: self.push(Instruction::Variable, T::TERM_TYPE, varies), value: PhantomData };
        variable.set(first_value);
        variable
    }

    /// Runs the steps that `body` records only if `condition` holds. Otherwise they read and write nothing.
    ///
    /// All items must share the condition. To choose for each item, use [`Expr::select`].
    #[track_caller]
    pub fn when(&self, condition: Expr<'_, bool>, body: impl FnOnce()) {
        let cause = "the condition of `when` differs between items; choose for each with `select`";
        self.require(!condition.node.varies, format_args!("{cause}"));
        let opening = self.open(Instruction::When(self.operand(condition.node)));
        body();
        self.close(opening);
    }

    /// Runs the steps that `body` records `count` times. The body gets the number of the round, from zero.
    ///
    /// All items must share the count. For a small count that the host knows, a Rust loop does as well.
    #[track_caller]
    pub fn repeat<'f>(&'f self, count: impl IntoExpr<'f, u64>, body: impl FnOnce(Expr<'f, u64>)) {
        let count = count.into_expr(self).node;
        self.require(!count.varies, format_args!("the count of `repeat` differs between items"));
        let opening = self.open(Instruction::Repeat(self.operand(count)));
        body(Expr::of(opening.inside_its_block()));
        self.close(opening);
    }

    #[track_caller]
    fn open(&self, instruction: Instruction) -> Node<'_> {
        let opening = self.push(instruction, Type::U64, false);
        self.trace.borrow_mut().open_blocks.push(opening.id);
        opening
    }

    #[track_caller]
    fn close(&self, opening: Node<'_>) {
        self.trace.borrow_mut().open_blocks.pop();
        self.push(Instruction::End(opening.id), Type::U64, false);
    }
}

impl<'f, T: Term> Variable<'f, T> {
    /// What the variable holds at this point.
    #[track_caller]
    pub fn get(self) -> Expr<'f, T> {
        let Node { formula, varies, .. } = self.declaration;
        Expr::of(formula.read(Place::Variable(formula.operand(self.declaration)), T::TERM_TYPE, varies))
    }

    /// Replaces what the variable holds.
    #[track_caller]
    pub fn set(self, value: impl IntoExpr<'f, T>) {
        let Node { formula, varies, .. } = self.declaration;
        let place = Place::Variable(formula.operand(self.declaration));
        formula.push(Instruction::Write(place, formula.operand(value.into_expr(formula).node)), T::TERM_TYPE, varies);
    }
}

impl<T> fmt::Debug for Variable<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Variable({:?})", self.declaration.result)
    }
}
