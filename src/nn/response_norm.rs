//! Local response normalisation across the channels of an image, or of a batch of them.

use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// What an element's `pow` costs, in element steps.
const POWER_COST: i64 = 16;

/// y = x * scale^-beta, where scale = k + alpha * (the mean of x^2 over `size` nearby channels).
#[derive(Clone, Copy)]
pub struct ResponseNorm<'a> {
    input: &'a View,
    windows: k::ChannelWindows,
    mean_alpha: Scalar,
    beta: Scalar,
}

impl<'a> ResponseNorm<'a> {
    pub fn new(input: &'a View, size: i32, alpha: Scalar, beta: Scalar) -> Result<Self> {
        let ([channels, height, width] | [_, channels, height, width]) = *input.size else {
            return Err(invalid!(
                "the input must have 3 or 4 dimensions, but has the size {}",
                input.shape()
            ));
        };
        ensure!(size > 0, "the window's size, {size}, is not positive");
        let size = i64::from(size);
        let windows = k::ChannelWindows {
            plane: k::Divider::new(height * width),
            groups: k::Divider::new(div_ceil(channels, k::RESPONSE_CHANNELS as i64)),
            channels,
            before: (size - 1) / 2,
            after: size / 2,
        };
        Ok(Self { input, windows, mean_alpha: (alpha.wide / size as f64).into(), beta })
    }

    /// `scales` gets each element's scale, for the backward pass.
    pub fn forward(&self, cx: &Cx, output: &Tensor, scales: &Tensor, k: Scalar) -> Result {
        let Self { windows, mean_alpha, beta, .. } = *self;
        let x = cx.packed(self.input)?;
        let output = output.resize(cx, &x.size)?;
        let scales = scales.resize(cx, &x.size)?;
        cx.writing_packed(&output, &[&x], |y| {
            cx.writing_packed(&scales, &[&x], |scales| {
                let [x, y, scales] = [&x, y, scales].map(View::ptr);
                self.run(cx, &k::ResponseNorm { windows, mean_alpha, beta, k, x, y, scales })
            })
        })
    }

    pub fn backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        grad_input: &Tensor,
        scales: &View,
        output: &View,
    ) -> Result {
        for other in [grad_output, scales, output] {
            self.input.check_same_count(other)?;
        }
        let x = cx.packed(self.input)?;
        let y = cx.packed(output)?;
        let scales = cx.packed(scales)?;
        let g = cx.packed(grad_output)?;
        // An element's gradient sums over the windows that contain it: its own window, mirrored.
        let Self { windows, mean_alpha, beta, .. } = *self;
        let windows = k::ChannelWindows { before: windows.after, after: windows.before, ..windows };
        cx.writing_packed(&grad_input.resize(cx, &x.size)?, &[&x, &y, &scales, &g], |dx| {
            let [x, y, scales, g, dx] = [&x, &y, &scales, &g, dx].map(View::ptr);
            self.run(
                cx,
                &k::ResponseNormBackward { windows, mean_alpha, beta, x, y, scales, g, dx },
            )
        })
    }

    fn run(&self, cx: &Cx, functor: &dyn Functor) -> Result {
        let k::ChannelWindows { groups, channels, before, after, .. } = self.windows;
        let cost = k::RESPONSE_CHANNELS as i64 * (POWER_COST + channels.min(before + after));
        cx.each(self.input.dtype, functor, self.input.count() / channels * groups.divisor, cost)
    }
}
