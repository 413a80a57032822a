//! Triangular systems.

use super::arguments::{
    as_upper, check_right_hand_sides, option_letter, order, singular, write_results,
};
use super::matrix::{copy_of, dense, diagonal, first_pivot};
use crate::prelude::*;

/// LAPACK's options, which say what matrix an operand stands for.
#[derive(Clone, Copy)]
pub struct Triangle<'a> {
    pub uplo: &'a [u8],
    pub trans: &'a [u8],
    /// U if the diagonal is taken to be ones.
    pub diag: &'a [u8],
}

impl Triangle<'_> {
    /// Overwrites the packed `x` with the solution, or returns the first zero pivot. Without `x`,
    /// it only looks for that.
    pub(super) fn solve_in_place(self, cx: &Cx, a: &View, x: Option<&View>) -> Result<Option<i32>> {
        let is_lower = option_letter("uplo", self.uplo, "UL")? == b'L';
        let is_transposed = option_letter("trans", self.trans, "NTC")? != b'N';
        let upper = copy_of(cx, &as_upper(a, self.uplo)?)?;
        if option_letter("diag", self.diag, "NU")? == b'U' {
            cx.fill(&diagonal(&upper)?, 1)?;
        }
        let zero = first_pivot(cx, &upper, |pivot| pivot == 0.0)?;
        if let (None, Some(x)) = (zero, x) {
            cx.solver()?.solve_upper(dense(&upper), is_transposed != is_lower, dense(x))?;
        }
        Ok(zero)
    }

    /// `trtrs`. The second result is a copy of `a`.
    pub fn solve(self, cx: &Cx, solution: &Tensor, copy: &Tensor, b: &View, a: &View) -> Result {
        order(a)?;
        check_right_hand_sides(a, b)?;
        let x = copy_of(cx, b)?;
        if let Some(pivot) = self.solve_in_place(cx, a, Some(&x))? {
            return Err(singular("the matrix", pivot));
        }
        write_results(cx, &[(copy, &copy_of(cx, a)?), (solution, &x)], &[a, b])
    }
}
