//! TemporalSubSampling: each feature's sum over a window of frames, times its weight, plus its
//! bias. That is a row convolution whose kernels each repeat one weight.

use super::convolution::Layer;
use super::{add_sums, reshaped};
use crate::prelude::*;

pub struct TemporalSubSampling {
    /// The number of frames in a window.
    pub width: i32,
    pub stride: i32,
}

impl TemporalSubSampling {
    fn layer(&self) -> Layer {
        Layer::row(self.width, self.stride, 0, false)
    }

    fn kernel_size(&self, input: &View, weight: &View) -> Result<[i64; 2]> {
        let (features, width) = (weight.count(), i64::from(self.width));
        let fits = matches!(input.size[..], [.., frames, given]
            if given == features && (1..=frames).contains(&width));
        ensure!(
            fits,
            "an input of size {} has no windows of {width} frames of {features} features",
            input.shape()
        );
        Ok([features, width])
    }

    fn kernels(&self, cx: &Cx, input: &View, weight: &View) -> Result<View> {
        let size = self.kernel_size(input, weight)?;
        reshaped(cx, weight, &[size[0], 1])?.expand(&size)
    }

    pub fn forward(
        &self,
        cx: &Cx,
        input: &View,
        output: &Tensor,
        weight: &View,
        bias: Option<&View>,
        frame_size: i32,
    ) -> Result {
        let kernels = self.kernels(cx, input, weight)?;
        let layer = self.layer().with_frames(input, &kernels, frame_size, frame_size)?;
        layer.output(cx, input, output, &kernels, bias)
    }

    pub fn backward(
        &self,
        cx: &Cx,
        [input, grad_output]: [&View; 2],
        grad_input: &Tensor,
        weight: &View,
    ) -> Result {
        let kernels = self.kernels(cx, input, weight)?;
        self.layer().grad_input(cx, input, grad_output, grad_input, &kernels)
    }

    pub fn accumulate(
        &self,
        cx: &Cx,
        [input, grad_output]: [&View; 2],
        grad_weight: &View,
        grad_bias: Option<&View>,
        scale: Scalar,
    ) -> Result {
        let kernels = cx.scratch(input.dtype, &self.kernel_size(input, grad_weight)?)?;
        cx.fill(&kernels, 0)?;
        self.layer().accumulate(cx, [input, grad_output], Some(&kernels), grad_bias, scale)?;
        add_sums(cx, grad_weight, 1.into(), &kernels, &[1])
    }
}
