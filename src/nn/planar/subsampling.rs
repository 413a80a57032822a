//! SpatialSubSampling: each window's sum, times its channel's weight, plus its channel's bias.

use super::windows::Pool;
use crate::nn::check_size;
use crate::prelude::*;

impl Pool<'_> {
    fn channel_dim(&self) -> usize {
        self.input.dims() - self.rank - 1
    }

    fn channels(&self) -> i64 {
        self.input.size[self.channel_dim()]
    }

    fn check_parameter(&self, name: &str, parameter: &View) -> Result {
        ensure!(
            parameter.count() == self.channels(),
            "{name} of size {} must have one value for each channel of the input of size {}",
            parameter.shape(),
            self.input.shape()
        );
        Ok(())
    }

    fn subsample_functor(&self, map: k::PlaneMap, weight: Ptr, bias: Ptr) -> k::Subsample {
        let channels = k::Divider::new(self.channels());
        k::Subsample { map, windows: self.windows, channels, weight, bias }
    }

    pub fn subsample(&self, cx: &Cx, weight: &View, bias: &View, output: &Tensor) -> Result {
        self.check_parameter("weight", weight)?;
        self.check_parameter("bias", bias)?;
        let weight = cx.packed(weight)?;
        let bias = cx.packed(bias)?;
        self.planes.forward(cx, self.input, output, &[&weight, &bias], |map, _| {
            let functor = self.subsample_functor(map, weight.ptr(), bias.ptr());
            let cost = self.volume() * k::POOL_PLANES as i64;
            cx.each(self.input.dtype, &functor, map.items(k::POOL_PLANES), cost)
        })
    }

    pub fn subsample_backward(
        &self,
        cx: &Cx,
        weight: &View,
        grad_output: &View,
        grad_input: &Tensor,
    ) -> Result {
        self.check_parameter("weight", weight)?;
        let weight = cx.packed(weight)?;
        self.planes.backward(cx, grad_output, grad_input, &[&weight], |map| {
            self.launch_backward(cx, map, &self.subsample_functor(map, weight.ptr(), Ptr::NULL))
        })
    }

    /// Adds `scale` times the parameters' gradients to `grad_weight` and `grad_bias`.
    pub fn subsample_accumulate(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_weight: &View,
        grad_bias: &View,
        scale: Scalar,
    ) -> Result {
        self.check_parameter("gradWeight", grad_weight)?;
        self.check_parameter("gradBias", grad_bias)?;
        check_size("gradOutput", grad_output, &self.planes.output)?;
        let dtype = self.input.dtype;
        let channel_dim = self.channel_dim();

        // Unfolds each window into new last dimensions, and broadcasts its gradient over those.
        let mut unfolded = self.input.clone();
        let mut broadcast = grad_output.clone();
        for (a, axis) in self.windows.axis[3 - self.rank..].iter().enumerate() {
            unfolded =
                unfolded.unfold(channel_dim + 1 + a, axis.size.into(), axis.stride.divisor)?;
            broadcast = broadcast.unsqueeze(broadcast.dims())?;
        }
        let broadcast = broadcast.expand(&unfolded.size)?;

        let others = |view: &View| Vec::from_iter((0..view.dims()).filter(|&d| d != channel_dim));
        let sums = cx.scratch(dtype.sum_type(), &[2, self.channels()])?;
        let (weight_sums, bias_sums) = (sums.select(0, 0)?, sums.select(0, 1)?);
        cx.reduce(
            dtype,
            &k::Dot {},
            &others(&unfolded),
            &[&unfolded, &broadcast],
            &[&weight_sums],
        )?;
        let sum = k::Sum { mean: false };
        cx.reduce(dtype, &sum, &others(grad_output), &[grad_output], &[&bias_sums])?;
        cx.map(dtype, &k::Accumulate { scale }, &[grad_weight, &weight_sums])?;
        cx.map(dtype, &k::Accumulate { scale }, &[grad_bias, &bias_sums])
    }
}
