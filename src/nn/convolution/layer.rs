//! THCUNN's kinds of convolution layer.

use super::window::Window;
use crate::prelude::*;

pub struct Layer {
    pub(super) window: Window,
    pub(super) kind: Kind,
    /// Whether its sequences have time before channels.
    pub(super) channels_last: bool,
}

pub(super) enum Kind {
    /// Each output channel sees every input channel of its group.
    Dense { groups: i64 },
    /// Dense, with the kernel positions of its weights before their channels.
    Temporal,
    /// Dense and transposed: its forward pass is a convolution's backward data pass.
    Full { output_padding: Vec<i32> },
    /// Each output channel sees one input channel.
    Depthwise,
    /// Depthwise, with one output channel for each input channel.
    Row,
    /// Dense, with weights and biases of its own for each output position.
    Local { input: [i64; 2], output: [i64; 2] },
}

impl Window {
    fn layer(self, kind: Kind) -> Layer {
        Layer { window: self, kind, channels_last: false }
    }

    pub fn dense(self) -> Layer {
        self.grouped(1)
    }

    pub fn grouped(self, groups: i32) -> Layer {
        self.layer(Kind::Dense { groups: groups.into() })
    }

    pub fn full<const N: usize>(self, output_padding: [i32; N]) -> Layer {
        self.layer(Kind::Full { output_padding: output_padding.into() })
    }

    pub fn depthwise(self) -> Layer {
        self.layer(Kind::Depthwise)
    }

    pub fn local(self, input: [i64; 2], output: [i64; 2]) -> Layer {
        self.layer(Kind::Local { input, output })
    }
}

impl Layer {
    pub fn temporal(kernel: i32, stride: i32) -> Self {
        Self {
            window: Window::new([kernel], [stride], [0]),
            kind: Kind::Temporal,
            channels_last: true,
        }
    }

    pub fn row(kernel: i32, stride: i32, pad: i32, channels_first: bool) -> Self {
        Self {
            window: Window::new([kernel], [stride], [pad]),
            kind: Kind::Row,
            channels_last: !channels_first,
        }
    }

    /// A dense layer whose kernel has the size that its weights say.
    pub fn volumetric(weight: &View, stride: [i32; 3], pad: [i32; 3]) -> Result<Self> {
        match weight.size[..] {
            [_, _, t, h, w] => Ok(Window::new([t, h, w], stride, pad).dense()),
            _ => {
                Err(invalid!("the weights have the size {}, but need 5 dimensions", weight.shape()))
            }
        }
    }

    /// Checks the frame sizes that a temporal layer is told, which its tensors also say.
    pub fn with_frames(self, input: &View, weight: &View, from: i32, to: i32) -> Result<Self> {
        let fits =
            input.size.last() == Some(&from.into()) && weight.size.first() == Some(&to.into());
        let (input, weight) = (input.shape(), weight.shape());
        ensure!(
            fits,
            "an input of size {input} and weights of size {weight} do not take frames of {from} to {to}"
        );
        Ok(self)
    }

    pub(super) fn is_local(&self) -> bool {
        matches!(self.kind, Kind::Local { .. })
    }

    pub(super) fn is_transposed(&self) -> bool {
        matches!(self.kind, Kind::Full { .. })
    }

    pub(super) fn channels_first(&self, view: &View) -> Result<View> {
        if self.channels_last {
            view.transpose(view.dims() - 2, view.dims() - 1)
        } else {
            Ok(view.clone())
        }
    }
}
