//! Matrix products.

use crate::memory::{filled, prepare};
use crate::{Matrix, Precision, Result};
use faer::Accum;
use faer::linalg::matmul::matmul;
use faer::prelude::*;
use faer::traits::RealField;
use std::ops::Range;

/// The most terms in one running sum. faer's product of two matrices has the same limit.
const TERMS_PER_SUM: usize = 512;
/// From this many rows of the result on, each element of `b` is read often enough to copy it first.
const ROWS_WORTH_A_COPY: usize = 128;

trait Real: RealField + Copy + From<f32> {}
impl Real for f32 {}
impl Real for f64 {}

/// `c = alpha * a * b + beta * c`, on the calling thread. When `beta` is 0, `c` is not read.
pub fn multiply(alpha: f64, a: Matrix, b: Matrix, beta: f64, mut c: Matrix) -> Result {
    prepare(1)?;
    match c.precision {
        Precision::Single => gemm(alpha as f32, a.as_ref(), b.as_ref(), beta as f32, c.as_mut()),
        Precision::Double => gemm(alpha, a.as_ref(), b.as_ref(), beta, c.as_mut()),
    }
}

fn gemm<T: Real>(alpha: T, a: MatRef<T>, b: MatRef<T>, beta: T, c: MatMut<T>) -> Result {
    // faer is fastest with a column-major result.
    let is_row_major = c.col_stride().abs() < c.row_stride().abs();
    let (a, b, mut c) = match is_row_major {
        true => (b.transpose(), a.transpose(), c.transpose_mut()),
        false => (a, b, c),
    };
    let (rows, columns, depth) = (c.nrows(), c.ncols(), a.ncols());
    let zero = T::from(0.0);
    if beta != zero && beta != T::from(1.0) {
        faer::zip!(c.rb_mut()).for_each(|faer::unzip!(x)| *x *= beta);
    }
    let mode = if beta == zero { Accum::Replace } else { Accum::Add };
    if rows.min(columns) == 1 && depth > TERMS_PER_SUM {
        return with_partial_sums(c, mode, a, b, alpha);
    }
    if b.row_stride() != 1 && b.col_stride() == 1 && rows >= ROWS_WORTH_A_COPY && depth > 1 {
        return with_packed_copies(c, mode, a, b, alpha);
    }
    matmul(c, mode, a, b, alpha, Par::Seq);
    Ok(())
}

/// For a product with a vector faer keeps one running sum, which loses digits as it grows.
fn with_partial_sums<T: Real>(
    mut c: MatMut<T>,
    mode: Accum,
    a: MatRef<T>,
    b: MatRef<T>,
    alpha: T,
) -> Result {
    let mut sums = filled(c.nrows() * c.ncols(), T::from(0.0))?;
    let mut sums = MatMut::from_column_major_slice_mut(&mut sums, c.nrows(), c.ncols());
    if mode == Accum::Replace {
        c.fill(T::from(0.0));
    }
    for terms in blocks(a.ncols(), TERMS_PER_SUM) {
        let (a, b) = (a.get(.., terms.clone()), b.get(terms, ..));
        matmul(sums.rb_mut(), Accum::Replace, a, b, alpha, Par::Seq);
        faer::zip!(c.rb_mut(), sums.rb()).for_each(|faer::unzip!(x, sum)| *x += *sum);
    }
    Ok(())
}

/// For a row-major `b`, which faer would read where it lies, taking nearly twice as long.
fn with_packed_copies<T: Real>(
    mut c: MatMut<T>,
    mode: Accum,
    a: MatRef<T>,
    b: MatRef<T>,
    alpha: T,
) -> Result {
    const COPIED_COLUMNS: usize = 1024;
    /// Rows that are read side by side.
    const TILE: usize = 4;
    /// It keeps columns in different sets of the cache, and takes the last tile's overhang.
    const PADDING: usize = 16;
    let (depth, width) = b.shape();
    let stride = depth.min(TERMS_PER_SUM) + PADDING;
    let mut room = filled(stride * width.min(COPIED_COLUMNS), T::from(0.0))?;
    for columns in blocks(width, COPIED_COLUMNS) {
        for terms in blocks(depth, TERMS_PER_SUM) {
            let (height, width) = (terms.len(), columns.len());
            let part = b.get(terms.clone(), columns.clone());
            let part = part.try_as_row_major().expect("a row-major matrix");
            for top in (0..height).step_by(TILE) {
                let rows: [&[T]; TILE] =
                    std::array::from_fn(|i| part.row((top + i).min(height - 1)).as_slice());
                for (j, column) in room.chunks_mut(stride).take(width).enumerate() {
                    column[top..top + TILE].copy_from_slice(&rows.map(|row| row[j]));
                }
            }
            let copy = MatRef::from_column_major_slice_with_stride(&room, height, width, stride);
            let mode = if terms.start == 0 { mode } else { Accum::Add };
            let c = c.rb_mut().get_mut(.., columns.clone());
            matmul(c, mode, a.get(.., terms), copy, alpha, Par::Seq);
        }
    }
    Ok(())
}

fn blocks(length: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..length).step_by(size).map(move |start| start..length.min(start + size))
}

/// `c = a * b`
pub(crate) fn assign(c: MatMut<f64>, a: MatRef<f64>, b: MatRef<f64>, par: Par) {
    matmul(c, Accum::Replace, a, b, 1.0, par);
}
