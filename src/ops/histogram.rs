//! Histograms with bins of equal width.

use super::reduce::{max_all, min_all};
use crate::prelude::*;

#[derive(Clone, Copy)]
pub struct Bins {
    pub count: i64,
    /// Elements outside these bounds are left out. Equal bounds stand for the range of the data.
    pub low: Scalar,
    pub high: Scalar,
}

impl Bins {
    fn fitted_to(self, cx: &Cx, x: &View) -> Result<Self> {
        ensure!(self.count > 0, "the number of bins, {}, is not positive", self.count);
        if self.low.wide != self.high.wide {
            return Ok(self);
        }
        ensure!(x.count() > 0, "an empty tensor has no range");
        let (low, high) = (min_all(cx, x)?.wide, max_all(cx, x)?.wide);
        ensure!(low.is_finite() && high.is_finite(), "the range {low} to {high} is not finite");
        let margin = f64::from(low == high);
        Ok(Self { low: (low - margin).into(), high: (high + margin).into(), ..self })
    }
}

/// One histogram of all the elements.
pub fn of_all(cx: &Cx, result: &Tensor, x: &View, bins: Bins) -> Result {
    count(cx, result, &[bins.count], x, bins)
}

/// One histogram for each row of a matrix, all with the same bins.
pub fn of_rows(cx: &Cx, result: &Tensor, x: &View, bins: Bins) -> Result {
    ensure!(x.dims() == 2, "a matrix is needed, but the size is {}", x.shape());
    count(cx, result, &[x.size[0], bins.count], x, bins)
}

/// The counts are Long until the end, since a Float stops counting at 2^24.
fn count(cx: &Cx, result: &Tensor, size: &[i64], x: &View, bins: Bins) -> Result {
    let Bins { count: bins, low, high } = bins.fitted_to(cx, x)?;
    let values = cx.packed(x)?;
    let counts = cx.scratch(DType::Long, size)?;
    cx.fill(&counts, 0)?;
    let rows = counts.count() / bins;
    let length = x.count() / rows;
    let functor =
        k::CountIntoBins { counts: counts.ptr(), values: values.ptr(), length, bins, low, high };
    cx.each(x.dtype, &functor, rows, length)?;
    cx.copy(&result.resize(cx, size)?, &counts)
}
