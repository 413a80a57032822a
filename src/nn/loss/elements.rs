//! Losses that compare an input with a target element by element.

use super::{Reduction, check_single};
use crate::nn::shaped_like;
use crate::ops::pointwise::map;
use crate::prelude::*;
use smallvec::SmallVec;

/// A loss with its checked operands.
pub struct ElementLoss<'a> {
    loss: k::Loss,
    input: &'a View,
    target: &'a View,
    weights: Option<&'a View>,
    reduction: Reduction,
}

impl<'a> ElementLoss<'a> {
    /// `kind` is one of the constants in `kernels/nn/loss.cuh`. The two sizes must be equal.
    pub fn new(
        kind: usize,
        input: &'a View,
        target: &'a View,
        reduction: Reduction,
    ) -> Result<Self> {
        input.check_same_size(target)?;
        Self::of_counts(kind, input, target, None, reduction)
    }

    /// The binary cross entropy. Its operands need only have equal counts.
    pub fn bce(
        input: &'a View,
        target: &'a View,
        weights: Option<&'a View>,
        reduction: Reduction,
    ) -> Result<Self> {
        Self::of_counts(k::BCE_LOSS, input, target, weights, reduction)
    }

    /// For operands of equal counts and any shapes.
    pub fn of_counts(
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
                map(cx, &k::ElementLoss { loss: self.loss }, output, &self.operands())
            }
            (Reduction::None, Some(_)) => map(cx, &k::WeightedBce {}, output, &self.operands()),
            _ => self.total(cx, &output.resize(cx, &[1])?),
        }
    }

    fn total(&self, cx: &Cx, output: &View) -> Result {
        let mean = self.reduction == Reduction::Mean;
        let input = self.input;
        let target = shaped_like(cx, self.target, input)?;
        let Some(weights) = self.weights else {
            let functor = k::TotalLoss { loss: self.loss, mean };
            return reduce_into(cx, &functor, &[input, &target], output, mean);
        };
        let weights = shaped_like(cx, weights, input)?;
        reduce_into(cx, &k::TotalWeightedBce { mean }, &[input, &target, &weights], output, mean)
    }

    pub fn backward(&self, cx: &Cx, grad_output: &View, grad_input: &Tensor) -> Result {
        let gradients = self.reduction.gradients(cx, grad_output, self.input)?;
        let operands: SmallVec<[&View; 4]> =
            self.operands().into_iter().chain([&gradients]).collect();
        let scale = self.reduction.scale(self.input.count());
        match self.weights {
            None => map(cx, &k::LossBackward { loss: self.loss, scale }, grad_input, &operands),
            Some(_) => map(cx, &k::WeightedBceBackward { scale }, grad_input, &operands),
        }
    }
}

/// Reduces all elements into `output`. That stays on the device, so the host does not wait.
fn reduce_into(
    cx: &Cx,
    functor: &dyn Functor,
    inputs: &[&View],
    output: &View,
    mean: bool,
) -> Result {
    if inputs[0].count() == 0 {
        return cx.fill(output, if mean { f64::NAN } else { 0.0 });
    }
    let dims = SmallVec::<[usize; 8]>::from_iter(0..inputs[0].dims());
    cx.reduce(output.dtype, functor, &dims, inputs, &[output])
}

/// MarginCriterion: the sum or mean of max(0, margin - input * target).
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
        ElementLoss::of_counts(k::HINGE_LOSS, input, target, None, Reduction::new(mean, true))?;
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

/// The sum of the input's magnitudes.
pub fn l1_cost(cx: &Cx, input: &View, output: &View) -> Result {
    check_single("output", output)?;
    reduce_into(cx, &k::UsualNorm { p: 1.into() }, &[input], output, false)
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
