//! Square systems and inverses, by LU, Cholesky and triangular factors.

use super::call::{Array, Call, Outcome, Stop, stop_at};
use crate::ops::lapack::arguments::as_upper;
use crate::ops::lapack::matrix::{copy_of, dense, first_pivot, identity, transposed};
use crate::ops::lapack::systems::{factor_cholesky, solve_by_upper_factor};
use crate::ops::lapack::triangular::Triangle;
use crate::prelude::*;
use std::ffi::c_char;

/// Returns the pivots. The factors are written even if one of them is zero.
fn factor_lu(call: &Call, a: &View, ipiv: &View) -> Outcome<Vec<i32>> {
    let mut pivots = vec![0; ipiv.count() as usize];
    if !pivots.is_empty() {
        let solver = call.cx.host_solver()?;
        let zero = call.update(a, |lu| solver.factor_lu(dense(lu), &mut pivots))?;
        call.cx.upload(ipiv, &pivots)?;
        stop_at(zero)?;
    }
    Ok(pivots)
}

fn solve_lu(call: &Call, factors: &View, pivots: &[i32], transposed: bool, b: &View) -> Outcome {
    if b.count() > 0 {
        let (solver, lu) = (call.cx.host_solver()?, copy_of(call.cx, factors)?);
        call.update(b, |x| solver.solve_lu(dense(&lu), pivots, transposed, dense(x)))?;
    }
    Ok(())
}

fn stop_if_singular(cx: &Cx, factor: &View) -> Outcome {
    stop_at(first_pivot(cx, factor, |pivot| pivot == 0.0)?)
}

/// Leaves what is below the diagonal of `to` as it is.
fn copy_upper(cx: &Cx, to: &View, from: &View) -> Result {
    (0..to.size[1]).try_for_each(|j| {
        let column = |a: &View| a.select(1, j)?.narrow(0, 0, j + 1);
        cx.copy(&column(to)?, &column(from)?)
    })
}

/// The first four arguments of most routines for symmetric matrices. Returns the matrix or its
/// transpose, whichever has the named triangle as its upper one, unless it is empty.
fn upper_triangle(call: &mut Call, uplo: c_char, n: i32, a: Array) -> Outcome<Option<View>> {
    let uplo = call.option(uplo, b"UL")?;
    let n = call.size(n)?;
    let a = call.matrix(a, [n, n])?;
    Ok((n > 0).then(|| as_upper(&a, &[uplo])).transpose()?)
}

pub fn getrf(call: &mut Call, [m, n]: [i32; 2], a: Array, ipiv: Foreign) -> Outcome {
    let [m, n] = [call.size(m)?, call.size(n)?];
    let a = call.matrix(a, [m, n])?;
    let ipiv = call.integers(ipiv, m.min(n))?;
    factor_lu(call, &a, &ipiv).map(drop)
}

pub fn gesv(call: &mut Call, [n, nrhs]: [i32; 2], a: Array, ipiv: Foreign, b: Array) -> Outcome {
    let [n, nrhs] = [call.size(n)?, call.size(nrhs)?];
    let a = call.matrix(a, [n, n])?;
    let ipiv = call.integers(ipiv, n)?;
    let b = call.matrix(b, [n, nrhs])?;
    let pivots = factor_lu(call, &a, &ipiv)?;
    solve_lu(call, &a, &pivots, false, &b)
}

pub fn getrs(
    call: &mut Call,
    trans: c_char,
    [n, nrhs]: [i32; 2],
    a: Array,
    ipiv: Foreign,
    b: Array,
) -> Outcome {
    let transposed = call.option(trans, b"NTC")? != b'N';
    let [n, nrhs] = [call.size(n)?, call.size(nrhs)?];
    let a = call.matrix(a, [n, n])?;
    let pivots = call.pivots(ipiv, n)?;
    let b = call.matrix(b, [n, nrhs])?;
    solve_lu(call, &a, &pivots, transposed, &b)
}

