//! THCUNN's convolution layers, and their three passes.

use super::job::{Job, Sharing};
use super::shapes::Shapes;
use super::window::{Window, parts};
use crate::device::vendor::convolution::Unknown;
use crate::prelude::*;

pub struct Layer {
    pub(super) window: Window,
    pub(super) kind: Kind,
    /// Whether its sequences have time before channels.
    pub(super) channels_last: bool,
}

pub(super) enum Kind {
    Dense,
    /// Dense, with the taps of its weights before their channels.
    Temporal,
    /// Dense and transposed: its input is the features, and its output the image.
    Full {
        extra: Vec<i32>,
    },
    Depthwise,
    /// Depthwise, with one filter for each channel.
    Row,
    /// Dense, with weights and biases of its own for each window.
    Local {
        input: [i64; 2],
        output: [i64; 2],
    },
}

impl Window {
    fn layer(self, kind: Kind) -> Layer {
        Layer { window: self, kind, channels_last: false }
    }

    pub fn dense(self) -> Layer {
        self.layer(Kind::Dense)
    }

    pub fn full<const N: usize>(self, extra: [i32; N]) -> Layer {
        self.layer(Kind::Full { extra: extra.into() })
    }

    pub fn depthwise(self) -> Layer {
        self.layer(Kind::Depthwise)
    }

    pub fn local(self, input: [i64; 2], output: [i64; 2]) -> Layer {
        self.layer(Kind::Local { input, output })
    }
}

impl Layer {
    pub fn temporal(taps: i32, stride: i32) -> Self {
        Self {
            window: Window::new([taps], [stride], [0]),
            kind: Kind::Temporal,
            channels_last: true,
        }
    }

    pub fn row(taps: i32, stride: i32, pad: i32, channels_first: bool) -> Self {
        Self {
            window: Window::new([taps], [stride], [pad]),
            kind: Kind::Row,
            channels_last: !channels_first,
        }
    }

    /// A dense layer whose kernel has the size that its weights say.
    pub fn volumetric(weight: &View, stride: [i32; 3], pad: [i32; 3]) -> Result<Self> {
        match weight.size[..] {
            [_, _, t, h, w] => Ok(Window::new([t, h, w], stride, pad).dense()),
            _ => {
                Err(invalid!("the weights have the size {}, but need 5 dimensions", weight.shape()))
            }
        }
    }

    /// Checks the frame sizes that a temporal layer is told, which its tensors also say.
    pub fn with_frames(self, input: &View, weight: &View, from: i32, to: i32) -> Result<Self> {
        let fits =
            input.size.last() == Some(&from.into()) && weight.size.first() == Some(&to.into());
        let (input, weight) = (input.shape(), weight.shape());
        ensure!(
            fits,
            "an input of size {input} and weights of size {weight} do not take frames of {from} to {to}"
        );
        Ok(self)
    }

    pub(super) fn sharing(&self) -> Sharing {
        match self.kind {
            Kind::Dense | Kind::Temporal | Kind::Full { .. } => Sharing::Dense,
            Kind::Depthwise | Kind::Row => Sharing::Depthwise,
            Kind::Local { .. } => Sharing::Local,
        }
    }

    pub(super) fn channels_first(&self, view: &View) -> Result<View> {
        if self.channels_last {
            view.transpose(view.dims() - 2, view.dims() - 1)
        } else {
            Ok(view.clone())
        }
    }

    /// The shapes for an input, with as many output channels as the weights give.
    fn shapes<'a>(&'a self, input: &'a View, weight: &View) -> Result<Shapes<'a>> {
        let dim = match self.kind {
            Kind::Local { .. } if weight.dims() == 6 => 2,
            Kind::Local { .. } | Kind::Full { .. } => 1,
            _ => 0,
        };
        let planes = weight
            .size
            .get(dim)
            .ok_or_else(|| invalid!("the weights have only the size {}", weight.shape()));
        Shapes::new(self, input, *planes?)
    }

