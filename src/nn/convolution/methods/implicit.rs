//! Float and Half convolutions as implicit products on tensor cores: the product kernel gathers the
//! im2col matrix as it goes.

use super::super::job::Job;
use super::super::products::{
    self, backward_columns, backward_data, backward_weight, forward, phases,
};
use super::super::unfold::{fold, new_columns};
use super::columns::fold_time;
use crate::device::FloatMath;
use crate::device::GpuInfo;
use crate::device::vendor::convolution::{Pass, Problem, WORKSPACE};
use crate::ops::blas::cost::{LAUNCH, memory_time};
use crate::ops::blas::gathered::{self, has_tensor_cores};
use crate::prelude::*;

/// A result of this size stays in L2 from one phase to the next.
const MERGED_BYTES: f64 = 32e6;

pub struct Plan {
    products: Vec<gathered::Plan>,
    /// Whether the products give the columns of a backward data pass, and not its result.
    folds: bool,
    /// Whether some of the result lies under no kernel position.
    has_gaps: bool,
    /// The estimate, in µs.
    pub time: f64,
}

impl Plan {
    pub fn new(gpu: Option<&GpuInfo>, problem: &Problem) -> Option<Self> {
        let Problem { dtype, math, geometry: ref g, .. } = *problem;
        if !applies(gpu, problem) {
            return None;
        }
        let products = match problem.pass {
            Pass::Forward => vec![Some(forward(g))],
            Pass::BackwardData => phases(g)?.map(|phase| Some(backward_data(g, phase?))).collect(),
            Pass::BackwardWeight => vec![Some(backward_weight(g))],
        };
        let has_gaps = products.iter().any(Option::is_none);
        let plans = products.iter().flatten().map(|product| product.plan(gpu, dtype, math));
        let products: Vec<_> = plans.collect::<Option<_>>()?;
        let mut time = products.iter().map(gathered::Plan::time).sum();
        let bytes = dtype.bytes() as f64 * g.input_count() as f64;
        if let Some(gpu) = gpu.filter(|_| has_gaps) {
            time += LAUNCH + memory_time(gpu, bytes);
        }
        // Each phase writes only part of every sector, which costs most when L2 cannot merge them.
        if let Some(gpu) =
            gpu.filter(|_| problem.pass == Pass::BackwardData && g.axes[2].stride > 1)
        {
            let passes = if bytes > MERGED_BYTES { 2.0 } else { 0.5 };
            time += products.len() as f64 * memory_time(gpu, passes * bytes);
        }
        Some(Self { products, folds: false, has_gaps, time })
    }

    /// This wastes no work on padding or on a thin input, but stores all the columns.
    pub fn folded(gpu: Option<&GpuInfo>, problem: &Problem) -> Option<Self> {
        let g = &problem.geometry;
        let rows = g.in_channels * g.kernel_size();
        let fits = rows.saturating_mul(g.batch * g.output_size()) <= WORKSPACE / 2 / 4;
        if problem.pass != Pass::BackwardData || !applies(gpu, problem) || !fits {
            return None;
        }
        let product = backward_columns(g).plan(gpu, problem.dtype, problem.math)?;
        let time = product.time() + gpu.map_or(0.0, |gpu| fold_time(gpu, problem));
        Some(Self { products: vec![product], folds: true, has_gaps: false, time })
    }

    pub fn run(&self, cx: &Cx, job: &Job) -> Result {
        let g = &job.problem.geometry;
        let at = job.operands.map(View::ptr);
        let (left, right) = match job.problem.pass {
            Pass::Forward => (at.input, at.weight),
            Pass::BackwardData => (at.output, at.weight),
            Pass::BackwardWeight => (at.input, at.output),
        };
        let operands = gathered::Operands {
            left,
            right,
            result: job.result().ptr(),
            result_type: job.problem.dtype,
            bias: job.bias_or_null(),
            alpha: job.scale.narrow,
            beta: if job.is_backward_weight() { 1.0 } else { 0.0 },
        };
        if self.folds {
            let rows = g.in_channels * g.kernel_size();
            let columns = new_columns(cx, DType::Float, g.batch, rows, g.output_size())?;
            let operands = gathered::Operands {
                result: columns.ptr(),
                result_type: columns.dtype,
                bias: Ptr::NULL,
                ..operands
            };
            self.products[0].run(cx, operands)?;
            return fold(cx, g, &columns, job.result(), job.bias_or_null());
        }
        if self.has_gaps {
            match job.expanded_bias()? {
                Some(bias) => cx.copy(job.result(), &bias)?,
                None => cx.fill(job.result(), 0)?,
            }
        }
        self.products.iter().try_for_each(|product| product.run(cx, operands))
    }
}

fn applies(gpu: Option<&GpuInfo>, problem: &Problem) -> bool {
    let is_allowed = match problem.dtype {
        DType::Float => problem.math != FloatMath::Strict,
        dtype => dtype == DType::Half,
    };
    is_allowed && gpu.is_none_or(has_tensor_cores) && products::fits(&problem.geometry)
}
