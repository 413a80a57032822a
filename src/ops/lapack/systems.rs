//! Square linear systems and inverses, by LU and Cholesky factors.

use super::arguments::{
    as_upper, check_nonsingular, check_right_hand_sides, order, singular, write_results,
};
use super::matrix::{Below, copy_of, dense, first_pivot, identity, keep_upper, transposed};
use crate::prelude::*;

/// Overwrites `b` with the solution of `a * x = b`, and returns the LU factors.
fn solve_in_place(cx: &Cx, a: &View, b: &View) -> Result<View> {
    let factors = copy_of(cx, a)?;
    match cx.solver()?.solve(dense(&factors), dense(b))? {
        None => Ok(factors),
        Some(pivot) => Err(singular("the matrix", pivot)),
    }
}

/// `gesv`
pub fn solve(cx: &Cx, solution: &Tensor, factors: &Tensor, b: &View, a: &View) -> Result {
    order(a)?;
    check_right_hand_sides(a, b)?;
    let x = copy_of(cx, b)?;
    let lu = solve_in_place(cx, a, &x)?;
    write_results(cx, &[(factors, &lu), (solution, &x)], &[a, b])
}

/// `getri`
pub fn invert(cx: &Cx, result: &Tensor, a: &View) -> Result {
    let x = identity(cx, a.dtype, order(a)?)?;
    solve_in_place(cx, a, &x)?;
    write_results(cx, &[(result, &x)], &[a])
}

/// Factors the lower triangle of a packed matrix in place, or returns the first pivot that is not
/// positive.
pub(super) fn factor_cholesky(cx: &Cx, lower: &View) -> Result<Option<i32>> {
    match cx.solver()?.factor_cholesky(dense(lower))? {
        // cuSOLVER lets a NaN pass.
        None => first_pivot(cx, lower, |pivot| pivot.is_nan() || pivot <= 0.0),
        found => Ok(found),
    }
}

/// `potrf`, which reads one triangle and zeroes the other.
pub fn cholesky(cx: &Cx, result: &Tensor, a: &View, uplo: &[u8]) -> Result {
    order(a)?;
    let lower = copy_of(cx, &transposed(&as_upper(a, uplo)?)?)?;
    if let Some(pivot) = factor_cholesky(cx, &lower)? {
        return Err(failure!(
            "the matrix is not positive definite: pivot ({pivot},{pivot}) is not positive"
        ));
    }
    write_factor(cx, result, &lower, uplo, a)
}

/// `pstrf`, on the host.
pub fn pivoted_cholesky(
    cx: &Cx,
    result: &Tensor,
    permutation: &Tensor,
    a: &View,
    uplo: &[u8],
    tolerance: f64,
) -> Result {
    let n = order(a)?;
    let lower = copy_of(cx, &transposed(&as_upper(a, uplo)?)?)?;
    let mut pivots = vec![0; n as usize];
    let rank = cx.host_solver()?.factor_pivoted_cholesky(dense(&lower), &mut pivots, tolerance)?;
    if i64::from(rank) < n {
        return Err(failure!(
            "the matrix is rank deficient or not positive semidefinite: only {rank} of its {n} \
             pivots are above the tolerance"
        ));
    }
    cx.upload(&permutation.resize(cx, &[n])?, &pivots)?;
    write_factor(cx, result, &lower, uplo, a)
}

/// Writes the Cholesky factor of `a` in the triangle that `uplo` names, and zeros in the other.
fn write_factor(cx: &Cx, result: &Tensor, lower: &View, uplo: &[u8], a: &View) -> Result {
    let upper = transposed(lower)?;
    keep_upper(cx, &upper, Below::Zeros)?;
    write_results(cx, &[(result, &as_upper(&upper, uplo)?)], &[a])
}

/// Overwrites the packed `x` with the solution for the matrix `upper' * upper`.
pub(super) fn solve_by_upper_factor(cx: &Cx, upper: &View, x: &View) -> Result {
    let (solver, upper) = (cx.solver()?, copy_of(cx, upper)?);
    solver.solve_upper(dense(&upper), true, dense(x))?;
    solver.solve_upper(dense(&upper), false, dense(x))
}

fn solve_by_cholesky(cx: &Cx, factor: &View, uplo: &[u8], x: &View) -> Result {
    let upper = as_upper(factor, uplo)?;
    cx.check_holds(&[&upper])?;
    check_nonsingular(cx, &upper)?;
    solve_by_upper_factor(cx, &upper, x)
}

/// `potrs`
pub fn cholesky_solve(cx: &Cx, result: &Tensor, b: &View, factor: &View, uplo: &[u8]) -> Result {
    order(factor)?;
    check_right_hand_sides(factor, b)?;
    let x = copy_of(cx, b)?;
    solve_by_cholesky(cx, factor, uplo, &x)?;
    write_results(cx, &[(result, &x)], &[b, factor])
}

/// `potri`, whose result is exactly symmetric.
pub fn cholesky_invert(cx: &Cx, result: &Tensor, factor: &View, uplo: &[u8]) -> Result {
    let x = identity(cx, factor.dtype, order(factor)?)?;
    solve_by_cholesky(cx, factor, uplo, &x)?;
    keep_upper(cx, &x, Below::Mirror)?;
    write_results(cx, &[(result, &x)], &[factor])
}
