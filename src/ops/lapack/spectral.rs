//! Eigenvalues and singular values.

use super::steps::{columns_as, columns_of, dense, flipped, keep_upper, uninitialised, zeros};
use super::{as_upper, deliver, host, letter, matrix_size, order};
use crate::device::vendor::solver::Solver;
use crate::prelude::*;

/// No iteration converges on a NaN, and some never end.
fn check_finite(cx: &Cx, a: &View) -> Result {
    let greatest = crate::ops::reduce::total(cx, &k::Norm { p: f64::INFINITY.into() }, &[a])?;
    ensure!(greatest.wide.is_finite(), "the matrix holds a NaN or an infinity");
    Ok(())
}

fn converged(info: i32) -> Result {
    if info == 0 { Ok(()) } else { Err(host::no_convergence()) }
}

fn wants_vectors(name: &str, job: &[u8]) -> Result<bool> {
    Ok(letter(name, job, "NV")? == b'V')
}

/// `syev`: ascending values, from one triangle. Vectors that are not wanted are zeros.
pub fn symmetric_eigen(
    cx: &Cx,
    [values, vectors]: [&Tensor; 2],
    a: &View,
    job: &[u8],
    uplo: &[u8],
) -> Result {
    let (n, wanted) = (order(a)?, wants_vectors("jobz", job)?);
    // In Float, cuSOLVER's vectors lose their orthogonality when the squares of some elements underflow.
    let (work, w) =
        (columns_as(cx, DType::Double, &as_upper(a, uplo)?)?, cx.scratch(DType::Double, &[n])?);
    keep_upper(cx, &work, true)?;
    check_finite(cx, &work)?;
    match Solver::new(cx, work.dtype)? {
        Some(solver) => converged(solver.symmetric_eigen(dense(&work), dense(&w), wanted)?)?,
        None => host::symmetric_eigen(cx, &work, &w)?,
    }
    if !wanted {
        cx.fill(&work, 0)?;
    }
    deliver(cx, &[(values, &w), (vectors, &work)], &[a])
}

/// `geev`: a row of a real and an imaginary part for each value. The vector of a conjugate pair's first value takes
/// two columns in the same way. Vectors that are not wanted stay as they are.
pub fn eigen(cx: &Cx, [values, vectors]: [&Tensor; 2], a: &View, job: &[u8]) -> Result {
    let (n, wanted) = (order(a)?, wants_vectors("jobvr", job)?);
    check_finite(cx, a)?;
    let w = uninitialised(cx, a.dtype, &[n, 2])?;
    let v = wanted.then(|| uninitialised(cx, a.dtype, &[n, n])).transpose()?;
    match Solver::new(cx, a.dtype)?.filter(Solver::has_eigen) {
        Some(solver) => converged(solver.eigen(
            dense(&columns_of(cx, a)?),
            dense(&w),
            v.as_ref().map(dense),
        )?)?,
        None => host::eigen(cx, a, &w, v.as_ref())?,
    }
    deliver(
        cx,
        &Vec::from_iter([(values, &w)].into_iter().chain(v.as_ref().map(|v| (vectors, v)))),
        &[a],
    )
}

/// `gesvd`: `a = u * diag(s) * v'`, with descending values. Vectors that are not wanted are zeros.
/// `spent` is where LAPACK would have worked: it gets a copy of `a`, or for job O the vectors that have its size.
pub fn svd(
    cx: &Cx,
    [left, values, right]: [&Tensor; 3],
    spent: Option<&Tensor>,
    a: &View,
    job: &[u8],
) -> Result {
    let ([rows, columns], job) = (matrix_size(a)?, letter("jobu", job, "ASON")?);
    check_finite(cx, a)?;
    let (tall, m, n) = (
        if rows < columns { flipped(a)? } else { a.clone() },
        rows.max(columns),
        rows.min(columns),
    );
    let u = zeros(cx, a.dtype, [m, if job == b'A' { m } else { n }])?;
    let (s, vt) = (cx.scratch(a.dtype, &[n])?, zeros(cx, a.dtype, [n, n])?);
    let vectors = (job != b'N').then_some([&u, &vt]);
    match Solver::new(cx, a.dtype)? {
        Some(solver) => converged(solver.svd(
            dense(&columns_of(cx, &tall)?),
            dense(&s),
            vectors.map(|pair| pair.map(dense)),
        )?)?,
        None => host::svd(cx, &tall, &s, vectors)?,
    }
    let left_behind = match spent {
        Some(_) if job == b'O' => Some(if rows < columns { flipped(&u)? } else { u.clone() }),
        Some(_) => Some(columns_of(cx, a)?),
        None => None,
    };
    let v = flipped(&vt)?;
    let (u, v) = if rows < columns { (v, u) } else { (u, v) };
    let results =
        spent.zip(left_behind.as_ref()).into_iter().chain([(left, &u), (values, &s), (right, &v)]);
    deliver(cx, &Vec::from_iter(results), &[a])
}
