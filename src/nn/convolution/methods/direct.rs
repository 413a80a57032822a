//! Convolution in one launch and with no workspace, for when a matrix product would gain nothing.

use super::super::job::Job;
use super::super::window::for_kernels;
use crate::device::GpuInfo;
use crate::device::vendor::convolution::{Pass, Problem};
use crate::ops::blas::cost::LAUNCH;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// A weight's sum takes the same position in a bundle of samples together, which then share their
/// index arithmetic. There should still be so many bundles, for the largest team of threads.
const BUNDLES_OF_A_WEIGHT: i64 = 4096;
const SMALLEST_BUNDLE: i64 = 4;
const LARGEST_BUNDLE: i64 = 32;

/// On the host, a product is faster beyond so many multiplications, or sums of this length.
const MOST_ON_HOST: i64 = 1 << 12;
const LONGEST_SUM_ON_HOST: i64 = 64;

// The µs that a multiprocessor takes for one multiplication, for the index arithmetic of one kernel
// position or one result, and for starting and ending a weight's team of threads.
const MULTIPLICATION: f64 = 8e-5;
const INDEXING: f64 = 1.5e-4;
const TEAM: f64 = 0.04;
/// The µs that a thread waits for each term of its sum.
const LATENCY: f64 = 0.04;
const BACKWARD_DATA_SLOWNESS: f64 = 1.8;

/// How many planes go into each result of the forward or the backward data pass.
fn planes_summed(problem: &Problem) -> i64 {
    match problem.pass {
        Pass::BackwardData => problem.geometry.group_out_channels(),
        _ => problem.geometry.group_in_channels(),
    }
}

pub fn is_faster_on_host(problem: &Problem) -> bool {
    let g = &problem.geometry;
    let positions = g.batch * g.output_size();
    let is_short = problem.pass == Pass::BackwardWeight
        || planes_summed(problem) * g.kernel_size() <= LONGEST_SUM_ON_HOST;
    let is_depthwise = g.groups > 1 && g.group_in_channels() == 1;
    is_depthwise || is_short && g.weight_count().saturating_mul(positions) <= MOST_ON_HOST
}

pub fn estimate(gpu: &GpuInfo, problem: &Problem) -> f64 {
    let g = &problem.geometry;
    let multiprocessors = gpu.multiprocessors as f64;
    let weights = g.weight_count() as f64;
    let multiplications = weights * (g.batch * g.output_size()) as f64;
    if problem.pass == Pass::BackwardWeight {
        let indexing = 2.0 * INDEXING / g.batch.min(bundle(problem)) as f64;
        let work = multiplications * (2.0 * MULTIPLICATION + indexing) + weights * TEAM;
        return 2.0 * LAUNCH + work / multiprocessors.min(weights);
    }
    let (results, slowness) = match problem.pass {
        Pass::Forward => (g.output_count() as f64, 1.0),
        _ => (g.input_count() as f64, BACKWARD_DATA_SLOWNESS),
    };
    let indexing = multiplications / planes_summed(problem) as f64 + 4.0 * results;
    let work = multiplications * MULTIPLICATION + indexing * INDEXING;
    1.5 * LAUNCH + slowness * (work / multiprocessors).max(LATENCY * multiplications / results)
}

fn bundle(problem: &Problem) -> i64 {
    let g = &problem.geometry;
    (g.batch * g.output_size() / BUNDLES_OF_A_WEIGHT).clamp(SMALLEST_BUNDLE, LARGEST_BUNDLE)
}

pub fn run(cx: &Cx, job: &Job) -> Result {
    let Problem { dtype, pass, geometry: ref g, .. } = job.problem;
    let by = k::Divider::new;
    let direct = k::DirectJob {
        input: job.operands.input.ptr(),
        weight: job.operands.weight.ptr(),
        output: job.operands.output.ptr(),
        bias: job.bias_or_null(),
        sliding: for_kernels(g),
        batch: g.batch,
        input_stride: g.in_channels * g.input_size(),
        output_stride: g.out_channels * g.output_size(),
        in_channels: by(g.in_channels),
        out_channels: by(g.out_channels),
        group_in_channels: by(g.group_in_channels()),
        group_out_channels: by(g.group_out_channels()),
    };
    let terms = planes_summed(&job.problem) * g.kernel_size();
    match pass {
        Pass::Forward => cx.each(dtype, &k::DirectForward { job: direct }, g.output_count(), terms),
        Pass::BackwardData => {
            cx.each(dtype, &k::DirectBackwardData { job: direct }, g.input_count(), terms)
        }
        Pass::BackwardWeight => {
            let bundle = bundle(&job.problem);
            let bundles = div_ceil(g.batch, bundle) * g.output_size();
            let functor =
                k::DirectBackwardWeight { job: direct, scale: job.scale, bundle, bundles };
            cx.team(dtype, &functor, g.weight_count(), g.batch * g.output_size())
        }
    }
}
