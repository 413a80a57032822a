//! Normalising each row: by softmax, or to a given root mean square.

use super::operand::*;
use crate::nn::softmax::Softmax;
use crate::prelude::*;
use std::borrow::Cow;

/// A row is read for its norm, read again, and written.
const PASSES: i64 = 3;

pub fn softmax(cx: &Cx, kind: Softmax, output: &View, input: &View) -> Result {
    if output.count() == 0 { Ok(()) } else { kind.forward(cx, output, input, 1) }
}

pub fn softmax_backward(
    cx: &Cx,
    kind: Softmax,
    grad_input: &View,
    output: &View,
    grad_output: &View,
) -> Result {
    if output.count() == 0 { Ok(()) } else { kind.backward(cx, grad_input, output, grad_output, 1) }
}

/// `d` describes the input `x`.
pub struct RmsNorm {
    pub x: Foreign,
    pub d: MatrixDim,
    pub target_rms: Scalar,
    /// Whether the output has one more column, for the logarithm of the root mean square.
    pub add_log_stddev: bool,
}

impl RmsNorm {
    pub fn forward(&self, cx: &Cx, dtype: DType, y: Operand) -> Result {
        let x = self.d.view(cx, dtype, self.x)?;
        let y = self.like_output(cx, dtype, y)?;
        let x = apart_or_in_place(cx, &x, &y)?;
        let functor = k::KaldiNormalize {
            y: rows_of(&y),
            x: rows_of(&x),
            columns: self.d.cols.into(),
            target_rms: self.target_rms,
            adds_log_stddev: self.add_log_stddev,
        };
        self.for_each_row(cx, dtype, &functor)
    }

    /// Adds to `grad_input`, unless that is `grad_output` itself.
    pub fn backward(
        &self,
        cx: &Cx,
        dtype: DType,
        grad_input: Operand,
        grad_output: Operand,
    ) -> Result {
        let x = self.d.view(cx, dtype, self.x)?;
        let grad_input = grad_input.view(cx, dtype, self.d)?;
        let grad_output = self.like_output(cx, dtype, grad_output)?;
        let accumulates = grad_input.ptr() != grad_output.ptr();
        let x = apart_or_in_place(cx, &x, &grad_input)?;
        let grad_output = apart_or_in_place(cx, &grad_output, &grad_input)?;
        let functor = k::KaldiNormalizeBackward {
            grad_input: rows_of(&grad_input),
            x: rows_of(&x),
            grad_output: rows_of(&grad_output),
            columns: self.d.cols.into(),
            target_rms: self.target_rms,
            adds_log_stddev: self.add_log_stddev,
            accumulates,
        };
        self.for_each_row(cx, dtype, &functor)
    }

    fn like_output(&self, cx: &Cx, dtype: DType, operand: Operand) -> Result<View> {
        let cols = self.d.cols.saturating_add(self.add_log_stddev.into());
        operand.view(cx, dtype, MatrixDim { cols, ..self.d })
    }

    fn for_each_row(&self, cx: &Cx, dtype: DType, functor: &dyn Functor) -> Result {
        if self.d.is_empty() {
            return Ok(());
        }
        cx.team(dtype, functor, self.d.rows.into(), PASSES * i64::from(self.d.cols))
    }
}

/// The input, or a copy if the output overlaps it other than row for row.
fn apart_or_in_place<'a>(cx: &Cx, input: &'a View, output: &View) -> Result<Cow<'a, View>> {
    let in_place = input.ptr() == output.ptr() && input.stride == output.stride;
    if in_place { Ok(Cow::Borrowed(input)) } else { cx.apart_from(input, &[output]) }
}
