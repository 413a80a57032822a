//! Where the windows of a pooling layer lie.

use super::planes::{Planes, plane_of, three_axes, to_dims};
use crate::prelude::*;
use crate::tensor::Shape;

/// The arguments of spatial or volumetric pooling, outermost axis first.
pub struct Sliding<const RANK: usize> {
    pub kernel: [i32; RANK],
    pub stride: [i32; RANK],
    pub pad: [i32; RANK],
    pub dilation: [i32; RANK],
    /// Whether the output's size is rounded up, so that the last window may overhang.
    pub ceil_mode: bool,
}

/// A sliding window along one axis.
#[derive(Clone, Copy)]
struct Window {
    size: i32,
    stride: i32,
    pad: i32,
    dilation: i32,
}

impl Window {
    const UNIT: Self = Self { size: 1, stride: 1, pad: 0, dilation: 1 };

    /// The output's extent for an input's. It is not positive if the window does not fit.
    fn output_extent(self, extent: i64, ceil_mode: bool, any_padding: bool) -> Result<i64> {
        let [size, stride, pad, dilation] =
            [self.size, self.stride, self.pad, self.dilation].map(i64::from);
        ensure!(
            size > 0 && stride > 0 && dilation > 0,
            "the kernel size {size}, stride {stride} and dilation {dilation} must be positive"
        );
        ensure!(
            (0..=size / 2).contains(&pad),
            "the padding {pad} must be from 0 to half of the kernel size {size}"
        );
        let span = (size - 1) * dilation + 1;
        ensure!(
            extent.saturating_add(2 * pad + stride + span) <= i32::MAX.into(),
            "an extent of {extent} with padding {pad}, stride {stride} and windows {span} long \
             reaches past 2^31"
        );
        let rounding = if ceil_mode { stride - 1 } else { 0 };
        let count = (extent + 2 * pad - span + rounding).div_euclid(stride) + 1;
        // If any axis is padded, THCUNN drops a last window that starts beyond the input.
        Ok(count - i64::from(any_padding && (count - 1) * stride >= extent + pad))
    }

    fn for_kernel(self, input: k::Divider, output: k::Divider) -> k::PoolAxis {
        let divider = |n: i64| k::Divider::new(n.max(1));
        k::PoolAxis {
            input,
            output,
            stride: divider(self.stride.into()),
            dilation: divider(self.dilation.into()),
            last_start: divider(input.divisor - i64::from(self.size)),
            intervals: divider(output.divisor - 1),
            size: self.size,
            pad: self.pad,
            index_step: 0,
        }
    }
}

/// An input with its windows. `pooling`, `max_pooling` and `subsampling` have the operations.
pub struct Pool<'a> {
    pub(super) input: &'a View,
    pub(super) planes: Planes,
    /// The number of axes that are pooled.
    pub(super) rank: usize,
    pub(super) windows: k::PoolWindows,
}

impl<'a> Pool<'a> {
    fn new(input: &'a View, kind: usize, planes: Planes, axes: &[Window]) -> Self {
        let k::PlaneMap { source, target, .. } = planes.map;
        let padded = three_axes(axes, Window::UNIT);
        let windows = k::PoolWindows {
            axis: std::array::from_fn(|a| padded[a].for_kernel(source.size[a], target.size[a])),
            kind: kind as i32,
            ..Default::default()
        };
        Self { input, planes, rank: axes.len(), windows }
    }

    /// Windows that slide over the last dimensions.
    fn over_last(input: &'a View, axes: &[Window], ceil_mode: bool) -> Result<Self> {
        let any_padding = axes.iter().any(|window| window.pad != 0);
        let plane = axes
            .iter()
            .zip(&input.size[input.dims() - axes.len()..])
            .map(|(window, &extent)| window.output_extent(extent, ceil_mode, any_padding))
            .collect::<Result<Dims>>()?;
        Ok(Self::new(input, k::POOL_SLIDING, Planes::new(&input.size, &plane)?, axes))
    }

    /// Makes an index the sum, over the axes, of the offset in the window times the axis's step.
    fn with_relative_indices(mut self, steps: [i32; 3]) -> Self {
        self.windows.relative = true;
        self.windows.axis.iter_mut().zip(steps).for_each(|(axis, step)| axis.index_step = step);
        self
    }

