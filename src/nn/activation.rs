//! Activations. Most are one functor, which their declarations name.

use super::channels::Channels;
use crate::ops::pointwise::map;
use crate::prelude::*;

/// As [`map`]; or in place over the last input, of which the result then becomes a view.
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

/// A leaky ReLU whose slopes are drawn between two bounds in training, and lie midway between them otherwise.
pub struct RandomRelu {
    pub lower: f64,
    pub upper: f64,
    pub train: bool,
    pub inplace: bool,
}

impl RandomRelu {
    fn slope(&self) -> Scalar {
        ((self.lower + self.upper) / 2.0).into()
    }

    pub fn forward(
        &self,
        cx: &Cx,
        input: &View,
        output: &Tensor,
        noise: Option<&Tensor>,
    ) -> Result {
        if !self.train {
            return map_or_overwrite(
                cx,
                &k::LeakyRelu { slope: self.slope() },
                output,
                &[input],
                self.inplace,
            );
        }
        let noise = noise.ok_or_else(|| invalid!("training needs `noise`"))?;
        let drawn = cx.scratch(input.dtype, &input.size)?;
        crate::ops::random::uniform(cx, &drawn, self.lower, self.upper)?;
        let noise = noise.resize(cx, &input.size)?;
        let result = if self.inplace { input.clone() } else { output.resize(cx, &input.size)? };
        cx.map(input.dtype, &k::RandomRelu {}, &[&result, &noise, input, &drawn])?;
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
        // Bounds that all but meet need no noise.
        if !self.train || (self.upper - self.lower).abs() <= 1e-6 {
            let functor = k::LeakyReluBackward { slope: self.slope() };
            return map_or_overwrite(cx, &functor, grad_input, &[input, grad_output], self.inplace);
        }
        let noise = super::shaped_like(
            cx,
            noise.ok_or_else(|| invalid!("training needs `noise`"))?,
            input,
        )?;
        map_or_overwrite(cx, &k::Mul {}, grad_input, &[&noise, grad_output], self.inplace)
    }
}

/// One slope serves all channels.
fn prelu_channels<'a>(input: &'a View, weight: &View) -> Result<Channels<'a>> {
    let channels = if weight.count() == 1 { Channels::single(input) } else { Channels::of(input) };
    channels.check("weight", weight).map(|()| channels)
}

pub fn prelu(cx: &Cx, input: &View, output: &Tensor, weight: &View) -> Result {
    map(cx, &k::Prelu {}, output, &[input, &prelu_channels(input, weight)?.spread(cx, weight)?])
}

pub fn prelu_backward(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    grad_input: &Tensor,
    weight: &View,
) -> Result {
    let slopes = prelu_channels(input, weight)?.spread(cx, weight)?;
    map(cx, &k::PreluBackward {}, grad_input, &[input, grad_output, &slopes])
}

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
    cx.reduce(
        input.dtype,
        &k::PreluSlopeGradient {},
        &channels.other_dims(),
        &[input, &grad_output],
        &[&sums],
    )?;
    cx.map(input.dtype, &k::Accumulate { scale }, &[grad_weight, &sums])
}

/// The values and their gates.
fn halves(view: &View, dim: i64) -> Result<[View; 2]> {
    let length = view.size[view.dim(dim)?];
    ensure!(length % 2 == 0, "dimension {dim} of size {} cannot be halved", view.shape());
    Ok([view.narrow(dim, 0, length / 2)?, view.narrow(dim, length / 2, length / 2)?])
}

pub fn gated_linear(cx: &Cx, input: &View, output: &Tensor, dim: i64) -> Result {
    let [values, gates] = halves(input, dim)?;
    map(cx, &k::GatedLinear {}, output, &[&values, &gates])
}

pub fn gated_linear_backward(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    grad_input: &Tensor,
    dim: i64,
) -> Result {
    let [values, gates] = halves(input, dim)?;
    values.check_same_count(grad_output)?;
    let [grad_values, grad_gates] = halves(&grad_input.resize(cx, &input.size)?, dim)?;
    cx.map(
        input.dtype,
        &k::GatedLinearBackward {},
        &[&grad_values, &grad_gates, &values, &gates, grad_output],
    )
}
