//! THNN's `unfolded_copy` and `unfolded_acc`: im2col and col2im of one sample, whose sizes the
//! caller states. They resize nothing, and take their tensors in any shape.

use super::unfold::{fold, unfold};
use super::window::Window;
use crate::device::vendor::convolution::Geometry;
use crate::prelude::*;
use crate::tensor::layout::{Shape, checked_count};

pub struct SizedColumns {
    geometry: Geometry,
    /// Of a batch of one, as `unfold` and `fold` take them.
    image_size: [i64; 3],
    columns_size: [i64; 3],
}

/// The part of a buffer that is used. A larger one must be contiguous.
fn leading(name: &str, buffer: &View, size: &[i64]) -> Result<View> {
    let count = checked_count(size)?;
    if buffer.count() == count {
        return Ok(buffer.clone());
    }
    let fits = buffer.count() > count && buffer.is_contiguous();
    ensure!(fits, "`{name}` has the size {}, but {count} elements are needed", buffer.shape());
    buffer.restrided(&[count], &[1])
}

impl SizedColumns {
    /// The sizes of the planes are heights and widths.
    pub fn new(window: Window, channels: i32, input: [i32; 2], output: [i32; 2]) -> Result<Self> {
        let (channels, input, output) =
            (channels.into(), input.map(i64::from), output.map(i64::from));
        ensure!(channels > 0, "the number of planes, {channels}, is not positive");
        let axes = window.over(&input)?;
        let found = window.along(&axes, |axis| axis.output);
        let [from, to, stated] = [&input[..], &found, &output].map(Shape);
        ensure!(*found == output, "{window} takes planes of {from} to {to}, not to {stated}");
        let g = Geometry { batch: 1, in_channels: channels, out_channels: 1, groups: 1, axes };
        Ok(Self {
            geometry: g,
            image_size: [1, channels, g.input_size()],
            columns_size: [1, checked_count(&[channels, g.kernel_size()])?, g.output_size()],
        })
    }

    fn used(&self, columns: &View, image: &View) -> Result<[View; 2]> {
        let columns = leading("finput", columns, &self.columns_size)?;
        Ok([columns, leading("input", image, &self.image_size)?])
    }

    pub fn copy_from_image(&self, cx: &Cx, columns: &View, image: &View) -> Result {
        let [columns, image] = self.used(columns, image)?;
        let image = cx.packed(&image)?;
        cx.writing_packed(&columns, &[&image], |columns| {
            unfold(cx, &self.geometry, &image, &columns.reshape(&self.columns_size)?, 0)
        })
    }

    pub fn add_to_image(&self, cx: &Cx, columns: &View, image: &View) -> Result {
        let [columns, image] = self.used(columns, image)?;
        let columns = cx.packed(&columns)?.reshape(&self.columns_size)?;
        let sums = cx.scratch(image.dtype, &self.image_size)?;
        fold(cx, &self.geometry, &columns, &sums, Ptr::NULL)?;
        cx.map(image.dtype, &k::Accumulate { scale: 1.into() }, &[&image, &sums])
    }
}
