//! SparseLinear: a linear layer whose input lists its nonzero values. Their coordinates count from
//! 1 in every profile.

use super::runs::{Runs, Terms, counting_keys};
use super::{add_all_rows, add_scaled, check_size, matrix_size, output_gradient};
use crate::prelude::*;
use std::collections::BTreeSet;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A row of (sample, feature, value) for each entry, in any order.
    Triples(&'a View),
    /// For each sample, equally many pairs of (feature, value).
    Pairs(&'a View),
}

/// A weight and a bias, or their gradients.
#[derive(Clone, Copy)]
pub struct Parameters<'a> {
    pub weight: &'a View,
    pub bias: &'a View,
}

impl Parameters<'_> {
    /// Checks the sizes, and returns the numbers of outputs and features.
    fn size(self, cx: &Cx, weight_name: &str, bias_name: &str) -> Result<[i64; 2]> {
        let size = matrix_size(weight_name, self.weight)?;
        check_size(bias_name, self.bias, &size[..1])?;
        cx.check_holds(&[self.weight, self.bias]).map(|()| size)
    }

    /// As [`Self::size`], and checks that the gradients have the same sizes.
    fn size_with(self, cx: &Cx, gradients: Self) -> Result<[i64; 2]> {
        let size = self.size(cx, "weight", "bias")?;
        check_size("gradWeight", gradients.weight, &size)?;
        gradients.size(cx, "gradWeight", "gradBias")
    }

    fn add_scaled(self, cx: &Cx, scale: Scalar, other: Self) -> Result {
        add_scaled(cx, self.weight, scale, other.weight)?;
        add_scaled(cx, self.bias, scale, other.bias)
    }
}

struct Entries {
    /// Each entry's sample and feature, from 0, or -1 for padding.
    samples: View,
    features: View,
    values: View,
}

impl Input<'_> {
    /// The features, from 0, that have a value other than 0. This waits for them.
    fn used_features(self, cx: &Cx, features: i64) -> Result<BTreeSet<i64>> {
        let (Self::Triples(x) | Self::Pairs(x)) = self;
        self.check_size()?;
        let fields = x.size.last().map_or(1, |&fields| fields as usize);
        let entries: Vec<f64> = cx.download(x)?;
        let used = entries.chunks(fields).filter(|entry| entry[fields - 1] != 0.0);
        let feature = |entry: &[f64]| {
            let number = entry[fields - 2] as i64;
            ensure!((1..=features).contains(&number), "feature {number} is not in 1 to {features}");
            Ok(number - 1)
        };
        used.map(feature).collect()
    }

    fn check_size(self) -> Result {
        let (x, fits, needed) = match self {
            Self::Triples(x) => (x, matches!(x.size[..], [] | [_, 3]), "entries x 3"),
            Self::Pairs(x) => (x, matches!(x.size[..], [_, _, 2]), "samples x entries x 2"),
        };
        ensure!(fits, "`input` must have the size [{needed}], not {}", x.shape());
        Ok(())
    }

    /// The number of samples. Triples do not give it, so it comes from `output` or its gradient.
    fn batch(self, name: &str, output: impl FnOnce() -> Result<View>, outputs: i64) -> Result<i64> {
        self.check_size()?;
        if let Self::Pairs(x) = self {
            return Ok(x.size[0]);
        }
        let output = output()?;
        let [batch, _] = matrix_size(name, &output)?;
        check_size(name, &output, &[batch, outputs]).map(|()| batch)
    }

    fn entries(self, cx: &Cx, batch: i64, features: i64) -> Result<Entries> {
        let (Self::Triples(x) | Self::Pairs(x)) = self;
        let from_end = |back| match x.size.last() {
            Some(fields) => x.select(x.dims() - 1, fields - back),
            None => Ok(x.clone()),
        };
        let values = from_end(1)?;
        let keys = |coordinates: View, rows| -> Result<View> {
            let keys = cx.scratch(DType::Long, &[values.count()])?;
            let functor = k::KeyOfCoordinate { rows, fault: cx.fault()? };
            cx.map(x.dtype, &functor, &[&keys, &coordinates, &values])?;
            Ok(keys)
        };
        let samples = match self {
            Self::Triples(_) => keys(from_end(3)?, batch)?,
            Self::Pairs(_) => counting_keys(cx, batch, x.size[1])?,
        };
        Ok(Entries { samples, features: keys(from_end(2)?, features)?, values })
    }
}

