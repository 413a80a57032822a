//! One call of a functor for each position that its operands share.

use super::{is_hazard, replaced};
use crate::device::exec::Launch;
use crate::device::kernels::{
    CopyPermuted, Divider, Driver, MAX_AXES, PERMUTED_AXES, Signature, Types,
};
use crate::device::{Cx, Functor, Kernel};
use crate::error::Result;
use crate::tensor::View;
use crate::tensor::fusion::{self, Chain};
use crate::tensor::plan::{self, Walk};
use crate::tensor::schedule::map::{self, Rows};

/// Each axis beyond those of a kernel at least doubles the launches. Past so many, copies are
/// faster.
const MOST_LOOPED_AXES: usize = 4;

fn is_worth_packing(view: &View) -> bool {
    (2..=PERMUTED_AXES).contains(&view.runs().len())
        && view.place().is_some()
        && !view.may_overlap_itself()
}

impl Cx {
    /// The operands are in the order of the functor's signature, with its result first. They need
    /// equal counts but not equal shapes, and may overlap in any way.
    pub fn map(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        operands: &[&View],
    ) -> Result {
        self.map_kernel(Kernel::new(functor, types)?, operands)
    }

    pub fn map_kernel(&self, kernel: Kernel, operands: &[&View]) -> Result {
        let signature = kernel.signature(Driver::Map);
        assert_eq!(
            operands.len(),
            signature.operands as usize,
            "{} takes other operands",
            kernel.family.name
        );
        operands[1..].iter().try_for_each(|other| operands[0].check_same_count(other))?;
        let count = operands[0].count();
        if count == 0 {
            return Ok(());
        }
        self.check_operands(kernel, signature, operands)?;

        let among = |mask: u32| (0..operands.len()).filter(move |i| mask >> i & 1 != 0);
        let is_at_risk =
            |&r: &usize| among(signature.writes).any(|w| is_hazard(operands[w], operands[r]));
        if let Some(i) = among(signature.reads).find(is_at_risk) {
            return self.map_with_packed(kernel, operands, i);
        }

        if let Some(when) = self.fusion()?
            && let Some(call) = Chain::of_call(kernel, operands)
        {
            return fusion::hold(self.peek_queue()?, when, call);
        }

        let queue = self.queue()?;
        let start = plan::cursor(operands);
        // SAFETY: every schedule below visits the elements of the checked operands, and no others.
        let run = |schedule| unsafe { queue.run(&Launch::new(kernel, schedule)) };
        if queue.gpu.is_some() && operands.iter().all(|view| view.is_contiguous()) {
            return run(map::flat(signature, start, count));
        }
        let Some(mut walk) = Walk::through(operands) else {
            let scattered =
                |&i: &usize| !operands[i].is_contiguous() && operands[i].place().is_some();
            let i =
                (0..operands.len()).rfind(scattered).expect("only gaps in memory can fail to nest");
            return self.map_with_packed(kernel, operands, i);
        };
        if signature.writes != 0 {
            walk.0.retain(|step| step.stride.iter().any(|&stride| stride != 0));
        }
        let mut walk = walk.in_memory_order(0);
        let inner = walk.take_inner();
        if walk.0.len() > MAX_AXES + MOST_LOOPED_AXES
            && let Some(i) = (0..operands.len()).find(|&i| is_worth_packing(operands[i]))
        {
            return self.map_with_permuted(kernel, operands, i);
        }
        walk.in_parts(start, &mut |start, outer| {
            run(Rows { signature, start, inner, outer }.schedule(queue.gpu_info()))
        })
    }

    /// As `map_with_packed`, for an operand of so many dimensions that a map could not copy it.
    fn map_with_permuted(&self, kernel: Kernel, operands: &[&View], i: usize) -> Result {
        let Signature { reads, writes, .. } = kernel.signature(Driver::Map);
        let own = operands[i];
        let copy = self.scratch(own.dtype, &own.size)?;
        let runs = own.runs();
        let run = |d: usize| runs.get(d).copied().unwrap_or_default();
        let transfer = |packs| {
            let functor = CopyPermuted {
                packed: copy.ptr(),
                strided: own.ptr(),
                size: std::array::from_fn(|d| Divider::new(run(d).0)),
                stride: std::array::from_fn(|d| run(d).1),
                axes: runs.len() as i32,
                packs,
            };
            self.each(own.dtype.bits_type(), &functor, own.count(), runs.len() as i64)
        };
        if reads >> i & 1 != 0 {
            transfer(true)?;
        }
        self.map_kernel(kernel, &replaced(operands, i, &copy))?;
        if writes >> i & 1 != 0 { transfer(false) } else { Ok(()) }
    }

    /// Runs the map with a contiguous copy in place of one operand.
    fn map_with_packed(&self, kernel: Kernel, operands: &[&View], i: usize) -> Result {
        let Signature { reads, writes, .. } = kernel.signature(Driver::Map);
        let own = operands[i];
        let copy = if reads >> i & 1 != 0 {
            self.duplicate(own)
        } else {
            self.scratch(own.dtype, &own.size)
        }?;
        self.map_kernel(kernel, &replaced(operands, i, &copy))?;
        if writes >> i & 1 != 0 { self.copy(own, &copy) } else { Ok(()) }
    }
}
