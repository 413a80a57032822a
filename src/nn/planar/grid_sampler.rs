//! Samples a batch of planes at the points of a grid. The grid's coordinates run from -1 to 1,
//! innermost axis first.

use super::planes::plane_shape;
use crate::nn::check_size;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;
use crate::tensor::layout::checked_count;
use std::borrow::Cow;

/// What one channel at one point costs in each pass, in element steps.
const FORWARD_COST: i64 = 4;
const BACKWARD_COST: i64 = 32;
/// From this many grid points for each input element on, the gradient is summed in Double.
const LONG_SUM_POINTS: i64 = 32;

/// A checked input and grid.
pub struct GridSampler<'a> {
    input: Cow<'a, View>,
    grid: Cow<'a, View>,
    output: Dims,
    sampling: k::GridSampling,
}

impl<'a> GridSampler<'a> {
    /// `padding_mode` is 0 for zeros outside the input, and 1 for the border's values.
    pub fn new(
        cx: &Cx,
        input: &'a View,
        grid: &'a View,
        rank: usize,
        padding_mode: i32,
    ) -> Result<Self> {
        let dims = rank + 2;
        ensure!(
            input.dims() == dims
                && grid.dims() == dims
                && grid.size[0] == input.size[0]
                && grid.size[dims - 1] == rank as i64,
            "an input of size {} and a grid of size {} must have {dims} dimensions and one \
             batch size, and the grid {rank} coordinates for each point",
            input.shape(),
            grid.shape()
        );
        ensure!(
            matches!(padding_mode, 0 | 1),
            "the padding mode {padding_mode} is neither 0 (zeros) nor 1 (border)"
        );
        let points = &grid.size[1..=rank];
        let output: Dims = input.size[..2].iter().chain(points).copied().collect();
        checked_count(&output)?;
        let sampling = k::GridSampling {
            input: plane_shape(&input.size[2..])?,
            points: k::Divider::new(points.iter().product()),
            channels: input.size[1],
            rank: rank as i32,
            border: padding_mode == 1,
        };
        Ok(Self { input: cx.packed(input)?, grid: cx.packed(grid)?, output, sampling })
    }

    /// The number of grid points in the whole batch.
    fn points(&self) -> i64 {
        self.output[0] * self.sampling.points.divisor
    }

    pub fn forward(&self, cx: &Cx, output: &Tensor) -> Result {
        let Self { input, grid, sampling, .. } = self;
        let groups = k::Divider::new(div_ceil(sampling.channels, k::GRID_CHANNELS as i64));
        cx.writing_packed(&output.resize(cx, &self.output)?, &[input, grid], |output| {
            let cost = FORWARD_COST * k::GRID_CHANNELS as i64;
            let functor = k::GridSample {
                sampling: *sampling,
                groups,
                input: input.ptr(),
                grid: grid.ptr(),
                output: output.ptr(),
            };
            cx.each(input.dtype, &functor, self.points() * groups.divisor, cost)
        })
    }

    pub fn backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        grad_grid: &Tensor,
    ) -> Result {
        check_size("gradOutput", grad_output, &self.output)?;
        let Self { input, grid, .. } = self;
        let grad_output = cx.packed(grad_output)?;
        let grad_input = grad_input.resize(cx, &input.size)?;
        let grad_grid = grad_grid.resize(cx, &grid.size)?;
        let accumulate = |sums: &View| {
            cx.fill(sums, 0)?;
            cx.writing_packed(&grad_grid, &[input, grid, &grad_output, sums], |grad_grid| {
                let functor = k::GridSampleBackward {
                    sampling: self.sampling,
                    input: input.ptr(),
                    grid: grid.ptr(),
                    grad_output: grad_output.ptr(),
                    grad_input: sums.ptr(),
                    grad_grid: grad_grid.ptr(),
                    sums_in_double: sums.dtype == DType::Double,
                };
                let cost = self.sampling.channels.saturating_mul(BACKWARD_COST);
                cx.each(input.dtype, &functor, self.points(), cost)
            })
        };
        // Half is rounded only once, and an element that takes many terms keeps its digits.
        let points_per_element = self.sampling.points.divisor / self.sampling.input.count.divisor;
        let is_long = points_per_element >= LONG_SUM_POINTS;
        let sum_type = if is_long { DType::Double } else { input.dtype.sum_type() };
        if sum_type == input.dtype {
            return cx.writing_packed(&grad_input, &[input, grid, &grad_output], accumulate);
        }
        let sums = cx.scratch(sum_type, &input.size)?;
        accumulate(&sums)?;
        cx.copy(&grad_input, &sums)
    }
}
