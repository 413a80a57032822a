//! Max pooling, which also writes the index of each maximum.

use super::planes::{check_indices, plane_shape, three_axes};
use super::windows::Pool;
use crate::prelude::*;
use crate::tensor::Shape;
use crate::tensor::drivers::div_ceil;

/// The longest window side that `SmallMaxPool` takes.
const MAX_SMALL_SIDE: i32 = 3;
/// What placing a fractional window costs, in element steps.
const FRACTIONAL_SETUP_COST: i64 = 8;
/// The backward pass works in tiles if at most so many windows share an input,
const MOST_COLOURS: i64 = 27;
/// and on a GPU if a plane also has this many elements, which keep a warp busy.
const SMALLEST_TILED_PLANE: i64 = 128;

/// The size of the contiguous tiles, as even as can be, that a plane is cut into.
fn tile_size(plane: &k::PlaneShape) -> [i64; 3] {
    let mut room = k::POOL_TILE as i64;
    let mut size = plane.extents();
    for side in size.iter_mut().rev() {
        let extent = *side;
        *side = div_ceil(extent, div_ceil(extent, room));
        room = (room / extent).max(1);
    }
    size
}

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

    /// Along each axis, the most windows that share an input, if `TiledMaxPoolBackward` suits.
    fn colours(&self, on_gpu: bool) -> Option<[i64; 3]> {
        let colours = self.windows.axis.map(|axis| {
            let (inputs, outputs) = (axis.input.divisor, axis.output.divisor);
            let sharing = match self.windows.kind as usize {
                k::POOL_SLIDING => {
                    let span = i64::from(axis.size - 1) * axis.dilation.divisor + 1;
                    div_ceil(span, axis.stride.divisor)
                }
                k::POOL_ADAPTIVE if inputs % outputs == 0 => 1,
                k::POOL_ADAPTIVE => div_ceil(outputs, inputs) + 1,
                _ => outputs,
            };
            sharing.min(outputs)
        });
        let is_large = self.planes.map.source.count.divisor >= SMALLEST_TILED_PLANE;
        ((is_large || !on_gpu) && colours.iter().product::<i64>() <= MOST_COLOURS)
            .then_some(colours)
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
            let indices = indices.ptr();
            let Some(colours) = self.colours(cx.gpu_info()?.is_some()) else {
                let functor = k::MaxPoolBackward { map, windows, indices, index_bound, fault };
                return self.launch_backward(cx, map, &functor);
            };
            let size = tile_size(&map.target);
            let tiles = [0, 1, 2].map(|a| div_ceil(map.target.extents()[a], size[a]));
            let functor = k::TiledMaxPoolBackward {
                map,
                windows,
                tiles: plane_shape(&tiles)?,
                colours: plane_shape(&colours)?,
                tile_size: size.map(|side| side as i32),
                indices,
                index_bound,
                fault,
            };
            // A tile that a warp has no room for counts as a whole one, which gets a larger team.
            let length: i64 = size.iter().product();
            let length =
                if length > k::POOL_WARP_TILE as i64 { k::POOL_TILE as i64 } else { length };
            cx.team(self.input.dtype, &functor, map.planes * functor.tiles.count.divisor, length)
        })
    }
}
