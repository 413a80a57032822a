//! Running totals along one dimension.

use super::{is_hazard, replaced};
use crate::device::exec::Launch;
use crate::device::kernels::{Driver, Types};
use crate::device::{Buffer, Cx, Functor, Kernel, Ptr};
use crate::error::Result;
use crate::tensor::View;
use crate::tensor::plan::{self, Step, Walk};
use crate::tensor::schedule::scan::Plan;

impl Cx {
    /// The operands have one size, and the functor's result, if it has one, comes first.
    pub fn scan(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        dim: usize,
        operands: &[&View],
    ) -> Result {
        self.scan_kernel(Kernel::new(functor, types)?, dim, operands)
    }

    fn scan_kernel(&self, kernel: Kernel, dim: usize, operands: &[&View]) -> Result {
        let signature = kernel.signature(Driver::Scan);
        assert_eq!(
            operands.len(),
            signature.operands as usize,
            "{} takes other operands",
            kernel.family.name
        );
        operands[1..].iter().try_for_each(|other| operands[0].check_same_size(other))?;
        self.check_operands(kernel, signature, operands)?;
        if let Some(i) = (1..operands.len())
            .find(|&i| signature.writes != 0 && is_hazard(operands[0], operands[i]))
        {
            return self.scan_kernel(
                kernel,
                dim,
                &replaced(operands, i, &self.duplicate(operands[i])?),
            );
        }
        let queue = self.queue()?;
        let run = Step::of(operands, operands[0].dim(dim)?);
        let lines =
            Walk::over(operands, (0..operands[0].dims()).filter(|&d| d != dim)).in_memory_order(0);
        lines.in_parts(plan::cursor(operands), &mut |start, lines| {
            let plan = Plan::new(queue.gpu_info(), signature, start, run, lines);
            let chain =
                (plan.chain_bytes > 0).then(|| self.zeroed_buffer(plan.chain_bytes)).transpose()?;
            let schedule = plan.with_chain(chain.as_ref().map_or(Ptr::NULL, Buffer::ptr));
            // SAFETY: the schedule visits the checked operands, and has the memory that it asked
            // for.
            unsafe { queue.run(&Launch::new(kernel, schedule)) }
        })
    }
}
