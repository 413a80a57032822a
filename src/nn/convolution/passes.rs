//! A layer's three functions: they check their arguments, size their results and run a job.

use super::job::Job;
use super::layer::{Kind, Layer};
use super::planner;
use super::shapes::Shapes;
use super::window::Planes;
use crate::device::vendor::convolution::{Operands, Pass, Problem};
use crate::prelude::*;

/// A pass from one side of the convolution to the other.
struct Propagation<'a> {
    pass: Pass,
    source: &'a View,
    weight: &'a View,
    bias: Option<&'a View>,
    result: &'a Tensor,
    result_size: &'a [i64],
}

impl Layer {
    /// The shapes for an input, with as many output channels as the weights give.
    fn shapes<'a>(&'a self, input: &'a View, weight: &View) -> Result<Shapes<'a>> {
        let dim = match self.kind {
            Kind::Local { .. } if weight.dims() == 6 => 2,
            Kind::Local { .. } | Kind::Full { .. } => 1,
            _ => 0,
        };
        let Some(&channels) = weight.size.get(dim) else {
            return Err(invalid!("the weights have only the size {}", weight.shape()));
        };
        Shapes::new(self, input, channels)
    }

    fn job<'a>(
        &self,
        cx: &Cx,
        shapes: &Shapes,
        pass: Pass,
        operands: Operands<&View>,
    ) -> Result<Job<'a>> {
        let dtype = operands.input.dtype;
        let problem = Problem { dtype, math: cx.float_math()?, pass, geometry: shapes.geometry };
        Job::new(problem, self.is_local(), operands)
    }

    pub fn output(
        &self,
        cx: &Cx,
        input: &View,
        output: &Tensor,
        weight: &View,
        bias: Option<&View>,
    ) -> Result {
        let shapes = self.shapes(input, weight)?;
        bias.map_or(Ok(()), |bias| shapes.check_bias("bias", bias))?;
        let propagation = Propagation {
            pass: if self.is_transposed() { Pass::BackwardData } else { Pass::Forward },
            source: input,
            weight,
            bias,
            result: output,
            result_size: &shapes.output,
        };
        self.propagate(cx, &shapes, propagation)
    }

    pub fn grad_input(
        &self,
        cx: &Cx,
        input: &View,
        grad_output: &View,
        grad_input: &Tensor,
        weight: &View,
    ) -> Result {
        let shapes = self.shapes(input, weight)?;
        shapes.check_grad_output(grad_output)?;
        let propagation = Propagation {
            pass: if self.is_transposed() { Pass::Forward } else { Pass::BackwardData },
            source: grad_output,
            weight,
            bias: None,
            result: grad_input,
            result_size: &input.size,
        };
        self.propagate(cx, &shapes, propagation)
    }

    fn propagate(&self, cx: &Cx, shapes: &Shapes, propagation: Propagation) -> Result {
        let Propagation { pass, source, weight, bias, result, result_size } = propagation;
        let weight = shapes.weight("weight", weight)?;
        let weight = cx.packed(&weight)?;
        let source = self.channels_first(source)?;
        let source = cx.packed(&source)?;
        let bias = bias.map(|bias| cx.packed(bias)).transpose()?;
        let result = self.channels_first(&result.resize(cx, result_size)?)?;
        cx.writing_packed(
            &result,
            &[&source, &weight, bias.as_ref().unwrap_or(&weight)],
            |result| {
                let mut operands = Operands { input: &*source, weight: &*weight, output: &*source };
                *operands.result_mut(pass) = result;
                let job = self.job(cx, shapes, pass, operands)?;
                planner::run(cx, &Job { bias: bias.as_deref(), ..job })
            },
        )
    }

    /// Adds the scaled gradients of whichever parameters are given. A depthwise layer's replace
    /// what was there.
    pub fn accumulate(
        &self,
        cx: &Cx,
        [input, grad_output]: [&View; 2],
        grad_weight: Option<&View>,
        grad_bias: Option<&View>,
        scale: Scalar,
    ) -> Result {
        let shapes = match grad_weight {
            Some(grad_weight) => self.shapes(input, grad_weight)?,
            None => Shapes::new(self, input, self.channels_of(grad_output)?)?,
        };
        shapes.check_grad_output(grad_output)?;
        let grad_weight = grad_weight.map(|view| shapes.weight("gradWeight", view)).transpose()?;
        grad_bias.map_or(Ok(()), |view| shapes.check_bias("gradBias", view))?;

        let input = self.channels_first(input)?;
        let grad_output = self.channels_first(grad_output)?;
        let bias_sums = grad_bias.map(|view| self.bias_sums(cx, &grad_output, view)).transpose()?;
        if let Some(grad_weight) = grad_weight {
            let (mut input, mut output) = (cx.packed(&input)?, cx.packed(&grad_output)?);
            if self.is_transposed() {
                std::mem::swap(&mut input, &mut output);
            }
            cx.updating_packed(&grad_weight, &[&input, &output], |weight| {
                let operands = Operands { input: &*input, weight, output: &*output };
                let job = self.job(cx, &shapes, Pass::BackwardWeight, operands)?;
                if matches!(self.kind, Kind::Depthwise) {
                    cx.fill(weight, 0)?;
                }
                planner::run(cx, &Job { scale, ..job })
            })?;
        }
        let Some((grad_bias, sums)) = grad_bias.zip(bias_sums) else { return Ok(()) };
        cx.map(input.dtype, &k::Accumulate { scale }, &[grad_bias, &sums])
    }

    fn channels_of(&self, grad_output: &View) -> Result<i64> {
        let planes = Planes::of("gradOutput", grad_output, self.window.rank)?;
        Ok(if self.channels_last { planes.size[0] } else { planes.channels })
    }

    /// For each bias, the unrounded sum of the gradients of the outputs that share it.
    fn bias_sums(&self, cx: &Cx, grad_output: &View, grad_bias: &View) -> Result<View> {
        cx.check_holds(&[grad_bias])?;
        let channel = grad_output.dims() - self.window.rank - 1;
        let is_shared = |&d: &usize| d < channel || d > channel && !self.is_local();
        let over: Vec<_> = (0..grad_output.dims()).filter(is_shared).collect();
        let sums = cx.scratch(grad_output.dtype.sum_type(), &[grad_bias.count()])?;
        cx.reduce(grad_output.dtype, &k::Sum { mean: false }, &over, &[grad_output], &[&sums])?;
        Ok(sums)
    }
}
