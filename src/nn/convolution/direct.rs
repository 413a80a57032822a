//! Convolution in one launch and with no workspace, for when a matrix product would gain nothing.

use super::job::{Job, Sharing};
use super::window::sliding;
use crate::device::vendor::convolution::Unknown;
use crate::prelude::*;
use crate::tensor::drivers::div_ceil;

/// Whether a dense job is so small that it would be done before a library had set out on it.
pub fn is_quicker(cx: &Cx, job: &Job) -> Result<bool> {
    let g = &job.geometry;
    let (most_products, longest_sum) =
        if cx.gpu_info()?.is_some() { (1 << 23, 512) } else { (1 << 12, 64) };
    // One thread adds up a feature or a pixel, and a team of up to 1024 a weight.
    let sum = match job.unknown {
        Unknown::Features => g.channels * g.taps(),
        Unknown::Image => g.filters * g.taps(),
        Unknown::Weight => g.samples * g.windows() / 64,
    };
    Ok(sum <= longest_sum
        && job.weight.count().saturating_mul(g.samples * g.windows()) <= most_products)
}

pub fn run(cx: &Cx, job: &Job) -> Result {
    let (g, dtype, by) = (&job.geometry, job.image.dtype, k::Divider::new);
    let groups = if job.sharing == Sharing::Depthwise { g.channels } else { 1 };
    let (channels, filters) = (g.channels / groups, g.filters / groups);
    let direct = k::DirectJob {
        image: job.image.ptr(),
        weight: job.weight.ptr(),
        features: job.features.ptr(),
        bias: job.bias.map_or(Ptr::NULL, View::ptr),
        sliding: sliding(g),
        samples: g.samples,
        image_stride: g.channels * g.pixels(),
        features_stride: g.filters * g.windows(),
        channels: by(g.channels),
        filters: by(g.filters),
        group_channels: by(channels),
        group_filters: by(filters),
    };
    let gather = |functor: &dyn Functor, bundle: usize, planes: i64| {
        let (bundles, places) =
            (div_ceil(g.samples, bundle as i64), job.result().count() / g.samples);
        cx.each(dtype, functor, bundles * places, bundle as i64 * planes * g.taps())
    };
    match job.unknown {
        Unknown::Features if channels == 1 => {
            gather(&k::GatherFeaturesOfOnePlane { job: direct }, k::SAMPLE_BUNDLE, 1)
        }
        Unknown::Features => gather(&k::GatherFeature { job: direct }, 1, channels),
        Unknown::Image if filters == 1 => {
            gather(&k::GatherPixelsOfOnePlane { job: direct }, k::SAMPLE_BUNDLE, 1)
        }
        Unknown::Image => gather(&k::GatherPixel { job: direct }, 1, filters),
        Unknown::Weight => {
            // Larger bundles share more index arithmetic, but there must be enough of them for the largest team.
            let terms = g.samples * g.windows();
            let bundle = (terms / 4096).clamp(4, 32);
            let places = div_ceil(g.samples, bundle) * g.windows();
            cx.team(
                dtype,
                &k::GatherWeight { job: direct, scale: job.scale, bundle, places },
                job.weight.count(),
                terms,
            )
        }
    }
}
