//! Losses over a score for each class and one label for each sample, and the first of them: the
//! negative log likelihood.

use super::{Reduction, check_single};
use crate::nn::reshaped;
use crate::prelude::*;

/// What one sample costs in each pass, in element steps.
const FORWARD_COST: i64 = 4;
const BACKWARD_COST: i64 = 8;
/// With fewer samples than this, a total weight is trusted not to have overflowed Half.
const MIN_OVERFLOWING_SAMPLES: i64 = 1 << 10;
/// Up to this many classes and elements, the backward kernel zeroes the gradient itself. That saves
/// a launch, but writes more slowly than a fill.
const MAX_CLEARED_CLASSES: i64 = 64;
const MAX_CLEARED_ELEMENTS: i64 = 1 << 16;

/// The checked operands of a loss over classes.
pub struct ClassLoss<'a> {
    pub(super) input: &'a View,
    /// The input's size as batch, classes and plane.
    size: [i64; 3],
    pub(super) labels: View,
    /// Empty if there are none.
    pub(super) weights: View,
    pub(super) reduction: Reduction,
}

/// The numbers of samples and classes in a matrix of scores, or in one sample's vector.
pub(super) fn rows_of(input: &View) -> Result<[i64; 2]> {
    match *input.size {
        [classes] => Ok([1, classes]),
        [batch, classes] => Ok([batch, classes]),
        _ => Err(invalid!(
            "the input must be a vector or a matrix, but has the size {}",
            input.shape()
        )),
    }
}

pub(super) fn check_target(input: &View, target: &View, size: &[i64]) -> Result {
    ensure!(
        *target.size == *size,
        "a target of size {} does not suit an input of size {}",
        target.shape(),
        input.shape()
    );
    Ok(())
}

/// The kernels' form of a vector with the gradient of each sample's loss.
pub(super) fn loss_gradient(gradients: &View, scale: Scalar) -> k::LossGradient {
    k::LossGradient { first: gradients.ptr(), stride: gradients.stride[0], scale }
}

impl Reduction {
    /// The gradients of the losses of `samples` samples, as a vector.
    pub(super) fn sample_gradients(
        self,
        cx: &Cx,
        grad_output: &View,
        samples: i64,
    ) -> Result<View> {
        cx.check_holds(&[grad_output])?;
        self.gradients(cx, grad_output, &View::positions(&[samples], &[1])?)
    }
}

impl<'a> ClassLoss<'a> {
    /// For `[batch x] classes` scores, with a label for each row. `weights` are the classes'.
    pub fn rows(
        cx: &Cx,
        input: &'a View,
        target: &View,
        weights: Option<&View>,
        reduction: Reduction,
    ) -> Result<Self> {
        let [batch, classes] = rows_of(input)?;
        check_target(input, target, &[batch])?;
        Self::new(cx, input, [batch, classes, 1], target, weights, reduction)
    }

    /// For `batch x classes x height x width` scores, with a label for each pixel.
    pub fn images(
        cx: &Cx,
        input: &'a View,
        target: &View,
        weights: Option<&View>,
        reduction: Reduction,
    ) -> Result<Self> {
        let [batch, classes, height, width] = *input.size else {
            return Err(invalid!(
                "the input must have 4 dimensions, but has the size {}",
                input.shape()
            ));
        };
        check_target(input, target, &[batch, height, width])?;
        Self::new(cx, input, [batch, classes, height * width], target, weights, reduction)
    }

    fn new(
        cx: &Cx,
        input: &'a View,
        size: [i64; 3],
        target: &View,
        weights: Option<&View>,
        reduction: Reduction,
    ) -> Result<Self> {
        cx.check_holds(&[input])?;
        let weights = match weights {
            Some(weights) if weights.count() != size[1] => {
                return Err(invalid!(
                    "weights of size {} do not suit {} classes",
                    weights.shape(),
                    size[1]
                ));
            }
            Some(weights) => cx.packed(weights)?.into_owned(),
            None => View::empty(input.dtype),
        };
        Ok(Self { input, size, labels: cx.packed(target)?.into_owned(), weights, reduction })
    }

