//! Launches the GPU's own kernels for sums down the columns and over all of a matrix.

use crate::device::GpuInfo;
use crate::prelude::*;
use crate::tensor::drivers::{Matrix, MatrixSize, Per, div_ceil};

const PACK_BYTES: i64 = 16;
/// The packs that a block loads in one step.
const PACKS_PER_STEP: i64 = (k::SUM_THREADS * k::SUM_LOADS) as i64;
const TILE_PACKS: i64 = k::SUM_TILE_PACKS as i64;
/// Up to this many steps, one block is faster than several that must then merge their sums.
const MOST_STEPS_ALONE: i64 = 3;
/// Blocks that one multiprocessor holds at once, given their registers.
const RESIDENT_BLOCKS: i64 = 2;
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
        if per == Per::Row || size.rows.min(size.columns) < 1 || output.is_null() {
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
            rows: size.rows,
            columns: size.columns,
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
        let Self { terms, dtype, per, output } = self;
        let packs_per_row = div_ceil(terms.columns * dtype.bytes() as i64, PACK_BYTES);
        let by_column = per == Per::Column;
        let tile_packs = if by_column { TILE_PACKS } else { packs_per_row };
        let tiles = div_ceil(packs_per_row, tile_packs);
        let parts = parts_per_tile(gpu, tiles, terms.rows * tile_packs);

        // No block leaves more sums than a tile of columns has.
        let buffer =
            (parts > 1).then(|| cx.buffer((tiles * parts * TILE_PACKS * PACK_BYTES) as usize));
        let buffer = buffer.transpose()?;
        let partials = buffer.as_ref().map_or(Ptr::NULL, |buffer| buffer.ptr());
        let tickets = if parts > 1 { cx.tickets()? } else { Ptr::NULL };
        if by_column {
            let functor = k::KaldiColumnSums {
                terms,
                update,
                output,
                partials,
                tickets,
                tiles: k::Divider::new(tiles),
                parts,
            };
            return cx.blocks(dtype, &functor, tiles * parts);
        }
        let packs_per_row = k::Divider::new(packs_per_row);
        let functor =
            k::KaldiMatrixSum { terms, update, output, partials, tickets, packs_per_row, parts };
        cx.blocks(dtype, &functor, parts)
    }
}

/// As many blocks as have a whole step to do and fit on the GPU at once.
fn parts_per_tile(gpu: &GpuInfo, tiles: i64, packs_per_tile: i64) -> i64 {
    let steps = div_ceil(packs_per_tile, PACKS_PER_STEP);
    if steps <= MOST_STEPS_ALONE {
        return 1;
    }
    (RESIDENT_BLOCKS * gpu.multiprocessors / tiles).clamp(1, steps)
}
