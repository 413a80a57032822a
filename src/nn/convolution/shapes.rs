//! The sizes that a layer's tensors must have.

use super::job::Sharing;
use super::layer::{Kind, Layer};
use super::window::{like, parts};
use crate::device::vendor::convolution::Geometry;
use crate::prelude::*;
use crate::tensor::layout::{Shape, checked_count};

/// A layer, applied to an input of one size.
pub struct Shapes<'a> {
    layer: &'a Layer,
    input: &'a View,
    pub geometry: Geometry,
    /// The output's size, with its channels where the caller has them.
    pub output: Dims,
    /// The output's channels.
    planes: i64,
}

impl<'a> Shapes<'a> {
    pub fn new(layer: &'a Layer, input: &'a View, planes: i64) -> Result<Self> {
        let (window, rank) = (&layer.window, layer.window.rank);
        parts("input", input, rank)?;
        let ordered = layer.channels_first(input)?;
        let (samples, channels, plane) = parts("input", &ordered, rank)?;
        let (geometry, output_plane) = if let Kind::Full { extra } = &layer.kind {
            let axes = window.covering(plane, extra)?;
            (
                Geometry { samples, channels: planes, filters: channels, axes },
                window.along(&axes, |axis| axis.pixels),
            )
        } else {
            let axes = window.over(plane)?;
            (
                Geometry { samples, channels, filters: planes, axes },
                window.along(&axes, |axis| axis.windows),
            )
        };
        if let Kind::Local { input: from, output: to } = &layer.kind {
            let [from, to, plane, found] = [from, to, plane, &output_plane].map(Shape);
            ensure!(
                (from.0, to.0) == (plane.0, found.0),
                "the layer is for planes of {from} that give {to}, but the input's are {plane} and give {found}"
            );
        }
        let planes_fit = match layer.kind {
            Kind::Depthwise => planes % channels == 0,
            Kind::Row => planes == channels,
            _ => true,
        };
        ensure!(
            planes_fit,
            "the {channels} channels of an input of size {} cannot give {planes}",
            input.shape()
        );
        let mut output = like(input, rank, planes, &output_plane);
        if layer.channels_last {
            output.swap(input.dims() - 2, input.dims() - 1);
        }
        checked_count(&output)?;
        Ok(Self { layer, input, geometry, output, planes })
    }

    fn check(&self, name: &str, tensor: &View, fits: bool, needed: &[i64]) -> Result {
        let (size, input, needed) = (tensor.shape(), self.input.shape(), Shape(needed));
        ensure!(fits, "`{name}` has the size {size}, but an input of size {input} needs {needed}");
        Ok(())
    }

    pub fn check_grad_output(&self, grad_output: &View) -> Result {
        self.check("gradOutput", grad_output, grad_output.size == self.output, &self.output)
    }

    pub fn check_bias(&self, name: &str, bias: &View) -> Result {
        let is_local = self.layer.sharing() == Sharing::Local;
        let needed = if is_local { &self.output[self.output.len() - 3..] } else { &[self.planes] };
        self.check(name, bias, bias.count() == needed.iter().product(), needed)
    }

    /// Checks weights, which have a dimension for each of the kernel's or have those merged with the channels.
    /// Returns them in the order that a job needs.
    pub fn weight(&self, name: &str, weight: &View) -> Result<View> {
        let (g, kernel) = (&self.geometry, self.layer.window.kernel());
        let seen = if self.layer.sharing() == Sharing::Depthwise { 1 } else { g.channels };
        let depth = checked_count(&[seen, g.taps()])?;
        let whole = |lead: &[i64]| {
            lead.iter().chain(&[g.filters, seen]).chain(&kernel).copied().collect::<Dims>()
        };
        let (whole, merged): (Dims, &[i64]) = match self.layer.kind {
            Kind::Temporal => (Dims::from_slice(&[g.filters, depth]), &[g.filters, depth]),
            Kind::Local { output, .. } => (whole(&output), &[g.windows(), g.filters, depth]),
            _ => (whole(&[]), &[g.filters, depth]),
        };
        let needed = if weight.dims() == merged.len() { merged } else { &whole };
        self.check(name, weight, *weight.size == *needed, needed)?;
        match self.layer.kind {
            Kind::Temporal => weight.reshape(&[g.filters, g.taps(), seen])?.transpose(1, 2),
            _ => Ok(weight.clone()),
        }
    }
}
