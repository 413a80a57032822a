//! Max unpooling, over two or three dimensions.

use super::pooling::check_indices;
use super::{Planes, plane_of, widened};
use crate::prelude::*;
use crate::tensor::Shape;

/// Puts pooled values back where their indices say that they came from.
pub struct Unpooling<'a> {
    input: &'a View,
    indices: &'a View,
    planes: Planes,
    /// The stride and padding that volumetric indices are relative to.
    relative: Option<([i32; 3], [i32; 3])>,
}

impl<'a> Unpooling<'a> {
    pub fn new(input: &'a View, indices: &'a View, output: &[i32]) -> Result<Self> {
        plane_of(input, output.len())?;
        check_indices(indices, &input.size)?;
        Ok(Self {
            input,
            indices,
            planes: Planes::new(&input.size, &widened(output))?,
            relative: None,
        })
    }

    pub fn relative_to(self, stride: [i32; 3], pad: [i32; 3]) -> Result<Self> {
        ensure!(
            stride.iter().all(|&step| step > 0),
            "the strides {} must be positive",
            Shape(&widened(&stride))
        );
        Ok(Self { relative: Some((stride, pad)), ..self })
    }

    fn launch(&self, cx: &Cx, map: k::PlaneMap, indices: &View, fetch: bool) -> Result {
        let ((stride, pad), relative) =
            (self.relative.unwrap_or_default(), self.relative.is_some());
        let functor = k::Unpool {
            map,
            indices: indices.ptr(),
            stride,
            pad,
            relative,
            fetch,
            fault: cx.fault()?,
        };
        cx.each(self.input.dtype.bits_type(), &functor, self.input.count(), 8)
    }

    pub fn forward(&self, cx: &Cx, output: &Tensor) -> Result {
        let indices = cx.packed(self.indices)?;
        self.planes.forward(cx, self.input, output, &[&indices], |map, output| {
            cx.fill(output, 0)?;
            self.launch(cx, map, &indices, false)
        })
    }

    pub fn backward(&self, cx: &Cx, grad_output: &View, grad_input: &Tensor) -> Result {
        let indices = cx.packed(self.indices)?;
        self.planes.backward(cx, grad_output, grad_input, &[&indices], |map| {
            self.launch(cx, map, &indices, true)
        })
    }
}
