//! The Cholesky factor of a positive semidefinite matrix, with complete pivoting.

use crate::memory::{filled, prepare};
use crate::{Matrix, Precision, Result};
use faer::Accum;
use faer::linalg::matmul::matmul;
use faer::perm::{swap_cols_idx, swap_rows_idx};
use faer::prelude::*;

/// How many columns are factored before the rest of the matrix is updated.
const PANEL: usize = 64;

/// `pstrf`, in place: `l * l'` is `a` with its rows and columns in the order of `pivots`, which
/// count from 1. Only the lower triangle is read, and only that means anything afterwards.
///
/// Returns the rank, which is the number of columns that were finished before a pivot was no more
/// than `tolerance`. As in LAPACK, the first pivot need only be positive, and a negative tolerance
/// stands for its rounding error.
pub fn factor_pivoted_cholesky(
    a: Matrix,
    pivots: &mut [i32],
    tolerance: f64,
    threads: usize,
) -> Result<usize> {
    let par = prepare(threads)?;
    let mut matrix = a.load()?;
    let order = matrix.nrows();
    // What is left of the diagonal, which the panel's columns have not updated in the matrix.
    let mut diagonal = filled(order, 0.0)?;
    for j in 0..order {
        (0..j).for_each(|i| matrix[(i, j)] = matrix[(j, i)]);
        diagonal[j] = matrix[(j, j)];
        pivots[j] = j as i32 + 1;
    }
    let epsilon = if a.precision == Precision::Single { f32::EPSILON.into() } else { f64::EPSILON };
    let largest = diagonal.iter().copied().fold(0.0, f64::max);
    let least = if tolerance < 0.0 { order as f64 * epsilon / 2.0 * largest } else { tolerance };

    let mut rank = 0;
    for j in 0..order {
        let larger = |best: usize, i: usize| if diagonal[i] > diagonal[best] { i } else { best };
        let best = (j..order).fold(j, larger);
        let pivot = diagonal[best];
        if pivot.is_nan() || pivot <= if j == 0 { 0.0 } else { least } {
            matrix[(j, j)] = pivot;
            break;
        }
        diagonal.swap(j, best);
        pivots.swap(j, best);
        swap_rows_idx(matrix.as_mut(), j, best);
        swap_cols_idx(matrix.as_mut(), j, best);

        let (start, next, root) = (j - j % PANEL, j + 1, pivot.sqrt());
        update(matrix.get_mut(j.., start..next), j - start, Par::Seq);
        matrix[(j, j)] = root;
        for (x, rest) in matrix.col_as_slice_mut(j).iter_mut().zip(&mut diagonal).skip(next) {
            *x /= root;
            *rest -= *x * *x;
        }
        if next - start == PANEL {
            update(matrix.get_mut(next.., start..), PANEL, par);
        }
        rank = next;
    }
    a.store(matrix.as_ref());
    Ok(rank)
}

/// Subtracts what the first columns, which are finished, contribute to the others. The top row is
/// the one in which the others start on the diagonal.
fn update(block: MatMut<f64>, finished: usize, par: Par) {
    let (factor, rest) = block.split_at_col_mut(finished);
    let top = factor.rb().subrows(0, rest.ncols());
    matmul(rest, Accum::Add, factor.rb(), top.transpose(), -1.0, par);
}
