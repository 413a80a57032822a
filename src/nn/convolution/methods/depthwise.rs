//! Two-dimensional convolutions in which each result reads one plane.

use super::super::job::{Job, add_parts};
use crate::device::GpuInfo;
use crate::device::vendor::convolution::{Axis, Operands, Pass, Problem};
use crate::ops::blas::cost::{LAUNCH, memory_time, overlapped};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

const SAMPLES: i64 = k::SAMPLE_BUNDLE as i64;
const WEIGHTS: i64 = k::WEIGHT_BUNDLE as i64;
/// The kernels index a plane in 32 bits.
const LARGEST: i64 = 1 << 30;
/// A part of a weight's sum has from one to 16 pairs for each thread of a team.
const SHORTEST_PART: i64 = 256;
const LONGEST_PART: i64 = 16 * SHORTEST_PART;
const TEAMS_PER_MULTIPROCESSOR: i64 = 8;
/// The µs that a multiprocessor takes for one multiplication, and for one result.
const MULTIPLICATION: f64 = 4e-5;
const RESULT: f64 = 1e-4;
const WEIGHT_SLOWNESS: f64 = 1.8;

pub fn suits(problem: &Problem) -> bool {
    let g = &problem.geometry;
    let is_small = |a: &Axis| a.covered() < LARGEST.into() && (0..LARGEST / 2).contains(&a.pad);
    let is_regular = |a: &Axis| a.stride == 1 || a.dilation == 1;
    let has_one_source = g.group_in_channels() == 1
        && (problem.pass != Pass::BackwardData
            || g.group_out_channels() == 1 && g.axes.iter().all(is_regular));
    let counts = [g.input_size(), g.output_size(), g.weight_count()];
    has_one_source
        && g.axes[0] == Axis::UNIT
        && g.axes.iter().all(is_small)
        && counts.iter().all(|&count| count < LARGEST)
}

pub fn estimate(gpu: &GpuInfo, problem: &Problem) -> Option<f64> {
    let g = &problem.geometry;
    let is_weight = problem.pass == Pass::BackwardWeight;
    let samples = if is_weight { g.batch } else { div_ceil(g.batch, SAMPLES) * SAMPLES };
    let weights =
        if is_weight { div_ceil(g.kernel_size(), WEIGHTS) * WEIGHTS } else { g.kernel_size() };
    let results = if problem.pass == Pass::BackwardData { g.input_size() } else { g.output_size() };
    let plane = MULTIPLICATION * weights as f64 * g.output_size() as f64 + RESULT * results as f64;
    let plane = if is_weight { WEIGHT_SLOWNESS * plane } else { plane };
    let work = samples as f64 * g.out_channels as f64 * plane / gpu.multiprocessors as f64;
    let bytes = (g.input_count() + g.output_count()) as f64 * problem.dtype.bytes() as f64;
    let launches = if is_weight { 3.5 } else { 1.5 };
    suits(problem).then(|| launches * LAUNCH + overlapped(work, memory_time(gpu, bytes)))
}

fn shape(problem: &Problem) -> k::DepthwiseShape {
    let g = &problem.geometry;
    let by = k::Divider::new;
    let input_stride = g.in_channels * g.input_size();
    let output_stride = g.out_channels * g.output_size();
    let is_backward = problem.pass == Pass::BackwardData;
    let [_, y, x] = g.axes.map(|axis| {
        let Axis { input, output, kernel, stride, pad, dilation } = axis;
        let [kernel, pad, dilation] = [kernel, pad, dilation].map(|number| number as i32);
        match is_backward {
            false => k::DepthwiseAxis {
                size: by(output),
                phases: by(1),
                multiplier: stride as i32,
                shift: -pad,
                step: dilation,
                kernel,
                limit: input as i32,
            },
            true => k::DepthwiseAxis {
                size: by(input),
                phases: by(stride),
                multiplier: 1,
                shift: pad,
                step: -dilation,
                kernel,
                limit: output as i32,
            },
        }
    });
    k::DepthwiseShape {
        y,
        x,
        plane: by(y.size.divisor * x.size.divisor),
        channels: by(g.out_channels),
        results_per_source: by(g.group_out_channels()),
        batch: g.batch,
        source_stride: if is_backward { output_stride } else { input_stride },
        result_stride: if is_backward { input_stride } else { output_stride },
    }
}

pub fn run(cx: &Cx, job: &Job) -> Result {
    let Problem { dtype, pass, geometry: ref g, .. } = job.problem;
    let Operands { input, weight, output } = job.operands.map(View::ptr);
    let shape = shape(&job.problem);
    let pairs = div_ceil(g.batch, SAMPLES) * shape.plane.divisor;
    if pass != Pass::BackwardWeight {
        let source = if pass == Pass::Forward { input } else { output };
        let result = job.result().ptr();
        let functor = k::Depthwise { result, source, weight, bias: job.bias_or_null(), shape };
        return cx.each(dtype, &functor, pairs * g.out_channels, SAMPLES * g.kernel_size());
    }

    let weight_bundles = div_ceil(g.kernel_size(), WEIGHTS);
    let teams_per_part = g.out_channels * weight_bundles;
    let wanted = cx.gpu_info()?.map_or(1, |gpu| gpu.multiprocessors * TEAMS_PER_MULTIPROCESSOR);
    let part_length =
        div_ceil(pairs, div_ceil(wanted, teams_per_part)).clamp(SHORTEST_PART, LONGEST_PART);
    let parts = div_ceil(pairs, part_length);
    let sums = cx.scratch(dtype.sum_type(), &[parts, g.out_channels, g.kernel_size()])?;
    let functor = k::DepthwiseWeightSums {
        sums: sums.ptr(),
        input,
        output,
        shape,
        weight_bundles: k::Divider::new(weight_bundles),
        pairs,
        part_length,
    };
    let length = (SAMPLES * part_length.min(pairs)).min(2 * LONGEST_PART);
    cx.team(dtype, &functor, parts * teams_per_part, length)?;
    add_parts(cx, job.result(), job.scale, &sums)
}
