//! The window that slides over an input, and where it fits.

use crate::device::vendor::convolution::{Axis, Geometry};
use crate::prelude::*;
use crate::tensor::layout::{Shape, checked_count};

/// A layer's kernel size, stride, padding and dilation. Lists have the outermost dimension first.
#[derive(Clone, Copy)]
pub struct Window {
    pub(super) rank: usize,
    /// Their input and output sizes are not known yet.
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
            axis.kernel = kernel[d].into();
            axis.stride = stride[d].into();
            axis.pad = pad[d].into();
        }
        Self { rank: N, axes }
    }

    pub fn dilated<const N: usize>(mut self, dilation: [i32; N]) -> Self {
        for (axis, dilation) in self.axes[3 - N..].iter_mut().zip(dilation) {
            axis.dilation = dilation.into();
        }
        self
    }

    /// One field of the given axes, without the units in front.
    pub(super) fn along(&self, axes: &[Axis; 3], field: fn(&Axis) -> i64) -> Dims {
        axes[3 - self.rank..].iter().map(field).collect()
    }

    pub(super) fn kernel(&self) -> Dims {
        self.along(&self.axes, |axis| axis.kernel)
    }

    /// The axes for an input of this size.
    pub(super) fn over(&self, input: &[i64]) -> Result<[Axis; 3]> {
        self.fitted(input, |axis, d| {
            axis.input = input[d];
            axis.output = axis.output_that_fits().try_into().unwrap_or(0);
        })
    }

    /// The axes for an output of this size, whose input has `extra` elements at its far ends.
    pub(super) fn transposed_over(&self, output: &[i64], extra: &[i32]) -> Result<[Axis; 3]> {
        let axes = self.fitted(output, |axis, d| {
            axis.output = output[d];
            let input = axis.covered() - 2 * i128::from(axis.pad) + i128::from(extra[d]);
            axis.input = input.try_into().unwrap_or(0);
        })?;
        for (axis, &extra) in axes[3 - self.rank..].iter().zip(extra) {
            let Axis { stride, dilation, .. } = *axis;
            ensure!(
                i64::from(extra) < stride.max(dilation),
                "the output padding {extra} is not less than the stride {stride} or the dilation \
                 {dilation}"
            );
        }
        Ok(axes)
    }

    fn fitted(&self, given: &[i64], fit: impl Fn(&mut Axis, usize)) -> Result<[Axis; 3]> {
        let positive =
            self.axes.iter().all(|axis| axis.kernel > 0 && axis.stride > 0 && axis.dilation > 0);
        ensure!(positive, "the sizes, strides and dilations of {self} must be positive");
        let mut axes = self.axes;
        axes[3 - self.rank..].iter_mut().enumerate().for_each(|(d, axis)| fit(axis, d));
        let fits = axes.iter().all(|axis| axis.input > 0 && axis.output > 0);
        ensure!(fits, "{self} does not suit planes of size {}", Shape(given));
        checked_count(&self.kernel())?;
        checked_count(&self.along(&axes, |axis| axis.input))?;
        checked_count(&self.along(&axes, |axis| axis.output)).map(|_| axes)
    }
}

impl std::fmt::Display for Window {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let list = |field| Shape(&self.along(&self.axes, field)).to_string();
        write!(f, "a kernel of size {} ", list(|axis| axis.kernel))?;
        write!(f, "with stride {}, ", list(|axis| axis.stride))?;
        write!(f, "padding {} ", list(|axis| axis.pad))?;
        write!(f, "and dilation {}", list(|axis| axis.dilation))
    }
}

/// The spatial part of a geometry, as kernels read it.
pub(super) fn for_kernels(g: &Geometry) -> k::SlidingKernel {
    let by = k::Divider::new;
    let [z, y, x] = g.axes.map(|axis| {
        let (kernel_step, output_step) = phase_steps(&axis);
        k::ConvolutionAxis {
            input: by(axis.input),
            output: by(axis.output),
            kernel: by(axis.kernel),
            stride: by(axis.stride),
            pad: axis.pad,
            dilation: axis.dilation,
            kernel_step,
            output_step,
        }
    });
    let [input, output, kernel] = [g.input_size(), g.output_size(), g.kernel_size()].map(by);
    k::SlidingKernel { z, y, x, input, output, kernel }
}

/// Among the pairs of a kernel position and an output position that read one input element, how
/// far the first goes up and the second down from one pair to the next.
pub(super) fn phase_steps(axis: &Axis) -> (i64, i64) {
    let common = num_integer::gcd(axis.stride, axis.dilation);
    (axis.stride / common, axis.dilation / common)
}

/// A tensor of planes, which may lack its batch dimension.
pub(super) struct Planes<'a> {
    pub batch: i64,
    pub channels: i64,
    pub size: &'a [i64],
}

impl<'a> Planes<'a> {
    pub fn of(name: &str, view: &'a View, rank: usize) -> Result<Self> {
        match view.size.split_at(view.dims().saturating_sub(rank)) {
            (&[channels], size) => Ok(Self { batch: 1, channels, size }),
            (&[batch, channels], size) => Ok(Self { batch, channels, size }),
            _ => Err(invalid!(
                "`{name}` has the size {}, but needs {} or {} dimensions",
                view.shape(),
                rank + 1,
                rank + 2
            )),
        }
    }
}

/// The size of a result with these channels and planes. It has a batch dimension if `view`, whose
/// planes have that rank, has one.
pub(super) fn size_like(view: &View, rank: usize, channels: i64, plane: &[i64]) -> Dims {
    view.size[..view.dims() - rank - 1].iter().chain(&[channels]).chain(plane).copied().collect()
}