    /// What belongs to the input's and the output's side, as what belongs to the image and the features, or the reverse.
    fn oriented<X>(&self, [first, second]: [X; 2]) -> [X; 2] {
        if matches!(self.kind, Kind::Full { .. }) { [second, first] } else { [first, second] }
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
        let [_, unknown] = self.oriented([Unknown::Image, Unknown::Features]);
        self.propagate(cx, &shapes, unknown, input, (output, &shapes.output), (weight, bias))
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
        let [unknown, _] = self.oriented([Unknown::Image, Unknown::Features]);
        self.propagate(cx, &shapes, unknown, grad_output, (grad_input, &input.size), (weight, None))
    }

    /// Works out the features from the image, or the image from the features.
    fn propagate(
        &self,
        cx: &Cx,
        shapes: &Shapes,
        unknown: Unknown,
        known: &View,
        (result, size): (&Tensor, &[i64]),
        (weight, bias): (&View, Option<&View>),
    ) -> Result {
        let (weight, known) = (shapes.weight("weight", weight)?, self.channels_first(known)?);
        let (weight, known, bias) =
            (cx.packed(&weight)?, cx.packed(&known)?, bias.map(|b| cx.packed(b)).transpose()?);
        let result = self.channels_first(&result.resize(cx, size)?)?;
        cx.writing_packed(&result, &[&known, &weight, bias.as_ref().unwrap_or(&weight)], |result| {
            let [image, features] =
                if unknown == Unknown::Image { [result, &known] } else { [&known, result] };
            let job =
                Job::new(shapes.geometry, self.sharing(), unknown, [image, &weight, features])?;
            Job { bias: bias.as_deref(), ..job }.run(cx)
        })
    }

    /// Adds the scaled gradients of whichever parameters are given. A depthwise layer's replace what was there.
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
            None => Shapes::new(self, input, self.planes_of(grad_output)?)?,
        };
        shapes.check_grad_output(grad_output)?;
        let grad_weight = grad_weight.map(|view| shapes.weight("gradWeight", view)).transpose()?;
        grad_bias.map_or(Ok(()), |view| shapes.check_bias("gradBias", view))?;

        let (input, grad_output) = (self.channels_first(input)?, self.channels_first(grad_output)?);
        let bias_sums = grad_bias.map(|view| self.bias_sums(cx, &grad_output, view)).transpose()?;
        if let Some(grad_weight) = grad_weight {
            let [image, features] = self.oriented([cx.packed(&input)?, cx.packed(&grad_output)?]);
            cx.updating_packed(&grad_weight, &[&image, &features], |weight| {
                if matches!(self.kind, Kind::Depthwise) {
                    cx.fill(weight, 0)?;
                }
                let job = Job::new(
                    shapes.geometry,
                    self.sharing(),
                    Unknown::Weight,
                    [&image, weight, &features],
                )?;
                Job { scale, ..job }.run(cx)
            })?;
        }
        let Some((grad_bias, sums)) = grad_bias.zip(bias_sums) else { return Ok(()) };
        cx.map(input.dtype, &k::Accumulate { scale }, &[grad_bias, &sums])
    }

    fn planes_of(&self, grad_output: &View) -> Result<i64> {
        let (_, planes, plane) = parts("gradOutput", grad_output, self.window.rank)?;
        Ok(if self.channels_last { plane[0] } else { planes })
    }

    /// For each bias, the unrounded sum of the gradients of the outputs that share it.
    fn bias_sums(&self, cx: &Cx, grad_output: &View, grad_bias: &View) -> Result<View> {
        cx.check_holds(&[grad_bias])?;
        let channel = grad_output.dims() - self.window.rank - 1;
        let is_shared = |&d: &usize| d < channel || d > channel && self.sharing() != Sharing::Local;
        let over: Vec<_> = (0..grad_output.dims()).filter(is_shared).collect();
        let sums = cx.scratch(grad_output.dtype.sum_type(), &[grad_bias.count()])?;
        cx.reduce(grad_output.dtype, &k::Sum { mean: false }, &over, &[grad_output], &[&sums])
            .map(|()| sums)
    }
}
