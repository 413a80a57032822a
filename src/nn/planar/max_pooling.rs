//! Max pooling, which also writes the index of each maximum.

use super::planes::{check_indices, three_axes};
use super::windows::Pool;
use crate::prelude::*;
use crate::tensor::Shape;

/// The longest window side that `SmallMaxPool` takes.
const MAX_SMALL_SIDE: i32 = 3;
/// What placing a fractional window costs, in element steps.
const FRACTIONAL_SETUP_COST: i64 = 8;

impl Pool<'_> {
    /// The windows, for a kernel that reads or writes indices.
    fn indexed_windows(&self, cx: &Cx) -> k::PoolWindows {
        let index_base = if self.windows.relative { 0 } else { cx.index_base() as i32 };
        k::PoolWindows { index_base, ..self.windows }
    }

    /// One more than the greatest index, counted from 0.
    fn index_bound(&self) -> Result<i64> {
        if !self.windows.relative {
            return Ok(self.planes.map.source.count.divisor);
        }
        ensure!(
            self.rank < 3 || self.kernel_size().iter().all(|&size| size <= 256),
            "an index has a byte for each axis, which is too little for a kernel of size {}",
            Shape(&self.kernel_size())
        );
        let last = |axis: &k::PoolAxis| i64::from((axis.size - 1) * axis.index_step);
        Ok(1 + self.windows.axis.iter().map(last).sum::<i64>())
    }

    /// Whether these are sliding windows whose indices are offsets in the plane.
    fn is_spatial_sliding(&self) -> bool {
        self.windows.kind == k::POOL_SLIDING as i32 && !self.windows.relative
    }

    /// Sizes the output and its indices, and has `launch` fill them.
    fn with_indices(
        &self,
        cx: &Cx,
        output: &Tensor,
        indices: &Tensor,
        others: &[&View],
        launch: impl FnOnce(k::PlaneMap, Ptr) -> Result,
    ) -> Result {
        self.index_bound()?;
        let mut size = self.planes.output.clone();
        // In THCUNN, but not in THNN, these indices have a batch dimension even if the input has
        // none.
        if self.is_spatial_sliding() && size.len() == 3 && !cx.is_host_call() {
            size.insert(0, 1);
        }
        self.planes.forward(cx, self.input, output, others, |map, _| {
            cx.writing_packed(&indices.resize(cx, &size)?, &[self.input], |indices| {
                launch(map, indices.ptr())
            })
        })
    }

    /// The longer side of a window, if `SmallMaxPool` can do the work.
    fn small_side(&self) -> Option<i32> {
        let suits = |axis: &k::PoolAxis| {
            let last_start = (axis.output.divisor - 1) * axis.stride.divisor - i64::from(axis.pad);
            axis.size <= MAX_SMALL_SIDE
                && axis.dilation.divisor == 1
                && last_start < axis.input.divisor
        };
        let has_32_bit_offsets = self.planes.map.source.count.divisor >> 31 == 0;
        let [_, height, width] = &self.windows.axis;
        (self.is_spatial_sliding() && has_32_bit_offsets && self.windows.axis.iter().all(suits))
            .then_some(height.size.max(width.size))
    }

    pub fn max(&self, cx: &Cx, output: &Tensor, indices: &Tensor) -> Result {
        let windows = self.indexed_windows(cx);
        self.with_indices(cx, output, indices, &[], |map, indices| {
            let Some(side) = self.small_side() else {
                let narrow = k::MaxPool { map, windows, indices };
                let wide = k::WideMaxPool { map, windows, indices };
                return self.launch_forward(cx, map, &narrow, &wide);
            };
            let planes_per_thread = map.loop_planes();
            let functor = k::SmallMaxPool { map, windows, indices, side, planes_per_thread };
            map.launch_loop(cx, self.input.dtype, &functor, self.volume())
        })
    }

    /// [`Self::max`] for fractional windows. Each plane has a sample from [0, 1) for each axis.
    pub fn fractional_max(
        &self,
        cx: &Cx,
        samples: &View,
        output: &Tensor,
        indices: &Tensor,
    ) -> Result {
        let stack = &self.input.size[..self.input.dims() - self.rank];
        let [_, batch, channels] = three_axes(stack, 1);
        let needed = [batch, channels, self.rank as i64];
        ensure!(
            samples.dims() == 3
                && samples.size.iter().zip(needed).all(|(&given, needed)| given >= needed),
            "randomSamples must have at least the size {}, but has {}",
            Shape(&needed),
            samples.shape()
        );
        let used = samples.restrided(&needed, &samples.stride)?;
        let samples = cx.packed(&used)?;
        self.with_indices(cx, output, indices, &[&samples], |map, indices| {
            let functor = k::FractionalMaxPool {
                map,
                windows: self.indexed_windows(cx),
                indices,
                samples: samples.ptr(),
                rank: self.rank as i32,
            };
            cx.each(self.input.dtype, &functor, map.items(1), FRACTIONAL_SETUP_COST + self.volume())
        })
    }

    pub fn max_backward(
        &self,
        cx: &Cx,
        grad_output: &View,
        indices: &View,
        grad_input: &Tensor,
    ) -> Result {
        check_indices(indices, &self.planes.output)?;
        let index_bound = self.index_bound()?;
        let indices = cx.packed(indices)?;
        let windows = self.indexed_windows(cx);
        let fault = k::Fault { index_base: windows.index_base.into(), ..cx.fault()? };
        self.planes.backward(cx, grad_output, grad_input, &[&indices], |map| {
            let functor =
                k::MaxPoolBackward { map, windows, indices: indices.ptr(), index_bound, fault };
            self.launch_backward(cx, map, &functor)
        })
    }
}
