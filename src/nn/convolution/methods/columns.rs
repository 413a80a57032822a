//! Convolution as im2col and the back end's matrix product.

use super::super::job::{Job, Run, add_parts};
use super::super::unfold::{fold, new_columns, unfold};
use crate::device::GpuInfo;
use crate::device::vendor::convolution::{Operands, Pass, Problem};
use crate::ops::blas::cost::{self, LAUNCH, LIBRARY_CALL, ProductSize, memory_time, overlapped};
use crate::ops::blas::gemm;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// The bytes of columns that are worked on at once. A product may copy as much again.
const PIECE: i64 = 64 << 20;
/// The host takes no more samples at once than keep their columns in its caches.
const HOST_PIECE: i64 = 1 << 20;
/// One channel's columns cannot be cut for the backward data pass, and may be this much larger.
const LARGEST_PIECE: i64 = 4 * PIECE;
/// The µs that a multiprocessor takes to fold one element, and to unfold one.
const FOLDING: f64 = 1.8e-3;
const UNFOLDING: f64 = 3e-4;
/// cuBLAS's fastest kernels need rows that start at multiples of so many bytes.
const ALIGNMENT: i64 = 16;
const MISALIGNED_SPEEDUP: f64 = 3.0;

fn piece_elements(problem: &Problem) -> i64 {
    PIECE / problem.dtype.sum_type().bytes() as i64
}

pub fn fits(problem: &Problem) -> bool {
    let g = &problem.geometry;
    let one_channel = g.kernel_size().saturating_mul(g.output_size());
    problem.pass != Pass::BackwardData
        || one_channel <= LARGEST_PIECE / PIECE * piece_elements(problem)
}

/// How many output positions, of one sample or of several, make a piece.
fn positions_at_once(problem: &Problem) -> i64 {
    let g = &problem.geometry;
    if g.is_pointwise() && problem.pass != Pass::BackwardWeight {
        return g.batch * g.output_size();
    }
    if sums_each_sample(problem) {
        return (piece_elements(problem) / g.weight_count()).max(1).saturating_mul(g.output_size());
    }
    piece_elements(problem) / (g.in_channels * g.kernel_size() + g.out_channels)
}

/// Whether a weight gradient for each sample takes less memory than putting them side by side.
fn sums_each_sample(problem: &Problem) -> bool {
    let g = &problem.geometry;
    g.is_pointwise()
        && g.batch > 1
        && g.weight_count() < (g.input_count() + g.output_count()) / g.batch * 2
}

/// The µs for col2im, which reads all the columns.
pub fn fold_time(gpu: &GpuInfo, problem: &Problem) -> f64 {
    let g = &problem.geometry;
    let columns =
        (g.batch * g.in_channels) as f64 * g.kernel_size() as f64 * g.output_size() as f64;
    let work = FOLDING * g.input_count() as f64 + UNFOLDING * columns;
    LAUNCH + work / gpu.multiprocessors as f64
}

pub fn estimate(gpu: &GpuInfo, problem: &Problem) -> Option<f64> {
    let Problem { dtype, math, pass, geometry: ref g } = *problem;
    if !fits(problem) {
        return None;
    }
    let (filters, rows, positions) = (g.group_out_channels(), g.filter_size(), g.output_size());
    let count = g.batch * g.groups;
    let size = match pass {
        Pass::Forward => ProductSize { count, m: filters, n: positions, k: rows },
        Pass::BackwardData => ProductSize { count, m: rows, n: positions, k: filters },
        Pass::BackwardWeight => {
            ProductSize { count: g.groups, m: filters, n: rows, k: g.batch * positions }
        }
    };
    let bytes = dtype.bytes() as i64;
    let mut speedup = cost::speedup(gpu, dtype, math);
    if [positions, rows].iter().any(|extent| extent % (ALIGNMENT / bytes) != 0) {
        speedup = speedup.min(MISALIGNED_SPEEDUP);
    }
    let columns = count as f64 * rows as f64 * positions as f64;
    let moved = bytes as f64 * (columns + (g.output_count() + g.weight_count()) as f64);
    let pieces = div_ceil(g.batch * positions, positions_at_once(problem).max(1)) as f64;
    let product = overlapped(size.arithmetic_time(gpu, speedup), memory_time(gpu, moved));
    let layout = match pass {
        Pass::BackwardWeight if sums_each_sample(problem) => {
            2.0 * LAUNCH + memory_time(gpu, 8.0 * (g.batch * g.weight_count()) as f64)
        }
        Pass::BackwardWeight if g.is_pointwise() && g.batch > 1 => 2.0 * memory_time(gpu, moved),
        _ if g.is_pointwise() => 0.0,
        Pass::BackwardData => pieces * LAUNCH + fold_time(gpu, problem),
        _ => 2.0 * pieces * LAUNCH + UNFOLDING * columns / gpu.multiprocessors as f64,
    };
    let copied = match pass {
        _ if g.is_pointwise() => 0,
        Pass::Forward => g.input_count(),
        Pass::BackwardWeight if g.batch > 1 => g.input_count() + 2 * g.output_count(),
        _ => 0,
    };
    let copying = memory_time(gpu, copied as f64 * bytes as f64);
    Some(LAUNCH + pieces * g.groups as f64 * LIBRARY_CALL + product + layout + copying)
}

