//! One checked convolution on packed operands, and the choice of a way to do it.

use super::{columns, direct, tiled};
use crate::device::vendor::convolution::{Geometry, Unknown};
use crate::device::vendor::dnn::{self, Advice, Plan, Problem};
use crate::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    /// Every filter sees every channel.
    Dense,
    /// Every filter sees one channel.
    Depthwise,
    /// Dense, with other weights and biases for each window.
    Local,
}

/// An unknown image or unknown features are overwritten, with the bias added. Unknown weights are added to.
#[derive(Clone)]
pub struct Job<'a> {
    pub geometry: Geometry,
    pub sharing: Sharing,
    pub unknown: Unknown,
    /// Samples x channels x pixels.
    pub image: View,
    /// Filters x the rest, after a dimension of windows if it is local.
    pub weight: View,
    /// Samples x filters x windows.
    pub features: View,
    pub bias: Option<&'a View>,
    /// The factor of what is added to the weights.
    pub scale: Scalar,
}

impl Job<'_> {
    pub fn new(
        g: Geometry,
        sharing: Sharing,
        unknown: Unknown,
        [image, weight, features]: [&View; 3],
    ) -> Result<Self> {
        let weight_size = [g.windows(), g.filters, -1];
        Ok(Self {
            geometry: g,
            sharing,
            unknown,
            image: image.reshape(&[g.samples, g.channels, g.pixels()])?,
            weight: weight.reshape(&weight_size[usize::from(sharing != Sharing::Local)..])?,
            features: features.reshape(&[g.samples, g.filters, g.windows()])?,
            bias: None,
            scale: 1.into(),
        })
    }

    pub fn run(&self, cx: &Cx) -> Result {
        match self.sharing {
            Sharing::Depthwise if self.is_quicker_grouped() => self.run_as_advised(cx),
            Sharing::Depthwise => direct::run(cx, self),
            Sharing::Local => columns::run(cx, self),
            Sharing::Dense if direct::is_quicker(cx, self)? => direct::run(cx, self),
            Sharing::Dense if tiled::suits(cx, self)? => tiled::run(cx, self),
            Sharing::Dense => self.run_as_advised(cx),
        }
    }

    /// cuDNN's depthwise kernels beat ours only in Half, and for weights only with one small filter to a channel.
    fn is_quicker_grouped(&self) -> bool {
        let g = &self.geometry;
        let suits = self.unknown != Unknown::Weight || g.taps() <= 9 && g.filters == g.channels;
        suits && self.image.dtype == DType::Half && self.features.count() >= 1 << 20
    }

    fn run_as_advised(&self, cx: &Cx) -> Result {
        let is_dense = self.sharing == Sharing::Dense;
        let groups = if is_dense { 1 } else { self.geometry.channels };
        let problem = Problem {
            dtype: self.image.dtype,
            geometry: self.geometry,
            unknown: self.unknown,
            groups,
        };
        match problem.advice(cx.queue()?)? {
            Advice::Run(plan) => self.run_on_cudnn(cx, &problem, plan),
            Advice::FewerSamples => {
                let samples = self.geometry.samples;
                // A round number keeps the second part aligned.
                let first = if samples > 16 { samples / 16 * 8 } else { samples / 2 };
                self.samples(0, first)?.run_as_advised(cx)?;
                self.samples(first, samples - first)?.run_as_advised(cx)
            }
            Advice::Unsuited if is_dense && columns::fits(self) => columns::run(cx, self),
            Advice::Unsuited => direct::run(cx, self),
        }
    }

    fn run_on_cudnn(&self, cx: &Cx, problem: &Problem, plan: Plan) -> Result {
        let aligned = |view: &View| {
            if view.ptr().address().is_multiple_of(dnn::ALIGNMENT) {
                Ok(view.clone())
            } else {
                cx.duplicate(view)
            }
        };
        let (image, weight, features) =
            (aligned(&self.image)?, aligned(&self.weight)?, aligned(&self.features)?);
        let job = Self { image, weight, features, ..*self };
        let beta = i32::from(self.unknown == Unknown::Weight);
        problem.run(
            cx,
            plan,
            self.scale,
            beta.into(),
            [&job.image, &job.weight, &job.features].map(View::ptr),
        )?;
        // Adding the bias afterwards is quicker than having cuDNN add to it.
        match self.spread_bias()? {
            Some(bias) => cx.map(
                bias.dtype,
                &k::AddScaled { v: 1.into() },
                &[self.result(), job.result(), &bias],
            ),
            None => cx.copy(self.result(), job.result()),
        }
    }

    pub fn result(&self) -> &View {
        match self.unknown {
            Unknown::Features => &self.features,
            Unknown::Image => &self.image,
            Unknown::Weight => &self.weight,
        }
    }

    /// The same job for a run of its samples.
    pub fn samples(&self, first: i64, count: i64) -> Result<Self> {
        let (image, features) =
            (self.image.narrow(0, first, count)?, self.features.narrow(0, first, count)?);
        Ok(Self {
            geometry: Geometry { samples: count, ..self.geometry },
            image,
            features,
            ..self.clone()
        })
    }

    /// The bias, if there is one, repeated to the size of the result.
    pub fn spread_bias(&self) -> Result<Option<View>> {
        let size = &self.result().size;
        let stride = || if self.sharing == Sharing::Local { [0, size[2], 1] } else { [0, 1, 0] };
        self.bias.map(|bias| bias.restrided(size, &stride())).transpose()
    }
}
