//! Eigenvalues and singular values on the host, on nalgebra. Float is worked in double too, so that its generic code
//! is compiled once. Inputs are finite, and results are views of the right sizes.
//!
//! Two of nalgebra's own iterations are not used: its SVD is wrong for some matrices of low rank (7 x 7 ones), and
//! its Schur form does not converge for others (a cyclic permutation).

mod general;
mod schur;
mod singular;

pub use general::eigen;
pub use singular::svd;

use super::steps::flipped;
use crate::error::Error;
use crate::prelude::*;
use nalgebra::linalg::SymmetricEigen;

type Matrix = nalgebra::DMatrix<f64>;

pub fn no_convergence() -> Error {
    failure!("the iteration did not converge")
}

/// LAPACK's allowance.
fn most_iterations(a: &Matrix) -> usize {
    30 * a.ncols().max(10)
}

/// The matrix over its greatest magnitude, so that no square overflows, and that magnitude.
fn read(cx: &Cx, a: &View) -> Result<(Matrix, f64)> {
    let matrix =
        Matrix::from_vec(a.size[0] as usize, a.size[1] as usize, cx.download(&flipped(a)?)?);
    let scale = matrix.amax().max(f64::MIN_POSITIVE);
    Ok((matrix / scale, scale))
}

fn write(cx: &Cx, to: &View, values: &Matrix) -> Result {
    cx.upload(&flipped(to)?, values.as_slice())
}

fn ascending_order(values: &[f64]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..values.len());
    order.sort_by(|&i, &j| values[i].total_cmp(&values[j]));
    order
}

fn diagonalised(symmetric: Matrix) -> Result<SymmetricEigen<f64, nalgebra::Dyn>> {
    let limit = most_iterations(&symmetric);
    SymmetricEigen::try_new(symmetric, f64::EPSILON, limit).ok_or_else(no_convergence)
}

/// The vectors take the place of `a`.
pub fn symmetric_eigen(cx: &Cx, a: &View, values: &View) -> Result {
    let (matrix, scale) = read(cx, a)?;
    let found = diagonalised(matrix)?;
    let order = ascending_order(found.eigenvalues.as_slice());
    cx.upload(values, &Vec::from_iter(order.iter().map(|&i| found.eigenvalues[i] * scale)))?;
    write(cx, a, &found.eigenvectors.select_columns(&order))
}
