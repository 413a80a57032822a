//! What Torch7's operations leave unsaid or allow, in terms of the engine's.

use rekindle_engine::nn::convolution::Window;
use rekindle_engine::nn::loss::Reduction;
use rekindle_engine::nn::loss::elements::ElementLoss;
use rekindle_engine::ops::shape::concatenate;
use rekindle_engine::prelude::*;
use rekindle_engine::{ensure, invalid};

/// Lua's -1, less one as the glue makes every dimension.
const LAST_DIMENSION: i64 = -2;

/// A label that no class has, for criteria that ignore none.
pub const NO_LABEL: i64 = i64::MIN;

/// Joins tensors, taking the trailing dimensions that any lacks to have size 1.
pub fn cat(cx: &Cx, result: &Tensor, inputs: &[View], dim: i64) -> Result {
    let dim = (dim != LAST_DIMENSION).then_some(dim);
    let most = inputs.iter().map(|x| x.dims() as i64).max().unwrap_or(0);
    let dims = most.max(dim.map_or(0, |dim| dim + 1));
    let padded = |x: &View| match x.dims() as i64 {
        0 => Ok(x.clone()),
        own => (own..dims).try_fold(x.clone(), |view, d| view.unsqueeze(d)),
    };
    concatenate(cx, result, &inputs.iter().map(padded).collect::<Result<Vec<_>>>()?, dim)
}

/// A reduced loss between an input and a target of any shape with as many elements.
pub fn lenient_loss<'a>(
    kind: usize,
    input: &'a View,
    target: &'a View,
    mean: bool,
) -> Result<ElementLoss<'a>> {
    ElementLoss::of_counts(kind, input, target, None, Reduction::new(mean, true))
}

/// The gradient of a criterion's output, which Torch7 takes to be 1.
pub fn unit_gradient(cx: &Cx, input: &View) -> Result<View> {
    let one = cx.scratch(input.dtype, &[1])?;
    cx.fill(&one, 1).map(|()| one)
}

/// The dimension of the features: the first, or the second if there is a batch dimension.
pub fn softmax_dim(input: &View) -> Result<i64> {
    match input.dims() {
        1 | 3 => Ok(0),
        2 | 4 => Ok(1),
        _ => Err(invalid!(
            "the input must have 1 to 4 dimensions, but its size is {}",
            input.shape()
        )),
    }
}

/// `planes` is 0 where all of them share one slope.
pub fn check_slopes(weight: &View, planes: i64) -> Result {
    ensure!(
        weight.count() == planes.max(1),
        "a weight of size {} does not suit nOutputPlane = {planes}",
        weight.shape()
    );
    Ok(())
}

/// The window of a volumetric convolution, whose size only its weight gives.
pub fn window_of(weight: &View, stride: [i32; 3], pad: [i32; 3]) -> Result<Window> {
    let [_, _, frames, height, width] = weight.size[..] else {
        return Err(invalid!("the weight has the size {}, but needs 5 dimensions", weight.shape()));
    };
    Ok(Window::new([frames, height, width], stride, pad))
}
