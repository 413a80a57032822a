//! Where the windows of a pooling layer lie.

use super::{Planes, plane_of, three, widened};
use crate::prelude::*;
use crate::tensor::Shape;

/// A sliding window along one axis: its size, stride, padding and dilation.
#[derive(Clone, Copy)]
pub struct Slide(pub i32, pub i32, pub i32, pub i32);

impl Slide {
    const UNIT: Self = Self(1, 1, 0, 1);

    /// The number of windows along an axis, which may not be positive.
    fn windows(self, extent: i64, ceil_mode: bool, any_padding: bool) -> Result<i64> {
        let [size, stride, pad, dilation] = [self.0, self.1, self.2, self.3].map(i64::from);
        ensure!(
            size > 0 && stride > 0 && dilation > 0,
            "the kernel size {size}, stride {stride} and dilation {dilation} must be positive"
        );
        ensure!(
            (0..=size / 2).contains(&pad),
            "the padding {pad} must be from 0 to half of the kernel size {size}"
        );
        let reach = (size - 1) * dilation + 1;
        ensure!(
            extent.saturating_add(2 * pad + stride + reach) <= i32::MAX.into(),
            "an extent of {extent} with padding {pad}, stride {stride} and windows {reach} long reaches past 2^31"
        );
        let count = (extent + 2 * pad - reach + if ceil_mode { stride - 1 } else { 0 })
            .div_euclid(stride)
            + 1;
        Ok(count - i64::from(any_padding && (count - 1) * stride >= extent + pad))
    }
}

/// An input with its windows. `pooling.rs` says what is done with them.
pub struct Pool<'a> {
    pub(super) input: &'a View,
    pub(super) planes: Planes,
    pub(super) rank: usize,
    pub(super) windows: k::PoolWindows,
}

impl<'a> Pool<'a> {
    fn new(input: &'a View, kind: usize, planes: Planes, slides: &[Slide]) -> Self {
        let (inputs, outputs, rank) =
            (planes.map.source.size, planes.map.target.size, slides.len());
        let (slides, divider) = (three(slides, Slide::UNIT), |n: i64| k::Divider::new(n.max(1)));
        let axis = std::array::from_fn(|a| {
            let (Slide(size, stride, pad, dilation), input, output) =
                (slides[a], inputs[a], outputs[a]);
            let (stride, dilation) = (divider(stride.into()), divider(dilation.into()));
            let (slack, gaps) =
                (divider(input.divisor - i64::from(size)), divider(output.divisor - 1));
            k::PoolAxis { input, output, stride, dilation, slack, gaps, size, pad, index_step: 0 }
        });
        let windows = k::PoolWindows {
            axis,
            kind: kind as i32,
            relative: false,
            mean: false,
            count_padding: false,
        };
        Self { input, planes, rank, windows }
    }

    /// Windows that slide over the last dimensions.
    fn over_last(input: &'a View, slides: &[Slide], ceil_mode: bool) -> Result<Self> {
        let any_padding = slides.iter().any(|slide| slide.2 != 0);
        let axes = slides.iter().zip(&input.size[input.dims() - slides.len()..]);
        let plane: Result<Dims> =
            axes.map(|(slide, &extent)| slide.windows(extent, ceil_mode, any_padding)).collect();
        Ok(Self::new(input, k::POOL_SLIDING, Planes::new(&input.size, &plane?)?, slides))
    }

    fn with_relative_indices(mut self, steps: [i32; 3]) -> Self {
        self.windows.relative = true;
        self.windows.axis.iter_mut().zip(steps).for_each(|(axis, step)| axis.index_step = step);
        self
    }

    /// Spatial or volumetric windows.
    pub fn sliding(input: &'a View, slides: &[Slide], ceil_mode: bool) -> Result<Self> {
        plane_of(input, slides.len())?;
        let pool = Self::over_last(input, slides, ceil_mode)?;
        Ok(if slides.len() == 3 { pool.with_relative_indices([1, 1 << 8, 1 << 16]) } else { pool })
    }

    /// Windows over the frames of a `[batch x] frames x features` input.
    pub fn temporal(input: &'a View, size: i32, stride: i32) -> Result<Self> {
        plane_of(input, 1)?;
        Ok(Self::over_last(input, &[Slide(size, stride, 0, 1), Slide::UNIT], false)?
            .with_relative_indices([0, 1, 0]))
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
        let slides = [Slide(width, stride, 0, 1), Slide::UNIT, Slide::UNIT];
        Self::over_last(input, &slides[..=input.dims() - least], false)
    }

    pub fn adaptive(input: &'a View, output: &[i32]) -> Result<Self> {
        Self::dividing(input, &widened(output))
    }

    /// The adaptive windows that gave an output of this gradient's size.
    pub fn adapted_to(input: &'a View, grad_output: &View, rank: usize) -> Result<Self> {
        plane_of(input, rank)?;
        ensure!(
            grad_output.dims() == input.dims(),
            "gradOutput of size {} must have as many dimensions as the input of size {}",
            grad_output.shape(),
            input.shape()
        );
        Self::dividing(input, &grad_output.size[input.dims() - rank..])
    }

    fn dividing(input: &'a View, plane: &[i64]) -> Result<Self> {
        plane_of(input, plane.len())?;
        let planes = Planes::new(&input.size, plane)?;
        // Only the choice of a kernel depends on these sizes.
        let (inputs, outputs) = (planes.map.source.extents(), planes.map.target.extents());
        let slides = [0, 1, 2].map(|a| Slide(((inputs[a] - 1) / outputs[a] + 1) as i32, 1, 0, 1));
        Ok(Self::new(input, k::POOL_ADAPTIVE, planes, &slides[3 - plane.len()..]))
    }

    pub fn fractional(input: &'a View, output: &[i32], size: &[i32]) -> Result<Self> {
        let (plane, output, kernel) =
            (plane_of(input, size.len())?, widened(output), widened(size));
        ensure!(
            (0..size.len()).all(|a| kernel[a] > 0 && output[a] + kernel[a] - 1 <= plane[a]),
            "{} windows of size {} do not fit an input of size {}",
            Shape(&output),
            Shape(&kernel),
            input.shape()
        );
        let slides = three(size, 1).map(|size| Slide(size, 1, 0, 1));
        Ok(Self::new(
            input,
            k::POOL_FRACTIONAL,
            Planes::new(&input.size, &output)?,
            &slides[3 - size.len()..],
        ))
    }
}
