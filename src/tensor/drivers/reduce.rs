//! Reductions over any set of dimensions. How a slice is split depends on its shape and the card alone, so the same
//! input always gives the same bits.

use super::{div_ceil, log2_ceil, replaced};
use crate::device::cuda::Context;
use crate::device::kernels::{
    Cursor, Divider, Driver, HOST_COLUMNS, REDUCE_THREADS, ReduceArgs, Scalar, Types,
};
use crate::device::{Cx, DType, Functor, Kernel, Ptr, Variant};
use crate::error::Result;
use crate::tensor::plan::{self, Step, Walk};
use crate::tensor::{Dims, View};
use smallvec::SmallVec;

const THREADS: i64 = REDUCE_THREADS as i64;
/// Loads that a GPU thread has in flight, and so the least that is worth giving it.
const LOADS: i64 = 4;

impl Cx {
    /// Reduces inputs of one size over the dimensions `over`. Each output has one element for each slice, in any
    /// shape, and has either the type that the functor gives or the inputs' type.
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
                return self.writing_packed(output, inputs, |packed| {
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

    /// Reduces all elements of inputs that have equal counts to one value, of a type as for [`Self::reduce`].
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
            let output = self.foreign(address, result, &[1], &[1])?;
            let operands: SmallVec<[&View; 6]> = inputs.iter().copied().chain([&output]).collect();
            Job::new(self, kernel, &operands, inputs.len(), walk)?
                .run(plan::cursor(&operands), &Walk::default())
        })?;
        Ok(Scalar::from_bits(bits, result))
    }
}

struct Job<'a> {
    cx: &'a Cx,
    kernel: Kernel<'a>,
    inputs: &'a [&'a View],
    run: Step,
    runs: Walk,
    narrowed: u32,
}

/// A launch: `slots` slices, or tiles of neighbouring ones, each of which `split` blocks share.
struct Shape {
    blocks: i64,
    slots: i64,
    /// The states that a block leaves for the last one to merge.
    states: i64,
}

