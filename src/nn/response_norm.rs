//! Local response normalisation across the channels of an image, or of a batch of them.

use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

#[derive(Clone, Copy)]
pub struct ResponseNorm<'a> {
    input: &'a View,
    windows: k::ChannelWindows,
    share: Scalar,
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
        let (plane, groups) = (height * width, div_ceil(channels, k::RESPONSE_CHANNELS as i64));
        let (plane, groups, size) =
            (k::Divider::new(plane), k::Divider::new(groups), i64::from(size));
        let windows =
            k::ChannelWindows { plane, groups, channels, before: (size - 1) / 2, after: size / 2 };
        Ok(Self { input, windows, share: (alpha.wide / size as f64).into(), beta })
    }

    pub fn forward(&self, cx: &Cx, output: &Tensor, scales: &Tensor, k: Scalar) -> Result {
        let (Self { windows, share, beta, .. }, x) = (*self, cx.packed(self.input)?);
        let (output, scales) = (output.resize(cx, &x.size)?, scales.resize(cx, &x.size)?);
        cx.writing_packed(&output, &[&x], |y| {
            cx.writing_packed(&scales, &[&x], |scales| {
                self.run(
                    cx,
                    &k::ResponseNorm {
                        windows,
                        share,
                        beta,
                        k,
                        x: x.ptr(),
                        y: y.ptr(),
                        scales: scales.ptr(),
                    },
                )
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
        [grad_output, scales, output]
            .iter()
            .try_for_each(|other| self.input.check_same_count(other))?;
        let (x, y, scales, g) = (
            cx.packed(self.input)?,
            cx.packed(output)?,
            cx.packed(scales)?,
            cx.packed(grad_output)?,
        );
        // An element's gradient comes from the windows that hold it, which mirror its own.
        let Self { windows, share, beta, .. } = *self;
        let windows = k::ChannelWindows { before: windows.after, after: windows.before, ..windows };
        cx.writing_packed(&grad_input.resize(cx, &x.size)?, &[&x, &y, &scales, &g], |dx| {
            let [x, y, scales, g, dx] = [&x, &y, &scales, &g, dx].map(View::ptr);
            self.run(cx, &k::ResponseNormBackward { windows, share, beta, x, y, scales, g, dx })
        })
    }

    fn run(&self, cx: &Cx, functor: &dyn Functor) -> Result {
        let k::ChannelWindows { groups, channels, before, after, .. } = self.windows;
        let cost = k::RESPONSE_CHANNELS as i64 * (16 + channels.min(before + after));
        cx.each(self.input.dtype, functor, self.input.count() / channels * groups.divisor, cost)
    }
}
