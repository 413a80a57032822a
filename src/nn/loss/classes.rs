//! Scores for classes with one label for each sample, and the negative log likelihood over them.

use super::{Reduction, check_single};
use crate::nn::reshaped;
use crate::prelude::*;

/// The checked operands of a loss over classes.
pub struct Classified<'a> {
    pub(super) input: &'a View,
    /// The input's size as batch, classes and plane.
    size: [i64; 3],
    pub(super) labels: View,
    /// Empty if there are none.
    pub(super) weights: View,
    pub(super) reduction: Reduction,
}

/// The batch and the classes of a matrix of scores, or of one sample's vector.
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

/// The gradients of the samples' losses as a kernel takes them, from a vector.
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

impl<'a> Classified<'a> {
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

    /// For scores, or their gradients, with these strides.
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
            ignored: ignored.unwrap_or(0),
            ignores: ignored.is_some(),
            plane: k::Divider::new(self.size[2]),
            stride: [stride[0], stride[1], stride[2]],
            fault: cx.fault()?,
        })
    }

    pub(super) fn packed_strides(&self) -> [i64; 3] {
        [self.size[1] * self.size[2], self.size[2], 1]
    }

    pub fn nll(
        &self,
        cx: &Cx,
        output: &Tensor,
        total_weight: Option<&Tensor>,
        ignored: i64,
    ) -> Result {
        let (dtype, scores) = (self.input.dtype, reshaped(cx, self.input, &self.size)?);
        // A single vector of scores has a total weight even when its loss is not reduced.
        if self.reduction == Reduction::None && self.input.dims() > 1 {
            return cx.writing_packed(
                &output.resize(cx, &self.labels.size)?,
                &[&scores, &self.weights],
                |losses| {
                    let of = self.for_kernel(cx, &scores.stride, Some(ignored))?;
                    cx.each(
                        dtype,
                        &k::Nll { of, scores: scores.ptr(), losses: losses.ptr() },
                        self.labels.count(),
                        4,
                    )
                },
            );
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
        let (of, mean) = (
            self.for_kernel(cx, &scores.stride, Some(ignored))?,
            self.reduction == Reduction::Mean,
        );
        let (functor, labels) =
            (k::NllTotal { of, scores: scores.ptr(), mean }, self.labels.reshape(&[-1])?);
        cx.reduce(scores.dtype, &functor, &[0], &[&labels], &[loss, weight])
    }

    /// A batch of images has more samples than Half can count, which would make every gradient zero. This adds the
    /// weights up again where that may have happened, and is empty elsewhere.
    fn unrounded_weight(&self, cx: &Cx, ignored: i64) -> Result<View> {
        if self.input.dtype != DType::Half
            || self.reduction != Reduction::Mean
            || self.labels.count() < 1 << 10
        {
            return Ok(View::empty(DType::Float));
        }
        let (loss, weight) = (cx.scratch(DType::Float, &[1])?, cx.scratch(DType::Float, &[1])?);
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
        let (dtype, samples) = (self.input.dtype, self.labels.count());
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
            // Clearing in the same kernel saves a launch, but is the slower way to write much.
            let clears = self.size[1] <= 64 && dx.count() <= 1 << 16;
            if !clears {
                cx.fill(dx, 0)?;
            }
            let of = self.for_kernel(cx, &self.packed_strides(), Some(ignored))?;
            let (gradient, total_weight) =
                (loss_gradient(&gradients, 1.into()), total_weight.ptr());
            let (unrounded_weight, dx) = (unrounded.ptr(), dx.ptr());
            cx.each(
                dtype,
                &k::NllBackward { of, gradient, total_weight, unrounded_weight, dx, clears },
                samples,
                8,
            )
        })
    }
}
