//! Schedules for the map driver: 16-byte packs where the operands allow, shared-memory tiles for
//! transposed inputs, and general strides otherwise.

use super::{THREADS_PER_MULTIPROCESSOR, div_ceil};
use crate::device::GpuInfo;
use crate::device::exec::{Grid, HostLoop, Schedule};
use crate::device::kernels::{
    Cursor, Divider, FlatArgs, MAP_THREADS, MapArgs, MatrixArgs, SECTOR_BYTES, Signature,
    StridedArgs, TileArgs,
};
use crate::tensor::plan::{Step, Walk};

/// Below this length on either side, a tile would be mostly empty.
const LEAST_TILE_SIDE: i64 = 16;
/// The sides of a tile, as `kernels/drivers/gpu/map.cuh` has them. Shared memory holds the larger
/// only while all inputs together have at most [`LARGE_TILE_BYTES`] for each position.
const LARGE_TILE_SIDE: i64 = 64;
const SMALL_TILE_SIDE: i64 = 32;
const LARGE_TILE_BYTES: u8 = 8;
/// From this many packs in a row, the partial ones at its ends cost little.
const LEAST_PACKS_IN_A_RAGGED_ROW: i64 = 8;
/// With general strides a thread takes up to so many elements, which share their index arithmetic,
const MOST_STRIDED_ELEMENTS: i64 = 8;
/// as long as there are still threads to keep the GPU busy so many times.
const LEAST_STRIDED_WAVES: i64 = 2;

/// Rows of a map's operands: each runs along `inner`, and `outer` leads from one to the next.
pub struct Rows<'a> {
    pub signature: &'a Signature,
    pub start: Cursor,
    pub inner: Step,
    pub outer: &'a Walk,
}

/// For a GPU, when all operands are contiguous.
#[inline]
pub fn flat(signature: &Signature, start: Cursor, count: i64) -> Schedule {
    let aligned = is_aligned(signature, start.at[0].address() as i64);
    let blocks = blocks(threads_per_row(signature, count, aligned));
    Schedule::Gpu { grid: Grid::MapFlat(FlatArgs { start, count }), blocks }
}

