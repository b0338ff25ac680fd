//! Sums and products of sparse matrices. One call counts the result's entries, and the next writes them.

use respar::foreign::{Canonical, Union};
use respar::{Buffer, Csr, Value};
use respar_dynamic::Typed;

use super::matrices::{Arrays, Target};
use super::parameters::*;
use crate::call::Factor;
use crate::descriptors::{Layout, Purpose, READ};
use crate::enums::resparOperation_t::RESPAR_OPERATION_NON_TRANSPOSE as PLAIN;

calls! {
    call;
    sizes [S D C Z] csrgeam2_bufferSizeExt<usize>(
        m: Size, n: Size, alpha: Scalar<T>, descr_a: MatDescr, nnz_a: Size, values_a: In<T>, offsets_a: In<Int>,
        columns_a: In<Int>, beta: Scalar<T>, descr_b: MatDescr, nnz_b: Size, values_b: In<T>, offsets_b: In<Int>,
        columns_b: In<Int>, descr_c: MatDescr, values_c: In<T>, offsets_c: In<Int>, columns_c: In<Int>,
    ) => descr_a.csr([m, n, nnz_a], (values_a, offsets_a, columns_a)).and(descr_b.csr([m, n, nnz_b], (values_b, offsets_b, columns_b)));
    blocks [X] csrgeamNnz(
        m: Size, n: Size, descr_a: MatDescr, nnz_a: Size, offsets_a: In<Int>, columns_a: In<Int>, descr_b: MatDescr,
        nnz_b: Size, offsets_b: In<Int>, columns_b: In<Int>, descr_c: MatDescr, offsets_c: Out<Int>, total: Total,
    ) => {
        let terms = [pattern(descr_a, [m, n, nnz_a], offsets_a, columns_a)?, pattern(descr_b, [m, n, nnz_b], offsets_b, columns_b)?];
        descr_c.give_offsets(call, (offsets_c, total), &|call| Ok(unite(call, &terms)?.offsets().share()))
    };
    blocks [X] csrgeam2Nnz(
        m: Size, n: Size, descr_a: MatDescr, nnz_a: Size, offsets_a: In<Int>, columns_a: In<Int>, descr_b: MatDescr,
        nnz_b: Size, offsets_b: In<Int>, columns_b: In<Int>, descr_c: MatDescr, offsets_c: Out<Int>, total: Total,
        buffer: Out<Void>,
    ) => {
        let terms = [pattern(descr_a, [m, n, nnz_a], offsets_a, columns_a)?, pattern(descr_b, [m, n, nnz_b], offsets_b, columns_b)?];
        descr_c.give_offsets(call, (offsets_c, total), &|call| Ok(unite(call, &terms)?.offsets().share()))
    };
    /// C = alpha * A + beta * B, for sorted rows
    enqueues [S D C Z] csrgeam(
        m: Size, n: Size, alpha: Scalar<T>, descr_a: MatDescr, nnz_a: Size, values_a: In<T>, offsets_a: In<Int>,
        columns_a: In<Int>, beta: Scalar<T>, descr_b: MatDescr, nnz_b: Size, values_b: In<T>, offsets_b: In<Int>,
        columns_b: In<Int>, descr_c: MatDescr, values_c: Out<T>, offsets_c: Out<Int>, columns_c: Out<Int>,
    ) => {
        let terms = [descr_a.csr([m, n, nnz_a], (values_a, offsets_a, columns_a))?, descr_b.csr([m, n, nnz_b], (values_b, offsets_b, columns_b))?];
        add(call, [alpha, beta], &terms, descr_c.target(m, (values_c, offsets_c, columns_c))?)
    };
    enqueues [S D C Z] csrgeam2(
        m: Size, n: Size, alpha: Scalar<T>, descr_a: MatDescr, nnz_a: Size, values_a: In<T>, offsets_a: In<Int>,
        columns_a: In<Int>, beta: Scalar<T>, descr_b: MatDescr, nnz_b: Size, values_b: In<T>, offsets_b: In<Int>,
        columns_b: In<Int>, descr_c: MatDescr, values_c: Out<T>, offsets_c: Out<Int>, columns_c: Out<Int>, buffer: Out<Void>,
    ) => {
        let terms = [descr_a.csr([m, n, nnz_a], (values_a, offsets_a, columns_a))?, descr_b.csr([m, n, nnz_b], (values_b, offsets_b, columns_b))?];
        add(call, [alpha, beta], &terms, descr_c.target(m, (values_c, offsets_c, columns_c))?)
    };

    /// Here and in the next calls, op(A) has m rows and k columns. Each of them plans the product, and blocks.
    blocks [X] csrgemmNnz(
        op_a: Operation, op_b: Operation, m: Size, n: Size, k: Size, descr_a: MatDescr, nnz_a: Size, offsets_a: In<Int>,
        columns_a: In<Int>, descr_b: MatDescr, nnz_b: Size, offsets_b: In<Int>, columns_b: In<Int>, descr_c: MatDescr,
        offsets_c: Out<Int>, total: Total,
    ) => {
        let a = pattern(descr_a, stored(op_a, [m, k, nnz_a]), offsets_a, columns_a)?;
        let b = pattern(descr_b, stored(op_b, [k, n, nnz_b]), offsets_b, columns_b)?;
        Expression { product: [(op_a, a), (op_b, b)], addend: None }.count(call, descr_c, (offsets_c, total))
    };
    /// C = op(A) * op(B)
    enqueues [S D C Z] csrgemm(
        op_a: Operation, op_b: Operation, m: Size, n: Size, k: Size, descr_a: MatDescr, nnz_a: Size, values_a: In<T>,
        offsets_a: In<Int>, columns_a: In<Int>, descr_b: MatDescr, nnz_b: Size, values_b: In<T>, offsets_b: In<Int>,
        columns_b: In<Int>, descr_c: MatDescr, values_c: Out<T>, offsets_c: In<Int>, columns_c: Out<Int>,
    ) => {
        let a = descr_a.csr(stored(op_a, [m, k, nnz_a]), (values_a, offsets_a, columns_a))?;
        let b = descr_b.csr(stored(op_b, [k, n, nnz_b]), (values_b, offsets_b, columns_b))?;
        let c = descr_c.target(m, (values_c, offsets_c, columns_c))?;
        Expression { product: [(op_a, a), (op_b, b)], addend: None }.compute(call, [Factor::Constant(1.0); 2], c)
    };
    /// A null alpha leaves out A * B, and a null beta leaves out D, in the steps that follow too.
    sizes [S D C Z] csrgemm2_bufferSizeExt<usize>(
        m: Size, n: Size, k: Size, alpha: In<T>, descr_a: Option<MatDescr>, nnz_a: Int, offsets_a: In<Int>, columns_a: In<Int>,
        descr_b: Option<MatDescr>, nnz_b: Int, offsets_b: In<Int>, columns_b: In<Int>, beta: In<T>, descr_d: Option<MatDescr>,
        nnz_d: Int, offsets_d: In<Int>, columns_d: In<Int>, info: Info,
    ) => {
        respar_runtime::ensure!(!(alpha.is_null() && beta.is_null()), InvalidArgument, "alpha and beta are both null");
        info.terms = Some([!alpha.is_null(), !beta.is_null()]);
        let none = Array::<T>::absent();
        let operands = [(descr_a, nnz_a, (none, offsets_a, columns_a)), (descr_b, nnz_b, (none, offsets_b, columns_b)), (descr_d, nnz_d, (none, offsets_d, columns_d))];
        Expression::new([m, n, k], info.terms, operands)
    };
    blocks [X] csrgemm2Nnz(
        m: Size, n: Size, k: Size, descr_a: Option<MatDescr>, nnz_a: Int, offsets_a: In<Int>, columns_a: In<Int>,
        descr_b: Option<MatDescr>, nnz_b: Int, offsets_b: In<Int>, columns_b: In<Int>, descr_d: Option<MatDescr>, nnz_d: Int,
        offsets_d: In<Int>, columns_d: In<Int>, descr_c: MatDescr, offsets_c: Out<Int>, total: Total, info: Info,
        buffer: Work,
    ) => {
        let none = Array::<T>::absent();
        let operands = [(descr_a, nnz_a, (none, offsets_a, columns_a)), (descr_b, nnz_b, (none, offsets_b, columns_b)), (descr_d, nnz_d, (none, offsets_d, columns_d))];
        Expression::new([m, n, k], info.terms, operands)?.count(call, descr_c, (offsets_c, total))
    };
    /// C = alpha * A * B + beta * D
    enqueues [S D C Z] csrgemm2(
        m: Size, n: Size, k: Size, alpha: In<T>, descr_a: Option<MatDescr>, nnz_a: Int, values_a: In<T>, offsets_a: In<Int>,
        columns_a: In<Int>, descr_b: Option<MatDescr>, nnz_b: Int, values_b: In<T>, offsets_b: In<Int>, columns_b: In<Int>,
        beta: In<T>, descr_d: Option<MatDescr>, nnz_d: Int, values_d: In<T>, offsets_d: In<Int>, columns_d: In<Int>,
        descr_c: MatDescr, values_c: Out<T>, offsets_c: In<Int>, columns_c: Out<Int>, info: Info, buffer: Work,
    ) => {
        let operands = [(descr_a, nnz_a, (values_a, offsets_a, columns_a)), (descr_b, nnz_b, (values_b, offsets_b, columns_b)), (descr_d, nnz_d, (values_d, offsets_d, columns_d))];
        let (expression, c) = (Expression::new([m, n, k], info.terms, operands)?, descr_c.target(m, (values_c, offsets_c, columns_c))?);
        let [has_product, has_addend] = info.terms.unwrap_or_default();
        expression.compute(call, [factor(alpha, has_product)?, factor(beta, has_addend)?], c)
    };
}

