//! Cutting a product into pieces for the tensor-core kernel, and the time that each way takes.

use super::super::cost::{LAUNCH, ProductSize, memory_time};
use crate::device::GpuInfo;
use crate::device::vendor::convolution::WORKSPACE;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

pub const NARROW: i64 = 64;
const WIDE: i64 = 128;
const ROWS: i64 = k::PRODUCT_ROWS as i64;
const STEP: i64 = k::PRODUCT_STEP as i64;
/// The rounding of a longer sum of steps would show beside the error of the split.
const MOST_STEPS_IN_A_PART: i64 = 1024;
const MOST_WAVES: i64 = 4;

// Times in µs, fitted to real layers' shapes on an H100.
/// A step's gathering, by the one producer of a split product and by the two of a plain one,
const SPLIT_GATHER: f64 = 0.53;
const TF32_GATHER: f64 = 0.33;
/// and its multiplication, for each 64 words of the packed factor's width.
const MULTIPLY: f64 = 0.13;
/// Storing 64 columns of a tile, when a warp's rows are neighbours and when they are not.
const STORE: f64 = 1.2;
const SCATTERED_STORE: f64 = 2.5;
/// Starting and ending the packing and the product.
const START: f64 = 8.0;
/// Adding up the parts costs as much as reading so many more, for those two kinds of result.
const FINISH: f64 = 3.5;
const SCATTERED_FINISH: f64 = 9.0;

/// What the time of a product depends on.
#[derive(Clone, Copy)]
pub struct Work {
    pub size: ProductSize,
    pub dtype: DType,
    pub is_split: bool,
    /// The distinct elements of each factor, over the whole batch.
    pub left_elements: i64,
    pub right_elements: i64,
    /// Whether neighbouring rows of the result lie apart.
    pub is_scattered: bool,
    /// Whether the product kernel can address the result's columns.
    pub has_even_columns: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tiling {
    pub tile_columns: i64,
    pub tile_bytes: i64,
    pub row_tiles: i64,
    pub column_tiles: i64,
    pub steps: i64,
    /// The depth is summed in this many parts, of `part_steps` each but the last.
    pub parts: i64,
    pub part_steps: i64,
    /// Whether the sums go to the workspace first.
    pub is_staged: bool,
    /// The bytes of the packed factor, of the Float copy of a Half left factor, and of staged sums.
    pub workspace: [usize; 3],
    pub time: f64,
}

impl Work {
    /// The fastest tiling whose workspace is within the limit.
    pub fn best_tiling(&self, gpu: &GpuInfo) -> Option<Tiling> {
        let ProductSize { count, m, n, k } = self.size;
        let steps = div_ceil(k, STEP);
        let fewest_parts = div_ceil(steps, MOST_STEPS_IN_A_PART);
        let tilings = [NARROW, WIDE].into_iter().flat_map(|tile_columns| {
            let tiles = count.saturating_mul(div_ceil(m, ROWS) * div_ceil(n, tile_columns));
            // Enough parts to fill half a wave of blocks, or some whole waves.
            let half_waves = [0, 1].into_iter().chain((1..=MOST_WAVES).map(|waves| 2 * waves));
            half_waves.filter_map(move |half_waves| {
                let parts = half_waves * gpu.multiprocessors / 2 / tiles;
                self.tiling(gpu, tile_columns, parts.clamp(fewest_parts, steps))
            })
        });
        tilings.min_by(|a, b| a.time.total_cmp(&b.time))
    }

