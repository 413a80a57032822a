//! The steps that factorisations are made of, by NVIDIA's libraries or by the host's kernels. Unless it says
//! otherwise, a step takes packed column-major matrices of Float or Double, and works in place.

use super::batched::Factors;
use crate::device::vendor::blas;
use crate::device::vendor::solver::{Dense, Solver};
use crate::prelude::*;

/// The strides of a vector, a matrix or a batch of matrices.
pub fn column_major(size: &[i64]) -> Dims {
    match *size {
        [_, rows, columns] => [rows * columns, 1, rows][..].into(),
        [rows, _] => [1, rows][..].into(),
        _ => [1][..].into(),
    }
}

/// The transpose of a matrix, or of each in a batch.
pub fn flipped(a: &View) -> Result<View> {
    a.transpose(a.dims() - 2, a.dims() - 1)
}

pub fn uninitialised(cx: &Cx, dtype: DType, size: &[i64]) -> Result<View> {
    cx.scratch(dtype, size)?.restrided(size, &column_major(size))
}

/// A copy of any view.
pub fn columns_as(cx: &Cx, dtype: DType, a: &View) -> Result<View> {
    cx.check_holds(&[a])?;
    let copy = uninitialised(cx, dtype, &a.size)?;
    cx.copy(&copy, a).map(|()| copy)
}

pub fn columns_of(cx: &Cx, a: &View) -> Result<View> {
    columns_as(cx, a.dtype, a)
}

pub fn zeros(cx: &Cx, dtype: DType, size: [i64; 2]) -> Result<View> {
    let a = uninitialised(cx, dtype, &size)?;
    cx.fill(&a, 0).map(|()| a)
}

fn diagonal(a: &View) -> Result<View> {
    a.restrided(&[a.size[0].min(a.size[1])], &[a.stride[0] + a.stride[1]])
}

pub fn identity(cx: &Cx, dtype: DType, size: [i64; 2]) -> Result<View> {
    let a = zeros(cx, dtype, size)?;
    cx.fill(&diagonal(&a)?, 1).map(|()| a)
}

/// Below the diagonal goes 0, or the mirror image of what is above. Any strides will do.
pub fn keep_upper(cx: &Cx, a: &View, mirror: bool) -> Result {
    let (rows, down, across) = (k::Divider::new(a.size[0]), a.stride[0], a.stride[1]);
    cx.each(a.dtype, &k::KeepUpper { a: a.ptr(), rows, down, across, mirror }, a.count(), 1)
}

/// The number, from 1, of the first element on the diagonal that is bad.
pub fn first_pivot(cx: &Cx, a: &View, is_bad: fn(f64) -> bool) -> Result<Option<i32>> {
    Ok(cx.download(&diagonal(a)?)?.into_iter().position(is_bad).map(|at| at as i32 + 1))
}

pub fn dense(a: &View) -> Dense {
    Dense(a.ptr().as_mut(), a.size[0], a.count() / a.size[0])
}

/// Leaves its LU factors in `a`, and the solution of `a * x = b` in `b`. Gives the number of a zero pivot, or 0.
pub fn solve(cx: &Cx, a: &View, b: &View) -> Result<i32> {
    if let Some(solver) = Solver::new(cx, a.dtype)? {
        return solver.solve(dense(a), dense(b));
    }
    let (factors, info) = Factors::of(cx, a.unsqueeze(0)?, true)?;
    factors.solve(cx, &b.unsqueeze(0)?)?;
    Ok(cx.get(&info)?.into())
}

/// Factors the lower triangle, or gives the number of a pivot that is not positive.
pub fn cholesky(cx: &Cx, a: &View) -> Result<Option<i32>> {
    let info = match Solver::new(cx, a.dtype)? {
        Some(solver) => solver.cholesky(dense(a))?,
        None => cx
            .each(a.dtype, &k::FactorCholesky { a: a.ptr(), order: a.size[0] }, 1, 1)
            .map(|()| 0)?,
    };
    if info != 0 {
        Ok(Some(info))
    } else {
        first_pivot(cx, a, |pivot| pivot.is_nan() || pivot <= 0.0)
    }
}

/// Solves `u * x = b` or `u' * x = b`, where `u` is the upper triangle of `a`.
pub fn solve_upper(cx: &Cx, a: &View, transposed: bool, b: &View) -> Result {
    let (queue, order, width) = (cx.queue()?, b.size[0], b.size[1]);
    if queue.gpu.is_none() {
        return cx.each(
            a.dtype,
            &k::SolveUpper { a: a.ptr(), b: b.ptr(), order, transposed },
            width,
            a.count(),
        );
    }
    blas::solve_upper(queue, a.dtype, a.ptr(), transposed, b.ptr(), [order, width])
}

/// A QR factorisation as LAPACK packs it: R, the vectors of Q's reflections below that, and their factors.
pub struct Householder {
    pub packed: View,
    pub tau: View,
}

impl Householder {
    /// Of any view, which stays as it is.
    pub fn of(cx: &Cx, a: &View) -> Result<Self> {
        let [rows, columns] = super::matrix_size(a)?;
        let (packed, tau) = (columns_of(cx, a)?, cx.scratch(a.dtype, &[rows.min(columns)])?);
        match Solver::new(cx, a.dtype)? {
            Some(solver) => solver.householder(dense(&packed), dense(&tau))?,
            None => cx.each(
                a.dtype,
                &k::FactorHouseholder { a: packed.ptr(), tau: tau.ptr(), rows, columns },
                1,
                1,
            )?,
        }
        Ok(Self { packed, tau })
    }

    /// Multiplies `b` by Q or by its transpose.
    pub fn reflect(&self, cx: &Cx, transposed: bool, b: &View) -> Result {
        if let Some(solver) = Solver::new(cx, b.dtype)? {
            return solver.reflect(dense(&self.packed), dense(&self.tau), transposed, dense(b));
        }
        let (a, tau, rows, count) =
            (self.packed.ptr(), self.tau.ptr(), b.size[0], self.tau.count());
        cx.each(
            b.dtype,
            &k::ApplyReflections { a, tau, b: b.ptr(), rows, count, transposed },
            b.size[1],
            rows * count,
        )
    }

    /// The first columns of Q.
    pub fn basis(&self, cx: &Cx, columns: i64) -> Result<View> {
        let q = identity(cx, self.tau.dtype, [self.packed.size[0], columns])?;
        self.reflect(cx, false, &q).map(|()| q)
    }
}
