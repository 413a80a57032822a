//! The gradient of Float weights on a GPU. cuDNN has no good way to it: of its quick algorithms some differ from run
//! to run, and the others go through transforms that lose one or two digits.

use super::job::Job;
use super::window::sliding;
use crate::device::vendor::convolution::{Axis, Unknown};
use crate::device::{Kernel, Variant};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// Starting a block and storing its tile take about as long as this many steps.
const STEPS_OF_OVERHEAD: i64 = 6;
const MOST_WAVES: i64 = 4;

pub fn suits(cx: &Cx, job: &Job) -> Result<bool> {
    let g = &job.geometry;
    let span = |axis: &Axis| {
        let covered = i128::from(axis.windows - 1) * i128::from(axis.stride) + axis.reach();
        (covered.max(axis.pixels.into()) + 2 * i128::from(axis.pad.abs())) as f64
    };
    let padded_sample = g.channels as f64 * g.axes.iter().map(span).product::<f64>();
    let counts = [
        g.samples * g.windows(),
        g.filters * g.windows(),
        job.weight.count(),
        padded_sample as i64,
    ];
    Ok(cx.gpu_info()?.is_some()
        && (job.unknown, job.weight.dtype) == (Unknown::Weight, DType::Float)
        && g.axes.iter().map(|axis| axis.taps).sum::<i64>() <= 32
        && counts.iter().all(|&count| count < 1 << 30))
}

pub fn run(cx: &Cx, job: &Job) -> Result {
    let [tile_filters, tile_rows, step] =
        [k::TILE_FILTERS, k::TILE_ROWS, k::STEP_PLACES].map(|n| n as i64);
    let (g, filters, rows) = (&job.geometry, job.weight.size[0], job.weight.size[1]);
    let (filter_tiles, row_tiles) = (div_ceil(filters, tile_filters), div_ceil(rows, tile_rows));
    let functor = k::TiledWeightSums {
        sums: Ptr::NULL,
        image: job.image.ptr(),
        features: job.features.ptr(),
        sliding: sliding(g),
        places: (g.samples * g.windows()) as i32,
        run_places: 0,
        filters: filters as i32,
        rows: rows as i32,
        image_stride: (g.channels * g.pixels()) as i32,
        features_stride: (filters * g.windows()) as i32,
        row_tiles: k::Divider::new(row_tiles),
        filter_tiles: k::Divider::new(filter_tiles),
    };

    // Of the splits that just fill some number of waves of blocks, the one that ends first.
    let resident =
        cx.queue()?.resident_blocks(Kernel::new(&functor, DType::Float)?, Variant::Whole)?;
    let (tiles, steps) = (filter_tiles * row_tiles, div_ceil(functor.places.into(), step));
    let time = |&run_steps: &i64| {
        div_ceil(tiles * div_ceil(steps, run_steps), resident) * (run_steps + STEPS_OF_OVERHEAD)
    };
    let choices = (1..=MOST_WAVES).map(|waves| div_ceil(steps, (waves * resident / tiles).max(1)));
    let run_steps = choices.min_by_key(time).expect("there are choices");

    let runs = div_ceil(steps, run_steps);
    let sums =
        cx.scratch(DType::Float, &[runs, filter_tiles * tile_filters, row_tiles * tile_rows])?;
    let functor =
        k::TiledWeightSums { sums: sums.ptr(), run_places: (run_steps * step) as i32, ..functor };
    cx.blocks(DType::Float, &functor, runs * tiles)?;
    let mut sums = sums.narrow(1, 0, filters)?.narrow(2, 0, rows)?;
    if runs > 1 {
        let total = cx.scratch(DType::Float, &[filters, rows])?;
        cx.reduce(DType::Float, &k::Sum { mean: false }, &[0], &[&sums], &[&total])?;
        sums = total;
    }
    cx.map(DType::Float, &k::Accumulate { scale: job.scale }, &[&job.weight, &sums])
}
