//! Factorisations and solvers. Each works on column-major copies, so that any strides will do and a singular matrix
//! leaves the arguments as they were, and then hands the copies to its results.

pub mod batched;
mod host;
pub mod spectral;
mod steps;

use crate::prelude::*;
use steps::{columns_of, flipped, identity, keep_upper};

/// The first letter of an option, in upper case.
fn letter(name: &str, text: &[u8], allowed: &str) -> Result<u8> {
    let letter = text
        .first()
        .map(u8::to_ascii_uppercase)
        .filter(|letter| allowed.as_bytes().contains(letter));
    letter.ok_or_else(|| {
        invalid!(
            "{name} is \"{}\"; it must start with one of the letters {allowed}",
            text.escape_ascii()
        )
    })
}

/// The view whose upper triangle is the one that `uplo` names. Doing it twice undoes it.
fn as_upper(a: &View, uplo: &[u8]) -> Result<View> {
    if letter("uplo", uplo, "UL")? == b'U' { Ok(a.clone()) } else { flipped(a) }
}

fn matrix_size(a: &View) -> Result<[i64; 2]> {
    a.size[..].try_into().map_err(|_| invalid!("a matrix is needed, but the size is {}", a.shape()))
}

fn order(a: &View) -> Result<i64> {
    let [rows, columns] = matrix_size(a)?;
    ensure!(rows == columns, "a square matrix is needed, but the size is {}", a.shape());
    Ok(rows)
}

fn check_sides(a: &View, b: &View) -> Result {
    let fits = matrix_size(a)?[0] == matrix_size(b)?[0];
    ensure!(
        fits,
        "sizes do not match: the matrix is {} and the right-hand sides are {}",
        a.shape(),
        b.shape()
    );
    Ok(())
}

/// Gives each result its values. It becomes column-major, unless it has their size already and is one of `inputs`
/// or a part of something larger, whose other elements must stay.
fn deliver(cx: &Cx, results: &[(&Tensor, &View)], inputs: &[&View]) -> Result {
    let sized = |&(result, values): &(&Tensor, &View)| {
        let own = result.view().unwrap_or_else(|_| View::empty(values.dtype));
        let has_gaps = own.span().is_some_and(|(low, high)| high - low > own.count());
        let is_input = inputs.iter().any(|input| input.coincides_with(&own));
        if own.size == values.size && !own.may_overlap_itself() && (has_gaps || is_input) {
            return Ok(own);
        }
        result.resize_strided(cx, &values.size, Some(&steps::column_major(&values.size)))
    };
    let views = results.iter().map(sized).collect::<Result<Vec<_>>>()?;
    views.iter().zip(results).try_for_each(|(view, (_, values))| cx.copy(view, values))
}

/// Refuses a triangular factor with a zero on its diagonal.
fn check_regular(cx: &Cx, triangle: &View) -> Result {
    steps::first_pivot(cx, triangle, |pivot| pivot == 0.0)?
        .map_or(Ok(()), |pivot| Err(singular("the matrix", pivot)))
}

fn singular(what: &str, pivot: i32) -> crate::error::Error {
    failure!("{what} is singular: pivot ({pivot},{pivot}) of its triangular factor is zero")
}

/// Solves `a * x = b` in place of `b`, and gives the LU factors.
fn solve_in_place(cx: &Cx, a: &View, b: &View) -> Result<View> {
    let factors = columns_of(cx, a)?;
    match steps::solve(cx, &factors, b)? {
        0 => Ok(factors),
        pivot => Err(singular("the matrix", pivot)),
    }
}

/// `gesv`
pub fn solve(cx: &Cx, [solution, factors]: [&Tensor; 2], b: &View, a: &View) -> Result {
    order(a).and_then(|_| check_sides(a, b))?;
    let x = columns_of(cx, b)?;
    let lu = solve_in_place(cx, a, &x)?;
    deliver(cx, &[(factors, &lu), (solution, &x)], &[a, b])
}

