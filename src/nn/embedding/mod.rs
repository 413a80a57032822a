//! The embedding and sparse layers. Each is a product of a sparse matrix and a dense one, which
//! `runs` computes.

pub mod index_linear;
pub mod lookup;
mod runs;
pub mod sparse_linear;

use super::{check_size, reshaped};
use crate::prelude::*;
use crate::tensor::Shape;

/// The numbers of rows and columns.
fn matrix_size(name: &str, x: &View) -> Result<[i64; 2]> {
    x.size[..]
        .try_into()
        .map_err(|_| invalid!("`{name}` must be a matrix, but its size is {}", x.shape()))
}

/// An empty tensor counts as a vector.
fn vector_length(name: &str, x: &View) -> Result<i64> {
    ensure!(x.dims() <= 1, "`{name}` must be a vector, but its size is {}", x.shape());
    Ok(x.count())
}

/// `gradOutput` as a matrix of this size. It may come in any shape that has as many elements.
fn output_gradient(cx: &Cx, x: &View, size: [i64; 2]) -> Result<View> {
    let fits = size[0].checked_mul(size[1]) == Some(x.count());
    ensure!(fits, "`gradOutput` has the size {}, but {} is needed", x.shape(), Shape(&size));
    reshaped(cx, x, &size)
}

/// Adds `scale` times the sum of a matrix's rows to `total`.
fn add_all_rows(cx: &Cx, total: &View, scale: Scalar, rows: &View) -> Result {
    super::add_sums(cx, total, scale, rows, &[0])
}

/// `total += scale * x`.
fn add_scaled(cx: &Cx, total: &View, scale: Scalar, x: &View) -> Result {
    cx.map(total.dtype, &k::AddScaled { v: scale }, &[total, total, x])
}
