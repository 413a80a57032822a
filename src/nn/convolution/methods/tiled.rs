//! The backward weight pass in plain Float on a GPU. Of cuDNN's fast engines for it, some differ
//! from run to run, and the others go through transforms that lose one or two digits.

use super::super::job::{Job, add_parts};
use super::super::window::for_kernels;
use crate::device::vendor::convolution::{Axis, Geometry, Pass, Problem};
use crate::device::{GpuInfo, Kernel, Variant};
use crate::ops::blas::cost::{LAUNCH, ProductSize, memory_time};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

const TILE_FILTERS: i64 = k::TILE_FILTERS as i64;
const TILE_ROWS: i64 = k::TILE_ROWS as i64;
const STEP: i64 = k::STEP_POSITIONS as i64;
/// Starting a block and storing its tile take about as long as this many steps.
const STEPS_OF_OVERHEAD: i64 = 6;
const MOST_WAVES: i64 = 4;
/// The kernel has 32-bit offsets, and one bit for each kernel position along each axis.
const LARGEST_COUNT: i64 = 1 << 30;
const MASK_BITS: i64 = 32;
/// Its speed beside cuBLAS's.
const EFFICIENCY: f64 = 0.72;

fn fits(g: &Geometry) -> bool {
    let padded = |axis: &Axis| {
        (axis.covered().max(axis.input.into()) + 2 * i128::from(axis.pad.abs())) as f64
    };
    let padded_sample = g.in_channels as f64 * g.axes.iter().map(padded).product::<f64>();
    let counts = [
        g.batch * g.output_size(),
        g.out_channels * g.output_size(),
        g.weight_count(),
        padded_sample as i64,
    ];
    g.axes.iter().map(|axis| axis.kernel).sum::<i64>() <= MASK_BITS
        && counts.iter().all(|&count| count < LARGEST_COUNT)
}

/// The kernel always does a whole tile's arithmetic, however little of it is wanted.
pub fn estimate(gpu: &GpuInfo, problem: &Problem) -> Option<f64> {
    let g = &problem.geometry;
    let suits = problem.pass == Pass::BackwardWeight && problem.dtype == DType::Float;
    (suits && g.groups == 1 && fits(g)).then(|| {
        let m = div_ceil(g.out_channels, TILE_FILTERS) * TILE_FILTERS;
        let n = div_ceil(g.filter_size(), TILE_ROWS) * TILE_ROWS;
        let k = g.batch * g.output_size() + STEPS_OF_OVERHEAD * STEP;
        let arithmetic = ProductSize { count: 1, m, n, k }.arithmetic_time(gpu, EFFICIENCY);
        5.0 * LAUNCH + arithmetic + memory_time(gpu, 16.0 * (m * n) as f64)
    })
}

pub fn run(cx: &Cx, job: &Job) -> Result {
    let g = &job.problem.geometry;
    let (filters, rows) = (g.out_channels, g.filter_size());
    let (filter_tiles, row_tiles) = (div_ceil(filters, TILE_FILTERS), div_ceil(rows, TILE_ROWS));
    let functor = k::TiledWeightSums {
        sums: Ptr::NULL,
        input: job.operands.input.ptr(),
        output: job.operands.output.ptr(),
        sliding: for_kernels(g),
        positions: (g.batch * g.output_size()) as i32,
        run_positions: 0,
        filters: filters as i32,
        rows: rows as i32,
        input_stride: (g.in_channels * g.input_size()) as i32,
        output_stride: (filters * g.output_size()) as i32,
        row_tiles: k::Divider::new(row_tiles),
        filter_tiles: k::Divider::new(filter_tiles),
    };

    // Of the splits that just fill some number of waves of blocks, the one that ends first.
    let kernel = Kernel::new(&functor, DType::Float)?;
    let resident = cx.queue()?.resident_blocks(kernel, Variant::Whole)?;
    let tiles = filter_tiles * row_tiles;
    let steps = div_ceil(functor.positions.into(), STEP);
    let time = |&run_steps: &i64| {
        div_ceil(tiles * div_ceil(steps, run_steps), resident) * (run_steps + STEPS_OF_OVERHEAD)
    };
    let choices = (1..=MOST_WAVES).map(|waves| div_ceil(steps, (waves * resident / tiles).max(1)));
    let run_steps = choices.min_by_key(time).expect("there are choices");

    let runs = div_ceil(steps, run_steps);
    let sums =
        cx.scratch(DType::Float, &[runs, filter_tiles * TILE_FILTERS, row_tiles * TILE_ROWS])?;
    let run_positions = (run_steps * STEP) as i32;
    let functor = k::TiledWeightSums { sums: sums.ptr(), run_positions, ..functor };
    cx.blocks(DType::Float, &functor, runs * tiles)?;
    add_parts(cx, job.result(), job.scale, &sums.narrow(1, 0, filters)?.narrow(2, 0, rows)?)
}
