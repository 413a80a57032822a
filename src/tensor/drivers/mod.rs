//! The Rust half of each driver: it checks the operands, plans the walk, and launches what
//! `schedule` chooses. The other half, which says what a functor must have, is in
//! `kernels/drivers`.

mod items;
mod map;
mod matrices;
mod reduce;
mod scan;

pub use super::schedule::div_ceil;
pub use matrices::{Matrix, MatrixSize, Per, Vector};

use super::View;
use crate::device::kernels::Signature;
use crate::device::{Cx, Kernel};
use crate::error::Result;

impl Cx {
    /// Holds the first operands of a kernel against its signature.
    fn check_operands(&self, kernel: Kernel, signature: &Signature, views: &[&View]) -> Result {
        for (i, view) in views.iter().enumerate() {
            assert_eq!(
                view.bytes(),
                signature.bytes[i].into(),
                "operand {i} of {} has another type",
                kernel.family.name
            );
        }
        self.check_holds(views)
    }
}

/// The operands with one of them replaced.
fn replaced<'a>(views: &[&'a View], index: usize, by: &'a View) -> Vec<&'a View> {
    views.iter().enumerate().map(|(i, &view)| if i == index { by } else { view }).collect()
}

/// Whether writing `output` element by element could change what `input` has yet to give.
fn is_hazard(output: &View, input: &View) -> bool {
    if output.is_same_view(input) {
        return output.may_overlap_itself();
    }
    output.may_overlap(input) && (output.may_overlap_itself() || !output.coincides_with(input))
}
