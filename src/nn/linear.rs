//! The fully connected layer. Its input is one sample or a matrix of them, and its weights are
//! outputs x inputs.

use super::{add_sums, check_bias, check_size, reshaped};
use crate::ops::blas::gemm;
use crate::prelude::*;

/// Checks an input against the weights, and returns the size of its output.
fn output_size(input: &View, weight: &View) -> Result<Dims> {
    match (&input.size[..], &weight.size[..]) {
        ([batch @ .., given], &[outputs, inputs]) if batch.len() <= 1 && *given == inputs => {
            Ok(batch.iter().copied().chain([outputs]).collect())
        }
        _ => {
            let (weight, input) = (weight.shape(), input.shape());
            Err(invalid!("weights of size {weight} do not suit an input of size {input}"))
        }
    }
}

/// A row for each sample.
fn rows(x: &View) -> Result<View> {
    if x.dims() == 1 { x.unsqueeze(0) } else { Ok(x.clone()) }
}

pub fn forward(
    cx: &Cx,
    input: &View,
    output: &Tensor,
    weight: &View,
    bias: Option<&View>,
) -> Result {
    let size = output_size(input, weight)?;
    check_bias("bias", bias, weight.size[0])?;
    let output = rows(&output.resize(cx, &size)?)?;
    cx.writing_apart(&output, &[input, weight], |output| {
        if let Some(bias) = bias {
            cx.copy(output, &reshaped(cx, bias, &weight.size[..1])?.expand(&output.size)?)?;
        }
        let beta = i32::from(bias.is_some());
        gemm(cx, output, beta, 1, &rows(input)?, &weight.transpose(0, 1)?)
    })
}

/// Does nothing without a `grad_input`, which a network's first layer need not have.
pub fn backward(
    cx: &Cx,
    input: &View,
    grad_output: &View,
    grad_input: Option<&Tensor>,
    weight: &View,
) -> Result {
    let Some(grad_input) = grad_input else { return Ok(()) };
    check_size("gradOutput", grad_output, &output_size(input, weight)?)?;
    gemm(cx, &rows(&grad_input.resize(cx, &input.size)?)?, 0, 1, &rows(grad_output)?, weight)
}

/// Adds the scaled gradients of the weights, and of the bias if there is one.
pub fn accumulate(
    cx: &Cx,
    [input, grad_output]: [&View; 2],
    grad_weight: &View,
    grad_bias: Option<&View>,
    scale: Scalar,
) -> Result {
    check_size("gradOutput", grad_output, &output_size(input, grad_weight)?)?;
    check_bias("gradBias", grad_bias, grad_weight.size[0])?;
    let grad_output = rows(grad_output)?;
    let grad_output = cx.apart_from(&grad_output, &[grad_weight])?;
    gemm(cx, grad_weight, 1, scale, &grad_output.transpose(0, 1)?, &rows(input)?)?;
    grad_bias.map_or(Ok(()), |total| add_sums(cx, total, scale, &grad_output, &[0]))
}
