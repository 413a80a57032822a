//! Balancing, which faer lacks. It makes the eigenvalues of a badly scaled matrix more accurate.

use crate::Result;
use crate::matrix::scale;
use crate::memory::filled;
use faer::prelude::*;

/// A step is taken only if it shrinks the norms of its row and column to this fraction.
const WORTHWHILE: f64 = 0.95;
/// No factor is further from 1 than this, so that none overflows.
const GREATEST_FACTOR: f64 = 1e140;

/// Replaces `a` by `D⁻¹ a D`, in which each row is about as long as its column. Returns the
/// diagonal of `D`, which has powers of two.
pub fn balance(a: &mut Mat<f64>) -> Result<Vec<f64>> {
    let mut factors = filled(a.nrows(), 1.0)?;
    let mut settled = false;
    while !settled {
        settled = true;
        for (j, factor) in factors.iter_mut().enumerate() {
            let (column, row) = (a.col(j).norm_l2(), a.row(j).norm_l2());
            let step = ((row.log2() - column.log2()) / 2.0).round().exp2();
            let in_range = (GREATEST_FACTOR.recip()..GREATEST_FACTOR).contains(&(*factor * step));
            if in_range && column * step + row / step < WORTHWHILE * (column + row) {
                let diagonal = a[(j, j)];
                scale(a.col_mut(j).as_mat_mut(), step);
                scale(a.row_mut(j).as_mat_mut(), step.recip());
                a[(j, j)] = diagonal;
                *factor *= step;
                settled = false;
            }
        }
    }
    Ok(factors)
}
