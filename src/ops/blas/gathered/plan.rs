//! Launching the kernels of a planned product.

use super::index::Index;
use super::tiling::{NARROW, Tiling};
use crate::device::GpuInfo;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// Blocks that run together cover a band of at most so many column tiles.
const WIDEST_BAND: i64 = 16;
/// Each part of the workspace starts on a cache line.
const ALIGNMENT: usize = 128;

/// `result = beta * result + alpha * left * right + bias`. As with a launch, these are trusted.
#[derive(Clone, Copy)]
pub struct Operands {
    pub left: Ptr,
    pub right: Ptr,
    pub result: Ptr,
    /// The factors' type, or Float.
    pub result_type: DType,
    /// One value of the result's type for each column of each product, or null.
    pub bias: Ptr,
    pub alpha: f32,
    pub beta: f32,
}

/// A product's launches, but for their addresses.
#[derive(Clone)]
pub struct Plan {
    pub(super) count: i64,
    /// The factors' type.
    pub(super) dtype: DType,
    pub(super) left: k::Factor,
    pub(super) right: k::Factor,
    pub(super) result: k::ProductResult,
    pub(super) left_elements: i64,
    /// Whether it is the product of the transposes, so that the caller's left factor is packed.
    pub(super) is_transposed: bool,
    pub(super) is_split: bool,
    pub(super) has_aligned_pairs: bool,
    pub(super) tiling: Tiling,
}

impl Plan {
    /// The estimate, in µs.
    pub fn time(&self) -> f64 {
        self.tiling.time
    }

    /// If there is no memory for the workspace, this fails before it changes the result.
    pub fn run(&self, cx: &Cx, operands: Operands) -> Result {
        let Operands { mut left, mut right, result: data, result_type, bias, alpha, beta } =
            operands;
        let mut result = k::ProductResult { data, alpha, beta, ..self.result };
        if self.is_transposed {
            std::mem::swap(&mut left, &mut right);
            result.row_bias = bias;
        } else {
            result.column_bias = bias;
        }
        let mut left = k::Factor { data: left, ..self.left };
        let right = k::Factor { data: right, ..self.right };
        let (m, n) = (i64::from(result.rows.count), i64::from(result.columns.count));
        let (rows, columns) = (k::Divider::new(m), k::Divider::new(n));
        let elements = self.count * m * n;
        let Some(gpu) = cx.gpu_info()? else {
            let functor = k::PlainGatheredProduct { left, right, result, rows, columns };
            return cx.each((result_type, self.dtype), &functor, elements, left.depth.count.into());
        };

        let Tiling { parts, tile_bytes, column_tiles, steps, .. } = self.tiling;
        let depth_bytes = steps as usize * k::PRODUCT_STEP * k::LOCATION_BYTES;
        let [packed_bytes, widened_bytes, sums_bytes] =
            self.tiling.workspace.map(|bytes| bytes.next_multiple_of(ALIGNMENT));
        let workspace = cx.buffer(packed_bytes + widened_bytes + sums_bytes + depth_bytes)?;
        let widened = workspace.at(packed_bytes);
        let sums = workspace.at(packed_bytes + widened_bytes);
        let packed = k::PackedFactor {
            tiles: workspace.ptr(),
            left_depth: workspace.at(packed_bytes + widened_bytes + sums_bytes),
            tile_bytes: tile_bytes as i32,
            steps: steps as i32,
            column_tiles: column_tiles as i32,
            is_split: self.is_split,
        };
        self.pack(cx, right, packed, left.data, widened)?;
        if self.dtype == DType::Half {
            left.data = widened;
        }
        if !self.tiling.is_staged {
            let stores_pairs =
                self.has_aligned_pairs && data.address().is_multiple_of(2 * result_type.bytes());
            let product =
                k::TiledProduct { left, right: packed, result, stores_pairs, ..self.pieces() };
            return self.multiply(cx, gpu, result_type, product);
        }

        let even = |count, stride| Index::even(count, stride).map().expect("it fits the workspace");
        let staged = k::ProductResult {
            data: sums,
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
        self.multiply(cx, gpu, DType::Float, product)?;
        let add = k::AddProductParts { result, sums, rows, columns, parts, part_stride: elements };
        cx.each(result_type, &add, elements, parts)
    }

    /// Packs the right factor, and widens the left one if it is Half.
    fn pack(
        &self,
        cx: &Cx,
        right: k::Factor,
        packed: k::PackedFactor,
        left: Ptr,
        widened_left: Ptr,
    ) -> Result {
        const WARP: i64 = 32;
        let Tiling { tile_columns, column_tiles, steps, .. } = self.tiling;
        let tile_warps = tile_columns / WARP;
        let warps = self.count * column_tiles * steps * tile_warps;
        let packing_blocks = div_ceil(warps, k::PACKING_WARPS as i64);
        let left_elements = if self.dtype == DType::Half { self.left_elements } else { 0 };
        let functor = k::PackFactor {
            right,
            left_depth: self.left.depth,
            packed,
            tile_warps: k::Divider::new(tile_warps),
            steps: k::Divider::new(steps),
            column_tiles: k::Divider::new(column_tiles),
            warps: warps as i32,
            packing_blocks: packing_blocks as i32,
            left,
            widened_left,
            left_elements,
        };
        let widening_blocks = div_ceil(left_elements, k::WIDENED_PER_BLOCK as i64);
        cx.blocks(self.dtype, &functor, packing_blocks + widening_blocks)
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
    fn multiply(&self, cx: &Cx, gpu: &GpuInfo, dtype: DType, product: k::TiledProduct) -> Result {
        let blocks = gpu.multiprocessors.min(product.pieces.into());
        match (self.tiling.tile_columns, self.is_split) {
            (NARROW, true) => cx.blocks(dtype, &k::NarrowSplitProduct { product }, blocks),
            (NARROW, false) => cx.blocks(dtype, &k::NarrowTf32Product { product }, blocks),
            (_, true) => cx.blocks(dtype, &k::WideSplitProduct { product }, blocks),
            (_, false) => cx.blocks(dtype, &k::WideTf32Product { product }, blocks),
        }
    }
}
