//! Kaldi's random numbers of 2016.

use super::MatrixDim;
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
    d.assign(cx, dtype, functor, output, &states.map(|state| d.at(state).of(DType::Int)))
}
