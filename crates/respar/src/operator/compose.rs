//! Operators that are made of other operators: sums, products, adjoints and blocks.
//!
//! Nothing here allocates, so an operator can be put together inside a capture. One that has intermediate results is
//! given `room` for them, a vector whose contents do not matter. Sizes are checked when an operator is applied.

use respar_runtime::{Result, Scalar, View, ViewMut, ensure};

use super::Operator;
pub use super::blocks::{BlockPreconditioner, Blocks};
use crate::handle::Handle;
use crate::numeric::Value;

/// Whether an operator or its adjoint is applied.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Plain,
    Adjoint,
}

impl Side {
    pub fn apply<T: Value>(
        self,
        a: &mut dyn Operator<T>,
        h: &mut Handle,
        x: View<'_, T>,
        y: ViewMut<'_, T>,
    ) -> Result<()> {
        match self {
            Self::Plain => a.apply(h, x, y),
            Self::Adjoint => a.apply_adjoint(h, x, y),
        }
    }

    /// Swaps a pair for the adjoint.
    pub fn order<A>(self, (first, second): (A, A)) -> (A, A) {
        if self == Self::Plain { (first, second) } else { (second, first) }
    }
}

/// The first `len` elements of an operator's room.
pub(super) fn part<'r, T: Value>(name: &str, room: &'r mut ViewMut<'_, T>, len: usize) -> Result<ViewMut<'r, T>> {
    let has = room.len();
    ensure!(has >= len, InvalidArgument, "{name}: the room has {has} elements, but needs {len}");
    ViewMut::from(room).slice(..len)
}

/// An operator whose one closure applies either side.
struct Composed<F> {
    shape: Option<(usize, usize)>,
    apply: F,
}

fn composed<T: Value>(
    shape: Option<(usize, usize)>,
    apply: impl FnMut(Side, &mut Handle, View<'_, T>, ViewMut<'_, T>) -> Result<()>,
) -> impl Operator<T> {
    Composed { shape, apply }
}

impl<T: Value, F: FnMut(Side, &mut Handle, View<'_, T>, ViewMut<'_, T>) -> Result<()>> Operator<T> for Composed<F> {
    fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        (self.apply)(Side::Plain, handle, x, y)
    }

    fn apply_adjoint(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
        (self.apply)(Side::Adjoint, handle, x, y)
    }

    fn shape(&self) -> Option<(usize, usize)> {
        self.shape
    }
}

/// `A + B`. The room holds at least one result.
pub fn sum<'a, T: Value>(
    mut a: impl Operator<T>,
    mut b: impl Operator<T>,
    room: impl Into<ViewMut<'a, T>>,
) -> impl Operator<T> {
    let mut room = room.into();
    composed(a.shape().or(b.shape()), move |side, h, x, mut y| {
        let mut term = part("sum", &mut room, y.len())?;
        side.apply(&mut a, h, x, (&mut y).into())?;
        side.apply(&mut b, h, x, (&mut term).into())?;
        add(h, (&term).into(), y)
    })
}

/// Enqueues `y = y + term`.
pub(super) fn add<T: Value>(h: &mut Handle, term: View<'_, T>, mut y: ViewMut<'_, T>) -> Result<()> {
    h.for_each("sum of operators", y.len(), |f| {
        let sum = f.load(&y) + f.load(term);
        f.store(&mut y, sum);
    })
}

/// `A·B`. The room holds at least B's result, and exactly that if neither operator knows its shape.
pub fn product<'a, T: Value>(
    mut a: impl Operator<T>,
    mut b: impl Operator<T>,
    room: impl Into<ViewMut<'a, T>>,
) -> impl Operator<T> {
    let (mut room, left, right) = (room.into(), a.shape(), b.shape());
    let inner = left.map(|(_, cols)| cols).or(right.map(|(rows, _)| rows)).unwrap_or(room.len());
    composed(left.zip(right).map(|((rows, _), (_, cols))| (rows, cols)), move |side, h, x, y| {
        let mut between = part("product", &mut room, inner)?;
        let (first, second) = side.order::<&mut dyn Operator<T>>((&mut b, &mut a));
        side.apply(first, h, x, (&mut between).into())?;
        side.apply(second, h, (&between).into(), y)
    })
}

/// `factor·A`. The factor is a value or a one-element buffer.
pub fn scaled<'a, T: Value>(factor: impl Into<Scalar<'a, T>>, mut a: impl Operator<T>) -> impl Operator<T> {
    let factor = factor.into();
    composed(a.shape(), move |side, h, x, mut y| {
        side.apply(&mut a, h, x, (&mut y).into())?;
        h.for_each("scaled operator", y.len(), |f| {
            let factor = if side == Side::Plain { f.scalar(factor) } else { f.scalar(factor).conj() };
            let scaled = factor * f.load(&y);
            f.store(&mut y, scaled);
        })
    })
}

/// `A`, for vectors of another type, as when factors in single precision precondition a solve in double. The room holds at
/// least A's input and its result together.
pub fn converted<'a, T: Value, U: Value>(mut a: impl Operator<U>, room: impl Into<ViewMut<'a, U>>) -> impl Operator<T> {
    let mut room = room.into();
    composed(a.shape(), move |side, h, x: View<'_, T>, y| {
        let (mut input, mut output) = part("converted", &mut room, x.len() + y.len())?.split_at(x.len())?;
        h.for_each("converted operator: input", x.len(), |f| f.store(&mut input, f.load(x).cast::<U>()))?;
        side.apply(&mut a, h, (&input).into(), (&mut output).into())?;
        h.for_each("converted operator: result", y.len(), |f| f.store(y, f.load(&output).cast::<T>()))
    })
}

/// `Aᴴ`, the conjugate transpose.
pub fn adjoint<T: Value>(mut a: impl Operator<T>) -> impl Operator<T> {
    composed(a.shape().map(|(rows, cols)| (cols, rows)), move |side, h, x, y| match side {
        Side::Plain => a.apply_adjoint(h, x, y),
        Side::Adjoint => a.apply(h, x, y),
    })
}

/// `A`, with another operator as its adjoint: a packed conjugate transpose, say, or a second closure.
pub fn with_adjoint<T: Value>(mut a: impl Operator<T>, mut adjoint: impl Operator<T>) -> impl Operator<T> {
    composed(a.shape(), move |side, h, x, y| match side {
        Side::Plain => a.apply(h, x, y),
        Side::Adjoint => adjoint.apply(h, x, y),
    })
}

/// The diagonal matrix of these elements.
pub fn diagonal<'a, T: Value>(elements: impl Into<View<'a, T>>) -> impl Operator<T> {
    struct Diagonal<'a, T>(View<'a, T>);
    impl<T: Value> Operator<T> for Diagonal<'_, T> {
        fn apply(&mut self, handle: &mut Handle, x: View<'_, T>, y: ViewMut<'_, T>) -> Result<()> {
            handle.for_each("diagonal operator", self.0.len(), |f| f.store(y, f.load(self.0) * f.load(x)))
        }

        fn shape(&self) -> Option<(usize, usize)> {
            Some((self.0.len(), self.0.len()))
        }

        fn as_diagonal(&self) -> Option<View<'_, T>> {
            Some(self.0)
        }
    }
    Diagonal(elements.into())
}
