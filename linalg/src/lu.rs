//! LU factors in LAPACK's form: both triangles in one matrix, and pivots that count from 1.

use crate::memory::{filled, prepare, workspace};
use crate::triangular::{self, Triangle};
use crate::{Matrix, Result};
use faer::Accum;
use faer::dyn_stack::MemStack;
use faer::linalg::lu::partial_pivoting::factor::{lu_in_place, lu_in_place_scratch};
use faer::linalg::matmul::matmul;
use faer::linalg::triangular_solve as trsm;
use faer::perm::swap_rows_idx;
use faer::prelude::*;
use std::ops::Range;

/// `getrf`, in place. Without `pivots`, no rows are swapped.
/// Returns the index of the first zero on the diagonal. The factors are complete even then.
pub fn factor_lu(a: Matrix, pivots: Option<&mut [i32]>, threads: usize) -> Result<Option<usize>> {
    let par = prepare(threads)?;
    let mut lu = a.load()?;
    let steps = lu.nrows().min(lu.ncols());
    match pivots {
        None => factor_by_halves(lu.as_mut(), None, par),
        Some(pivots) => {
            let rounding_error = f64::EPSILON * steps as f64 * lu.norm_max();
            let least_pivot = rounding_error.max(f64::MIN_POSITIVE);
            factor_with_faer(lu.as_mut(), &mut pivots[..steps], par)?;
            if !(0..steps).all(|j| lu[(j, j)].abs() > least_pivot) {
                lu = a.load()?;
                factor_by_halves(lu.as_mut(), Some(pivots), par);
            }
        }
    }
    a.store(lu.as_ref());
    Ok((0..steps).find(|&j| lu[(j, j)] == 0.0))
}

fn factor_with_faer(a: MatMut<f64>, pivots: &mut [i32], par: Par) -> Result {
    let (rows, columns) = a.shape();
    let mut memory = workspace(lu_in_place_scratch::<usize, f64>(rows, columns, par, default()))?;
    let (mut source, mut target) = (filled(rows, 0usize)?, filled(rows, 0usize)?);
    lu_in_place(a, &mut source, &mut target, par, MemStack::new(&mut memory), default());
    // Row j came from `source[j]`. LAPACK lists where that row was after the earlier swaps.
    for (j, pivot) in pivots.iter_mut().enumerate() {
        let (swapped_with, displaced) = (source[j], target[j]);
        *pivot = swapped_with as i32 + 1;
        source[displaced] = swapped_with;
        target[swapped_with] = displaced;
    }
    Ok(())
}

/// Factors on faer's solver and product, in the cases that its own LU lacks. That always swaps
/// rows, and it multiplies by each pivot's reciprocal, so equal rows do not cancel exactly, and a
/// zero pivot fills the rest of the matrix with NaN.
fn factor_by_halves(mut a: MatMut<f64>, pivots: Option<&mut [i32]>, par: Par) {
    let steps = a.nrows().min(a.ncols());
    eliminate(a.rb_mut(), 0..steps, pivots, par);
    let (square, rest) = a.subrows_mut(0, steps).split_at_col_mut(steps);
    trsm::solve_unit_lower_triangular_in_place(square.rb(), rest, par);
}

/// Factors some columns, and swaps whole rows.
fn eliminate(mut a: MatMut<f64>, columns: Range<usize>, mut pivots: Option<&mut [i32]>, par: Par) {
    let Range { start, end } = columns;
    if columns.len() == 1 {
        if let Some(pivots) = pivots {
            let size = |row: usize| a[(row, start)].abs();
            let larger = |best: usize, row: usize| if size(row) > size(best) { row } else { best };
            let row = (end..a.nrows()).fold(start, larger);
            pivots[start] = row as i32 + 1;
            swap_rows_idx(a.rb_mut(), start, row);
        }
        let pivot = a[(start, start)];
        if pivot != 0.0 {
            a.get_mut(end.., start).iter_mut().for_each(|x| *x /= pivot);
        }
    } else if !columns.is_empty() {
        let half = columns.len() / 2;
        eliminate(a.rb_mut(), start..start + half, pivots.as_deref_mut(), par);
        let (l11, mut u12, l21, a22) =
            a.rb_mut().get_mut(start.., columns).split_at_mut(half, half);
        trsm::solve_unit_lower_triangular_in_place(l11.rb(), u12.rb_mut(), par);
        matmul(a22, Accum::Add, l21.rb(), u12.rb(), -1.0, par);
        eliminate(a, start + half..end, pivots, par);
    }
}

/// `getrs`: overwrites `b` with the solution for the matrix that was factored, or its transpose.
pub fn solve_lu(
    factors: Matrix,
    pivots: Option<&[i32]>,
    transposed: bool,
    b: Matrix,
    threads: usize,
) -> Result {
    let par = prepare(threads)?;
    let (mut lu, mut x) = (factors.load()?, b.load()?);
    let swaps = pivots.unwrap_or_default().iter().map(|&pivot| pivot as usize - 1).enumerate();
    if transposed {
        triangular::solve(lu.as_mut().transpose_mut(), Triangle::Lower, x.as_mut(), par);
        trsm::solve_unit_upper_triangular_in_place(lu.transpose(), x.as_mut(), par);
        swap_rows(&mut x, swaps.rev());
    } else {
        swap_rows(&mut x, swaps);
        trsm::solve_unit_lower_triangular_in_place(lu.as_ref(), x.as_mut(), par);
        triangular::solve(lu.as_mut(), Triangle::Upper, x.as_mut(), par);
    }
    b.store(x.as_ref());
    Ok(())
}

fn swap_rows(x: &mut Mat<f64>, swaps: impl Iterator<Item = (usize, usize)> + Clone) {
    for j in 0..x.ncols() {
        let column = x.col_as_slice_mut(j);
        swaps.clone().for_each(|(row, other)| column.swap(row, other));
    }
}
