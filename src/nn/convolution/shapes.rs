//! The sizes that a layer's tensors must have.

use super::layer::{Kind, Layer};
use super::window::{Planes, size_like};
use crate::device::vendor::convolution::Geometry;
use crate::prelude::*;
use crate::tensor::layout::{Shape, checked_count};

/// A layer, applied to an input of one size.
pub struct Shapes<'a> {
    layer: &'a Layer,
    input: &'a View,
    /// For a full layer, that of the convolution which it is the transpose of.
    pub geometry: Geometry,
    /// The output's size, with its channels where the caller has them.
    pub output: Dims,
    out_channels: i64,
}

impl<'a> Shapes<'a> {
    pub fn new(layer: &'a Layer, input: &'a View, out_channels: i64) -> Result<Self> {
        let window = &layer.window;
        Planes::of("input", input, window.rank)?;
        let ordered = layer.channels_first(input)?;
        let Planes { batch, channels: in_channels, size } =
            Planes::of("input", &ordered, window.rank)?;
        let groups = match layer.kind {
            Kind::Dense { groups } => groups,
            Kind::Depthwise | Kind::Row => in_channels,
            _ => 1,
        };
        let (geometry, output_size);
        if let Kind::Full { output_padding } = &layer.kind {
            let axes = window.transposed_over(size, output_padding)?;
            let (in_channels, out_channels) = (out_channels, in_channels);
            geometry = Geometry { batch, in_channels, out_channels, groups, axes };
            output_size = window.along(&axes, |axis| axis.input);
        } else {
            let axes = window.over(size)?;
            geometry = Geometry { batch, in_channels, out_channels, groups, axes };
            output_size = window.along(&axes, |axis| axis.output);
        }
        if let Kind::Local { input: from, output: to } = &layer.kind {
            let [from, to, size, found] = [from, to, size, &output_size].map(Shape);
            ensure!(
                (from.0, to.0) == (size.0, found.0),
                "the layer is for planes of {from} that give {to}, but the input's are {size} and \
                 give {found}"
            );
        }
        let channels_fit = match layer.kind {
            Kind::Row => out_channels == in_channels,
            _ => groups > 0 && in_channels % groups == 0 && out_channels % groups == 0,
        };
        ensure!(
            channels_fit,
            "the {in_channels} channels of an input of size {} cannot give {out_channels} in \
             {groups} groups",
            input.shape()
        );
        let mut output = size_like(input, window.rank, out_channels, &output_size);
        if layer.channels_last {
            output.swap(input.dims() - 2, input.dims() - 1);
        }
        checked_count(&output)?;
        Ok(Self { layer, input, geometry, output, out_channels })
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
        let needed = match self.layer.is_local() {
            true => &self.output[self.output.len() - 3..],
            false => &[self.out_channels],
        };
        self.check(name, bias, bias.count() == needed.iter().product(), needed)
    }

    /// Checks weights, which have a dimension for each of the kernel's or have those merged with
    /// the channels. Returns them in the order that a job needs.
    pub fn weight(&self, name: &str, weight: &View) -> Result<View> {
        let g = &self.geometry;
        let kernel = self.layer.window.kernel();
        let channels = [g.out_channels, g.group_in_channels()];
        let filter_size = checked_count(&[g.group_in_channels(), g.kernel_size()])?;
        let local = [g.output_size(), g.out_channels, filter_size];
        let merged = &local[usize::from(!self.layer.is_local())..];
        let whole: Dims = match &self.layer.kind {
            Kind::Temporal => Dims::from_slice(merged),
            Kind::Local { output, .. } => {
                output.iter().chain(&channels).chain(&kernel).copied().collect()
            }
            _ => channels.iter().chain(&kernel).copied().collect(),
        };
        let needed = if weight.dims() == merged.len() { merged } else { &whole };
        self.check(name, weight, *weight.size == *needed, needed)?;
        match self.layer.kind {
            Kind::Temporal => {
                weight.reshape(&[g.out_channels, g.kernel_size(), g.in_channels])?.transpose(1, 2)
            }
            _ => Ok(weight.clone()),
        }
    }
}
