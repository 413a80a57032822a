//! Planning a gathered product, and launching its kernels.

use super::super::cost::ProductSize;
use super::index::Index;
use super::tiling::{NARROW, Tiling, Work};
use crate::device::FloatMath;
use crate::device::GpuInfo;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// Blocks that run together cover a band of at most so many column tiles.
const WIDEST_BAND: i64 = 16;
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
    /// How many elements it gathers from, over the whole batch.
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

/// `result = beta * result + alpha * left * right + bias`. As with a launch, these are trusted.
#[derive(Clone, Copy)]
pub struct Operands {
    pub left: Ptr,
    pub right: Ptr,
    pub result: Ptr,
    /// One value for each column of each product, or null.
    pub bias: Ptr,
    pub alpha: f32,
    pub beta: f32,
}

/// A product's launches, but for their addresses.
#[derive(Clone)]
pub struct Plan {
    count: i64,
    left: k::Factor,
    right: k::Factor,
    result: k::ProductResult,
    /// Whether it is the product of the transposes, so that the caller's left factor is packed.
    is_transposed: bool,
    is_split: bool,
    has_aligned_pairs: bool,
    tiling: Tiling,
}

impl Factor {
    fn for_kernels(&self) -> Option<k::Factor> {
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
    pub fn plan(&self, gpu: Option<&GpuInfo>, math: FloatMath) -> Option<Plan> {
        let ResultLayout { rows, columns, batch_stride } = self.result;
        let result = ResultLayout { rows: columns, columns: rows, batch_stride };
        let transposed = Self { count: self.count, left: self.right, right: self.left, result };
        let plans = [
            self.plan_as_it_is(gpu, math),
            transposed.plan_as_it_is(gpu, math).map(|plan| Plan { is_transposed: true, ..plan }),
        ];
        plans.into_iter().flatten().min_by(|a, b| a.time().total_cmp(&b.time()))
    }

    fn plan_as_it_is(&self, gpu: Option<&GpuInfo>, math: FloatMath) -> Option<Plan> {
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
            is_split: math != FloatMath::Tf32,
            left_elements: self.left.elements,
            right_elements: self.right.elements,
            is_scattered: rows.cache_lines() > MOST_COALESCED_LINES,
            has_even_columns: column_stride.is_some(),
        };
        let steps_are_even = (batch_stride | columns.origin | columns.outer.stride) % 2 == 0;
        Some(Plan {
            count: self.count,
            left,
            right,
            result,
            is_transposed: false,
            is_split: work.is_split,
            has_aligned_pairs: rows.has_aligned_pairs() && steps_are_even,
            tiling: gpu.map_or(Some(Tiling::default()), |gpu| work.best_tiling(gpu))?,
        })
    }
}

impl Plan {
    /// The estimate, in µs.
    pub fn time(&self) -> f64 {
        self.tiling.time
    }

    /// If there is no memory for the workspace, this fails before it changes the result.
    pub fn run(&self, cx: &Cx, operands: Operands) -> Result {
        let Operands { mut left, mut right, result: data, bias, alpha, beta } = operands;
        let mut result = k::ProductResult { data, alpha, beta, ..self.result };
        if self.is_transposed {
            std::mem::swap(&mut left, &mut right);
            result.row_bias = bias;
        } else {
            result.column_bias = bias;
        }
        let left = k::Factor { data: left, ..self.left };
        let right = k::Factor { data: right, ..self.right };
        let (m, n) = (i64::from(result.rows.count), i64::from(result.columns.count));
        let (rows, columns) = (k::Divider::new(m), k::Divider::new(n));
        let elements = self.count * m * n;
        let Some(gpu) = cx.gpu_info()? else {
            let functor = k::PlainGatheredProduct { left, right, result, rows, columns };
            return cx.each(DType::Float, &functor, elements, left.depth.count.into());
        };

        let Tiling { parts, tile_bytes, column_tiles, steps, .. } = self.tiling;
        let tiles = cx.buffer((self.count * column_tiles * steps * tile_bytes) as usize)?;
        let left_depth = cx.buffer(steps as usize * k::PRODUCT_STEP * k::LOCATION_BYTES)?;
        let packed = k::PackedFactor {
            tiles: tiles.ptr(),
            left_depth: left_depth.ptr(),
            tile_bytes: tile_bytes as i32,
            steps: steps as i32,
            column_tiles: column_tiles as i32,
            is_split: self.is_split,
        };
        self.pack(cx, right, packed)?;
        if !self.tiling.is_staged {
            let stores_pairs = self.has_aligned_pairs && data.address().is_multiple_of(8);
            let product = k::TiledProduct { left, right: packed, result, ..self.pieces() };
            return self.multiply(cx, gpu, k::TiledProduct { stores_pairs, ..product });
        }

        let sums = cx.buffer(size_of::<f32>() * (parts * elements) as usize)?;
        let even = |count, stride| Index::even(count, stride).map().expect("it fits the workspace");
        let staged = k::ProductResult {
            data: sums.ptr(),
            batch_stride: m * n,
            rows: even(m, 1),
            columns: even(n, m),
            alpha: 1.0,
            ..Default::default()
        };
        let product = k::TiledProduct {
            left,
            right: packed,
            result: staged,
            part_stride: elements,
            stores_pairs: m % 2 == 0,
            ..self.pieces()
        };
        self.multiply(cx, gpu, product)?;
        let sums = sums.ptr();
        let add = k::AddProductParts { result, sums, rows, columns, parts, part_stride: elements };
        cx.each(DType::Float, &add, elements, parts)
    }

    fn pack(&self, cx: &Cx, right: k::Factor, packed: k::PackedFactor) -> Result {
        const WARP: i64 = 32;
        let Tiling { tile_columns, column_tiles, steps, .. } = self.tiling;
        let column_groups = column_tiles * tile_columns / WARP;
        let warps = self.count * column_groups * steps;
        let functor = k::PackFactor {
            right,
            left_depth: self.left.depth,
            packed,
            steps: k::Divider::new(steps),
            column_groups: k::Divider::new(column_groups),
            warps: warps as i32,
            tile_columns: tile_columns as i32,
        };
        cx.blocks(DType::Float, &functor, div_ceil(warps, k::PACKING_WARPS as i64))
    }

    /// The numbering of the pieces of work.
    fn pieces(&self) -> k::TiledProduct {
        let Tiling { row_tiles, column_tiles, parts, part_steps, .. } = self.tiling;
        let band_width = (1..=WIDEST_BAND).rfind(|width| column_tiles % width == 0).unwrap_or(1);
        k::TiledProduct {
            band_width: k::Divider::new(band_width),
            row_tiles: k::Divider::new(row_tiles),
            bands: k::Divider::new(column_tiles / band_width),
            parts: k::Divider::new(parts),
            pieces: (self.count * parts * row_tiles * column_tiles) as i32,
            part_steps: part_steps as i32,
            ..Default::default()
        }
    }

    /// One block stays on each multiprocessor, and takes pieces in turn.
    fn multiply(&self, cx: &Cx, gpu: &GpuInfo, product: k::TiledProduct) -> Result {
        let blocks = gpu.multiprocessors.min(product.pieces.into());
        if self.tiling.tile_columns == NARROW {
            cx.blocks(DType::Float, &k::NarrowTensorCoreProduct { product }, blocks)
        } else {
            cx.blocks(DType::Float, &k::WideTensorCoreProduct { product }, blocks)
        }
    }
}
