//! The window that slides over an image, and where it fits.

use crate::device::vendor::convolution::{Axis, Geometry};
use crate::prelude::*;
use crate::tensor::layout::{Shape, checked_count};

/// A layer's kernel size, stride, padding and dilation. All lists have the outermost dimension first.
#[derive(Clone, Copy)]
pub struct Window {
    pub(super) rank: usize,
    /// Their pixels and windows are not known yet.
    axes: [Axis; 3],
}

impl Window {
    pub fn new<const N: usize>(
        kernel: [impl Into<i64> + Copy; N],
        stride: [i32; N],
        pad: [i32; N],
    ) -> Self {
        let mut axes = [Axis::UNIT; 3];
        for (d, axis) in axes[3 - N..].iter_mut().enumerate() {
            (axis.taps, axis.stride, axis.pad) =
                (kernel[d].into(), stride[d].into(), pad[d].into());
        }
        Self { rank: N, axes }
    }

    pub fn dilated<const N: usize>(mut self, dilation: [i32; N]) -> Self {
        self.axes[3 - N..]
            .iter_mut()
            .zip(dilation)
            .for_each(|(axis, dilation)| axis.dilation = dilation.into());
        self
    }

    /// One field of the given axes, without the units in front.
    pub(super) fn along(&self, axes: &[Axis; 3], field: fn(&Axis) -> i64) -> Dims {
        axes[3 - self.rank..].iter().map(field).collect()
    }

    pub(super) fn kernel(&self) -> Dims {
        self.along(&self.axes, |axis| axis.taps)
    }

    /// The axes of all the windows that fit in an image.
    pub(super) fn over(&self, pixels: &[i64]) -> Result<[Axis; 3]> {
        self.fitted(pixels, |axis, d| {
            axis.pixels = pixels[d];
            axis.windows = axis.windows_that_fit().try_into().unwrap_or(0);
        })
    }

    /// The axes of the image that so many windows cover, with `extra` pixels at its far ends.
    pub(super) fn covering(&self, windows: &[i64], extra: &[i32]) -> Result<[Axis; 3]> {
        let axes = self.fitted(windows, |axis, d| {
            let covered = i128::from(windows[d] - 1) * i128::from(axis.stride) + axis.reach();
            axis.windows = windows[d];
            axis.pixels =
                (covered - 2 * i128::from(axis.pad) + i128::from(extra[d])).try_into().unwrap_or(0);
        })?;
        for (axis, &extra) in axes[3 - self.rank..].iter().zip(extra) {
            let Axis { stride, dilation, .. } = *axis;
            let fits = i64::from(extra) < stride.max(dilation);
            ensure!(
                fits,
                "the output padding {extra} is not less than the stride {stride} or the dilation {dilation}"
            );
        }
        Ok(axes)
    }

    fn fitted(&self, given: &[i64], fit: impl Fn(&mut Axis, usize)) -> Result<[Axis; 3]> {
        let positive =
            self.axes.iter().all(|axis| axis.taps > 0 && axis.stride > 0 && axis.dilation > 0);
        ensure!(positive, "the sizes, strides and dilations of {self} must be positive");
        let mut axes = self.axes;
        axes[3 - self.rank..].iter_mut().enumerate().for_each(|(d, axis)| fit(axis, d));
        let fits = axes.iter().all(|axis| axis.pixels > 0 && axis.windows > 0);
        ensure!(fits, "{self} does not suit planes of size {}", Shape(given));
        checked_count(&self.kernel())?;
        checked_count(&self.along(&axes, |axis| axis.pixels))?;
        checked_count(&self.along(&axes, |axis| axis.windows)).map(|_| axes)
    }
}

impl std::fmt::Display for Window {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let list = |field| Shape(&self.along(&self.axes, field)).to_string();
        let (size, stride, pad) =
            (list(|axis| axis.taps), list(|axis| axis.stride), list(|axis| axis.pad));
        write!(
            f,
            "a kernel of size {size} with stride {stride}, padding {pad} and dilation {}",
            list(|a| a.dilation)
        )
    }
}

/// The geometry as kernels read it.
pub(super) fn sliding(g: &Geometry) -> k::Sliding {
    let by = k::Divider::new;
    let [z, y, x] =
        g.axes.map(|Axis { pixels, windows, taps, stride, pad, dilation }| k::TapAxis {
            pixels: by(pixels),
            windows: by(windows),
            taps: by(taps),
            stride: by(stride),
            pad,
            dilation,
        });
    k::Sliding { z, y, x, pixels: by(g.pixels()), windows: by(g.windows()), taps: by(g.taps()) }
}

/// The samples, channels and plane of an image that may lack its batch dimension.
pub(super) fn parts<'a>(name: &str, image: &'a View, rank: usize) -> Result<(i64, i64, &'a [i64])> {
    match image.size.split_at(image.dims().saturating_sub(rank)) {
        (&[channels], plane) => Ok((1, channels, plane)),
        (&[samples, channels], plane) => Ok((samples, channels, plane)),
        _ => Err(invalid!(
            "`{name}` has the size {}, but needs {} or {} dimensions",
            image.shape(),
            rank + 1,
            rank + 2
        )),
    }
}

/// The size of a result with these channels and plane, which has a batch dimension if the image of that rank does.
pub(super) fn like(image: &View, rank: usize, channels: i64, plane: &[i64]) -> Dims {
    image.size[..image.dims() - rank - 1].iter().chain(&[channels]).chain(plane).copied().collect()
}
