//! Padding and upsampling, over one to three dimensions.

use super::windows::{Pool, Slide};
use super::{Planes, check_size, plane_of, three, widened};
use crate::prelude::*;

const LANES: usize = k::RESAMPLE_LANES;

/// A layer whose every output is a copy of one input.
pub struct Picker<'a> {
    input: &'a View,
    planes: Planes,
    rank: usize,
    picking: k::Picking,
}

impl<'a> Picker<'a> {
    /// Each axis has its padding before and after. A negative one crops.
    fn padding(input: &'a View, kind: usize, pads: &[[i32; 2]]) -> Result<Self> {
        let axes = plane_of(input, pads.len())?.iter().zip(pads);
        let plane: Dims = axes
            .map(|(extent, &[a, b])| extent.saturating_add(i64::from(a) + i64::from(b)))
            .collect();
        let pad_before = three(pads, [0, 0]).map(|[before, _]| before);
        let picking = k::Picking { kind: kind as i32, pad_before, scale: k::Divider::new(1) };
        Ok(Self { input, planes: Planes::new(&input.size, &plane)?, rank: pads.len(), picking })
    }

    pub fn replicating(input: &'a View, pads: &[[i32; 2]]) -> Result<Self> {
        Self::padding(input, k::PICK_REPLICATE, pads)
    }

    pub fn reflecting(input: &'a View, pads: &[[i32; 2]]) -> Result<Self> {
        for (&extent, &[before, after]) in plane_of(input, pads.len())?.iter().zip(pads) {
            ensure!(
                i64::from(before.max(after)) < extent,
                "the paddings {before} and {after} must be less than the extent {extent} of an input of size {}",
                input.shape()
            );
        }
        Self::padding(input, k::PICK_REFLECT, pads)
    }

    pub fn nearest(input: &'a View, rank: usize, scale: i32) -> Result<Self> {
        ensure!(scale > 1, "the scale factor {scale} must be greater than 1");
        let plane: Dims = plane_of(input, rank)?
            .iter()
            .map(|extent| extent.saturating_mul(scale.into()))
            .collect();
        let scale = k::Divider::new(scale.into());
        let picking = k::Picking { kind: k::PICK_NEAREST as i32, pad_before: [0; 3], scale };
        Ok(Self { input, planes: Planes::new(&input.size, &plane)?, rank, picking })
    }

    pub fn forward(&self, cx: &Cx, output: &Tensor) -> Result {
        self.planes.forward(cx, self.input, output, &[], |map, _| {
            let functor = k::PickInput { map, picking: self.picking, run_length: map.run_length() };
            map.launch_runs(cx, self.input.dtype.bits_type(), &functor, 2)
        })
    }

    pub fn backward(&self, cx: &Cx, grad_output: &View, grad_input: &Tensor) -> Result {
        if self.picking.kind == k::PICK_NEAREST as i32 {
            check_size("gradOutput", grad_output, &self.planes.output)?;
            let (scale, rank) = (self.picking.scale.divisor as i32, self.rank);
            return Pool::sliding(grad_output, &[Slide(scale, scale, 0, 1); 3][..rank], false)?
                .sum(cx, grad_input);
        }
        self.planes.backward(cx, grad_output, grad_input, &[], |map| {
            let copies = 1 + map.source.count.divisor / map.target.count.divisor;
            let functor = k::PadGradient { map, picking: self.picking };
            cx.each(self.input.dtype, &functor, map.items(LANES), copies * LANES as i64)
        })
    }
}

fn linear_axes(planes: &Planes) -> [k::LinearAxis; 3] {
    let ratio =
        |a: i64, b: i64| Scalar::from(if b > 1 { (a - 1) as f64 / (b - 1) as f64 } else { 0.0 });
    let (inputs, outputs) = (planes.map.source.extents(), planes.map.target.extents());
    std::array::from_fn(|a| k::LinearAxis {
        pitch: ratio(inputs[a], outputs[a]),
        density: ratio(outputs[a], inputs[a]),
        inputs: inputs[a] as i32,
        outputs: outputs[a] as i32,
    })
}

/// Linear interpolation to planes of the given size, with their corners on the input's.
pub fn interpolate(cx: &Cx, input: &View, plane: &[i32], output: &Tensor) -> Result {
    let dims = plane.len() + 2;
    ensure!(
        input.dims() == dims,
        "the input must have {dims} dimensions, but its size is {}",
        input.shape()
    );
    let planes = Planes::new(&input.size, &widened(plane))?;
    planes.forward(cx, input, output, &[], |map, _| {
        let functor =
            k::Interpolate { map, axis: linear_axes(&planes), run_length: map.run_length() };
        map.launch_runs(cx, input.dtype, &functor, 8)
    })
}

pub fn interpolate_gradient(
    cx: &Cx,
    input: &[i32],
    plane: &[i32],
    grad_output: &View,
    grad_input: &Tensor,
) -> Result {
    let planes = Planes::new(&widened(input), &widened(plane))?;
    let (axis, dtype) = (linear_axes(&planes), grad_output.dtype);
    // About how many outputs an input went to.
    let users = |axis: &k::LinearAxis| {
        (2 * i64::from(axis.outputs / axis.inputs)).clamp(1, axis.outputs.into())
    };
    let volume = axis.iter().map(users).product();
    planes.backward(cx, grad_output, grad_input, &[], |map| match map.wants_teams(LANES, volume) {
        true => cx.team(dtype, &k::WideInterpolateGradient { map, axis }, map.items(LANES), volume),
        false => cx.each(
            dtype,
            &k::InterpolateGradient { map, axis },
            map.items(LANES),
            (8 + volume) * LANES as i64,
        ),
    })
}
