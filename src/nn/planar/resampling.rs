//! Padding and upsampling, over one to three dimensions.

use super::planes::{Planes, plane_of, three_axes, to_dims};
use super::windows::Pool;
use crate::nn::check_size;
use crate::prelude::*;

const PLANES: usize = k::RESAMPLE_PLANES;

/// What copying one output costs, in element steps.
const COPY_COST: i64 = 2;
/// What interpolating one output, or finding the outputs of one input, costs.
const INTERPOLATE_COST: i64 = 8;

/// A layer whose every output is a copy of one input: padding, or nearest-neighbour upsampling.
pub struct Remap<'a> {
    input: &'a View,
    planes: Planes,
    rank: usize,
    remap: k::Remap,
}

impl<'a> Remap<'a> {
    fn padding(input: &'a View, kind: usize, pads: &[[i32; 2]]) -> Result<Self> {
        let plane: Dims = plane_of(input, pads.len())?
            .iter()
            .zip(pads)
            .map(|(extent, &[before, after])| {
                extent.saturating_add(i64::from(before) + i64::from(after))
            })
            .collect();
        let pad_before = three_axes(pads, [0, 0]).map(|[before, _]| before);
        let remap = k::Remap { kind: kind as i32, pad_before, scale: k::Divider::new(1) };
        Ok(Self { input, planes: Planes::new(&input.size, &plane)?, rank: pads.len(), remap })
    }

    /// Repeats the edges. `pads` has each axis's padding before and after; a negative one crops.
    pub fn replicating(input: &'a View, pads: &[[i32; 2]]) -> Result<Self> {
        Self::padding(input, k::REMAP_REPLICATE, pads)
    }

    /// Mirrors the input about its edges. `pads` is as for [`Self::replicating`].
    pub fn reflecting(input: &'a View, pads: &[[i32; 2]]) -> Result<Self> {
        for (&extent, &[before, after]) in plane_of(input, pads.len())?.iter().zip(pads) {
            ensure!(
                i64::from(before.max(after)) < extent,
                "the paddings {before} and {after} must be less than the extent {extent} of an \
                 input of size {}",
                input.shape()
            );
        }
        Self::padding(input, k::REMAP_REFLECT, pads)
    }

    /// Repeats each element `scale` times along each of the last `rank` dimensions.
    pub fn nearest(input: &'a View, rank: usize, scale: i32) -> Result<Self> {
        ensure!(scale > 1, "the scale factor {scale} must be greater than 1");
        let plane: Dims = plane_of(input, rank)?
            .iter()
            .map(|extent| extent.saturating_mul(scale.into()))
            .collect();
        let scale = k::Divider::new(scale.into());
        let remap = k::Remap { kind: k::REMAP_NEAREST as i32, pad_before: [0; 3], scale };
        Ok(Self { input, planes: Planes::new(&input.size, &plane)?, rank, remap })
    }

    pub fn forward(&self, cx: &Cx, output: &Tensor) -> Result {
        self.planes.forward(cx, self.input, output, &[], |map, _| {
            let functor =
                k::RemapForward { map, remap: self.remap, planes_per_thread: map.loop_planes() };
            map.launch_loop(cx, self.input.dtype.bits_type(), &functor, COPY_COST)
        })
    }

    pub fn backward(&self, cx: &Cx, grad_output: &View, grad_input: &Tensor) -> Result {
        if self.remap.kind == k::REMAP_NEAREST as i32 {
            check_size("gradOutput", grad_output, &self.planes.output)?;
            let scale = self.remap.scale.divisor as i32;
            return Pool::tiling(grad_output, self.rank, scale)?.sum(cx, grad_input);
        }
        self.planes.backward(cx, grad_output, grad_input, &[], |map| {
            let copies = 1 + map.source.count.divisor / map.target.count.divisor;
            let functor = k::PadBackward { map, remap: self.remap };
            cx.each(self.input.dtype, &functor, map.items(PLANES), copies * PLANES as i64)
        })
    }
}

fn linear_axes(planes: &Planes) -> [k::LinearAxis; 3] {
    let (inputs, outputs) = (planes.map.source.extents(), planes.map.target.extents());
    std::array::from_fn(|a| {
        // The axis is (inputs - 1) * (outputs - 1) ticks long.
        let input_spacing = (outputs[a] - 1).max(1);
        k::LinearAxis {
            input_spacing: k::Divider::new(input_spacing),
            output_spacing: k::Divider::new((inputs[a] - 1).max(1)),
            tick: (input_spacing as f64).recip().into(),
            pitch: ((inputs[a] as u64 - 1) << 32).div_ceil(input_spacing as u64),
            inputs: inputs[a] as i32,
            outputs: outputs[a] as i32,
        }
    })
}

/// Linear interpolation to planes of the given size, with aligned corners.
pub fn interpolate(cx: &Cx, input: &View, plane: &[i32], output: &Tensor) -> Result {
    let dims = plane.len() + 2;
    ensure!(
        input.dims() == dims,
        "the input must have {dims} dimensions, but its size is {}",
        input.shape()
    );
    let planes = Planes::new(&input.size, &to_dims(plane))?;
    planes.forward(cx, input, output, &[], |map, _| {
        let functor = k::Interpolate {
            map,
            axis: linear_axes(&planes),
            planes_per_thread: map.loop_planes(),
        };
        map.launch_loop(cx, input.dtype, &functor, INTERPOLATE_COST)
    })
}

/// `input` is the input's whole size, and `plane` the size of an output plane.
pub fn interpolate_backward(
    cx: &Cx,
    input: &[i32],
    plane: &[i32],
    grad_output: &View,
    grad_input: &Tensor,
) -> Result {
    let planes = Planes::new(&to_dims(input), &to_dims(plane))?;
    let axis = linear_axes(&planes);
    // About how many outputs depend on one input.
    let fan_out = |axis: &k::LinearAxis| {
        (2 * i64::from(axis.outputs / axis.inputs)).clamp(1, axis.outputs.into())
    };
    let volume = axis.iter().map(fan_out).product();
    planes.backward(cx, grad_output, grad_input, &[], |map| {
        let items = map.items(PLANES);
        if map.wants_teams(PLANES, volume) {
            cx.team(grad_output.dtype, &k::WideInterpolateBackward { map, axis }, items, volume)
        } else {
            let cost = (INTERPOLATE_COST + volume) * PLANES as i64;
            cx.each(grad_output.dtype, &k::InterpolateBackward { map, axis }, items, cost)
        }
    })
}
