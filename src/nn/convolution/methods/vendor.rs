//! Convolution by the back end's library, if it has one.

use super::super::job::Job;
use crate::device::vendor::Engine;
use crate::device::vendor::convolution::{Operands, Pass, Problem};
use crate::device::{FloatMath, GpuInfo};
use crate::ops::blas::cost::{self, LAUNCH, LIBRARY_CALL, ProductSize, memory_time, overlapped};
use crate::prelude::*;

/// A smaller factor could underflow in Float.
const LEAST_SCALE_EXPONENT: i32 = -64;
/// Its speed beside cuBLAS's for each pass: in plain arithmetic, and on tensor cores.
const PLAIN_EFFICIENCY: Operands<f64> = Operands { output: 0.62, input: 0.42, weight: 0.35 };
const TENSOR_EFFICIENCY: Operands<f64> = Operands { output: 1.1, input: 1.0, weight: 0.7 };
/// Its Double engines do not use tensor cores, as cuBLAS does.
const DOUBLE_EFFICIENCY: f64 = 0.5;
/// Its engines seldom split a sum, so each term takes at least these µs, however few sums there
/// are.
const TERM: Operands<f64> = Operands { output: 0.023, input: 0.015, weight: 0.003 };
const TENSOR_TERM: Operands<f64> = Operands { output: 0.006, input: 0.004, weight: 0.0002 };
/// Its kernels for small depthwise filters in Half take so many times the memory's time.
const HALF_DEPTHWISE: Operands<f64> = Operands { output: 2.0, input: 2.0, weight: 3.7 };
/// A group with fewer channels than this is too thin for our own products.
const THIN_GROUP: i64 = 16;
/// Tensor-core engines take no less time over fewer channels than fill these bytes.
const LEAST_SUMMED_BYTES: i64 = 128;
/// Nor do they for fewer channels of the result than these.
const LEAST_RESULT_CHANNELS: i64 = 64;
/// With groups they take so many times as long,
const GROUPED: Operands<f64> = Operands { output: 1.5, input: 1.5, weight: 2.0 };
/// and far longer for the weight gradient of groups with more input channels than these.
const WIDE_GROUP: i64 = 64;
const WIDELY_GROUPED: f64 = 10.0;

pub struct Plan {
    engine: Engine,
    /// The factor that is built into the engine.
    alpha: f64,
}

/// An engine's factor is fixed when it is planned, so the scale is applied afterwards. Only a Half
/// gradient needs most of it beforehand, lest it overflow, and gets this power of two.
pub fn scale_exponent(job: &Job) -> i32 {
    if job.problem.dtype != DType::Half {
        return 0;
    }
    (job.scale.wide.abs().log2().ceil() as i32).clamp(LEAST_SCALE_EXPONENT, 0)
}

/// The product that an engine works out. Those on tensor cores pad the channels, at each kernel
/// position, which is most of the work for an image with three.
fn product_size(problem: &Problem, is_padded: bool) -> ProductSize {
    let g = &problem.geometry;
    let padded = |channels: i64, least: i64| if is_padded { channels.max(least) } else { channels };
    let (inputs, outputs) = (g.group_in_channels(), g.group_out_channels());
    let least_summed = LEAST_SUMMED_BYTES / problem.dtype.bytes() as i64;
    let (count, positions) = (g.groups, g.batch * g.output_size());
    match problem.pass {
        Pass::Forward => {
            let k = padded(inputs, least_summed) * g.kernel_size();
            ProductSize { count, m: padded(outputs, LEAST_RESULT_CHANNELS), n: positions, k }
        }
        Pass::BackwardData => {
            let k = padded(outputs, least_summed) * g.kernel_size();
            ProductSize { count, m: padded(inputs, LEAST_RESULT_CHANNELS), n: positions, k }
        }
        Pass::BackwardWeight => {
            let n = padded(inputs, least_summed / 2) * g.kernel_size();
            ProductSize { count, m: padded(outputs, LEAST_RESULT_CHANNELS), n, k: positions }
        }
    }
}

fn slowness_of_groups(Problem { pass, geometry: g, .. }: &Problem) -> f64 {
    match pass {
        _ if g.groups == 1 => 1.0,
        Pass::BackwardWeight if g.group_in_channels() > WIDE_GROUP => WIDELY_GROUPED,
        _ => *GROUPED.result(*pass),
    }
}

