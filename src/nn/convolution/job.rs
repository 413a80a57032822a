//! One checked pass of a convolution, on packed operands.

use crate::device::vendor::convolution::{Geometry, Operands, Pass, Problem};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// The backward weight pass adds to its result. The others overwrite theirs, with the bias added.
#[derive(Clone)]
pub struct Job<'a> {
    pub problem: Problem,
    /// Whether each output position has weights and biases of its own.
    pub is_local: bool,
    /// The input and the output are batch x channels x positions. The weights are output channels x
    /// the rest, after a dimension of output positions if they are local.
    pub operands: Operands<View>,
    pub bias: Option<&'a View>,
    /// The factor of what is added to the weights.
    pub scale: Scalar,
}

impl Job<'_> {
    pub fn new(problem: Problem, is_local: bool, operands: Operands<&View>) -> Result<Self> {
        let g = &problem.geometry;
        let weight_size = [g.output_size(), g.out_channels, g.filter_size()];
        let operands = Operands {
            input: operands.input.reshape(&[g.batch, g.in_channels, g.input_size()])?,
            weight: operands.weight.reshape(&weight_size[usize::from(!is_local)..])?,
            output: operands.output.reshape(&[g.batch, g.out_channels, g.output_size()])?,
        };
        Ok(Self { problem, is_local, operands, bias: None, scale: 1.into() })
    }

    pub fn result(&self) -> &View {
        self.operands.result(self.problem.pass)
    }

    /// The same job for a run of its samples.
    pub fn samples(&self, run: Run) -> Result<Self> {
        let mut part = self.clone();
        part.problem.geometry = Geometry { batch: run.count, ..self.problem.geometry };
        part.operands.input = run.of(&self.operands.input, 0)?;
        part.operands.output = run.of(&self.operands.output, 0)?;
        Ok(part)
    }

    pub fn bias_or_null(&self) -> Ptr {
        self.bias.map_or(Ptr::NULL, View::ptr)
    }

    /// The bias, if there is one, repeated to the size of the result.
    pub fn expanded_bias(&self) -> Result<Option<View>> {
        let size = &self.result().size;
        let stride = || if self.is_local { [0, size[2], 1] } else { [0, 1, 0] };
        self.bias.map(|bias| bias.restrided(size, &stride())).transpose()
    }

    pub fn is_backward_weight(&self) -> bool {
        self.problem.pass == Pass::BackwardWeight
    }
}

/// Adds the scaled sum of `parts`, over their first dimension, to the weights. They are unrounded.
pub fn add_parts(cx: &Cx, weight: &View, scale: Scalar, parts: &View) -> Result {
    let mut total = parts.clone();
    if parts.size[0] > 1 {
        total = cx.scratch(parts.dtype, &parts.size[1..])?;
        cx.reduce(parts.dtype, &k::Sum { mean: false }, &[0], &[parts], &[&total])?;
    }
    cx.map(weight.dtype, &k::Accumulate { scale }, &[weight, &total])
}

/// Consecutive samples, channels or positions.
#[derive(Clone, Copy)]
pub struct Run {
    pub first: i64,
    pub count: i64,
}

impl Run {
    /// As few and as equal runs of at most `longest` as cover `total`.
    pub fn covering(total: i64, longest: i64) -> impl Iterator<Item = Self> {
        let length = div_ceil(total, div_ceil(total, longest.clamp(1, total)));
        let run = move |first| Self { first, count: length.min(total - first) };
        (0..total).step_by(length as usize).map(run)
    }

    pub fn of(self, view: &View, dim: usize) -> Result<View> {
        view.narrow(dim, self.first, self.count)
    }

    /// The same run, when each of its members has `size` elements.
    pub fn times(self, size: i64) -> Self {
        Self { first: self.first * size, count: self.count * size }
    }
}
