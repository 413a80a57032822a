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

/// `potrf`, which reads one triangle and zeroes the other.
pub fn cholesky(cx: &Cx, result: &Tensor, a: &View, uplo: &[u8]) -> Result {
    order(a)?;
    let lower = copy_of(cx, &transposed(&as_upper(a, uplo)?)?)?;
    let bad_pivot = match cx.solver()?.factor_cholesky(dense(&lower))? {
        // cuSOLVER lets a NaN pass.
        None => first_pivot(cx, &lower, |pivot| pivot.is_nan() || pivot <= 0.0)?,
        found => found,
    };
    if let Some(pivot) = bad_pivot {
        return Err(failure!(
            "the matrix is not positive definite: pivot ({pivot},{pivot}) is not positive"
        ));
    }
    let upper = transposed(&lower)?;
    keep_upper(cx, &upper, Below::Zeros)?;
    write_results(cx, &[(result, &as_upper(&upper, uplo)?)], &[a])
}

fn solve_by_cholesky(cx: &Cx, factor: &View, uplo: &[u8], x: &View) -> Result {
    let upper = copy_of(cx, &as_upper(factor, uplo)?)?;
    check_nonsingular(cx, &upper)?;
    let solver = cx.solver()?;
    solver.solve_upper(dense(&upper), true, dense(x))?;
    solver.solve_upper(dense(&upper), false, dense(x))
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