/// Takes as many samples at once as make a piece, and a sample that is too large in parts.
pub fn run(cx: &Cx, job: &Job) -> Result {
    let g = &job.problem.geometry;
    let weight = &job.operands.weight;
    let mut whole = job.clone();
    if job.is_backward_weight() {
        whole.operands.weight = cx.packed_as(weight.dtype.sum_type(), weight)?.into_owned();
    }
    let mut samples_at_once = positions_at_once(&job.problem) / g.output_size();
    if cx.gpu_info()?.is_none() && !job.is_local && !g.is_pointwise() {
        let one_sample =
            g.in_channels * g.kernel_size() * g.output_size() * weight.dtype.bytes() as i64;
        samples_at_once = samples_at_once.min(HOST_PIECE / one_sample);
    }
    for samples in Run::covering(g.batch, samples_at_once) {
        let piece = whole.samples(samples)?;
        match job.problem.pass {
            Pass::BackwardData => backward_data(cx, &piece)?,
            _ => from_unfolded_input(cx, &piece)?,
        }
    }
    if job.is_backward_weight() { cx.copy(weight, &whole.operands.weight) } else { Ok(()) }
}

/// An output or columns as a batch of matrices: one for each sample, or for each output position
/// if that has its own weights.
fn matrices(job: &Job, view: &View) -> Result<View> {
    if job.is_local { view.transpose(0, 2) } else { Ok(view.clone()) }
}

/// One group's weights, and its channels of the output.
fn of_group(job: &Job, weight: &View, output: &View, group: i64) -> Result<[View; 2]> {
    let channels = Run { first: group, count: 1 }.times(job.problem.geometry.group_out_channels());
    Ok([channels.of(weight, weight.dims() - 2)?, matrices(job, &channels.of(output, 1)?)?])
}

/// Starts the result with the bias, if there is one, and gives the `beta` that keeps it.
fn start_with_bias(cx: &Cx, job: &Job) -> Result<i32> {
    job.expanded_bias()?.map_or(Ok(0), |bias| cx.copy(job.result(), &bias).map(|()| 1))
}

/// The forward and the backward weight pass.
fn from_unfolded_input(cx: &Cx, job: &Job) -> Result {
    let Problem { dtype, geometry: ref g, .. } = job.problem;
    let Operands { input, weight, output } = &job.operands;
    let beta = start_with_bias(cx, job)?;
    for positions in Run::covering(g.output_size(), positions_at_once(&job.problem)) {
        let columns = if g.is_pointwise() {
            positions.of(input, 2)?
        } else {
            let rows = g.in_channels * g.kernel_size();
            let columns = new_columns(cx, dtype, g.batch, rows, positions.count)?;
            unfold(cx, g, input, &columns, positions.first)?;
            columns
        };
        let weight = if job.is_local { &positions.of(weight, 0)? } else { weight };
        for group in 0..g.groups {
            let [weight, output] = of_group(job, weight, &positions.of(output, 2)?, group)?;
            let rows = Run { first: group, count: 1 }.times(g.filter_size());
            let columns = matrices(job, &rows.of(&columns, 1)?)?;
            if job.is_backward_weight() {
                add_to_weight(cx, job, &weight, &output, &columns.transpose(1, 2)?)?;
            } else {
                gemm(cx, &output, beta, 1, &weight, &columns)?;
            }
        }
    }
    Ok(())
}

fn add_to_weight(cx: &Cx, job: &Job, weight: &View, output: &View, columns: &View) -> Result {
    if job.is_local || !sums_each_sample(&job.problem) {
        return gemm(cx, weight, 1, job.scale, output, columns);
    }
    let each = cx.scratch(weight.dtype, &[output.size[0], weight.size[0], weight.size[1]])?;
    gemm(cx, &each, 0, 1, output, columns)?;
    add_parts(cx, weight, job.scale, &each)
}

/// Parts are runs of channels here, so that each element is summed, and rounded, once.
fn backward_data(cx: &Cx, job: &Job) -> Result {
    let Problem { dtype, geometry: ref g, .. } = job.problem;
    let Operands { input, weight, output } = &job.operands;
    let last = weight.dims() - 1;
    let beta = if g.is_pointwise() && !job.is_local { start_with_bias(cx, job)? } else { 0 };
    let channels_at_once = piece_elements(&job.problem) / g.kernel_size() / g.output_size();
    for group in 0..g.groups {
        let [weight, output] = of_group(job, weight, output, group)?;
        let own = Run { first: group, count: 1 }.times(g.group_in_channels());
        if g.is_pointwise() && !job.is_local {
            gemm(cx, &own.of(input, 1)?, beta, 1, &weight.transpose(0, 1)?, &output)?;
            continue;
        }
        for channels in Run::covering(own.count, channels_at_once / g.batch) {
            let rows = channels.times(g.kernel_size());
            let columns = new_columns(cx, dtype.sum_type(), g.batch, rows.count, g.output_size())?;
            let weight = rows.of(&weight, last)?.transpose(last - 1, last)?;
            gemm(cx, &matrices(job, &columns)?, 0, 1, &weight, &output)?;
            let channels = Run { first: own.first + channels.first, ..channels };
            let bias = job.bias.map(|bias| channels.of(&bias.reshape(&[-1])?, 0)).transpose()?;
            let bias = bias.as_ref().map_or(Ptr::NULL, View::ptr);
            fold(cx, g, &columns, &channels.of(input, 1)?, bias)?;
        }
    }
    Ok(())
}
