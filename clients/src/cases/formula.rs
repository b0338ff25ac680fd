//! `for_each` and `on_scalars`, on random programs that use every kind of memory and of block.

use proptest::collection::vec;
use proptest::prelude::{BoxedStrategy, Strategy, any, prop_oneof};
use proptest::sample::select;
use respar::fused::{Expr, Formula, Variable};
use respar::{Buffer, Complex64, Dense, DenseLayout, DenseMut, Handle, Result, ViewMut};

use crate::harness::{Case, Passed, Prepared, Reference, Site};
use crate::number::{Number, Position};
use crate::patterns::{Coefficient, Values};
use crate::reference::arithmetic;

const REGISTERS: usize = 4;
/// The output has two vectors, a vector of pairs and a matrix of two columns, and then a sum and a maximum.
const OUTPUTS_PER_ITEM: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Program {
    /// `None` on scalars.
    items: Option<usize>,
    statements: Vec<Statement>,
    /// Whether it ends with the sum of a product and with a maximum.
    reduces: bool,
    x: Values,
    scalar: Coefficient,
    out: Values,
}

/// Most set the register that they name first. A block's changes of registers end with it.
#[derive(Clone, Debug)]
enum Statement {
    Load(usize, Place),
    Store(Place, usize),
    Arithmetic(usize, char, [usize; 2]),
    /// The lesser of two registers' real parts chooses between two others.
    Select(usize, [usize; 4]),
    /// From x, at the item's number plus this, which may be past the end.
    Gather(usize, u64),
    /// Runs if the scalar is zero, or else if it is not.
    When(bool, Vec<Statement>),
    Repeat(u64, Vec<Statement>),
}

/// Each is one of two.
#[derive(Clone, Copy, Debug)]
enum Place {
    Vector(usize),
    Pair(usize),
    Variable(usize),
    /// The innermost loop's round is added, which may lead past the matrix.
    Column(usize),
}

fn statement() -> impl Strategy<Value = Statement> {
    let (register, kinds) =
        (|| 0..REGISTERS, [Place::Vector, Place::Vector, Place::Pair, Place::Variable, Place::Column]);
    let place = move || (0..kinds.len(), 0..2usize).prop_map(move |(kind, which)| kinds[kind](which));
    let plain = prop_oneof![
        3 => (register(), place()).prop_map(|(to, place)| Statement::Load(to, place)),
        4 => (place(), register()).prop_map(|(place, from)| Statement::Store(place, from)),
        7 => (register(), select(&['+', '+', '-', '*', '*', '/'][..]), [register(), register()])
            .prop_map(|(to, operator, from)| Statement::Arithmetic(to, operator, from)),
        1 => (register(), [register(), register(), register(), register()])
            .prop_map(|(to, from)| Statement::Select(to, from)),
        1 => (register(), 0..3u64).prop_map(|(to, offset)| Statement::Gather(to, offset)),
    ];
    let with_blocks = |inner: BoxedStrategy<Statement>| {
        let body = || vec(inner.clone(), 1..7);
        prop_oneof![
            12 => inner.clone(),
            1 => (any::<bool>(), body()).prop_map(|(is_zero, body)| Statement::When(is_zero, body)),
            1 => (0..3u64, body()).prop_map(|(count, body)| Statement::Repeat(count, body)),
        ]
        .boxed()
    };
    with_blocks(with_blocks(plain.boxed()))
}

impl Program {
    fn len(&self) -> usize {
        self.items.unwrap_or(1)
    }

    fn plain(items: Option<usize>) -> Self {
        let statements = vec![Statement::Arithmetic(2, '*', [0, 1]), Statement::Store(Place::Vector(0), 2)];
        let (x, out) = (Values::plain(1), Values::plain(2));
        Self { items, statements, reduces: items.is_some(), x, scalar: Coefficient::ORDINARY, out }
    }
}

/// One item's run, in plain Rust.
struct Interpreter<'a, T> {
    item: usize,
    x: &'a [T],
    scalar: T,
    out: &'a mut [T],
    variables: [T; 2],
}

