//! Reductions over any set of dimensions.

use super::replaced;
use crate::device::exec::{Launch, tickets};
use crate::device::kernels::{Cursor, Driver, Scalar, Types};
use crate::device::{Cx, DType, Functor, Kernel, Ptr};
use crate::error::Result;
use crate::tensor::plan::{self, Step, Walk};
use crate::tensor::schedule::reduce::Reduction;
use crate::tensor::{Dims, Foreign, View};
use smallvec::SmallVec;

impl Cx {
    /// Reduces inputs of one size over the dimensions `over`. Each output has one element for each
    /// slice, in any shape, and has either the type that the functor gives or the inputs' type.
    pub fn reduce(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        over: &[usize],
        inputs: &[&View],
        outputs: &[&View],
    ) -> Result {
        let kernel = Kernel::new(functor, types)?;
        inputs[1..].iter().try_for_each(|other| inputs[0].check_same_size(other))?;
        if inputs[0].count() == 0 {
            return Ok(());
        }
        let is_kept = |d: &usize| !over.contains(d);
        let kept_size: Dims = (0..inputs[0].dims())
            .map(|d| if is_kept(&d) { inputs[0].size[d] } else { 1 })
            .collect();
        let mut shaped = SmallVec::<[View; 2]>::new();
        for (i, output) in outputs.iter().enumerate() {
            ensure!(
                output.count() == kept_size.iter().product(),
                "a result of size {} does not suit an input of size {}",
                output.shape(),
                inputs[0].shape()
            );
            if output.strides_as(&kept_size).is_none()
                || inputs.iter().any(|input| input.may_overlap(output))
            {
                let types = kernel.family.types[kernel.instance];
                return self.updating_packed(output, inputs, |packed| {
                    self.reduce(types, functor, over, inputs, &replaced(outputs, i, packed))
                });
            }
            shaped.push(output.reshape(&kept_size)?);
        }
        let reduced =
            Walk::over(inputs, (0..kept_size.len()).filter(|d| !is_kept(d))).in_memory_order(0);
        if !reduced.fits_a_kernel() {
            // Moving the reduced dimensions to the end of a copy makes them one.
            let order: Vec<_> =
                (0..kept_size.len()).filter(is_kept).chain(over.iter().copied()).collect();
            let gather = |input: &&View| {
                let pick = |numbers: &Dims| order.iter().map(|&d| numbers[d]).collect::<Dims>();
                self.duplicate(&input.restrided(&pick(&input.size), &pick(&input.stride))?)?
                    .reshape(&[outputs[0].count(), -1])
            };
            let copies = inputs.iter().map(gather).collect::<Result<Vec<_>>>()?;
            return self.reduce(
                kernel.family.types[kernel.instance],
                functor,
                &[1],
                &Vec::from_iter(&copies),
                outputs,
            );
        }
        let operands: SmallVec<[&View; 6]> = inputs.iter().copied().chain(&shaped).collect();
        let kept = Walk::over(&operands, (0..kept_size.len()).filter(is_kept)).in_memory_order(0);
        let job = Job::new(self, kernel, &operands, inputs.len(), reduced)?;
        kept.in_parts(plan::cursor(&operands), &mut |start, kept| job.run(start, kept))
    }

    /// Reduces all elements of inputs that have equal counts to one value, of a type as for
    /// [`Self::reduce`].
    pub fn reduce_all(
        &self,
        types: impl Into<Types>,
        functor: &dyn Functor,
        inputs: &[&View],
        result: DType,
    ) -> Result<Scalar> {
        let kernel = Kernel::new(functor, types)?;
        inputs[1..].iter().try_for_each(|other| inputs[0].check_same_count(other))?;
        let Some(mut walk) =
            Walk::through(inputs).map(|walk| walk.in_memory_order(0)).filter(Walk::fits_a_kernel)
        else {
            let i = inputs
                .iter()
                .rposition(|input| !input.is_contiguous())
                .expect("contiguous views walk as one");
            let types = kernel.family.types[kernel.instance];
            return self.reduce_all(
                types,
                functor,
                &replaced(inputs, i, &self.duplicate(inputs[i])?),
                result,
            );
        };
        if inputs[0].count() == 0 {
            walk.0.push(Step { size: 0, ..Step::UNIT });
        }
        let bits = self.queue()?.receive(|address| {
            // SAFETY: `receive` gives room for any one element.
            let slot = unsafe { Foreign::new(address.as_mut::<u64>()) };
            let output = self.foreign(slot, result, &[1], &[1])?;
            let operands: SmallVec<[&View; 6]> = inputs.iter().copied().chain([&output]).collect();
            Job::new(self, kernel, &operands, inputs.len(), walk)?
                .run(plan::cursor(&operands), &Walk::default())
        })?;
        Ok(Scalar::from_bits(bits, result))
    }
}

/// A reduction whose operands are checked.
pub(super) struct Job<'a> {
    pub cx: &'a Cx,
    pub kernel: Kernel<'a>,
    pub reduced: Walk,
    /// The outputs that have the inputs' type rather than the functor's, as a mask.
    pub narrowed: u32,
}

impl<'a> Job<'a> {
    fn new(
        cx: &'a Cx,
        kernel: Kernel<'a>,
        operands: &[&View],
        inputs: usize,
        reduced: Walk,
    ) -> Result<Self> {
        let signature = kernel.signature(Driver::Reduce);
        assert_eq!(
            (operands.len(), inputs),
            (signature.operands as usize, signature.reads.count_ones() as usize)
        );
        let (inputs, outputs) = operands.split_at(inputs);
        cx.check_operands(kernel, signature, inputs)?;
        let mut narrowed = 0;
        for (o, output) in outputs.iter().enumerate() {
            cx.check_holds(&[output])?;
            if output.bytes() != signature.bytes[inputs.len() + o].into() {
                assert_eq!(
                    output.dtype, kernel.family.types[kernel.instance].0,
                    "output {o} of {}",
                    kernel.family.name
                );
                narrowed |= 1 << o;
            }
        }
        Ok(Self { cx, kernel, reduced, narrowed })
    }

    pub fn run(&self, start: Cursor, kept: &Walk) -> Result {
        let Self { cx, kernel, narrowed, .. } = *self;
        let queue = cx.queue()?;
        let gpu = queue.gpu_info();
        let signature = kernel.signature(Driver::Reduce);
        let reduction =
            Reduction::new(gpu, signature, start, self.reduced.clone(), kept.clone(), narrowed);
        let resident = gpu.map_or(Ok(0), |_| queue.resident_blocks(kernel, reduction.variant()))?;
        let plan = reduction.plan(resident);

        let (partials, host_tickets);
        let schedule = if plan.tickets == 0 {
            plan.with_memory(Ptr::NULL, Ptr::NULL)
        } else if gpu.is_some() {
            partials = cx.buffer(plan.partial_bytes)?;
            plan.with_memory(partials.ptr(), tickets::of(queue)?)
        } else {
            partials = cx.buffer(plan.partial_bytes)?;
            host_tickets = cx.zeroed_buffer(plan.tickets as usize * size_of::<u32>())?;
            plan.with_memory(partials.ptr(), host_tickets.ptr())
        };
        // SAFETY: the schedule visits the checked operands, and has the memory that it asked for.
        unsafe { queue.run(&Launch::new(kernel, schedule)) }
    }
}
