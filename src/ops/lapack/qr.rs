//! QR factors, and least squares.

use super::arguments::{check_nonsingular, check_right_hand_sides, matrix_size, write_results};
use super::matrix::{
    Below, copy_of, dense, diagonal_numbers, greatest_magnitudes, keep_upper, normalise,
};
use crate::prelude::*;

/// The factors in LAPACK's form.
struct Householder {
    /// R, and below it the vectors of the reflections whose product is Q.
    packed: View,
    tau: View,
}

impl Householder {
    /// Scaling a column scales that of R and leaves Q as it is, so each is normalised by itself.
    fn of(cx: &Cx, a: &View) -> Result<Self> {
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
    write_results(cx, &[(r, &upper), (q, &basis)], &[a])
}

/// `gels`. Below the solution are rows whose squares add up to those of the residual.
pub fn least_squares(cx: &Cx, solution: &Tensor, packed: &Tensor, b: &View, a: &View) -> Result {
    check_right_hand_sides(a, b)?;
    let [rows, columns] = matrix_size(a)?;
    ensure!(
        rows >= columns,
        "the matrix needs at least as many rows as columns, but the size is {}",
        a.shape()
    );
    let qr = Householder::of(cx, a)?;
    let upper = qr.top(cx)?;
    check_nonsingular(cx, &upper)?;
    let solver = cx.solver()?;
    let x = copy_of(cx, b)?;
    solver.multiply_by_q_transposed(dense(&qr.packed), dense(&qr.tau), dense(&x))?;
    let top = x.narrow(0, 0, columns)?;
    let solved = copy_of(cx, &top)?;
    solver.solve_upper(dense(&upper), false, dense(&solved))?;
    cx.copy(&top, &solved)?;
    write_results(cx, &[(packed, &qr.packed), (solution, &x)], &[a, b])
}
