//! BLAS's own interface: column-major matrices and strided vectors at raw addresses, which become
//! views here.

use crate::device::vendor::{Matrices, Product};
use crate::ops::blas::{self, Terms};
use crate::ops::lapack::batched::{LuTable, MatrixTable};
use crate::prelude::*;
use std::ffi::c_char;

#[derive(Clone, Copy)]
pub struct Vector {
    start: Foreign,
    increment: i64,
    /// Whether `start` is the lowest address, as BLAS has it, so that a vector with a negative
    /// increment ends there. Otherwise it is the first element's.
    starts_lowest: bool,
}

/// A column-major matrix, a batch of them, or a table of their addresses.
#[derive(Clone, Copy)]
pub struct Matrix {
    first: Foreign,
    leading: i64,
    transposed: bool,
    /// The elements from one matrix of a batch to the next.
    batch_stride: i64,
}

fn is_transposed(trans: c_char) -> Result<bool> {
    match (trans as u8).to_ascii_lowercase() {
        b'n' => Ok(false),
        b't' | b'c' => Ok(true),
        _ => {
            Err(invalid!("trans is '{}'; it may be 'n', 't' or 'c'", (trans as u8).escape_ascii()))
        }
    }
}

fn check_extents(extents: &[i64]) -> Result {
    ensure!(extents.iter().all(|&extent| extent >= 0), "one of the sizes {extents:?} is negative");
    Ok(())
}

impl Vector {
    pub fn new(start: Foreign, increment: i64) -> Self {
        Self { start, increment, starts_lowest: true }
    }

    /// As TH's own loops take it, which it runs for integers, and for a negative increment in `gemv`
    /// and `ger`.
    pub fn from_first(start: Foreign, increment: i64) -> Self {
        Self { start, increment, starts_lowest: false }
    }

    /// As TH's routines on vectors alone take it.
    pub fn of_th(dtype: DType, start: Foreign, increment: i64) -> Self {
        Self { start, increment, starts_lowest: dtype.is_float() }
    }

    fn result(self, cx: &Cx, dtype: DType, length: i64) -> Result<View> {
        ensure!(self.increment != 0 || length <= 1, "the increment of the result is 0");
        self.view(cx, dtype, length)
    }

    fn view(self, cx: &Cx, dtype: DType, length: i64) -> Result<View> {
        let starting_at = |first| cx.foreign(first, dtype, &[length], &[self.increment]);
        let view = starting_at(self.start)?;
        match view.span() {
            Some((low, _)) if low < 0 && self.starts_lowest => {
                starting_at(self.start.skip(-low * view.bytes()))
            }
            _ => Ok(view),
        }
    }
}

impl Matrix {
    pub fn new(first: Foreign, leading: i64) -> Self {
        Self { first, leading, transposed: false, batch_stride: 0 }
    }

    pub fn op(self, trans: c_char) -> Result<Self> {
        Ok(Self { transposed: is_transposed(trans)?, ..self })
    }

    pub fn strided(self, batch_stride: i64) -> Self {
        Self { batch_stride, ..self }
    }

    /// The row and column strides of the operand, which has this size after any transposition.
    fn strides(self, rows: i64, columns: i64) -> Result<[i64; 2]> {
        let (height, width) = if self.transposed { (columns, rows) } else { (rows, columns) };
        // Callers pass any leading dimension with a single column.
        let leading = if width <= 1 { height } else { self.leading };
        ensure!(
            leading >= height,
            "the leading dimension {leading} is less than the {height} rows of its matrix"
        );
        Ok(if self.transposed { [leading, 1] } else { [1, leading] })
    }

    fn view(self, cx: &Cx, dtype: DType, rows: i64, columns: i64) -> Result<View> {
        cx.foreign(self.first, dtype, &[rows, columns], &self.strides(rows, columns)?)
    }

    fn batch(self, cx: &Cx, dtype: DType, count: i64, rows: i64, columns: i64) -> Result<View> {
        let [row, column] = self.strides(rows, columns)?;
        let batch = cx.foreign(
            self.first,
            dtype,
            &[count, rows, columns],
            &[self.batch_stride, row, column],
        )?;
        if count == 1 && batch.dims() > 0 { batch.select(0, 0) } else { Ok(batch) }
    }

