//! BLAS's own interface: column-major matrices and strided vectors at raw addresses, which become views.

use super::{Terms, gemm, product};
use crate::device::vendor::{Matrices, Product};
use crate::prelude::*;
use std::ffi::c_char;

/// The first element in memory and the increment. With a negative one, the vector runs from the far end.
pub struct Vector(pub Foreign, pub i64);

/// A column-major matrix, or a batch of them.
#[derive(Clone, Copy)]
pub struct Matrix {
    first: Foreign,
    leading: i64,
    transposed: bool,
    /// The elements from one matrix of a batch to the next.
    step: i64,
}

pub fn is_transposed(trans: c_char) -> Result<bool> {
    match (trans as u8).to_ascii_lowercase() {
        b'n' => Ok(false),
        b't' | b'c' => Ok(true),
        _ => {
            Err(invalid!("trans is '{}'; it may be 'n', 't' or 'c'", (trans as u8).escape_ascii()))
        }
    }
}

pub fn check_extents(extents: &[i64]) -> Result {
    ensure!(extents.iter().all(|&extent| extent >= 0), "one of the sizes {extents:?} is negative");
    Ok(())
}

impl Vector {
    fn view(self, cx: &Cx, dtype: DType, length: i64) -> Result<View> {
        let Self(first, step) = self;
        let view = cx.foreign(first, dtype, &[length], &[step])?;
        match view.span() {
            Some((low, _)) if low < 0 => {
                cx.foreign(first.skip(-low * view.bytes()), dtype, &[length], &[step])
            }
            _ => Ok(view),
        }
    }
}

impl Matrix {
    pub fn new(first: Foreign, leading: i64) -> Self {
        Self { first, leading, transposed: false, step: 0 }
    }

    pub fn op(self, trans: c_char) -> Result<Self> {
        Ok(Self { transposed: is_transposed(trans)?, ..self })
    }

    pub fn every(self, step: i64) -> Self {
        Self { step, ..self }
    }

    /// The strides of the rows and columns of an operand that has this size once it is transposed.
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
        let batch =
            cx.foreign(self.first, dtype, &[count, rows, columns], &[self.step, row, column])?;
        if count == 1 && batch.dims() > 0 { batch.select(0, 0) } else { Ok(batch) }
    }

    fn table(self, rows: i64, columns: i64) -> Result<Matrices> {
        let [row, column] = self.strides(rows, columns)?;
        ensure!(!self.first.is_null() || rows == 0 || columns == 0, "an array of matrices is null");
        Ok(Matrices { first: self.first.ptr(), batch: 0, row, column })
    }
}

pub fn dot(cx: &Cx, dtype: DType, n: i64, x: Vector, y: Vector) -> Result<Scalar> {
    super::dot(cx, &x.view(cx, dtype, n)?, &y.view(cx, dtype, n)?)
}

/// `y = beta * y + alpha * op(a) * x`, where `a` is m x n as it is stored.
pub fn gemv(
    cx: &Cx,
    dtype: DType,
    [m, n]: [i64; 2],
    [alpha, beta]: [Scalar; 2],
    a: Matrix,
    [x, y]: [Vector; 2],
) -> Result {
    check_extents(&[m, n])?;
    let (rows, columns) = if a.transposed { (n, m) } else { (m, n) };
    ensure!(y.1 != 0 || rows <= 1, "the increment of the result is 0");
    let a = a.view(cx, dtype, rows, columns)?;
    if a.count() == 0 {
        return Ok(());
    }
    let (x, y) = (x.view(cx, dtype, columns)?, y.view(cx, dtype, rows)?);
    gemm(cx, &y.unsqueeze(1)?, beta, alpha, &a, &x.unsqueeze(1)?)
}

/// `a += alpha * x * y'`
pub fn ger(
    cx: &Cx,
    dtype: DType,
    [m, n]: [i64; 2],
    alpha: Scalar,
    [x, y]: [Vector; 2],
    a: Matrix,
) -> Result {
    check_extents(&[m, n])?;
    let a = a.view(cx, dtype, m, n)?;
    if a.count() == 0 {
        return Ok(());
    }
    super::outer(cx, &a, Terms(1.into(), &a, alpha, &x.view(cx, dtype, m)?, &y.view(cx, dtype, n)?))
}

/// `c = beta * c + alpha * op(a) * op(b)`, `count` times.
pub fn gemm_strided(
    cx: &Cx,
    dtype: DType,
    [count, m, n, k]: [i64; 4],
    [alpha, beta]: [Scalar; 2],
    [a, b, c]: [Matrix; 3],
) -> Result {
    check_extents(&[m, n, k, count])?;
    let c = c.batch(cx, dtype, count, m, n)?;
    if c.count() == 0 || k == 0 {
        return product::scale(cx, &c, beta, &c);
    }
    gemm(cx, &c, beta, alpha, &a.batch(cx, dtype, count, m, k)?, &b.batch(cx, dtype, count, k, n)?)
}

/// As [`gemm_strided`], where each operand is a table of addresses in device memory.
pub fn gemm_tables(
    cx: &Cx,
    dtype: DType,
    [count, m, n, k]: [i64; 4],
    [alpha, beta]: [Scalar; 2],
    [a, b, c]: [Matrix; 3],
) -> Result {
    check_extents(&[m, n, k, count])?;
    if [count, m, n].contains(&0) {
        return Ok(());
    }
    let k = if alpha.wide == 0.0 { 0 } else { k };
    let (a, b, c) = (a.table(m, k)?, b.table(k, n)?, c.table(m, n)?);
    cx.queue()?.multiply_tables(&Product {
        math: cx.float_math()?,
        dtype,
        result_type: dtype,
        count,
        m,
        n,
        k,
        alpha,
        beta,
        a,
        b,
        c,
    })
}