fn pattern(descr: MatDescr, sizes: [usize; 3], offsets: Array<Int>, columns: Array<Int>) -> Result<Layout> {
    descr.csr::<f32>(sizes, (Array::absent(), offsets, columns))
}

fn stored(op: Operation, [rows, cols, nnz]: [usize; 3]) -> [usize; 3] {
    if op.transposes() { [cols, rows, nnz] } else { [rows, cols, nnz] }
}

fn factor<T>(given: Array<T>, is_used: bool) -> Result<Factor> {
    Ok(if is_used { Factor::Given(given.given(1)?) } else { Factor::Constant(0.0) })
}

unsafe fn unite(call: &mut Call, [a, b]: &[Layout; 2]) -> Result<Union<Int>> {
    let mut rows = |it: &Layout| it.structure(call, 0, Purpose::Scalars)?.live_rows(call.handle.stream(), false, false);
    let rows = [&rows(a)?, &rows(b)?];
    Union::new(call.handle.stream(), rows)
}

unsafe fn add<T: Value>(
    call: &mut Call, [alpha, beta]: [Scalar<T>; 2], terms: &[Layout; 2], c: Target<T>,
) -> Result<()> {
    c.values.given(terms[0].nnz + terms[1].nnz).and(c.columns.given(terms[0].nnz + terms[1].nnz))?;
    let (alpha, beta) = (call.scalar::<T>(alpha.pointer())?, call.scalar::<T>(beta.pointer())?);
    let (a, b) = (terms[0].values::<T>(call, 0, READ)?, terms[1].values::<T>(call, 0, READ)?);
    let (union, mut columns, mut values) = if call.takes_open_ends() {
        let most = a.len() + b.len();
        (unite(call, terms)?, c.columns.write_at_most(call, most)?, c.values.write_at_most(call, most)?)
    } else {
        let (union, nnz) = call.counting(&|call| unite(call, terms), Union::offsets)?;
        (union, c.columns.write(call, nnz)?, c.values.write(call, nnz)?)
    };
    let terms = [((&alpha).into(), a.view()), ((&beta).into(), b.view())];
    union.add(call.handle, terms, (columns.view_mut(), c.base as usize), values.view_mut())
}