    fn table(self, rows: i64, columns: i64) -> Result<Matrices> {
        let [row, column] = self.strides(rows, columns)?;
        ensure!(!self.first.is_null() || rows == 0 || columns == 0, "an array of matrices is null");
        Ok(Matrices { first: self.first.ptr(), batch: 0, row, column })
    }
}

pub fn dot(cx: &Cx, dtype: DType, n: i64, x: Vector, y: Vector) -> Result<Scalar> {
    blas::dot(cx, &x.view(cx, dtype, n)?, &y.view(cx, dtype, n)?)
}

pub fn swap(cx: &Cx, dtype: DType, n: i64, x: Vector, y: Vector) -> Result {
    let (x, y) = (x.result(cx, dtype, n)?, y.result(cx, dtype, n)?);
    if n <= 0 {
        return Ok(());
    }
    let saved = cx.duplicate(&x)?;
    cx.copy(&x, &y)?;
    cx.copy(&y, &saved)
}

pub fn copy(cx: &Cx, dtype: DType, n: i64, x: Vector, y: Vector) -> Result {
    cx.copy(&y.result(cx, dtype, n)?, &x.view(cx, dtype, n)?)
}

/// BLAS leaves a vector alone unless its increment is positive.
pub fn scal(cx: &Cx, dtype: DType, n: i64, alpha: Scalar, x: Vector) -> Result {
    if x.starts_lowest && x.increment <= 0 && n > 1 {
        return Ok(());
    }
    let x = x.result(cx, dtype, n)?;
    blas::scale(cx, &x, alpha, &x)
}

/// `y += alpha * x`. When `alpha` is 0, `x` is not read.
pub fn axpy(cx: &Cx, dtype: DType, n: i64, alpha: Scalar, x: Vector, y: Vector) -> Result {
    let (x, y) = (x.view(cx, dtype, n)?, y.result(cx, dtype, n)?);
    if alpha.wide == 0.0 {
        return Ok(());
    }
    cx.map(dtype, &k::AddScaled { v: alpha }, &[&y, &y, &x])
}

/// `y = beta * y + alpha * op(a) * x`, where `a` is m x n as it is stored.
pub struct Gemv {
    pub m: i64,
    pub n: i64,
    pub alpha: Scalar,
    pub a: Matrix,
    pub x: Vector,
    pub beta: Scalar,
    pub y: Vector,
}

impl Gemv {
    pub fn run(self, cx: &Cx, dtype: DType) -> Result {
        let Self { m, n, alpha, a, x, beta, y } = self;
        check_extents(&[m, n])?;
        let (rows, columns) = if a.transposed { (n, m) } else { (m, n) };
        let a = a.view(cx, dtype, rows, columns)?;
        if a.count() == 0 {
            return Ok(());
        }
        let (x, y) = (x.view(cx, dtype, columns)?, y.result(cx, dtype, rows)?);
        blas::gemm(cx, &y.unsqueeze(1)?, beta, alpha, &a, &x.unsqueeze(1)?)
    }
}

/// `a += alpha * x * y'`, where `a` is m x n.
pub struct Ger {
    pub m: i64,
    pub n: i64,
    pub alpha: Scalar,
    pub x: Vector,
    pub y: Vector,
    pub a: Matrix,
}

impl Ger {
    pub fn run(self, cx: &Cx, dtype: DType) -> Result {
        let Self { m, n, alpha, x, y, a } = self;
        check_extents(&[m, n])?;
        let a = a.view(cx, dtype, m, n)?;
        if a.count() == 0 {
            return Ok(());
        }
        let (x, y) = (x.view(cx, dtype, m)?, y.view(cx, dtype, n)?);
        blas::outer(cx, &a, Terms { beta: 1.into(), t: &a, alpha, a: &x, b: &y })
    }
}

/// `c = beta * c + alpha * op(a) * op(b)`, `count` times, where `c` is m x n.
pub struct Gemm {
    pub count: i64,
    pub m: i64,
    pub n: i64,
    pub k: i64,
    pub alpha: Scalar,
    pub a: Matrix,
    pub b: Matrix,
    pub beta: Scalar,
    pub c: Matrix,
}