    /// Spatial or volumetric windows. A volumetric index has a byte for each axis.
    pub fn sliding<const RANK: usize>(input: &'a View, sliding: Sliding<RANK>) -> Result<Self> {
        plane_of(input, RANK)?;
        let axes: [Window; RANK] = std::array::from_fn(|a| Window {
            size: sliding.kernel[a],
            stride: sliding.stride[a],
            pad: sliding.pad[a],
            dilation: sliding.dilation[a],
        });
        let pool = Self::over_last(input, &axes, sliding.ceil_mode)?;
        Ok(if RANK == 3 { pool.with_relative_indices([1, 1 << 8, 1 << 16]) } else { pool })
    }

    /// Windows that tile the last `rank` dimensions, each `side` long on every axis.
    pub(super) fn tiling(input: &'a View, rank: usize, side: i32) -> Result<Self> {
        let window = Window { size: side, stride: side, ..Window::UNIT };
        Self::over_last(input, &[window; 3][..rank], false)
    }

    /// Windows over the frames of a `[batch x] frames x features` input.
    pub fn temporal(input: &'a View, size: i32, stride: i32) -> Result<Self> {
        plane_of(input, 1)?;
        let axes = [Window { size, stride, ..Window::UNIT }, Window::UNIT];
        Ok(Self::over_last(input, &axes, false)?.with_relative_indices([0, 1, 0]))
    }

    /// Windows over the features of a `[batch x] features [x a [x b]]` input.
    pub fn of_features(input: &'a View, width: i32, stride: i32, batched: bool) -> Result<Self> {
        let (least, most) = if batched { (2, 4) } else { (1, 3) };
        ensure!(
            (least..=most).contains(&input.dims()),
            "the input must have {least} to {most} dimensions, but its size is {}",
            input.shape()
        );
        ensure!(
            (2..=16).contains(&width) && (1..=4).contains(&stride),
            "the width {width} must be from 2 to 16, and the stride {stride} from 1 to 4"
        );
        let axes = [Window { size: width, stride, ..Window::UNIT }, Window::UNIT, Window::UNIT];
        Self::over_last(input, &axes[..=input.dims() - least], false)
    }

    /// Windows that divide each plane as evenly as possible, to give an output plane of this size.
    pub fn adaptive(input: &'a View, output: &[i32]) -> Result<Self> {
        Self::adaptive_to(input, &to_dims(output))
    }

    /// The adaptive windows that gave an output of this gradient's size.
    pub fn adaptive_like(input: &'a View, grad_output: &View, rank: usize) -> Result<Self> {
        plane_of(input, rank)?;
        ensure!(
            grad_output.dims() == input.dims(),
            "gradOutput of size {} must have as many dimensions as the input of size {}",
            grad_output.shape(),
            input.shape()
        );
        Self::adaptive_to(input, &grad_output.size[input.dims() - rank..])
    }

    fn adaptive_to(input: &'a View, plane: &[i64]) -> Result<Self> {
        plane_of(input, plane.len())?;
        let planes = Planes::new(&input.size, plane)?;
        // These typical sizes only guide the choice of a kernel, which works out the true ones.
        let (inputs, outputs) = (planes.map.source.extents(), planes.map.target.extents());
        let axes = [0, 1, 2]
            .map(|a| Window { size: ((inputs[a] - 1) / outputs[a] + 1) as i32, ..Window::UNIT });
        Ok(Self::new(input, k::POOL_ADAPTIVE, planes, &axes[3 - plane.len()..]))
    }

    /// Windows of a fixed size, which random samples place.
    pub fn fractional(input: &'a View, output: &[i32], size: &[i32]) -> Result<Self> {
        let plane = plane_of(input, size.len())?;
        let output = to_dims(output);
        let kernel = to_dims(size);
        ensure!(
            (0..size.len()).all(|a| kernel[a] > 0 && output[a] + kernel[a] - 1 <= plane[a]),
            "{} windows of size {} do not fit an input of size {}",
            Shape(&output),
            Shape(&kernel),
            input.shape()
        );
        let axes = three_axes(size, 1).map(|size| Window { size, ..Window::UNIT });
        let planes = Planes::new(&input.size, &output)?;
        Ok(Self::new(input, k::POOL_FRACTIONAL, planes, &axes[3 - size.len()..]))
    }
}
