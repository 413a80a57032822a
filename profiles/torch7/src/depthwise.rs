//! `SpatialDepthWiseConvolution`, over the engine's depthwise convolution.
//!
//! With C input planes and M filters for each, its weight is `M x C x kH x kW` or
//! `M x (C * kH * kW)`, and its bias is `M x C`. Output plane `c * M + m` uses `[m][c]` of both,
//! so the engine's parameters are their transposes.

use rekindle_engine::ensure;
use rekindle_engine::nn::convolution::{Layer, Window};
use rekindle_engine::prelude::*;

pub struct DepthWise<'a> {
    layer: Layer,
    input: &'a View,
    /// The weight, or its gradient, as `C x M x kH x kW`.
    weight: View,
}

impl<'a> DepthWise<'a> {
    /// `kernel`, `stride` and `pad` give the height and then the width.
    pub fn new(
        input: &'a View,
        weight: &View,
        kernel: [i32; 2],
        stride: [i32; 2],
        pad: [i32; 2],
    ) -> Result<Self> {
        let [height, width] = kernel.map(i64::from);
        let fits = match weight.size[..] {
            [_, _, rows, columns] => [rows, columns] == [height, width],
            [_, flat] => height > 0 && width > 0 && flat % (height * width) == 0,
            _ => false,
        };
        ensure!(
            fits,
            "a weight of size {} does not hold kernels of {height}x{width}",
            weight.shape()
        );
        let weight = match weight.dims() {
            2 => weight.unfold(1, height * width, height * width)?.unfold(2, width, width)?,
            _ => weight.clone(),
        };
        let weight = weight.transpose(0, 1)?;
        ensure!(
            matches!(input.dims(), 3 | 4) && input.size[input.dims() - 3] == weight.size[0],
            "an input of size {} is not an image, or a batch of them, with {} planes",
            input.shape(),
            weight.size[0]
        );
        Ok(Self { layer: Window::new(kernel, stride, pad).depthwise(), input, weight })
    }

    /// The bias, or its gradient, as `C x M`.
    fn transposed_bias(&self, bias: &View) -> Result<View> {
        let (planes, filters) = (self.weight.size[0], self.weight.size[1]);
        ensure!(
            *bias.size == [filters, planes],
            "the bias has the size {}, but needs {filters}x{planes}",
            bias.shape()
        );
        bias.transpose(0, 1)
    }

    /// The size of the engine's weight.
    fn filters(&self) -> [i64; 4] {
        let size = &self.weight.size;
        [size[0] * size[1], 1, size[2], size[3]]
    }

    fn packed_weight(&self, cx: &Cx) -> Result<View> {
        cx.packed(&self.weight)?.reshape(&self.filters())
    }

    pub fn output(&self, cx: &Cx, output: &Tensor, bias: Option<&View>) -> Result {
        let packed = |bias| cx.packed(&self.transposed_bias(bias)?)?.reshape(&[-1]);
        let bias = bias.map(packed).transpose()?;
        self.layer.output(cx, self.input, output, &self.packed_weight(cx)?, bias.as_ref())
    }

    pub fn grad_input(&self, cx: &Cx, grad_output: &View, grad_input: &Tensor) -> Result {
        self.layer.grad_input(cx, self.input, grad_output, grad_input, &self.packed_weight(cx)?)
    }

    /// Adds the scaled gradients to the weight's, with which this was made, and to the bias's.
    pub fn accumulate(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_bias: Option<&View>,
        scale: Scalar,
    ) -> Result {
        let grad_bias = grad_bias.map(|view| self.transposed_bias(view)).transpose()?;
        let zeros = |size: &[i64]| {
            let view = cx.scratch(self.input.dtype, size)?;
            cx.fill(&view, 0).map(|()| view)
        };
        let of_weight = zeros(&self.filters())?;
        let of_bias = grad_bias.as_ref().map(|view| zeros(&[view.count()])).transpose()?;
        self.layer.accumulate(
            cx,
            [self.input, grad_output],
            Some(&of_weight),
            of_bias.as_ref(),
            scale,
        )?;
        let add = |total: &View, part: &View| {
            cx.map(
                total.dtype,
                &k::AddScaled { v: 1.into() },
                &[total, total, &part.reshape(&total.size)?],
            )
        };
        add(&self.weight, &of_weight)?;
        grad_bias.zip(of_bias).map_or(Ok(()), |(total, part)| add(&total, &part))
    }
}
