//! Strided Float products on tensor cores, where those beat cuBLAS at the same accuracy.

use super::cost::{LIBRARY_CALL, ProductSize, memory_time, overlapped};
use super::gathered::{
    Factor, GatheredProduct, Index, Operands, Plan, ResultLayout, has_tensor_cores,
};
use crate::device::FloatMath;
use crate::device::GpuInfo;
use crate::device::vendor::Product;
use crate::error::Kind;
use crate::prelude::*;

/// If cuBLAS is done in so many µs, then planning is not worth its time.
const LEAST_TIME: f64 = 15.0;

/// Runs the product, and returns true, if this is the faster way and there is memory for it.
pub fn try_multiply(cx: &Cx, product: &Product) -> Result<bool> {
    let Some(plan) = cx.gpu_info()?.and_then(|gpu| plan(gpu, product)) else { return Ok(false) };
    let operands = Operands {
        left: product.a.first,
        right: product.b.first,
        result: product.c.first,
        result_type: product.dtype,
        bias: Ptr::NULL,
        alpha: product.alpha.narrow,
        beta: product.beta.narrow,
    };
    match plan.run(cx, operands) {
        Err(error) if error.kind() == Kind::OutOfMemory => Ok(false),
        other => other.map(|()| true),
    }
}

fn plan(gpu: &GpuInfo, product: &Product) -> Option<Plan> {
    let Product { dtype, math, count, m, n, k, a, b, c, .. } = *product;
    if dtype != DType::Float || math != FloatMath::Auto || !has_tensor_cores(gpu) {
        return None;
    }
    let elements =
        |batch_stride: i64, each: i64| if batch_stride == 0 { each } else { count * each };
    let (left_elements, right_elements) = (elements(a.batch, m * k), elements(b.batch, k * n));
    let bytes = 4.0 * (left_elements + right_elements + count * m * n) as f64;
    let arithmetic = ProductSize { count, m, n, k }.arithmetic_time(gpu, 1.0);
    let library_time = LIBRARY_CALL + overlapped(arithmetic, memory_time(gpu, bytes));
    if library_time < LEAST_TIME {
        return None;
    }
    let gathered = GatheredProduct {
        count,
        left: Factor {
            lines: Index::even(m, a.row),
            depth: Index::even(k, a.column),
            batch_stride: a.batch,
            elements: left_elements,
        },
        right: Factor {
            lines: Index::even(n, b.column),
            depth: Index::even(k, b.row),
            batch_stride: b.batch,
            elements: right_elements,
        },
        result: ResultLayout {
            rows: Index::even(m, c.row),
            columns: Index::even(n, c.column),
            batch_stride: c.batch,
        },
    };
    gathered.plan(Some(gpu), dtype, math).filter(|plan| plan.time() < library_time)
}
