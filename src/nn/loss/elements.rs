//! Losses that compare an input with a target element by element.

use super::{Reduction, check_single};
use crate::nn::shaped_like;
use crate::ops::pointwise::map;
use crate::prelude::*;
use smallvec::SmallVec;

/// A loss with its checked operands.
pub struct Comparison<'a> {
    loss: k::Loss,
    input: &'a View,
    target: &'a View,
    weights: Option<&'a View>,
    reduction: Reduction,
}

impl<'a> Comparison<'a> {
    /// `kind` is one of the constants in `kernels/nn/loss.cuh`.
    pub fn new(
        kind: usize,
        input: &'a View,
        target: &'a View,
        reduction: Reduction,
    ) -> Result<Self> {
        input.check_same_size(target)?;
        Self::of_counts(kind, input, target, None, reduction)
    }

    /// This loss and the hinge need equal counts only.
    pub fn entropy(
        input: &'a View,
        target: &'a View,
        weights: Option<&'a View>,
        reduction: Reduction,
    ) -> Result<Self> {
        Self::of_counts(k::BINARY_ENTROPY_LOSS, input, target, weights, reduction)
    }

    fn of_counts(
        kind: usize,
        input: &'a View,
        target: &'a View,
        weights: Option<&'a View>,
        reduction: Reduction,
    ) -> Result<Self> {
        [target].into_iter().chain(weights).try_for_each(|other| input.check_same_count(other))?;
        Ok(Self {
            loss: k::Loss { kind: kind as u32, margin: 0.into() },
            input,
            target,
            weights,
            reduction,
        })
    }

    fn operands(&self) -> SmallVec<[&'a View; 4]> {
        [self.input, self.target].into_iter().chain(self.weights).collect()
    }

    pub fn forward(&self, cx: &Cx, output: &Tensor) -> Result {
        match (self.reduction, self.weights) {
            (Reduction::None, None) => {
                map(cx, &k::EachLoss { loss: self.loss }, output, &self.operands())
            }
            (Reduction::None, Some(_)) => {
                map(cx, &k::EachWeightedEntropy {}, output, &self.operands())
            }
            _ => self.total(cx, &output.resize(cx, &[1])?),
        }
    }

    fn total(&self, cx: &Cx, output: &View) -> Result {
        let (loss, mean) = (self.loss, self.reduction == Reduction::Mean);
        let (input, target) = (self.input, shaped_like(cx, self.target, self.input)?);
        match self.weights.map(|weights| shaped_like(cx, weights, input)).transpose()? {
            None => total(cx, &k::TotalLoss { loss, mean }, &[input, &target], output, mean),
            Some(weights) => total(
                cx,
                &k::TotalWeightedEntropy { mean },
                &[input, &target, &weights],
                output,
                mean,
            ),
        }
    }

    pub fn backward(&self, cx: &Cx, grad_output: &View, grad_input: &Tensor) -> Result {
        let gradients = self.reduction.gradients(cx, grad_output, self.input)?;
        let operands: SmallVec<[&View; 4]> =
            self.operands().into_iter().chain([&gradients]).collect();
        let scale = self.reduction.scale(self.input.count());
        match self.weights {
            None => map(cx, &k::LossBackward { loss: self.loss, scale }, grad_input, &operands),
            Some(_) => map(cx, &k::WeightedEntropyBackward { scale }, grad_input, &operands),
        }
    }
}

/// Reduces all elements into one on the device, so nothing waits for it.
fn total(cx: &Cx, functor: &dyn Functor, inputs: &[&View], output: &View, mean: bool) -> Result {
    if inputs[0].count() == 0 {
        return cx.fill(output, if mean { f64::NAN } else { 0.0 });
    }
    cx.reduce(
        output.dtype,
        functor,
        &SmallVec::<[usize; 8]>::from_iter(0..inputs[0].dims()),
        inputs,
        &[output],
    )
}

pub fn hinge(
    cx: &Cx,
    input: &View,
    target: &View,
    output: &View,
    mean: bool,
    margin: Scalar,
) -> Result {
    check_single("output", output)?;
    let mut hinge =
        Comparison::of_counts(k::HINGE_LOSS, input, target, None, Reduction::new(mean, true))?;
    hinge.loss.margin = margin;
    hinge.total(cx, output)
}

pub fn hinge_backward(
    cx: &Cx,
    input: &View,
    target: &View,
    grad_input: &Tensor,
    mean: bool,
    margin: Scalar,
) -> Result {
    let scale = Reduction::new(mean, true).scale(input.count());
    map(cx, &k::HingeBackward { margin, scale }, grad_input, &[input, target])
}

pub fn l1_cost(cx: &Cx, input: &View, output: &View) -> Result {
    check_single("output", output)?;
    total(cx, &k::Norm { p: 1.into() }, &[input], output, false)
}

/// `grad_output` is checked, but not used.
pub fn l1_cost_backward(
    cx: &Cx,
    input: &View,
    grad_output: Option<&View>,
    grad_input: &Tensor,
) -> Result {
    grad_output.map_or(Ok(()), |given| input.check_same_count(given))?;
    map(cx, &k::Sign {}, grad_input, &[input])
}
