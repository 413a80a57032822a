//! QR factors, and least squares.

use super::arguments::{
    check_right_hand_sides, matrix_size, option_letter, singular, write_results,
    write_results_except,
};
use super::matrix::{
    Below, copy_of, dense, diagonal_numbers, first_pivot, greatest_magnitudes, keep_upper,
    normalise, transposed, uninitialised,
};
use crate::prelude::*;

/// The factors in LAPACK's form.
pub(super) struct Householder {
    /// R, and below it the vectors of the reflections whose product is Q.
    pub packed: View,
    pub tau: View,
}

impl Householder {
    /// Scaling a column scales that of R and leaves Q as it is, so each is normalised by itself.
    pub fn of(cx: &Cx, a: &View) -> Result<Self> {
        let [rows, columns] = matrix_size(a)?;
        let packed = copy_of(cx, a)?;
        let tau = cx.scratch(a.dtype, &[rows.min(columns)])?;
        let magnitudes = greatest_magnitudes(cx, &packed, &[0])?;
        normalise(cx, &packed, &magnitudes)?;
        cx.solver()?.factor_qr(dense(&packed), dense(&tau))?;
        let operands = [&packed, &packed, &magnitudes.expand(&a.size)?, &diagonal_numbers(a)?];
        cx.map(a.dtype, &k::DenormaliseUpper {}, &operands)?;
        Ok(Self { packed, tau })
    }

    /// Copies of the caller's factors, with a reflection for each `tau`.
    pub fn from_packed(cx: &Cx, packed: &View, tau: &View) -> Result<Self> {
        let [rows, columns] = matrix_size(packed)?;
        ensure!(
            tau.dims() == 1 && tau.count() <= rows.min(columns),
            "tau, of size {}, must be a vector no longer than the diagonal of the size {}",
            tau.shape(),
            packed.shape()
        );
        Ok(Self { packed: copy_of(cx, packed)?, tau: copy_of(cx, tau)? })
    }

    /// The product of Q or its transpose with `c`, on the host.
    pub fn product(&self, cx: &Cx, from_left: bool, of_transpose: bool, c: &View) -> Result<View> {
        // c * q is the transpose of q' * c'.
        let oriented = |c: &View| if from_left { Ok(c.clone()) } else { transposed(c) };
        let x = copy_of(cx, &oriented(c)?)?;
        let (packed, tau) = (dense(&self.packed), dense(&self.tau));
        cx.host_solver()?.multiply_by_q(packed, tau, of_transpose == from_left, dense(&x))?;
        oriented(&x)
    }

    /// For a matrix that is not wide, overwrites the packed `x`, which has as many rows, with the
    /// solution of least squares. For its transpose, which only the host takes, the right-hand
    /// sides are the first rows, and the solution is that of least norm.
    ///
    /// Returns the first zero pivot instead, if there is one.
    pub fn solve_in_place(&self, cx: &Cx, of_transpose: bool, x: &View) -> Result<Option<i32>> {
        let upper = self.top(cx)?;
        if let Some(zero) = first_pivot(cx, &upper, |pivot| pivot == 0.0)? {
            return Ok(Some(zero));
        }
        let (solver, packed, tau) = (cx.solver()?, dense(&self.packed), dense(&self.tau));
        if !of_transpose {
            solver.multiply_by_q_transposed(packed, tau, dense(x))?;
        }
        let top = x.narrow(0, 0, self.tau.count())?;
        let solved = copy_of(cx, &top)?;
        solver.solve_upper(dense(&upper), of_transpose, dense(&solved))?;
        if of_transpose {
            cx.fill(x, 0)?;
        }
        cx.copy(&top, &solved)?;
        if of_transpose {
            cx.host_solver()?.multiply_by_q(packed, tau, false, dense(x))?;
        }
        Ok(None)
    }

    /// A copy of the rows that hold R.
    fn top(&self, cx: &Cx) -> Result<View> {
        copy_of(cx, &self.packed.narrow(0, 0, self.tau.count())?)
    }
}

/// `geqrf`
pub fn packed_qr(cx: &Cx, packed: &Tensor, tau: &Tensor, a: &View) -> Result {
    let qr = Householder::of(cx, a)?;
    write_results(cx, &[(packed, &qr.packed), (tau, &qr.tau)], &[a])
}

pub fn qr(cx: &Cx, q: &Tensor, r: &Tensor, a: &View) -> Result {
    let qr = Householder::of(cx, a)?;
    let upper = qr.top(cx)?;
    keep_upper(cx, &upper, Below::Zeros)?;
    let basis = qr.packed.narrow(1, 0, qr.tau.count())?;
    cx.solver()?.form_q(dense(&basis), dense(&qr.tau))?;
    write_results_except(cx, &[(r, &upper), (q, &basis)], &[a], Some(r))
}

/// `orgqr`. Columns beyond the reflections stay as they are.
pub fn form_q(cx: &Cx, result: &Tensor, packed: &View, tau: &View) -> Result {
    let qr = Householder::from_packed(cx, packed, tau)?;
    let basis = qr.packed.narrow(1, 0, tau.count())?;
    cx.solver()?.form_q(dense(&basis), dense(&qr.tau))?;
    write_results(cx, &[(result, &qr.packed)], &[packed])
}

/// `ormqr`, on the host.
pub fn multiply_by_q(
    cx: &Cx,
    result: &Tensor,
    packed: &View,
    tau: &View,
    c: &View,
    [side, trans]: [&[u8]; 2],
) -> Result {
    let from_left = option_letter("side", side, "LR")? == b'L';
    let of_transpose = option_letter("trans", trans, "NT")? == b'T';
    let qr = Householder::from_packed(cx, packed, tau)?;
    let order = packed.size[0];
    ensure!(
        matrix_size(c)?[usize::from(!from_left)] == order,
        "sizes do not match: Q has order {order}, and the matrix that it multiplies is {}",
        c.shape()
    );
    write_results(cx, &[(result, &qr.product(cx, from_left, of_transpose, c)?)], &[packed, c])
}

/// `gels`. Below the solution are rows whose squares add up to those of the residual.
///
/// TH takes a wide matrix too. It gets LQ factors, and the solution of least norm.
pub fn least_squares(cx: &Cx, solution: &Tensor, packed: &Tensor, b: &View, a: &View) -> Result {
    check_right_hand_sides(a, b)?;
    let [rows, columns] = matrix_size(a)?;
    let is_wide = rows < columns;
    ensure!(
        !is_wide || cx.is_host_call(),
        "the matrix needs at least as many rows as columns, but the size is {}",
        a.shape()
    );
    let oriented = |x: &View| if is_wide { transposed(x) } else { Ok(x.clone()) };
    let qr = Householder::of(cx, &oriented(a)?)?;
    cx.check_holds(&[b])?;
    let x = uninitialised(cx, b.dtype, &[rows.max(columns), b.size[1]])?;
    cx.copy(&x.narrow(0, 0, rows)?, b)?;
    if let Some(pivot) = qr.solve_in_place(cx, is_wide, &x)? {
        return Err(singular("the matrix", pivot));
    }
    write_results(cx, &[(packed, &oriented(&qr.packed)?), (solution, &x)], &[a, b])
}