/// A product, and perhaps a matrix to add to it.
struct Expression {
    product: [(Operation, Layout); 2],
    addend: Option<Layout>,
}

struct Plan<T> {
    factors: [Canonical<T, Int>; 2],
    product: Csr<T>,
    /// The addend, and the sum.
    sum: Option<(Canonical<T, Int>, Csr<T>)>,
}

impl Expression {
    /// `terms` says whether there is a product, and whether there is an addend.
    fn new<T: Typed>(
        [m, n, k]: [usize; 3], terms: Option<[bool; 2]>, [a, b, d]: [(Option<MatDescr>, Int, Arrays<T>); 3],
    ) -> Result<Self> {
        let unsized_error =
            || respar_runtime::error!(InvalidArgument, "info has not been through csrgemm2_bufferSizeExt");
        let [has_product, has_addend] = terms.ok_or_else(unsized_error)?;
        let describe = |(descr, nnz, arrays): (Option<MatDescr>, Int, Arrays<T>), rows, cols| {
            descr
                .ok_or_else(|| uninitialized("a descriptor"))?
                .csr([rows, cols, crate::pointers::count(nnz, "a number of entries")?], arrays)
        };
        let empty = (Some(MatDescr::default()), 0, (Array::absent(), Array::absent(), Array::absent()));
        let (a, b, k) = if has_product { (a, b, k) } else { (empty, empty, 0) };
        let product = [(PLAIN, describe(a, m, k)?), (PLAIN, describe(b, k, n)?)];
        Ok(Self { product, addend: has_addend.then(|| describe(d, m, n)).transpose()? })
    }

