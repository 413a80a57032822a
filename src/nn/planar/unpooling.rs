//! Max unpooling, over two or three dimensions.

use super::planes::{Planes, check_indices, plane_of, to_dims};
use crate::prelude::*;
use crate::tensor::Shape;

/// What one element costs, in element steps.
const COST: i64 = 8;

/// The windows of the volumetric pooling whose indices are offsets within them.
#[derive(Clone, Copy, Default)]
struct Windows {
    stride: [i32; 3],
    pad: [i32; 3],
}

/// Puts pooled values back where their indices say that they came from.
pub struct Unpooling<'a> {
    input: &'a View,
    indices: &'a View,
    planes: Planes,
    relative: Option<Windows>,
}

impl<'a> Unpooling<'a> {
    /// `output` is the size of an unpooled plane, and the indices are offsets in one.
    pub fn new(input: &'a View, indices: &'a View, output: &[i32]) -> Result<Self> {
        plane_of(input, output.len())?;
        check_indices(indices, &input.size)?;
        Ok(Self {
            input,
            indices,
            planes: Planes::new(&input.size, &to_dims(output))?,
            relative: None,
        })
    }

    /// Takes the indices as offsets within windows of this stride and padding instead.
    pub fn relative_to(self, stride: [i32; 3], pad: [i32; 3]) -> Result<Self> {
        ensure!(
            stride.iter().all(|&step| step > 0),
            "the strides {} must be positive",
            Shape(&to_dims(&stride))
        );
        Ok(Self { relative: Some(Windows { stride, pad }), ..self })
    }

    fn launch(&self, cx: &Cx, map: k::PlaneMap, indices: &View, backward: bool) -> Result {
        let relative = self.relative.is_some();
        let Windows { stride, pad } = self.relative.unwrap_or_default();
        let index_base = if relative { 0 } else { cx.index_base() };
        let functor = k::Unpool {
            index_base,
            map,
            indices: indices.ptr(),
            stride,
            pad,
            relative,
            backward,
            fault: k::Fault { index_base, ..cx.fault()? },
        };
        cx.each(self.input.dtype.bits_type(), &functor, self.input.count(), COST)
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
