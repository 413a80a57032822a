//! Triangular systems.

use crate::matrix::{binade, scale};
use crate::memory::prepare;
use crate::{Matrix, Result};
use faer::linalg::triangular_solve as trsm;
use faer::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Triangle {
    Lower,
    Upper,
}

/// `trsm`: overwrites `b` with the solution of `t * x = b`, where `t` is one triangle of `a`.
pub fn solve_triangular(a: Matrix, triangle: Triangle, b: Matrix, threads: usize) -> Result {
    let par = prepare(threads)?;
    let mut x = b.load()?;
    solve(a.load()?.as_mut(), triangle, x.as_mut(), par);
    b.store(x.as_ref());
    Ok(())
}

/// This may scale the triangle, but leaves the rest of `a` alone.
pub(crate) fn solve(mut a: MatMut<f64>, triangle: Triangle, mut x: MatMut<f64>, par: Par) {
    /// faer multiplies by the reciprocals of the diagonal, which overflow near the subnormals.
    const TINY: f64 = 1e-250;
    if triangle == Triangle::Lower {
        (a, x) = (a.reverse_rows_and_cols_mut(), x.reverse_rows_mut());
    }
    let largest = a.rb().diagonal().column_vector().norm_max();
    if largest < TINY {
        let factor = binade(TINY.sqrt() / binade(largest));
        for j in 0..a.ncols() {
            scale(a.rb_mut().get_mut(..j + 1, j..j + 1), factor);
        }
        scale(x.rb_mut(), factor);
    }
    trsm::solve_upper_triangular_in_place(a.rb(), x, par);
}