    unsafe fn plan<T: Value>(&self, call: &Call) -> Result<Plan<T>> {
        call.plan(|call| {
            let mut copy = |it: &Layout| Canonical::<T, Int>::new(&it.structure(call, 0, Purpose::Scalars)?);
            let (factors, addend) =
                ([copy(&self.product[0].1)?, copy(&self.product[1].1)?], self.addend.as_ref().map(copy).transpose()?);
            let [a, b] = [factors[0].without_values()?, factors[1].without_values()?];
            let product = call.handle.plan_spgemm(self.view(0, &a), self.view(1, &b))?;
            let sum = addend.map(|d| Ok((call.handle.plan_spadd(&product, &d.without_values()?)?, d))).transpose()?;
            Ok(Plan { factors, product, sum: sum.map(|(sum, d)| (d, sum)) })
        })
    }

    fn view<'a, T: Value>(&self, which: usize, factor: &'a Csr<T>) -> respar::CsrView<'a, T> {
        respar_dynamic::Operation::from(self.product[which].0).on(factor)
    }

    unsafe fn count(&self, call: &mut Call, descr: MatDescr, outputs: (Array<Int>, Total)) -> Result<()> {
        outputs.0.given(self.product[0].0.on_shape(self.product[0].1.blocks).0)?;
        let plan = self.plan::<f32>(call)?;
        descr.give_offsets(call, outputs, &|call| {
            let offsets = plan.result().row_offsets();
            let mut copy: Buffer<Int> = respar::foreign::steps::scratch(call.handle, offsets.len())?;
            call.handle.copy(offsets, &mut copy).map(|()| copy)
        })
    }

    unsafe fn compute<T: Value>(&self, call: &mut Call, [alpha, beta]: [Factor; 2], c: Target<T>) -> Result<()> {
        let (mut plan, alpha, beta) = (self.plan::<T>(call)?, call.scalar::<T>(alpha)?, call.scalar::<T>(beta)?);
        let mut values = c.values.write(call, plan.result().nnz())?;
        c.columns.store(call, plan.result().column_indices(), c.base)?;
        let mut current =
            |it: &Layout, pattern: &mut Canonical<T, Int>| pattern.with(call.handle, it.values(call, 0, READ)?);
        let (a, b) =
            (current(&self.product[0].1, &mut plan.factors[0])?, current(&self.product[1].1, &mut plan.factors[1])?);
        let addend =
            self.addend.as_ref().zip(plan.sum.as_mut()).map(|(d, (pattern, _))| current(d, pattern)).transpose()?;
        call.handle.spgemm(&alpha, self.view(0, &a), self.view(1, &b), T::ZERO, &mut plan.product)?;
        if let Some((d, (_, sum))) = addend.zip(plan.sum.as_mut()) {
            call.handle.spadd(T::ONE, &plan.product, &beta, &d, sum)?;
        }
        call.handle.copy(plan.result().values(), &mut values)
    }
}

impl<T> Plan<T> {
    fn result(&self) -> &Csr<T> {
        self.sum.as_ref().map_or(&self.product, |(_, sum)| sum)
    }
}