    fn tiling(&self, gpu: &GpuInfo, tile_columns: i64, most_parts: i64) -> Option<Tiling> {
        let ProductSize { count, m, n, k } = self.size;
        let steps = div_ceil(k, STEP);
        let part_steps = div_ceil(steps, most_parts);
        let parts = div_ceil(steps, part_steps);
        let row_tiles = div_ceil(m, ROWS);
        let column_tiles = div_ceil(n, tile_columns);
        let words = if self.is_split { 2 * tile_columns } else { tile_columns };
        let tile_bytes = k::PACKED_HEADER_BYTES as i64 + 4 * STEP * words;
        let is_staged = parts > 1 || !self.has_even_columns;

        let packed_bytes = count as f64 * (column_tiles * steps) as f64 * tile_bytes as f64;
        let result_bytes = 4.0 * count as f64 * m as f64 * n as f64;
        let sums_bytes = parts as f64 * result_bytes;
        let pieces = count as f64 * parts as f64 * (row_tiles * column_tiles) as f64;
        let widened_bytes =
            if self.dtype == DType::Half { 4.0 * self.left_elements as f64 } else { 0.0 };
        let workspace = [packed_bytes, widened_bytes, if is_staged { sums_bytes } else { 0.0 }];
        if workspace.iter().sum::<f64>() > WORKSPACE as f64 || pieces > f64::from(i32::MAX / 2) {
            return None;
        }

        let store = if self.is_scattered && !is_staged { SCATTERED_STORE } else { STORE };
        let gather = if self.is_split { SPLIT_GATHER } else { TF32_GATHER };
        let piece = part_steps as f64 * (gather + MULTIPLY * (words / NARROW) as f64)
            + store * (tile_columns / NARROW) as f64;
        let arithmetic = (pieces / gpu.multiprocessors as f64).ceil() * piece;
        let traffic = memory_time(gpu, 4.0 * self.left_elements as f64 + packed_bytes + sums_bytes);
        let bytes = self.dtype.bytes() as f64;
        let packing = memory_time(gpu, bytes * self.right_elements as f64 + packed_bytes);
        let mut time = START + packing + arithmetic.max(traffic);
        if self.dtype == DType::Half {
            time += memory_time(gpu, bytes * self.left_elements as f64 + widened_bytes);
        }
        if is_staged {
            let finish = if self.is_scattered { SCATTERED_FINISH } else { FINISH };
            time += LAUNCH / 2.0 + memory_time(gpu, sums_bytes + finish * result_bytes);
        }
        Some(Tiling {
            tile_columns,
            tile_bytes,
            row_tiles,
            column_tiles,
            steps,
            parts,
            part_steps,
            is_staged,
            workspace: workspace.map(|bytes| bytes as usize),
            time,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(m: i64, n: i64, k: i64) -> Option<Tiling> {
        let work = Work {
            size: ProductSize { count: 1, m, n, k },
            dtype: DType::Float,
            is_split: true,
            left_elements: m * k,
            right_elements: n * k,
            is_scattered: false,
            has_even_columns: true,
        };
        work.best_tiling(&GpuInfo { architecture: 90, multiprocessors: 132, ..GpuInfo::default() })
    }

    #[test]
    fn a_large_result_is_written_directly_from_wide_tiles() {
        let tiling = best(4096, 4096, 4096).unwrap();
        assert_eq!((tiling.tile_columns, tiling.parts, tiling.is_staged), (WIDE, 1, false));
    }

    #[test]
    fn a_small_result_is_split_along_the_depth_to_fill_the_gpu() {
        let tiling = best(576, 64, 200_000).unwrap();
        assert_eq!(tiling.tile_columns, NARROW);
        assert!((100..=132).contains(&(tiling.parts * tiling.row_tiles)), "{tiling:?}");
    }

    #[test]
    fn parts_cover_the_depth_and_none_is_empty_or_too_long() {
        for k in [1, 31, 33, 1000, 4097, 70_001, 1_000_003] {
            let Tiling { steps, parts, part_steps, .. } = best(20_000, 50, k).unwrap();
            assert!(steps * STEP >= k && part_steps <= MOST_STEPS_IN_A_PART);
            assert!((parts - 1) * part_steps < steps && steps <= parts * part_steps);
        }
    }

    #[test]
    fn a_factor_that_outgrows_the_workspace_is_refused() {
        assert!(best(100, 20_000, 20_000).is_none());
    }
}
