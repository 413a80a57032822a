//! Describing a gathered product, and planning it.

use super::super::cost::ProductSize;
use super::index::Index;
use super::plan::Plan;
use super::tiling::{Tiling, Work};
use crate::device::FloatMath;
use crate::device::GpuInfo;
use crate::prelude::*;

/// A warp's store that touches more cache lines than this counts as scattered.
const MOST_COALESCED_LINES: f64 = 6.0;

/// Whether a GPU has the `wgmma` instructions that the kernel is written in, and NVRTC can emit
/// them. Compiled for any other target, the kernel is empty.
pub fn has_tensor_cores(gpu: &GpuInfo) -> bool {
    gpu.architecture == 90 && gpu.is_known_to_nvrtc()
}

/// A factor's lines are the result's rows or columns, and its depth is summed over.
#[derive(Clone, Copy)]
pub struct Factor {
    pub lines: Index,
    pub depth: Index,
    pub batch_stride: i64,
    /// How many elements it gathers from, over the whole batch. Half ones must be contiguous.
    pub elements: i64,
}

#[derive(Clone, Copy)]
pub struct ResultLayout {
    pub rows: Index,
    pub columns: Index,
    pub batch_stride: i64,
}

/// A batch of `count` products.
#[derive(Clone, Copy)]
pub struct GatheredProduct {
    pub count: i64,
    pub left: Factor,
    pub right: Factor,
    pub result: ResultLayout,
}

impl Factor {
    /// Without its address. `None` if it is too large for 32-bit offsets.
    pub fn for_kernels(&self) -> Option<k::Factor> {
        Some(k::Factor {
            data: Ptr::NULL,
            batch_stride: self.batch_stride,
            lines: self.lines.map()?,
            depth: self.depth.map()?,
            is_depth_major: self.depth.cache_lines() < self.lines.cache_lines(),
        })
    }
}

impl GatheredProduct {
    /// `None` if the product is too large. Without a GPU the plan multiplies by the definition.
    pub fn plan(&self, gpu: Option<&GpuInfo>, dtype: DType, math: FloatMath) -> Option<Plan> {
        let ResultLayout { rows, columns, batch_stride } = self.result;
        let result = ResultLayout { rows: columns, columns: rows, batch_stride };
        let transposed = Self { count: self.count, left: self.right, right: self.left, result };
        let plans = [
            self.plan_as_it_is(gpu, dtype, math),
            transposed
                .plan_as_it_is(gpu, dtype, math)
                .map(|plan| Plan { is_transposed: true, ..plan }),
        ];
        plans.into_iter().flatten().min_by(|a, b| a.time().total_cmp(&b.time()))
    }

    fn plan_as_it_is(&self, gpu: Option<&GpuInfo>, dtype: DType, math: FloatMath) -> Option<Plan> {
        let ResultLayout { rows, mut columns, batch_stride } = self.result;
        let column_stride = columns.even_stride();
        if let Some(stride) = column_stride {
            columns = Index { origin: columns.origin, ..Index::even(columns.count(), stride) };
        }
        let left = self.left.for_kernels()?;
        let right = self.right.for_kernels()?;
        let result = k::ProductResult {
            batch_stride,
            rows: rows.map()?,
            columns: columns.map()?,
            ..Default::default()
        };
        let work = Work {
            size: ProductSize {
                count: self.count,
                m: rows.count(),
                n: columns.count(),
                k: self.left.depth.count(),
            },
            dtype,
            is_split: dtype == DType::Float && math != FloatMath::Tf32,
            left_elements: self.left.elements,
            right_elements: self.right.elements,
            is_scattered: rows.cache_lines() > MOST_COALESCED_LINES,
            has_even_columns: column_stride.is_some(),
        };
        let steps_are_even = (batch_stride | columns.origin | columns.outer.stride) % 2 == 0;
        Some(Plan {
            count: self.count,
            dtype,
            left,
            right,
            result,
            left_elements: self.left.elements,
            is_transposed: false,
            is_split: work.is_split,
            has_aligned_pairs: rows.has_aligned_pairs() && steps_are_even,
            tiling: gpu.map_or(Some(Tiling::default()), |gpu| work.best_tiling(gpu))?,
        })
    }
}