impl Rows<'_> {
    pub fn schedule(&self, gpu: Option<&GpuInfo>) -> Schedule {
        let Self { signature, inner, outer, .. } = self;
        let Some(gpu) = gpu else {
            let items = inner.size * outer.count();
            // A functor that writes no operand scatters through its own pointers. With no cost it
            // stays on one thread, so that repeated indices take effect in order, as in TH.
            let cost = i64::from(signature.writes != 0);
            return Schedule::Host { driver: HostLoop::Map(self.args(1)), items, cost };
        };
        if outer.0.is_empty() && self.operands().all(|i| self.is_packed(inner, i)) {
            return flat(signature, self.start, inner.size);
        }
        if let Some(across) = self.transposed_step() {
            return self.tiles(across);
        }
        if self.suits_packs() {
            let args = self.args(self.packs_per_row());
            Schedule::Gpu { grid: Grid::MapRows(args), blocks: blocks(args.threads) }
        } else {
            self.strided(gpu)
        }
    }

    fn strided(&self, gpu: &GpuInfo) -> Schedule {
        let count = self.inner.size * self.outer.count();
        let least_threads = LEAST_STRIDED_WAVES * THREADS_PER_MULTIPROCESSOR * gpu.multiprocessors;
        let each = (count / least_threads).clamp(1, MOST_STRIDED_ELEMENTS);
        let outermost = self.outer.0.last().unwrap_or(&self.inner);
        let slices = div_ceil(outermost.size, each);
        let threads = count / outermost.size * slices;
        let stride = outermost.stride.map(|stride| stride.wrapping_mul(slices));
        let map = MapArgs { threads, ..self.args(1) };
        let args = StridedArgs { map, leap: Step { size: 1, stride }.axis(), count };
        Schedule::Gpu { grid: Grid::MapStrided(args), blocks: blocks(threads) }
    }

    /// For a GPU, when there is at most one outer step, and all rows start at a whole pack.
    #[inline]
    pub fn as_matrix(&self, backwards: bool) -> Option<Schedule> {
        /// `MapMatrix` indexes in 32 bits.
        const MAX_ELEMENTS: i64 = 1 << 30;
        let Self { signature, start, inner, .. } = *self;
        let outer = match &self.outer.0[..] {
            [] => &Step::UNIT,
            [outer] => outer,
            _ => return None,
        };
        if !self.suits_packs() || inner.size * outer.size > MAX_ELEMENTS {
            return None;
        }
        let pieces = threads_per_row(signature, inner.size, true);
        let mut args = MatrixArgs {
            start,
            backwards,
            rows: outer.size as i32,
            columns: inner.size as i32,
            pieces: Divider::new(pieces),
            ..MatrixArgs::default()
        };
        for i in self.operands() {
            args.row_bytes[i] = outer.stride[i].try_into().ok()?;
            args.repeats[i] = inner.stride[i] == 0;
            let pack_bytes = i64::from(signature.vector) * i64::from(signature.bytes[i]);
            let misalignment = (start.at[i].address() as i64 | outer.stride[i]) & (pack_bytes - 1);
            if !args.repeats[i] && (misalignment != 0 || !self.is_packed(&inner, i)) {
                return None;
            }
        }
        Some(Schedule::Gpu { grid: Grid::MapMatrix(args), blocks: blocks(pieces * outer.size) })
    }

    /// Whether each thread can take a pack of every operand.
    #[inline]
    fn suits_packs(&self) -> bool {
        let Self { signature, inner, .. } = self;
        let vector = i64::from(signature.vector);
        let mostly_whole_packs = inner.size >= LEAST_PACKS_IN_A_RAGGED_ROW * vector
            || inner.size % vector == 0 && self.are_aligned();
        // A functor that stores through its own pointers coalesces best with a thread an element.
        signature.writes != 0
            && self.is_packed(inner, 0)
            && mostly_whole_packs
            && self.scattered().next().is_none()
    }

    /// The threads that a row needs when each takes a pack.
    pub fn packs_per_row(&self) -> i64 {
        threads_per_row(self.signature, self.inner.size, self.are_aligned())
    }

    fn args(&self, threads_per_row: i64) -> MapArgs {
        MapArgs {
            start: self.start,
            inner: self.inner.axis(),
            outer: self.outer.axes(),
            pieces: Divider::new(threads_per_row),
            threads: threads_per_row * self.outer.count(),
        }
    }

    fn operands(&self) -> std::ops::Range<usize> {
        0..self.signature.operands as usize
    }

    fn inputs(&self) -> impl Iterator<Item = usize> {
        self.operands().filter(|i| self.signature.reads >> i & 1 != 0)
    }

    /// The inputs whose elements in a row are neither side by side nor all one.
    fn scattered(&self) -> impl Iterator<Item = usize> {
        self.inputs().filter(|&i| !self.is_packed(&self.inner, i) && self.inner.stride[i] != 0)
    }

    fn is_packed(&self, step: &Step, operand: usize) -> bool {
        step.stride[operand] == self.signature.bytes[operand].into()
    }

    /// Whether every row of the first operand is aligned.
    fn are_aligned(&self) -> bool {
        is_aligned(self.signature, self.start.at[0].address() as i64)
            && self.outer.0.iter().all(|step| is_aligned(self.signature, step.stride[0]))
    }

    /// The outer step along which a scattered input is packed, if tiles over it are worth while.
    fn transposed_step(&self) -> Option<usize> {
        let suits = |step: &Step, i| self.is_packed(step, i) && step.size >= LEAST_TILE_SIDE;
        let found = self.scattered().find_map(|i| self.outer.0.iter().position(|s| suits(s, i)));
        found.filter(|_| self.inner.size >= LEAST_TILE_SIDE)
    }

    fn tiles(&self, across: usize) -> Schedule {
        let mut outer = self.outer.clone();
        let x = self.inner;
        let y = outer.0.remove(across);
        let read_bytes: u8 = self.inputs().map(|i| self.signature.bytes[i]).sum();
        let side = if read_bytes <= LARGE_TILE_BYTES { LARGE_TILE_SIDE } else { SMALL_TILE_SIDE };
        // Where rows are unaligned, tiles overlap by a sector, so that each writes whole sectors.
        // That pays only if it takes at most a quarter of the tile.
        let per_sector = SECTOR_BYTES as i64 / i64::from(self.signature.bytes[0]);
        let overlaps = !self.are_aligned() && self.is_packed(&x, 0) && 4 * per_sector <= side;
        let margin = if overlaps { per_sector } else { 0 };
        let tiles_x = div_ceil(x.size + margin, side - margin);
        let tiles_y = div_ceil(y.size, side);
        let args = TileArgs {
            start: self.start,
            x: x.axis(),
            y: y.axis(),
            outer: outer.axes(),
            tiles_x: Divider::new(tiles_x),
            tiles_y: Divider::new(tiles_y),
            transposed: self.scattered().filter(|&i| self.is_packed(&y, i)).map(|i| 1 << i).sum(),
            margin: margin as i32,
        };
        Schedule::Gpu { grid: Grid::MapTiles(args), blocks: tiles_x * tiles_y * outer.count() }
    }
}

/// Each thread takes one aligned pack of the first operand. An unaligned row may start nearly two
/// packs after its first thread's.
fn threads_per_row(signature: &Signature, length: i64, aligned: bool) -> i64 {
    let vector = i64::from(signature.vector);
    (length + if aligned { vector - 1 } else { 3 * vector - 2 }) >> vector.trailing_zeros()
}

fn blocks(threads: i64) -> i64 {
    div_ceil(threads, MAP_THREADS as i64)
}

/// Whether an offset is a whole number of pairs of the first operand's packs, whose size is a power
/// of two.
fn is_aligned(signature: &Signature, bytes: i64) -> bool {
    bytes & (2 * i64::from(signature.vector) * i64::from(signature.bytes[0]) - 1) == 0
}