impl Gemm {
    pub fn run(self, cx: &Cx, dtype: DType) -> Result {
        let Self { count, m, n, k, alpha, a, b, beta, c } = self;
        check_extents(&[m, n, k, count])?;
        let c = c.batch(cx, dtype, count, m, n)?;
        if c.count() == 0 || k == 0 {
            return blas::scale(cx, &c, beta, &c);
        }
        let (a, b) = (a.batch(cx, dtype, count, m, k)?, b.batch(cx, dtype, count, k, n)?);
        blas::gemm(cx, &c, beta, alpha, &a, &b)
    }

    /// Each operand is a table of addresses in device memory.
    pub fn run_on_tables(self, cx: &Cx, dtype: DType) -> Result {
        let Self { count, m, n, k, alpha, a, b, beta, c } = self;
        check_extents(&[m, n, k, count])?;
        if [count, m, n].contains(&0) {
            return Ok(());
        }
        let k = if alpha.wide == 0.0 { 0 } else { k };
        let (a, b, c) = (a.table(m, k)?, b.table(k, n)?, c.table(m, n)?);
        let math = cx.float_math()?;
        let product =
            Product { dtype, result_type: dtype, math, count, m, n, k, alpha, beta, a, b, c };
        cx.queue()?.multiply_tables(&product)
    }
}

/// A table of addresses of matrices in device memory, and their leading dimension.
pub struct Table {
    pub addresses: Foreign,
    pub leading: i32,
}

/// The arguments that the batched `getrf`, `getrs` and `getri` share.
pub struct BatchedLu {
    pub dtype: DType,
    pub count: i32,
    pub order: i32,
    pub factors: Table,
    /// Null if no rows are swapped.
    pub pivots: Foreign,
}

impl BatchedLu {
    pub fn getrf(&self, cx: &Cx, info: Foreign) -> Result {
        let info = self.info(cx, info)?;
        self.factors(cx)?.map_or_else(|| cx.fill(&info, 0), |lu| lu.factor(cx, &info))
    }

    pub fn getrs(&self, cx: &Cx, trans: c_char, b: Table, width: i32) -> Result {
        let transposed = is_transposed(trans)?;
        match self.factors(cx)?.zip(self.matrices(cx, &b, width)?) {
            Some((lu, b)) => lu.solve(cx, transposed, &b),
            None => Ok(()),
        }
    }

    pub fn getri(&self, cx: &Cx, inverses: Table, info: Foreign) -> Result {
        let info = self.info(cx, info)?;
        match self.factors(cx)?.zip(self.matrices(cx, &inverses, self.order)?) {
            Some((lu, inverses)) => lu.invert(cx, &inverses, &info),
            None => cx.fill(&info, 0),
        }
    }

    fn info(&self, cx: &Cx, info: Foreign) -> Result<View> {
        cx.foreign(info, DType::Int, &[self.count.into()], &[1])
    }

    /// `None` if there are no elements.
    fn matrices(&self, cx: &Cx, table: &Table, columns: i32) -> Result<Option<MatrixTable>> {
        let Self { dtype, count, order, .. } = *self;
        let Table { addresses, leading } = *table;
        check_extents(&[order, columns, count].map(i64::from))?;
        ensure!(leading >= order, "the leading dimension {leading} is less than the order {order}");
        if [order, columns, count].contains(&0) {
            return Ok(None);
        }
        ensure!(!addresses.is_null(), "an array of matrices is null");
        let addresses = cx.foreign(addresses, DType::Long, &[count.into()], &[1])?;
        Ok(Some(MatrixTable { dtype, addresses, rows: order, columns, leading }))
    }

    fn factors(&self, cx: &Cx) -> Result<Option<LuTable>> {
        let Some(matrices) = self.matrices(cx, &self.factors, self.order)? else { return Ok(None) };
        let rows = i64::from(self.count) * i64::from(self.order);
        let pivots = match self.pivots.is_null() {
            true => None,
            false => Some(cx.foreign(self.pivots, DType::Int, &[rows], &[1])?),
        };
        Ok(Some(LuTable { matrices, pivots }))
    }
}