pub fn estimate(gpu: &GpuInfo, problem: &Problem) -> Option<f64> {
    let Problem { dtype, math, pass, geometry: ref g } = *problem;
    // Its fast plain engines for a weight gradient transform the operands and lose digits.
    let is_plain_float = dtype == DType::Float && math != FloatMath::Tf32;
    let is_thin = g.groups > 1 && g.group_in_channels() < THIN_GROUP;
    if !Engine::might_take(problem) || is_plain_float && pass == Pass::BackwardWeight && !is_thin {
        return None;
    }
    let speedup = cost::speedup(gpu, dtype, math);
    let size = product_size(problem, speedup > 1.0 && g.groups == 1 && g.kernel_size() > 1);
    let elements = g.input_count() + g.output_count() + g.weight_count();
    let memory = memory_time(gpu, elements as f64 * dtype.bytes() as f64);
    let is_strided = g.axes.iter().any(|axis| axis.stride > 1);
    let slowness = if pass == Pass::BackwardData && is_strided { 1.5 } else { 1.0 };
    let terms = size.k as f64;
    let is_depthwise = g.groups == g.in_channels && g.groups == g.out_channels;
    let has_own_kernel = is_depthwise && g.groups >= THIN_GROUP && g.kernel_size() <= 3 * 3;
    let time = if dtype == DType::Half && has_own_kernel && !is_strided {
        (memory * HALF_DEPTHWISE.result(pass)).max(terms * TENSOR_TERM.result(pass))
    } else if speedup > 1.0 {
        let arithmetic = size.arithmetic_time(gpu, speedup * TENSOR_EFFICIENCY.result(pass));
        let arithmetic = arithmetic * slowness * slowness_of_groups(problem);
        let work = overlapped(arithmetic, memory).max(terms * TENSOR_TERM.result(pass));
        // These engines work on copies that have their channels last, unless there is no need.
        let is_product = g.is_pointwise() && g.output_size() % 4 == 0;
        work + if is_product { 0.0 } else { 3.0 * LAUNCH + 1.5 * memory }
    } else {
        let efficiency = if dtype == DType::Double { DOUBLE_EFFICIENCY } else { 1.0 };
        let efficiency = efficiency * PLAIN_EFFICIENCY.result(pass) / slowness;
        let work = overlapped(size.arithmetic_time(gpu, speedup * efficiency), memory);
        work.max(terms * TERM.result(pass)) * if g.groups > 1 { 2.0 } else { 1.0 }
    };
    Some(LIBRARY_CALL + LAUNCH + time)
}

fn is_aligned(view: &View) -> bool {
    view.ptr().address().is_multiple_of(Engine::ALIGNMENT)
}

impl Plan {
    pub fn ranked(cx: &Cx, job: &Job, most: usize) -> Result<impl Iterator<Item = Self>> {
        let alpha = 2f64.powi(scale_exponent(job));
        let engines = Engine::ranked(cx.queue()?, &job.problem, alpha, most)?;
        Ok(engines.into_iter().map(move |engine| Self { engine, alpha }))
    }

    pub fn run(&self, cx: &Cx, job: &Job) -> Result {
        let Problem { dtype, pass, .. } = job.problem;
        let result = job.result();
        let usable = |view: &View| match std::ptr::eq(view, result) {
            true if job.is_backward_weight() || !is_aligned(view) => cx.scratch(dtype, &view.size),
            false if !is_aligned(view) => cx.duplicate(view),
            _ => Ok(view.clone()),
        };
        let Operands { input, weight, output } = &job.operands;
        let operands =
            Operands { input: usable(input)?, weight: usable(weight)?, output: usable(output)? };
        self.engine.run(cx, operands.map(View::ptr))?;
        let found = operands.result(pass);
        if job.is_backward_weight() {
            let v = (job.scale.wide / self.alpha).into();
            return cx.map(dtype, &k::AddScaled { v }, &[result, result, found]);
        }
        match job.expanded_bias()? {
            Some(bias) => cx.map(dtype, &k::AddScaled { v: 1.into() }, &[result, found, &bias]),
            None => cx.copy(result, found),
        }
    }
}