/// `getri`
pub fn invert(cx: &Cx, result: &Tensor, a: &View) -> Result {
    let x = identity(cx, a.dtype, [order(a)?; 2])?;
    solve_in_place(cx, a, &x)?;
    deliver(cx, &[(result, &x)], &[a])
}

/// `potrf`, which reads one triangle and makes the other 0.
pub fn cholesky(cx: &Cx, result: &Tensor, a: &View, uplo: &[u8]) -> Result {
    order(a)?;
    let lower = columns_of(cx, &flipped(&as_upper(a, uplo)?)?)?;
    if let Some(pivot) = steps::cholesky(cx, &lower)? {
        return Err(failure!(
            "the matrix is not positive definite: pivot ({pivot},{pivot}) is not positive"
        ));
    }
    let upper = flipped(&lower)?;
    keep_upper(cx, &upper, false)?;
    deliver(cx, &[(result, &as_upper(&upper, uplo)?)], &[a])
}

fn solve_by_cholesky(cx: &Cx, factor: &View, uplo: &[u8], x: &View) -> Result {
    let upper = columns_of(cx, &as_upper(factor, uplo)?)?;
    check_regular(cx, &upper)?;
    [true, false]
        .into_iter()
        .try_for_each(|transposed| steps::solve_upper(cx, &upper, transposed, x))
}

/// `potrs`
pub fn cholesky_solve(cx: &Cx, result: &Tensor, b: &View, factor: &View, uplo: &[u8]) -> Result {
    order(factor).and_then(|_| check_sides(factor, b))?;
    let x = columns_of(cx, b)?;
    solve_by_cholesky(cx, factor, uplo, &x)?;
    deliver(cx, &[(result, &x)], &[b, factor])
}

/// `potri`, whose result is exactly symmetric.
pub fn cholesky_invert(cx: &Cx, result: &Tensor, factor: &View, uplo: &[u8]) -> Result {
    let x = identity(cx, factor.dtype, [order(factor)?; 2])?;
    solve_by_cholesky(cx, factor, uplo, &x)?;
    keep_upper(cx, &x, true)?;
    deliver(cx, &[(result, &x)], &[factor])
}

/// `geqrf`
pub fn packed_qr(cx: &Cx, [packed, tau]: [&Tensor; 2], a: &View) -> Result {
    let qr = steps::Householder::of(cx, a)?;
    deliver(cx, &[(packed, &qr.packed), (tau, &qr.tau)], &[a])
}

pub fn qr(cx: &Cx, [q, r]: [&Tensor; 2], a: &View) -> Result {
    let qr = steps::Householder::of(cx, a)?;
    let rank = qr.tau.count();
    let (basis, upper) = (qr.basis(cx, rank)?, qr.packed.narrow(0, 0, rank)?);
    keep_upper(cx, &upper, false)?;
    deliver(cx, &[(r, &upper), (q, &basis)], &[a])
}

/// `gels`. Below the solution are rows whose squares add up to those of the residual.
pub fn least_squares(cx: &Cx, [solution, packed]: [&Tensor; 2], b: &View, a: &View) -> Result {
    check_sides(a, b)?;
    let [m, n] = matrix_size(a)?;
    ensure!(
        m >= n,
        "the matrix needs at least as many rows as columns, but the size is {}",
        a.shape()
    );
    let (qr, x) = (steps::Householder::of(cx, a)?, columns_of(cx, b)?);
    let upper = columns_of(cx, &qr.packed.narrow(0, 0, n)?)?;
    check_regular(cx, &upper)?;
    qr.reflect(cx, true, &x)?;
    let top = x.narrow(0, 0, n)?;
    let solved = columns_of(cx, &top)?;
    steps::solve_upper(cx, &upper, false, &solved)?;
    cx.copy(&top, &solved)?;
    deliver(cx, &[(packed, &qr.packed), (solution, &x)], &[a, b])
}
