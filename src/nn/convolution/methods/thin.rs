//! The backward weight pass of a layer whose groups have few weights, such as a network's first.
//! The other products would spend most of their tiles on padding.

use super::super::job::{Job, add_parts};
use super::super::products;
use crate::device::GpuInfo;
use crate::device::vendor::convolution::{Pass, Problem, WORKSPACE};
use crate::ops::blas::cost::{LAUNCH, memory_time, overlapped};
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

const WARP: i64 = 32;
const WARPS_PER_MULTIPROCESSOR: i64 = 8;
/// How many samples may share a position's index arithmetic.
const LARGEST_BUNDLE: i64 = 8;
/// A thread's sums have at most so many terms, which keeps them accurate.
const MOST_TERMS: i64 = 256;
/// The µs that a multiprocessor takes for one term of a tile's sums, for the index arithmetic of a
/// bundle of terms, and for starting and ending a warp.
const TERM: f64 = 2.3e-3;
const INDEXING: f64 = 1.3e-3;
const START: f64 = 0.4;

pub struct Plan {
    /// Without its addresses.
    functor: Box<k::ThinWeightSums>,
    parts: i64,
    /// Over all groups.
    tiles: i64,
}

impl Plan {
    pub fn new(gpu: Option<&GpuInfo>, problem: &Problem) -> Option<Self> {
        let g = &problem.geometry;
        if problem.pass != Pass::BackwardWeight || !products::fits(g) {
            return None;
        }
        let product = products::backward_weight(g);
        let (columns, output) = (product.left.for_kernels()?, product.right.for_kernels()?);
        let row_tiles = div_ceil(g.filter_size(), k::THIN_ROWS as i64);
        let filter_tiles = div_ceil(g.group_out_channels(), k::THIN_FILTERS as i64);
        let tiles = g.groups * filter_tiles * row_tiles;

        // The sums are cut into enough parts to fill the GPU with whole waves of warps.
        let wave = gpu.map_or(1, |gpu| WARPS_PER_MULTIPROCESSOR * gpu.multiprocessors);
        let terms = g.batch * g.output_size();
        let waves = div_ceil(tiles * div_ceil(terms, WARP * MOST_TERMS), wave);
        let terms_per_thread = div_ceil(terms, WARP * (waves * wave / tiles));
        let bundle = (terms_per_thread / 4).clamp(1, LARGEST_BUNDLE.min(g.batch));
        let bundles = div_ceil(g.batch, bundle) * g.output_size();
        let part_length = WARP * div_ceil(terms_per_thread, bundle);
        let parts = div_ceil(bundles, part_length);

        let sum_bytes = problem.dtype.sum_type().bytes() as i64;
        let functor = Box::new(k::ThinWeightSums {
            sums: Ptr::NULL,
            columns,
            output,
            row_tiles: k::Divider::new(row_tiles),
            filter_tiles: k::Divider::new(filter_tiles),
            groups: k::Divider::new(g.groups),
            positions: k::Divider::new(g.output_size()),
            batch: g.batch as i32,
            bundle: bundle as i32,
            bundles: bundles as i32,
            part_length: part_length as i32,
        });
        (g.weight_count() <= WORKSPACE / sum_bytes / parts).then_some(Self {
            functor,
            parts,
            tiles,
        })
    }

    pub fn run(&self, cx: &Cx, job: &Job) -> Result {
        let Problem { dtype, geometry: ref g, .. } = job.problem;
        let sums = cx.scratch(dtype.sum_type(), &[self.parts, g.out_channels, g.filter_size()])?;
        let mut functor = *self.functor;
        functor.sums = sums.ptr();
        functor.columns.data = job.operands.input.ptr();
        functor.output.data = job.operands.output.ptr();
        // So short a length gets teams of one warp, whose threads have registers for a whole tile.
        cx.team(dtype, &functor, self.parts * self.tiles, WARP)?;
        add_parts(cx, job.result(), job.scale, &sums)
    }
}

pub fn estimate(gpu: &GpuInfo, problem: &Problem) -> Option<f64> {
    let g = &problem.geometry;
    let Plan { functor, parts, tiles } = Plan::new(Some(gpu), problem)?;
    let slowness = if problem.dtype == DType::Double { 2.0 } else { 1.0 };
    let terms = (g.batch * g.output_size()) as f64;
    let tile =
        slowness * TERM * terms + INDEXING * f64::from(functor.bundles) + START * parts as f64;
    let work = tiles as f64 * tile / gpu.multiprocessors as f64;
    let elements = g.input_count() + g.output_count() + 2 * (parts + 1) * g.weight_count();
    let memory = memory_time(gpu, elements as f64 * problem.dtype.bytes() as f64);
    Some(2.5 * LAUNCH + overlapped(work, memory))
}
