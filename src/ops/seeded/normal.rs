//! Normal draws. TH has two orders for them: single draws, and blocks for contiguous memory.

use super::draws::{CHUNK, Draws};
use super::twister::{Twister, check_deviation};
use crate::ops::random::Parameter;
use crate::prelude::*;
use crate::tensor::Element;
use wide::f32x8;

/// A block's uniforms go through the Box-Muller transform in pairs, half a block apart.
const PAIRS: usize = 8;
const BLOCK: i64 = 2 * PAIRS as i64;
const _: () = assert!(CHUNK % BLOCK == 0);

fn double_blocks(twister: &mut Twister, values: &mut [f64], mean: f64, deviation: f64) {
    values.fill_with(|| twister.uniform());
    for block in values.chunks_exact_mut(BLOCK as usize) {
        let (first, second) = block.split_at_mut(PAIRS);
        for (x, y) in first.iter_mut().zip(second) {
            let radius = (-2.0 * (1.0 - *x).ln()).sqrt();
            let (sin, cos) = (std::f64::consts::TAU * *y).sin_cos();
            (*x, *y) = (radius * cos * deviation + mean, radius * sin * deviation + mean);
        }
    }
}

/// TH's own last bits depend on the processor here, so vectorised functions will do.
fn float_blocks(twister: &mut Twister, values: &mut [f32], mean: f32, deviation: f32) {
    values.fill_with(|| twister.uniform_float());
    for [x, y] in values.as_chunks_mut::<PAIRS>().0.as_chunks_mut().0 {
        let radius = (-2.0 * (1.0 - f32x8::new(*x)).ln()).sqrt();
        let (sin, cos) = (std::f32::consts::TAU * f32x8::new(*y)).sin_cos();
        *x = (radius * cos * deviation + mean).to_array();
        *y = (radius * sin * deviation + mean).to_array();
    }
}

impl Draws<'_> {
    pub fn normal(&mut self, out: &View, mean: f64, deviation: f64) -> Result {
        if out.count() >= BLOCK && out.is_contiguous() {
            self.normal_blocks(out, mean.into(), deviation.into())
        } else {
            self.fill(out, |g| g.normal(mean, deviation))
        }
    }

    /// Fills a contiguous view. In an integer type TH truncates the uniforms to 0 before it
    /// transforms them, so that every element becomes the mean.
    pub fn normal_blocks(&mut self, out: &View, mean: Scalar, deviation: Scalar) -> Result {
        let count = out.count();
        ensure!(count >= BLOCK, "at least {BLOCK} elements are needed, but there are {count}");
        match out.dtype {
            DType::Float => {
                self.in_blocks(out, |g, x| float_blocks(g, x, mean.narrow, deviation.narrow))
            }
            DType::Double => {
                self.in_blocks(out, |g, x| double_blocks(g, x, mean.wide, deviation.wide))
            }
            _ => self.in_blocks(out, |g, x| {
                x.fill_with(|| {
                    g.two_words();
                    mean.integer
                })
            }),
        }
    }

    /// If the last block is partial, a whole one is drawn afresh to end with the view.
    fn in_blocks<E: Element>(
        &mut self,
        out: &View,
        draw: impl Fn(&mut Twister, &mut [E]),
    ) -> Result {
        let draw = |twister: &mut Twister, values: &mut [E]| {
            draw(twister, values);
            Ok(())
        };
        let count = out.count();
        self.fill_chunks(out, draw)?;
        if count % BLOCK == 0 {
            return Ok(());
        }
        self.fill_chunks(&out.reshape(&[count])?.narrow(0, count - BLOCK, BLOCK)?, draw)
    }

    /// Draws whose means, deviations or both are tensors. The result has the first one's size.
    pub fn normal_each(
        &mut self,
        result: &Tensor,
        mean: Parameter,
        deviation: Parameter,
    ) -> Result {
        let cx = self.cx;
        let tensors = Vec::from_iter([mean, deviation].into_iter().filter_map(|p| match p {
            Parameter::Each(view) => Some(view),
            Parameter::Same(_) => None,
        }));
        tensors.iter().try_for_each(|other| tensors[0].check_same_count(other))?;
        if let Parameter::Same(deviation) = deviation
            && tensors[0].count() < BLOCK
        {
            check_deviation(deviation)?; // Single draws would refuse it only after the resize.
        }
        let out = result.resize(cx, &tensors[0].size)?;
        cx.writing_apart(&out, &tensors, |out| {
            match deviation {
                Parameter::Same(deviation) => self.normal(out, 0.0, deviation)?,
                Parameter::Each(deviations) => {
                    self.normal(out, 0.0, 1.0)?;
                    cx.map(out.dtype, &k::Mul {}, &[out, out, deviations])?;
                }
            }
            match mean {
                Parameter::Same(v) => cx.map(out.dtype, &k::AddValue { v: v.into() }, &[out, out]),
                Parameter::Each(means) => {
                    cx.map(out.dtype, &k::AddScaled { v: 1.into() }, &[out, out, means])
                }
            }
        })
    }
}
