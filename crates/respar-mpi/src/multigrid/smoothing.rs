//! A matrix with the sweeps that smooth on it. Their x is the vector that the matrix multiplies.

use respar::foreign::spanning::Sweeps;
use respar::fused::{Expr, Formula};
use respar::{Buffer, Handle, Result, Value, View, ViewMut};

use crate::matrix::block::{Multiplier, RowBlock};

/// Its methods enqueue, in an operation.
pub struct Smoothing<T: Value> {
    pub a: Multiplier<T>,
    sweeps: Sweeps<T>,
    product: Buffer<T>,
    /// Only with momentum.
    last_x: Option<Buffer<T>>,
}

impl<T: Value> Smoothing<T> {
    /// It is ready after an update.
    pub fn new(block: RowBlock<T>, sweeps: Sweeps<T>) -> Result<Self> {
        let vector = || Buffer::zeros(block.comm().device(), block.rows.own().len());
        let (product, last_x) = (vector()?, sweeps.has_momentum.then(vector).transpose()?);
        Ok(Self { a: Multiplier::new(block)?, sweeps, product, last_x })
    }

    /// Takes the matrix's current values.
    pub fn update(&mut self, h: &mut Handle) -> Result<()> {
        let RowBlock { rows, columns, local } = &self.a.block;
        rows.communicator()
            .across(h, |h| self.sweeps.update(h, (local, columns.own.start), (&mut &self.a, rows.own().start)))
    }

    /// All the sweeps, from zero. The last one writes `result` if there is one, and otherwise x.
    pub fn start(&self, h: &mut Handle, b: View<'_, T>, result: Option<ViewMut<'_, T>>) -> Result<()> {
        self.sweep(h, b, true, result)
    }

    /// All the sweeps, from x.
    pub fn finish(&self, h: &mut Handle, b: View<'_, T>, result: ViewMut<'_, T>) -> Result<()> {
        self.sweep(h, b, false, Some(result))
    }

    fn sweep(
        &self,
        h: &mut Handle,
        b: View<'_, T>,
        is_from_zero: bool,
        mut result: Option<ViewMut<'_, T>>,
    ) -> Result<()> {
        let (mut product, mut last_x) = (self.product.share(), self.last_x.as_ref().map(Buffer::share));
        for sweep in 0..self.sweeps.count() {
            let is_zero = is_from_zero && sweep == 0;
            if !is_zero {
                self.a.multiply(h, T::ZERO, product.view_mut())?;
            }
            let result = result.take_if(|_| sweep + 1 == self.sweeps.count());
            self.a.with_input(|mut x| {
                h.for_each("smooth", x.len(), |f| {
                    let (old, mut new) = self.step(f, sweep, b, (!is_zero).then(|| ((&x).into(), product.view())));
                    if let Some(last_x) = &mut last_x {
                        if sweep > 0 {
                            new = new + (old - f.load(&*last_x)).scale(self.sweeps.momentum(f, sweep));
                        }
                        f.store(last_x, old);
                    }
                    match result {
                        Some(result) => f.store(result, new),
                        None => f.store(&mut x, new),
                    }
                })
            })?;
        }
        Ok(())
    }

    /// The item's x before a sweep, and after it but for the momentum. `known` has x and A·x, unless both are zero.
    fn step<'f>(
        &self,
        f: &'f Formula,
        sweep: usize,
        b: View<'_, T>,
        known: Option<(View<'_, T>, View<'_, T>)>,
    ) -> (Expr<'f, T>, Expr<'f, T>) {
        match known {
            Some((x, product)) => (f.load(x), f.load(x) + self.sweeps.correction(sweep, f.load(b) - f.load(product))),
            None => (f.constant(T::ZERO), self.sweeps.correction(sweep, f.load(b))),
        }
    }

    /// `residual = b − A·x`
    pub fn residual(&self, h: &mut Handle, b: View<'_, T>, mut residual: ViewMut<'_, T>) -> Result<()> {
        self.a.multiply(h, T::ZERO, (&mut residual).into())?;
        h.for_each("residual", b.len(), |f| {
            let difference = f.load(b) - f.load(&residual);
            f.store(&mut residual, difference);
        })
    }
}
