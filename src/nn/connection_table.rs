//! SpatialConvolutionMap and SpatialFullConvolutionMap: convolutions in which a table says which
//! input plane each kernel takes to which output plane.

use super::{add_sums, check_bias, check_size, reshaped};
use crate::ops::planes::{Link, Mode, Samples, Slide};
use crate::prelude::*;
use crate::tensor::layout::checked_count;

pub struct TableLayer<'a> {
    /// A row of (input plane, output plane) for each kernel.
    table: &'a View,
    input_planes: i64,
    output_planes: i64,
    strides: [i64; 2],
    /// Of the forward pass.
    mode: Mode,
}

/// A layer, applied to one input.
struct Checked {
    samples: i64,
    output_size: Dims,
    links: Vec<Link>,
}

impl<'a> TableLayer<'a> {
    /// `planes` are the numbers of inputs and outputs. The strides are down and across.
    pub fn new(mode: Mode, table: &'a View, planes: [i32; 2], strides: [i32; 2]) -> Self {
        let [input_planes, output_planes] = planes.map(i64::from);
        Self { table, input_planes, output_planes, strides: strides.map(i64::from), mode }
    }

    fn check(&self, cx: &Cx, input: &View, weight: &View) -> Result<Checked> {
        let Self { input_planes: inputs, output_planes: outputs, .. } = *self;
        let shape = weight.shape();
        ensure!(weight.dims() == 3, "the weights have the size {shape}, but need 3 dimensions");
        check_size("connTable", self.table, &[weight.size[0], 2])?;
        let batch = match &input.size[..] {
            [batch @ .., planes, _, _] if batch.len() <= 1 && *planes >= inputs => batch,
            _ => return Err(invalid!("the size {} is not of {inputs} planes", input.shape())),
        };
        let table: Vec<i64> = cx.download(self.table)?;
        let link = |(&[from, to], kernel): (&[i64; 2], i64)| {
            let [input, output] = [from, to].map(|plane| plane.wrapping_sub(cx.index_base()));
            ensure!(
                (0..inputs).contains(&input) && (0..outputs).contains(&output),
                "the connection from plane {from} to {to} is not among {inputs} inputs and \
                 {outputs} outputs"
            );
            Ok(Link { input, kernel, output })
        };
        let links = table.as_chunks().0.iter().zip(0..).map(link).collect::<Result<_>>()?;
        let plane = Slide::new(self.mode, &self.strides)?.output_size(input, weight)?;
        let output_size: Dims = batch.iter().chain(&[outputs]).chain(&plane).copied().collect();
        checked_count(&output_size)?;
        Ok(Checked { samples: batch.iter().product(), output_size, links })
    }

    pub fn forward(
        &self,
        cx: &Cx,
        input: &View,
        output: &Tensor,
        weight: &View,
        bias: Option<&View>,
    ) -> Result {
        let Checked { samples, output_size, links } = self.check(cx, input, weight)?;
        check_bias("bias", bias, self.output_planes)?;
        cx.writing_packed(&output.resize(cx, &output_size)?, &[input, weight], |output| {
            match bias {
                Some(bias) => {
                    let bias = reshaped(cx, bias, &[self.output_planes, 1, 1])?;
                    cx.copy(output, &bias.expand(&output_size)?)?;
                }
                None => cx.fill(output, 0)?,
            }
            let slide = Slide::new(self.mode, &self.strides)?;
            slide.add(cx, output, 1.into(), [input, weight], Samples::Apart(samples), &links)
        })
    }

    pub fn backward(
        &self,
        cx: &Cx,
        [input, grad_output]: [&View; 2],
        grad_input: &Tensor,
        weight: &View,
    ) -> Result {
        let Checked { samples, output_size, mut links } = self.check(cx, input, weight)?;
        check_size("gradOutput", grad_output, &output_size)?;
        links.iter_mut().for_each(|link| std::mem::swap(&mut link.input, &mut link.output));
        let transposed = if self.mode == Mode::Full { Mode::Valid } else { Mode::Full };
        let slide = Slide::new(transposed, &self.strides)?;
        let operands = [grad_output, weight];
        cx.writing_packed(&grad_input.resize(cx, &input.size)?, &operands, |grad_input| {
            cx.fill(grad_input, 0)?;
            slide.add(cx, grad_input, 1.into(), operands, Samples::Apart(samples), &links)
        })
    }

    /// A kernel's gradient is the smaller of its two planes, slid over the larger.
    pub fn accumulate(
        &self,
        cx: &Cx,
        [input, grad_output]: [&View; 2],
        grad_weight: &View,
        grad_bias: Option<&View>,
        scale: Scalar,
    ) -> Result {
        let Checked { samples, output_size, mut links } = self.check(cx, input, grad_weight)?;
        check_size("gradOutput", grad_output, &output_size)?;
        check_bias("gradBias", grad_bias, self.output_planes)?;
        let grad_output = &*cx.apart_from(grad_output, &[grad_weight])?;
        let is_full = self.mode == Mode::Full;
        for link in &mut links {
            let Link { input, kernel, output } = *link;
            let (larger, smaller) = if is_full { (output, input) } else { (input, output) };
            *link = Link { input: larger, kernel: smaller, output: kernel };
        }
        let operands = if is_full { [grad_output, input] } else { [input, grad_output] };
        let slide = Slide::new(Mode::Dilated, &self.strides)?;
        slide.add(cx, grad_weight, scale, operands, Samples::Summed(samples), &links)?;
        let over = Vec::from_iter((0..input.dims()).filter(|&d| d != input.dims() - 3));
        grad_bias.map_or(Ok(()), |total| add_sums(cx, total, scale, grad_output, &over))
    }
}
