//! The drivers whose functors do their own addressing, through pointers among their fields.
//!
//! Nothing checks that addressing: such a functor, and the operation that fills its fields, are
//! trusted to stay inside their operands. Get the pointers from views that `Cx::packed` and
//! `Cx::writing_packed` have checked.

use crate::device::exec::{Launch, Schedule};
use crate::device::kernels::Types;
use crate::device::{Cx, Functor, Kernel};
use crate::error::Result;
use crate::tensor::schedule::items;

impl Cx {
    /// One thread for each of `count` items, each of which costs about `cost` element steps.
    pub fn each(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        count: i64,
        cost: i64,
    ) -> Result {
        self.run_trusted(Kernel::new(functor, types)?, items::each(self.gpu_info()?, count, cost))
    }

    /// A team of threads for each of `count` items of about `length` elements.
    pub fn team(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        count: i64,
        length: i64,
    ) -> Result {
        self.run_trusted(Kernel::new(functor, types)?, items::team(self.gpu_info()?, count, length))
    }

    /// `count` blocks of a kernel that exists on the GPU only.
    pub fn blocks(&self, types: impl Into<Types>, functor: &dyn Functor, count: i64) -> Result {
        self.run_trusted(Kernel::new(functor, types)?, items::blocks(count))
    }

    fn run_trusted(&self, kernel: Kernel, schedule: Schedule) -> Result {
        // SAFETY: the functor is trusted, as the top of this file says.
        unsafe { self.queue()?.run(&Launch::new(kernel, schedule)) }
    }
}
