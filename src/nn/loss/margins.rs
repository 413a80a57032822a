//! Hinge losses over classes, with one label for each sample or a list of them.

use super::Reduction;
use super::classes::{ClassLoss, check_target, loss_gradient, rows_of};
use crate::prelude::*;

fn is_squared(power: i32) -> Result<bool> {
    ensure!(power == 1 || power == 2, "the power must be 1 or 2, not {power}");
    Ok(power == 2)
}

/// Sizes the output, and writes the samples' losses to it, or their sum or mean. They are rounded
/// to its type last.
fn write_reduced(cx: &Cx, losses: &View, output: &Tensor, reduction: Reduction) -> Result {
    if reduction == Reduction::None {
        return cx.copy(&output.resize(cx, &losses.size)?, losses);
    }
    let output = output.resize(cx, &[1])?;
    let total =
        if output.dtype == losses.dtype { output.clone() } else { cx.scratch(losses.dtype, &[1])? };
    let sum = k::Sum { mean: reduction == Reduction::Mean };
    cx.reduce(losses.dtype, &sum, &[0], &[losses], &[&total])?;
    cx.copy(&output, &total)
}

impl ClassLoss<'_> {
    /// MultiMarginCriterion, whose hinges are raised to a `power` of 1 or 2.
    pub fn margin(&self, cx: &Cx, output: &Tensor, power: i32, margin: Scalar) -> Result {
        let squared = is_squared(power)?;
        let [samples, classes] = rows_of(self.input)?;
        let scores = cx.packed(self.input)?;
        let losses = cx.scratch(scores.dtype.sum_type(), &[samples])?;
        let targets = self.for_kernel(cx, &self.packed_strides(), None)?;
        let functor =
            k::MultiMargin { targets, margin, squared, scores: scores.ptr(), losses: losses.ptr() };
        cx.team(scores.dtype, &functor, samples, classes)?;
        write_reduced(cx, &losses, output, self.reduction)
    }

    pub fn margin_backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        power: i32,
        margin: Scalar,
    ) -> Result {
        let squared = is_squared(power)?;
        let [samples, classes] = rows_of(self.input)?;
        let gradients = self.reduction.sample_gradients(cx, grad_output, samples)?;
        let x = cx.packed(self.input)?;
        let grad_input = grad_input.resize(cx, &x.size)?;
        cx.writing_packed(&grad_input, &[&x, &gradients, &self.weights], |dx| {
            let targets = self.for_kernel(cx, &self.packed_strides(), None)?;
            let gradient = loss_gradient(&gradients, self.reduction.scale(samples));
            let functor = k::MultiMarginBackward {
                targets,
                margin,
                squared,
                gradient,
                scores: x.ptr(),
                grad_scores: dx.ptr(),
            };
            cx.team(x.dtype, &functor, samples, classes)
        })
    }
}

/// The checked, contiguous operands of MultiLabelMarginCriterion, which has a list of labels for
/// each sample.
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

    fn lists(&self, cx: &Cx, classes: i64) -> Result<k::LabelLists> {
        Ok(k::LabelLists {
            labels: self.labels.ptr(),
            index_base: cx.index_base(),
            classes,
            fault: cx.fault()?,
        })
    }

    /// `is_target` gets a 1 for each class that is listed.
    pub fn forward(&self, cx: &Cx, output: &Tensor, is_target: &Tensor) -> Result {
        let x = &self.scores;
        let [samples, classes] = rows_of(x)?;
        let losses = cx.scratch(x.dtype.sum_type(), &[samples])?;
        cx.writing_packed(&is_target.resize(cx, &x.size)?, &[x], |marks| {
            let lists = self.lists(cx, classes)?;
            let functor = k::MultiLabelMargin {
                lists,
                scores: x.ptr(),
                is_target: marks.ptr(),
                losses: losses.ptr(),
            };
            cx.team(x.dtype, &functor, samples, classes)
        })?;
        write_reduced(cx, &losses, output, self.reduction)
    }

    pub fn backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        is_target: &View,
    ) -> Result {
        let x = &self.scores;
        let [samples, classes] = rows_of(x)?;
        x.check_same_size(is_target)?;
        let gradients = self.reduction.sample_gradients(cx, grad_output, samples)?;
        let marks = cx.packed(is_target)?;
        cx.writing_packed(&grad_input.resize(cx, &x.size)?, &[x, &gradients, &marks], |dx| {
            let functor = k::MultiLabelMarginBackward {
                lists: self.lists(cx, classes)?,
                gradient: loss_gradient(&gradients, self.reduction.scale(samples)),
                scores: x.ptr(),
                is_target: marks.ptr(),
                grad_scores: dx.ptr(),
            };
            cx.team(x.dtype, &functor, samples, classes)
        })
    }
}
