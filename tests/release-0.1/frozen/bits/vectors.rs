//! Elementwise operations, conversions, reductions and sparse vectors.

use respar::{
    Buffer, Comparison, Complex32, Complex64, Convertible, Handle, InPlace, IndexBase, Indices, Norm, Operand, Result,
    Scalar, bf16, f16,
};

use super::numbers::{Number, Parts, Stored, coefficients, special};
use super::run::Run;

type Function<T> = fn(&mut Handle, Operand<'_, T>, Operand<'_, T>, &mut Buffer<T>) -> Result<()>;

fn functions<T: Number>() -> [(&'static str, Function<T>); 16] {
    [
        ("add", |h, a, b, out| h.add(a, b, out)),
        ("subtract", |h, a, b, out| h.subtract(a, b, out)),
        ("multiply", |h, a, b, out| h.multiply(a, b, out)),
        ("divide", |h, a, b, out| h.divide(a, b, out)),
        ("minimum", |h, a, b, out| h.minimum(a, b, out)),
        ("maximum", |h, a, b, out| h.maximum(a, b, out)),
        ("square_root", |h, a, _, out| h.square_root(a, out)),
        ("modulus", |h, a, _, out| h.modulus(a, out)),
        ("less", |h, a, b, out| h.compare(a, Comparison::Less, b, out)),
        ("less_or_equal", |h, a, b, out| h.compare(a, Comparison::LessOrEqual, b, out)),
        ("equal", |h, a, b, out| h.compare(a, Comparison::Equal, b, out)),
        ("not_equal", |h, a, b, out| h.compare(a, Comparison::NotEqual, b, out)),
        ("greater_or_equal", |h, a, b, out| h.compare(a, Comparison::GreaterOrEqual, b, out)),
        ("greater", |h, a, b, out| h.compare(a, Comparison::Greater, b, out)),
        ("select", |h, a, b, out| h.select(a, b, Operand::from(T::of(7.0, 8.0)), out)),
        ("select_in_place", |h, a, b, out| h.select(a, Operand::from(InPlace), b, out)),
    ]
}

/// Every pair of special values, and then ordinary ones.
fn pairs<T: Parts>(run: &mut Run) -> (Vec<T>, Vec<T>) {
    let special = special::<T>();
    let firsts: Vec<_> = special.iter().flat_map(|&value| vec![value; special.len()]).collect();
    ([firsts, run.numbers(301)].concat(), [special.repeat(special.len()), run.numbers(301)].concat())
}

pub fn elementwise<T: Number>(run: &mut Run) -> Result<()> {
    let (firsts, seconds) = pairs::<T>(run);
    let (a, b) = (run.buffer(&firsts)?, run.buffer(&seconds)?);
    let few = [special::<T>(), run.numbers(37)].concat();
    let (short, single) = (run.buffer(&few)?, run.vector::<T>(1)?);
    for (name, function) in functions::<T>() {
        let mut out = run.vector(a.len())?;
        function(&mut run.handle, (&a).into(), (&b).into(), &mut out)?;
        run.note_special(name, out.view())?;
        let value = run.number::<T>(1.0);
        let forms: [(Operand<T>, Operand<T>); 4] = [
            (InPlace.into(), (&single).into()),
            (value.into(), InPlace.into()),
            ((&single).into(), (&short).into()),
            ((&short).into(), value.into()),
        ];
        for (a, b) in forms {
            let mut out = run.buffer(&few)?;
            function(&mut run.handle, a, b, &mut out)?;
            run.note_special(name, out.view())?;
        }
    }

    let scalars = [&coefficients::<T>()[..], &[T::of(-0.0, 0.0), T::of(-1.0, 0.0), T::of(f64::NAN, 0.0)]].concat();
    let on_device = run.buffer(&scalars)?;
    let forms = |at: usize| Ok::<_, respar::Error>([Scalar::from(scalars[at]), on_device.slice(at..at + 1)?.into()]);
    let rotated = [&few[5..], &few[..5]].concat();
    for alpha_at in 0..scalars.len() {
        for alpha in forms(alpha_at)? {
            let mut x = run.buffer(&few)?;
            run.handle.scale(alpha, &mut x)?;
            run.note_special("scale", x.view())?;
            run.handle.fill(alpha, &mut x)?;
            run.note_special("fill", x.view())?;
            for beta_at in 0..scalars.len() {
                for beta in forms(beta_at)? {
                    let mut y = run.buffer(&rotated)?;
                    run.handle.axpby(alpha, &short, beta, &mut y)?;
                    run.note_special("axpby", y.view())?;
                }
            }
        }
    }
    Ok(())
}

fn convert_from<S: Convertible, T: Stored>(run: &mut Run, name: &str, source: &[S]) -> Result<()> {
    let (x, mut y) = (run.buffer(source)?, run.vector::<T>(source.len())?);
    run.handle.convert(&x, &mut y)?;
    run.note_special(name, y.view())
}

/// Special values, ordinary ones of many sizes, and those at and just past a tie of `bf16`, `f16` and `f32`.
fn to_round<S: Parts>(run: &mut Run) -> Vec<S> {
    let unit = |bits: u32| 1.0 / (1u64 << bits) as f64;
    let ties = [8, 11, 24].into_iter().flat_map(|bits| [1.0 + unit(bits), 1.0 + 3.0 * unit(bits)]);
    let mut values: Vec<_> = ties.flat_map(|tie| [S::of(tie, -tie), S::of(-tie - unit(40), tie + unit(40))]).collect();
    for scale in [1e-42, 1e-6, 1.0, 2e5, 1e39] {
        values.extend((0..60).map(|_| run.number::<S>(scale)));
    }
    [values, special()].concat()
}

pub fn convert<T: Stored>(run: &mut Run) -> Result<()> {
    macro_rules! from {
        ($($type:ty),*) => {$(
            let source = to_round::<$type>(run);
            convert_from::<_, T>(run, concat!("from_", stringify!($type)), &source)?;
        )*};
    }
    from!(f32, f64, Complex32, Complex64, f16, bf16);

    // The last edge rounds otherwise by way of `f64` than straight to `f32`.
    let edges = [0, 1, u64::MAX, 1 << 31, 1 << 63, (1 << 24) + 1, (1 << 53) + 1, (1 << 60) + (1 << 36) + 1];
    let words: Vec<u64> = edges.into_iter().chain((0..256).map(|shift| run.word() >> (shift % 64))).collect();
    convert_from::<_, T>(run, "from_u64", &words)?;
    convert_from::<_, T>(run, "from_i64", &words.iter().map(|&word| word as i64).collect::<Vec<_>>())?;
    convert_from::<_, T>(run, "from_i32", &words.iter().map(|&word| word as i32).collect::<Vec<_>>())
}

fn reduce<T: Number>(run: &mut Run, inputs: &str, x: &[T]) -> Result<()> {
    let (x, y) = (run.buffer(x)?, run.vector::<T>(x.len())?);
    let (mut result, mut length) = (run.vector::<T>(1)?, run.vector::<T::Real>(1)?);
    run.handle.sum(&x, &mut result)?;
    run.note_special(&format!("sum_{inputs}"), result.view())?;
    run.handle.dot(&x, &y, &mut result)?;
    run.note_special(&format!("dot_{inputs}"), result.view())?;
    run.handle.conjugate_dot(&x, &y, &mut result)?;
    run.note_special(&format!("conjugate_dot_{inputs}"), result.view())?;
    for (name, norm) in [("one", Norm::One), ("two", Norm::Two), ("maximum", Norm::Maximum)] {
        run.handle.norm(norm, &x, &mut length)?;
        run.note_special(&format!("norm_{name}_{inputs}"), length.view())?;
    }
    Ok(())
}

pub fn reductions<T: Number>(run: &mut Run) -> Result<()> {
    for len in [0, 1, 2, 31, 32, 33, 255, 256, 257, 1000, 8193, 65_536, 70_001] {
        let x = run.numbers::<T>(len);
        reduce(run, "ordinary", &x)?;
    }
    // Squares that overflow or underflow, alone and among others.
    let [_, least, greatest] = T::LIMITS;
    let scales = [least, 1e6 * least, least.sqrt(), 1.0, greatest.sqrt() / 1e6, greatest.sqrt(), greatest / 1e6];
    for (at, &scale) in scales.iter().enumerate() {
        for other in &scales[..=at] {
            let x: Vec<T> = (0..600).map(|at| run.number(if at % 3 == 0 { scale } else { *other })).collect();
            reduce(run, "scaled", &x)?;
        }
    }
    for value in special::<T>() {
        let mut x = run.numbers::<T>(300);
        x[run.below(300)] = value;
        reduce(run, "special", &x)?;
        reduce(run, "special", &[value])?;
    }
    Ok(())
}

pub fn sparse_vectors<T: Number>(run: &mut Run) -> Result<()> {
    const EXTENT: usize = 1009;
    let special = special::<T>();
    for (len, is_special) in [(0, false), (33, false), (700, false), (special.len(), true)] {
        let positions: Vec<i32> = (0..len).map(|at| (at * 389 % EXTENT) as i32).collect();
        let indices = Indices::new(&run.device, EXTENT, &positions, IndexBase::Zero)?;
        let (sparse, mut dense) = (if is_special { special.clone() } else { run.numbers(len) }, run.numbers(EXTENT));
        if is_special {
            dense.iter_mut().step_by(2).zip(special.iter().cycle()).for_each(|(element, value)| *element = *value);
        }
        let (mut x, mut y, mut result) = (run.buffer(&sparse)?, run.buffer(&dense)?, run.vector::<T>(1)?);
        run.handle.sparse_dot(&indices, &x, &y, &mut result)?;
        run.note_special("sparse_dot", result.view())?;
        run.handle.sparse_conjugate_dot(&indices, &x, &y, &mut result)?;
        run.note_special("sparse_conjugate_dot", result.view())?;
        for (alpha, beta) in coefficients::<T>().into_iter().flat_map(|a| coefficients::<T>().map(|b| (a, b))) {
            let (mut x, mut y) = (run.buffer(&sparse)?, run.buffer(&dense)?);
            run.handle.sparse_rotate(alpha, beta, &indices, &mut x, &mut y)?;
            run.note_special("sparse_rotate", x.view())?;
            run.note_special("sparse_rotate", y.view())?;
            let (x, mut y) = (run.buffer(&sparse)?, run.buffer(&dense)?);
            run.handle.sparse_axpby(alpha, &indices, &x, beta, &mut y)?;
            run.note_special("sparse_axpby", y.view())?;
        }
        run.handle.scatter(&indices, &x, &mut y)?;
        run.note_special("scatter", y.view())?;
        let y = run.buffer(&dense)?;
        run.handle.gather(&indices, &y, &mut x)?;
        run.note_special("gather", x.view())?;
    }
    Ok(())
}