impl<'a> Job<'a> {
    fn new(
        cx: &'a Cx,
        kernel: Kernel<'a>,
        operands: &'a [&'a View],
        inputs: usize,
        mut runs: Walk,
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
        Ok(Self { cx, kernel, inputs, run: runs.take_inner(), runs, narrowed })
    }

    fn run(&self, start: Cursor, kept: &Walk) -> Result {
        let (queue, signature) = (self.cx.queue()?, self.kernel.signature(Driver::Reduce));
        let (mut kept, vector) = (kept.clone(), i64::from(signature.vector));
        let is_wide = |columns: &Step| match queue.gpu {
            Some(_) => columns.size >= vector && columns.size / vector * self.run.size >= THREADS,
            None => columns.size >= 4,
        };
        let across = self.runs.0.is_empty()
            && !self.run.is_packed(self.inputs)
            && kept
                .0
                .first()
                .is_some_and(|columns| columns.is_packed(self.inputs) && is_wide(columns));
        let columns = if across { kept.take_inner() } else { Step::UNIT };
        let mut args = ReduceArgs {
            start,
            run: self.run.axis(),
            columns: columns.axis(),
            runs: self.runs.axes(),
            kept: kept.axes(),
            run_count: self.runs.count(),
            kept_count: kept.count(),
            narrowed: self.narrowed,
            across,
            ..ReduceArgs::default()
        };
        let variant = if across { Variant::ReduceAcross } else { Variant::ReduceAlong };
        let resident =
            queue.gpu.map(|gpu| gpu.resident_blocks(self.kernel, variant)).transpose()?;
        let shape = match resident {
            None => shape_on_host(&mut args),
            Some(resident) if across => shape_across(&mut args, vector, resident),
            Some(resident) => self.shape_along(&mut args, kept.0.first(), resident),
        };

        let (shared, state_bytes) =
            (args.split.divisor > 1, (signature.state_bytes as usize).next_multiple_of(4));
        let partials = shared
            .then(|| self.cx.buffer((shape.blocks * shape.states) as usize * state_bytes))
            .transpose()?;
        args.partials = partials.as_ref().map_or(Ptr::NULL, |buffer| buffer.ptr);
        let Some(gpu) = queue.gpu else {
            let tickets =
                self.cx.zeroed_buffer(if shared { 4 * shape.slots as usize } else { 0 })?;
            args.tickets = tickets.ptr;
            let cost =
                self.run.size * args.run_count * columns.size * args.kept_count / shape.blocks;
            return queue.run_on_host(self.kernel, shape.blocks, cost, &args);
        };
        if shared {
            args.tickets = gpu.tickets(queue.stream)?;
        }
        queue.launch(self.kernel, variant, shape.blocks, &args)
    }

    fn shape_along(
        &self,
        args: &mut ReduceArgs,
        neighbours: Option<&Step>,
        resident: i64,
    ) -> Shape {
        let (slices, widest) =
            (args.kept_count, self.inputs.iter().map(|input| input.bytes()).max().unwrap_or(1));
        let loads_in_run = if self.run.is_packed(self.inputs) {
            div_ceil(self.run.size * widest, 16)
        } else {
            self.run.size
        };
        let loads = loads_in_run * args.run_count;
        // A warp for each slice, fewer threads for short ones and more for long ones. When neighbouring slices lie
        // closer than a slice's own elements, neighbouring threads should take those instead.
        let interleaved =
            neighbours.is_some_and(|step| step.stride[0].abs() < self.run.stride[0].abs());
        let natural =
            if interleaved { 1 } else { div_ceil(loads, LOADS).min(32).max(loads / (8 * LOADS)) };
        let to_fill_the_card = (resident * THREADS / slices).min(div_ceil(loads, LOADS));
        args.lanes_log2 = log2_ceil(natural.max(to_fill_the_card).min(THREADS));
        let lanes = 1 << args.lanes_log2;
        let split = if lanes == THREADS {
            split(slices, resident, loads / (2 * LOADS * THREADS))
        } else {
            1
        };

        let threads = lanes * split;
        let coalesced = 1 << log2_ceil(div_ceil(loads_in_run, LOADS).max(loads_in_run.min(32)));
        let width = coalesced.max(threads / args.run_count).min(threads);
        (args.split, args.width, args.height) =
            (Divider::new(split), Divider::new(width), threads / width);
        Shape { blocks: div_ceil(slices * lanes, THREADS) * split, slots: slices, states: 1 }
    }
}

fn shape_across(args: &mut ReduceArgs, vector: i64, resident: i64) -> Shape {
    let (packs, rows) = (div_ceil(args.columns.size.divisor, vector), args.run.size.divisor);
    // 64 packs side by side waste little on unaligned rows, and leave the last block little to merge.
    args.lanes_log2 = log2_ceil((THREADS * 2 * LOADS / rows).clamp(64, THREADS).min(packs));
    let lanes = 1 << args.lanes_log2;
    let (tiles, rows_at_once) = (div_ceil(packs, lanes), THREADS / lanes);
    let slots = tiles * args.kept_count;
    let split = split(slots, resident, rows / (4 * LOADS * rows_at_once));
    (args.split, args.width) = (Divider::new(split), Divider::new(tiles));
    Shape { blocks: slots * split, slots, states: lanes * vector }
}

/// Blocks for each slot: enough to fill the card exactly once, or else so many times over that the last wave is no loss.
fn split(slots: i64, resident: i64, most: i64) -> i64 {
    let wanted =
        if 8 * slots <= resident { resident / slots } else { div_ceil(4 * resident, slots) };
    if slots <= Context::TICKETS { wanted.min(most).max(1) } else { 1 }
}

fn shape_on_host(args: &mut ReduceArgs) -> Shape {
    const ITEMS: i64 = 256;
    let states = if args.across { HOST_COLUMNS as i64 } else { 1 };
    let (columns, length) = (args.columns.size.divisor, args.run.size.divisor * args.run_count);
    let tiles = div_ceil(columns, states);
    let slots = tiles * args.kept_count;
    let split = (ITEMS / slots).min((length * columns.min(states)) >> 17).max(1);
    (args.split, args.width) = (Divider::new(split), Divider::new(tiles));
    Shape { blocks: slots * split, slots, states }
}
