//! Launches the GPU's own kernels for sums down the columns and over all of a matrix.

use crate::device::GpuInfo;
use crate::prelude::*;
use crate::tensor::drivers::{Matrix, MatrixSize, Per, div_ceil};

const PACK_BYTES: i64 = 16;
const TILE_PACKS: i64 = k::SUM_TILE_PACKS as i64;
/// A block hands on at most one sum for each column of a tile, through the queue's zeroed memory.
const MOST_SHARING_BLOCKS: i64 = Cx::TICKET_BYTES as i64 / (TILE_PACKS * PACK_BYTES);
/// The kernels index in 32 bits, with room for a step beyond the matrix.
const MAX_ELEMENTS: i64 = 1 << 30;
/// Beyond this an offset might overflow, and the reduce driver says so.
const MAX_STRIDE: i64 = 1 << 29;

/// A sum whose operands suit those kernels.
pub(super) struct AlignedSum {
    terms: k::KaldiTerms,
    dtype: DType,
    per: Per,
    output: Ptr,
}

impl AlignedSum {
    /// None unless the matrices are valid, have aligned rows, and lie apart from the output.
    pub fn new(
        size: MatrixSize,
        x: Matrix,
        factor: Option<Matrix>,
        per: Per,
        output: Foreign,
    ) -> Option<Self> {
        let fits = size.rows > 0 && (1..=MAX_ELEMENTS).contains(&(size.rows * size.columns));
        if per == Per::Row || !fits || output.is_null() {
            return None;
        }
        let bytes = x.dtype.bytes() as i64;
        let output_start = output.ptr().address();
        let output_end = output_start.saturating_add((per.count(size) * bytes) as usize);
        let rows = |matrix: Matrix| {
            let first = matrix.data.filter(|data| !data.is_null())?.ptr();
            let stride =
                Some(matrix.row_stride).filter(|stride| (0..=MAX_STRIDE).contains(stride))?;
            let span = ((size.rows - 1) * stride + size.columns).saturating_mul(bytes);
            let start = first.address();
            let is_apart =
                output_end <= start || start.saturating_add(span as usize) <= output_start;
            let is_aligned = (start as i64 | (stride * bytes)) % PACK_BYTES == 0;
            (matrix.column_stride == 1 && is_aligned && is_apart)
                .then_some(k::KaldiRows { first, stride })
        };
        let mut terms = k::KaldiTerms {
            x: rows(x)?,
            rows: size.rows as i32,
            columns: size.columns as i32,
            ..k::KaldiTerms::default()
        };
        if let Some(factor) = factor {
            let factor = rows(factor)?;
            terms.squares = factor.first == terms.x.first && factor.stride == terms.x.stride;
            if !terms.squares {
                terms.factor = factor;
            }
        }
        Some(Self { terms, dtype: x.dtype, per, output: output.ptr() })
    }

    pub fn run(self, cx: &Cx, gpu: &GpuInfo, update: k::KaldiUpdate) -> Result {
        let Self { mut terms, dtype, per, output } = self;
        let packs_per_row = div_ceil(i64::from(terms.columns) * dtype.bytes() as i64, PACK_BYTES);
        let by_column = per == Per::Column;
        let tile_packs = if by_column { TILE_PACKS } else { packs_per_row };
        let threads = if by_column { k::COLUMN_SUM_THREADS } else { k::MATRIX_SUM_THREADS };
        let tiles = div_ceil(packs_per_row, tile_packs);
        let steps = div_ceil(i64::from(terms.rows) * tile_packs, (threads * k::SUM_LOADS) as i64);
        let resident_blocks = (k::SUM_RESIDENT_THREADS / threads) as i64 * gpu.multiprocessors;
        let parts = parts_per_tile(steps, resident_blocks.min(MOST_SHARING_BLOCKS) / tiles);
        terms.steps = steps as i32;
        terms.parts = parts as i32;

        let slots = if parts > 1 { cx.tickets()? } else { Ptr::NULL };
        if by_column {
            let functor =
                k::KaldiColumnSums { terms, update, output, slots, tiles: k::Divider::new(tiles) };
            return cx.blocks(dtype, &functor, tiles * parts);
        }
        let packs_per_row = k::Divider::new(packs_per_row);
        cx.blocks(dtype, &k::KaldiMatrixSum { terms, update, output, slots, packs_per_row }, parts)
    }
}

/// The fewest blocks that finish a tile's steps as soon as `most` blocks would.
fn parts_per_tile(steps: i64, most: i64) -> i64 {
    div_ceil(steps, div_ceil(steps, most.max(1)))
}
