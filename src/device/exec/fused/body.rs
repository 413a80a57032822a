//! What a fused kernel is specialised by: a chain's functors and how they share operands, but none
//! of its sizes, addresses or scalars.

use crate::device::base::kernels::{Family, MAX_OPERANDS, Signature};
use std::hash::{Hash, Hasher};

#[derive(PartialEq, Hash)]
pub struct Body {
    pub operands: Vec<OperandUse>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub struct OperandUse {
    /// The size of an element.
    pub bytes: u8,
    /// Whether some step reads what was in memory before the chain.
    pub loaded: bool,
    pub stored: bool,
}

#[derive(Clone, Copy)]
pub struct Step {
    pub family: &'static Family,
    pub instance: usize,
    /// For each of the functor's operands, its number among the chain's.
    pub operands: [u8; MAX_OPERANDS],
}

impl Step {
    pub fn signature(&self) -> &'static Signature {
        &self.family.host[self.instance].signature
    }

    fn identity(&self) -> (usize, [u8; MAX_OPERANDS]) {
        (self.family.first + self.instance, self.operands)
    }
}

impl PartialEq for Step {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Hash for Step {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl Body {
    /// The elements that a thread takes: as many as suit every step.
    pub fn vector(&self) -> u32 {
        self.steps.iter().map(|step| step.signature().vector).min().expect("a chain has steps")
    }
}
