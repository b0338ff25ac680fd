//! Formulas with every operation and every mapping to threads, enqueued on the CPU so that their sources can be compiled.

use respar::fused::{Expr, Formula, Integer, Number, Reduction, ReductionKind, Term};
use respar::{
    Buffer, Complex64, Csr, Device, DeviceKind, Element, Handle, HostCsr, IndexBase, Report, Result, Solver,
    SolverMethod, System, Value, bf16, f16,
};
use respar_runtime::{compile, gated_source};

const ITEMS: usize = 3;

pub fn check(kind: DeviceKind, architecture: &str) -> Result<()> {
    let mut handle = Handle::new(&Device::cpu(1)?)?;
    use_values::<f32>(&mut handle)?;
    use_values::<Complex64>(&mut handle)?;
    use_other_terms(&mut handle)?;
    solve::<f64>(&mut handle)?;
    total_long_reductions(&mut handle)?;

    let sources = respar::gpu_generated_sources(kind)?;
    assert!(sources.len() > 30, "only {} formulas were recorded", sources.len());
    for source in &sources {
        let code = compile(kind, &source.entry, &source.text, architecture)?;
        assert!(code.windows(source.entry.len()).any(|name| name == source.entry.as_bytes()), "no {}", source.entry);
    }
    let reduction = sources.iter().find(|source| source.entry.ends_with("verdict")).expect("a solve has a verdict");
    compile(kind, "a twin", &gated_source(&reduction.text, &reduction.entry, 1, 32), architecture).map(drop)
}

fn arithmetic<'f, T: Number>(a: Expr<'f, T>, b: Expr<'f, T>) -> Expr<'f, T> {
    (a.le(b) ^ a.cast::<bool>() & a.ne(b)).select(a * b - a / b, -a + a.min(b).max(b))
}

fn use_values<T: Value>(handle: &mut Handle) -> Result<()> {
    let zeros = |len| Buffer::<T>::zeros(handle.device(), len);
    let (x, mut pairs, [mut sum, mut least, mut most]) =
        (zeros(ITEMS)?, zeros(2 * ITEMS)?, [zeros(1)?, zeros(1)?, zeros(1)?]);
    let mut norm = Buffer::zeros(handle.device(), 1)?;
    handle.for_each("a name that is text: \"\n#error */ \\", ITEMS, |f| {
        let (a, b) = (f.load(&x), f.gather(&x, f.index()));
        let parts = Expr::from_parts(a.abs().exp(), b.im());
        f.store_group(&mut pairs, &[arithmetic(a, b), parts.sqrt().conj().scale(a.re())]);
        f.sum(a, &mut sum);
        f.minimum(a, &mut least);
        f.maximum(b, &mut most);
        f.norm(b, &mut norm);
    })
}

fn use_other_terms(handle: &mut Handle) -> Result<()> {
    fn through<'f, T: Term + Element>(f: &'f Formula, table: &Buffer<T>, value: Expr<'f, f64>) -> Expr<'f, f64> {
        value.lt(0.0).select(value.cast::<T>(), f.gather(table, f.index())).cast()
    }
    fn as_integer<'f, I: Integer + Element>(f: &'f Formula, table: &Buffer<I>, value: Expr<'f, f64>) -> Expr<'f, f64> {
        let (a, b) = (through(f, table, value).cast::<I>(), value.cast::<f32>().cast::<I>());
        (arithmetic(a, b) % b).cast()
    }
    let device = handle.device().clone();
    let (signed, long) = (Buffer::<i32>::zeros(&device, 1)?, Buffer::<i64>::zeros(&device, 1)?);
    let (unsigned, word) = (Buffer::<u32>::zeros(&device, 1)?, Buffer::<u64>::zeros(&device, 1)?);
    let (half, brain) = (Buffer::<f16>::zeros(&device, 1)?, Buffer::<bf16>::zeros(&device, 1)?);
    let mut x = Buffer::<f64>::zeros(&device, ITEMS)?;
    handle.for_each("other terms", ITEMS, |f| {
        let value = as_integer(f, &long, as_integer(f, &signed, f.load(&x)));
        let value = as_integer(f, &word, as_integer(f, &unsigned, value));
        let value = through(f, &brain, through(f, &half, value)).sin().pow(value.tanh().ln());
        f.store(&mut x, value + f.value(f16::ONE).cast::<f64>() + f.constant(bf16::ONE).cast::<f64>());
    })
}

/// Each number of levels has a kernel of its own.
fn total_long_reductions(handle: &mut Handle) -> Result<()> {
    let mut total = Buffer::<f64>::zeros(handle.device(), 1)?;
    for items in [1 << 17, 1 << 25] {
        let reduction = Reduction::new(handle.device(), ReductionKind::Maximum, items)?;
        handle.on_scalars("long", |f| f.store(&mut total, f.total(&reduction)))?;
    }
    Ok(())
}

fn solve<T: Value>(handle: &mut Handle) -> Result<()> {
    let device = handle.device().clone();
    let a = Csr::new(&device, HostCsr::from_triplets((1, 1), &[0], &[0], &[T::ONE], IndexBase::Zero)?)?;
    let (b, mut x, mut report) = (Buffer::zeros(&device, 1)?, Buffer::zeros(&device, 1)?, Report::new(&device)?);
    use SolverMethod::*;
    for method in [Cg, BiCgStab, Gmres(1), Richardson, Minres, Fgmres(1), Lsqr, Lsmr] {
        handle.solve(&mut Solver::new(&device, method, 1)?, System::new(&a, &b), &mut x, &mut report)?;
    }
    Ok(())
}
