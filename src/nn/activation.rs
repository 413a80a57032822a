//! Activations. Most are one functor, which their declarations name.

use super::channels::Channels;
use crate::ops::pointwise::map;
use crate::prelude::*;

/// As [`map`], unless `inplace` is set: then it overwrites the last input, and the result becomes a
/// view of that.
pub fn map_or_overwrite(
    cx: &Cx,
    functor: &dyn Functor,
    result: &Tensor,
    inputs: &[&View],
    inplace: bool,
) -> Result {
    if !inplace {
        return map(cx, functor, result, inputs);
    }
    let last = inputs[inputs.len() - 1];
    cx.map(last.dtype, functor, &[&[last], inputs].concat())?;
    result.set_to(cx, last)
}

/// As [`map`], for inputs whose sizes must agree as well as their counts.
pub fn map_same_size(
    cx: &Cx,
    functor: &dyn Functor,
    result: &Tensor,
    a: &View,
    b: &View,
) -> Result {
    a.check_same_size(b)?;
    map(cx, functor, result, &[a, b])
}

/// RReLU: a leaky ReLU whose slopes are drawn uniformly between two bounds in training, and lie
/// midway between them in evaluation.
pub struct RandomRelu {
    pub lower: f64,
    pub upper: f64,
    pub train: bool,
    pub inplace: bool,
}

impl RandomRelu {
    /// Bounds this close give the same slope everywhere, so the backward pass needs no `noise`.
    const NEGLIGIBLE_RANGE: f64 = 1e-6;

    /// The slope in evaluation.
    fn slope(&self) -> Scalar {
        ((self.lower + self.upper) / 2.0).into()
    }

    /// In training, `noise` gets the factor that each element was multiplied by.
    pub fn forward(
        &self,
        cx: &Cx,
        input: &View,
        output: &Tensor,
        noise: Option<&Tensor>,
    ) -> Result {
        let draw = |slopes: &View| crate::ops::random::uniform(cx, slopes, self.lower, self.upper);
        self.forward_drawing(cx, input, output, noise, draw)
    }

    /// As [`Self::forward`], where `draw` fills a slope for each element.
    pub fn forward_drawing(
        &self,
        cx: &Cx,
        input: &View,
        output: &Tensor,
        noise: Option<&Tensor>,
        draw: impl FnOnce(&View) -> Result,
    ) -> Result {
        if !self.train {
            let functor = k::LeakyRelu { slope: self.slope() };
            return map_or_overwrite(cx, &functor, output, &[input], self.inplace);
        }
        let noise = noise.ok_or_else(|| invalid!("training needs `noise`"))?;
        let slopes = cx.scratch(input.dtype, &input.size)?;
        draw(&slopes)?;
        let noise = noise.resize(cx, &input.size)?;
        let result = if self.inplace { input.clone() } else { output.resize(cx, &input.size)? };
        cx.map(input.dtype, &k::RandomRelu {}, &[&result, &noise, input, &slopes])?;
        if self.inplace { output.set_to(cx, input) } else { Ok(()) }
    }

    pub fn backward(
        &self,
        cx: &Cx,
        input: &View,
        grad_output: &View,
        grad_input: &Tensor,
        noise: Option<&View>,
    ) -> Result {
        if !self.train || (self.upper - self.lower).abs() <= Self::NEGLIGIBLE_RANGE {
            let functor = k::LeakyReluBackward { slope: self.slope() };
            return map_or_overwrite(cx, &functor, grad_input, &[input, grad_output], self.inplace);
        }
        let noise = noise.ok_or_else(|| invalid!("training needs `noise`"))?;
        let noise = super::shaped_like(cx, noise, input)?;
        map_or_overwrite(cx, &k::Mul {}, grad_input, &[&noise, grad_output], self.inplace)
    }
}

/// PReLU has a slope for each channel, or a single one for all.
fn prelu_channels<'a>(input: &'a View, weight: &View) -> Result<Channels<'a>> {
    let channels = if weight.count() == 1 { Channels::single(input) } else { Channels::of(input) };
    channels.check("weight", weight).map(|()| channels)
}

pub fn prelu(cx: &Cx, input: &View, output: &Tensor, weight: &View) -> Result {
    map(cx, &k::Prelu {}, output, &[input, &prelu_channels(input, weight)?.broadcast(cx, weight)?])
}

pub fn prelu_backward(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    grad_input: &Tensor,
    weight: &View,
) -> Result {
    let slopes = prelu_channels(input, weight)?.broadcast(cx, weight)?;
    map(cx, &k::PreluBackward {}, grad_input, &[input, grad_output, &slopes])
}

/// Adds `scale` times the slopes' gradient to `grad_weight`.
pub fn prelu_accumulate(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    weight: &View,
    grad_weight: &View,
    scale: Scalar,
) -> Result {
    let channels = prelu_channels(input, weight)?;
    channels.check("gradWeight", grad_weight)?;
    let grad_output = super::shaped_like(cx, grad_output, input)?;
    if input.count() == 0 {
        return Ok(());
    }
    let sums = cx.scratch(input.dtype.sum_type(), &[channels.count()])?;
    let functor = k::PreluSlopeGradient {};
    cx.reduce(input.dtype, &functor, &channels.other_dims(), &[input, &grad_output], &[&sums])?;
    cx.map(input.dtype, &k::Accumulate { scale }, &[grad_weight, &sums])
}

/// The values and their gates. Unlike other dimensions, this one counts from the index base.
fn split_gates(cx: &Cx, view: &View, dim: i64) -> Result<[View; 2]> {
    let d = dim - cx.index_base();
    ensure!(
        (0..view.dims() as i64).contains(&d),
        "dimension {dim} is out of range for a tensor of size {}",
        view.shape()
    );
    let length = view.size[d as usize];
    ensure!(length % 2 == 0, "dimension {dim} of size {} cannot be halved", view.shape());
    Ok([view.narrow(d, 0, length / 2)?, view.narrow(d, length / 2, length / 2)?])
}

/// GLU: the first half along `dim`, times the sigmoid of the second.
pub fn gated_linear(cx: &Cx, input: &View, output: &Tensor, dim: i64) -> Result {
    let [values, gates] = split_gates(cx, input, dim)?;
    map(cx, &k::GatedLinear {}, output, &[&values, &gates])
}

pub fn gated_linear_backward(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    grad_input: &Tensor,
    dim: i64,
) -> Result {
    let [values, gates] = split_gates(cx, input, dim)?;
    values.check_same_count(grad_output)?;
    let [grad_values, grad_gates] = split_gates(cx, &grad_input.resize(cx, &input.size)?, dim)?;
    let operands = [&grad_values, &grad_gates, &values, &gates, grad_output];
    cx.map(input.dtype, &k::GatedLinearBackward {}, &operands)
}
