//! Criteria: losses over elements, and over classes.

pub mod classes;
pub mod elements;
pub mod margins;

use crate::prelude::*;

/// How the losses of the elements or samples are combined.
#[derive(Clone, Copy, PartialEq)]
pub enum Reduction {
    None,
    Sum,
    Mean,
}

impl Reduction {
    /// From THNN's two flags.
    pub fn new(size_average: bool, reduce: bool) -> Self {
        match (reduce, size_average) {
            (false, _) => Self::None,
            (true, false) => Self::Sum,
            (true, true) => Self::Mean,
        }
    }

    /// The weight of each of `count` losses in the output.
    fn scale(self, count: i64) -> Scalar {
        if self == Self::Mean { 1.0 / count as f64 } else { 1.0 }.into()
    }

    /// `grad_output` broadcast or reshaped to the size of `model`: one value for each loss, not yet
    /// multiplied by [`Self::scale`].
    fn gradients(self, cx: &Cx, grad_output: &View, model: &View) -> Result<View> {
        if self == Self::None {
            return super::shaped_like(cx, grad_output, model);
        }
        check_single("gradOutput", grad_output)?;
        if model.count() == 0 {
            Ok(model.clone())
        } else {
            grad_output.reshape(&[1])?.expand(&model.size)
        }
    }
}

fn check_single(name: &str, view: &View) -> Result {
    ensure!(view.count() == 1, "`{name}` must hold one value, but has the size {}", view.shape());
    Ok(())
}
