//! Sampling a batch of planes at the points of a grid, whose coordinates run from -1 to 1, innermost axis first.

use super::{check_size, plane_shape};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;
use crate::tensor::layout::checked_count;
use std::borrow::Cow;

pub struct GridSampler<'a> {
    input: Cow<'a, View>,
    grid: Cow<'a, View>,
    output: Dims,
    sampling: k::GridSampling,
}

impl<'a> GridSampler<'a> {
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
            "an input of size {} and a grid of size {} must have {dims} dimensions and one batch size, \
             and the grid {rank} coordinates for each point",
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

    /// In the whole batch.
    fn points(&self) -> i64 {
        self.output[0] * self.sampling.points.divisor
    }

    pub fn forward(&self, cx: &Cx, output: &Tensor) -> Result {
        let Self { input, grid, sampling, .. } = self;
        let groups = k::Divider::new(div_ceil(sampling.channels, k::GRID_CHANNELS as i64));
        cx.writing_packed(&output.resize(cx, &self.output)?, &[input, grid], |output| {
            let (from, sampling, cost) = (input.ptr(), *sampling, 4 * k::GRID_CHANNELS as i64);
            let functor = k::GridSample {
                sampling,
                groups,
                input: from,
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
        let (Self { input, grid, .. }, grad_output) = (self, cx.packed(grad_output)?);
        let (grad_input, grad_grid) =
            (grad_input.resize(cx, &input.size)?, grad_grid.resize(cx, &grid.size)?);
        let spread = |sums: &View| {
            cx.fill(sums, 0)?;
            cx.writing_packed(&grad_grid, &[input, grid, &grad_output, sums], |grad_grid| {
                let functor = k::GridSampleGradient {
                    sampling: self.sampling,
                    input: input.ptr(),
                    grid: grid.ptr(),
                    grad_output: grad_output.ptr(),
                    grad_input: sums.ptr(),
                    grad_grid: grad_grid.ptr(),
                };
                cx.each(
                    input.dtype,
                    &functor,
                    self.points(),
                    self.sampling.channels.saturating_mul(32),
                )
            })
        };
        if input.dtype != DType::Half {
            return cx.writing_packed(&grad_input, &[input, grid, &grad_output], spread);
        }
        let sums = cx.scratch(DType::Float, &input.size)?;
        spread(&sums)?;
        cx.copy(&grad_input, &sums)
    }
}