pub fn forward(cx: &Cx, input: Input, output: &Tensor, parameters: Parameters) -> Result {
    let [outputs, features] = parameters.size(cx, "weight", "bias")?;
    let batch = input.batch("output", || output.view(), outputs)?;
    let entries = input.entries(cx, batch, features)?;
    let runs = match input {
        Input::Triples(_) => Runs::sorting(cx, &entries.samples, batch)?,
        Input::Pairs(_) => Runs::adjacent(&entries.samples),
    };
    let by_feature = parameters.weight.transpose(0, 1)?;
    let terms = Terms::of(&by_feature, Some(&entries.features), Some(&entries.values));
    runs.add_to_bias(cx, &output.resize(cx, &[batch, outputs])?, parameters.bias, terms)
}

/// Adds `scale` times the gradients, and `decay` times the parameters, to `gradients`. THNN does
/// not decay the bias.
pub fn accumulate(
    cx: &Cx,
    input: Input,
    grad_output: &View,
    gradients: Parameters,
    parameters: Parameters,
    decay: Scalar,
    scale: Scalar,
) -> Result {
    let [outputs, features] = parameters.size_with(cx, gradients)?;
    let batch = input.batch("gradOutput", || Ok(grad_output.clone()), outputs)?;
    let grad_output = output_gradient(cx, grad_output, [batch, outputs])?;
    let entries = input.entries(cx, batch, features)?;
    let results = [gradients.weight, gradients.bias];
    let weight = cx.apart_from(parameters.weight, &results)?;
    let bias = cx.apart_from(parameters.bias, &results)?;
    let parameters = Parameters { weight: &weight, bias: &bias };
    let terms =
        Terms { scale, ..Terms::of(&grad_output, Some(&entries.samples), Some(&entries.values)) };
    let runs = Runs::sorting(cx, &entries.features, features)?;
    runs.add(cx, &gradients.weight.transpose(0, 1)?, terms)?;
    add_all_rows(cx, gradients.bias, scale, &grad_output)?;
    match decay.wide {
        0.0 => Ok(()),
        _ if cx.is_host_call() => add_scaled(cx, gradients.weight, decay, parameters.weight),
        _ => gradients.add_scaled(cx, decay, parameters),
    }
}

pub fn zero(cx: &Cx, gradients: Parameters) -> Result {
    cx.check_holds(&[gradients.weight, gradients.bias])?;
    cx.fill(gradients.weight, 0)?;
    cx.fill(gradients.bias, 0)
}

/// An SGD step.
pub fn update(cx: &Cx, parameters: Parameters, gradients: Parameters, rate: Scalar) -> Result {
    parameters.size_with(cx, gradients)?;
    parameters.add_scaled(cx, -rate, gradients)
}

/// As [`zero`], but as TH has it: of the weights, only the columns that `input` used.
pub fn zero_used(cx: &Cx, gradients: Parameters, input: Input) -> Result {
    let [_, features] = gradients.size(cx, "gradWeight", "gradBias")?;
    for feature in input.used_features(cx, features)? {
        cx.fill(&gradients.weight.select(1, feature)?, 0)?;
    }
    cx.fill(gradients.bias, 0)
}

/// As [`update`], for the same columns as [`zero_used`].
pub fn update_used(
    cx: &Cx,
    parameters: Parameters,
    gradients: Parameters,
    input: Input,
    rate: Scalar,
) -> Result {
    let [_, features] = parameters.size_with(cx, gradients)?;
    let used = input.used_features(cx, features)?;
    let gradient = cx.apart_from(gradients.weight, &[parameters.weight])?;
    for feature in used {
        let column = parameters.weight.select(1, feature)?;
        add_scaled(cx, &column, -rate, &gradient.select(1, feature)?)?;
    }
    add_scaled(cx, parameters.bias, -rate, gradients.bias)
}
