//! Kaldi's random numbers.

use super::MatrixDim;
use crate::ops::pointwise::GT;
use crate::prelude::*;

/// Each element draws from its own four states, which lie at its own offset in their arrays.
pub fn draw(
    cx: &Cx,
    dtype: DType,
    functor: &dyn Functor,
    output: Foreign,
    states: [Foreign; 4],
    d: MatrixDim,
) -> Result {
    let [z1, z2, z3, z4] = states.map(|state| d.view(cx, DType::Int, state));
    cx.map(dtype, functor, &[&d.view(cx, dtype, output)?, &z1?, &z2?, &z3?, &z4?])
}

pub fn binarize(cx: &Cx, dtype: DType, operands: [Foreign; 3], d: MatrixDim) -> Result {
    let [states, probabilities, draws] = operands.map(|data| d.view(cx, dtype, data));
    cx.map(dtype, &k::CompareAsElement { is: GT }, &[&states?, &probabilities?, &draws?])
}
