//! Eigenvalues and singular values.

use super::arguments::{
    as_upper, matrix_size, option_letter, order, write_results, write_results_except,
};
use super::matrix::{
    Below, copy_as, copy_of, denormalise, dense, diagonal_numbers, greatest_magnitudes, keep_upper,
    normalise, transposed, uninitialised, zeros,
};
use crate::device::vendor::solver::SingularVectors;
use crate::prelude::*;

/// cuSOLVER's `syevd` gives up, or its vectors lose their orthogonality, when products of a few
/// elements underflow. So it works in Double, without the elements that are this far below the
/// largest.
const NEGLIGIBLE: f64 = 1e-60;

/// Brings the largest magnitude close to 1, and returns what it was. Refuses a matrix that is not
/// finite, on which no iteration converges and some never end.
fn normalise_finite(cx: &Cx, a: &View) -> Result<View> {
    let magnitude = greatest_magnitudes(cx, a, &[0, 1])?;
    ensure!(cx.get(&magnitude)?.wide.is_finite(), "the matrix holds a NaN or an infinity");
    normalise(cx, a, &magnitude).map(|()| magnitude)
}

fn wants_vectors(name: &str, job: &[u8]) -> Result<bool> {
    Ok(option_letter(name, job, "NV")? == b'V')
}

/// `syev`: ascending values, from one triangle. Vectors that are not wanted are zeros.
pub fn symmetric_eigen(
    cx: &Cx,
    values: &Tensor,
    vectors: &Tensor,
    a: &View,
    job: &[u8],
    uplo: &[u8],
) -> Result {
    let n = order(a)?;
    let with_vectors = wants_vectors("jobz", job)?;
    let matrix = copy_as(cx, DType::Double, &as_upper(a, uplo)?)?;
    keep_upper(cx, &matrix, Below::Mirror)?;
    let magnitude = normalise_finite(cx, &matrix)?;
    let operands = [&matrix, &matrix, &diagonal_numbers(a)?];
    cx.map(DType::Double, &k::DropNegligible { least: NEGLIGIBLE }, &operands)?;

    let w = uninitialised(cx, DType::Double, &[n])?;
    let v = zeros(cx, DType::Double, [n, n])?;
    cx.solver()?.symmetric_eigen(dense(&matrix), dense(&w), with_vectors.then(|| dense(&v)))?;
    denormalise(cx, &w, &magnitude)?;
    write_results(cx, &[(values, &w), (vectors, &v)], &[a])
}

/// `geev`: a row of a real and an imaginary part for each value. The vector of a conjugate pair's
/// first value takes two columns in the same way. Vectors that are not wanted stay as they are.
pub fn eigen(cx: &Cx, values: &Tensor, vectors: &Tensor, a: &View, job: &[u8]) -> Result {
    let n = order(a)?;
    let with_vectors = wants_vectors("jobvr", job)?;
    let matrix = copy_of(cx, a)?;
    let magnitude = normalise_finite(cx, &matrix)?;

    let w = uninitialised(cx, a.dtype, &[n, 2])?;
    let v = with_vectors.then(|| uninitialised(cx, a.dtype, &[n, n])).transpose()?;
    cx.solver()?.eigen(dense(&matrix), dense(&w), v.as_ref().map(dense))?;
    denormalise(cx, &w, &magnitude)?;
    let mut results = vec![(values, &w)];
    results.extend(v.as_ref().map(|v| (vectors, v)));
    write_results_except(cx, &results, &[a], Some(values))
}

/// The results of [`svd`].
pub struct Svd<'a> {
    pub left: &'a Tensor,
    pub values: &'a Tensor,
    pub right: &'a Tensor,
    /// The matrix that LAPACK would have overwritten. It gets a copy of the input or, for job O,
    /// the vectors that have the input's size.
    pub workspace: Option<&'a Tensor>,
}

/// `gesvd`: `a = left * diag(values) * right'`, with descending values. Vectors that are not wanted
/// are zeros.
pub fn svd(cx: &Cx, to: Svd, a: &View, job: &[u8]) -> Result {
    let [rows, columns] = matrix_size(a)?;
    let job = option_letter("jobu", job, "ASON")?;
    // A wide matrix is decomposed as its transpose, which swaps U and V.
    let is_wide = rows < columns;
    let oriented = |x: &View| if is_wide { transposed(x) } else { Ok(x.clone()) };
    let tall = copy_of(cx, &oriented(a)?)?;
    let magnitude = normalise_finite(cx, &tall)?;

    let [m, n] = matrix_size(&tall)?;
    let u = zeros(cx, a.dtype, [m, if job == b'A' { m } else { n }])?;
    let v = zeros(cx, a.dtype, [n, n])?;
    let s = uninitialised(cx, a.dtype, &[n])?;
    let vectors = (job != b'N').then(|| SingularVectors { left: dense(&u), right: dense(&v) });
    cx.solver()?.svd(dense(&tall), dense(&s), vectors)?;
    denormalise(cx, &s, &magnitude)?;

    let overwritten = |_| if job == b'O' { oriented(&u) } else { copy_of(cx, a) };
    let overwritten = to.workspace.map(overwritten).transpose()?;
    let (left, right) = if is_wide { (&v, &u) } else { (&u, &v) };
    let mut results = Vec::from_iter(to.workspace.zip(overwritten.as_ref()));
    results.extend([(to.left, left), (to.values, &s), (to.right, right)]);
    write_results_except(cx, &results, &[a], Some(to.right))
}
