//! Parameters that have one value for each channel of an input.

use crate::prelude::*;

/// An input, and which of its dimensions holds the channels.
pub struct Channels<'a> {
    input: &'a View,
    dim: Option<usize>,
}

impl<'a> Channels<'a> {
    /// Channels are the second dimension, or a vector's only one.
    pub fn of(input: &'a View) -> Self {
        Self { input, dim: (input.dims() > 0).then_some(usize::from(input.dims() > 1)) }
    }

    /// The whole input as one channel.
    pub fn single(input: &'a View) -> Self {
        Self { input, dim: None }
    }

    pub fn count(&self) -> i64 {
        self.dim.map_or(1, |d| self.input.size[d])
    }

    /// The dimensions over which a channel's parameter is shared.
    pub fn other_dims(&self) -> Vec<usize> {
        (0..self.input.dims()).filter(|&d| Some(d) != self.dim).collect()
    }

    /// Checks that a parameter has one value for each channel.
    pub fn check(&self, name: &str, parameter: &View) -> Result {
        ensure!(
            parameter.count() == self.count(),
            "`{name}` has the size {}, but an input of size {} needs {} values",
            parameter.shape(),
            self.input.shape(),
            self.count()
        );
        Ok(())
    }

    /// The operand that tells a functor each element's channel.
    pub fn positions(&self) -> Result<View> {
        View::positions(&self.input.size, &self.strides())
    }

    fn strides(&self) -> Dims {
        (0..self.input.dims()).map(|d| i64::from(Some(d) == self.dim)).collect()
    }

    /// A checked parameter, broadcast to the size of the input.
    pub fn broadcast(&self, cx: &Cx, parameter: &View) -> Result<View> {
        if self.input.dims() == 0 {
            return Ok(self.input.clone());
        }
        cx.packed(parameter)?.restrided(&self.input.size, &self.strides())
    }
}
