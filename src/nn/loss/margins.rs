//! Hinge losses over classes, with one label for each sample or a list of them.

use super::Reduction;
use super::classes::{Classified, check_target, loss_gradient, rows_of};
use crate::prelude::*;

fn is_squared(power: i32) -> Result<bool> {
    ensure!(power == 1 || power == 2, "the power must be 1 or 2, not {power}");
    Ok(power == 2)
}

/// Sizes the output, and fills it from the samples' unrounded losses.
fn conclude(cx: &Cx, losses: &View, output: &Tensor, reduction: Reduction) -> Result {
    if reduction == Reduction::None {
        return cx.copy(&output.resize(cx, &losses.size)?, losses);
    }
    let output = output.resize(cx, &[1])?;
    let total =
        if output.dtype == losses.dtype { output.clone() } else { cx.scratch(losses.dtype, &[1])? };
    cx.reduce(
        losses.dtype,
        &k::Sum { mean: reduction == Reduction::Mean },
        &[0],
        &[losses],
        &[&total],
    )?;
    cx.copy(&output, &total)
}

impl Classified<'_> {
    pub fn margin(&self, cx: &Cx, output: &Tensor, power: i32, margin: Scalar) -> Result {
        let (squared, [samples, classes]) = (is_squared(power)?, rows_of(self.input)?);
        let (scores, losses) =
            (cx.packed(self.input)?, cx.scratch(self.input.dtype.sum_type(), &[samples])?);
        let of = self.for_kernel(cx, &self.packed_strides(), None)?;
        let functor =
            k::MultiMargin { of, margin, squared, scores: scores.ptr(), losses: losses.ptr() };
        cx.team(scores.dtype, &functor, samples, classes)?;
        conclude(cx, &losses, output, self.reduction)
    }

    pub fn margin_backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        power: i32,
        margin: Scalar,
    ) -> Result {
        let (squared, [samples, classes]) = (is_squared(power)?, rows_of(self.input)?);
        let (gradients, x) =
            (self.reduction.sample_gradients(cx, grad_output, samples)?, cx.packed(self.input)?);
        cx.writing_packed(
            &grad_input.resize(cx, &x.size)?,
            &[&x, &gradients, &self.weights],
            |dx| {
                let of = self.for_kernel(cx, &self.packed_strides(), None)?;
                let gradient = loss_gradient(&gradients, self.reduction.scale(samples));
                let functor = k::MultiMarginBackward {
                    of,
                    margin,
                    squared,
                    gradient,
                    scores: x.ptr(),
                    grad_scores: dx.ptr(),
                };
                cx.team(x.dtype, &functor, samples, classes)
            },
        )
    }
}

/// The checked, contiguous operands of the loss with a list of labels for each sample.
pub struct MultiLabel {
    scores: View,
    labels: View,
    reduction: Reduction,
}

impl MultiLabel {
    pub fn new(cx: &Cx, input: &View, target: &View, reduction: Reduction) -> Result<Self> {
        rows_of(input)?;
        check_target(input, target, &input.size)?;
        Ok(Self {
            scores: cx.packed(input)?.into_owned(),
            labels: cx.packed(target)?.into_owned(),
            reduction,
        })
    }

    /// `is_target` gets a 1 for each class that is listed.
    pub fn forward(&self, cx: &Cx, output: &Tensor, is_target: &Tensor) -> Result {
        let (x, [samples, classes]) = (&self.scores, rows_of(&self.scores)?);
        let losses = cx.scratch(x.dtype.sum_type(), &[samples])?;
        cx.writing_packed(&is_target.resize(cx, &x.size)?, &[x], |marks| {
            let lists = k::LabelLists { labels: self.labels.ptr(), classes, fault: cx.fault()? };
            let functor = k::MultiLabelMargin {
                lists,
                scores: x.ptr(),
                is_target: marks.ptr(),
                losses: losses.ptr(),
            };
            cx.team(x.dtype, &functor, samples, classes)
        })?;
        conclude(cx, &losses, output, self.reduction)
    }

    pub fn backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        is_target: &View,
    ) -> Result {
        let (x, [samples, classes]) = (&self.scores, rows_of(&self.scores)?);
        x.check_same_size(is_target)?;
        let (gradients, marks) =
            (self.reduction.sample_gradients(cx, grad_output, samples)?, cx.packed(is_target)?);
        cx.writing_packed(&grad_input.resize(cx, &x.size)?, &[x, &gradients, &marks], |dx| {
            let functor = k::MultiLabelMarginBackward {
                lists: k::LabelLists { labels: self.labels.ptr(), classes, fault: cx.fault()? },
                gradient: loss_gradient(&gradients, self.reduction.scale(samples)),
                scores: x.ptr(),
                is_target: marks.ptr(),
                grad_scores: dx.ptr(),
            };
            cx.team(x.dtype, &functor, samples, classes)
        })
    }
}
