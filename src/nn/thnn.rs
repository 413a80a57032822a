//! The layers in which THNN differs from THCUNN on purpose. `docs/host.md` lists them.

use crate::ops::pointwise::map;
use crate::ops::reduce::{max_all, min_all};
use crate::prelude::*;

/// Also fills `buffer`, which the backward pass reads.
pub fn log_sigmoid(cx: &Cx, input: &View, output: &Tensor, buffer: &Tensor) -> Result {
    map(cx, &k::LogSigmoidBuffer {}, buffer, &[input])?;
    map(cx, &k::LogSigmoid {}, output, &[input])
}

/// Refuses an input outside [0, 1], and NaN.
pub fn probabilities<'a>(cx: &Cx, input: &'a View) -> Result<&'a View> {
    let (least, greatest) = (min_all(cx, input)?.wide, max_all(cx, input)?.wide);
    ensure!(
        least >= 0.0 && greatest <= 1.0,
        "`input` must lie between 0 and 1, but it goes from {least} to {greatest}"
    );
    Ok(input)
}