pub fn getri(call: &mut Call, n: i32, a: Array, ipiv: Foreign) -> Outcome {
    let n = call.size(n)?;
    let a = call.matrix(a, [n, n])?;
    let pivots = call.pivots(ipiv, n)?;
    call.workspace(n)?;
    if n == 0 {
        return Ok(());
    }
    stop_if_singular(call.cx, &a)?;
    let inverse = identity(call.cx, call.dtype, n)?;
    solve_lu(call, &a, &pivots, false, &inverse)?;
    Ok(call.cx.copy(&a, &inverse)?)
}

pub fn trtrs(
    call: &mut Call,
    [uplo, trans, diag]: [c_char; 3],
    [n, nrhs]: [i32; 2],
    a: Array,
    b: Array,
) -> Outcome {
    let triangle = Triangle {
        uplo: &[call.option(uplo, b"UL")?],
        trans: &[call.option(trans, b"NTC")?],
        diag: &[call.option(diag, b"NU")?],
    };
    let [n, nrhs] = [call.size(n)?, call.size(nrhs)?];
    let a = call.matrix(a, [n, n])?;
    let b = call.matrix(b, [n, nrhs])?;
    match [n, nrhs] {
        [0, _] => Ok(()),
        [_, 0] => stop_at(triangle.solve_in_place(call.cx, &a, None)?),
        _ => stop_at(call.update(&b, |x| triangle.solve_in_place(call.cx, &a, Some(x)))?),
    }
}

/// A matrix that is not positive definite is left as it was.
pub fn potrf(call: &mut Call, uplo: c_char, n: i32, a: Array) -> Outcome {
    let Some(upper) = upper_triangle(call, uplo, n, a)? else { return Ok(()) };
    let lower = copy_of(call.cx, &transposed(&upper)?)?;
    stop_at(factor_cholesky(call.cx, &lower)?)?;
    Ok(copy_upper(call.cx, &upper, &transposed(&lower)?)?)
}

pub fn potri(call: &mut Call, uplo: c_char, n: i32, a: Array) -> Outcome {
    let Some(upper) = upper_triangle(call, uplo, n, a)? else { return Ok(()) };
    stop_if_singular(call.cx, &upper)?;
    let inverse = identity(call.cx, call.dtype, n.into())?;
    solve_by_upper_factor(call.cx, &upper, &inverse)?;
    Ok(copy_upper(call.cx, &upper, &inverse)?)
}

pub fn potrs(call: &mut Call, uplo: c_char, [n, nrhs]: [i32; 2], a: Array, b: Array) -> Outcome {
    let uplo = call.option(uplo, b"UL")?;
    let [n, nrhs] = [call.size(n)?, call.size(nrhs)?];
    let a = call.matrix(a, [n, n])?;
    let b = call.matrix(b, [n, nrhs])?;
    if b.count() > 0 {
        call.update(&b, |x| solve_by_upper_factor(call.cx, &as_upper(&a, &[uplo])?, x))?;
    }
    Ok(())
}

pub fn pstrf(
    call: &mut Call,
    uplo: c_char,
    n: i32,
    a: Array,
    piv: Foreign,
    rank: Foreign,
    tolerance: f64,
) -> Outcome {
    const RANK_DEFICIENT: i32 = 1;
    let upper = upper_triangle(call, uplo, n, a)?;
    let piv = call.integers(piv, n.into())?;
    let rank = call.integers(rank, 1)?;
    let cx = call.cx;
    let Some(upper) = upper else { return Ok(cx.fill(&rank, 0)?) };
    let lower = copy_of(cx, &transposed(&upper)?)?;
    let mut pivots = vec![0; n as usize];
    let found = cx.host_solver()?.factor_pivoted_cholesky(dense(&lower), &mut pivots, tolerance)?;
    copy_upper(cx, &upper, &transposed(&lower)?)?;
    cx.upload(&piv, &pivots)?;
    cx.fill(&rank, found)?;
    if found == n { Ok(()) } else { Err(Stop::Info(RANK_DEFICIENT)) }
}