impl<T: Number> Interpreter<'_, T> {
    fn element(&mut self, place: Place, round: usize) -> Option<&mut T> {
        let (len, item) = (self.x.len(), self.item);
        match place {
            Place::Vector(which) => self.out.get_mut(which * len + item),
            Place::Pair(which) => self.out.get_mut(2 * len + 2 * item + which),
            Place::Variable(which) => self.variables.get_mut(which),
            Place::Column(first) => self.out.get_mut((4 + first + round) * len + item).filter(|_| first + round < 2),
        }
    }

    fn run(&mut self, statements: &[Statement], mut registers: [T; REGISTERS], round: usize) -> [T; REGISTERS] {
        let outside = T::narrow(Complex64::new(f64::NAN, f64::NAN));
        for statement in statements {
            match *statement {
                Statement::Load(to, place) => registers[to] = self.element(place, round).map_or(outside, |it| *it),
                Statement::Store(place, from) => {
                    self.element(place, round).into_iter().for_each(|it| *it = registers[from])
                }
                Statement::Arithmetic(to, operator, from) => {
                    let [a, b] = from.map(|at| registers[at]);
                    registers[to] = match operator {
                        '+' => a + b,
                        '-' => a - b,
                        '*' => a * b,
                        _ => arithmetic::divide(a, b),
                    };
                }
                Statement::Select(to, from) => {
                    let [a, b, c, d] = from.map(|at| registers[at]);
                    registers[to] = if a.widen().re < b.widen().re { c } else { d };
                }
                Statement::Gather(to, offset) => {
                    registers[to] = *self.x.get(self.item + offset as usize).unwrap_or(&outside)
                }
                Statement::When(is_zero, ref body) if is_zero == (self.scalar == T::ZERO) => {
                    _ = self.run(body, registers, round)
                }
                Statement::When(..) => {}
                Statement::Repeat(count, ref body) => {
                    (0..count as usize).for_each(|round| _ = self.run(body, registers, round))
                }
            }
        }
        registers
    }
}

impl Case for Program {
    const NAME: &str = "formula";
    const FORMS: &[&str] = &["plain"];
    const HAS_INDICES: bool = false;

    fn strategy() -> BoxedStrategy<Self> {
        let items =
            proptest::option::weighted(0.85, prop_oneof![0..3usize, 0..70usize, 254..259usize, 2040..2060usize]);
        (items, vec(statement(), 0..24), any::<bool>(), Values::strategy(), Coefficient::strategy(), Values::strategy())
            .prop_map(|(items, statements, reduces, x, scalar, out)| Self {
                items,
                statements,
                reduces: reduces && items.is_some(),
                x,
                scalar,
                out,
            })
            .boxed()
    }

    fn ordinary() -> Vec<Self> {
        vec![Self::plain(Some(5))]
    }

    fn large() -> Vec<(&'static str, Self)> {
        vec![("threads", Self::plain(Some(70_001))), ("scalars", Self::plain(None))]
    }

    fn reference<T: Number>(&self, round: usize) -> Reference<T> {
        let (len, scalar) = (self.len(), self.scalar.in_round::<T>(round));
        let (x, mut out) =
            (self.x.generate::<T>(len, round), self.out.generate::<T>(OUTPUTS_PER_ITEM * len + 2, round));
        let (mut products, mut most) = (Vec::new(), f64::NEG_INFINITY);
        for item in 0..len {
            let mut interpreter = Interpreter { item, x: &x, scalar, out: &mut out, variables: [x[item], scalar] };
            let [a, b, c, _] = interpreter.run(&self.statements, [x[item], scalar, x[item], T::ONE], 0);
            products.push(a.conjugate() * b);
            // Adding zero leaves no tie between zeros.
            let term = c.widen().re + 0.0;
            most = if term.is_nan() || term > most { term } else { most };
        }
        if self.reduces {
            out.splice(OUTPUTS_PER_ITEM * len.., [arithmetic::sum(&products), T::real(most)]);
        }
        Reference { close: Vec::new(), exact: out }
    }

    fn prepare<T: Number, I: Position>(&self, _: &str, site: &mut Site) -> Result<Box<dyn Prepared<T> + '_>> {
        let (x, scalar) = (site.vector("vector", self.len())?, site.coefficient("scalar", self.scalar)?);
        let device = site.device_for("the vector");
        let (out, most) = (Buffer::zeros(&device, OUTPUTS_PER_ITEM * self.len() + 2)?, Buffer::zeros(&device, 1)?);
        Ok(Box::new(Call { case: self, x, scalar, out, most }))
    }
}

struct Call<'a, T: Number> {
    case: &'a Program,
    x: Buffer<T>,
    scalar: Passed<T>,
    out: Buffer<T>,
    most: Buffer<T::Real>,
}

