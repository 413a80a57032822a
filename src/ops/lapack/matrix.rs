//! The column-major temporaries that factorisations work on.

use crate::device::vendor::solver::Dense;
use crate::prelude::*;

/// For a vector, a matrix or a batch of matrices.
pub fn column_major_strides(size: &[i64]) -> Dims {
    match *size {
        [_, rows, columns] => [rows * columns, 1, rows][..].into(),
        [rows, _] => [1, rows][..].into(),
        _ => [1][..].into(),
    }
}

/// The transpose of a matrix, or of each in a batch.
pub fn transposed(a: &View) -> Result<View> {
    a.transpose(a.dims() - 2, a.dims() - 1)
}

pub fn uninitialised(cx: &Cx, dtype: DType, size: &[i64]) -> Result<View> {
    cx.scratch(dtype, size)?.restrided(size, &column_major_strides(size))
}

/// A column-major copy of any view.
pub fn copy_as(cx: &Cx, dtype: DType, a: &View) -> Result<View> {
    cx.check_holds(&[a])?;
    let copy = uninitialised(cx, dtype, &a.size)?;
    cx.copy(&copy, a).map(|()| copy)
}

pub fn copy_of(cx: &Cx, a: &View) -> Result<View> {
    copy_as(cx, a.dtype, a)
}

pub fn zeros(cx: &Cx, dtype: DType, size: [i64; 2]) -> Result<View> {
    let a = uninitialised(cx, dtype, &size)?;
    cx.fill(&a, 0).map(|()| a)
}

pub fn diagonal(a: &View) -> Result<View> {
    a.restrided(&[a.size[0].min(a.size[1])], &[a.stride[0] + a.stride[1]])
}

pub fn identity(cx: &Cx, dtype: DType, order: i64) -> Result<View> {
    let a = zeros(cx, dtype, [order; 2])?;
    cx.fill(&diagonal(&a)?, 1).map(|()| a)
}

/// The number of the diagonal that each element is on: 0 for the main one, and positive above it.
pub fn diagonal_numbers(a: &View) -> Result<View> {
    View::positions(&a.size, &[-1, 1])
}

/// What [`keep_upper`] puts below the diagonal.
#[derive(Clone, Copy, PartialEq)]
pub enum Below {
    Zeros,
    Mirror,
}

/// For a matrix with any strides.
pub fn keep_upper(cx: &Cx, a: &View, below: Below) -> Result {
    let functor = k::KeepUpper {
        a: a.ptr(),
        rows: k::Divider::new(a.size[0]),
        row_stride: a.stride[0],
        column_stride: a.stride[1],
        mirror: below == Below::Mirror,
    };
    cx.each(a.dtype, &functor, a.count(), 1)
}

/// The number, from 1, of the first element on the diagonal that is bad.
pub fn first_pivot(cx: &Cx, a: &View, is_bad: fn(f64) -> bool) -> Result<Option<i32>> {
    Ok(cx.download(&diagonal(a)?)?.into_iter().position(is_bad).map(|at| at as i32 + 1))
}

/// One of this module's temporaries, or its first columns, as the solver takes it.
pub fn dense(a: &View) -> Dense {
    assert!(a.dims() <= 2 && a.stride == column_major_strides(&a.size), "a packed matrix");
    Dense { dtype: a.dtype, first: a.ptr(), rows: a.size[0], columns: a.count() / a.size[0] }
}

/// Divides by the powers of two below `magnitudes`, which is broadcast. That changes no digits, and
/// keeps the solvers' sums of squares in range.
pub fn normalise(cx: &Cx, a: &View, magnitudes: &View) -> Result {
    cx.map(a.dtype, &k::Normalise {}, &[a, a, &magnitudes.expand(&a.size)?])
}

/// Undoes [`normalise`].
pub fn denormalise(cx: &Cx, a: &View, magnitudes: &View) -> Result {
    cx.map(a.dtype, &k::Denormalise {}, &[a, a, &magnitudes.expand(&a.size)?])
}

/// The greatest magnitude over some dimensions of a matrix, as a vector.
pub fn greatest_magnitudes(cx: &Cx, a: &View, over: &[usize]) -> Result<View> {
    let count = a.count() / over.iter().map(|&dim| a.size[dim]).product::<i64>();
    let magnitudes = cx.scratch(a.dtype, &[count])?;
    cx.reduce(a.dtype, &k::Norm { p: f64::INFINITY.into() }, over, &[a], &[&magnitudes])?;
    Ok(magnitudes)
}