    /// The kernels' form of the labels, for scores (or their gradients) with these strides.
    pub(super) fn for_kernel(
        &self,
        cx: &Cx,
        stride: &[i64],
        ignored: Option<i64>,
    ) -> Result<k::Labels> {
        Ok(k::Labels {
            labels: self.labels.ptr(),
            weights: self.weights.ptr(),
            classes: self.size[1],
            index_base: cx.index_base(),
            ignored: ignored.map_or(0, |label| label.wrapping_sub(cx.index_base())),
            ignores: ignored.is_some(),
            plane: k::Divider::new(self.size[2]),
            stride: [stride[0], stride[1], stride[2]],
            fault: cx.fault()?,
        })
    }

    pub(super) fn packed_strides(&self) -> [i64; 3] {
        [self.size[1] * self.size[2], self.size[2], 1]
    }

    /// The negative log likelihood. Samples labelled `ignored` are left out. A reduced loss also
    /// writes the sum of its samples' weights to `total_weight`.
    pub fn nll(
        &self,
        cx: &Cx,
        output: &Tensor,
        total_weight: Option<&Tensor>,
        ignored: i64,
    ) -> Result {
        let dtype = self.input.dtype;
        let scores = reshaped(cx, self.input, &self.size)?;
        // As in THCUNN, a single vector of scores gets a total weight even without a reduction.
        if self.reduction == Reduction::None && self.input.dims() > 1 {
            let output = output.resize(cx, &self.labels.size)?;
            return cx.writing_packed(&output, &[&scores, &self.weights], |losses| {
                let targets = self.for_kernel(cx, &scores.stride, Some(ignored))?;
                let functor = k::Nll { targets, scores: scores.ptr(), losses: losses.ptr() };
                cx.each(dtype, &functor, self.labels.count(), FORWARD_COST)
            });
        }
        let total_weight = total_weight
            .map_or_else(|| cx.scratch(dtype, &[1]), |tensor| tensor.resize(cx, &[1]))?;
        let output = output.resize(cx, &[1])?;
        self.nll_total(cx, &scores, ignored, &output, &total_weight)
    }

    fn nll_total(
        &self,
        cx: &Cx,
        scores: &View,
        ignored: i64,
        loss: &View,
        weight: &View,
    ) -> Result {
        let functor = k::NllTotal {
            targets: self.for_kernel(cx, &scores.stride, Some(ignored))?,
            scores: scores.ptr(),
            mean: self.reduction == Reduction::Mean,
        };
        cx.reduce(scores.dtype, &functor, &[0], &[&self.labels.reshape(&[-1])?], &[loss, weight])
    }

    /// The total weight in Float, if it may have overflowed Half, and otherwise an empty view. A
    /// batch of images easily has more than 65,504 samples, and an infinite total would make every
    /// gradient zero.
    fn unrounded_weight(&self, cx: &Cx, ignored: i64) -> Result<View> {
        if self.input.dtype != DType::Half
            || self.reduction != Reduction::Mean
            || self.labels.count() < MIN_OVERFLOWING_SAMPLES
        {
            return Ok(View::empty(DType::Float));
        }
        let loss = cx.scratch(DType::Float, &[1])?;
        let weight = cx.scratch(DType::Float, &[1])?;
        self.nll_total(cx, &reshaped(cx, self.input, &self.size)?, ignored, &loss, &weight)
            .map(|()| weight)
    }

    pub fn nll_backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        total_weight: Option<&View>,
        ignored: i64,
    ) -> Result {
        let dtype = self.input.dtype;
        let samples = self.labels.count();
        let gradients = self.reduction.sample_gradients(cx, grad_output, samples)?;
        let none = View::empty(dtype);
        let total_weight =
            cx.packed(total_weight.filter(|_| self.reduction == Reduction::Mean).unwrap_or(&none))?;
        if self.reduction == Reduction::Mean {
            check_single("total_weight", &total_weight)?;
        }
        let unrounded = self.unrounded_weight(cx, ignored)?;
        let grad_input = grad_input.resize(cx, &self.input.size)?;
        cx.writing_packed(&grad_input, &[&gradients, &self.weights, &total_weight], |dx| {
            let clears = self.size[1] <= MAX_CLEARED_CLASSES && dx.count() <= MAX_CLEARED_ELEMENTS;
            if !clears {
                cx.fill(dx, 0)?;
            }
            let functor = k::NllBackward {
                targets: self.for_kernel(cx, &self.packed_strides(), Some(ignored))?,
                gradient: loss_gradient(&gradients, 1.into()),
                total_weight: total_weight.ptr(),
                unrounded_weight: unrounded.ptr(),
                dx: dx.ptr(),
                clears,
            };
            cx.each(dtype, &functor, samples, BACKWARD_COST)
        })
    }
}