/// What the interpreter does, as a formula.
struct Recorder<'a, 'f, T: Number> {
    f: &'f Formula,
    x: &'a Buffer<T>,
    scalar: Expr<'f, T>,
    vectors: [ViewMut<'a, T>; 2],
    pairs: ViewMut<'a, T>,
    matrix: ViewMut<'a, T>,
    variables: [Variable<'f, T>; 2],
}

impl<'f, T: Number> Recorder<'_, 'f, T> {
    fn layout(&self) -> DenseLayout {
        DenseLayout::column_major(self.matrix.len() / 2, 2)
    }

    fn load(&self, place: Place, round: Expr<'f, u64>) -> Expr<'f, T> {
        match place {
            Place::Vector(which) => self.f.load(&self.vectors[which]),
            Place::Pair(which) => self.f.load_group::<T, 2>(&self.pairs)[which],
            Place::Variable(which) => self.variables[which].get(),
            Place::Column(first) => {
                self.f.load_column(Dense::new(&self.matrix, self.layout()).expect("it fits"), round + first as u64)
            }
        }
    }

    fn store(&mut self, place: Place, round: Expr<'f, u64>, value: Expr<'f, T>) {
        let (f, layout) = (self.f, self.layout());
        match place {
            Place::Vector(which) => f.store(&mut self.vectors[which], value),
            Place::Pair(which) => {
                let mut pair = f.load_group::<T, 2>(&self.pairs);
                pair[which] = value;
                f.store_group(&mut self.pairs, &pair);
            }
            Place::Variable(which) => self.variables[which].set(value),
            Place::Column(first) => {
                f.store_column(DenseMut::new(&mut self.matrix, layout).expect("it fits"), round + first as u64, value);
            }
        }
    }

    fn run(
        &mut self,
        statements: &[Statement],
        mut registers: [Expr<'f, T>; REGISTERS],
        round: Expr<'f, u64>,
    ) -> [Expr<'f, T>; REGISTERS] {
        let f = self.f;
        for statement in statements {
            match *statement {
                Statement::Load(to, place) => registers[to] = self.load(place, round),
                Statement::Store(place, from) => self.store(place, round, registers[from]),
                Statement::Arithmetic(to, operator, from) => {
                    let [a, b] = from.map(|at| registers[at]);
                    registers[to] = match operator {
                        '+' => a + b,
                        '-' => a - b,
                        '*' => a * b,
                        _ => a / b,
                    };
                }
                Statement::Select(to, from) => {
                    let [a, b, c, d] = from.map(|at| registers[at]);
                    registers[to] = a.re().lt(b.re()).select(c, d);
                }
                Statement::Gather(to, offset) => registers[to] = f.gather(self.x, f.index() + offset),
                Statement::When(is_zero, ref body) => {
                    f.when(self.scalar.is_zero() ^ !is_zero, || _ = self.run(body, registers, round));
                }
                Statement::Repeat(count, ref body) => f.repeat(count, |round| _ = self.run(body, registers, round)),
            }
        }
        registers
    }
}

impl<T: Number> Prepared<T> for Call<'_, T> {
    fn load(&mut self, handle: &mut Handle, round: usize) -> Result<()> {
        self.scalar.load(handle, round)?;
        handle.upload(&self.case.x.generate(self.x.len(), round), &mut self.x)?;
        handle.upload(&self.case.out.generate(self.out.len(), round), &mut self.out)
    }

    fn enqueue(&mut self, handle: &mut Handle) -> Result<u64> {
        let (case, len) = (self.case, self.case.len());
        let (first, rest) = self.out.view_mut().split_at(len)?;
        let (second, rest) = rest.split_at(len)?;
        let (pairs, rest) = rest.split_at(2 * len)?;
        let (matrix, rest) = rest.split_at(2 * len)?;
        let (sum, most) = rest.split_at(1)?;
        let describe = |f: &Formula| {
            let (x, scalar) = (f.load(&self.x), f.scalar(self.scalar.scalar()));
            let variables = [f.variable(x), f.variable(scalar)];
            let mut recorder = Recorder { f, x: &self.x, scalar, vectors: [first, second], pairs, matrix, variables };
            let [a, b, c, _] = recorder.run(&case.statements, [x, scalar, x, f.constant(T::ONE)], f.constant(0));
            if case.reduces {
                f.conjugate_dot(a, b, sum);
                f.maximum(c.re() + T::narrow_real(0.0), &mut self.most);
            }
        };
        match case.items {
            Some(items) => handle.for_each("program", items, describe)?,
            None => handle.on_scalars("program", describe)?,
        }
        if case.reduces {
            handle.on_scalars("widen", |f| f.store(most, f.scalar(&self.most).cast::<T>()))?;
        }
        Ok(1 + u64::from(case.reduces))
    }

    fn output(&mut self) -> &mut Buffer<T> {
        &mut self.out
    }
}
